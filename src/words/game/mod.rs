//! A word chain at a table: turns, lives, and who is out.

use super::labels::is_rude;
use super::points::{PrizeLetters, Scored, Sheet};
use super::{
    Chain, DeadEnd, DeadEnds, Dictionary, Fault, Goal, Lang, Lexicon, Settings, Source, Start, Violation,
    Word,
};
use crate::game::{
    Achievement, Figures, Game, GameOver, Outcome, Progress, Roster, Seat, Verdict, placings_by,
};

/// A turn. It carries its verdict, so that it can be replayed without a dictionary.
#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    Word {
        word: Word,
        /// No word could follow it, so the next player may start with any letter.
        dead_end: bool,
        /// The players made it a house word with this move, so undoing the move takes that back.
        allowed: bool,
    },
    /// The last unplayed word of a list, which ends the game.
    LastWord(Word),
    Miss(Miss),
    /// After the first player is out, the rest choose to go on until one is left.
    PlayOn,
}

impl Move {
    /// The word that this move made a house word, if it did.
    pub fn allowed_word(&self) -> Option<&Word> {
        if let Self::Word { word, allowed: true, .. } = self { Some(word) } else { None }
    }
}

/// A turn that costs a life, or points in a points game.
#[derive(Clone, Debug, PartialEq)]
pub enum Miss {
    Fault(Word, Fault),
    GaveUp,
    TimedOut,
}

/// Why a word is handed back, at no cost, for another try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The word is not in the dictionary.
    Unknown,
    /// The word breaks a rule, and the `assist` setting forgives that.
    Assisted(Fault),
    /// The word is rude, and this is a family game.
    Rude,
    /// No word could follow it, and dead ends are banned or it is the opening word.
    DeadEnd(DeadEnd),
}

/// A word of the chain, and who played it.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub word: Word,
    pub seat: Seat,
}

/// Who lost a life, when, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    pub seat: Seat,
    /// Which of that player's own turns it was, counted from 1.
    pub turn: usize,
    pub reason: Reason,
    /// Whether everyone has now failed on the letter, so that any other will do.
    pub frees_letter: bool,
}

/// A [`Miss`], with what the chain looked like then.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {
    Violation(Violation),
    GaveUp(Option<Start>),
    TimedOut,
}

impl Loss {
    pub fn violation(&self) -> Option<&Violation> {
        if let Reason::Violation(violation) = &self.reason { Some(violation) } else { None }
    }
}

/// One player's lives left, words played and turns taken.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub lives: u32,
    pub words: usize,
    pub turns: usize,
    /// The player has missed on the letter that is needed now. Once all have, any letter will do,
    /// except in a points game.
    pub failed_on_letter: bool,
}

/// The state of a word chain. [`Self::check`] turns a word into a [`Move`], and `apply` plays it.
#[derive(Clone, Debug)]
pub struct WordGame {
    settings: Settings,
    goal: Goal,
    lang: Lang,
    chain: Chain,
    links: Vec<Link>,
    standings: Vec<Standing>,
    to_speak: Seat,
    /// This records who made each move.
    speakers: Vec<Seat>,
    /// The players who have no lives left, in the order in which they went out.
    out: Vec<Seat>,
    /// The latest life lost, unless a word has been played since.
    loss: Option<Loss>,
    is_complete: bool,
    /// This stays empty unless the game is for points.
    sheet: Sheet,
}

impl WordGame {
    pub fn lang(&self) -> Lang {
        self.lang
    }

    /// What ends the game. It is the goal of the settings until the players choose to play on.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// Whether the game has ended with a first player out, and two or more are left who could go on.
    pub fn can_play_on(&self) -> bool {
        self.goal == Goal::FirstOut && self.is_over() && self.winner().is_none() && !self.is_complete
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

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    /// The round that the player to speak is in, counted from 0.
    pub fn round(&self) -> usize {
        self.standings[self.to_speak].turns
    }

    /// This round's prize letters, or `None` if the game is not for points.
    pub fn prize_letters(&self) -> Option<&PrizeLetters> {
        Some(self.settings.points.as_ref()?.letters(self.round()))
    }

    /// Returns what this word would score now, or `None` if the game is not for points.
    pub fn scored(&self, word: &Word) -> Option<Scored> {
        Some(Scored::of(word, self.prize_letters()?, self.chain.rule()))
    }

    /// Returns what this word would add to the total of the player to speak.
    pub fn gain(&self, word: &Word) -> i32 {
        self.scored(word).map_or(0, |turn| self.sheet.gain(self.to_speak, turn))
    }

    /// The longest word, or the earliest of several that are as long.
    pub fn longest(&self) -> Option<&Link> {
        self.links.iter().rev().max_by_key(|link| link.word.letter_count())
    }

    pub fn standing(&self, seat: Seat) -> &Standing {
        &self.standings[seat]
    }

    /// Whose turn it is, or would be if the game were not over.
    pub fn to_speak(&self) -> Seat {
        self.to_speak
    }

    /// The latest life lost, unless a word has been played since.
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
        (!self.out.is_empty() && self.out.len() + 1 == self.standings.len()).then_some(self.to_speak)
    }

