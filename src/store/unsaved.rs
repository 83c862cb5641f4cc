//! What the disk has refused so far. It stays in memory, and is tried again until the program ends.

use std::sync::{MutexGuard, PoisonError};

use super::journal::Journal;
use super::{DiskError, Saved, SavedTournament, Store};
use crate::catalog::{GameName, Setup};
use crate::game::Roster;
use crate::words::{HouseWord, ListName};

/// Something that is waiting to be written.
pub(super) enum Item {
    Game(Setup, Box<Journal>),
    HouseWord { word: HouseWord, is_allowed: bool },
    List(ListName),
    Tournament(Box<SavedTournament>),
}

pub(super) struct UnsavedItem {
    pub item: Item,
    pub cause: DiskError,
}

/// Something that is lost, because the program ends before the disk has taken it.
pub struct Unsaved {
    pub what: Lost,
    pub cause: DiskError,
}

pub enum Lost {
    Game { name: GameName, players: Roster, moves: usize },
    HouseWord(String),
    List(String),
    Tournament(Roster),
}

impl From<UnsavedItem> for Unsaved {
    fn from(UnsavedItem { item, cause }: UnsavedItem) -> Self {
        let what = match item {
            Item::Game(setup, journal) => {
                let log = Saved::parse(journal.lines()).ok().flatten().and_then(|saved| saved.log().ok());
                let moves = log.map_or(0, |log| log.move_count());
                Lost::Game { name: setup.name(), players: setup.roster().clone(), moves }
            }
            Item::HouseWord { word, .. } => Lost::HouseWord(word.key),
            Item::List(list) => Lost::List(list.name),
            Item::Tournament(saved) => Lost::Tournament(saved.plan.tournament.entrants),
        };
        Self { what, cause }
    }
}

impl Store {
    pub(super) fn unsaved(&self) -> MutexGuard<'_, Vec<UnsavedItem>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn keep_unsaved(&self, waiting: UnsavedItem) {
        self.unsaved().push(waiting);
    }

    /// Takes back the journal of a closed game that could not be saved, with the error that stopped it.
    pub(super) fn take_unsaved_game(&self, id: &str) -> Option<(Journal, DiskError)> {
        let mut unsaved = self.unsaved();
        let is_wanted = |waiting: &UnsavedItem| matches!(&waiting.item, Item::Game(_, journal) if journal.id() == Some(id));
        let place = unsaved.iter().position(is_wanted)?;
        let UnsavedItem { item: Item::Game(_, journal), cause } = unsaved.remove(place) else { return None };
        Some((*journal, cause))
    }

    /// Returns the error of the oldest unsaved item. An open game reports its own errors.
    pub fn save_error(&self) -> Option<DiskError> {
        self.unsaved().first().map(|waiting| waiting.cause.clone())
    }

    /// Tries again to write all that is unsaved, oldest first.
    pub fn retry_saving(&self) {
        let unsaved = std::mem::take(&mut *self.unsaved());
        for UnsavedItem { mut item, .. } in unsaved {
            let outcome = match &mut item {
                Item::Game(_, journal) => journal.save(self).map(drop),
                Item::HouseWord { word, is_allowed } => self.append_house_word(word, *is_allowed),
                Item::List(list) => self.write_list(&list.id),
                Item::Tournament(saved) => self.write_tournament(saved),
            };
            if let Err(error) = outcome {
                self.keep_unsaved(UnsavedItem { item, cause: error.into() });
            }
        }
    }

    /// Gives up on all that is still unsaved, and returns it so that the players can be told.
    pub fn take_unsaved(&self) -> Vec<Unsaved> {
        self.unsaved().drain(..).map(Unsaved::from).collect()
    }
}
