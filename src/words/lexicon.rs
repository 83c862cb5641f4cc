//! The words that a game accepts: those of its dictionary or list, and the players' house words.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::{Dictionary, Lang, Mode, Source, Word, WordError};

/// An unknown word that the players have allowed. It holds for one dictionary or list only, so that a word
/// allowed elsewhere does not get into a theme.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HouseWord {
    /// Names the dictionary: `en`, `ko`, a theme such as `food-en`, or the id of a word list.
    pub scope: String,
    pub key: String,
}

impl HouseWord {
    fn belongs_to_list(&self) -> bool {
        self.scope.len() > 2 && !self.scope.contains('-')
    }

    /// The scope and the key as they are shown. A list's id is left out, so a word that was allowed for several
    /// lists looks the same in each.
    pub fn appearance(&self) -> (Option<&str>, &str) {
        (if self.belongs_to_list() { None } else { Some(&self.scope) }, &self.key)
    }
}

/// Finds the dictionary that a game is judged by. Most methods take the language, since a game's first word may
/// still change it.
#[derive(Clone, Default)]
pub struct Lexicon {
    source: Source,
    mode: Mode,
    list: Option<Arc<Dictionary>>,
    house: BTreeSet<HouseWord>,
    /// For each [`Lang`], the dictionary as the mode and the house words change it, or `None` if they change
    /// nothing. It is made on first use.
    adapted: Arc<[OnceLock<Option<Dictionary>>; 2]>,
}

impl Lexicon {
    /// `list` is the dictionary of the word list, if the source is one.
    pub fn new(source: Source, mode: Mode, list: Option<Arc<Dictionary>>) -> Self {
        Self { source, mode, list, ..Self::default() }
    }

    /// The dictionary before the mode and the house words are applied.
    fn base(&self, lang: Lang) -> Option<&Dictionary> {
        match self.source {
            Source::Any => None,
            Source::Dictionary => Some(Dictionary::builtin(lang)),
            Source::Theme(theme) => Some(theme.dictionary(lang)),
            Source::List(_) => self.list.as_deref(),
        }
    }

    /// The dictionary with the mode and the house words applied, or `None` if any word is accepted.
    pub fn dictionary(&self, lang: Lang) -> Option<&Dictionary> {
        let base = self.base(lang)?;
        let adapted = self.adapted[lang as usize].get_or_init(|| {
            let scope = self.scope(lang);
            let in_scope = self.house.iter().filter(|word| word.scope == scope);
            let keys: Vec<String> = in_scope.map(|word| word.key.clone()).collect();
            let is_unchanged = keys.is_empty() && self.mode == Mode::default();
            if is_unchanged { None } else { Some(base.adapted(self.mode, keys)) }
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

    /// Makes the house word that would allow this key in this game. It is not added yet.
    pub fn house_word(&self, key: &str, lang: Lang) -> HouseWord {
        HouseWord { scope: self.scope(lang), key: key.to_owned() }
    }

    /// Replaces the house words of every scope. If they are the same as before, the adapted dictionaries and
    /// their graphs are kept.
    pub fn set_house_words(&mut self, words: BTreeSet<HouseWord>) {
        if words != self.house {
            self.house = words;
            self.adapted = Arc::default();
        }
    }

    pub fn set_house_word(&mut self, word: &HouseWord, is_allowed: bool) {
        let mut words = self.house.clone();
        if is_allowed {
            words.insert(word.clone());
        } else {
            words.remove(word);
        }
        self.set_house_words(words);
    }

    /// Whether the word is in the dictionary or among its house words. Without a dictionary, this is `false`.
    pub fn has(&self, key: &str, lang: Lang) -> bool {
        self.dictionary(lang).is_some_and(|words| words.contains(key))
    }

    /// Whether the word is in the built-in dictionary of its script, or a house word. A script may have no dictionary.
    pub fn is_real(&self, word: &Word) -> Option<bool> {
        let lang = super::challenge::lang_of(word)?;
        Some(
            Dictionary::builtin(lang).contains(word.key())
                || self.house.contains(&self.house_word(word.key(), lang)),
        )
    }

    /// Reads typed text as one word. It may have spaces only where the dictionary, theme or list spells it so.
    pub fn read(&self, typed: &str, lang_for: impl Fn(&Word) -> Lang) -> Result<Word, WordError> {
        let is_spelled =
            |phrase: &Word| self.dictionary(lang_for(phrase)).is_some_and(|words| words.spells(phrase));
        typed.parse().or_else(|error| Word::phrase(typed).ok().filter(is_spelled).ok_or(error))
    }

    /// Whether the word counts as real. Without a dictionary, every word does.
    pub fn accepts(&self, key: &str, lang: Lang) -> bool {
        self.dictionary(lang).is_none_or(|words| words.contains(key))
    }
}
