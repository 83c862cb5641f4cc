//! The words that a table accepts: its dictionary or list, and its house words.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{Dictionary, Lang, Source, Start};

/// A word that the table allowed, for one dictionary or list only: a theme stays a theme.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HouseWord {
    /// `en`, `ko`, or the id of a word list.
    pub scope: String,
    pub key: String,
}

#[derive(Clone, Default)]
pub struct Lexicon {
    source: Source,
    list: Option<Arc<Dictionary>>,
    pub house: BTreeSet<HouseWord>,
}

impl Lexicon {
    pub fn new(source: Source, list: Option<Arc<Dictionary>>) -> Self {
        Self { source, list, house: BTreeSet::new() }
    }

    /// `None` where any word will do.
    pub fn dictionary(&self, lang: Lang) -> Option<&Dictionary> {
        match self.source {
            Source::Any => None,
            Source::Dictionary => Some(Dictionary::builtin(lang)),
            Source::List(_) => self.list.as_deref(),
        }
    }

    pub fn house_word(&self, key: &str, lang: Lang) -> HouseWord {
        let scope = match &self.source {
            Source::List(list) => &list.id,
            _ => lang.code(),
        };
        HouseWord { scope: scope.to_owned(), key: key.to_owned() }
    }

    /// Whether the word is in the dictionary or among its house words. Where any word will do, none is.
    pub fn has(&self, key: &str, lang: Lang) -> bool {
        self.dictionary(lang)
            .is_some_and(|words| words.contains(key) || self.house.contains(&self.house_word(key, lang)))
    }

    pub fn accepts(&self, key: &str, lang: Lang) -> bool {
        self.dictionary(lang).is_none() || self.has(key, lang)
    }

    pub fn is_dead_end(&self, start: &Start, lang: Lang, is_used: impl Fn(&str) -> bool) -> bool {
        let scope = self.house_word("", lang).scope;
        let fits = |word: &HouseWord| word.scope == scope && start.admits(&word.key);
        self.dictionary(lang).is_some_and(|words| !words.has_unused(start, &is_used))
            && !self.house.iter().any(|word| fits(word) && !is_used(&word.key))
    }
}
