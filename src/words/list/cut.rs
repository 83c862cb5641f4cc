//! The ways of cutting text into rows of cells.

use std::borrow::Cow;

use super::entry::{is_name, is_tag};
use super::headings::is_section;
use super::markup::plain;
use super::signs::{DELIMITERS, first_sign, is_aside, is_number, own_sign, script, unmarked};
use crate::game::typed::is_space;

/// Cells further right than this are not read.
pub const MAX_COLUMNS: usize = 256;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cut {
    /// A workbook's cells. They stand between tabs, and a quote in them is only a quote.
    Cells,
    /// This text stands between cells, which may be quoted as in CSV.
    Separator(String),
    /// Each line is cut at its own first sign, as in a list that was typed by hand.
    FirstSign,
    /// The columns are lined up with spaces.
    Gaps,
    /// A cell ends where digits, Latin letters and other letters meet, as in a table copied from a PDF.
    Scripts,
    /// A line is `word/FLAGS po:noun`.
    Hunspell,
    /// A row is this many lines, after some single lines at the top.
    Lines { per_row: usize, above: usize },
    /// A row is all the lines up to a blank one.
    Paragraphs,
    /// A line holds many words, with this sign between them.
    Words(char),
    /// A line holds many of Quizlet's cards, with one sign between cards and another within each.
    Cards { between: char, within: String },
}

/// A row has something in it, though that may be too far to the right to be read.
pub struct Row<'a> {
    /// The line on which it starts, counted from 1.
    pub line: usize,
    pub cells: Vec<Cow<'a, str>>,
    /// The row and its cells as they stand in the file.
    pub text: &'a str,
    raw_cells: Vec<&'a str>,
    /// It starts with a number or a bullet.
    pub is_marked: bool,
    pub follows_blank: bool,
    /// Something stands to the right of [`MAX_COLUMNS`].
    pub is_too_wide: bool,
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

    /// Returns a table's last cell, with what an unquoted comma or semicolon has cut off it.
    pub fn last_cell(&self, column: usize) -> String {
        let mut whole = self.cell(column).to_owned();
        for (raw, cell) in self.raw_cells.iter().zip(&self.cells).skip(column + 1) {
            let is_before_cell =
                |sign: &char| raw.starts_with(' ') && self.text.contains(&format!("{sign}{raw}"));
            match [',', ';'].into_iter().find(is_before_cell) {
                Some(sign) if !cell.is_empty() => whole += &format!("{sign} {cell}"),
                _ => break,
            }
        }
        whole
    }
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

fn is_marked(line: &str) -> bool {
    unmarked(line).trim_start().len() < line.trim_start().len()
}

/// Splits off the first line. The rest starts with its line end.
fn first_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// Collects the cells up to the limit, and then one more if any other has something in it.
fn limited<'a>(mut cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut kept: Vec<_> = cells.by_ref().take(MAX_COLUMNS).collect();
    kept.extend(cells.filter(|cell| !is_blank(cell)).last());
    kept
}

/// Splits off the first cell. A quoted cell may hold separators, line ends and doubled quotes.
fn first_cell<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    let ends_cell = |rest: &str| rest.is_empty() || rest.starts_with('\n') || rest.starts_with(separator);
    let trimmed =
        |text: &'a str| text.trim_start_matches(|c| is_space(c) && c != '\n' && !separator.starts_with(c));
    let after_quotes = trimmed(text).strip_prefix('"').and_then(|inner| {
        let mut at = inner.find('"')?;
        while inner[at + 1..].starts_with('"') {
            at += 2 + inner[at + 2..].find('"')?;
        }
        // A quote that the next quote does not close is plain text, and must not swallow the rows below.
        Some(trimmed(&inner[at + 1..])).filter(|after| ends_cell(after))
    });
    let unquoted_end = || text.char_indices().map(|(at, _)| &text[at..]).find(|rest| ends_cell(rest));
    text.split_at(text.len() - after_quotes.or_else(unquoted_end).map_or(0, str::len))
}

fn separated<'a>(mut text: &'a str, separator: &str) -> (Vec<&'a str>, &'a str) {
    let mut is_first = true;
    let cells = limited(std::iter::from_fn(|| {
        let start = if std::mem::take(&mut is_first) { text } else { text.strip_prefix(separator)? };
        let cell;
        (cell, text) = first_cell(start, separator);
        Some(cell)
    }));
    (cells, text)
}

fn at_first_sign(text: &str) -> (Vec<&str>, &str) {
    let (line, rest) = first_line(text);
    let entry = unmarked(line);
    // The commas of `Korea, Republic of` and of `tall adj., adv.` belong to the entry.
    let owns_its_commas = || entry.contains(", ") && (is_name(entry) || entry.split(' ').skip(1).all(is_tag));
    match (own_sign(line), first_sign(entry, &[])) {
        _ if is_section(entry) && !entry.contains(DELIMITERS) => (vec![entry], rest),
        (Some(','), _) if owns_its_commas() => (vec![entry], rest),
        (Some(sign), _) if DELIMITERS.contains(&sign) => separated(text, &sign.to_string()),
        (Some(_), Some((word, _, meaning))) if !is_blank(meaning) => (vec![word, meaning], rest),
        _ => (vec![entry], rest),
    }
}

