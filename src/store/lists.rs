//! Keeps a copy of each word list, so that a saved game outlives the user's file.

use std::fmt::Write;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use super::list_file::{ListError, ListFile, ListOptions, read_word_list};
use super::text_file::{Decoding, Lines};
use super::unsaved::{Item, UnsavedItem};
use super::workbook::Sheets;
use super::{Store, disk, is_file_name};
use crate::catalog::{Settings, Setup};
use crate::game::typed::{printable, stable_hash};
use crate::words::{Dictionary, ListEntry, ListName, Reading, Source, Word, WordList};

/// As many entries as a preview could show.
const FIRST_ENTRIES: usize = 40;

/// A user's list, ready to be played with. Nothing of it is in the data folder yet.
pub struct ReadList {
    /// It keeps its first entries only.
    pub reading: Reading,
    pub sheets: Option<Sheets>,
    name: ListName,
    dictionary: Arc<Dictionary>,
    earlier_ids: Vec<String>,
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
    for line in Lines::open(path, Decoding::default()).ok()? {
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

    /// Does the slow half of an import, which writes nothing.
    pub fn read_list(&self, path: &Path, options: &ListOptions) -> Result<ReadList, ListError> {
        let ListFile { mut reading, sheets, text } = read_word_list(path, options)?;
        let first = reading.entries.iter().take(FIRST_ENTRIES).cloned().collect();
        let list =
            WordList::new(std::mem::replace(&mut reading.entries, first)).expect("a reading has a word");
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        let name = ListName { id: id_of(list.entries()), name };
        let dictionary = Arc::new(Dictionary::from_list(list));
        let earlier_ids = self.earlier_readings(&name, &dictionary, &text);
        Ok(ReadList { reading, sheets, name, dictionary, earlier_ids })
    }

    /// Keeps a copy of the list, which takes over the house words of its earlier readings.
    pub fn import_list(&self, list: &ReadList) -> ListName {
        let ReadList { name, dictionary, earlier_ids, .. } = list;
        self.lists.lock().unwrap_or_else(PoisonError::into_inner).insert(name.id.clone(), dictionary.clone());
        self.keep_list(name);
        self.inherit_house_words(&name.id, earlier_ids);
        name.clone()
    }

    fn keep_list(&self, list: &ListName) {
        self.unsaved().retain(|waiting| !matches!(&waiting.item, Item::List(unsaved) if unsaved == list));
        if let Err(error) = self.write_list(&list.id) {
            self.keep_unsaved(UnsavedItem { item: Item::List(list.clone()), cause: error.into() });
        }
    }

    /// Whatever removed a game's file may have removed its list too.
    pub(super) fn restore_list_of(&self, setup: &Setup) {
        if let Settings::Words(settings) = setup.settings()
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

    /// Returns `None` if the copy is gone or damaged.
    pub fn word_list(&self, id: &str) -> Option<Arc<Dictionary>> {
        let mut lists = self.lists.lock().unwrap_or_else(PoisonError::into_inner);
        if !lists.contains_key(id) && is_file_name(id) {
            let entries = read_copy(&self.list_path(id)).filter(|entries| id_of(entries) == id)?;
            lists.insert(id.to_owned(), Arc::new(Dictionary::from_list(WordList::new(entries)?)));
        }
        lists.get(id).cloned()
    }
}
