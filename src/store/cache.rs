//! The summaries of the saved games, kept so that they need not all be played through again.
//!
//! The file has no stable format. Only the build that wrote it reads it, and losing it costs only time.

use std::fs::Metadata;
use std::path::PathBuf;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Store, disk};
use crate::stats::Summary;

/// No cache is kept for fewer games than this, as they are read about as quickly without one.
pub const LEAST_GAMES: usize = 50;

/// Identifies one state of a file. On Unix it changes even if the file's length and time are put back.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize, Serialize)]
pub struct Version {
    length: u64,
    modified: Option<SystemTime>,
    /// The Unix time of the last status change, in seconds and nanoseconds.
    changed: (i64, i64),
}

impl Version {
    pub fn of(file: &Metadata) -> Self {
        #[cfg(unix)]
        let changed =
            (std::os::unix::fs::MetadataExt::ctime(file), std::os::unix::fs::MetadataExt::ctime_nsec(file));
        #[cfg(not(unix))]
        let changed = (0, 0);
        Self { length: file.len(), modified: file.modified().ok(), changed }
    }

    /// Returns the version of the running program. Another build may have other types or rules, so it needs a new
    /// cache.
    fn of_program() -> Option<Self> {
        Some(Self::of(&std::env::current_exe().ok()?.metadata().ok()?))
    }
}

impl Store {
    fn cache_path(&self) -> PathBuf {
        self.root.join("summaries.cache")
    }

    /// Returns each cached summary with the version of its file, newest first. A damaged cache counts as empty.
    pub(super) fn cached_summaries(&self) -> Vec<(Version, Summary)> {
        let read = || {
            let bytes = std::fs::read(self.cache_path()).ok()?;
            let (checksum, body) = bytes.split_first_chunk()?;
            let (writer, games) = postcard::take_from_bytes::<Version>(body).ok()?;
            let is_sound =
                *checksum == crc32fast::hash(body).to_le_bytes() && Some(writer) == Version::of_program();
            if is_sound { postcard::from_bytes(games).ok() } else { None }
        };
        read().unwrap_or_default()
    }

    /// Removes a game from the cache, since a deleted game must not leave its players' names behind.
    pub(super) fn forget_summary(&self, id: &str) {
        let mut games = self.cached_summaries();
        games.retain(|(_, game)| game.id != id);
        self.cache_summaries(&games);
    }

    /// Writes the cache, or removes it if there are too few games. Errors are ignored, as they cost only time.
    pub(super) fn cache_summaries(&self, games: &[(Version, Summary)]) {
        let program = if games.len() >= LEAST_GAMES { Version::of_program() } else { None };
        let _ = match program.and_then(|program| postcard::to_allocvec(&(program, games)).ok()) {
            Some(body) => disk::replace_without_waiting(
                &self.cache_path(),
                &[&crc32fast::hash(&body).to_le_bytes()[..], &body].concat(),
            ),
            None => std::fs::remove_file(self.cache_path()),
        };
    }
}
