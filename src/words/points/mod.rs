//! The points game: a word chain in which nobody is out, long words score more, and letters carry prizes.

mod deal;
mod letters;
mod par;
pub mod review;

use super::{LinkRule, Word};
use crate::game::{Prize, Scoring, Seat};
use crate::rules::{hangul, prize};

pub use deal::Deal;
pub use letters::{PrizeLetters, PrizeList};
pub use par::ParPlayer;

pub const USUAL_ROUNDS: u32 = 8;
/// Among two or more people, a turn has this many seconds by default.
pub const USUAL_SECONDS: u32 = 30;

/// The settings that only a points game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Points {
    /// How many turns each player has.
    pub rounds: u32,
    /// The prizes that the players asked for. They take the place of the deal's.
    pub explicit_prizes: Option<PrizeList>,
    pub is_daily: bool,
    pub deal: Deal,
}

impl Default for Points {
    fn default() -> Self {
        Self { rounds: USUAL_ROUNDS, explicit_prizes: None, is_daily: false, deal: Deal::default() }
    }
}

impl Points {
    /// Returns the prize letters of a round, which is counted from 0.
    pub fn letters(&self, round: usize) -> &PrizeLetters {
        self.explicit_prizes.as_ref().unwrap_or(&self.deal.prizes).of_round(round)
    }

    pub fn has_aha(&self) -> bool {
        (0..self.rounds as usize).any(|round| !self.letters(round).ahas.is_empty())
    }
}

/// A fault, a time-out or giving up scores this.
pub const MISS_POINTS: i32 = -5;

/// One turn of one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Scored {
    /// This is `None` for a miss.
    pub word: Option<Word>,
    pub prize: Option<Prize>,
}

impl Scored {
    pub const MISS: Self = Self { word: None, prize: None };

    pub fn of(word: &Word, letters: &PrizeLetters, rule: LinkRule) -> Self {
        Self { prize: letters.prize_of(word.text(), rule), word: Some(word.clone()) }
    }

    /// Returns the score with the word's own prize, before any star of the next round.
    pub fn own_score(&self) -> i32 {
        prize::total(std::slice::from_ref(self))
    }
}

impl Scoring for Scored {
    /// A letter is worth one point, and a Hangul syllable two.
    fn base(&self) -> i32 {
        let syllables = |word: &Word| word.key().chars().filter(|&c| hangul::is_syllable(c)).count();
        self.word.as_ref().map_or(MISS_POINTS, |word| (word.letter_count() + syllables(word)) as i32)
    }

    fn prize(&self) -> Option<Prize> {
        self.prize
    }
}

/// Holds each seat's turns so far.
#[derive(Clone, Debug)]
pub struct Sheet(Vec<Vec<Scored>>);

impl Sheet {
    pub fn new(players: usize) -> Self {
        Self(vec![Vec::new(); players])
    }

    pub fn add(&mut self, seat: Seat, turn: Scored) {
        self.0[seat].push(turn);
    }

    pub fn turns(&self, seat: Seat) -> &[Scored] {
        &self.0[seat]
    }

    pub fn total(&self, seat: Seat) -> i32 {
        prize::total(self.turns(seat))
    }

    /// Returns what this turn would add to the player's total, with what a star does to their last round.
    pub fn gain(&self, seat: Seat, turn: Scored) -> i32 {
        let mut run = Vec::from_iter(self.turns(seat).last().cloned());
        let before = prize::total(&run);
        run.push(turn);
        prize::total(&run) - before
    }

    /// Returns the word that ended up scoring most, with its player and its score. Of equals, the earliest wins.
    pub fn best_word(&self) -> Option<(Seat, &Word, i32)> {
        let rounds = 0..self.0.first()?.len();
        let places = rounds.flat_map(|round| (0..self.0.len()).map(move |seat| (Seat(seat), round)));
        let words = places.filter_map(|(seat, round)| {
            let word = self.turns(seat).get(round)?.word.as_ref()?;
            Some((seat, word, prize::score(self.turns(seat), round)))
        });
        words.min_by_key(|&(.., score)| -score)
    }
}
