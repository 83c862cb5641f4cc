//! The first steps of reading a typed line, which all the dart games share.

use crate::game::keyboard;
use crate::game::typed::{is_space, narrow, unquoted};

/// Turns part of a line into the upper-case keys that were meant. It may have been typed in full width, in
/// lower case, or with a Korean input method on.
fn plain_keys(part: &str) -> String {
    const LETTERS_OF_DARTS: &str = "sdtTbulmi";
    let mut plain = String::new();
    for c in part.chars().map(narrow) {
        match keyboard::keys_of(c) {
            Some(keys) if keys.chars().all(|key| LETTERS_OF_DARTS.contains(key)) => plain.push_str(&keys),
            _ => plain.push(if c == '★' { '*' } else { c }),
        }
    }
    plain.make_ascii_uppercase();
    plain
}

/// Splits a line at spaces, commas and semicolons. Each part comes without quotes, and in plain upper-case
/// keys.
pub fn parts(line: &str) -> impl Iterator<Item = String> {
    let is_separator = |c: char| is_space(c) || matches!(narrow(c), ',' | ';');
    let line = line.trim_matches(is_separator);
    // Quotes may stand around the whole line or around each part. Quotes inside show that it is each part.
    let inner = unquoted(line);
    let line = if inner.contains(['"', '\'', '”', '’']) { line } else { inner };
    line.split(is_separator).map(unquoted).filter(|part| !part.is_empty()).map(plain_keys)
}

/// Parses a number that is made of digits only. Unlike `str::parse`, this refuses a leading `+`.
pub fn number(digits: &str) -> Option<u32> {
    if digits.bytes().all(|byte| byte.is_ascii_digit()) { digits.parse().ok() } else { None }
}
