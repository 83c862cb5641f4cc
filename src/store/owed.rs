//! What the disk has refused so far. It stays in memory, and is tried again until the program ends.

use std::sync::{MutexGuard, PoisonError};

use super::journal::Journal;
use super::{Saved, Store};
use crate::catalog::Setup;
use crate::text::files::{self, DiskError};
use crate::text::{Say, Ui};
use crate::words::{HouseWord, ListName};

pub(super) enum Item {
    Game(Setup, Box<Journal>),
    HouseWord { word: HouseWord, is_allowed: bool },
    List(ListName),
}

pub(super) struct Debt {
    pub item: Item,
    pub cause: DiskError,
}

/// Something that is lost, since the program ends.
pub struct Unsaved(Debt);

impl Say for Unsaved {
    fn say(&self, ui: Ui) -> String {
        let Debt { item, cause } = &self.0;
        match item {
            Item::Game(setup, journal) => {
                let log = Saved::parse(journal.lines()).ok().flatten().and_then(|saved| saved.log().ok());
                files::unsaved_game(
                    setup.name(),
                    setup.roster(),
                    log.map_or(0, |log| log.move_count()),
                    cause,
                )
                .say(ui)
            }
            Item::HouseWord { word, .. } => files::unsaved_house_word(&word.key, cause).say(ui),
            Item::List(list) => files::unsaved_list(&list.name, cause).say(ui),
        }
    }
}

impl Store {
    pub(super) fn debts(&self) -> MutexGuard<'_, Vec<Debt>> {
        self.debts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn owe(&self, debt: Debt) {
        self.debts().push(debt);
    }

    /// Hands back a closed game whose file is behind, with the reason why.
    pub(super) fn take_owed_game(&self, id: &str) -> Option<(Journal, DiskError)> {
        let mut debts = self.debts();
        let is_wanted =
            |debt: &Debt| matches!(&debt.item, Item::Game(_, journal) if journal.id() == Some(id));
        let place = debts.iter().position(is_wanted)?;
        let Debt { item: Item::Game(_, journal), cause } = debts.remove(place) else { return None };
        Some((*journal, cause))
    }

    /// Why something other than an open game is not saved.
    pub fn trouble(&self) -> Option<DiskError> {
        self.debts().first().map(|debt| debt.cause.clone())
    }

    /// Tries again to write all that is owed, oldest first.
    pub fn catch_up(&self) {
        let debts = std::mem::take(&mut *self.debts());
        for Debt { mut item, .. } in debts {
            let outcome = match &mut item {
                Item::Game(_, journal) => journal.save(self).map(drop),
                Item::HouseWord { word, is_allowed } => self.append_house_word(word, *is_allowed),
                Item::List(list) => self.write_list(&list.id),
            };
            if let Err(error) = outcome {
                self.owe(Debt { item, cause: error.into() });
            }
        }
    }

    /// Gives up on all that is still owed.
    pub fn write_off(&self) -> Vec<Unsaved> {
        self.debts().drain(..).map(Unsaved).collect()
    }
}
