//! House words: a log of the words that tables have allowed and removed.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Store, disk, format};
use crate::words::{HouseWord, Word};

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

    /// A torn line costs its own word only.
    pub fn house_words(&self) -> BTreeSet<HouseWord> {
        let (bytes, mut words) = (fs::read(self.house_path()).unwrap_or_default(), BTreeSet::new());
        for change in
            bytes.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice::<Change>(line).ok())
        {
            let Ok(word) = change.word.parse::<Word>() else { continue };
            let word = HouseWord { scope: change.scope, key: word.key().to_string() };
            if change.allowed {
                words.insert(word)
            } else {
                words.remove(&word)
            };
        }
        words
    }

    pub fn set_house_word(&self, word: &HouseWord, allowed: bool) -> io::Result<()> {
        let path = self.house_path();
        disk::make_folder_of(&path)?;
        let mut line = format::line(&Change { scope: word.scope.clone(), word: word.key.clone(), allowed });
        if fs::read(&path).is_ok_and(|bytes| !bytes.ends_with(b"\n")) {
            line.insert(0, b'\n');
        }
        File::options().create(true).append(true).open(&path)?.write_all(&line)?;
        disk::sync_soon(&path);
        Ok(())
    }
}
