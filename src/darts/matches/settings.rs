//! What a match at the board is played with.

use crate::darts::games::Rules;
use crate::darts::{Bull, Speed};
use crate::game::{Roster, Seat, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub roster: Roster,
    pub rules: Rules,
    /// Legs that win a set.
    pub legs: u32,
    /// Sets that win the match.
    pub sets: u32,
    /// Who starts the first leg.
    pub first: Seat,
    pub bull: Bull,
    /// `None` where darts are entered.
    pub throwing: Option<Speed>,
    /// Only where a computer throws.
    pub seed: Option<Seed>,
}

impl Settings {
    pub fn single_leg(roster: Roster, rules: Rules) -> Self {
        Self {
            roster,
            rules,
            legs: 1,
            sets: 1,
            first: Seat(0),
            bull: Bull::Split,
            throwing: None,
            seed: None,
        }
    }
}
