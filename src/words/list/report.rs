//! What a person is told of a list that has been read.

use std::mem::discriminant;

use crate::rules::typed::quoted;

/// Why a line gave no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    Title,
    Header,
    /// The column of words is empty there.
    Empty,
    Number,
    TooShort,
    TooLong,
    Sentence,
    NotLetters,
    Repeat,
}

/// The lines that were skipped for one reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkippedKind {
    pub skip: Skip,
    pub count: usize,
    pub first_line: usize,
    /// The text is in quotes.
    pub first_text: String,
}

/// A reason why the reading may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This line is the first that does not fit the others, so that another way of reading it gives other words. Its
    /// text is quoted.
    OddLine {
        line: usize,
        text: String,
    },
    /// This column, counted from 0, could hold the words too. Its name is quoted.
    OtherColumn {
        column: usize,
        name: String,
    },
    FewWords,
    /// This line is the first with a cell too far to the right to be read.
    TooWide {
        line: usize,
    },
    /// Other sheets have something in them too. All the names are quoted.
    OtherSheets {
        read: String,
        others: Vec<String>,
    },
}

/// A guess that was needed to read a file as text: its encoding, or which sheet to take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Assumed {
    /// The text is not UTF-8, and this encoding was guessed.
    Encoding(&'static encoding_rs::Encoding),
    /// Several sheets of the workbook have something in them, and the one with this quoted name was read.
    Sheet(String),
}

#[derive(Clone, Debug, Default)]
pub struct ListReport {
    pub words: usize,
    pub assumed: Option<Assumed>,
    /// The kinds are in the order in which they first occur.
    pub skipped: Vec<SkippedKind>,
    pub doubts: Vec<Doubt>,
}

impl ListReport {
    pub fn is_sure(&self) -> bool {
        self.doubts.is_empty()
    }

    /// Whether someone should see the words before they are played, as there is a doubt or the encoding was guessed.
    pub fn needs_a_look(&self) -> bool {
        !self.is_sure() || self.assumed.is_some()
    }

    pub fn has_remarks(&self) -> bool {
        self.assumed.is_some() || !self.skipped.is_empty() || !self.is_sure()
    }

    /// Adds the doubt, unless one of its kind is there already.
    pub fn doubt(&mut self, doubt: Doubt) {
        if self.doubts.iter().all(|earlier| discriminant(earlier) != discriminant(&doubt)) {
            self.doubts.push(doubt);
        }
    }

    pub(super) fn note(&mut self, line: usize, skip: Skip, text: &str) {
        match self.skipped.iter_mut().find(|kind| kind.skip == skip) {
            Some(kind) => kind.count += 1,
            None => {
                self.skipped.push(SkippedKind { skip, count: 1, first_line: line, first_text: quoted(text) })
            }
        }
    }
}
