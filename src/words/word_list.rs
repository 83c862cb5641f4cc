//! The words of a theme or of the players' own list, with their meanings.

use super::Word;

#[derive(Clone, Debug)]
pub struct ListEntry {
    pub word: Word,
    pub meaning: Option<String>,
}

/// Holds at least one word. The words are in the order of their keys, and none comes twice.
#[derive(Clone, Debug)]
pub struct WordList(Vec<ListEntry>);

impl WordList {
    /// Where a word comes twice, the first entry that has a meaning is kept.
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
