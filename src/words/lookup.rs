//! What a dictionary can tell about a word: how common it is or, if it is unknown, which are near it.

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON, NOT_OFFERED};
use super::labels::{is_offered, is_simple};
use super::typos::Typos;
use super::{Dictionary, Lang, Word};

const SUGGESTIONS: usize = 3;

/// How widely a word is known, from the best known to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Familiarity {
    Child,
    Everyday,
    Familiar,
    Rare,
}

/// Returns how widely a word is known, or `None` if it is not in the dictionary.
pub fn familiarity(dictionary: &Dictionary, word: &Word) -> Option<Familiarity> {
    // Korean's first tier is the beginners' list, while English's is only the commonest words in print. Most
    // Korean words that are defined but have no level are still familiar, such as 우주복 (spacesuit).
    let is_korean = dictionary.lang() == Some(Lang::Korean);
    let rarest_familiar = if is_korean { DEFINED } else { FAMILIAR };
    let commonness = dictionary.commonness(word.key())?;
    Some(if is_simple(word.key()) || is_korean && commonness <= MOST_COMMON {
        Familiarity::Child
    } else if commonness <= EVERYDAY {
        Familiarity::Everyday
    } else if commonness <= rarest_familiar || commonness == NOT_OFFERED {
        Familiarity::Familiar
    } else {
        Familiarity::Rare
    })
}

/// A doubled letter is the commonest thing to get wrong, so "aple" is nearer to "apple" than to "able".
fn without_doubles(key: &str) -> Vec<char> {
    let mut letters: Vec<char> = key.chars().collect();
    letters.dedup();
    letters
}

/// Suggests words that may have been meant. The nearest come first, and among equals the most common.
pub fn near_words(dictionary: &Dictionary, word: &Word) -> Vec<Word> {
    let [mut of_prefixes, mut of_words] = [word.key(); 2].map(Typos::against);
    let most_typos = if of_words.key_count() > 5 { 2 } else { 1 };
    let mut near = Vec::new();
    let is_promising = |prefix: &str| of_prefixes.fewest_after(prefix) <= most_typos;
    dictionary.search(None, DEFINED, is_promising, |key, commonness| {
        let typos = of_words.count(key);
        let is_as_long = key.len().abs_diff(word.key().len()) <= 3;
        if typos <= most_typos && is_as_long && key != word.key() && is_offered(key, commonness) {
            // "elephent" sounds as near to "element" as to "elephant", so the letters decide.
            let by_letters = if key.is_ascii() { strsim::osa_distance(word.key(), key) } else { 0 };
            let only_doubles_differ = without_doubles(key) == without_doubles(word.key());
            near.push((typos, !only_doubles_differ, by_letters, commonness, key.to_owned()));
        }
        true
    });
    near.sort_unstable();
    near.iter().take(SUGGESTIONS).filter_map(|(.., key)| dictionary.word(key)).collect()
}
