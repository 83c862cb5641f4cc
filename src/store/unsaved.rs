//! What the disk has refused so far. It stays in memory, and is tried again until the program ends.

use std::sync::{MutexGuard, PoisonError};

use super::journal::Journal;
use super::{DiskError, Kind, Saved, SavedTournament, Store};
use crate::catalog::GameName;
use crate::game::Roster;
use crate::words::{HouseWord, ListName};

/// Something that is waiting to be written.
pub(super) enum Item {
    Journal(Box<Journal>),
    HouseWord { word: HouseWord, is_allowed: bool },
    List(ListName),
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

impl Item {
    fn lost(self) -> Option<Lost> {
        Some(match self {
            Self::Journal(journal) if journal.kind() == Kind::Tournament => {
                Lost::Tournament(SavedTournament::parse("", journal.lines()).ok()?.plan.tournament.entrants)
            }
            Self::Journal(journal) => {
                let saved = Saved::parse(journal.lines()).ok()??;
                let moves = saved.log().map_or(0, |log| log.move_count());
                Lost::Game { name: saved.setup.name(), players: saved.setup.roster().clone(), moves }
            }
            Self::HouseWord { word, .. } => Lost::HouseWord(word.key),
            Self::List(list) => Lost::List(list.name),
        })
    }

    fn journal(&self, kind: Kind, id: &str) -> Option<&Journal> {
        match self {
            Self::Journal(journal) if journal.kind() == kind && journal.id() == id => Some(journal),
            _ => None,
        }
    }
}

impl Store {
    pub(super) fn unsaved(&self) -> MutexGuard<'_, Vec<UnsavedItem>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn keep_unsaved(&self, waiting: UnsavedItem) {
        self.unsaved().push(waiting);
    }

    /// Returns the lines of a closed file that could not be saved.
    pub(super) fn unsaved_lines(&self, kind: Kind, id: &str) -> Option<Vec<u8>> {
        self.unsaved().iter().find_map(|waiting| Some(waiting.item.journal(kind, id)?.lines().to_vec()))
    }

    /// Takes back the journal of a closed file that could not be saved, with the error that stopped it.
    pub(super) fn take_unsaved_journal(&self, kind: Kind, id: &str) -> Option<(Journal, DiskError)> {
        let mut unsaved = self.unsaved();
        let place = unsaved.iter().position(|waiting| waiting.item.journal(kind, id).is_some())?;
        let UnsavedItem { item: Item::Journal(journal), cause } = unsaved.remove(place) else { return None };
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
                Item::Journal(journal) => journal.save(self).map(drop),
                Item::HouseWord { word, is_allowed } => self.append_house_word(word, *is_allowed),
                Item::List(list) => self.write_list(&list.id),
            };
            if let Err(error) = outcome {
                self.keep_unsaved(UnsavedItem { item, cause: error.into() });
            }
        }
    }

    /// Gives up on all that is still unsaved, and returns it so that the players can be told.
    pub fn take_unsaved(&self) -> Vec<Unsaved> {
        let unsaved = std::mem::take(&mut *self.unsaved()).into_iter();
        unsaved
            .filter_map(|UnsavedItem { item, cause }| Some(Unsaved { what: item.lost()?, cause }))
            .collect()
    }
}
