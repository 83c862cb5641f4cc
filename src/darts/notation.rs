//! What all the dart games share in how a line is typed.

use crate::game::keyboard;
use crate::game::typed::{is_space, narrow, unquoted};

/// A part as it was meant: it may be full width, lower case, or typed with a Korean input method on.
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

/// The parts of a line between its spaces, commas and semicolons, each in plain keys and without quotes.
pub fn parts(line: &str) -> impl Iterator<Item = String> {
    let is_separator = |c: char| is_space(c) || matches!(narrow(c), ',' | ';');
    let line = line.trim_matches(is_separator);
    // Quotes stand around the whole line or around each part.
    let inner = unquoted(line);
    let line = if inner.contains(['"', '\'', '”', '’']) { line } else { inner };
    line.split(is_separator).map(unquoted).filter(|part| !part.is_empty()).map(plain_keys)
}

/// Digits only, with no sign.
pub fn number(digits: &str) -> Option<u32> {
    if digits.bytes().all(|byte| byte.is_ascii_digit()) { digits.parse().ok() } else { None }
}
