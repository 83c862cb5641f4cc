//! The words that count as real. The built-in dictionaries are searched in place in the binary, without loading.

use std::borrow::Cow;
use std::collections::{BTreeSet, HashMap};
use std::sync::{Arc, LazyLock, OnceLock};

use fst::Map;
use fst::raw::{Fst, Node};
use unicode_segmentation::UnicodeSegmentation;

use super::commonness::{Commonness, FAMILIAR, MOST_COMMON, RAREST, is_well_known};
use super::graph::{Graph, GraphBuilder};
use super::labels::{gaps, is_inflected, is_offered, meaning};
use super::{Chain, Lang, Mode, Start, Word};
use crate::rules::link::head;

/// Maps each key to a value that has the word's commonness in its low byte. For a list or a theme, the higher
/// bytes give the word's place in the list.
type Index = Map<Cow<'static, [u8]>>;

/// A set of words and how common each is. It is built in, or made from a theme or from the players' word list.
pub struct Dictionary {
    words: Arc<Index>,
    origin: Origin,
    /// Words that do not fit the mode are treated as absent.
    mode: Mode,
    /// The keys of the words that the players have chosen to allow.
    house: BTreeSet<String>,
    graph: OnceLock<Graph>,
    /// How many words of a theme a child knows. Other dictionaries have no such count, and 0 here.
    pub childs_words: usize,
}

#[derive(Clone)]
enum Origin {
    Builtin(Lang),
    /// The entries are in the order of their keys, and none comes twice.
    List(Arc<Vec<ListEntry>>),
    Theme(Arc<Vec<ListEntry>>),
}

/// A word of a theme or of the players' own list.
#[derive(Clone, Debug)]
pub struct ListEntry {
    pub word: Word,
    pub meaning: Option<String>,
}

/// A word of a dictionary, given by its key.
#[derive(Clone, Debug)]
pub struct DictionaryEntry {
    pub key: String,
    pub commonness: Commonness,
}

/// Why a player cannot be expected to answer a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    NoWord,
    /// The words that are left are accepted, but hardly anyone knows them.
    NoCommonWord,
}

static ENGLISH: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::embedded(Lang::English, include_bytes!("../../assets/dictionaries/en.fst")));
static KOREAN: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::embedded(Lang::Korean, include_bytes!("../../assets/dictionaries/ko.fst")));

/// The players know their house words, but a hint should give commoner words first.
const HOUSE_COMMONNESS: Commonness = FAMILIAR;

/// A word's place in its list is stored above the byte that holds its commonness.
const PLACE_SHIFT: u32 = Commonness::BITS;

/// Puts the entries in order, and indexes them. Where a word comes twice, the first entry that has a meaning is kept.
fn index(entries: &mut Vec<ListEntry>, commonness: impl Fn(&str) -> Commonness) -> Arc<Index> {
    entries
        .sort_by(|a, b| a.word.key().cmp(b.word.key()).then(b.meaning.is_some().cmp(&a.meaning.is_some())));
    entries.dedup_by(|later, first| later.word == first.word);
    let keys = entries.iter().map(|entry| entry.word.key());
    let value = |key: &str, place: u64| place << PLACE_SHIFT | u64::from(commonness(key));
    Map::from_iter(keys.zip(0..).map(|(key, place)| (key, value(key, place))))
        .and_then(|map| Map::new(Cow::Owned(map.into_fst().into_inner())))
        .expect("the keys are sorted and distinct")
        .into()
}

