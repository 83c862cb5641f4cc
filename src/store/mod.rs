//! The data folder: saved games, the current ones, house words, preferences and copies of word lists.

mod convert;
mod convert_darts;
mod convert_words;
mod current;
mod dealing;
mod disk;
mod format;
pub mod history;
mod house;
mod journal;
mod save_file;

mod list_file;
mod list_lineage;
mod lists;
mod lock;
mod preferences;
mod problem;
mod saved;
mod saved_tournament;
mod session;
mod stored;
pub mod text_file;
mod tournaments;
mod unsaved;
mod workbook;

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

pub use current::{Current, Slot};
pub use disk::{Stamp, sync_now};
use etcetera::BaseStrategy;
pub use journal::Repair;
pub use list_file::{ListError, ListOptions, read_word_list};
pub use lists::ReadList;
pub use preferences::Preferences;
pub use problem::{Damage, DiskError, Problem, Unreadable};
pub use save_file::SaveFile;
pub use saved::{Saved, Step};
pub use saved_tournament::SavedTournament;
pub use session::Session;
pub use stored::Stored;
pub use tournaments::{Loss, LostMatch, OpenTournament};
pub use unsaved::{Lost, Unsaved};
pub use workbook::{Document, Sheets, WorkbookError};

use crate::words::Dictionary;
use crate::words::points::Day;

/// Making one touches no disk, and the folder is made only when there is something to keep.
#[derive(Clone)]
pub struct Store {
    root: PathBuf,
    /// The word lists in use, so that a rematch need not read one again and a read-only disk need not hold it.
    lists: Arc<Mutex<HashMap<String, Arc<Dictionary>>>>,
    unsaved: Arc<Mutex<Vec<unsaved::UnsavedItem>>>,
    /// This stands in for the local date.
    fixed_day: Option<Day>,
}

impl Store {
    pub fn at(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), lists: Arc::default(), unsaved: Arc::default(), fixed_day: None }
    }

    /// `HOTSEAT_HOME`, or else the platform's data folder.
    pub fn from_env() -> Self {
        let chosen = std::env::var_os("HOTSEAT_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let native = || {
            etcetera::base_strategy::choose_native_strategy().ok().map(|base| base.data_dir().join("hotseat"))
        };
        Self::at(chosen.or_else(native).unwrap_or_else(|| ".hotseat".into()))
    }

    fn games(&self) -> PathBuf {
        self.root.join("games")
    }

    fn path(&self, kind: Kind, id: &str) -> PathBuf {
        match kind {
            Kind::Game => self.games().join(format!("{id}.jsonl")),
            Kind::Tournament => self.root.join("tournaments").join(format!("{id}.json")),
        }
    }

    fn lock_path(&self, kind: Kind, id: &str) -> PathBuf {
        let prefix = if kind == Kind::Tournament { "tournament-" } else { "" };
        self.games().join(format!("{prefix}{id}.lock"))
    }
}

/// What a saved file holds.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Game,
    Tournament,
}

/// Ids come from files and the command line, and must not lead out of their folder.
fn is_file_name(id: &str) -> bool {
    !id.is_empty() && !id.contains(['/', '\\', ':'])
}

#[cfg(test)]
mod tests;