fn at_scripts(line: &str) -> Vec<&str> {
    let kind = |token: &str| if is_number(token) || token == "No." { None } else { script(token) };
    let mut cells: Vec<&str> = Vec::new();
    let (mut start, mut end, mut last_kind) = (0, 0, None);
    for token in line.split_inclusive(' ').take(MAX_COLUMNS) {
        if token.contains(char::is_alphanumeric) {
            let kind = kind(token.trim_end());
            if last_kind.replace(kind).is_some_and(|last| last != kind) {
                cells.push(&line[start..end]);
                start = end;
            }
        }
        end += token.len();
    }
    cells.push(&line[start..]);
    cells
}

/// Returns where a morphological field such as ` po:noun` starts.
pub fn hunspell_field(line: &str) -> Option<usize> {
    let is_field =
        |bytes: &[u8]| matches!(bytes, [b' ' | b'\t', b'a'..=b'z', b'a'..=b'z', b':', b'!'..=u8::MAX]);
    line.as_bytes().windows(5).position(is_field)
}

/// Takes up to this many lines as the cells of one row. A number or a bullet starts the next row, and so does a blank
/// line if `stops_at_blank`.
fn lines_of(text: &str, most: usize, stops_at_blank: bool) -> (Vec<&str>, &str) {
    let (first, mut rest) = first_line(text);
    let mut lines = vec![unmarked(first)];
    while lines.len() < most
        && let Some((line, after)) = rest.strip_prefix('\n').map(first_line)
    {
        if is_marked(line) || (stops_at_blank && is_blank(line)) {
            break;
        } else if !is_blank(line) && !is_aside(line) {
            lines.push(line);
        }
        rest = after;
    }
    (lines, rest)
}

fn first_word(text: &str, between: char) -> (Vec<&str>, &str) {
    let (word, rest) = first_cell(unmarked(text).trim_start_matches('['), &between.to_string());
    // In `Animals: cat, dog`, the title is a row of its own.
    match word.split_once(": ") {
        Some((title, after)) => (vec![&word[..=title.len()]], &text[text.len() - rest.len() - after.len()..]),
        None => (vec![word.trim_end_matches(']')], rest.strip_prefix(between).unwrap_or(rest)),
    }
}

fn first_card<'a>(text: &'a str, between: char, within: &str) -> (Vec<&'a str>, &'a str) {
    let mut pieces = text.split_inclusive([between, '\n']);
    let mut end = pieces.next().map_or(0, str::len);
    // A piece that has no sign within it is the rest of a meaning.
    while !text[..end].ends_with('\n')
        && let Some(piece) = pieces.next()
        && !piece.contains(within)
    {
        end += piece.len();
    }
    let (card, rest) = text.split_at(text[..end].trim_end_matches('\n').len());
    (unmarked(card).trim_end_matches(between).splitn(2, within).collect(), rest)
}

impl Cut {
    /// Returns the cells of the row that the text starts with, and the text after it. `place` counts the rows before.
    fn first_row<'a>(&self, text: &'a str, place: usize) -> (Vec<&'a str>, &'a str) {
        let by_line = |cells_of: fn(&'a str) -> Vec<&'a str>| {
            let (line, rest) = first_line(text);
            (cells_of(line), rest)
        };
        // `day 5210` is a word with its count, but `Day 2` is a title.
        let is_title = || is_section(first_line(text).0) && !text.starts_with(char::is_lowercase);
        match self {
            Self::Cells => by_line(|line| limited(line.split('\t'))),
            Self::Separator(separator) => match separated(text, separator) {
                (cells, _) if cells.len() == 1 && !text.starts_with('"') => at_first_sign(text),
                row => row,
            },
            Self::FirstSign => at_first_sign(text),
            Self::Gaps | Self::Scripts if is_title() => at_first_sign(text),
            Self::Gaps => by_line(|line| limited(unmarked(line).split("  ").filter(|cell| !is_blank(cell)))),
            Self::Scripts => by_line(at_scripts),
            Self::Hunspell => by_line(|line| {
                line[..hunspell_field(line).unwrap_or(line.len())].split(['/', '\t']).take(1).collect()
            }),
            Self::Lines { per_row, above } => {
                lines_of(text, if place < *above { 1 } else { *per_row }, false)
            }
            Self::Paragraphs => lines_of(text, MAX_COLUMNS, true),
            Self::Words(between) => first_word(text, *between),
            Self::Cards { between, within } => first_card(text, *between, within),
        }
    }

    /// Cuts text whose line ends are `\n`. Blank lines and comments give no row.
    pub fn rows<'a>(&self, mut text: &'a str) -> impl Iterator<Item = Row<'a>> {
        let (mut line, mut place, mut starts_line) = (1, 0, true);
        std::iter::from_fn(move || {
            let mut follows_blank = false;
            while !text.is_empty() {
                let (cells, rest) = match starts_line.then(|| first_line(text)) {
                    Some((whole, rest)) if is_blank(whole) || is_aside(whole) => (Vec::new(), rest),
                    _ => self.first_row(text, place),
                };
                let own = &text[..text.len() - rest.len()];
                let row = Row {
                    line,
                    is_too_wide: cells.len() > MAX_COLUMNS,
                    cells: cells.iter().take(MAX_COLUMNS).map(|cell| plain(cell)).collect(),
                    text: own,
                    raw_cells: cells,
                    is_marked: is_marked(own),
                    follows_blank,
                };
                starts_line = rest.starts_with('\n') || own.ends_with('\n');
                line += own.matches('\n').count() + usize::from(rest.starts_with('\n'));
                text = rest.strip_prefix('\n').unwrap_or(rest);
                if row.filled().next().is_some() || row.is_too_wide {
                    place += 1;
                    return Some(row);
                }
                follows_blank |= !is_aside(own);
            }
            None
        })
    }
}
