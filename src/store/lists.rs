//! Word lists and house words.
//!
//! A copy of each list is kept, so that a saved game outlives the user's file. House words are the unknown words that
//! players have allowed. A list's id changes when its file is edited or read better, and its house words follow it.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError};

use unicode_normalization::UnicodeNormalization;

use super::format::{self, HouseRuling};
use super::list_file::{ListError, ListFile, ListOptions, read_word_list};
use super::text_file::{Decoding, Text};
use super::workbook::Sheets;
use super::{Kind, Pending, Store, disk, is_file_name};
use crate::catalog::Setup;
use crate::game::stable_hash;
use crate::rules::typed::printable;
use crate::words::{Dictionary, HouseWord, ListEntry, ListName, Reading, Word};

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
    let line =
        |entry: &ListEntry| format!("{}\t{}\n", entry.word, entry.meaning.as_deref().unwrap_or_default());
    entries.iter().map(line).collect()
}

/// A hash of the copy as we write it, so that line ends and the like, which an editor may change, do not count.
fn id_of(entries: &[ListEntry]) -> String {
    format!("{:016x}", stable_hash(copy_of(entries).bytes()))
}

fn read_copy(path: &Path) -> Option<Vec<ListEntry>> {
    let mut entries = Vec::new();
    for line in Text::open(path, Decoding { encoding: Some(encoding_rs::UTF_8), ..Decoding::default() }, None)
        .ok()?
        .text
        .lines()
    {
        let (word, meaning) = line.split_once('\t').unwrap_or((line, ""));
        if !word.trim().is_empty() {
            let meaning = (!meaning.is_empty()).then(|| printable(meaning));
            entries.push(ListEntry { word: Word::phrase(word).ok()?, meaning });
        }
    }
    Some(entries)
}

fn runs_of_letters(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
}

fn keys(list: &Dictionary) -> impl Iterator<Item = &str> {
    list.entries().iter().map(|entry| entry.word.key())
}

impl Store {
    fn list_path(&self, id: &str) -> PathBuf {
        self.root.join("lists").join(format!("{id}.tsv"))
    }

