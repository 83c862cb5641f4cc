//! The words that count as real. The built-in ones are searched where they lie in the binary.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, OnceLock};

use fst::{IntoStreamer, Map, Streamer};
use unicode_segmentation::UnicodeSegmentation;

use super::commonness::{Commonness, DEFINED, FAMILIAR, MOST_COMMON};
use super::graph::{Graph, GraphBuilder};
use super::labels::{is_inflected, is_offered};
use super::link::head;
use super::{Chain, Lang, ListEntry, Mode, Start, Word, WordList, meanings};

pub struct Dictionary {
    /// Each word's commonness in the low byte and, for a list or a theme, its place above that.
    words: Arc<Map<Cow<'static, [u8]>>>,
    origin: Origin,
    /// Words that do not fit it are as good as absent.
    mode: Mode,
    /// The keys of the words that a table has added.
    house: BTreeSet<String>,
    graph: OnceLock<Graph>,
}

#[derive(Clone)]
enum Origin {
    Builtin(Lang),
    List(Arc<WordList>),
    Theme(Arc<WordList>),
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

/// A table knows its house words, but they are not the first that a hint should give.
const HOUSE_COMMONNESS: Commonness = FAMILIAR;

fn index(list: &WordList, commonness: impl Fn(&str) -> Commonness) -> Map<Cow<'static, [u8]>> {
    let keys = list.entries().iter().map(|entry| entry.word.key());
    Map::from_iter(keys.zip(0..).map(|(key, place): (_, u64)| (key, place << 8 | u64::from(commonness(key)))))
        .and_then(|map| Map::new(Cow::Owned(map.into_fst().into_inner())))
        .expect("a word list is sorted and has no word twice")
}