    /// The language in which this word would be judged: a first word in Hangul makes the game Korean.
    pub fn lang_for(&self, word: &Word) -> Lang {
        let makes_it_korean =
            self.settings.fixed_lang().is_none() && self.links.is_empty() && word.is_hangul();
        if makes_it_korean { Lang::Korean } else { self.lang }
    }

    /// Judges a word without playing it. Returns the move that it makes, or the reason to hand it back.
    pub fn check(&self, word: Word, lexicon: &Lexicon) -> Result<Move, Refusal> {
        if self.is_refused_as_rude(word.key()) {
            return Err(Refusal::Rude);
        }
        if let Err(fault) = self.chain.check(&word) {
            if self.settings.assist {
                return Err(Refusal::Assisted(fault));
            }
            return Ok(Move::Miss(Miss::Fault(word, fault)));
        }
        let lang = self.lang_for(&word);
        if !lexicon.accepts(word.key(), lang) {
            return Err(Refusal::Unknown);
        }
        // With the list played out, a points game would have nothing but misses left.
        let is_list_for_points =
            self.settings.points.is_some() && matches!(self.settings.source, Source::List(_));
        if (self.settings.is_list_among_people() || is_list_for_points)
            && let Some(list) = lexicon.dictionary(lang)
            && self.is_last_unplayed(&word, list)
        {
            return Ok(Move::LastWord(word));
        }
        // A game may not open with a dead end, or whoever opens would win with 나트륨 every time.
        let is_opening = self.links.is_empty()
            && self.settings.source == Source::Dictionary
            && self.settings.points.is_none();
        let rule = if is_opening { DeadEnds::Ban } else { self.settings.dead_ends };
        let dead_end = if rule == DeadEnds::Win { None } else { self.dead_end_after(&word, lexicon) };
        match dead_end {
            Some(kind) if rule == DeadEnds::Ban => Err(Refusal::DeadEnd(kind)),
            _ => Ok(Move::Word { word, dead_end: dead_end.is_some(), allowed: false }),
        }
    }

    /// Returns the dead end that this word leaves, whether or not it has been played yet.
    pub fn dead_end_after(&self, word: &Word, lexicon: &Lexicon) -> Option<DeadEnd> {
        let lang = self.lang_for(word);
        let next = self.settings.mode.link_rule(lang).start_after(word.key());
        let is_used = |key: &str| key == word.key() || self.chain.is_used(key);
        let dictionary = lexicon.dictionary(lang)?;
        let is_too_hard =
            self.settings.dead_ends == DeadEnds::Free && dictionary.is_too_hard_for_child(&next, is_used);
        dictionary.dead_end(&next, is_used).or(is_too_hard.then_some(DeadEnd::NoCommonWord))
    }

    fn is_refused_as_rude(&self, key: &str) -> bool {
        self.settings.family && is_rude(key)
    }

    /// Calls `visit` for each word of the list that is still to be played, until it returns `false`. House words
    /// and words that would be refused as rude need not be played.
    pub(super) fn visit_unplayed(&self, list: &Dictionary, mut visit: impl FnMut(&str) -> bool) {
        list.visit(None, |key, _| {
            let is_skipped =
                self.chain.is_used(key) || list.is_house_word(key) || self.is_refused_as_rude(key);
            if is_skipped { true } else { visit(key) }
        });
    }

    /// Whether this is the only word of the list that is still to be played.
    fn is_last_unplayed(&self, word: &Word, list: &Dictionary) -> bool {
        let mut is_only = false;
        self.visit_unplayed(list, |key| {
            is_only = key == word.key();
            is_only
        });
        is_only
    }

    fn add_word(&mut self, word: &Word) {
        if self.links.is_empty() {
            self.lang = self.lang_for(word);
            self.chain = self.settings.mode.chain(self.lang);
        }
        if let Some(turn) = self.scored(word) {
            self.sheet.add(self.to_speak, turn);
        }
        self.chain.push(word);
        self.links.push(Link { word: word.clone(), seat: self.to_speak });
        self.standings[self.to_speak].words += 1;
        self.loss = None;
        self.forget_failures();
    }

