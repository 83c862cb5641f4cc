//! One way of reading a file: a cut, the columns that it gives for words and meanings, and a score.

use super::candidates::Directives;
use super::cut::{Cut, Row};
use super::entry::{split_meaning, words};
use super::evidence::{Column, PROSE, likeness};
use super::headings::{Role, role};
use super::signs::DELIMITERS;
use super::top::rows_above;
use super::{SAMPLE_ROWS, Skip, share};

/// A reading whose score is this near to the best one's is worth a warning.
pub const NEARLY_AS_GOOD: f32 = 0.08;

/// The columns of a word and of its meaning, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub word: usize,
    pub meaning: Option<usize>,
}

pub struct Table<'a> {
    pub cut: Cut,
    /// The first rows of the file.
    rows: Vec<Row<'a>>,
    /// How many of them are titles or the header.
    pub above: usize,
    /// Whether the last of those is the header.
    pub has_header_row: bool,
    /// The name of each column. They are empty where there is no header.
    pub headings: Vec<String>,
    roles: Vec<Option<Role>>,
}

/// What the sample says of a table's columns.
pub struct Columns<'a> {
    table: &'a Table<'a>,
    cells: Vec<Column<'a>>,
    /// How much each column looks like a list of words, whatever its heading.
    evidence: Vec<f32>,
}

impl<'a> Table<'a> {
    pub fn new(cut: Cut, sample: &'a str) -> Self {
        let directives = Directives::of(sample);
        let rows: Vec<Row> = cut.rows(sample).take(SAMPLE_ROWS).collect();
        let (above, has_header_row) = if directives.is_anki { (0, false) } else { rows_above(&rows) };
        let declared = directives.header.and_then(|names| cut.rows(names).next());
        let header = if has_header_row { rows.get(above - 1) } else { declared.as_ref() };
        let width =
            |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let width = rows[above..].iter().chain(header).map(width).fold(1, usize::max);
        let headings: Vec<String> =
            (0..width).map(|column| header.map_or("", |row| row.cell(column)).into()).collect();
        let role_of = |column| {
            if directives.reserved.contains(&column) { Some(Role::Other) } else { role(&headings[column]) }
        };
        let roles = (0..width).map(role_of).collect();
        Self { cut, rows, above, has_header_row, headings, roles }
    }

    pub fn body(&self) -> &[Row<'a>] {
        &self.rows[self.above..]
    }

    pub fn header_row(&self) -> Option<&Row<'a>> {
        if self.has_header_row { self.rows.get(self.above - 1) } else { None }
    }

    /// Whether rows usually have a meaning. A sentence by itself is then an example, or the rest of a meaning.
    pub fn has_meanings(&self) -> bool {
        share(self.body(), |row| !row.is_single()) >= 0.3
    }

    /// The number of cells that most rows have, not counting rows of one cell.
    pub fn usual_width(&self) -> usize {
        let mut widths: Vec<usize> =
            self.body().iter().map(|row| row.cells.len()).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        widths.get(widths.len().saturating_sub(1) / 2).copied().unwrap_or(1)
    }

    pub fn columns(&self) -> Columns<'_> {
        let has_meanings = self.has_meanings();
        let is_entry = |row: &&Row| !(is_section_title(row) || (has_meanings && is_loose_prose(row)));
        let entries: Vec<&Row> = self.body().iter().filter(is_entry).collect();
        let cells: Vec<_> =
            (0..self.headings.len()).map(|column| Column::of(entries.iter().copied(), column)).collect();
        let most_distinct =
            cells.iter().filter(|column| !column.is_metadata()).map(Column::distinct).max().unwrap_or(0);
        // Words do not repeat as categories do, and are not missing as remarks are.
        let variety = |column: &Column| if column.distinct() * 3 <= most_distinct { 0.2 } else { 1.0 };
        let evidence = cells.iter().map(|column| column.likeness() * variety(column)).collect();
        Columns { table: self, cells, evidence }
    }
}

/// Whether the row only names the part of the list that follows, as `Week 2` and `Animals:` do.
pub fn is_section_title(row: &Row) -> bool {
    row.is_single() && words(row.first(), false) == Err(Skip::Title)
}

/// Whether the row is one cell of running text, with no number or bullet to make it an entry.
pub fn is_loose_prose(row: &Row) -> bool {
    let text = row.cell(0);
    row.cells.len() == 1
        && !row.is_marked
        && split_meaning(text).0.split(' ').count() > 2
        && likeness(text) < PROSE
}

