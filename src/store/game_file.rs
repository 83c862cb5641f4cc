//! The file of a game that is open. If the game closes with moves still unsaved, the store keeps them and tries again.

use std::fs;

use super::convert::store_setup;
use super::format::Record;
use super::journal::{Journal, Repair};
use super::unsaved::{Item, UnsavedItem};
use super::{DiskError, Problem, Saved, Store, Unreadable};
use crate::catalog::{AnyLog, Setup};

pub struct GameFile {
    store: Store,
    setup: Setup,
    /// This is `None` until the first move.
    journal: Option<Journal>,
    /// Hints that are taken before the first move wait here, since a hint alone makes no file.
    early_hints: Vec<Record>,
    save_error: Option<DiskError>,
    repair: Option<Repair>,
    has_new_moves: bool,
    /// The id of a game with no moves left, which is deleted once this one begins.
    replaced_id: Option<String>,
}

impl Store {
    pub fn new_game(&self, setup: Setup) -> GameFile {
        GameFile {
            store: self.clone(),
            setup,
            journal: None,
            early_hints: Vec::new(),
            save_error: None,
            repair: None,
            has_new_moves: false,
            replaced_id: None,
        }
    }

    /// Opens a game to carry it on. Returns `None` if there is no such game.
    pub fn resume(&self, id: &str) -> Result<Option<(AnyLog, GameFile)>, Unreadable> {
        let unreadable = |problem| Unreadable { path: self.game_path(id), problem };
        let (setup, log, journal, save_error) = if let Some((journal, cause)) = self.take_unsaved_game(id) {
            let Some(saved) = Saved::parse(journal.lines()).map_err(unreadable)? else { return Ok(None) };
            (saved.setup.clone(), saved.log().map_err(unreadable)?, journal, Some(cause))
        } else if super::is_file_name(id) && self.game_path(id).exists() {
            let lock = self.lock(id).ok_or_else(|| unreadable(Problem::Busy))?;
            let Some(loaded) = self.load(id)? else { return Ok(None) };
            let journal = Journal::resumed(id, &loaded, lock);
            (loaded.saved.setup, loaded.log, journal, None)
        } else {
            return Ok(None);
        };
        let mut file = self.new_game(setup);
        file.journal = Some(journal);
        file.save_error = save_error;
        Ok(Some((log, file)))
    }

    pub fn delete(&self, id: &str) -> Result<(), Unreadable> {
        self.take_unsaved_game(id);
        let delete = || -> Result<(), Problem> {
            let lock = self.lock(id).ok_or(Problem::Busy)?;
            fs::remove_file(self.game_path(id))?;
            drop(lock);
            let _ = fs::remove_file(self.lock_path(id));
            self.forget_summary(id);
            Ok(())
        };
        delete().map_err(|problem| Unreadable { path: self.game_path(id), problem })
    }
}

impl Drop for GameFile {
    fn drop(&mut self) {
        self.retry_saving();
        if let Some((journal, cause)) = self.journal.take().zip(self.save_error.take()) {
            self.store
                .keep_unsaved(UnsavedItem { item: Item::Game(self.setup.clone(), Box::new(journal)), cause });
        }
    }
}

impl GameFile {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn id(&self) -> Option<&str> {
        self.journal.as_ref()?.id()
    }

    /// Returns the error that keeps the game from being saved, if there is one.
    pub fn save_error(&self) -> Option<&DiskError> {
        self.save_error.as_ref()
    }

    /// Returns the latest repair and forgets it, so that the players are told only once.
    pub fn take_repair(&mut self) -> Option<Repair> {
        self.repair.take()
    }

    /// Notes that this game replaces one whose moves have all been undone. That one can still be carried on, and its
    /// moves redone, until this one begins or the program ends.
    pub fn replacing(mut self, empty: Option<&Self>) -> Self {
        self.replaced_id =
            empty.and_then(|empty| empty.id().or(empty.replaced_id.as_deref())).map(String::from);
        self
    }

    /// Deletes the game that this one replaces. A failure only leaves it in the history, so nobody is told.
    fn delete_replaced(&mut self) {
        let Some(id) = self.replaced_id.take() else { return };
        // Another copy of the program may have carried it on meanwhile.
        if matches!(self.store.load(&id), Ok(Some(game)) if game.log.move_count() == 0) {
            let _ = self.store.delete(&id);
        }
    }

    /// Tries again to write what is unsaved.
    pub fn retry_saving(&mut self) {
        if self.save_error.is_some() {
            self.save();
        }
    }

    /// Tidies up as the program ends. A file that was touched from outside is repaired now, as no later move will do
    /// it.
    pub fn finish(&mut self) {
        self.delete_replaced();
        let is_disturbed = self.journal.as_ref().is_some_and(|journal| journal.is_disturbed(&self.store));
        if self.has_new_moves && is_disturbed {
            self.save();
        }
    }

    pub(super) fn append(&mut self, record: Record) {
        self.has_new_moves = true;
        if self.journal.is_none() && matches!(record, Record::Hint { .. }) {
            return self.early_hints.push(record);
        }
        let journal = self.journal.get_or_insert_with(|| Journal::new(store_setup(&self.setup)));
        for record in self.early_hints.drain(..).chain([record]) {
            journal.push(&record);
        }
        self.delete_replaced();
        self.save();
    }

    fn save(&mut self) {
        let Some(journal) = &mut self.journal else { return };
        match journal.save(&self.store) {
            Ok(repair) => {
                self.save_error = None;
                if repair.is_some() {
                    self.repair = repair;
                    self.store.restore_list_of(&self.setup);
                }
            }
            Err(error) => self.save_error = Some(error.into()),
        }
    }
}
