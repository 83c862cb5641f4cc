//! The settings of a match at the board.

use crate::darts::games::Rules;
use crate::darts::{Bull, Speed};
use crate::game::{Roster, Seat, Seed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub roster: Roster,
    pub rules: Rules,
    /// A side needs this many legs to win a set.
    pub legs: u32,
    /// A side needs this many sets to win the match.
    pub sets: u32,
    /// Who starts the first leg.
    pub first: Seat,
    pub bull: Bull,
    /// The speed of the sweep, if darts are thrown on the screen. `None` means that scores are entered.
    pub throwing: Option<Speed>,
    /// The seed for the computer's darts. It is `None` if no computer throws.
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
