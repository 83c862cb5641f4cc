//! Cuts text into rows of cells, by a layout that has been decided.

use super::entry::{Fit, fit, is_sentence};
use super::headings::is_section;
use super::signs::{dash_in, is_aside, is_marked, is_number, script, unmarked};
use crate::rules::typed::is_space;

/// Cells further right than this are not read.
pub const MAX_COLUMNS: usize = 256;

/// What stands between the cells of a typed line.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Text(String),
    /// This is two spaces or more, as between columns that are lined up.
    Gap,
    /// This is a dash, a colon or the like, or a change of script. People mix them, so they count as one.
    Dash,
}

/// What shows that a line holds the meaning of the word above it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pairing {
    /// The meaning is indented, or lacks the word's number.
    Indent,
    BlankLines,
    Script,
    Phrase,
    /// The user has said that every second line is a meaning.
    Declared,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// A workbook's cells stand between tabs, and a quote in them is only a quote.
    Sheet,
    Markdown,
    /// A line is `word/FLAGS po:noun`.
    Hunspell,
    /// The cells are those of CSV, with this delimiter.
    Delimited(u8),
    /// A line is an entry. Without a sign, it is only a word.
    Lines(Option<Sign>),
    /// A line holds several entries that each have a number, as when columns are copied from a PDF.
    Numbered(Option<Sign>),
    /// A line holds many of Quizlet's cards, with this between them and the sign within each.
    Cards(char, Sign),
    /// A line holds many words, with this between them.
    Run(char),
    /// Each word has its meaning on the next line, after this many lines of title.
    Pairs(Pairing, usize),
}

/// A line that is neither blank nor a comment.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// This counts from 1.
    pub number: usize,
    pub text: &'a str,
    pub follows_blank: bool,
}

pub struct Row {
    pub line: usize,
    /// The cells keep their spaces, which tell a comma of a sentence from that of a table.
    pub cells: Vec<String>,
    /// It starts with a number or a bullet.
    pub is_marked: bool,
    pub follows_blank: bool,
}

impl Row {
    /// Keeps one cell beyond [`MAX_COLUMNS`] if anything stands there, so that it can be reported.
    fn new<'a>(line: Line, cells: impl IntoIterator<Item = &'a str>) -> Self {
        let mut cells = cells.into_iter();
        let mut kept: Vec<String> = cells.by_ref().take(MAX_COLUMNS).map(String::from).collect();
        kept.extend(cells.find(|cell| !is_blank(cell)).map(String::from));
        Self {
            line: line.number,
            cells: kept,
            is_marked: is_marked(line.text),
            follows_blank: line.follows_blank,
        }
    }

    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim_matches(is_space))
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        (0..self.cells.len()).map(|column| self.cell(column)).filter(|cell| !cell.is_empty())
    }

    pub fn first(&self) -> &str {
        self.filled().next().unwrap_or_default()
    }

    pub fn is_single(&self) -> bool {
        self.filled().nth(1).is_none()
    }
}

fn is_blank(text: &str) -> bool {
    text.chars().all(is_space)
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut follows_blank = false;
    (1..).zip(text.split('\n')).filter_map(move |(number, text)| {
        follows_blank |= is_blank(text);
        (!is_blank(text) && !is_aside(text)).then(|| Line {
            number,
            text,
            follows_blank: std::mem::take(&mut follows_blank),
        })
    })
}

impl Sign {
    pub fn cut<'a>(&self, line: &'a str) -> Vec<&'a str> {
        let entry = unmarked(line);
        match self {
            // A meaning has spaces of its own, so only the first one counts.
            Self::Text(space) if space == " " => entry.splitn(2, ' ').collect(),
            Self::Text(sign) => line.split(sign.as_str()).collect(),
            // `day 5210` is a word with its count, but `Day 2` is a title.
            _ if is_section(entry) && !entry.starts_with(char::is_lowercase) => vec![entry],
            Self::Gap => entry.split("  ").filter(|cell| !is_blank(cell)).collect(),
            Self::Dash => dash_in(entry).map_or(vec![entry], |(word, meaning)| vec![word, meaning]),
        }
    }
}