    fn add_miss(&mut self, miss: &Miss) {
        let seat = self.to_speak;
        let reason = match miss {
            Miss::Fault(word, fault) => Reason::Violation(self.chain.violation(word, *fault)),
            Miss::GaveUp => Reason::GaveUp(self.chain.start().cloned()),
            Miss::TimedOut => Reason::TimedOut,
        };
        self.standings[seat].failed_on_letter = true;
        let frees_letter = if self.settings.points.is_some() {
            self.sheet.add(seat, Scored::MISS);
            false
        } else {
            self.lose_life()
        };
        self.loss = Some(Loss { seat, turn: self.standings[seat].turns + 1, reason, frees_letter });
    }

    /// Takes a life from the player to speak. Returns whether that has freed the letter.
    fn lose_life(&mut self) -> bool {
        let lives = &mut self.standings[self.to_speak].lives;
        *lives -= 1;
        if *lives == 0 {
            self.out.push(self.to_speak);
        }
        if self.is_over() || !self.players_left().all(|seat| self.standings[seat].failed_on_letter) {
            return false;
        }
        let had_letter = self.chain.start().is_some();
        self.chain.release();
        self.forget_failures();
        had_letter
    }

    fn forget_failures(&mut self) {
        for standing in &mut self.standings {
            standing.failed_on_letter = false;
        }
    }
}

impl Game for WordGame {
    type Settings = Settings;
    type Move = Move;
    type Error = GameOver;

    fn new(settings: Settings) -> Self {
        let lang = settings.fixed_lang().unwrap_or_default();
        let mut chain = settings.mode.chain(lang);
        if let Some(letter) = settings.points.as_ref().and_then(|points| points.deal.first_letter.as_ref()) {
            chain.require(letter);
        }
        Self {
            lang,
            goal: settings.goal(),
            chain,
            sheet: Sheet::new(settings.roster.count()),
            links: Vec::new(),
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
                self.add_word(word);
                if *dead_end {
                    self.chain.release();
                }
            }
            Move::LastWord(word) => {
                self.add_word(word);
                self.is_complete = true;
            }
            Move::Miss(miss) => self.add_miss(miss),
        }
        self.standings[seat].turns += 1;
        self.to_speak =
            self.roster().seats_after(seat).find(|&seat| self.standings[seat].lives > 0).unwrap_or(seat);
        Ok(())
    }

    fn to_move(&self) -> Option<Seat> {
        let has_reached_goal = match self.goal {
            Goal::FirstOut => !self.out.is_empty(),
            Goal::LastLeft => self.winner().is_some(),
            Goal::Rounds(rounds) => self.round() >= rounds,
        };
        if has_reached_goal || self.is_complete { None } else { Some(self.to_speak) }
    }

    fn mover_of(&self, number: usize) -> Seat {
        self.speakers.get(number).copied().unwrap_or(self.to_speak)
    }

    fn outcome(&self) -> Outcome {
        let words = self.links.len();
        let (placings, verdict) = match (self.goal, self.loss()) {
            _ if !self.is_over() => (Vec::new(), Verdict::Unfinished(Progress::Words(words))),
            (Goal::Rounds(_), _) => {
                let placings = placings_by(self.roster().seats(), |seat| self.sheet.total(seat));
                let highest = self.sheet.total(placings[0][0]);
                (placings, Verdict::Points(highest))
            }
            // A game that is over with no miss has had every word of its list played.
            (_, None) => (vec![self.roster().seats().collect()], Verdict::AllPlayed { words }),
            (Goal::FirstOut, Some(loss)) => {
                (by_lasting(self), Verdict::Out { seat: loss.seat, turn: loss.turn })
            }
            (Goal::LastLeft, Some(_)) => (by_lasting(self), Verdict::LastSpeaker { words }),
        };
        Outcome { placings, verdict, figures: figures(self) }
    }
}

/// Places the winner first, and then the others from the last one out. Without a winner, nobody is placed.
fn by_lasting(game: &WordGame) -> Vec<Vec<Seat>> {
    let Some(winner) = game.winner() else { return Vec::new() };
    std::iter::once(&winner).chain(game.out.iter().rev()).map(|&seat| vec![seat]).collect()
}

fn figures(game: &WordGame) -> Vec<Figures> {
    let of_seat = |seat| {
        let total = game.settings.points.is_some().then(|| game.sheet.total(seat));
        let achievement = if game.is_over() { total.map(Achievement::Points) } else { None };
        Figures { total, achievement, ..Figures::default() }
    };
    let mut figures: Vec<Figures> = game.roster().seats().map(of_seat).collect();
    for link in &game.links {
        figures[link.seat].note_word(link.word.letter_count(), link.word.text());
    }
    figures
}

#[cfg(test)]
mod tests;
