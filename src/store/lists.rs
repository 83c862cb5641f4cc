//! Word lists: read from a user's file, and copied so that a saved game outlives that file.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use super::text_file::{Lines, TextError};
use super::{Store, disk, is_file_name};
use crate::game::text::{printable, stable_hash};
use crate::words::{Dictionary, ListEntry, Source, WordList};

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("{0} holds no words; write one on each line, such as tiger{1}")]
    Empty(String, String),
}

/// The list, and a report of the lines that were skipped.
pub fn read_word_list(path: &Path) -> Result<(WordList, Option<String>), ListError> {
    let mut text = String::new();
    for line in Lines::open(path)? {
        text.extend([&line?.1, "\n"]);
    }
    let (list, skipped) = WordList::parse(&text);
    let note = || skipped.report().map(|report| format!(" ({report})")).unwrap_or_default();
    let list = list.ok_or_else(|| ListError::Empty(printable(&path.display().to_string()), note()))?;
    Ok((list, skipped.report()))
}

fn id_of(copy: &str) -> String {
    format!("{:016x}", stable_hash(copy.bytes().filter(|&byte| byte != b'\r')))
}

impl Store {
    fn list_path(&self, id: &str) -> PathBuf {
        self.root.join("lists").join(format!("{id}.tsv"))
    }

    /// Reads a user's list and keeps a copy. Also returns anything that the user should be told.
    pub fn import_word_list(&self, path: &Path) -> Result<(Source, Option<String>), ListError> {
        let (list, mut report) = read_word_list(path)?;
        let mut copy = String::new();
        for entry in list.entries() {
            let _ = writeln!(copy, "{}\t{}", entry.word, entry.meaning.as_deref().unwrap_or_default());
        }
        let id = id_of(&copy);
        let is_kept = std::fs::read(self.list_path(&id)).is_ok_and(|kept| kept == copy.as_bytes());
        if !is_kept && let Err(error) = disk::replace(&self.list_path(&id), copy.as_bytes()) {
            let lost = format!("no copy of the list could be kept ({error})");
            report = Some(report.map_or(lost.clone(), |report| format!("{lost}; {report}")));
        }
        self.lists
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(id.clone(), Arc::new(Dictionary::from_list(list)));
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        Ok((Source::List { id, name }, report))
    }

    /// `None` if the copy is gone or damaged.
    pub fn word_list(&self, id: &str) -> Option<Arc<Dictionary>> {
        let mut lists = self.lists.lock().unwrap_or_else(PoisonError::into_inner);
        if !lists.contains_key(id) && is_file_name(id) {
            let copy = std::fs::read_to_string(self.list_path(id)).ok().filter(|copy| id_of(copy) == id)?;
            let entries = copy.lines().filter_map(|line| {
                let (word, meaning) = line.split_once('\t')?;
                Some(ListEntry {
                    word: word.parse().ok()?,
                    meaning: (!meaning.is_empty()).then(|| printable(meaning)),
                })
            });
            lists.insert(id.to_owned(), Arc::new(Dictionary::from_list(WordList::new(entries.collect())?)));
        }
        lists.get(id).cloned()
    }
}
