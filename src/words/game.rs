//! A word chain at a table: turns, lives, and who is out.

use super::{Chain, Fault, Lang, Lexicon, Settings, Start, Word};
use crate::game::{Game, Illegal, Seat};

/// A turn, with its verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// `dead_end`: no word could follow, so the next player may start with any letter.
    Word {
        word: Word,
        dead_end: bool,
    },
    Miss(Miss),
}

/// A turn that costs a life.
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    Fault(Word, Fault),
    GaveUp,
    TimedOut,
}

/// Why a word is handed back, at no cost, for another try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Unknown,
    Assisted(Fault),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub word: Word,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub seat: Seat,
    /// That player's own turn, counted from 1.
    pub turn: usize,
    pub miss: Miss,
    pub needed: Option<Start>,
    /// What happened, as a clause for a player.
    pub reason: String,
}

#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub lives: u32,
    pub words: usize,
    pub turns: usize,
    failed_on_letter: bool,
}

#[derive(Clone, Debug)]
pub struct WordGame {
    settings: Settings,
    chain: Chain,
    links: Vec<Link>,
    longest: Option<usize>,
    standings: Vec<Standing>,
    to_speak: Seat,
    /// Who made each move.
    speakers: Vec<Seat>,
    /// In the order in which they went out.
    out: Vec<Seat>,
    /// Set while the latest move is a miss.
    loss: Option<Loss>,
}

impl WordGame {
    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn longest(&self) -> Option<&Link> {
        self.links.get(self.longest?)
    }

    pub fn standings(&self) -> &[Standing] {
        &self.standings
    }

    pub fn to_speak(&self) -> Seat {
        self.to_speak
    }

    /// Who made the move with this number.
    pub fn speaker_of(&self, number: usize) -> Seat {
        self.speakers.get(number).copied().unwrap_or(self.to_speak)
    }

    pub fn loss(&self) -> Option<&Loss> {
        self.loss.as_ref()
    }

    pub fn players_left(&self) -> usize {
        self.standings.len() - self.out.len()
    }

    /// The first player out.
    pub fn loser(&self) -> Option<Seat> {
        self.out.first().copied()
    }

    /// The last player left. Classic rules for three or more name only a loser.
    pub fn winner(&self) -> Option<Seat> {
        (self.players_left() == 1).then_some(self.to_speak)
    }

    /// The winner, then the others from the last one out.
    pub fn ranking(&self) -> Vec<Seat> {
        self.winner().into_iter().chain(self.out.iter().rev().copied()).collect()
    }

    /// The language in which this word would be judged: a first word in Hangul makes the game Korean.
    pub fn lang_for(&self, word: &Word) -> Lang {
        let decides = self.settings.lang.is_none() && self.links.is_empty() && word.is_hangul();
        if decides { Lang::Korean } else { self.chain.lang() }
    }

    pub fn check(&self, word: Word, lexicon: &Lexicon) -> Result<Move, Refusal> {
        let lang = self.lang_for(&word);
        match self.chain.check(&word) {
            Err(fault) if self.settings.assist => Err(Refusal::Assisted(fault)),
            Err(fault) => Ok(Move::Miss(Miss::Fault(word, fault))),
            Ok(()) if !lexicon.accepts(word.key(), lang) => Err(Refusal::Unknown),
            Ok(()) => {
                let is_used = |key: &str| key == word.key() || self.chain.is_used(key);
                let dead_end = self.settings.lives > 1
                    && lexicon.is_dead_end(&Start::new(word.last(), lang), lang, is_used);
                Ok(Move::Word { word, dead_end })
            }
        }
    }

    fn link(&mut self, word: &Word) {
        if self.links.is_empty() {
            self.chain = Chain::new(self.lang_for(word));
        }
        if self.longest().is_none_or(|longest| word.letter_count() > longest.word.letter_count()) {
            self.longest = Some(self.links.len());
        }
        self.chain.push(word);
        self.links.push(Link { word: word.clone(), seat: self.to_speak });
        self.standings[self.to_speak].words += 1;
        self.loss = None;
        self.forget_failures();
    }

    fn lose_life(&mut self, miss: &Miss) {
        let (seat, needed) = (self.to_speak, self.chain.start().cloned());
        let reason = match (miss, &needed) {
            (Miss::Fault(word, fault), _) => self.chain.explain(word, *fault),
            (Miss::GaveUp, Some(start)) => format!("gave up on {start}"),
            (Miss::GaveUp, None) => "gave up".to_owned(),
            (Miss::TimedOut, _) => "the time ran out".to_owned(),
        };
        let standing = &mut self.standings[seat];
        self.loss = Some(Loss { seat, turn: standing.turns, miss: miss.clone(), needed, reason });
        standing.lives -= 1;
        standing.failed_on_letter = true;
        if standing.lives == 0 {
            self.out.push(seat);
        }
        if !self.is_over() && self.standings.iter().all(|player| player.lives == 0 || player.failed_on_letter)
        {
            self.chain.release();
            self.forget_failures();
        }
    }

    fn forget_failures(&mut self) {
        self.standings.iter_mut().for_each(|standing| standing.failed_on_letter = false);
    }
}

impl Game for WordGame {
    type Settings = Settings;
    type Move = Move;

    fn new(settings: Settings) -> Self {
        Self {
            chain: Chain::new(settings.lang.unwrap_or_default()),
            links: Vec::new(),
            longest: None,
            standings: vec![
                Standing { lives: settings.lives, ..Standing::default() };
                settings.players.count()
            ],
            to_speak: 0,
            speakers: Vec::new(),
            out: Vec::new(),
            loss: None,
            settings,
        }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn apply(&mut self, next: &Move) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::new("the game is over"));
        }
        self.standings[self.to_speak].turns += 1;
        self.speakers.push(self.to_speak);
        match next {
            Move::Word { word, dead_end } => {
                self.link(word);
                if *dead_end {
                    self.chain.release();
                }
            }
            Move::Miss(miss) => self.lose_life(miss),
        }
        let seats = self.standings.len();
        let mut after = (1..=seats).map(|step| (self.to_speak + step) % seats);
        self.to_speak = after.find(|&seat| self.standings[seat].lives > 0).unwrap_or(self.to_speak);
        Ok(())
    }

    fn is_over(&self) -> bool {
        if self.settings.lives == 1 { !self.out.is_empty() } else { self.players_left() <= 1 }
    }
}

#[cfg(test)]
mod tests;
