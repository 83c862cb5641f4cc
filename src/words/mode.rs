//! The ways to play that change which words fit. The default is the classic game.

use serde::{Deserialize, Serialize};

use super::{Chain, Lang, LinkRule};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    /// A word ends with the first letter of the word before.
    pub reverse: bool,
    /// Every word has exactly this many letters.
    pub length: Option<usize>,
    /// The English dictionary's plurals and other inflections are unknown.
    pub base_words: bool,
}

impl Mode {
    pub fn link_rule(self, lang: Lang) -> LinkRule {
        if self.reverse { LinkRule::Reverse } else { lang.link_rule() }
    }

    /// An empty chain that keeps to this mode.
    pub fn chain(self, lang: Lang) -> Chain {
        Chain::new(self.link_rule(lang)).with_length(self.length)
    }
}

/// What becomes of a word after which the dictionary has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DeadEnds {
    /// It stands, and the next player is stuck.
    Win,
    /// The next word may start with any letter.
    Free,
    /// It is handed back.
    Ban,
}
