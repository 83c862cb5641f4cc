//! How well a computer plays.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// The named levels of a computer player, from the weakest to the strongest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Easy,
    Normal,
    Hard,
    Expert,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Expert];
}

/// How well a computer plays. The word chain takes only the named levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    Named(Level),
    /// The computer scores this three-dart average at 501.
    Average(u32),
    /// The computer is as good as the first player. This holds their recent average, if one was found.
    Me(Option<u32>),
}

impl Skill {
    pub fn level(self) -> Option<Level> {
        if let Self::Named(level) = self { Some(level) } else { None }
    }

    /// Returns the skill as the player chose it, without the average that was looked up for `Me`.
    pub fn as_asked(self) -> Self {
        if let Self::Me(_) = self { Self::Me(None) } else { self }
    }
}

impl FromStr for Skill {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if let Some(level) = Level::ALL.into_iter().find(|&level| text.eq_ignore_ascii_case(level.into())) {
            Ok(Self::Named(level))
        } else if text.eq_ignore_ascii_case("me") {
            Ok(Self::Me(None))
        } else {
            text.parse().map(Self::Average)
        }
    }
}
