//! The words that a table accepts: its dictionary or list, and its house words.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::{Dictionary, Lang, Mode, Source, Start};

/// A word that the table allowed, for one dictionary or list only: a theme stays a theme.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HouseWord {
    /// `en`, `ko`, a theme such as `food-en`, or the id of a word list.
    pub scope: String,
    pub key: String,
}

impl HouseWord {
    fn is_of_list(&self) -> bool {
        self.scope.len() > 2 && !self.scope.contains('-')
    }

    /// What a person sees of it. The ids of lists are not shown, and one list may have several.
    pub fn appearance(&self) -> (Option<&str>, &str) {
        (if self.is_of_list() { None } else { Some(&self.scope) }, &self.key)
    }
}

#[derive(Clone, Default)]
pub struct Lexicon {
    source: Source,
    mode: Mode,
    list: Option<Arc<Dictionary>>,
    house: BTreeSet<HouseWord>,
    /// By [`Lang`]: the dictionary as the mode and its house words change it, if they do. Made on first use.
    adapted: Arc<[OnceLock<Option<Dictionary>>; 2]>,
}

impl Lexicon {
    pub fn new(source: Source, mode: Mode, list: Option<Arc<Dictionary>>) -> Self {
        Self { source, mode, list, ..Self::default() }
    }

    fn base(&self, lang: Lang) -> Option<&Dictionary> {
        match self.source {
            Source::Any => None,
            Source::Dictionary => Some(Dictionary::builtin(lang)),
            Source::Theme(theme) => Some(theme.dictionary(lang)),
            Source::List(_) => self.list.as_deref(),
        }
    }

    /// With its house words. `None` where any word will do.
    pub fn dictionary(&self, lang: Lang) -> Option<&Dictionary> {
        let base = self.base(lang)?;
        let adapted = self.adapted[lang as usize].get_or_init(|| {
            let scope = self.scope(lang);
            let own = self.house.iter().filter(|word| word.scope == scope);
            let keys: Vec<String> = own.map(|word| word.key.clone()).collect();
            (!keys.is_empty() || self.mode != Mode::default()).then(|| base.adapted(self.mode, keys))
        });
        Some(adapted.as_ref().unwrap_or(base))
    }

    fn scope(&self, lang: Lang) -> String {
        match &self.source {
            Source::Any | Source::Dictionary => lang.code().to_owned(),
            Source::Theme(theme) => format!("{}-{}", theme.code(), lang.code()),
            Source::List(list) => list.id.clone(),
        }
    }

    pub fn house_word(&self, key: &str, lang: Lang) -> HouseWord {
        HouseWord { scope: self.scope(lang), key: key.to_owned() }
    }

    /// Takes those of every scope. Unchanged ones keep the graph that may have been built for them.
    pub fn set_house_words(&mut self, words: BTreeSet<HouseWord>) {
        if words != self.house {
            self.house = words;
            self.adapted = Arc::default();
        }
    }

    pub fn set_house_word(&mut self, word: &HouseWord, is_allowed: bool) {
        let others = self.house.iter().filter(|other| *other != word);
        self.set_house_words(others.chain(is_allowed.then_some(word)).cloned().collect());
    }

    /// Whether the word is in the dictionary or among its house words. Where any word will do, none is.
    pub fn has(&self, key: &str, lang: Lang) -> bool {
        self.dictionary(lang).is_some_and(|words| words.contains(key))
    }

    pub fn accepts(&self, key: &str, lang: Lang) -> bool {
        self.dictionary(lang).is_none_or(|words| words.contains(key))
    }

    pub fn is_dead_end(&self, start: &Start, lang: Lang, is_used: impl Fn(&str) -> bool) -> bool {
        self.dictionary(lang).is_some_and(|words| words.is_dead_end(start, is_used))
    }
}
