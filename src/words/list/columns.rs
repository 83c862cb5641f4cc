//! Chooses the column of words and the column of meanings, from the header and the contents.

use super::cells::ColumnCells;
use super::headings::{Role, role};
use super::rows::Row;

/// Columns, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub word: usize,
    pub meaning: Option<usize>,
}

struct Column<'a> {
    heading: &'a str,
    role: Option<Role>,
    cells: ColumnCells<'a>,
    /// It could hold words or meanings: no numbers, ids or labels, and not the same few values over and over.
    is_text: bool,
}

pub struct Columns<'a>(Vec<Column<'a>>);

impl<'a> Columns<'a> {
    pub fn of(header: Option<&'a Row>, body: &'a [Row], reserved: &[usize]) -> Self {
        let width =
            |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        let count = body.iter().chain(header).map(width).max().unwrap_or(1);
        let profiles: Vec<_> = (0..count).map(|column| ColumnCells::of(body, column)).collect();
        let most_distinct = profiles.iter().map(ColumnCells::distinct).max().unwrap_or(0);
        let column = |(place, cells): (usize, ColumnCells<'a>)| {
            let heading = header.map_or("", |header| header.cell(place));
            let role = if reserved.contains(&place) { Some(Role::Other) } else { role(heading) };
            let repeats_itself = cells.distinct() * 3 <= cells.filled().min(most_distinct);
            let is_text = role != Some(Role::Other) && !repeats_itself && !cells.is_metadata();
            Column { heading, role, cells, is_text }
        };
        Self(profiles.into_iter().enumerate().map(column).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn first(&self, test: impl Fn(&Column) -> bool) -> Option<usize> {
        self.0.iter().position(test)
    }

    fn of_words(&self) -> usize {
        let fullest = self.0.iter().map(|column| column.cells.filled()).max().unwrap_or(0);
        let has_words = |column: &Column| column.cells.word_share() >= 0.5;
        let could_be = |column: &Column| {
            column.is_text
                && column.role < Some(Role::Note)
                && column.cells.filled() * 2 >= fullest
                && has_words(column)
        };
        self.first(|column| column.role == Some(Role::Word) && column.cells.word_share() > 0.0)
            .or_else(|| self.first(|column| could_be(column) && column.role == Some(Role::Name)))
            .or_else(|| self.first(|column| could_be(column) && !column.cells.is_prose()))
            .or_else(|| self.first(could_be))
            .or_else(|| self.first(|column| has_words(column) && column.role < Some(Role::Meaning)))
            .or_else(|| self.first(|column| column.cells.word_share() > 0.0 && column.role.is_none()))
            .unwrap_or(0)
    }

    /// The nearest that suits, first to the right.
    fn of_meanings(&self, word: usize) -> Option<usize> {
        let nearest = |test: &dyn Fn(&Column) -> bool| {
            let others = (word + 1..self.len()).chain((0..word).rev());
            others.into_iter().find(|&other| self.0[other].cells.filled() > 0 && test(&self.0[other]))
        };
        let script = self.0[word].cells.script();
        // Under a heading that says nothing, a column with a cell here and there holds remarks.
        let is_sparse = |column: &Column| column.cells.filled() * 2 < self.0[word].cells.filled();
        let could_be = |column: &Column| {
            column.is_text && (column.heading.is_empty() || column.role.is_some() || !is_sparse(column))
        };
        nearest(&|column| column.role == Some(Role::Meaning))
            .or_else(|| {
                nearest(&|column| column.role.is_some_and(|own| own.is_language() || own == Role::Word))
            })
            .or_else(|| nearest(&|column| could_be(column) && column.cells.script() != script))
            .or_else(|| nearest(&could_be))
    }

    /// A sheet made for printing has several tables side by side, each under the same headings.
    pub fn pairs(&self, asked: Option<usize>) -> Vec<Pair> {
        let word = asked.unwrap_or_else(|| self.of_words());
        let first = Pair { word, meaning: self.of_meanings(word) };
        let heading = self.0[word].heading;
        let is_again =
            |&other: &usize| asked.is_none() && !heading.is_empty() && self.0[other].heading == heading;
        let moved =
            |other: usize| Pair { word: other, meaning: first.meaning.map(|meaning| meaning + other - word) };
        [first].into_iter().chain((word + 1..self.len()).filter(is_again).map(moved)).collect()
    }
}
