//! The file of an open game or tournament. If it closes with changes still unsaved, the store keeps them and tries again.

use super::convert::{store_entry, store_setup};
use super::format::Record;
use super::journal::{Head, Journal, Repair};
use super::saved::store_tournament;
use super::{DiskError, Pending, Store, Stored};
use crate::catalog::{Plan, Setup};
use crate::game::{Entry, Log, LogError};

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

impl Drop for SaveFile {
    fn drop(&mut self) {
        self.retry_saving();
        if let Some((journal, cause)) = self.journal.take().zip(self.save_error.take()) {
            self.store.keep_unsaved(Pending::Journal(Box::new(journal)), cause);
        }
    }
}

impl SaveFile {
    pub(super) fn new(store: Store, setup: Setup) -> Self {
        Self {
            store,
            setup,
            journal: None,
            early_hints: Vec::new(),
            save_error: None,
            repair: None,
            has_changed: false,
            replaced_id: None,
        }
    }

    pub(super) fn with_journal(mut self, journal: Journal, save_error: Option<DiskError>) -> Self {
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
        if self.has_changed && self.journal.as_ref().is_some_and(|journal| journal.was_modified(&self.store))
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

    fn append(&mut self, record: Record) {
        self.has_changed = true;
        // A daily game's line must own up to its hint, even after a restart.
        if self.journal.is_none() && matches!(record, Record::Hint { .. }) && self.setup.day().is_none() {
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

/// A game that is being played: its log, and the file that follows it.
pub struct Session<G: Stored> {
    log: Log<G>,
    /// The demo and replays have no file, since they are not saved.
    pub file: Option<SaveFile>,
}

impl<G: Stored> Session<G> {
    pub fn new(log: Log<G>, file: Option<SaveFile>) -> Self {
        Self { log, file }
    }

    pub fn log(&self) -> &Log<G> {
        &self.log
    }

    /// Applies the entry and saves it. A failure to save is not an error here: [`SaveFile::save_error`] reports it.
    pub fn record(&mut self, entry: Entry<G::Move>) -> Result<(), LogError<G::Error>> {
        self.log.record(&entry)?;
        if let Some(file) = &mut self.file {
            file.append(store_entry::<G>(&entry));
        }
        Ok(())
    }
}
