//! The one rule by which a word links to the next: which letters count, and which may follow which.

use std::fmt;

use compact_str::{CompactString, ToCompactString};
use unicode_segmentation::UnicodeSegmentation;

use super::hangul;

const LONG_MARK: char = 'ー';
/// Each small kana is paired with its full-size form, which is the one that links.
#[rustfmt::skip]
const SMALL_KANA: [(&str, &str); 12] = [
    ("ぁ", "あ"), ("ぃ", "い"), ("ぅ", "う"), ("ぇ", "え"), ("ぉ", "お"), ("ゕ", "か"),
    ("ゖ", "け"), ("っ", "つ"), ("ゃ", "や"), ("ゅ", "ゆ"), ("ょ", "よ"), ("ゎ", "わ"),
];

fn full_size(letter: &str) -> &str {
    SMALL_KANA.iter().find(|(small, _)| *small == letter).map_or(letter, |(_, full)| full)
}

/// The first letter of a text. A letter is a grapheme, so it keeps its marks, and a Hangul syllable is one
/// letter.
pub fn head(text: &str) -> &str {
    text.graphemes(true).next().unwrap_or_default()
}

/// The end of a text by which it links: its last letter, with any long marks after that.
pub fn tail(text: &str) -> &str {
    let last = text.trim_end_matches([LONG_MARK, 'ｰ']).grapheme_indices(true).next_back();
    &text[last.map_or(0, |(at, _)| at)..]
}

/// The letter by which the word with this key links to the one before.
pub fn first_letter(key: &str) -> &str {
    full_size(head(key))
}

/// The letter that the word with this key leaves for the next player.
pub fn last_letter(key: &str) -> &str {
    full_size(head(tail(key)))
}

/// Which letters may follow which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LinkRule {
    /// A word starts with the last letter of the word before.
    #[default]
    Exact,
    /// A word starts with the last syllable of the word before, or with the form that Korean's initial sound rule
    /// (두음법칙) gives that syllable.
    Softening,
    /// A word ends with the first letter of the word before.
    Reverse,
}

impl LinkRule {
    /// Returns what a player who is handed this letter must play.
    pub fn start(self, letter: &str) -> Start {
        let softened =
            if self == Self::Softening { letter.parse().ok().and_then(hangul::softened) } else { None };
        let softened = softened.map(|syllable| syllable.to_compact_string());
        Start { letter: letter.into(), softened, is_end: self == Self::Reverse }
    }

    /// Returns what must follow the word with this key.
    pub fn start_after(self, key: &str) -> Start {
        self.start(if self == Self::Reverse { first_letter(key) } else { last_letter(key) })
    }

    /// The letter by which the word with this key links to the one before, and the letter that it hands on.
    pub fn ends(self, key: &str) -> (&str, &str) {
        match self {
            Self::Exact | Self::Softening => (first_letter(key), last_letter(key)),
            Self::Reverse => (last_letter(key), first_letter(key)),
        }
    }
}

/// The letter that the next word needs. In Korean, its softened form (두음법칙) may be allowed too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Start {
    letter: CompactString,
    softened: Option<CompactString>,
    is_end: bool,
}

impl Start {
    /// Whether the letter is needed at the end of the word, as it is in a game played in reverse.
    pub fn is_end(&self) -> bool {
        self.is_end
    }

    /// The needed letter, and then its softened form if it has one.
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
        let linking_letter = if self.is_end { last_letter(key) } else { first_letter(key) };
        self.letter == linking_letter || self.softened.as_deref() == Some(linking_letter)
    }
}

/// Writes the letter, with any softened form in brackets: `t`, or `력(역)`.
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
    use crate::rules::Word;

    #[test]
    fn kana_link_as_in_shiritori() {
        let ends = ["ゴリラ", "コーヒー", "でんしゃ", "シチュー", "ｺｰﾋｰ", "ーー"].map(|text| {
            let word: Word = text.parse().unwrap();
            format!("{}{}", first_letter(word.key()), last_letter(word.key()))
        });
        assert_eq!(ends, ["ごら", "こひ", "でや", "しゆ", "こひ", "ーー"]);
    }

    #[test]
    fn a_last_letter_keeps_its_marks() {
        for (text, last) in [("पानी", "नी"), ("น้ำตก", "ก")] {
            assert_eq!(last_letter(text.parse::<Word>().unwrap().key()), last);
        }
    }
}
