//! Reads a whole list, and accounts for each line that gives no word or does not fit the others.

use std::collections::HashMap;

use compact_str::CompactString;

use super::entry::{Fit, fit, split_meaning, words};
use super::layout::{Directives, Separator, layout_of};
use super::markup::{Markup, meaning};
use super::rows::{Layout, MAX_COLUMNS, Row, Sign, lines, run_of_words};
use super::signs::{Script, script};
use super::table::{Column, Columns, Top};
use super::{Doubt, ListReport, SAMPLE_ROWS, Skip, share};
use crate::rules::typed::{quoted, unquoted};
use crate::words::ListEntry;

/// What someone has said about a file. `None` leaves a thing to the file. Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub separator: Option<Separator>,
    pub column: Option<usize>,
    pub meaning_column: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Reading {
    /// They are in the file's order, and no word comes twice.
    pub entries: Vec<ListEntry>,
    pub skipped_lines: Vec<(u32, Skip)>,
    pub report: ListReport,
    /// Each column's heading, or else its first cell, in quotes.
    pub columns: Vec<String>,
    /// Columns count from 0.
    pub word_column: usize,
    pub meaning_column: Option<usize>,
}

/// What the rows of a list are like, as its first ones show.
struct Shape<'a> {
    top: Top,
    header: Option<&'a Row>,
    columns: Columns,
    /// Each of the tables that stand side by side is this far from the first.
    offsets: Vec<usize>,
    /// How many cells a row has, unless its meaning holds the separator.
    width: usize,
    /// The separator, if it is one that people also type within a meaning.
    typed_separator: Option<String>,
    /// Whether most rows have a meaning.
    has_meanings: bool,
    is_numbered: bool,
    /// Whether the cells were declared. Otherwise a line without the separator may be the rest of the one above.
    has_declared_cells: bool,
}

impl Shape<'_> {
    /// Returns the meaning, with whatever a separator within it has cut off.
    fn meaning_in(&self, row: &Row, column: usize) -> Option<String> {
        let mut text = row.cells.get(column)?.clone();
        let Some(separator) = &self.typed_separator else { return meaning(&text) };
        for next in &row.cells[column + 1..] {
            // A comma of a sentence has a space after it, and that of a table has none.
            let is_in_sentence =
                self.header.is_none() && next.starts_with(' ') && !row.cells[1].starts_with(' ');
            if next.trim().is_empty() || column + 1 < self.width && !is_in_sentence {
                break;
            }
            text = format!("{text}{separator}{next}");
        }
        // The csv crate leaves the quotes of a cell that has a space before it.
        meaning(if text.starts_with(' ') { unquoted(text.trim()) } else { &text })
    }
}

struct Reader<'a> {
    shape: Shape<'a>,
    reading: Reading,
    /// Each word's place among the entries, by its key.
    places: HashMap<CompactString, usize>,
    /// The first line that does not fit the others, with its text.
    odd_line: Option<(usize, String)>,
}

