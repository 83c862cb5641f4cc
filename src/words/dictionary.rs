//! The words that count as real. The built-in ones are searched where they lie in the binary.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};
use std::sync::{Arc, LazyLock, OnceLock};

use fst::{IntoStreamer, Map, Set, Streamer};

use super::commonness::{Commonness, FAMILIAR, MOST_COMMON, RAREST};
use super::graph::{Graph, GraphBuilder};
use super::link::head;
use super::{Chain, Lang, ListEntry, Start, Word, WordList, meanings};

pub struct Dictionary {
    /// Each word's commonness or, for a word list, its place in the list.
    words: Arc<Map<Cow<'static, [u8]>>>,
    lang: Option<Lang>,
    list: Option<Arc<WordList>>,
    /// The keys of the words that a table has added.
    house: BTreeSet<String>,
    graph: OnceLock<Graph>,
}

/// A word of a dictionary, by its folded form.
#[derive(Clone, Debug)]
pub struct Listed {
    pub key: String,
    pub commonness: Commonness,
}

static ENGLISH: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::embedded(Lang::English, include_bytes!("../../assets/dictionaries/en.fst")));
static KOREAN: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::embedded(Lang::Korean, include_bytes!("../../assets/dictionaries/ko.fst")));
static AVOIDED: LazyLock<Set<&[u8]>> = LazyLock::new(|| {
    Set::new(&include_bytes!("../../assets/dictionaries/avoided.fst")[..]).expect("the asset is an fst")
});

static SIMPLE: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let lists = [
        include_str!("../../assets/dictionaries/simple-en.txt"),
        include_str!("../../assets/dictionaries/simple-ko.txt"),
    ];
    lists.into_iter().flat_map(str::split_whitespace).collect()
});

/// Words that a child knows. The commonest in print are not these: they include "lain" and 과세.
pub fn is_simple(key: &str) -> bool {
    SIMPLE.contains(key)
}

/// Slurs and obscenities: people may play them, but the program never offers one.
pub fn is_avoided(key: &str) -> bool {
    AVOIDED.contains(key)
}

/// Whether the program may say this word itself.
pub fn is_offered(key: &str, commonness: Commonness) -> bool {
    commonness <= RAREST && !is_avoided(key)
}

/// A table knows its house words, but they are not the first that a hint should give.
const HOUSE_COMMONNESS: Commonness = FAMILIAR;

impl Dictionary {
    pub fn builtin(lang: Lang) -> &'static Self {
        match lang {
            Lang::English => &ENGLISH,
            Lang::Korean => &KOREAN,
        }
    }

    fn new(words: Map<Cow<'static, [u8]>>, lang: Option<Lang>, list: Option<WordList>) -> Self {
        Self {
            words: Arc::new(words),
            lang,
            list: list.map(Arc::new),
            house: BTreeSet::new(),
            graph: OnceLock::new(),
        }
    }

    fn embedded(lang: Lang, bytes: &'static [u8]) -> Self {
        Self::new(Map::new(Cow::Borrowed(bytes)).expect("the asset is an fst"), Some(lang), None)
    }

    pub fn from_list(list: WordList) -> Self {
        let keys = list.entries().iter().map(|entry| entry.word.key().as_bytes());
        let words = Map::from_iter(keys.zip(0..))
            .and_then(|map| Map::new(Cow::Owned(map.into_fst().into_inner())))
            .expect("a word list is sorted and has no word twice");
        Self::new(words, None, Some(list))
    }

    /// The same words and these, which then count for the computer, the hints and the solver as any other does.
    pub fn with_house_words(&self, keys: impl Iterator<Item = String>) -> Self {
        Self {
            words: self.words.clone(),
            lang: self.lang,
            list: self.list.clone(),
            house: keys.filter(|key| !self.words.contains_key(key)).collect(),
            graph: OnceLock::new(),
        }
    }

    pub fn is_house_word(&self, key: &str) -> bool {
        self.house.contains(key)
    }

    /// `None` for a word list.
    pub fn lang(&self) -> Option<Lang> {
        self.lang
    }

    pub fn is_list(&self) -> bool {
        self.list.is_some()
    }

    /// Those of a word list. A built-in dictionary has none.
    pub fn entries(&self) -> &[ListEntry] {
        self.list.as_deref().map_or(&[], WordList::entries)
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn contains(&self, key: &str) -> bool {
        self.words.contains_key(key) || self.is_house_word(key)
    }

    pub fn commonness(&self, key: &str) -> Option<Commonness> {
        self.words
            .get(key)
            .map(|value| self.commonness_of(value))
            .or(self.is_house_word(key).then_some(HOUSE_COMMONNESS))
    }

    /// Whoever plays with a list is meant to know all of it.
    fn commonness_of(&self, value: u64) -> Commonness {
        if self.is_list() { MOST_COMMON } else { value as Commonness }
    }

    /// The word with this key, spelled as its list spells it.
    pub fn word(&self, key: &str) -> Option<Word> {
        match self.list.as_ref().zip(self.words.get(key)) {
            Some((list, place)) => list.entries().get(place as usize).map(|entry| entry.word.clone()),
            None => key.parse().ok().filter(|_| self.contains(key)),
        }
    }

    /// One line: the word list's own meaning, or else a built-in dictionary's.
    pub fn meaning(&self, word: &Word) -> Option<String> {
        let own = || self.list.as_ref()?.entries().get(self.words.get(word.key())? as usize)?.meaning.clone();
        own().or_else(|| meanings::meaning(word.key()))
    }

    /// Calls `visit` for each word that may follow `start`, until it returns `false`.
    pub fn visit(&self, start: Option<&Start>, mut visit: impl FnMut(&str, Commonness) -> bool) {
        let letters: Vec<&str> = start.map_or(vec![""], |start| start.prefixes().collect());
        for letter in letters {
            let mut stream = self.words.range().ge(letter).into_stream();
            while let Some((key, value)) = stream.next() {
                let Some(key) = str::from_utf8(key).ok().filter(|key| key.starts_with(letter)) else { break };
                // A longer letter can begin with the same bytes, as नी does with न.
                if (letter.is_empty() || head(key) == letter) && !visit(key, self.commonness_of(value)) {
                    return;
                }
            }
        }
        let mut house = self.house.iter().filter(|key| start.is_none_or(|start| start.admits(key)));
        house.all(|key| visit(key, HOUSE_COMMONNESS));
    }

    pub fn has_unused(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> bool {
        let mut found = false;
        self.visit(Some(start), |key, _| {
            found |= !is_used(key);
            !found
        });
        found
    }

    /// The words that the program could offer next: unused, fitting, sound and not avoided.
    pub fn offers(&self, chain: &Chain) -> Vec<Listed> {
        let mut offers = Vec::new();
        self.visit(chain.start(), |key, commonness| {
            if is_offered(key, commonness) && !chain.is_used(key) {
                offers.push(Listed { key: key.to_owned(), commonness });
            }
            true
        });
        offers
    }

    /// Built on first use, which only the solver and the computer make.
    pub fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| self.count_into_graph())
    }

    pub fn count_into_graph(&self) -> Graph {
        let mut builder = GraphBuilder::default();
        self.visit(None, |key, commonness| {
            builder.add(key, commonness);
            true
        });
        builder.finish()
    }
}

#[cfg(test)]
mod tests;
