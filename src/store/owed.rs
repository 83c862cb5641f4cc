//! What the disk has refused so far. It stays in memory, and is tried again until the program ends.

use std::sync::{MutexGuard, PoisonError};

use super::journal::Journal;
use super::{Saved, Setup, Store};
use crate::words::HouseWord;

pub(super) enum Item {
    Game(Setup, Box<Journal>),
    HouseWord { word: HouseWord, is_allowed: bool },
    List { id: String, name: String },
}

pub(super) struct Debt {
    pub item: Item,
    pub cause: String,
}

/// Something that would be lost if the program ended now.
pub enum Unsaved {
    Game { setup: Setup, moves: usize },
    HouseWord(String),
    List(String),
}

impl Store {
    pub(super) fn debts(&self) -> MutexGuard<'_, Vec<Debt>> {
        self.debts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn owe(&self, debt: Debt) {
        self.debts().push(debt);
    }

    /// Hands back a closed game whose file is behind, with the reason why.
    pub(super) fn take_owed_game(&self, id: &str) -> Option<(Journal, String)> {
        let mut debts = self.debts();
        let is_wanted =
            |debt: &Debt| matches!(&debt.item, Item::Game(_, journal) if journal.id() == Some(id));
        let place = debts.iter().position(is_wanted)?;
        let Debt { item: Item::Game(_, journal), cause } = debts.remove(place) else { return None };
        Some((*journal, cause))
    }

    /// Why something other than an open game is not saved.
    pub fn trouble(&self) -> Option<String> {
        self.debts().first().map(|debt| debt.cause.clone())
    }

    /// Tries again to write all that is owed, oldest first.
    pub fn catch_up(&self) {
        let debts = std::mem::take(&mut *self.debts());
        for Debt { mut item, .. } in debts {
            let outcome = match &mut item {
                Item::Game(_, journal) => journal.save(self).map(drop).map_err(|problem| problem.cause()),
                Item::HouseWord { word, is_allowed } => {
                    self.append_house_word(word, *is_allowed).map_err(|error| error.to_string())
                }
                Item::List { id, .. } => self.write_list(id).map_err(|error| error.to_string()),
            };
            if let Err(cause) = outcome {
                self.owe(Debt { item, cause });
            }
        }
    }

    /// Each with the reason why.
    pub fn unsaved(&self) -> Vec<(Unsaved, String)> {
        let describe = |item: &Item| match item {
            Item::Game(setup, journal) => {
                let log = Saved::parse(journal.lines()).ok().flatten().and_then(|saved| saved.log().ok());
                Unsaved::Game { setup: setup.clone(), moves: log.map_or(0, |log| log.move_count()) }
            }
            Item::HouseWord { word, .. } => Unsaved::HouseWord(word.key.clone()),
            Item::List { name, .. } => Unsaved::List(name.clone()),
        };
        self.debts().iter().map(|debt| (describe(&debt.item), debt.cause.clone())).collect()
    }
}