impl Reader<'_> {
    fn skip(&mut self, row: &Row, skip: Skip, text: &str) {
        self.reading.report.note(row.line, skip, if text.is_empty() { row.first() } else { text });
        self.reading.skipped_lines.push((row.line as u32, skip));
    }

    fn add(&mut self, place: usize, row: &Row) {
        let Shape { top, header, has_meanings, is_numbered, .. } = self.shape;
        if row.cells.len() > MAX_COLUMNS {
            self.reading.report.doubt(Doubt::TooWide { line: row.line });
        }
        // A list of several pages repeats its header, and a numbered one may have titles between its parts.
        let is_header = header
            .is_some_and(|header| header.line == row.line || !row.is_single() && header.cells == row.cells);
        let names_words =
            || row.first().rsplit_once(' ').is_some_and(|(_, last)| last == "Words" || last == "Vocabulary");
        let parts_the_list =
            row.follows_blank && !row.is_marked && row.is_single() && (is_numbered || names_words());
        let is_prose = || {
            row.cells.len() == 1
                && !row.is_marked
                && split_meaning(row.first()).0.split(' ').count() > 2
                && fit(row.first()) <= Fit::Phrase
        };
        let mut is_odd = top.doubtful == Some(place);
        if is_header {
            self.skip(row, Skip::Header, row.cell(self.reading.word_column));
        } else if place < top.rows || parts_the_list {
            let own_reason = if row.first().contains(' ') { None } else { words(row.first(), false).err() };
            self.skip(row, own_reason.unwrap_or(Skip::Title), "");
        } else if has_meanings && is_prose() {
            self.continue_meaning(row.first());
            self.skip(row, Skip::Sentence, "");
        } else {
            is_odd |= self.is_odd(row);
            self.add_entries(row);
        }
        if is_odd && self.odd_line.is_none() {
            self.odd_line = Some((row.line, quoted(row.first())));
        }
    }

    /// Whether the row does not fit the others, so that joining, splitting or dropping it would change the words.
    fn is_odd(&self, row: &Row) -> bool {
        let Shape { header, columns, has_meanings, has_declared_cells, .. } = &self.shape;
        let own_script = columns.0[self.reading.word_column].script;
        let entry = row.cell(self.reading.word_column);
        let has_other_script = script(entry).is_some() && script(entry) != own_script;
        match row.cells.len() {
            1 if words(row.first(), false) == Err(Skip::Title) => false,
            1 if *has_meanings => !has_declared_cells && (header.is_none() || fit(entry) < Fit::Word),
            1 => has_other_script || words(split_meaning(entry).0.trim(), false) == Err(Skip::Sentence),
            // Among words without meanings, a second word on a line may be one more of them.
            _ if !has_meanings && header.is_none() && !has_declared_cells => {
                row.filled().skip(1).any(|cell| fit(cell) >= Fit::Word && script(cell) == own_script)
            }
            2 if !has_declared_cells && holds_another_entry(row.cell(1), own_script) => true,
            width => width != self.shape.width && has_other_script,
        }
    }

    /// A meaning that was wrapped goes on in lower case, whereas an example starts with a capital.
    fn continue_meaning(&mut self, rest: &str) {
        if let Some(ListEntry { meaning: Some(start), .. }) = self.reading.entries.last_mut()
            && rest.starts_with(char::is_lowercase)
            && script(start) == script(rest)
        {
            *start = meaning(&format!("{start} {rest}")).unwrap_or_default();
        }
    }

    fn add_entries(&mut self, row: &Row) {
        let Reading { word_column, meaning_column, .. } = self.reading;
        // A word that is indented by a tab moves its meaning along.
        let is_indented = word_column == 0
            && self.shape.header.is_none()
            && self.shape.typed_separator.is_none()
            && row.cell(0).is_empty();
        let mut is_empty = true;
        for place in 0..self.shape.offsets.len() {
            let offset =
                self.shape.offsets[place] + usize::from(is_indented && !self.shape.has_declared_cells);
            let (entry, inline) = split_meaning(row.cell(word_column + offset));
            if entry.is_empty() {
                continue;
            }
            is_empty = false;
            let meaning = meaning_column
                .and_then(|column| self.shape.meaning_in(row, column + offset))
                .or_else(|| meaning(inline?));
            if let Err(skip) = self.add_words(entry.trim(), meaning) {
                self.skip(row, skip, entry.trim());
            }
        }
        if is_empty {
            let is_title = row.is_single() && words(row.first(), false) == Err(Skip::Title);
            self.skip(row, if is_title { Skip::Title } else { Skip::Empty }, "");
        }
    }

    fn add_words(&mut self, entry: &str, meaning: Option<String>) -> Result<(), Skip> {
        let entries = &mut self.reading.entries;
        let count = entries.len();
        for word in words(entry, meaning.is_some())? {
            let place = *self.places.entry(word.key().into()).or_insert(entries.len());
            match entries.get_mut(place) {
                Some(first) => first.meaning = first.meaning.take().or_else(|| meaning.clone()),
                None => entries.push(ListEntry { word, meaning: meaning.clone() }),
            }
        }
        if entries.len() > count { Ok(()) } else { Err(Skip::Repeat) }
    }
}

