//! The date of a daily game.

use std::fmt;
use std::str::FromStr;

use jiff::ToSpan;
use jiff::civil::{Date, date};

const FIRST_DAY: Date = date(1970, 1, 1);

/// A date, as the number of days since the start of 1970. It reads and prints as `2026-12-29`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(i32);

impl Day {
    pub fn before(self) -> Self {
        Self(self.0 - 1)
    }

    pub(super) fn number(self) -> i32 {
        self.0
    }
}

impl From<Date> for Day {
    fn from(date: Date) -> Self {
        Self((date - FIRST_DAY).get_days())
    }
}

impl FromStr for Day {
    type Err = jiff::Error;

    fn from_str(text: &str) -> Result<Self, jiff::Error> {
        text.parse::<Date>().map(Self::from)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        FIRST_DAY.saturating_add(self.0.days()).fmt(f)
    }
}
