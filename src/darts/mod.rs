//! Darts: the Kakao game, and X01 and cricket for a real board.

pub mod board;
pub mod kakao;

use crate::game::keyboard;
use crate::game::text::{is_space, narrow, unquoted};

/// Darts in a visit, and throws in a Kakao round.
pub const DARTS_IN_HAND: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    Single,
    Double,
    Treble,
}

impl Ring {
    pub const ALL: [Self; 3] = [Self::Single, Self::Double, Self::Treble];

    /// A factor on a real board, and a power in the Kakao game.
    pub fn degree(self) -> u32 {
        self as u32 + 1
    }

    pub fn letter(self) -> char {
        ['S', 'D', 'T'][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|ring| ring.letter() == letter)
    }
}

/// A part as it was meant: it may be full width, lower case, or typed with a Korean input method on.
fn plain_keys(part: &str) -> String {
    const LETTERS_OF_DARTS: &str = "sdtTbulmi";
    let mut plain = String::new();
    for c in part.chars().map(narrow) {
        match keyboard::keys_of(c).filter(|keys| keys.chars().all(|key| LETTERS_OF_DARTS.contains(key))) {
            Some(keys) => plain.push_str(&keys),
            None => plain.push(if c == '★' { '*' } else { c }),
        }
    }
    plain.make_ascii_uppercase();
    plain
}

/// The parts of a line between its spaces, commas and semicolons, each in plain keys and without quotes.
fn parts(line: &str) -> impl Iterator<Item = String> {
    let is_separator = |c: char| is_space(c) || matches!(narrow(c), ',' | ';');
    let line = line.trim_matches(is_separator);
    // Quotes stand around the whole line or around each part.
    let line = Some(unquoted(line)).filter(|inner| !inner.contains(['"', '\'', '”', '’'])).unwrap_or(line);
    line.split(is_separator).map(unquoted).filter(|part| !part.is_empty()).map(plain_keys)
}