impl Pairing {
    /// Whether `line` belongs to the entry whose lines so far are these. An example may follow the meaning.
    pub fn continues(self, entry: &[Line], line: Line) -> bool {
        let (word, text) = (unmarked(entry[0].text), line.text);
        let indent = |text: &str| text.len() - text.trim_start().len();
        match self {
            Self::Indent => {
                indent(text) > indent(entry[0].text) || is_marked(entry[0].text) && !is_marked(text)
            }
            _ if entry.len() > 1 => !line.follows_blank && is_sentence(text.trim()),
            Self::BlankLines => !line.follows_blank && !is_marked(text),
            Self::Script => script(word) != script(text),
            Self::Phrase => text.trim().contains(' ') && fit(text) <= Fit::Phrase && fit(text) < fit(word),
            Self::Declared => true,
        }
    }

    pub fn entries<'a>(self, lines: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Vec<Line<'a>>> {
        let mut lines = lines.peekable();
        std::iter::from_fn(move || {
            let mut entry = vec![lines.next()?];
            while let Some(line) = lines.next_if(|&line| self.continues(&entry, line)) {
                entry.push(line);
            }
            Some(entry)
        })
    }
}

/// Splits a line before each number that has text after it.
pub fn numbered_parts(line: &str) -> Vec<&str> {
    let tokens: Vec<&str> = line.split_inclusive(' ').collect();
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for pair in tokens.windows(2) {
        if is_number(pair[0]) && !is_number(pair[1]) && !is_blank(&line[start..end]) {
            parts.push(&line[std::mem::replace(&mut start, end)..end]);
        }
        end += pair[0].len();
    }
    parts.push(&line[start..]);
    parts
}

/// Splits a line into cards. A piece that has no sign within it is the rest of a meaning.
pub fn cards(line: &str, between: char, within: &Sign) -> Vec<String> {
    let mut cards: Vec<String> = Vec::new();
    for piece in line.split(between).filter(|piece| !is_blank(piece)) {
        match cards.last_mut() {
            Some(card) if within.cut(piece).len() == 1 => *card += &format!("{between}{piece}"),
            _ => cards.push(piece.to_owned()),
        }
    }
    cards
}

/// Splits a run of words. In `Animals: cat, dog`, the title is a piece of its own.
pub fn run_of_words(line: &str, between: char) -> impl Iterator<Item = &str> {
    let line = unmarked(line).trim_start_matches('[').trim_end_matches([']', ' ']);
    let (title, words) = line.split_at(line.find(": ").map_or(0, |at| at + 1));
    [title].into_iter().chain(words.split(between)).map(str::trim).filter(|piece| !piece.is_empty())
}

/// Returns where a field of Hunspell's, such as ` po:noun`, starts.
pub fn hunspell_field(line: &str) -> Option<usize> {
    let is_field =
        |bytes: &[u8]| matches!(bytes, [b' ' | b'\t', b'a'..=b'z', b'a'..=b'z', b':', b'!'..=u8::MAX]);
    line.as_bytes().windows(5).position(is_field)
}

/// Yields each record with its text in the file, and the blank lines before it.
fn records(text: &str, delimiter: u8, has_quotes: bool) -> impl Iterator<Item = (csv::StringRecord, &str)> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).quoting(has_quotes).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let (mut record, start) = (csv::StringRecord::new(), reader.position().byte() as usize);
        reader
            .read_record(&mut record)
            .ok()?
            .then(|| (record, &text[start..reader.position().byte() as usize]))
    })
}

