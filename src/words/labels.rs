//! What is known about single words, whichever dictionary they are in.

use std::collections::HashSet;
use std::sync::LazyLock;

use fst::{Map, Set};

use super::Lang;
use super::commonness::{Commonness, RAREST};

type Keys = LazyLock<Set<&'static [u8]>>;

fn keys(bytes: &'static [u8]) -> Set<&'static [u8]> {
    Set::new(bytes).expect("the asset is an fst")
}

static AVOIDED: Keys = LazyLock::new(|| keys(include_bytes!("../../assets/dictionaries/avoided.fst")));
static RUDE: Keys = LazyLock::new(|| keys(include_bytes!("../../assets/dictionaries/rude.fst")));
static INFLECTED: Keys = LazyLock::new(|| keys(include_bytes!("../../assets/dictionaries/inflected.fst")));

static KOREAN_VERBS: Keys = LazyLock::new(|| keys(include_bytes!("../../assets/dictionaries/verbs-ko.fst")));

static PHRASES: LazyLock<Map<&[u8]>> = LazyLock::new(|| {
    Map::new(&include_bytes!("../../assets/dictionaries/phrases.fst")[..]).expect("the asset is an fst")
});

static SIMPLE: LazyLock<HashSet<&str>> =
    LazyLock::new(|| [Lang::English, Lang::Korean].into_iter().flat_map(simple_words).collect());

/// The words that a child would know, always in the same order.
pub fn simple_words(lang: Lang) -> impl Iterator<Item = &'static str> {
    let list = match lang {
        Lang::English => include_str!("../../assets/dictionaries/simple-en.txt"),
        Lang::Korean => include_str!("../../assets/dictionaries/simple-ko.txt"),
    };
    list.split_ascii_whitespace()
}

/// Whether a child would know this word. Commonness cannot tell, since the commonest words in print include
/// "lain" and 과세.
pub fn is_simple(key: &str) -> bool {
    SIMPLE.contains(key)
}

/// Whether this word may offend. People may play such a word, but the program never offers one.
pub fn is_avoided(key: &str) -> bool {
    AVOIDED.contains(key)
}

/// Whether the program may say this word itself.
pub fn is_offered(key: &str, commonness: Commonness) -> bool {
    commonness <= RAREST && !is_avoided(key)
}

/// Whether this is a slur or an obscenity. These are the avoided words that a family game hands back.
pub fn is_rude(key: &str) -> bool {
    RUDE.contains(key)
}

/// Whether this is an English plural, past tense or the like that is not a word in its own right.
pub fn is_inflected(key: &str) -> bool {
    INFLECTED.contains(key)
}

/// The [gaps](super::Word::gaps) in all the known spellings of a built-in word.
pub fn gaps(key: &str) -> u64 {
    PHRASES.get(key).unwrap_or(0)
}

/// Whether this is a Korean verb or adjective that is no noun too. The dictionary has only nouns.
pub fn is_korean_verb(key: &str) -> bool {
    KOREAN_VERBS.contains(key)
}
