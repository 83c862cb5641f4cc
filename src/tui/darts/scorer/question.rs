//! What the scorer may have to answer before a line is recorded.

use std::ops::RangeInclusive;

use crate::darts::Score;
use crate::darts::matches::correction::{Change, Consequence};

pub enum Query {
    /// How many darts of the score at `index` are of this kind? The answer must be one of the `possible`.
    Count { kind: Counted, scores: Vec<Score>, index: usize, possible: RangeInclusive<u32> },
    /// Should this correction be made, though it changes more than scores?
    Confirm(Proposal),
}

/// Which darts a question counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Counted {
    /// These are all the darts that a finish took.
    Thrown,
    AtDouble,
}

impl Counted {
    /// Returns the score with this count filled in.
    pub fn fill_in(self, score: Score, count: u32) -> Score {
        match (self, score) {
            (Self::Thrown, Score::Total { points, at_double, .. }) => {
                Score::Total { points, darts: Some(count), at_double }
            }
            (Self::Thrown, _) => score,
            (Self::AtDouble, _) => score.with_at_double(Some(count)),
        }
    }
}

pub fn spelled(possible: &RangeInclusive<u32>) -> Vec<String> {
    possible.clone().map(|count| count.to_string()).collect()
}

/// A correction that waits to be confirmed.
pub struct Proposal {
    pub change: Change,
    pub moves: Vec<Score>,
    pub consequences: Vec<Consequence>,
    /// Other moves with which the leg keeps its winner, if `moves` would overturn it.
    pub keeping_result: Option<Vec<Score>>,
}
