//! The data folder: saved games, the current ones, house words, preferences and copies of word lists.
//!
//! [`Store`] has its methods for games and tournaments in `games`, and those for words in `lists`.

mod convert;
mod current;
mod daily;
mod disk;
mod format;
mod games;
mod journal;
mod list_file;
mod lists;
mod problem;
mod rename;
mod save_file;
mod saved;
pub mod text_file;
mod workbook;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use etcetera::BaseStrategy;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use journal::Journal;

use crate::catalog::{DealContext, OptionError, Setup};
use crate::words::{Dictionary, HouseWord, Lang, ListName};

pub use convert::Stored;
pub use current::{Current, Slot};
pub use disk::{Stamp, sync_now};
pub use format::Preferences;
pub use games::{History, Loss, LostMatch, OpenTournament};
pub use journal::Repair;
pub use list_file::{ListError, ListOptions, read_word_list};
pub use lists::ReadList;
pub use problem::{Damage, DiskError, Lost, Problem, Unreadable, Unsaved};
pub use rename::{RenameError, Renaming};
pub use save_file::{SaveFile, Session};
pub use saved::{Saved, SavedTournament, Step};
pub use workbook::{Document, Sheets, WorkbookError, is_document};

const CURRENT: &str = "current.json";
const PREFERENCES: &str = "preferences.json";

/// Making one touches no disk, and the folder is made only when there is something to keep.
#[derive(Clone)]
pub struct Store {
    root: PathBuf,
    /// The word lists in use, so that a rematch need not read one again and a read-only disk need not hold it.
    lists: Arc<Mutex<HashMap<String, Arc<Dictionary>>>>,
    /// What the disk has refused so far, and why. It is tried again until the program ends.
    unsaved: Arc<Mutex<Vec<(Pending, DiskError)>>>,
    /// This stands in for the local date.
    fixed_day: Option<Date>,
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

    /// Makes the store take this for today's date, so that a test does not depend on the calendar.
    #[cfg(feature = "internals")]
    pub fn on_day(self, day: Date) -> Self {
        Self { fixed_day: Some(day), ..self }
    }

    pub fn today(&self) -> Date {
        self.fixed_day.unwrap_or_else(|| Timestamp::now().to_zoned_datetime(TimeZone::system()).date())
    }

    fn folder(&self, kind: Kind) -> PathBuf {
        self.root.join(if kind == Kind::Game { "games" } else { "tournaments" })
    }

    fn path(&self, kind: Kind, id: &str) -> PathBuf {
        self.folder(kind).join(format!("{id}{}", kind.suffix()))
    }

    fn lock_path(&self, kind: Kind, id: &str) -> PathBuf {
        let prefix = if kind == Kind::Tournament { "tournament-" } else { "" };
        self.folder(Kind::Game).join(format!("{prefix}{id}.lock"))
    }

    /// Locks a file beside the game, since on Windows a lock on the game itself would keep readers out.
    /// Returns `None` only if the game is open elsewhere.
    fn lock(&self, kind: Kind, id: &str) -> Option<disk::Lock> {
        disk::Lock::take(&self.lock_path(kind, id))
    }

    /// Returns `None` if the file is missing or damaged.
    pub fn current(&self) -> Option<Current> {
        Current::read(&self.root.join(CURRENT))
    }

    /// Writes what differs between `before` and `now`, and keeps what another copy of the program has written.
    pub fn update_current(&self, before: &Current, now: &Current) -> io::Result<()> {
        Current::update(&self.root.join(CURRENT), before, now)
    }

    /// A file that is missing or spoiled means that nothing was chosen.
    pub fn preferences(&self) -> Preferences {
        disk::read_json(&self.root.join(PREFERENCES)).unwrap_or_default()
    }

    pub fn change_preferences(&self, change: impl FnOnce(&mut Preferences)) -> io::Result<()> {
        let mut preferences = self.preferences();
        change(&mut preferences);
        disk::replace(&self.root.join(PREFERENCES), &format::line(&preferences))
    }

    /// Deals a points game afresh, and leaves any other as it is. `lang` is the language of the interface.
    pub fn deal(&self, setup: &Setup, lang: Lang, random_seed: u64) -> Result<Setup, OptionError> {
        let list = setup.deal().and(setup.list()).and_then(|list| self.word_list(&list.id));
        setup.dealt(&DealContext { lang, today: self.today(), random_seed, list })
    }

    fn unsaved(&self) -> MutexGuard<'_, Vec<(Pending, DiskError)>> {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn keep_unsaved(&self, item: Pending, cause: DiskError) {
        self.unsaved().push((item, cause));
    }

    /// Returns the lines of a closed file that could not be saved.
    fn unsaved_lines(&self, kind: Kind, id: &str) -> Option<Vec<u8>> {
        self.unsaved().iter().find_map(|(item, _)| Some(item.journal(kind, id)?.lines().to_vec()))
    }

    /// Takes back the journal of a closed file that could not be saved, with the error that stopped it.
    fn take_unsaved_journal(&self, kind: Kind, id: &str) -> Option<(Journal, DiskError)> {
        let mut unsaved = self.unsaved();
        let place = unsaved.iter().position(|(item, _)| item.journal(kind, id).is_some())?;
        let (Pending::Journal(journal), cause) = unsaved.remove(place) else { return None };
        Some((*journal, cause))
    }

    /// Returns the error of the oldest unsaved item. An open game reports its own errors.
    pub fn save_error(&self) -> Option<DiskError> {
        self.unsaved().first().map(|(_, cause)| cause.clone())
    }

    /// Tries again to write all that is unsaved, oldest first.
    pub fn retry_saving(&self) {
        let unsaved = std::mem::take(&mut *self.unsaved());
        for (mut item, _) in unsaved {
            let outcome = match &mut item {
                Pending::Journal(journal) => journal.save(self).map(drop),
                Pending::HouseWord { word, is_allowed } => self.append_house_word(word, *is_allowed),
                Pending::List(list) => self.write_list(&list.id),
            };
            if let Err(error) = outcome {
                self.keep_unsaved(item, error.into());
            }
        }
    }

    /// Gives up on all that is still unsaved, and returns it so that the players can be told.
    pub fn take_unsaved(&self) -> Vec<Unsaved> {
        let unsaved = std::mem::take(&mut *self.unsaved()).into_iter();
        unsaved.filter_map(|(item, cause)| Some(Unsaved { what: item.lost()?, cause })).collect()
    }
}

/// What a saved file holds.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Game,
    Tournament,
}

impl Kind {
    fn suffix(self) -> &'static str {
        if self == Self::Game { ".jsonl" } else { ".json" }
    }
}

/// Something that is waiting to be written.
enum Pending {
    Journal(Box<Journal>),
    HouseWord { word: HouseWord, is_allowed: bool },
    List(ListName),
}

impl Pending {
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

/// Ids come from files and the command line, and must not lead out of their folder.
fn is_file_name(id: &str) -> bool {
    !id.is_empty() && !id.contains(['/', '\\', ':'])
}

#[cfg(test)]
mod tests;
