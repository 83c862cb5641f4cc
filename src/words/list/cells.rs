//! What a column holds, judged by its first cells.

use std::collections::HashSet;

use super::entry::{is_in_a_dictionary, is_name, split_meaning, words};
use super::headings::is_label;
use super::layout::is_number;
use super::rows::Row;
use super::share;
use super::signs::{Script, script};

/// Of a column's cells, so that an odd one changes nothing.
pub const NEARLY_ALL: f32 = 0.8;

/// The cells that have something in them.
pub struct ColumnCells<'a>(Vec<&'a str>);

/// `NZ`, `QwErTy`, `w001`, an address or a file's name.
fn is_code(cell: &str) -> bool {
    let is_word = || cell.parse().is_ok_and(|word| is_in_a_dictionary(&word));
    let humps = cell
        .as_bytes()
        .windows(2)
        .filter(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
    let is_abbreviation = cell.len() <= 3 && cell.bytes().all(|byte| byte.is_ascii_uppercase());
    cell.is_ascii()
        && !cell.contains(' ')
        && (humps.count() > 1
            || (is_abbreviation && (cell.len() < 3 || !is_word()))
            || (cell.contains(|c: char| c.is_ascii_digit()) && words(cell, true).is_err())
            || [".mp3", ".jpg", ".png", "://"].iter().any(|part| cell.contains(part)))
}

fn is_pronunciation(cell: &str) -> bool {
    (cell.starts_with('[') && cell.ends_with(']')) || (cell.starts_with('/') && cell.ends_with('/'))
}

/// Neither a word nor a meaning, whatever column it is in.
pub fn is_metadata(cell: &str) -> bool {
    is_number(cell) || is_label(cell) || is_code(cell) || is_pronunciation(cell) || script(cell).is_none()
}

impl<'a> ColumnCells<'a> {
    pub fn of(rows: &'a [Row], column: usize) -> Self {
        Self(rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect())
    }

    pub fn filled(&self) -> usize {
        self.0.len()
    }

    pub fn distinct(&self) -> usize {
        self.0.iter().collect::<HashSet<_>>().len()
    }

    pub fn share(&self, test: impl Fn(&str) -> bool) -> f32 {
        share(&self.0, |cell| test(cell))
    }

    pub fn word_share(&self) -> f32 {
        self.share(|cell| words(split_meaning(cell).0, true).is_ok())
    }

    /// Numbers, ids, levels or parts of speech.
    pub fn is_metadata(&self) -> bool {
        self.share(is_metadata) > 0.6
    }

    /// Its cells explain something, and are not names.
    pub fn is_prose(&self) -> bool {
        let is_long = |entry: &str| entry.split(' ').count() > 2 && !is_name(entry);
        self.share(|cell| is_long(split_meaning(cell).0)) > 0.5
    }

    pub fn script(&self) -> Option<Script> {
        [Script::Latin, Script::Other]
            .into_iter()
            .find(|&own| self.share(|cell| script(cell) == Some(own)) >= NEARLY_ALL)
    }

    pub fn is_lower_case(&self) -> bool {
        self.share(|cell| split_meaning(cell).0.starts_with(char::is_lowercase)) >= NEARLY_ALL
    }
}
