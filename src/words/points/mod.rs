//! The points game: a word chain in which nobody is out, long words score more, and letters carry prizes.

mod day;
mod deal;
mod letters;
pub mod review;
mod sheet;

pub use day::Day;
pub use deal::Deal;
pub use letters::{PrizeLetters, PrizeList};
pub use sheet::{MISS_POINTS, Scored, Sheet};

pub const USUAL_ROUNDS: u32 = 8;
/// Among two or more people, a turn has this many seconds unless told.
pub const USUAL_SECONDS: u32 = 30;

/// The settings that only a points game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Points {
    /// How many turns each player has.
    pub rounds: u32,
    /// The prizes that the players asked for. They take the place of the deal's.
    pub told_prizes: Option<PrizeList>,
    pub is_daily: bool,
    pub deal: Deal,
}

impl Default for Points {
    fn default() -> Self {
        Self { rounds: USUAL_ROUNDS, told_prizes: None, is_daily: false, deal: Deal::default() }
    }
}

impl Points {
    /// Returns the prize letters of a round, which is counted from 0.
    pub fn letters(&self, round: usize) -> &PrizeLetters {
        self.told_prizes.as_ref().unwrap_or(&self.deal.prizes).of_round(round)
    }
}