impl Dictionary {
    pub fn builtin(lang: Lang) -> &'static Self {
        match lang {
            Lang::English => &ENGLISH,
            Lang::Korean => &KOREAN,
        }
    }

    fn new(words: Arc<Index>, origin: Origin) -> Self {
        Self {
            words,
            origin,
            mode: Mode::default(),
            house: BTreeSet::new(),
            graph: OnceLock::new(),
            childs_words: 0,
        }
    }

    fn embedded(lang: Lang, bytes: &'static [u8]) -> Self {
        let words = Map::new(Cow::Borrowed(bytes)).expect("the asset is an fst");
        Self::new(Arc::new(words), Origin::Builtin(lang))
    }

    /// Makes a dictionary of a word list. The players are meant to know all of it, so every word counts as most
    /// common.
    pub fn from_list(mut entries: Vec<ListEntry>) -> Self {
        Self::new(index(&mut entries, |_| MOST_COMMON), Origin::List(entries.into()))
    }

    #[cfg(test)]
    pub fn of(words: &[impl AsRef<str>]) -> Self {
        let entry = |word: &str| ListEntry { word: word.parse().unwrap(), meaning: None };
        Self::from_list(words.iter().map(|word| entry(word.as_ref())).collect())
    }

    /// Makes a theme's dictionary from its entries and their commonness.
    pub fn from_members(members: Vec<(ListEntry, Commonness)>) -> Self {
        let commonness: HashMap<&str, Commonness> =
            members.iter().map(|(entry, commonness)| (entry.word.key(), *commonness)).collect();
        let mut entries = members.iter().map(|(entry, _)| entry.clone()).collect();
        let childs_words = commonness.values().filter(|&&commonness| commonness <= MOST_COMMON).count();
        Self {
            childs_words,
            ..Self::new(index(&mut entries, |key| commonness[key]), Origin::Theme(entries.into()))
        }
    }

    /// Returns a copy that has only the words that fit the mode, plus these house words. The computer, the hints
    /// and the solver then treat a house word like any other.
    pub fn adapted(&self, mode: Mode, house_keys: impl IntoIterator<Item = String>) -> Self {
        let mut adapted = Self {
            mode,
            childs_words: self.childs_words,
            ..Self::new(self.words.clone(), self.origin.clone())
        };
        let is_new = |key: &String| !adapted.contains(key) && adapted.has_length(key, None);
        adapted.house = house_keys.into_iter().filter(is_new).collect();
        adapted
    }

    /// Whether a word has the length that the mode asks for. A list's own spelling is counted where there is one,
    /// since ß is one letter there but two in the key.
    fn has_length(&self, key: &str, value: Option<u64>) -> bool {
        self.mode.length.is_none_or(|length| match value.and_then(|value| self.entry(value)) {
            Some(entry) => entry.word.letter_count() == length,
            None => key.graphemes(true).count() == length,
        })
    }

    fn fits(&self, key: &str, value: u64) -> bool {
        self.has_length(key, Some(value)) && !(self.mode.base_words && is_inflected(key))
    }

    /// Looks a key up in the index. A word that does not fit the mode is not found.
    fn value(&self, key: &str) -> Option<u64> {
        self.words.get(key).filter(|&value| self.fits(key, value))
    }

    fn entry(&self, value: u64) -> Option<&ListEntry> {
        self.entries().get((value >> PLACE_SHIFT) as usize)
    }

    pub fn is_house_word(&self, key: &str) -> bool {
        self.house.contains(key)
    }

    /// The language of a built-in dictionary. A word list or a theme has none.
    pub fn lang(&self) -> Option<Lang> {
        if let Origin::Builtin(lang) = self.origin { Some(lang) } else { None }
    }

    pub fn is_theme(&self) -> bool {
        matches!(self.origin, Origin::Theme(_))
    }

    /// The entries of a word list or a theme. A built-in dictionary has none.
    pub fn entries(&self) -> &[ListEntry] {
        match &self.origin {
            Origin::Builtin(_) => &[],
            Origin::List(list) | Origin::Theme(list) => list,
        }
    }

    /// The number of words, before the mode removes any and without the house words.
    #[allow(clippy::len_without_is_empty, reason = "no dictionary is empty")]
    pub fn len(&self) -> usize {
        self.words.len()
    }

    pub fn contains(&self, key: &str) -> bool {
        self.commonness(key).is_some()
    }

    pub fn commonness(&self, key: &str) -> Option<Commonness> {
        match self.value(key) {
            Some(value) => Some(value as Commonness),
            None if self.is_house_word(key) => Some(HOUSE_COMMONNESS),
            None => None,
        }
    }

    /// The word with this key, spelled as its list spells it.
    pub fn word(&self, key: &str) -> Option<Word> {
        match self.value(key).and_then(|value| self.entry(value)) {
            Some(entry) => Some(entry.word.clone()),
            None if self.contains(key) => key.parse().ok(),
            None => None,
        }
    }

    /// Whether the phrase is one word here. It must be spelled so: `ice cream` is, but `car pet` is no carpet.
    pub fn spells(&self, phrase: &Word) -> bool {
        // A theme keeps only one spelling of a word, such as "hotdog".
        let built_in = if matches!(self.origin, Origin::List(_)) { 0 } else { gaps(phrase.key()) };
        self.word(phrase.key()).is_some_and(|listed| phrase.gaps() & !(listed.gaps() | built_in) == 0)
    }

    /// A one-line meaning, taken from the word list if it gives one, or else from a built-in dictionary.
    pub fn meaning(&self, word: &Word) -> Option<String> {
        let entry = self.value(word.key()).and_then(|value| self.entry(value));
        entry.and_then(|entry| entry.meaning.clone()).or_else(|| meaning(word.key()))
    }

    /// Calls `visit` for each word that has the letter `start`, or for every word, until it returns `false`.
    pub fn visit(&self, start: Option<&Start>, visit: impl FnMut(&str, Commonness) -> bool) {
        self.search(start, Commonness::MAX, |_| true, visit);
    }

    /// Does as [`Self::visit`] does, for the words that are no rarer than `rarest`. It may leave out those that begin
    /// with a prefix that is not `is_promising`. Both make it quicker.
    pub fn search(
        &self,
        start: Option<&Start>,
        rarest: Commonness,
        mut is_promising: impl FnMut(&str) -> bool,
        mut visit: impl FnMut(&str, Commonness) -> bool,
    ) {
        let admits = |key: &str| start.is_none_or(|start| start.admits(key));
        let letters: Vec<&str> = match start {
            Some(start) if !start.is_end() => start.prefixes().collect(),
            // Words are sorted by their starts, so all must be read to find those with a given end.
            _ => vec![""],
        };
        // Only in a built-in dictionary is a value nothing but the commonness.
        let largest_value = if self.lang().is_some() { rarest.into() } else { u64::MAX };
        for letter in letters {
            // A longer letter can begin with the same bytes, as नी does with न.
            let links = |key: &str| if letter.is_empty() { admits(key) } else { head(key) == letter };
            let step = |key: &str, value: Option<u64>| {
                if !is_promising(key) {
                    return Next::Skip;
                }
                let wanted = value
                    .filter(|&value| value as Commonness <= rarest && links(key) && self.fits(key, value));
                if wanted.is_none_or(|value| visit(key, value as Commonness)) {
                    Next::Enter
                } else {
                    Next::Stop
                }
            };
            if walk(self.words.as_fst(), letter, largest_value, step) == Next::Stop {
                return;
            }
        }
        for key in self.house.iter().filter(|_| HOUSE_COMMONNESS <= rarest) {
            if admits(key) && !visit(key, HOUSE_COMMONNESS) {
                return;
            }
        }
    }

    fn has_word(&self, start: &Start, is_wanted: impl Fn(&str, Commonness) -> bool) -> bool {
        let mut found = false;
        self.visit(Some(start), |key, commonness| {
            found |= is_wanted(key, commonness);
            !found
        });
        found
    }

    /// Whether any word with this letter is left, however rare.
    pub fn has_unused(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> bool {
        self.has_word(start, |key, _| !is_used(key))
    }

    /// Returns a dead end if no word is left that a player could be expected to know. The themes and the Korean
    /// dictionary accept much that nobody does, and one such word must not keep 나트륨 from being a dead end.
    pub fn dead_end(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> Option<DeadEnd> {
        let has_obscure_words = self.is_theme() || self.lang() == Some(Lang::Korean);
        if self.has_word(start, |key, commonness| {
            (!has_obscure_words || is_well_known(commonness)) && !is_used(key)
        }) {
            None
        } else if self.has_unused(start, is_used) {
            Some(DeadEnd::NoCommonWord)
        } else {
            Some(DeadEnd::NoWord)
        }
    }

    /// Whether a child could hardly answer this letter in a theme. The larger the theme, the smaller the share of it
    /// that one child knows, and so the more answers a letter needs.
    pub fn is_too_hard_for_child(&self, start: &Start, is_used: impl Fn(&str) -> bool) -> bool {
        const WORDS_FOR_EACH_ANSWER: usize = 40;
        let needed = self.childs_words / WORDS_FOR_EACH_ANSWER;
        self.is_theme() && self.childs_answers(start, is_used, needed) < needed
    }

    /// Counts the unused words with this letter that a child knows, up to `enough`.
    pub fn childs_answers(&self, start: &Start, is_used: impl Fn(&str) -> bool, enough: usize) -> usize {
        let mut count = 0;
        self.visit(Some(start), |key, commonness| {
            count += usize::from(commonness <= MOST_COMMON && !is_used(key));
            count < enough
        });
        count
    }

    /// The words that the program could offer next. They link, are unused, and are neither too rare nor avoided.
    pub fn offers(&self, chain: &Chain) -> Vec<DictionaryEntry> {
        self.offers_up_to(RAREST, chain)
    }

    /// Those of the offers that are no rarer than this.
    pub fn offers_up_to(&self, rarest: Commonness, chain: &Chain) -> Vec<DictionaryEntry> {
        let mut offers = Vec::new();
        self.search(
            chain.start(),
            rarest,
            |_| true,
            |key, commonness| {
                if is_offered(key, commonness) && !chain.is_used(key) {
                    offers.push(DictionaryEntry { key: key.to_owned(), commonness });
                }
                true
            },
        );
        offers
    }

    /// The dictionary as a graph. It is built on first use, since only the solver and the computer need it.
    pub fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| self.count_into_graph())
    }

    /// Builds the graph afresh. Use [`Self::graph`] unless the building itself is being measured.
    pub fn count_into_graph(&self) -> Graph {
        // Any language will do, since the graph takes only its direction from the rule.
        let mut builder = GraphBuilder::new(self.mode.link_rule(Lang::English));
        self.visit(None, |key, commonness| {
            builder.add(key, commonness);
            true
        });
        builder.finish()
    }
}

