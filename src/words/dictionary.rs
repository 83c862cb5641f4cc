//! The words that count as real. The built-in ones are searched where they lie in the binary.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{LazyLock, OnceLock};

use fst::{IntoStreamer, Map, Set, Streamer};

use super::commonness::{Commonness, MOST_COMMON};
use super::graph::{Graph, GraphBuilder};
use super::link::head;
use super::{Chain, Lang, ListEntry, Start, Word, WordList, meanings};

pub struct Dictionary {
    /// Each word's commonness or, for a word list, its place in the list.
    words: Map<Cow<'static, [u8]>>,
    lang: Option<Lang>,
    list: Option<WordList>,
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

impl Dictionary {
    pub fn builtin(lang: Lang) -> &'static Self {
        match lang {
            Lang::English => &ENGLISH,
            Lang::Korean => &KOREAN,
        }
    }

    fn embedded(lang: Lang, bytes: &'static [u8]) -> Self {
        let words = Map::new(Cow::Borrowed(bytes)).expect("the asset is an fst");
        Self { words, lang: Some(lang), list: None, graph: OnceLock::new() }
    }

    pub fn from_list(list: WordList) -> Self {
        let keys = list.entries().iter().map(|entry| entry.word.key().as_bytes());
        let words = Map::from_iter(keys.zip(0..))
            .and_then(|map| Map::new(Cow::Owned(map.into_fst().into_inner())))
            .expect("a word list is sorted and has no word twice");
        Self { words, lang: None, list: Some(list), graph: OnceLock::new() }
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
        self.list.as_ref().map_or(&[], WordList::entries)
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn contains(&self, key: &str) -> bool {
        self.words.contains_key(key)
    }

    pub fn commonness(&self, key: &str) -> Option<Commonness> {
        self.words.get(key).map(|value| self.commonness_of(value))
    }

    /// Whoever plays with a list is meant to know all of it.
    fn commonness_of(&self, value: u64) -> Commonness {
        if self.is_list() { MOST_COMMON } else { value as Commonness }
    }

    /// The word with this key, spelled as its list spells it.
    pub fn word(&self, key: &str) -> Option<Word> {
        let place = self.words.get(key)?;
        match &self.list {
            Some(list) => list.entries().get(place as usize).map(|entry| entry.word.clone()),
            None => key.parse().ok(),
        }
    }

    /// One line: the word list's own meaning, or else WordNet's.
    pub fn meaning(&self, word: &Word) -> Option<String> {
        let own = || self.list.as_ref()?.entries().get(self.words.get(word.key())? as usize)?.meaning.clone();
        own().or_else(|| meanings::english(word.key()))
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
    }

    pub fn has_unused(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> bool {
        let mut found = false;
        self.visit(Some(start), |key, _| {
            found |= !is_used(key);
            !found
        });
        found
    }

    /// The words that the program could offer next: unused, fitting and not avoided.
    pub fn offers(&self, chain: &Chain) -> Vec<Listed> {
        let mut offers = Vec::new();
        self.visit(chain.start(), |key, commonness| {
            if !chain.is_used(key) && !is_avoided(key) {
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
mod tests {
    use super::*;
    use crate::words::LinkRule;

    #[test]
    fn english_has_inflections_and_spellings_but_no_names_or_possessives() {
        let english = Dictionary::builtin(Lang::English);
        for word in ["colour", "color", "cats", "went", "cafe", "emoji"] {
            assert!(english.contains(word), "{word}");
        }
        for word in ["london", "xiv", "khz", "kb", "childs", "dont", "a"] {
            assert!(!english.contains(word), "{word}");
        }
        assert_eq!(english.len(), 115_912);
    }

    #[test]
    fn korean_has_common_nouns() {
        let korean = Dictionary::builtin(Lang::Korean);
        assert!(korean.contains("사과") && korean.contains("자동차") && !korean.contains("먹었다"));
        assert_eq!(korean.len(), 231_523);
    }

    #[test]
    fn simple_words_are_in_the_dictionaries() {
        let is_known = |word: &&str| ENGLISH.contains(word) || KOREAN.contains(word);
        assert_eq!(SIMPLE.iter().find(|word| !is_known(word)), None);
    }

    #[test]
    fn slurs_and_their_inflections_are_avoided() {
        for word in ["fucked", "bullshitting", "bitches", "wops", "병신", "깜둥이"] {
            assert!(is_avoided(word), "{word}");
        }
        for word in ["class", "apple", "tank", "사과"] {
            assert!(!is_avoided(word), "{word}");
        }
    }

    #[test]
    fn a_letter_with_a_mark_is_another_letter() {
        let dictionary = Dictionary::from_list(WordList::of(&["नीला"]));
        assert!(dictionary.has_unused(&LinkRule::Exact.start("नी"), |_| false));
        assert!(!dictionary.has_unused(&LinkRule::Exact.start("न"), |_| false));
    }
}
