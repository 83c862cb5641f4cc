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
    house: BTreeSet<HouseWord>,
    /// By [`Lang`]: the dictionary with its house words, where it has any.
    extended: [Option<Arc<Dictionary>>; 2],
}

impl Lexicon {
    pub fn new(source: Source, list: Option<Arc<Dictionary>>) -> Self {
        Self { source, list, ..Self::default() }
    }

    fn base(&self, lang: Lang) -> Option<&Dictionary> {
        match self.source {
            Source::Any => None,
            Source::Dictionary => Some(Dictionary::builtin(lang)),
            Source::List(_) => self.list.as_deref(),
        }
    }

    /// With its house words. `None` where any word will do.
    pub fn dictionary(&self, lang: Lang) -> Option<&Dictionary> {
        self.extended[lang as usize].as_deref().or_else(|| self.base(lang))
    }

    fn scope(&self, lang: Lang) -> &str {
        if let Source::List(list) = &self.source { &list.id } else { lang.code() }
    }

    pub fn house_word(&self, key: &str, lang: Lang) -> HouseWord {
        HouseWord { scope: self.scope(lang).to_owned(), key: key.to_owned() }
    }

    /// Takes those of every scope. Unchanged ones keep the graph that may have been built for them.
    pub fn set_house_words(&mut self, words: BTreeSet<HouseWord>) {
        if words == self.house {
            return;
        }
        self.extended = [Lang::English, Lang::Korean].map(|lang| {
            let mut keys = words
                .iter()
                .filter(|word| word.scope == self.scope(lang))
                .map(|word| word.key.clone())
                .peekable();
            keys.peek()?;
            Some(Arc::new(self.base(lang)?.with_house_words(keys)))
        });
        self.house = words;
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
        self.dictionary(lang).is_some_and(|words| !words.has_unused(start, is_used))
    }
}
