//! The language of a game, and the variations that change which words fit. The default is the classic game.

use serde::{Deserialize, Serialize};

use super::{Chain, LinkRule};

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

/// The variations that a game is played with. They can be combined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// A word ends with the first letter of the word before.
    pub reverse: bool,
    /// Every word has exactly this many letters.
    pub length: Option<usize>,
    /// Plurals and other inflected forms of English words count as unknown.
    pub base_words: bool,
}

impl Mode {
    pub fn link_rule(self, lang: Lang) -> LinkRule {
        if self.reverse { LinkRule::Reverse } else { lang.link_rule() }
    }

    /// Makes an empty chain that keeps to this mode.
    pub fn chain(self, lang: Lang) -> Chain {
        Chain::new(self.link_rule(lang)).with_length(self.length)
    }
}

/// What happens to a dead end, which is a word that no word of the dictionary can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DeadEnds {
    /// The word stands, and the next player is stuck.
    Win,
    /// The next word may start with any letter.
    Free,
    /// The word is handed back, and its player tries another.
    Ban,
}
