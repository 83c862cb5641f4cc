//! A word list of one's own, and how one is read from the text of a file.
//!
//! `reading` leads: `unfold` gives each entry a row, `layout` and `rows` cut the rows into cells, `top` finds the
//! titles and the header, `columns` chooses where the words are, and `entry` reads them.

mod cells;
mod columns;
mod entry;
mod headings;
mod layout;
mod markup;
mod reading;
mod report;
mod rows;
mod signs;
mod top;
mod unfold;

pub use reading::Reading;
pub use report::{ListReport, Skip, SkippedKind};

use super::Word;

#[derive(Clone, Debug)]
pub struct ListEntry {
    pub word: Word,
    pub meaning: Option<String>,
}

/// At least one word, in the order of their keys, and none twice.
#[derive(Clone, Debug)]
pub struct WordList(Vec<ListEntry>);

impl WordList {
    /// Keeps of each word its first entry with a meaning.
    pub fn new(mut entries: Vec<ListEntry>) -> Option<Self> {
        entries.sort_by(|a, b| {
            a.word.key().cmp(b.word.key()).then(b.meaning.is_some().cmp(&a.meaning.is_some()))
        });
        entries.dedup_by(|later, first| later.word == first.word);
        (!entries.is_empty()).then_some(Self(entries))
    }

    pub fn entries(&self) -> &[ListEntry] {
        &self.0
    }

    #[cfg(test)]
    pub fn of(words: &[impl AsRef<str>]) -> Self {
        let entry = |word: &str| ListEntry { word: word.parse().unwrap(), meaning: None };
        Self::new(words.iter().map(|word| entry(word.as_ref())).collect()).unwrap()
    }
}

/// A file's shape is judged by this many of its first lines.
const SAMPLE: usize = 300;

/// The share of the items that pass the test, which is 0 where there are none.
fn share<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> f32 {
    let (passed, all) =
        items.into_iter().fold((0, 0), |(passed, all), item| (passed + u32::from(test(item)), all + 1));
    passed as f32 / all.max(1) as f32
}

#[cfg(test)]
mod tests;
