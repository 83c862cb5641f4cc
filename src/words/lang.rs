//! The language of a game.

use serde::{Deserialize, Serialize};

use super::link::LinkRule;

/// A language chooses the built-in dictionary, and the linking rule that its speakers play by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum Lang {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
}

impl Lang {
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn link_rule(self) -> LinkRule {
        match self {
            Self::English => LinkRule::Exact,
            Self::Korean => LinkRule::Softening,
        }
    }
}
