//! What a dictionary can tell about a word: how common it is or, if it is unknown, which are near it.

use tiny_sort::stable::sort;

use super::commonness::{DEFINED, EVERYDAY, FAMILIAR, NOT_OFFERED};
use super::labels::{is_offered, is_simple};
use super::{Dictionary, Lang, Word};
use crate::rules::hangul::key_parts;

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
    // Most Korean words that are defined but have no level are still familiar, such as 우주복 (spacesuit).
    let is_korean = dictionary.lang() == Some(Lang::Korean);
    let rarest_familiar = if is_korean { DEFINED } else { FAMILIAR };
    let commonness = dictionary.commonness(word.key())?;
    Some(if is_simple(word.key()) {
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
    sort(&mut near);
    near.iter().take(SUGGESTIONS).filter_map(|(.., key)| dictionary.word(key)).collect()
}

/// Writes the form in which mistakes are counted. Hangul becomes the keys that type it, so that 찌게 is one mistake
/// from 찌개, and "ph" becomes the "f" that it sounds like.
fn spelling(key: &str) -> Vec<char> {
    let mut spelling = Vec::new();
    for c in key.chars() {
        match key_parts(c) {
            Some(parts) => spelling.extend(parts.into_iter().flat_map(str::chars)),
            None if c == 'h' && key.is_ascii() && spelling.pop_if(|last| *last == 'p').is_some() => {
                spelling.push('f')
            }
            None => spelling.push(c),
        }
    }
    spelling
}

/// Counts the typing mistakes between a typed word and the words of a dictionary, as a walk comes to them.
/// A mistake is a key that is wrong, missing or extra, or two keys that changed places.
struct Typos {
    typed: Vec<char>,
    /// The spelling that `table` is for.
    known: Vec<char>,
    /// It has a row for each prefix of `known`, with the mistakes between that and each prefix of `typed`. Neighbours in
    /// a dictionary begin alike, so most rows are kept from one to the next.
    table: Vec<usize>,
}

impl Typos {
    fn against(key: &str) -> Self {
        let typed = spelling(key);
        Self { table: (0..=typed.len()).collect(), typed, known: Vec::new() }
    }

    /// The number of keys that type the word.
    fn key_count(&self) -> usize {
        self.typed.len()
    }

    /// Returns the table's row for the whole of this key.
    fn row_of(&mut self, key: &str) -> &[usize] {
        let Self { typed, known, table } = self;
        let width = typed.len() + 1;
        let next = spelling(key);
        let shared = known.iter().zip(&next).take_while(|(one, other)| one == other).count();
        *known = next;
        table.resize((known.len() + 1) * width, 0);
        for row in shared + 1..=known.len() {
            table[row * width] = row;
            for column in 1..width {
                let here = row * width + column;
                let replaced = table[here - width - 1] + usize::from(known[row - 1] != typed[column - 1]);
                table[here] = replaced.min(table[here - width] + 1).min(table[here - 1] + 1);
                let is_swap = row > 1
                    && column > 1
                    && (known[row - 1], known[row - 2]) == (typed[column - 2], typed[column - 1]);
                if is_swap {
                    table[here] = table[here].min(table[here - 2 * width - 2] + 1);
                }
            }
        }
        &table[known.len() * width..]
    }

    fn count(&mut self, key: &str) -> usize {
        let whole = self.typed.len();
        self.row_of(key)[whole]
    }

    /// No word that begins with this prefix has fewer mistakes.
    fn fewest_after(&mut self, prefix: &str) -> usize {
        // A last "p" may yet become an "f".
        let settled = prefix.strip_suffix('p').unwrap_or(prefix);
        self.row_of(settled).iter().copied().min().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn modern_words_are_not_rare_and_drinks_are_no_childs_words() {
        let label = |lang, word: &str| familiarity(Dictionary::builtin(lang), &word.parse().unwrap());
        for word in ["fridge", "laptop", "grandma", "teddy"] {
            assert_eq!(label(Lang::English, word), Some(Familiarity::Everyday), "{word}");
        }
        assert_eq!(
            [label(Lang::English, "sushi"), label(Lang::Korean, "맛집")],
            [Some(Familiarity::Familiar); 2]
        );
        assert_eq!(["소주", "맥주"].map(|word| label(Lang::Korean, word)), [Some(Familiarity::Everyday); 2]);
    }

    proptest! {
        #[test]
        fn the_count_is_the_usual_distance_and_no_prefix_promises_too_much(
            typed in "[afhp]{0,6}",
            keys in prop::collection::vec("[afhp]{0,6}", 1..9),
        ) {
            let mut typos = Typos::against(&typed);
            for key in keys {
                let distance = strsim::osa_distance(&typed.replace("ph", "f"), &key.replace("ph", "f"));
                prop_assert_eq!(typos.count(&key), distance);
                prop_assert!((0..=key.len()).all(|end| typos.fewest_after(&key[..end]) <= distance));
            }
        }
    }

    #[test]
    fn hangul_is_counted_in_keys() {
        let mut typos = Typos::against("찌게");
        assert_eq!(["찌개", "찌게", "지갑"].map(|key| typos.count(key)), [1, 0, 3]);
    }
}
