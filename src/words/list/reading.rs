//! Reads a whole list by its best table, and accounts for each line that gives no word.

use std::collections::{HashMap, HashSet};

use compact_str::CompactString;

use super::candidates::{Separator, candidates, sample};
use super::cut::Row;
use super::entry::{split_meaning, words};
use super::evidence::{PROSE, likeness};
use super::markup::meaning;
use super::signs::script;
use super::table::{NEARLY_AS_GOOD, Pair, Table, is_loose_prose, is_section_title};
use super::{Doubt, ListReport, SAMPLE_ROWS, Skip, share};
use crate::game::typed::quoted;
use crate::words::word_list::ListEntry;

/// What someone has said about a file. `None` leaves a thing to the evidence. Columns count from 0.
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

/// Adds rows to a reading.
struct Reader<'a> {
    table: &'a Table<'a>,
    pairs: Vec<Pair>,
    usual_width: usize,
    has_meanings: bool,
    has_marks: bool,
    reading: Reading,
    /// Each word's place among the entries, by its key.
    places: HashMap<CompactString, usize>,
}

impl<'a> Reader<'a> {
    fn read(table: &'a Table<'a>, pairs: Vec<Pair>, text: &str) -> Reading {
        let name = |column: usize| {
            let mut cells =
                [&*table.headings[column]].into_iter().chain(table.body().iter().map(|row| row.cell(column)));
            quoted(cells.find(|cell| !cell.is_empty()).unwrap_or_default())
        };
        let reading = Reading {
            columns: (0..table.headings.len()).map(name).collect(),
            word_column: pairs[0].word,
            meaning_column: pairs[0].meaning,
            ..Reading::default()
        };
        let mut reader = Self {
            table,
            pairs,
            usual_width: table.header_row().map_or_else(|| table.usual_width(), |header| header.cells.len()),
            has_meanings: table.has_meanings(),
            has_marks: share(table.body(), |row| row.is_marked) >= 0.4,
            reading,
            places: HashMap::new(),
        };
        for (place, row) in table.cut.rows(text).enumerate() {
            reader.add(place, &row);
        }
        reader.reading.report.words = reader.reading.entries.len();
        reader.reading
    }

    fn skip(&mut self, row: &Row, skip: Skip, text: &str) {
        self.reading.report.note(row.line, skip, if text.is_empty() { row.first() } else { text });
        self.reading.skipped_lines.push((row.line as u32, skip));
    }

