//! The first steps of reading a typed line, which all the dart games share.

use crate::game::keyboard;
use crate::game::typed::{is_space, narrow, quoted, unquoted};

/// A part of a line. It is read by its keys, and a message quotes it as it was typed.
pub struct Part<'a> {
    pub typed: &'a str,
    /// The upper-case keys that were meant. They may have been typed in full width, in lower case, or with a Korean
    /// input method on.
    pub keys: String,
}

impl<'a> Part<'a> {
    pub fn new(typed: &'a str) -> Self {
        const LETTERS_OF_DARTS: &str = "sdtTbulmi";
        let mut plain = String::new();
        for c in typed.chars().map(plain_sign) {
            match keyboard::keys_of(c) {
                Some(keys) if keys.chars().all(|key| LETTERS_OF_DARTS.contains(key)) => plain.push_str(&keys),
                _ => plain.push(c),
            }
        }
        plain.make_ascii_uppercase();
        Self { typed, keys: plain }
    }

    /// Quotes what was typed for the first `length` bytes of `rest`, which is an end of the keys.
    pub fn quote(&self, rest: &str, length: usize) -> String {
        let start = self.keys.len() - rest.len();
        let mut end = 0;
        let is_wanted = |c: &&str| {
            let from = end;
            end += Part::new(c).keys.len();
            from < start + length && start < end
        };
        quoted(&self.typed.split_inclusive(|_| true).filter(is_wanted).collect::<String>())
    }
}

fn plain_sign(c: char) -> char {
    if c == '★' { '*' } else { narrow(c) }
}

/// Splits a line at spaces, commas and semicolons. Each part comes without quotes.
pub fn parts(line: &str) -> impl Iterator<Item = Part<'_>> {
    let is_separator = |c: char| is_space(c) || matches!(narrow(c), ',' | ';');
    let line = line.trim_matches(is_separator);
    // Quotes may stand around the whole line or around each part. Quotes inside show that it is each part.
    let inner = unquoted(line);
    let line = if inner.contains(['"', '\'', '”', '’']) { line } else { inner };
    line.split(is_separator).map(unquoted).filter(|part| !part.is_empty()).map(Part::new)
}

/// Splits a line as [`parts`] does, and also at the number pad's signs, as in `*20+16.`.
pub fn pad_parts(line: &str) -> Vec<String> {
    let mut split: Vec<String> = Vec::new();
    let mut before = ' ';
    for (place, c) in parts(line).flat_map(|part| part.typed.char_indices()) {
        let sign = plain_sign(c);
        // A ring's sign may stand apart from its number, and only a count of darts follows a bust.
        let goes_on = matches!(before, '*' | '+') || place > 0 && (before != '.' || sign == '@');
        match split.last_mut() {
            Some(part) if goes_on && !matches!(sign, '*' | '+' | '.') => part.push(c),
            _ => split.push(c.into()),
        }
        before = sign;
    }
    split
}

/// Parses a number that is made of digits only. Unlike `str::parse`, this refuses a leading `+`.
pub fn number(digits: &str) -> Option<u32> {
    if digits.bytes().all(|byte| byte.is_ascii_digit()) { digits.parse().ok() } else { None }
}