/// Where a walk goes after a prefix.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    /// It goes on to the longer words that begin with this prefix.
    Enter,
    Skip,
    Stop,
}

/// A walk through an index that can leave out whole branches, so that no search need read every word.
struct Walk<'a, Bytes, Step> {
    index: &'a Fst<Bytes>,
    largest_value: u64,
    prefix: Vec<u8>,
    step: Step,
}

/// Calls `step` in sorted order for `start` and each longer prefix of whole characters, with its value if it is a word.
/// A branch is left out if every value in it is over `largest_value`.
fn walk<Bytes: AsRef<[u8]>>(
    index: &Fst<Bytes>,
    start: &str,
    largest_value: u64,
    step: impl FnMut(&str, Option<u64>) -> Next,
) -> Next {
    let follow = |(node, value): (Node, u64), byte: u8| {
        let transition = node.transition(node.find_input(byte)?);
        Some((index.node(transition.addr), value + transition.out.value()))
    };
    match start.bytes().try_fold((index.root(), 0), follow) {
        Some((node, value)) => Walk { index, largest_value, prefix: start.into(), step }.visit(node, value),
        None => Next::Skip,
    }
}

impl<Bytes: AsRef<[u8]>, Step: FnMut(&str, Option<u64>) -> Next> Walk<'_, Bytes, Step> {
    /// A word's value is the sum along its path, so no word below this node has less than `least_value`.
    fn visit(&mut self, node: Node, least_value: u64) -> Next {
        if let Ok(prefix) = str::from_utf8(&self.prefix) {
            let value = node.is_final().then(|| least_value + node.final_output().value());
            match (self.step)(prefix, value) {
                Next::Enter => {}
                other => return other,
            }
        }
        for transition in node.transitions() {
            let value = least_value + transition.out.value();
            if value <= self.largest_value {
                self.prefix.push(transition.inp);
                if self.visit(self.index.node(transition.addr), value) == Next::Stop {
                    return Next::Stop;
                }
                self.prefix.pop();
            }
        }
        Next::Skip
    }
}

#[cfg(test)]
mod tests;
