//! What a person is told of a list that has been read.

use crate::game::typed::{Assumed, quoted};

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
    /// Quoted.
    pub first_text: String,
}

#[derive(Clone, Debug, Default)]
pub struct ListReport {
    pub words: usize,
    pub assumed: Option<Assumed>,
    /// In the order in which they first occur.
    pub skipped: Vec<SkippedKind>,
}

impl ListReport {
    pub(super) fn note(&mut self, line: usize, skip: Skip, text: &str) {
        match self.skipped.iter_mut().find(|kind| kind.skip == skip) {
            Some(kind) => kind.count += 1,
            None => {
                self.skipped.push(SkippedKind { skip, count: 1, first_line: line, first_text: quoted(text) })
            }
        }
    }
}