    fn add(&mut self, place: usize, row: &Row) {
        if row.is_too_wide {
            self.reading.report.doubt(Doubt::TooWide { line: row.line });
        }
        // A list of several pages repeats its header, and a numbered one may have titles between its parts.
        let is_header = self.table.header_row().is_some_and(|header| {
            place + 1 == self.table.above || (!header.is_single() && header.cells == row.cells)
        });
        let parts_the_list = self.has_marks && !row.is_marked && row.is_single() && row.follows_blank;
        if is_header {
            self.skip(row, Skip::Header, row.cell(self.reading.word_column));
        } else if place < self.table.above || parts_the_list {
            let own_reason = if row.first().contains(' ') { None } else { words(row.first(), false).err() };
            self.skip(row, own_reason.unwrap_or(Skip::Title), "");
        } else if self.has_meanings && is_loose_prose(row) {
            self.continue_meaning(row.first());
            self.skip(row, Skip::Sentence, "");
        } else {
            self.add_entries(row);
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

    fn meaning_in(&self, row: &Row, column: usize) -> Option<String> {
        if column + 1 >= self.usual_width {
            meaning(&row.last_cell(column))
        } else {
            meaning(row.cell(column))
        }
    }

    fn add_entries(&mut self, row: &Row) {
        // A word that is indented by a tab moves its meaning along.
        let is_indented =
            self.reading.word_column == 0 && !self.table.has_header_row && row.text.starts_with('\t');
        let shift = usize::from(is_indented);
        let mut is_empty = true;
        for place in 0..self.pairs.len() {
            let pair = self.pairs[place];
            let (entry, inline) = split_meaning(row.cell(pair.word + shift));
            if entry.is_empty() {
                continue;
            }
            is_empty = false;
            let meaning = pair
                .meaning
                .and_then(|column| self.meaning_in(row, column + shift))
                .or_else(|| meaning(inline?));
            if let Err(skip) = self.add_words(entry.trim(), meaning) {
                self.skip(row, skip, entry.trim());
            }
        }
        if is_empty {
            self.skip(row, if is_section_title(row) { Skip::Title } else { Skip::Empty }, "");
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
        let sample = sample(text);
        let last_asked = choices.column.max(choices.meaning_column);
        let cuts = candidates(text, is_sheet, choices.separator.as_ref(), last_asked.is_some());
        let tables = cuts.into_iter().map(|cut| Table::new(cut, sample));
        let mut tables: Vec<_> = tables.map(|table| (table.columns().score(), table)).collect();
        tables.sort_by(|a, b| b.0.total_cmp(&a.0));
        let (best_score, best) = &tables[0];
        if last_asked.is_some_and(|column| column >= best.headings.len()) {
            return Err(best.headings.len());
        }
        let columns = best.columns();
        let pairs = columns.pairs(choices.column, choices.meaning_column);
        let first_rows = Reader::read(best, pairs.clone(), sample);
        let mut reading = Reader::read(best, pairs, text);

        if choices.separator.is_none() && last_asked.is_none() {
            let rivals = tables[1..].iter().take_while(|(score, _)| best_score - score < NEARLY_AS_GOOD);
            let mut rivals =
                rivals.map(|(_, table)| Reader::read(table, table.columns().pairs(None, None), sample));
            if let Some(rival) = rivals.find(|rival| rival.differs_from(&first_rows)) {
                reading.report.doubt(Doubt::OtherCut { first_words: rival.first_words() });
            }
        }
        if choices.column.is_none() {
            if let [(_, best_claim), (other, claim), ..] = columns.ranked()[..]
                && claim > 0.0
                && best_claim - claim < NEARLY_AS_GOOD
                && choices.meaning_column.is_none()
            {
                reading
                    .report
                    .doubt(Doubt::OtherColumn { column: other, name: reading.columns[other].clone() });
            }
            if choices.separator.is_none() && first_rows.has_few_words(best.above) {
                reading.report.doubt(Doubt::FewWords);
            }
        }
        Ok(reading)
    }

    /// Whether more than a few words are in only one of the two readings.
    fn differs_from(&self, other: &Self) -> bool {
        let [own, others] = [self, other]
            .map(|reading| HashSet::<&str>::from_iter(reading.entries.iter().map(|entry| entry.word.key())));
        !own.is_empty() && own.symmetric_difference(&others).count() * 5 > own.union(&others).count()
    }

    fn first_words(&self) -> String {
        self.entries.iter().take(3).map(|entry| quoted(entry.word.text())).collect::<Vec<_>>().join(", ")
    }

    /// Whether a good part of the rows gave no word, or gave running text as one. The rows `above` the entries do not count.
    fn has_few_words(&self, above: usize) -> bool {
        let is_lost = |skip: Skip| match skip {
            Skip::NotLetters | Skip::TooLong | Skip::TooShort | Skip::Empty => true,
            Skip::Sentence => self.meaning_column.is_none(),
            Skip::Title | Skip::Header | Skip::Number | Skip::Repeat => false,
        };
        let lost = self.skipped_lines.iter().skip(above).filter(|&&(_, skip)| is_lost(skip)).count();
        let sound =
            share(self.entries.iter().take(SAMPLE_ROWS), |entry| likeness(entry.word.text()) >= PROSE);
        sound * (self.entries.len() as f32) < 0.75 * (self.entries.len() + lost) as f32
    }
}
