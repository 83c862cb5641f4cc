//! Reads a whole list, and accounts for each line that gives no word.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use compact_str::CompactString;

use super::cells::NEARLY_ALL;
use super::columns::{Columns, Pair};
use super::entry::{split_meaning, words};
use super::layout::Layout;
use super::markup::meaning;
use super::rows::{Row, rows};
use super::top::Top;
use super::unfold::unfolded;
use super::{ListEntry, ListReport, SAMPLE, Skip, share};
use crate::game::typed::quoted;

#[derive(Debug, Default)]
pub struct Reading {
    /// In the file's order, and none twice.
    pub entries: Vec<ListEntry>,
    pub skipped_lines: Vec<(u32, Skip)>,
    pub report: ListReport,
    /// Each column's heading, or else its first cell, quoted.
    pub columns: Vec<String>,
    /// Counted from 0.
    pub word_column: usize,
    pub meaning_column: Option<usize>,
}

/// Where the entries are in each row.
struct Table<'a> {
    header: Option<&'a Row<'a>>,
    pairs: Vec<Pair>,
    /// The usual number of cells.
    width: usize,
    is_marked: bool,
}

impl Table<'_> {
    /// A list of several pages repeats its header, and a numbered one may have titles between its parts.
    fn interruption(&self, row: &Row) -> Option<Skip> {
        if self.header.is_some_and(|header| !header.is_single() && header.cells == row.cells) {
            return Some(Skip::Header);
        }
        (self.is_marked && !row.is_marked && row.is_single() && row.follows_blank).then_some(Skip::Title)
    }

    /// A word indented by a tab moves its meaning along.
    fn pair_in(&self, row: &Row, pair: Pair) -> Pair {
        let is_indented =
            self.header.is_none() && pair.word == 0 && row.sign == Some('\t') && row.cell(0).is_empty();
        if is_indented { Pair { word: 1, meaning: pair.meaning.map(|column| column + 1) } } else { pair }
    }

    fn meaning(&self, row: &Row, column: usize) -> Option<String> {
        if column + 1 >= self.width { meaning(&row.last_cell(column)) } else { meaning(row.cell(column)) }
    }
}

fn usual_width(body: &[Row]) -> usize {
    let mut widths: Vec<usize> = body.iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
    widths.sort_unstable();
    widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(1)
}

impl Reading {
    /// Reads text whose line ends are `\n`. `column`, counted from 0, overrules the choice of the column of words;
    /// where the file has no such column, the error is how many it has.
    pub fn of(text: &str, column: Option<usize>) -> Result<Self, usize> {
        let text = unfolded(text, column.is_some());
        let layout = Layout::of(&text);
        let mut all_rows = rows(&text, layout.cut);
        let first_rows: Vec<Row> = all_rows.by_ref().take(SAMPLE).collect();
        let declared = layout.declared_header.and_then(|names| rows(names, layout.cut).next());
        // Anki's own exports have neither titles nor a header.
        let is_anki = declared.is_some() || !layout.reserved.is_empty();
        let top = if is_anki { Top { titles: 0, has_header: false } } else { Top::of(&first_rows) };
        let (above, body) = first_rows.split_at(top.len());
        let header = above.last().filter(|_| top.has_header).or(declared.as_ref());
        let columns = Columns::of(header, body, &layout.reserved);
        if column.is_some_and(|column| column >= columns.len()) {
            return Err(columns.len());
        }
        let table = Table {
            header,
            pairs: columns.pairs(column),
            width: header.map_or_else(|| usual_width(body), |header| header.cells.len()),
            is_marked: share(body, |row| row.is_marked) >= NEARLY_ALL / 2.0,
        };
        let label = |column| {
            let cells = header.into_iter().chain(body).map(|row| row.cell(column));
            quoted(cells.into_iter().find(|cell| !cell.is_empty()).unwrap_or_default())
        };
        let mut reading = Self {
            columns: (0..columns.len()).map(label).collect(),
            word_column: table.pairs[0].word,
            meaning_column: table.pairs[0].meaning,
            ..Self::default()
        };
        for (place, row) in above.iter().enumerate() {
            match place < top.titles {
                true => reading.skip(row, Skip::Title, row.first()),
                false => reading.skip(row, Skip::Header, row.cell(reading.word_column)),
            }
        }
        let mut places = HashMap::new();
        body.iter().for_each(|row| reading.read_row(row, &table, &mut places));
        all_rows.for_each(|row| reading.read_row(&row, &table, &mut places));
        reading.report.words = reading.entries.len();
        Ok(reading)
    }

    fn skip(&mut self, row: &Row, skip: Skip, text: &str) {
        self.report.note(row.line, skip, if text.is_empty() { row.first() } else { text });
        self.skipped_lines.push((row.line as u32, skip));
    }

    /// `places` has each word's place among the entries, by its key.
    fn read_row(&mut self, row: &Row, table: &Table, places: &mut HashMap<CompactString, usize>) {
        if let Some(skip) = table.interruption(row) {
            return self.skip(row, skip, "");
        }
        let mut is_empty = true;
        for pair in table.pairs.iter().map(|&pair| table.pair_in(row, pair)) {
            let (entry, inline) = split_meaning(row.cell(pair.word));
            let meaning =
                pair.meaning.and_then(|column| table.meaning(row, column)).or_else(|| meaning(inline?));
            let count = self.entries.len();
            let read = words(entry.trim(), meaning.is_some());
            for word in read.iter().flatten() {
                match places.entry(word.key().into()) {
                    Entry::Occupied(place) => {
                        let first = &mut self.entries[*place.get()].meaning;
                        *first = first.take().or_else(|| meaning.clone());
                    }
                    Entry::Vacant(place) => {
                        place.insert(self.entries.len());
                        self.entries.push(ListEntry { word: word.clone(), meaning: meaning.clone() });
                    }
                }
            }
            is_empty &= entry.is_empty();
            if self.entries.len() == count && !entry.is_empty() {
                self.skip(row, read.err().unwrap_or(Skip::Repeat), entry.trim());
            }
        }
        if is_empty {
            let is_title = row.is_single() && words(row.first(), false) == Err(Skip::Title);
            self.skip(row, if is_title { Skip::Title } else { Skip::Empty }, "");
        }
    }
}
