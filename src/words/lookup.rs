//! What a dictionary can tell about a word: how common it is or, if it is unknown, which are near it.

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, MOST_COMMON};
use super::labels::{is_offered, is_simple};
use super::{Dictionary, Lang, Word};
use crate::game::keyboard::keys_of;

const SUGGESTIONS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Familiarity {
    Child,
    Everyday,
    Familiar,
    Rare,
}

/// `None` for an unknown word.
pub fn familiarity(dictionary: &Dictionary, word: &Word) -> Option<Familiarity> {
    // Korean's first tier is the beginners' list, while English's is only the commonest in print. And most of what
    // its learners' dictionary defines without a level is of the kind of 우주복.
    let is_korean = dictionary.lang() == Some(Lang::Korean);
    let commonness = dictionary.commonness(word.key())?;
    Some(if is_simple(word.key()) || is_korean && commonness <= MOST_COMMON {
        Familiarity::Child
    } else if commonness <= EVERYDAY {
        Familiarity::Everyday
    } else if commonness <= if is_korean { DEFINED } else { FAMILIAR } {
        Familiarity::Familiar
    } else {
        Familiarity::Rare
    })
}

/// What a slip is measured in: Hangul by its keys, so that 찌게 is one from 찌개, and ph as the f that it sounds.
fn spelling(key: &str) -> String {
    let keys: String = key.chars().map(|c| keys_of(c).unwrap_or_else(|| c.to_string())).collect();
    if key.is_ascii() { keys.replace("ph", "f") } else { keys }
}

/// The nearest words that the program may offer, the most common first among equals.
pub fn near_words(dictionary: &Dictionary, word: &Word) -> Vec<Word> {
    let typed = spelling(word.key());
    let most_slips = if typed.len() > 5 { 2 } else { 1 };
    let mut near = Vec::new();
    dictionary.visit(None, |key, commonness| {
        if commonness <= DEFINED && key.len().abs_diff(word.key().len()) <= 3 && key != word.key() {
            let slips = strsim::osa_distance(&typed, &spelling(key));
            if slips <= most_slips && is_offered(key, commonness) {
                near.push((slips, commonness, key.to_owned()));
            }
        }
        true
    });
    near.sort_unstable();
    near.iter().take(SUGGESTIONS).filter_map(|(.., key)| dictionary.word(key)).collect()
}