    /// Does the slow half of an import, which writes nothing.
    pub fn read_list(&self, path: &Path, options: &ListOptions) -> Result<ReadList, ListError> {
        let ListFile { mut reading, sheets, text } = read_word_list(path, options)?;
        let first = reading.entries.iter().take(FIRST_ENTRIES).cloned().collect();
        let dictionary = Arc::new(Dictionary::from_list(std::mem::replace(&mut reading.entries, first)));
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy());
        let name = ListName { id: id_of(dictionary.entries()), name };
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
        self.unsaved().retain(|(item, _)| !matches!(item, Pending::List(unsaved) if unsaved == list));
        if let Err(error) = self.write_list(&list.id) {
            self.keep_unsaved(Pending::List(list.clone()), error.into());
        }
    }

    /// Whatever removed a game's file may have removed its list too.
    pub(super) fn restore_list_of(&self, setup: &Setup) {
        if let Some(list) = setup.list().filter(|list| !self.list_path(&list.id).exists()) {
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
            let entries = read_copy(&self.list_path(id))
                .filter(|entries| !entries.is_empty() && id_of(entries) == id)?;
            lists.insert(id.to_owned(), Arc::new(Dictionary::from_list(entries)));
        }
        lists.get(id).cloned()
    }

    fn house_path(&self) -> PathBuf {
        self.root.join("house-words.jsonl")
    }

    pub fn house_words(&self) -> BTreeSet<HouseWord> {
        self.house_rulings().into_iter().filter_map(|(word, is_allowed)| is_allowed.then_some(word)).collect()
    }

    /// Returns whether each word was last allowed or removed. A damaged line loses only its own word.
    fn house_rulings(&self) -> BTreeMap<HouseWord, bool> {
        let mut words = BTreeMap::new();
        let bytes = fs::read(self.house_path()).unwrap_or_default();
        for line in bytes.split(|&byte| matches!(byte, b'\n' | b'\r')) {
            let Ok(change) = serde_json::from_slice::<HouseRuling>(disk::without_mark(line)) else {
                continue;
            };
            let Ok(word) = change.word.parse::<Word>() else { continue };
            words.insert(HouseWord { scope: change.scope, key: word.key().to_string() }, change.allowed);
        }
        for (item, _) in self.unsaved().iter() {
            if let Pending::HouseWord { word, is_allowed } = item {
                words.insert(word.clone(), *is_allowed);
            }
        }
        words
    }

    /// Allows or removes a word. If the disk refuses the change, it is kept in memory and still takes effect.
    pub fn set_house_word(&self, word: &HouseWord, is_allowed: bool) {
        self.unsaved()
            .retain(|(item, _)| !matches!(item, Pending::HouseWord { word: unsaved, .. } if unsaved == word));
        if let Err(error) = self.append_house_word(word, is_allowed) {
            self.keep_unsaved(Pending::HouseWord { word: word.clone(), is_allowed }, error.into());
        }
    }

    pub(super) fn append_house_word(&self, word: &HouseWord, allowed: bool) -> io::Result<()> {
        let path = self.house_path();
        disk::make_folder_of(&path)?;
        let mut line =
            format::line(&HouseRuling { scope: word.scope.clone(), word: word.key.clone(), allowed });
        let mut file = File::options().create(true).read(true).append(true).open(&path)?;
        // Only the last byte is read, so that many words are added in linear time.
        let mut last_byte = [0];
        let has_torn_end = file.seek(SeekFrom::End(-1)).and_then(|_| file.read_exact(&mut last_byte)).is_ok()
            && last_byte != *b"\n";
        if has_torn_end {
            line.insert(0, b'\n');
        }
        file.write_all(&line)?;
        disk::sync_soon(&path);
        Ok(())
    }

    /// The lists that the saved games were played with. Only a game knows what its list was called.
    fn played_lists(&self) -> Vec<ListName> {
        self.ids(Kind::Game)
            .unwrap_or_default()
            .iter()
            .filter_map(|id| self.header(id)?.list().cloned())
            .collect()
    }

    /// The ids of earlier readings of this file that have house words. Such a reading has the same words; or else
    /// all its words stand somewhere in the file's text, and it is not known by another name only.
    fn earlier_readings(&self, list: &ListName, words: &Dictionary, text: &str) -> Vec<String> {
        let scopes: BTreeSet<String> = self.house_words().into_iter().map(|word| word.scope).collect();
        let others = scopes.into_iter().filter(|scope| *scope != list.id);
        let copies: Vec<_> = others.filter_map(|id| Some((self.word_list(&id)?, id))).collect();
        if copies.is_empty() {
            return Vec::new();
        }
        let text: String = text.nfc().collect();
        let in_file: HashSet<&str> = runs_of_letters(&text).collect();
        let played = std::cell::LazyCell::new(|| self.played_lists());
        let is_earlier = |copy: &Dictionary, id: &str| {
            let mut runs = copy.entries().iter().flat_map(|entry| runs_of_letters(entry.word.text()));
            let names = || played.iter().filter(|other| other.id == id).map(|other| &other.name);
            keys(copy).eq(keys(words))
                || (runs.all(|run| in_file.contains(run))
                    && (names().next().is_none() || names().any(|name| *name == list.name)))
        };
        copies.into_iter().filter(|(copy, id)| is_earlier(copy, id)).map(|(_, id)| id).collect()
    }

    /// The earlier readings keep theirs, for the saved games that use them. A word that was removed stays so.
    fn inherit_house_words(&self, heir: &str, earlier: &[String]) {
        if earlier.is_empty() {
            return;
        }
        let rulings = self.house_rulings();
        let allowed =
            rulings.iter().filter(|(word, is_allowed)| **is_allowed && earlier.contains(&word.scope));
        let inherited: BTreeSet<_> =
            allowed.map(|(word, _)| HouseWord { scope: heir.to_owned(), key: word.key.clone() }).collect();
        for word in inherited.iter().filter(|word| !rulings.contains_key(word)) {
            self.set_house_word(word, true);
        }
    }
}