impl Reading {
    /// Reads text whose line ends are `\n`. A sheet has a line for each row, and tabs between its cells.
    ///
    /// Fails with the number of columns if one that was asked for is not there.
    pub fn of(text: &str, is_sheet: bool, choices: &Choices) -> Result<Self, usize> {
        let directives = Directives::of(text);
        let last_asked = choices.column.max(choices.meaning_column);
        let layout = match layout_of(text, is_sheet, &directives, choices.separator.as_ref()) {
            // Whoever names a column takes the list for a table.
            Layout::Run(sign) if last_asked.is_some() && choices.separator.is_none() => {
                Layout::Lines(Some(Sign::Text(sign.into())))
            }
            layout => layout,
        };
        let markup = Markup {
            is_anki: directives.is_anki,
            is_html: directives.is_anki && !directives.denies_html,
            is_markdown: layout == Layout::Markdown,
        };
        let rows = || {
            layout.rows(text).map(|row| Row {
                cells: row.cells.into_iter().map(|cell| markup.dropped_from(cell)).collect(),
                ..row
            })
        };
        let sample: Vec<Row> = rows().take(SAMPLE_ROWS).collect();
        let top = match layout {
            _ if directives.is_anki => Top::default(),
            Layout::Markdown => Top::over_markdown_rule(&sample, text),
            Layout::Hunspell => Top::default(),
            _ => Top::of(&sample),
        };
        let (above, body) = sample.split_at(top.rows);
        let header = above.last().filter(|_| top.has_header);
        let declared_header = directives.header.and_then(|names| layout.rows(names).next());
        let columns = Columns::of(body, header.or(declared_header.as_ref()), &directives);
        if last_asked.is_some_and(|column| column >= columns.0.len()) {
            return Err(columns.0.len());
        }
        let (word_column, other_column) =
            choices.column.map_or_else(|| columns.of_words(choices.meaning_column), |column| (column, None));
        let name = |(place, column): (usize, &Column)| {
            let mut cells = [&*column.heading].into_iter().chain(body.iter().map(|row| row.cell(place)));
            quoted(cells.find(|cell| !cell.is_empty()).unwrap_or_default())
        };
        let reading = Self {
            columns: columns.0.iter().enumerate().map(name).collect(),
            word_column,
            meaning_column: choices.meaning_column.or_else(|| columns.of_meanings(word_column)),
            ..Self::default()
        };
        let has_declared_cells = directives.is_anki || matches!(layout, Layout::Sheet | Layout::Markdown);
        let narrowest = body.iter().map(|row| row.cells.len()).filter(|&width| width > 1).min();
        let shape = Shape {
            top,
            header,
            offsets: if choices.column.is_some() { vec![0] } else { columns.offsets(word_column) },
            columns,
            width: header.map(|row| row.cells.len()).or(narrowest).unwrap_or(1),
            typed_separator: layout.typed_separator().filter(|_| !has_declared_cells),
            has_meanings: share(body, |row| !row.is_single()) > 0.5,
            is_numbered: share(body, |row| row.is_marked) >= 0.4,
            has_declared_cells,
        };
        let mut reader = Reader { shape, reading, places: HashMap::new(), odd_line: None };
        rows().enumerate().for_each(|(place, row)| reader.add(place, &row));
        let Reader { mut reading, odd_line, .. } = reader;
        reading.report.words = reading.entries.len();
        if choices.column.is_none() && choices.separator.is_none() {
            let odd_line = odd_line.or_else(|| table_in_run(&layout, text));
            let other_column = other_column.filter(|_| choices.meaning_column.is_none());
            let doubts = [
                odd_line.map(|(line, text)| Doubt::OddLine { line, text }),
                other_column
                    .map(|column| Doubt::OtherColumn { column, name: reading.columns[column].clone() }),
                reading.has_few_words(top.rows).then_some(Doubt::FewWords),
            ];
            reading.report.doubts.extend(doubts.into_iter().flatten());
        }
        Ok(reading)
    }

    /// Whether a good part of the rows gave no word, or gave running text as one. The rows `above` the entries do not count.
    fn has_few_words(&self, above: usize) -> bool {
        let is_lost = |skip: Skip| match skip {
            Skip::NotLetters | Skip::TooLong | Skip::TooShort | Skip::Empty => true,
            Skip::Sentence => self.meaning_column.is_none(),
            Skip::Title | Skip::Header | Skip::Number | Skip::Repeat => false,
        };
        let lost = self.skipped_lines.iter().skip(above).filter(|&&(_, skip)| is_lost(skip)).count();
        let is_sound = |entry: &ListEntry| {
            let is_long = entry.meaning.is_none() && entry.word.text().split(' ').count() > 2;
            fit(entry.word.text()) > if is_long { Fit::Phrase } else { Fit::Prose }
        };
        let sound = share(self.entries.iter().take(SAMPLE_ROWS), is_sound);
        sound * (self.entries.len() as f32) < 0.75 * (self.entries.len() + lost) as f32
    }
}

/// Whether a meaning goes on with another word and its meaning, as in `사과 banana 바나나`.
fn holds_another_entry(meaning: &str, of_words: Option<Script>) -> bool {
    let parts =
        Vec::from_iter(meaning.split(' ').take(SAMPLE_ROWS).map(|part| (part, script(part) == of_words)));
    parts.windows(3).any(|parts| {
        matches!(*parts, [(before, false), (word, true), (after, false)]
        if script(before).and(script(after)).is_some() && fit(word) == Fit::Known)
    })
}

/// Returns the first line of a run of words that could as well be a table, or words with their synonyms.
fn table_in_run(layout: &Layout, text: &str) -> Option<(usize, String)> {
    let Layout::Run(between) = *layout else { return None };
    let full: Vec<_> = lines(text).filter(|line| line.text.contains(between)).take(SAMPLE_ROWS).collect();
    let [first, _, ..] = full[..] else { return None };
    let width = |line: &str| run_of_words(line, between).count();
    let is_regular = full.iter().all(|line| width(line.text) == width(first.text))
        || full.iter().all(|line| line.text.contains(": "));
    is_regular.then(|| (first.number, quoted(first.text)))
}
