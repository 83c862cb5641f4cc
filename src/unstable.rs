//! What the project's own tests, benchmarks, fuzzers and generator need. It may change in any release.

use crate::words::{MIN_LETTERS, Word};

/// The folded form of a text that could be played as a word.
pub fn playable_key(text: &str) -> Option<String> {
    let word = text.parse::<Word>().ok().filter(|word| word.letter_count() >= MIN_LETTERS)?;
    Some(word.key().to_string())
}
