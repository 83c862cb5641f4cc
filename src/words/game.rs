//! A word chain at a table: turns, lives, and who is out.

use super::labels::is_rude;
use super::{Breach, Chain, DeadEnds, Fault, Goal, Lang, Lexicon, Settings, Source, Start, Word, bank};
use crate::game::{Figures, Game, GameOver, Outcome, Progress, Roster, Seat, Verdict};

/// A turn, with its verdict.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Word {
        word: Word,
        /// No word could follow it, so the next player may start with any letter.
        dead_end: bool,
        /// The table made it a house word with this move, so undoing the move takes that back.
        allowed: bool,
    },
    /// The only word of a list that had not been played, which ends the game.
    LastWord(Word),
    Miss(Miss),
    /// After a classic result, the rest go on until one is left.
    PlayOn,
}

impl Move {
    /// The word that this move made a house word, if it did.
    pub fn allowed_word(&self) -> Option<&Word> {
        if let Self::Word { word, allowed: true, .. } = self { Some(word) } else { None }
    }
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
    Rude,
    /// No word could follow it.
    DeadEnd,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub word: Word,
    pub seat: Seat,
}

/// A life lost.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub seat: Seat,
    /// That player's own turn, counted from 1.
    pub turn: usize,
    pub reason: Reason,
}

/// A [`Miss`], with what the chain looked like then.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Breach(Breach),
    GaveUp(Option<Start>),
    TimedOut,
}

impl Loss {
    pub fn breach(&self) -> Option<&Breach> {
        if let Reason::Breach(breach) = &self.reason { Some(breach) } else { None }
    }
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
    goal: Goal,
    lang: Lang,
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
    is_complete: bool,
}

