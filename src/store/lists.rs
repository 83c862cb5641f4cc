//! Word lists: read from a user's file, and copied so that a saved game outlives that file.

use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use super::owed::{Debt, Item};
use super::text_file::{Lines, TextError};
use super::{Setup, Store, disk, is_file_name};
use crate::game::text::{printable, stable_hash};
use crate::words::{Dictionary, ListEntry, Source, WordList};

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("the file {0} holds no words; write one on each line, such as tiger{1}")]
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

fn copy_of(entries: &[ListEntry]) -> String {
    let mut copy = String::new();
    for entry in entries {
        let _ = writeln!(copy, "{}\t{}", entry.word, entry.meaning.as_deref().unwrap_or_default());
    }
    copy
}

/// A hash of the copy as we write it, so that line ends and the like, which an editor may change, do not count.
fn id_of(entries: &[ListEntry]) -> String {
    format!("{:016x}", stable_hash(copy_of(entries).bytes()))
}

fn read_copy(path: &Path) -> Option<Vec<ListEntry>> {
    let mut entries = Vec::new();
    for line in Lines::open(path).ok()? {
        let (_, line) = line.ok()?;
        let (word, meaning) = line.split_once('\t').unwrap_or((&line, ""));
        if !word.trim().is_empty() {
            let meaning = (!meaning.is_empty()).then(|| printable(meaning));
            entries.push(ListEntry { word: word.parse().ok()?, meaning });
        }
    }
    Some(entries)
}

impl Store {
    fn list_path(&self, id: &str) -> PathBuf {
        self.root.join("lists").join(format!("{id}.tsv"))
    }

    /// Reads a user's list and keeps a copy. Also returns anything that the user should be told.
    pub fn import_word_list(&self, path: &Path) -> Result<(Source, Option<String>), ListError> {
        let (list, report) = read_word_list(path)?;
        let id = id_of(list.entries());
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        self.lists
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(id.clone(), Arc::new(Dictionary::from_list(list)));
        self.keep_list(&id, &name);
        Ok((Source::List { id, name }, report))
    }

    fn keep_list(&self, id: &str, name: &str) {
        self.debts().retain(|debt| !matches!(&debt.item, Item::List { id: owed, .. } if owed == id));
        if let Err(error) = self.write_list(id) {
            let item = Item::List { id: id.to_owned(), name: name.to_owned() };
            self.owe(Debt { item, cause: error.to_string() });
        }
    }

    /// Whatever removed a game's file may have removed its list too.
    pub(super) fn restore_list_of(&self, setup: &Setup) {
        if let Setup::Words(settings) = setup
            && let Source::List { id, name } = &settings.source
            && !self.list_path(id).exists()
        {
            self.keep_list(id, name);
        }
    }

    /// Writes the copy of a list that is in use.
    pub(super) fn write_list(&self, id: &str) -> io::Result<()> {
        let Some(list) = self.word_list(id) else { return Ok(()) };
        let copy = copy_of(list.entries());
        let is_kept = std::fs::read(self.list_path(id)).is_ok_and(|kept| kept == copy.as_bytes());
        if is_kept { Ok(()) } else { disk::replace(&self.list_path(id), copy.as_bytes()) }
    }

    /// `None` if the copy is gone or damaged.
    pub fn word_list(&self, id: &str) -> Option<Arc<Dictionary>> {
        let mut lists = self.lists.lock().unwrap_or_else(PoisonError::into_inner);
        if !lists.contains_key(id) && is_file_name(id) {
            let entries = read_copy(&self.list_path(id)).filter(|entries| id_of(entries) == id)?;
            lists.insert(id.to_owned(), Arc::new(Dictionary::from_list(WordList::new(entries)?)));
        }
        lists.get(id).cloned()
    }
}
