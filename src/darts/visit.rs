//! One player's turn at the board.

use super::Score;
use crate::game::{Seat, Side};

/// Darts in a visit, and throws in a Kakao round.
pub const DARTS_PER_VISIT: usize = 3;
pub const FULL_HAND: u32 = DARTS_PER_VISIT as u32;
pub const MAX_VISIT: u32 = 180;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// All three darts are thrown, or the thrower is out of the game.
    Thrown,
    Bust,
    /// It ended the leg for this side, which need not be the thrower's. `None` is a tie.
    Leg(Option<Side>),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    pub seat: Seat,
    pub side: Side,
    /// Counted from 0 through the whole match.
    pub leg: usize,
    /// Within the leg, counted from 1.
    pub round: u32,
    /// The number of its first score among the match's moves.
    pub first_move: usize,
    pub scores: Vec<Score>,
    /// As they count for an average.
    pub darts: u32,
    pub points: u32,
    pub marks: u32,
    /// The side's score after it.
    pub standing: i32,
    /// `None` while there are darts in hand.
    pub ending: Option<Ending>,
}

impl Visit {
    pub fn darts_in_hand(&self) -> u32 {
        FULL_HAND - self.darts
    }

    pub fn ruling(&self) -> Option<Score> {
        self.scores.first().copied().filter(|score| score.is_ruling())
    }

    pub fn spelled(&self) -> String {
        self.scores.iter().map(Score::to_string).collect::<Vec<_>>().join(" ")
    }

    pub fn moves(&self) -> std::ops::Range<usize> {
        self.first_move..self.first_move + self.scores.len()
    }
}
