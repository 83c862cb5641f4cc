//! What a match at the board is played with.

use std::fmt;
use std::ops::RangeInclusive;

use super::x01;
use crate::game::{Illegal, Players};

const FIRST_TO: RangeInclusive<u32> = 1..=99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    X01(x01::Rules),
    Cricket { cut_throat: bool },
}

impl Rules {
    /// By the name that `--game` takes, with the usual ways in and out.
    pub fn named(name: &str) -> Option<Self> {
        let cricket = [false, true].map(|cut_throat| Self::Cricket { cut_throat });
        let x01 = name.parse().ok().map(|start| Self::X01(x01::Rules::new(start)));
        x01.or_else(|| cricket.into_iter().find(|rules| rules.to_string() == name))
    }
}

/// The name that `--game` takes.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::X01(rules) => rules.start.fmt(f),
            Self::Cricket { cut_throat: false } => f.write_str("cricket"),
            Self::Cricket { cut_throat: true } => f.write_str("cut-throat"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Players,
    pub rules: Rules,
    /// Legs that win a set.
    pub legs: u32,
    /// Sets that win the match.
    pub sets: u32,
}

impl Settings {
    pub fn new(rules: Rules) -> Self {
        Self { players: Players::numbered(2), rules, legs: 1, sets: 1 }
    }

    pub fn checked(self) -> Result<Self, Illegal> {
        Illegal::unless_within("legs", self.legs, FIRST_TO)?;
        Illegal::unless_within("sets", self.sets, FIRST_TO)?;
        if let Rules::X01(rules) = self.rules {
            Illegal::unless_within("the start", rules.start, x01::STARTS)?;
        }
        Ok(self)
    }
}
