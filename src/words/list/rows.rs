//! Cuts text into rows of plain cells.

use std::borrow::Cow;

use super::entry::{is_name, is_tag};
use super::headings::is_section;
use super::layout::{Cut, is_aside, is_number, own_sign};
use super::markup::plain;
use super::signs::{DELIMITERS, first_sign, unmarked};
use crate::game::typed::is_space;

/// Ends a row within its line. A file's own line ends have all become `\n` by now.
pub const SOFT_END: char = '\r';
const ENDS: [char; 2] = ['\n', SOFT_END];
const MAX_COLUMNS: usize = 64;

/// It has at least one cell with something in it.
pub struct Row<'a> {
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
    /// The cells as they stand in the file.
    raw: Vec<&'a str>,
    /// What parts its cells.
    pub sign: Option<char>,
    /// It has a number or a bullet.
    pub is_marked: bool,
    pub follows_blank: bool,
    pub shares_line: bool,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_single(&self) -> bool {
        self.filled().nth(1).is_none()
    }

    /// The last cell of a table, with what an unquoted comma or semicolon has cut off it.
    pub fn last_cell(&self, column: usize) -> Cow<'_, str> {
        let cut_off = (column + 1..self.raw.len()).take_while(|&next| self.raw[next].starts_with(' '));
        match (cut_off.filter(|&next| !self.cell(next).is_empty()).last(), self.sign) {
            (Some(last), Some(sign @ (',' | ';'))) => {
                self.cells[column..=last].join(&format!("{sign} ")).into()
            }
            _ => self.cell(column).into(),
        }
    }
}

/// Takes one cell off the front of a row. A quoted cell may hold delimiters, line ends and doubled quotes.
fn cell(text: &str, delimiter: char) -> (&str, &str) {
    let ends_cell = |c: char| ENDS.contains(&c) || c == delimiter;
    let start = text.trim_start_matches(|c| !ends_cell(c) && is_space(c));
    let quoted_len = start.strip_prefix('"').and_then(|inner| {
        let mut at = inner.find('"')?;
        while inner[at + 1..].starts_with('"') {
            at += 2 + inner[at + 2..].find('"')?;
        }
        // A quote that the next quote does not close is plain text, and must not swallow the rows below.
        let after = inner[at + 1..].trim_start_matches(|c| !ends_cell(c) && is_space(c));
        (after.is_empty() || after.starts_with(ends_cell)).then_some(at + 2)
    });
    let from = text.len() - start.len() + quoted_len.unwrap_or(0);
    text.split_at(text[from..].find(ends_cell).map_or(text.len(), |end| from + end))
}

/// The cells of the first row, and the text from its end on.
fn delimited(text: &str, delimiter: char) -> (Vec<&str>, &str) {
    let (first, mut rest) = cell(text, delimiter);
    let mut cells = vec![first];
    while let Some(more) = rest.strip_prefix(delimiter) {
        let (next, after) = cell(more, delimiter);
        cells.extend((cells.len() < MAX_COLUMNS).then_some(next));
        rest = after;
    }
    (cells, rest)
}

fn at_gaps(line: &str) -> Vec<&str> {
    let line = line.trim_end();
    match line.rsplit_once(' ') {
        Some((word, count)) if is_number(count) && !line.contains("  ") => vec![word, count],
        _ => line.split("  ").filter(|cell| !cell.trim().is_empty()).take(MAX_COLUMNS).collect(),
    }
}

/// The cells of the row that `text` starts with, the sign between them, and the text from the row's end on.
fn cut_row<'a>(text: &'a str, line: &'a str, cut: Cut) -> (Vec<&'a str>, Option<char>, &'a str) {
    let rest = &text[line.len()..];
    let entry = unmarked(line);
    let delimiter = match cut {
        Cut::Hunspell => return (line.split(['/', '\t']).take(1).collect(), None, rest),
        Cut::Delimiter(delimiter) if line.contains([delimiter, '"']) => delimiter,
        // day 5210 is a word with its count, and Day 2 a title.
        Cut::Gaps
            if at_gaps(entry).len() > 1 && (entry.starts_with(char::is_lowercase) || !is_section(entry)) =>
        {
            return (at_gaps(entry), Some(' '), rest);
        }
        _ if is_section(entry) => return (vec![entry], None, rest),
        _ => match own_sign(line) {
            // Korea, Republic of
            Some(',') if entry.contains(", ") && is_name(entry) => return (vec![entry], None, rest),
            // tall adj., adv.
            Some(',') if entry.contains("., ") && entry.split(' ').skip(1).all(is_tag) => {
                return (vec![entry], None, rest);
            }
            Some(sign) if DELIMITERS.contains(&sign) => sign,
            _ => match first_sign(entry, &[]).filter(|_| !entry.starts_with('"')) {
                Some((word, sign, meaning)) if !meaning.trim().is_empty() => {
                    return (vec![word, meaning], Some(sign), rest);
                }
                _ => return (vec![entry], None, rest),
            },
        },
    };
    let (cells, rest) = delimited(text, delimiter);
    let sign = (cells.len() > 1).then_some(delimiter);
    (cells, sign, rest)
}

pub fn rows(mut text: &str, cut: Cut) -> impl Iterator<Item = Row<'_>> {
    let mut next_line = 1;
    let mut follows_soft_end = false;
    std::iter::from_fn(move || {
        let mut follows_blank = false;
        while !text.is_empty() {
            let own = &text[..text.find(ENDS).unwrap_or(text.len())];
            let (raw, sign, rest) =
                if is_aside(own) { (Vec::new(), None, &text[own.len()..]) } else { cut_row(text, own, cut) };
            let is_soft = rest.starts_with(SOFT_END);
            let shares_line = std::mem::replace(&mut follows_soft_end, is_soft) || is_soft;
            let rest = rest.strip_prefix(ENDS).unwrap_or(rest);
            let line = next_line;
            next_line += text[..text.len() - rest.len()].matches('\n').count();
            text = rest;
            let cells: Vec<_> = raw.iter().map(|cell| plain(cell)).collect();
            if cells.iter().any(|cell| !cell.is_empty()) {
                let is_marked = unmarked(own).trim_start().len() < own.trim_start().len();
                return Some(Row { line, cells, raw, sign, is_marked, follows_blank, shares_line });
            }
            follows_blank |= !raw.is_empty();
        }
        None
    })
}