impl Dictionary {
    pub fn builtin(lang: Lang) -> &'static Self {
        match lang {
            Lang::English => &ENGLISH,
            Lang::Korean => &KOREAN,
        }
    }

    fn new(words: Map<Cow<'static, [u8]>>, origin: Origin) -> Self {
        Self {
            words: Arc::new(words),
            origin,
            mode: Mode::default(),
            house: BTreeSet::new(),
            graph: OnceLock::new(),
        }
    }

    fn embedded(lang: Lang, bytes: &'static [u8]) -> Self {
        Self::new(Map::new(Cow::Borrowed(bytes)).expect("the asset is an fst"), Origin::Builtin(lang))
    }

    /// Whoever plays with a list is meant to know all of it.
    pub fn from_list(list: WordList) -> Self {
        Self::new(index(&list, |_| MOST_COMMON), Origin::List(Arc::new(list)))
    }

    /// A theme's words, each with its commonness.
    pub fn from_members(members: Vec<(Word, Commonness)>) -> Self {
        let commonness: HashMap<&str, Commonness> =
            members.iter().map(|(word, own)| (word.key(), *own)).collect();
        let entries = members.iter().map(|(word, _)| ListEntry { word: word.clone(), meaning: None });
        let list = WordList::new(entries.collect()).expect("no theme is empty");
        Self::new(index(&list, |key| commonness[key]), Origin::Theme(Arc::new(list)))
    }

    /// The words that fit the mode, and these house words, which then count for the computer, the hints and the
    /// solver as any other does.
    pub fn adapted(&self, mode: Mode, house_keys: impl IntoIterator<Item = String>) -> Self {
        let mut adapted = Self {
            words: self.words.clone(),
            origin: self.origin.clone(),
            mode,
            house: BTreeSet::new(),
            graph: OnceLock::new(),
        };
        let is_new = |key: &String| !adapted.contains(key) && adapted.has_length(key, None);
        adapted.house = house_keys.into_iter().filter(is_new).collect();
        adapted
    }

    /// A list's own spelling decides, since ß is one letter and two in a key.
    fn has_length(&self, key: &str, value: Option<u64>) -> bool {
        self.mode.length.is_none_or(|length| match value.and_then(|value| self.entry(value)) {
            Some(entry) => entry.word.letter_count() == length,
            None if key.is_ascii() => key.len() == length,
            None => key.graphemes(true).count() == length,
        })
    }

    fn fits(&self, key: &str, value: u64) -> bool {
        self.has_length(key, Some(value)) && !(self.mode.base_words && is_inflected(key))
    }

    fn value(&self, key: &str) -> Option<u64> {
        self.words.get(key).filter(|&value| self.fits(key, value))
    }

    fn entry(&self, value: u64) -> Option<&ListEntry> {
        self.entries().get((value >> 8) as usize)
    }

    pub fn is_house_word(&self, key: &str) -> bool {
        self.house.contains(key)
    }

    /// `None` for a word list or a theme.
    pub fn lang(&self) -> Option<Lang> {
        if let Origin::Builtin(lang) = self.origin { Some(lang) } else { None }
    }

    pub fn is_theme(&self) -> bool {
        matches!(self.origin, Origin::Theme(_))
    }

    /// Those of a word list or a theme. A built-in dictionary has none.
    pub fn entries(&self) -> &[ListEntry] {
        match &self.origin {
            Origin::Builtin(_) => &[],
            Origin::List(list) | Origin::Theme(list) => list.entries(),
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn contains(&self, key: &str) -> bool {
        self.commonness(key).is_some()
    }

    pub fn commonness(&self, key: &str) -> Option<Commonness> {
        self.value(key)
            .map(|value| value as Commonness)
            .or(self.is_house_word(key).then_some(HOUSE_COMMONNESS))
    }

    /// The word with this key, spelled as its list spells it.
    pub fn word(&self, key: &str) -> Option<Word> {
        match self.value(key).and_then(|value| self.entry(value)) {
            Some(entry) => Some(entry.word.clone()),
            None => key.parse().ok().filter(|_| self.contains(key)),
        }
    }

    /// One line: the word list's own meaning, or else a built-in dictionary's.
    pub fn meaning(&self, word: &Word) -> Option<String> {
        let own = || self.entry(self.value(word.key())?)?.meaning.clone();
        own().or_else(|| meanings::meaning(word.key()))
    }

    /// Calls `visit` for each word that may follow `start`, until it returns `false`.
    pub fn visit(&self, start: Option<&Start>, mut visit: impl FnMut(&str, Commonness) -> bool) {
        let admits = |key: &str| start.is_none_or(|start| start.admits(key));
        // Words are sorted by their starts, so those with a given end can be anywhere.
        let letters: Vec<&str> =
            start.filter(|start| !start.is_end()).map_or(vec![""], |start| start.prefixes().collect());
        for letter in letters {
            let mut stream = self.words.range().ge(letter).into_stream();
            while let Some((key, value)) = stream.next() {
                let Some(key) = str::from_utf8(key).ok().filter(|key| key.starts_with(letter)) else { break };
                // A longer letter can begin with the same bytes, as नी does with न.
                let links = if letter.is_empty() { admits(key) } else { head(key) == letter };
                if links && self.fits(key, value) && !visit(key, value as Commonness) {
                    return;
                }
            }
        }
        self.house.iter().filter(|key| admits(key)).all(|key| visit(key, HOUSE_COMMONNESS));
    }

    fn has_word(&self, start: &Start, counts: impl Fn(&str, Commonness) -> bool) -> bool {
        let mut found = false;
        self.visit(Some(start), |key, commonness| {
            found |= counts(key, commonness);
            !found
        });
        found
    }

    pub fn has_unused(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> bool {
        self.has_word(start, |key, _| !is_used(key))
    }

    /// Whether no word is left that a player could be expected to know. The themes and the Korean dictionary
    /// accept much that nobody does, and one such word must not keep 나트륨 from being a dead end.
    pub fn is_dead_end(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> bool {
        let is_generous = self.is_theme() || self.lang() == Some(Lang::Korean);
        !self.has_word(start, |key, commonness| (!is_generous || commonness <= DEFINED) && !is_used(key))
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
        let mut builder = GraphBuilder::new(self.mode.link_rule(Lang::English));
        self.visit(None, |key, commonness| {
            builder.add(key, commonness);
            true
        });
        builder.finish()
    }
}

#[cfg(test)]
mod tests;
