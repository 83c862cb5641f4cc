//! A list's id follows its reading, so it changes when the file is edited or read better. Its house words follow it.

use std::collections::{BTreeSet, HashSet};
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};

use unicode_normalization::UnicodeNormalization;

use super::format::{Header, Settings, Source, WordChain};
use super::{Store, disk};
use crate::words::{Dictionary, HouseWord, ListName};

const MAX_HEADER_BYTES: u64 = 1 << 16;

fn runs_of_letters(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty())
}

fn keys(list: &Dictionary) -> impl Iterator<Item = &str> {
    list.entries().iter().map(|entry| entry.word.key())
}

impl Store {
    /// The lists that the saved games were played with. Only a game knows what its list was called.
    fn played_lists(&self) -> Vec<ListName> {
        let list_of = |file: fs::DirEntry| {
            let mut line = Vec::new();
            let file = File::open(file.path()).ok()?;
            BufReader::new(file.take(MAX_HEADER_BYTES)).read_until(b'\n', &mut line).ok()?;
            match serde_json::from_slice::<Header>(disk::without_mark(&line)).ok()?.settings {
                Settings::Words(WordChain { words: Source::List { id, name }, .. }) => {
                    Some(ListName { id, name })
                }
                _ => None,
            }
        };
        let files = fs::read_dir(self.games()).into_iter().flatten().flatten();
        files.filter(|file| file.path().is_file()).filter_map(list_of).collect()
    }

    /// The ids of earlier readings of this file that have house words. Such a reading has the same words; or else
    /// all its words stand somewhere in the file's text, and it is not known by another name only.
    pub(super) fn earlier_readings(&self, list: &ListName, words: &Dictionary, text: &str) -> Vec<String> {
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
    pub(super) fn inherit_house_words(&self, heir: &str, earlier: &[String]) {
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
