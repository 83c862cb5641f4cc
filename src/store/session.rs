//! A game that is being played: its log, and the file that follows it.

use super::convert::store_entry;
use super::{SaveFile, Stored};
use crate::game::{Entry, Log, LogError};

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