impl WordGame {
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// That of the settings, until the rest play on.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn can_play_on(&self) -> bool {
        self.is_over() && self.winner().is_none() && !self.is_complete
    }

    /// Whether every word of the list has been played.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    pub fn links(&self) -> &[Link] {
        &self.links
    }

    pub fn longest(&self) -> Option<&Link> {
        self.links.get(self.longest?)
    }

    pub fn standing(&self, seat: Seat) -> &Standing {
        &self.standings[seat]
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_speak(&self) -> Seat {
        self.to_speak
    }

    pub fn loss(&self) -> Option<&Loss> {
        self.loss.as_ref()
    }

    pub fn players_left(&self) -> impl Iterator<Item = Seat> {
        self.roster().seats().filter(|&seat| self.standings[seat].lives > 0)
    }

    pub fn first_out(&self) -> Option<Seat> {
        self.out.first().copied()
    }

    /// The last player left. Classic rules for three or more name only a loser.
    pub fn winner(&self) -> Option<Seat> {
        (self.out.len() + 1 == self.standings.len()).then_some(self.to_speak)
    }

    /// The winner, then the others from the last one out. Empty where there is no winner.
    pub fn ranking(&self) -> Vec<Seat> {
        self.winner()
            .map_or(Vec::new(), |winner| [winner].into_iter().chain(self.out.iter().rev().copied()).collect())
    }

    /// The language in which this word would be judged: a first word in Hangul makes the game Korean.
    pub fn lang_for(&self, word: &Word) -> Lang {
        let decides = self.settings.lang.is_none() && self.links.is_empty() && word.is_hangul();
        if decides { Lang::Korean } else { self.lang }
    }

    pub fn check(&self, word: Word, lexicon: &Lexicon) -> Result<Move, Refusal> {
        let lang = self.lang_for(&word);
        match self.chain.check(&word) {
            _ if self.settings.family && is_rude(word.key()) => Err(Refusal::Rude),
            Err(fault) if self.settings.assist => Err(Refusal::Assisted(fault)),
            Err(fault) => Ok(Move::Miss(Miss::Fault(word, fault))),
            Ok(()) if !lexicon.accepts(word.key(), lang) => Err(Refusal::Unknown),
            Ok(()) if self.is_completed_by(&word, lexicon) => Ok(Move::LastWord(word)),
            Ok(()) => {
                let is_used = |key: &str| key == word.key() || self.chain.is_used(key);
                let next = self.settings.mode.link_rule(lang).start_after(word.key());
                // Or else whoever opens would win with 나트륨, every time.
                let is_opening = self.links.is_empty() && self.settings.source == Source::Dictionary;
                let rule = if is_opening { DeadEnds::Ban } else { self.settings.dead_ends };
                match rule != DeadEnds::Win && lexicon.is_dead_end(&next, lang, is_used) {
                    true if rule == DeadEnds::Ban => Err(Refusal::DeadEnd),
                    dead_end => Ok(Move::Word { word, dead_end, allowed: false }),
                }
            }
        }
    }

    fn is_completed_by(&self, word: &Word, lexicon: &Lexicon) -> bool {
        let list = || lexicon.dictionary(self.lang_for(word));
        self.settings.is_list_among_people() && list().is_some_and(|list| bank::is_last(word, self, list))
    }

    fn link(&mut self, word: &Word) {
        if self.links.is_empty() {
            self.lang = self.lang_for(word);
            self.chain = self.settings.mode.chain(self.lang);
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
        let seat = self.to_speak;
        let reason = match miss {
            Miss::Fault(word, fault) => Reason::Breach(self.chain.breach(word, *fault)),
            Miss::GaveUp => Reason::GaveUp(self.chain.start().cloned()),
            Miss::TimedOut => Reason::TimedOut,
        };
        let standing = &mut self.standings[seat];
        self.loss = Some(Loss { seat, turn: standing.turns + 1, reason });
        standing.lives -= 1;
        standing.failed_on_letter = true;
        if standing.lives == 0 {
            self.out.push(seat);
        }
        if !self.is_over() && self.players_left().all(|seat| self.standings[seat].failed_on_letter) {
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
    type Error = GameOver;

    fn new(settings: Settings) -> Self {
        let lang = settings.lang.unwrap_or_default();
        Self {
            lang,
            goal: settings.goal(),
            chain: settings.mode.chain(lang),
            links: Vec::new(),
            longest: None,
            standings: vec![
                Standing { lives: settings.lives, ..Standing::default() };
                settings.roster.count()
            ],
            to_speak: Seat(0),
            speakers: Vec::new(),
            out: Vec::new(),
            loss: None,
            is_complete: false,
            settings,
        }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn roster(&self) -> &Roster {
        &self.settings.roster
    }

    fn apply(&mut self, next: &Move) -> Result<(), GameOver> {
        let seat = self.to_speak;
        let is_possible = if *next == Move::PlayOn { self.can_play_on() } else { !self.is_over() };
        if !is_possible {
            return Err(GameOver);
        }
        self.speakers.push(seat);
        match next {
            Move::PlayOn => {
                self.goal = Goal::LastLeft;
                return Ok(());
            }
            Move::Word { word, dead_end, .. } => {
                self.link(word);
                if *dead_end {
                    self.chain.release();
                }
            }
            Move::LastWord(word) => {
                self.link(word);
                self.is_complete = true;
            }
            Move::Miss(miss) => self.lose_life(miss),
        }
        self.standings[seat].turns += 1;
        self.to_speak =
            self.roster().seats_after(seat).find(|&seat| self.standings[seat].lives > 0).unwrap_or(seat);
        Ok(())
    }

    fn to_move(&self) -> Option<Seat> {
        let is_over = match self.goal {
            _ if self.is_complete => true,
            Goal::FirstOut => !self.out.is_empty(),
            Goal::LastLeft => self.winner().is_some(),
        };
        (!is_over).then_some(self.to_speak)
    }

    fn mover_of(&self, number: usize) -> Seat {
        self.speakers.get(number).copied().unwrap_or(self.to_speak)
    }

    fn outcome(&self) -> Outcome {
        let mut figures = vec![Figures::default(); self.standings.len()];
        for link in &self.links {
            figures[link.seat].note_word(link.word.letter_count(), link.word.text());
        }
        let words = self.links.len();
        if self.is_complete {
            let placings = vec![self.roster().seats().collect()];
            return Outcome { placings, verdict: Verdict::AllPlayed { words }, figures };
        }
        let verdict = match (self.loss().filter(|_| self.is_over()), self.goal) {
            (None, _) => Verdict::Unfinished(Progress::Words(words)),
            (Some(loss), Goal::FirstOut) => Verdict::Out { seat: loss.seat, turn: loss.turn },
            (Some(_), Goal::LastLeft) => Verdict::LastSpeaker { words },
        };
        Outcome { placings: self.ranking().into_iter().map(|seat| vec![seat]).collect(), verdict, figures }
    }
}

#[cfg(test)]
mod tests;
