//! What is known about single words, whichever dictionary they are in.

use std::collections::HashSet;
use std::sync::LazyLock;

use fst::{IntoStreamer, Map, Set, Streamer};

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

/// One-line meanings. They are compressed in blocks, so that a look-up has to inflate only one block.
struct Meanings {
    /// Maps the last word of each block to the block's offset.
    index: &'static [u8],
    /// Deflated blocks of `word<TAB>meaning` lines.
    blocks: &'static [u8],
}

static ENGLISH: Meanings = Meanings {
    index: include_bytes!("../../assets/dictionaries/meanings-en.fst"),
    blocks: include_bytes!("../../assets/dictionaries/meanings-en.bin"),
};
static KOREAN: Meanings = Meanings {
    index: include_bytes!("../../assets/dictionaries/meanings-ko.fst"),
    blocks: include_bytes!("../../assets/dictionaries/meanings-ko.bin"),
};

/// Returns the meaning of the word with this key, written in the word's own language.
pub fn meaning(key: &str) -> Option<String> {
    let meanings = if key.is_ascii() { &ENGLISH } else { &KOREAN };
    let index = Map::new(meanings.index).ok()?;
    let mut offsets = index.range().ge(key).into_stream();
    let start = offsets.next()?.1 as usize;
    // Inflating sizes its buffer by the length of its input, so it is given only this block.
    let end = offsets.next().map_or(meanings.blocks.len(), |(_, offset)| offset as usize);
    let block = miniz_oxide::inflate::decompress_to_vec(meanings.blocks.get(start..end)?).ok()?;
    let mut lines = str::from_utf8(&block).ok()?.lines();
    lines.find_map(|line| line.strip_prefix(key)?.strip_prefix('\t')).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_each_holds(parts: &[(&str, &str)]) {
        for (word, part) in parts {
            assert!(meaning(word).is_some_and(|text| text.contains(part)), "{word}: {:?}", meaning(word));
        }
    }

    #[test]
    fn a_form_has_the_senses_of_its_base_that_fit_it() {
        assert_each_holds(&[
            ("went", "(go) to "),
            ("cats", "(cat) a "),
            ("watched", "(watch) to "),
            ("hoodies", "(hoodie) "),
        ]);
        assert!(!meaning("watched").unwrap().contains("wrist"));
    }

    #[test]
    fn a_word_has_its_everyday_sense() {
        assert_each_holds(&[
            ("anime", "Japan"),
            ("smoothie", "drink"),
            ("online", "internet"),
            ("drone", "aircraft"),
            ("mum", "mother"),
            ("mars", "planet"),
            ("nice", "pleasant"),
            ("산소", "기체"),
            ("드럼", "악기"),
            ("붕어빵", "팥"),
            ("서울", "수도"),
            ("의사", "병"),
        ]);
    }

    #[test]
    fn two_common_senses_are_both_shown() {
        assert_each_holds(&[
            ("bat", "animal"),
            ("bat", "ball"),
            ("china", "country"),
            ("사과", "과일"),
            ("사과", "용서"),
        ]);
    }

    #[test]
    fn a_rare_word_keeps_its_sources_meaning() {
        assert_each_holds(&[("zygote", "cell"), ("교칙", "규칙")]);
    }

    #[test]
    fn rude_words_fragments_and_explicit_senses_have_no_meaning() {
        for word in ["fuck", "fucked", "cunts", "whore", "masturbate", "orgasm", "매춘부", "성기", "것셥"]
        {
            assert_eq!(meaning(word), None, "{word}");
        }
        for word in ["cock", "prick", "screw", "hump"] {
            assert!(
                meaning(word).is_some_and(|text| !text.contains("penis") && !text.contains("sex")),
                "{word}"
            );
        }
    }

    #[test]
    fn every_simple_english_word_has_a_short_meaning_that_does_not_give_it_away() {
        for word in include_str!("../../assets/dictionaries/simple-en.txt").split_whitespace() {
            let text = meaning(word).unwrap();
            assert!(
                text.len() <= 75 && !text.split(|c: char| !c.is_alphabetic()).any(|part| part == word),
                "{word}: {text}"
            );
        }
    }
}
