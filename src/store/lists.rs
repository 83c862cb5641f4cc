//! Word lists: read from a user's file, and copied so that a saved game outlives that file.

use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use super::owed::{Debt, Item};
use super::text_file::{Lines, TextError};
use super::{Store, disk, is_file_name};
use crate::catalog::Setup;
use crate::game::typed::{printable, stable_hash};
use crate::text::{Say, Ui, files};
use crate::words::{Dictionary, ListEntry, ListName, Skipped, Source, Word, WordList};

#[derive(Debug)]
pub enum ListError {
    Text(TextError),
    Empty { path: String, skipped: Skipped },
}

impl Say for ListError {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Text(error) => error.say(ui),
            Self::Empty { path, skipped } if skipped.count == 0 => files::no_words(path).say(ui),
            Self::Empty { path, skipped } => {
                format!("{} ({})", files::no_words(path).say(ui), skipped.say(ui))
            }
        }
    }
}

/// The list, and the lines that were skipped, if any.
pub fn read_word_list(path: &Path) -> Result<(WordList, Option<Skipped>), ListError> {
    let mut text = String::new();
    for line in Lines::open(path).map_err(ListError::Text)? {
        text.extend([&line.map_err(ListError::Text)?.1, "\n"]);
    }
    match WordList::parse(&text) {
        (Some(list), skipped) => Ok((list, (skipped.count > 0).then_some(skipped))),
        (None, skipped) => Err(ListError::Empty { path: printable(&path.display().to_string()), skipped }),
    }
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
            entries.push(ListEntry { word: Word::phrase(word).ok()?, meaning });
        }
    }
    Some(entries)
}

impl Store {
    fn list_path(&self, id: &str) -> PathBuf {
        self.root.join("lists").join(format!("{id}.tsv"))
    }

    /// Reads a user's list and keeps a copy. Also returns the lines that were skipped, if any.
    pub fn import_word_list(&self, path: &Path) -> Result<(ListName, Option<Skipped>), ListError> {
        let (list, skipped) = read_word_list(path)?;
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        let name = ListName { id: id_of(list.entries()), name };
        let dictionary = Arc::new(Dictionary::from_list(list));
        self.lists.lock().unwrap_or_else(PoisonError::into_inner).insert(name.id.clone(), dictionary);
        self.keep_list(&name);
        Ok((name, skipped))
    }

    fn keep_list(&self, list: &ListName) {
        self.debts().retain(|debt| !matches!(&debt.item, Item::List(owed) if owed == list));
        if let Err(error) = self.write_list(&list.id) {
            self.owe(Debt { item: Item::List(list.clone()), cause: error.into() });
        }
    }

    /// Whatever removed a game's file may have removed its list too.
    pub(super) fn restore_list_of(&self, setup: &Setup) {
        if let Setup::Words(settings) = setup
            && let Source::List(list) = &settings.source
            && !self.list_path(&list.id).exists()
        {
            self.keep_list(list);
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
