//! Counts the typing mistakes between a typed word and the words of a dictionary, as a walk comes to them.

use crate::rules::hangul::key_parts;

/// Writes the form in which mistakes are counted. Hangul becomes the keys that type it, so that 찌게 is one mistake
/// from 찌개, and "ph" becomes the "f" that it sounds like.
fn spell(key: &str, spelling: &mut Vec<char>) {
    spelling.clear();
    for c in key.chars() {
        match key_parts(c) {
            Some(parts) => spelling.extend(parts.into_iter().flat_map(str::chars)),
            None if c == 'h' && key.is_ascii() && spelling.pop_if(|last| *last == 'p').is_some() => {
                spelling.push('f')
            }
            None => spelling.push(c),
        }
    }
}

/// A mistake is a key that is wrong, missing or extra, or two keys that changed places.
pub struct Typos {
    typed: Vec<char>,
    /// The spelling that `table` is for.
    known: Vec<char>,
    /// It has a row for each prefix of `known`, with the mistakes between that and each prefix of `typed`. Neighbours in
    /// a dictionary begin alike, so most rows are kept from one to the next.
    table: Vec<usize>,
    /// Room for the next spelling, so that none is allocated.
    spare: Vec<char>,
}

impl Typos {
    pub fn against(key: &str) -> Self {
        let mut typed = Vec::new();
        spell(key, &mut typed);
        Self { table: (0..=typed.len()).collect(), typed, known: Vec::new(), spare: Vec::new() }
    }

    /// The number of keys that type the word.
    pub fn key_count(&self) -> usize {
        self.typed.len()
    }

    /// Returns the table's row for the whole of this key.
    fn row_of(&mut self, key: &str) -> &[usize] {
        let Self { typed, known, table, spare } = self;
        let width = typed.len() + 1;
        spell(key, spare);
        let shared = known.iter().zip(&*spare).take_while(|(one, other)| one == other).count();
        std::mem::swap(known, spare);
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

    pub fn count(&mut self, key: &str) -> usize {
        let whole = self.typed.len();
        self.row_of(key)[whole]
    }

    /// No word that begins with this prefix has fewer mistakes.
    pub fn fewest_after(&mut self, prefix: &str) -> usize {
        // A last "p" may yet become an "f".
        let settled = prefix.strip_suffix('p').unwrap_or(prefix);
        self.row_of(settled).iter().copied().min().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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
