//! What the scorer may have to answer before a line is recorded.

use std::ops::RangeInclusive;

use super::command::ScorerCommand::{self, *};
use crate::darts::Score;
use crate::darts::matches::correction::{Change, Consequence};
use crate::text::Say;
use crate::tui::command::{Command, Offer};

pub enum Question {
    /// How many darts did the finishing total at `index` take? It cannot have been fewer than `fewest`.
    Darts { scores: Vec<Score>, index: usize, fewest: u32 },
    /// How many darts of the total or bust at `index` were thrown at a finishing double?
    Doubles { scores: Vec<Score>, index: usize, possible: RangeInclusive<u32> },
    /// Should this correction be made, though it changes more than scores?
    Confirm(Proposal),
}

/// A correction that waits to be confirmed.
pub struct Proposal {
    pub change: Change,
    pub moves: Vec<Score>,
    pub consequences: Vec<Consequence>,
    /// Other moves with which the leg keeps its winner, if `moves` would overturn it.
    pub keeping_result: Option<Vec<Score>>,
}

impl Question {
    pub fn answers(&self) -> Vec<Offer<ScorerCommand>> {
        let answers: &[ScorerCommand] = match self {
            Self::Darts { fewest, .. } => {
                &[FinishedInOne, FinishedInTwo, FinishedInThree][*fewest as usize - 1..]
            }
            Self::Doubles { possible, .. } => &[NoneAtDouble, OneAtDouble, TwoAtDouble, ThreeAtDouble]
                [*possible.start() as usize..=*possible.end() as usize],
            Self::Confirm(Proposal { keeping_result: Some(_), .. }) => &[ConfirmCorrection, KeepResult],
            Self::Confirm(_) => &[ConfirmCorrection],
        };
        answers.iter().chain([&DropQuestion]).map(|answer| answer.prominent()).collect()
    }
}

/// Why a line is handed back.
pub type Refusal = Box<dyn Say>;

pub fn refusal(reason: impl Say + 'static) -> Refusal {
    Box::new(reason)
}