impl Columns<'_> {
    /// Returns each column with its claim to hold the words, best first. Words usually stand on the left, so a column
    /// must clearly beat those before it.
    pub fn ranked(&self) -> Vec<(usize, f32)> {
        let mut best_so_far = 0.0_f32;
        let claim = |(column, &evidence): (usize, &f32)| {
            let own = match self.table.roles[column] {
                Some(Role::Word) if evidence > 0.0 => evidence + 1.0,
                Some(Role::Name) => evidence * 1.6,
                Some(Role::English | Role::Korean | Role::Language) => evidence * 1.2,
                Some(Role::Note) => evidence * 0.4,
                Some(Role::Meaning | Role::Other) => evidence * 0.05,
                Some(Role::Word) | None => evidence,
            };
            let claim = own - 0.6 * best_so_far;
            best_so_far = best_so_far.max(own);
            (column, claim)
        };
        let mut ranked: Vec<_> = self.evidence.iter().enumerate().map(claim).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked
    }

    /// Returns the nearest column that suits, looking to the right first.
    fn of_meanings(&self, word: usize) -> Option<usize> {
        let (roles, words) = (&self.table.roles, &self.cells[word]);
        let others =
            || (word + 1..roles.len()).chain((0..word).rev()).filter(|&other| self.cells[other].filled() > 0);
        let is_text = |&other: &usize| {
            let cells = &self.cells[other];
            let repeats_itself = cells.distinct() * 3 <= cells.filled().min(words.distinct());
            // Under a heading that says nothing, a column with a cell here and there holds remarks.
            let holds_remarks = roles[other].is_none()
                && !self.table.headings[other].is_empty()
                && cells.filled() * 2 < words.filled();
            roles[other] != Some(Role::Other) && !repeats_itself && !holds_remarks && !cells.is_metadata()
        };
        let has_other_script =
            |&other: &usize| (self.cells[other].latin_share() - words.latin_share()).abs() > 0.5;
        (others().find(|&other| roles[other] == Some(Role::Meaning)))
            .or_else(|| {
                others().find(|&other| {
                    roles[other].is_some_and(|role| role <= Role::Language || role == Role::Word)
                })
            })
            .or_else(|| others().filter(is_text).find(has_other_script))
            .or_else(|| others().find(is_text))
            // Beside 쉬운 and 어려운, `easy` and `hard` are translations and not levels.
            .or_else(|| {
                others().filter(|&other| self.cells[other].is_levels_once_each()).find(has_other_script)
            })
    }

    /// Returns the width after which the columns repeat. A sheet for printing has several tables side by side, each
    /// under the same headings or with its own column of numbers.
    fn period(&self, word: usize) -> Option<usize> {
        let headings = &self.table.headings;
        if !headings[word].is_empty() {
            return headings[word + 1..]
                .iter()
                .position(|heading| *heading == headings[word])
                .map(|gap| gap + 1);
        }
        let kinds: Vec<_> =
            self.cells.iter().map(|cells| (cells.is_metadata(), cells.latin_share() > 0.5)).collect();
        let repeats = |&period: &usize| {
            kinds.len().is_multiple_of(period) && kinds[period..] == kinds[..kinds.len() - period]
        };
        (3..kinds.len()).find(|period| word == 1 && kinds[0].0 && !kinds[2].0 && repeats(period))
    }

    /// Returns where the words and meanings are in each row. A column that was asked for is the only one read.
    pub fn pairs(&self, word: Option<usize>, meaning: Option<usize>) -> Vec<Pair> {
        let best =
            || self.ranked().into_iter().map(|(column, _)| column).find(|&column| Some(column) != meaning);
        let first = word.or_else(best).unwrap_or(0);
        let meaning = meaning.or_else(|| self.of_meanings(first));
        let step = if word.is_some() { None } else { self.period(first) };
        let shifts = (0..self.cells.len() - first).step_by(step.unwrap_or(usize::MAX));
        let is_again = |shift: &usize| self.table.headings[first + shift] == self.table.headings[first];
        shifts
            .filter(is_again)
            .map(|shift| Pair { word: first + shift, meaning: meaning.map(|column| column + shift) })
            .collect()
    }

    /// Scores the table, so that it can be compared with those of other cuts.
    pub fn score(&self) -> f32 {
        let (table, pairs) = (self.table, self.pairs(None, None));
        let words = &self.cells[pairs[0].word];
        let rows = words.filled().max(1) as f32;
        let contrast = pairs[0].meaning.map_or(0.0, |column| words.contrast(&self.cells[column]));
        let width = table.usual_width();
        let regularity =
            share(table.body(), |row| row.cells.len() == width).max(share(table.body(), Row::is_single));
        let is_delimited = match &table.cut {
            Cut::Separator(sign) => sign.len() == 1 && sign.starts_with(DELIMITERS),
            other => *other == Cut::Cells,
        };
        let trust = match &table.cut {
            _ if is_delimited => 1.0,
            Cut::Cells | Cut::Words(_) | Cut::Hunspell => 1.0,
            Cut::Gaps | Cut::FirstSign | Cut::Scripts | Cut::Cards { .. } => 0.95,
            // These would cut any list of plain words too, so the two sides must prove to be different.
            Cut::Separator(_) => 0.5 + 0.45 * contrast,
            Cut::Lines { .. } | Cut::Paragraphs => 0.4 + 0.6 * contrast * (1.0 - 0.4 / rows),
        };
        let is_named = table.roles[pairs[0].word] == Some(Role::Word) && table.headings.len() > 1;
        let bonus = if is_named { 0.15 } else { 0.0 } + if pairs.len() > 1 { 0.15 } else { 0.0 };
        // A few rows may look right by chance, and one long row is hardly a table.
        let size = if table.body().len() == 1 && width > 2 { 0.4 } else { 1.0 - 0.3 / rows };
        let shape = size * (0.8 + 0.2 * regularity) * (trust + 0.1 * contrast);
        // Where nothing looks like words, a regular table is still the best guess.
        let floor = if is_delimited { 0.1 * regularity } else { 0.0 };
        (self.evidence[pairs[0].word] * shape + bonus).max(floor)
    }
}
