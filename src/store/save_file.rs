//! The file of an open game or tournament. If it closes with changes still unsaved, the store keeps them and tries again.

use std::fs;

use super::convert::store_setup;
use super::format::Record;
use super::journal::{Head, Journal, Repair};
use super::saved_tournament::store_tournament;
use super::unsaved::{Item, UnsavedItem};
use super::{DiskError, Kind, Problem, Saved, Store, Unreadable};
use crate::catalog::{AnyLog, Plan, Setup};

pub struct SaveFile {
    store: Store,
    setup: Setup,
    /// This is `None` until the first move.
    journal: Option<Journal>,
    /// Hints that are taken before the first move wait here, since a hint alone makes no file.
    early_hints: Vec<Record>,
    save_error: Option<DiskError>,
    repair: Option<Repair>,
    has_changed: bool,
    /// The id of a game with no moves left, which is deleted once this one begins.
    replaced_id: Option<String>,
}

impl Store {
    pub fn new_file(&self, setup: Setup) -> SaveFile {
        SaveFile {
            store: self.clone(),
            setup,
            journal: None,
            early_hints: Vec::new(),
            save_error: None,
            repair: None,
            has_changed: false,
            replaced_id: None,
        }
    }

    /// Opens a game to carry it on. Returns `None` if there is no such game.
    pub fn resume(&self, id: &str) -> Result<Option<(AnyLog, SaveFile)>, Unreadable> {
        let path = self.path(Kind::Game, id);
        let unreadable = |problem| Unreadable { path: path.clone(), problem };
        if let Some((journal, cause)) = self.take_unsaved_journal(Kind::Game, id) {
            let Some(saved) = Saved::parse(journal.lines()).map_err(unreadable)? else { return Ok(None) };
            let log = saved.log().map_err(unreadable)?;
            return Ok(Some((log, self.new_file(saved.setup).carrying_on(journal, Some(cause)))));
        } else if !super::is_file_name(id) || !path.exists() {
            return Ok(None);
        }
        let lock = self.lock(Kind::Game, id).ok_or_else(|| unreadable(Problem::Busy))?;
        let Some(loaded) = self.load(id)? else { return Ok(None) };
        let journal = Journal::of_game(id, &loaded, lock);
        Ok(Some((loaded.log, self.new_file(loaded.saved.setup).carrying_on(journal, None))))
    }

    pub fn delete(&self, id: &str) -> Result<(), Unreadable> {
        self.delete_file(Kind::Game, id)
    }

    pub(super) fn delete_file(&self, kind: Kind, id: &str) -> Result<(), Unreadable> {
        self.take_unsaved_journal(kind, id);
        let delete = || -> Result<(), Problem> {
            let lock = self.lock(kind, id).ok_or(Problem::Busy)?;
            fs::remove_file(self.path(kind, id))?;
            drop(lock);
            let _ = fs::remove_file(self.lock_path(kind, id));
            Ok(())
        };
        delete().map_err(|problem| Unreadable { path: self.path(kind, id), problem })
    }
}

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.retry_saving();
        if let Some((journal, cause)) = self.journal.take().zip(self.save_error.take()) {
            self.store.keep_unsaved(UnsavedItem { item: Item::Journal(Box::new(journal)), cause });
        }
    }
}

impl SaveFile {
    pub(super) fn carrying_on(mut self, journal: Journal, save_error: Option<DiskError>) -> Self {
        (self.journal, self.save_error) = (Some(journal), save_error);
        self
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn id(&self) -> Option<&str> {
        self.journal.as_ref().map(Journal::id)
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
        self.repair_if_disturbed();
    }

    /// Writes the file again if it was touched from outside, unless it has only been read.
    pub fn repair_if_disturbed(&mut self) {
        if self.has_changed && self.journal.as_ref().is_some_and(|journal| journal.is_disturbed(&self.store))
        {
            self.save();
        }
    }

    /// Saves a tournament as it now stands. Like a game, it has no file until its first move.
    pub fn save_tournament(&mut self, plan: &Plan, is_at_table: bool) {
        self.has_changed = true;
        let head = Head::Tournament(store_tournament(plan, is_at_table));
        match &mut self.journal {
            Some(journal) => journal.replace_head(head),
            None => self.journal = plan.tournament.has_move().then(|| Journal::new(head, &self.store)),
        }
        self.save();
    }

    pub(super) fn append(&mut self, record: Record) {
        self.has_changed = true;
        if self.journal.is_none() && matches!(record, Record::Hint { .. }) {
            return self.early_hints.push(record);
        }
        let journal = self
            .journal
            .get_or_insert_with(|| Journal::new(Head::Game(store_setup(&self.setup)), &self.store));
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
