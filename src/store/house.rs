//! House words are the unknown words that players have allowed. Their file logs each one that is allowed or removed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::unsaved::{Item, UnsavedItem};
use super::{Store, disk, format};
use crate::words::{HouseWord, Word};

/// One line of the file.
#[derive(Deserialize, Serialize)]
struct Change {
    scope: String,
    word: String,
    allowed: bool,
}

impl Store {
    fn house_path(&self) -> PathBuf {
        self.root.join("house-words.jsonl")
    }

    pub fn house_words(&self) -> BTreeSet<HouseWord> {
        self.house_rulings().into_iter().filter_map(|(word, is_allowed)| is_allowed.then_some(word)).collect()
    }

    /// Returns whether each word was last allowed or removed. A damaged line loses only its own word.
    pub(super) fn house_rulings(&self) -> BTreeMap<HouseWord, bool> {
        let mut words = BTreeMap::new();
        let bytes = fs::read(self.house_path()).unwrap_or_default();
        for line in bytes.split(|&byte| matches!(byte, b'\n' | b'\r')) {
            let Ok(change) = serde_json::from_slice::<Change>(disk::without_mark(line)) else { continue };
            let Ok(word) = change.word.parse::<Word>() else { continue };
            words.insert(HouseWord { scope: change.scope, key: word.key().to_string() }, change.allowed);
        }
        for waiting in self.unsaved().iter() {
            if let Item::HouseWord { word, is_allowed } = &waiting.item {
                words.insert(word.clone(), *is_allowed);
            }
        }
        words
    }

    /// Allows or removes a word. If the disk refuses the change, it is kept in memory and still takes effect.
    pub fn set_house_word(&self, word: &HouseWord, is_allowed: bool) {
        self.unsaved().retain(
            |waiting| !matches!(&waiting.item, Item::HouseWord { word: unsaved, .. } if unsaved == word),
        );
        if let Err(error) = self.append_house_word(word, is_allowed) {
            self.keep_unsaved(UnsavedItem {
                item: Item::HouseWord { word: word.clone(), is_allowed },
                cause: error.into(),
            });
        }
    }

    pub(super) fn append_house_word(&self, word: &HouseWord, allowed: bool) -> io::Result<()> {
        let path = self.house_path();
        disk::make_folder_of(&path)?;
        let mut line = format::line(&Change { scope: word.scope.clone(), word: word.key.clone(), allowed });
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
}
