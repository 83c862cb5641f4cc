//! A game that is being played: its log, and the file that follows it.

use super::stored::store_entry;
use super::{GameFile, Stored};
use crate::game::{Entry, Log, LogError};

pub struct Session<G: Stored> {
    log: Log<G>,
    /// `None` for the demo and replays, which leave no trace.
    file: Option<GameFile>,
}

impl<G: Stored> Session<G> {
    pub fn new(log: Log<G>, file: Option<GameFile>) -> Self {
        Self { log, file }
    }

    pub fn log(&self) -> &Log<G> {
        &self.log
    }

    pub fn game(&self) -> &G {
        self.log.game()
    }

    pub fn file(&self) -> Option<&GameFile> {
        self.file.as_ref()
    }

    pub fn file_mut(&mut self) -> Option<&mut GameFile> {
        self.file.as_mut()
    }

    /// When this returns, the entry is with the operating system, or the file knows why not.
    pub fn record(&mut self, entry: Entry<G::Move>) -> Result<(), LogError<G::Error>> {
        self.log.record(&entry)?;
        if let Some(file) = &mut self.file {
            file.append(store_entry::<G>(&entry));
        }
        Ok(())
    }
}
