//! One player's turn at the board.

use super::{FULL_HAND, Score};
use crate::game::{Seat, Side};

/// How a visit ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Nothing special happened: all three darts were thrown, or the player is out of the game or retired.
    Thrown,
    Bust,
    /// The visit ended the leg. The winner need not be the thrower's side, and `None` is a tie.
    Leg(Option<Side>),
}

/// One player's turn of up to three darts. A ruling is also kept as a visit, with no darts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Visit {
    pub seat: Seat,
    pub side: Side,
    /// The leg, counted from 0 through the whole match.
    pub leg: usize,
    /// The round within the leg, counted from 1.
    pub round: u32,
    /// The index of the visit's first score among the match's moves.
    pub first_move: usize,
    pub scores: Vec<Score>,
    /// The darts that count for an average. A bust counts as three, however many were thrown.
    pub darts: u32,
    pub points: u32,
    pub marks: u32,
    /// The side's score after the visit, or so far if the visit has not ended.
    pub standing: i32,
    /// This is `None` while there are darts in hand.
    pub ending: Option<Ending>,
}

impl Visit {
    pub fn darts_in_hand(&self) -> u32 {
        FULL_HAND - self.darts
    }

    /// Returns the ruling, if this visit is one.
    pub fn ruling(&self) -> Option<Score> {
        self.scores.first().copied().filter(|score| score.is_ruling())
    }

    /// Writes the scores as they would be typed, such as `T20 S5 MISS`.
    pub fn spelled(&self) -> String {
        self.scores.iter().map(Score::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Returns the indices of the visit's scores among the match's moves.
    pub fn moves(&self) -> std::ops::Range<usize> {
        self.first_move..self.first_move + self.scores.len()
    }
}
