//! How a file's lines are cut into cells: as it declares, or else as most of its lines suggest.

use super::markup::SHEET_ERRORS;
use super::signs::{DELIMITERS, first_sign, unmarked};
use super::{SAMPLE, share};
use crate::game::typed::is_space;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cut {
    /// Each line by its own first sign, as in a list that was typed.
    #[default]
    FirstSign,
    Delimiter(char),
    /// Columns lined up with spaces, or a word and its count.
    Gaps,
    /// A count, and then `word/FLAGS`.
    Hunspell,
}

#[derive(Default)]
pub struct Layout<'a> {
    pub cut: Cut,
    /// The columns that Anki declares to be its own, counted from 0.
    pub reserved: Vec<usize>,
    /// The header, where Anki gives it as a directive.
    pub declared_header: Option<&'a str>,
}

/// A comment, or a directive of Anki's or Excel's.
pub fn is_aside(line: &str) -> bool {
    let line = line.trim_start_matches(|c| c == '"' || is_space(c));
    // A lone # heads a column of numbers, in which #1 may stand.
    let is_cell = |rest: &str| {
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        rest.trim_start_matches(['"', ' ']).starts_with(DELIMITERS)
    };
    let is_comment = line.strip_prefix('#').is_some_and(|rest| !is_cell(rest));
    (is_comment && !SHEET_ERRORS.iter().any(|error| line.starts_with(error))) || line.starts_with("sep=")
}

/// The first lines that are neither blank nor asides.
pub fn sample(text: &str) -> Vec<&str> {
    let is_content = |line: &&str| !line.trim_matches(is_space).is_empty() && !is_aside(line);
    text.split(['\n', '\r']).filter(is_content).take(SAMPLE).collect()
}

pub fn is_number(text: &str) -> bool {
    text.contains(char::is_numeric) && !text.contains(char::is_alphabetic)
}

/// The sign that a line would be cut at by itself.
pub fn own_sign(line: &str) -> Option<char> {
    let line = unmarked(line);
    match line.strip_prefix('"').and_then(|inner| inner.rsplit_once('"').and(inner.split_once('"'))) {
        Some((_, after)) => after.chars().find(|c| DELIMITERS.contains(c)),
        None => first_sign(line, &DELIMITERS).map(|(_, sign, _)| sign),
    }
}

fn has_gap(line: &str) -> bool {
    let line = unmarked(line).trim_end();
    line.contains("  ") || line.rsplit_once(' ').is_some_and(|(_, last)| is_number(last))
}

fn guessed_cut(lines: &[&str]) -> Cut {
    let starts_with_count = lines.first().is_some_and(|line| line.trim().parse::<u32>().is_ok());
    if starts_with_count && lines.iter().any(|line| line.contains('/')) {
        return Cut::Hunspell;
    }
    // Nobody types a tab within a cell, so it need not come first to count.
    if share(lines, |line| line.trim_matches(is_space).contains('\t')) >= 0.5 {
        return Cut::Delimiter('\t');
    }
    let signs: Vec<Option<char>> = lines.iter().map(|line| own_sign(line)).collect();
    match DELIMITERS.into_iter().find(|&delimiter| share(&signs, |&sign| sign == Some(delimiter)) >= 0.5) {
        Some(delimiter) => Cut::Delimiter(delimiter),
        None if share(lines.iter().zip(&signs), |(line, sign)| has_gap(line) && !is_typed_sign(*sign))
            > 0.6 =>
        {
            Cut::Gaps
        }
        None => Cut::FirstSign,
    }
}

fn is_typed_sign(sign: Option<char>) -> bool {
    sign.is_some_and(|sign| sign != ' ' && !DELIMITERS.contains(&sign))
}

fn named_delimiter(name: &str) -> Option<char> {
    let names =
        [("tab", '\t'), ("comma", ','), ("semicolon", ';'), ("pipe", '|'), ("colon", ':'), ("space", ' ')];
    let named = names.into_iter().find(|(own, _)| name.to_lowercase().starts_with(own));
    named.map(|(_, delimiter)| delimiter).or(name.chars().next().filter(|c| !c.is_alphanumeric()))
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let lines = sample(text);
        let mut layout = Self { cut: guessed_cut(&lines), ..Self::default() };
        for line in text.lines().take(SAMPLE).filter(|line| is_aside(line)) {
            match line.trim_start_matches('"').split_once([':', '=']) {
                Some(("#separator" | "sep", name)) => {
                    // A spreadsheet may have saved the file again with another.
                    let is_used = |&delimiter: &char| share(&lines, |line| line.contains(delimiter)) >= 0.5;
                    layout.cut = named_delimiter(name).filter(is_used).map_or(layout.cut, Cut::Delimiter);
                }
                Some(("#columns", names)) => layout.declared_header = Some(names),
                Some((key, number)) if key.ends_with(" column") => {
                    let number = number.trim_matches(|c: char| !c.is_ascii_digit()).parse::<usize>();
                    layout.reserved.extend(number.ok().and_then(|number| number.checked_sub(1)));
                }
                _ => {}
            }
        }
        layout
    }
}
