//! What each player has scored in each round.

use super::PrizeLetters;
use crate::game::{Prize, Scoring, Seat, prize};
use crate::words::{LinkRule, Word, hangul};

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
