//! The one rule by which a word links to the next: which letters count, and which may follow which.

use std::fmt;

use compact_str::{CompactString, ToCompactString};
use unicode_segmentation::UnicodeSegmentation;

use super::hangul;

const LONG_MARK: char = 'ー';
/// Each small kana, and its full size.
#[rustfmt::skip]
const SMALL_KANA: [(&str, &str); 12] = [
    ("ぁ", "あ"), ("ぃ", "い"), ("ぅ", "う"), ("ぇ", "え"), ("ぉ", "お"), ("ゕ", "か"),
    ("ゖ", "け"), ("っ", "つ"), ("ゃ", "や"), ("ゅ", "ゆ"), ("ょ", "よ"), ("ゎ", "わ"),
];

fn full_size(letter: &str) -> &str {
    let is_kana = letter.starts_with(|c| matches!(c, 'ぁ'..='ゖ'));
    let small = is_kana.then(|| SMALL_KANA.iter().find(|(small, _)| *small == letter)).flatten();
    small.map_or(letter, |(_, full)| full)
}

/// A letter is a grapheme, so it keeps its marks and a Hangul syllable is one.
pub fn head(text: &str) -> &str {
    match text.as_bytes() {
        [_] | [0..0x80, 0..0x80, ..] => &text[..1],
        _ => text.graphemes(true).next().unwrap_or_default(),
    }
}

/// The end of a text by which it links: its last letter, with any long marks after that.
pub fn tail(text: &str) -> &str {
    if let [_] | [.., 0..0x80, 0..0x80] = text.as_bytes() {
        return &text[text.len() - 1..];
    }
    let last = text.trim_end_matches([LONG_MARK, 'ｰ']).grapheme_indices(true).next_back();
    &text[last.map_or(0, |(at, _)| at)..]
}

/// The letter by which the word with this key links to the one before.
pub fn first_letter(key: &str) -> &str {
    full_size(head(key))
}

/// The letter that the word with this key hands on.
pub fn last_letter(key: &str) -> &str {
    full_size(head(tail(key)))
}

/// Which letters may follow which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LinkRule {
    /// Only the same letter.
    #[default]
    Exact,
    /// The same syllable, or the one that 두음법칙 makes of it.
    Softening,
    /// A word ends with the first letter of the word before.
    Reverse,
}

impl LinkRule {
    /// For a player who is handed this letter.
    pub fn start(self, letter: &str) -> Start {
        let syllable = letter.parse::<char>().ok().filter(|_| self == Self::Softening);
        let softened = syllable.and_then(hangul::softened).map(|it| it.to_compact_string());
        Start { letter: letter.into(), softened, is_end: self == Self::Reverse }
    }

    /// For the player who follows the word with this key.
    pub fn start_after(self, key: &str) -> Start {
        self.start(self.ends(key).1)
    }

    /// The letter by which the word with this key links to the one before, and the letter that it hands on.
    pub fn ends(self, key: &str) -> (&str, &str) {
        match self {
            Self::Exact | Self::Softening => (first_letter(key), last_letter(key)),
            Self::Reverse => (last_letter(key), first_letter(key)),
        }
    }
}

/// The letter that the next word needs, and the other that 두음법칙 allows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    letter: CompactString,
    softened: Option<CompactString>,
    is_end: bool,
}

impl Start {
    /// In reverse, the letter is needed at the end of the word.
    pub fn is_end(&self) -> bool {
        self.is_end
    }

    pub fn letters(&self) -> impl Iterator<Item = &str> {
        std::iter::once(self.letter.as_str()).chain(self.softened.as_deref())
    }

    /// Every way in which a fitting word's key can begin.
    pub fn prefixes(&self) -> impl Iterator<Item = &str> {
        let small = SMALL_KANA.iter().filter(|(_, full)| *full == self.letter).map(|(small, _)| *small);
        self.letters().chain(small)
    }

    /// Whether the word with this key has the letter where it is needed.
    pub fn admits(&self, key: &str) -> bool {
        let own = if self.is_end { last_letter(key) } else { first_letter(key) };
        self.letters().any(|letter| letter == own)
    }
}

/// `t`, or `력(역)`.
impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.softened {
            Some(softened) => write!(f, "{}({softened})", self.letter),
            None => f.write_str(&self.letter),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Dictionary, Word, WordList};

    #[test]
    fn kana_link_as_in_shiritori() {
        let ends = ["ゴリラ", "コーヒー", "でんしゃ", "シチュー", "ｺｰﾋｰ", "ーー"].map(|text| {
            let word: Word = text.parse().unwrap();
            format!("{}{}", first_letter(word.key()), last_letter(word.key()))
        });
        assert_eq!(ends, ["ごら", "こひ", "でや", "しゆ", "こひ", "ーー"]);
    }

    #[test]
    fn a_dictionary_finds_a_word_that_starts_with_a_small_kana() {
        let dictionary = Dictionary::from_list(WordList::of(&["ッテ"]));
        assert!(dictionary.has_unused(&LinkRule::Exact.start("つ"), |_| false));
    }
}