/// Whether the quotes are those of CSV. A typed one that opens a cell must not swallow the lines below it.
fn has_csv_quotes(text: &str, delimiter: u8) -> bool {
    let is_sound = |cell: &str, source: &str| {
        !cell.contains('\n') && source.contains(cell)
            || source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
    };
    text.contains('"')
        && records(text, delimiter, true)
            .filter(|(_, source)| source.contains('"') && !is_aside(source.trim_start()))
            .all(|(record, source)| {
                record.iter().take(MAX_COLUMNS).all(|cell| is_sound(cell.trim_end(), source))
            })
}

fn delimited(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut number = 1;
    records(text, delimiter, has_csv_quotes(text, delimiter)).filter_map(move |(record, source)| {
        let own = source.trim_start_matches('\n');
        let blank_lines = source.len() - own.len();
        let line = Line { number: number + blank_lines, text: own, follows_blank: blank_lines > 0 };
        number = line.number + own.matches('\n').count();
        (!is_aside(own)).then(|| Row::new(line, &record))
    })
}

impl Layout {
    /// Returns the rows that one line holds.
    fn cut(&self, line: Line) -> Vec<Row> {
        let text = line.text;
        let entry = |text: &str, sign: Option<&Sign>| {
            Row::new(Line { text, ..line }, sign.map_or(vec![unmarked(text)], |sign| sign.cut(text)))
        };
        match self {
            Self::Sheet => vec![Row::new(line, text.split('\t'))],
            Self::Markdown if is_markdown_rule(text) => Vec::new(),
            Self::Markdown => vec![Row::new(line, text.trim().strip_prefix('|').unwrap_or(text).split('|'))],
            Self::Hunspell => {
                vec![Row::new(
                    line,
                    text[..hunspell_field(text).unwrap_or(text.len())].split(['/', '\t']).take(1),
                )]
            }
            Self::Lines(sign) => vec![entry(text, sign.as_ref())],
            Self::Numbered(sign) => {
                numbered_parts(text).into_iter().map(|part| entry(part, sign.as_ref())).collect()
            }
            Self::Cards(between, sign) => {
                cards(text, *between, sign).iter().map(|card| entry(card, Some(sign))).collect()
            }
            Self::Run(between) => run_of_words(text, *between).map(|word| entry(word, None)).collect(),
            Self::Delimited(_) | Self::Pairs(..) => vec![entry(text, None)],
        }
    }

    /// Returns the separator, if it is one that people also type within a meaning. Nobody types a tab there.
    pub fn typed_separator(&self) -> Option<String> {
        match self {
            Self::Delimited(delimiter) => Some(char::from(*delimiter).into()),
            Self::Lines(Some(Sign::Text(sign))) | Self::Cards(_, Sign::Text(sign)) => Some(sign.clone()),
            Self::Lines(Some(Sign::Gap)) => Some(" ".into()),
            _ => None,
        }
        .filter(|separator| separator != "\t")
    }

    /// Cuts text whose line ends are `\n`. Each row has something in it.
    pub fn rows<'a>(&'a self, text: &'a str) -> impl Iterator<Item = Row> + 'a {
        let rows: Box<dyn Iterator<Item = Row>> = match *self {
            Self::Delimited(delimiter) => Box::new(delimited(text, delimiter)),
            Self::Pairs(pairing, titles) => {
                let row = |entry: Vec<Line>| Row::new(entry[0], entry.iter().map(|line| unmarked(line.text)));
                let above = lines(text).take(titles).flat_map(|line| self.cut(line));
                Box::new(above.chain(pairing.entries(lines(text).skip(titles)).map(row)))
            }
            _ => Box::new(lines(text).flat_map(|line| self.cut(line))),
        };
        rows.filter(|row| row.filled().next().is_some())
    }
}

/// Whether this is the line under the header of a Markdown table.
pub fn is_markdown_rule(line: &str) -> bool {
    line.contains('|') && line.contains("--") && line.chars().all(|c| matches!(c, '|' | '-' | ':' | ' '))
}
