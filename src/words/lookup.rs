//! What a dictionary can tell about a word: how common it is or, if it is unknown, which are near it.

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON, NOT_OFFERED};
use super::labels::{is_offered, is_simple};
use super::{Dictionary, Lang, Word};
use crate::game::keyboard::keys_of;

const SUGGESTIONS: usize = 3;

/// How widely a word is known, from the best known to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

/// The form in which typing mistakes are counted. Hangul becomes the keys that type it, so that 찌게 is one mistake
/// from 찌개, and "ph" becomes the "f" that it sounds like.
fn spelling(key: &str) -> String {
    let keys: String = key.chars().map(|c| keys_of(c).unwrap_or_else(|| c.to_string())).collect();
    if key.is_ascii() { keys.replace("ph", "f") } else { keys }
}

/// Suggests words that may have been meant. The nearest come first, and among equals the most common.
pub fn near_words(dictionary: &Dictionary, word: &Word) -> Vec<Word> {
    let typed = spelling(word.key());
    let most_typos = if typed.len() > 5 { 2 } else { 1 };
    let mut near = Vec::new();
    dictionary.visit(None, |key, commonness| {
        if commonness <= DEFINED && key.len().abs_diff(word.key().len()) <= 3 && key != word.key() {
            let typos = strsim::osa_distance(&typed, &spelling(key));
            if typos <= most_typos && is_offered(key, commonness) {
                // "elephent" sounds as near to "element" as to "elephant", so the letters decide.
                let by_letters = if key.is_ascii() { strsim::osa_distance(word.key(), key) } else { 0 };
                near.push((typos, by_letters, commonness, key.to_owned()));
            }
        }
        true
    });
    near.sort_unstable();
    near.iter().take(SUGGESTIONS).filter_map(|(.., key)| dictionary.word(key)).collect()
}
