//! One player's turn at the board.

use super::Score;
use crate::darts::DARTS_IN_HAND;
use crate::game::Seat;

pub const FULL_HAND: u32 = DARTS_IN_HAND as u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Thrown,
    Bust,
    /// It ended the leg for this seat, which in cut-throat need not be the thrower's.
    Won(Seat),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    pub seat: Seat,
    /// Counted from 0 through the whole match.
    pub leg: usize,
    /// The number of its first score among the match's moves.
    pub first_move: usize,
    pub scores: Vec<Score>,
    /// As they count for an average.
    pub darts: u32,
    pub points: u32,
    pub marks: u32,
    /// The player's score after it: what is left in X01, and the points in cricket.
    pub standing: u32,
    /// `None` while there are darts in hand.
    pub ending: Option<Ending>,
}

impl Visit {
    pub fn darts_in_hand(&self) -> u32 {
        FULL_HAND - self.darts
    }

    pub fn spelled(&self) -> String {
        self.scores.iter().map(Score::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn moves(&self) -> std::ops::Range<usize> {
        self.first_move..self.first_move + self.scores.len()
    }
}
