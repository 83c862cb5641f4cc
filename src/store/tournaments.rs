//! Reads, writes, locks and deletes the files in the `tournaments` folder.

use std::io;
use std::path::PathBuf;

use super::lock::Lock;
use super::saved::read_bytes;
use super::saved_tournament::{SavedTournament, store_tournament};
use super::unsaved::{Item, UnsavedItem};
use super::{Problem, Store, Unreadable, disk, format, is_file_name};
use crate::game::typed::printable;
use crate::game::{Roster, Seat};

/// A match whose game cannot be read. It counts as not played.
#[derive(Debug)]
pub struct LostMatch {
    pub players: Roster,
    pub game: String,
    /// This is `None` if the file is missing.
    pub cause: Option<Unreadable>,
}

/// Keeps other copies of the program from carrying a tournament on.
pub struct TournamentLock(#[allow(dead_code, reason = "it is held, and never read")] Lock);

impl Store {
    fn tournament_path(&self, id: &str) -> PathBuf {
        self.root.join("tournaments").join(format!("{id}.json"))
    }

    /// Lists the tournaments' ids. The newest comes first, since an id begins with its date.
    pub fn tournament_ids(&self) -> Vec<String> {
        let names = std::fs::read_dir(self.root.join("tournaments"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let id_of = |name: &str| name.strip_suffix(".json").filter(|id| !id.starts_with('.')).map(printable);
        let mut ids: Vec<String> = names.filter_map(|name| id_of(name.to_str()?)).collect();
        ids.sort_unstable_by(|one, other| other.cmp(one));
        ids
    }

    /// Reads a tournament without its results. Returns `None` if there is no such tournament.
    pub(super) fn read_tournament(&self, id: &str) -> Result<Option<SavedTournament>, Unreadable> {
        let path = self.tournament_path(id);
        let read = || read_bytes(&path)?.map(|(bytes, _)| SavedTournament::parse(id, &bytes)).transpose();
        if is_file_name(id) { read() } else { Ok(None) }.map_err(|problem| Unreadable { path, problem })
    }

    /// Reads a tournament and its matches' games. Returns `None` if there is no such tournament.
    pub fn tournament(&self, id: &str) -> Result<Option<(SavedTournament, Vec<LostMatch>)>, Unreadable> {
        let Some(saved) = self.read_tournament(id)? else { return Ok(None) };
        let entrants = saved.plan.tournament.entrants.clone();
        let mut lost = Vec::new();
        let saved = saved.with_outcomes(|played, game| match self.load(game) {
            Ok(Some(loaded)) => Some(loaded.log.outcome()),
            other => {
                let players = entrants.only(played.pair.map(Seat));
                lost.push(LostMatch { players, game: printable(game), cause: other.err() });
                None
            }
        });
        Ok(Some((saved, lost)))
    }

    /// Writes the tournament. If the disk refuses, the store keeps it and tries again.
    pub fn save_tournament(&self, saved: &SavedTournament) {
        self.unsaved()
            .retain(|waiting| !matches!(&waiting.item, Item::Tournament(older) if older.id == saved.id));
        if let Err(error) = self.write_tournament(saved) {
            self.keep_unsaved(UnsavedItem {
                item: Item::Tournament(saved.clone().into()),
                cause: error.into(),
            });
        }
    }

    pub(super) fn write_tournament(&self, saved: &SavedTournament) -> io::Result<()> {
        disk::replace(&self.tournament_path(&saved.id), &format::line(&store_tournament(saved)))
    }

    /// Claims a tournament for this copy of the program.
    pub fn lock_tournament(&self, id: &str) -> Result<TournamentLock, Unreadable> {
        // A disk that refuses the folder refuses the tournament too, and the screen says so then.
        let _ = std::fs::create_dir_all(self.games());
        let lock = self.lock(&format!("tournament-{id}"));
        lock.map(TournamentLock)
            .ok_or_else(|| Unreadable { path: self.tournament_path(id), problem: Problem::Busy })
    }

    /// Deletes a tournament's own file. Its matches stay in the history as ordinary games.
    pub fn delete_tournament(&self, id: &str) -> Result<(), Unreadable> {
        let lock = self.lock_tournament(id)?;
        let path = self.tournament_path(id);
        std::fs::remove_file(&path).map_err(|error| Unreadable { path, problem: error.into() })?;
        drop(lock);
        let _ = std::fs::remove_file(self.lock_path(&format!("tournament-{id}")));
        Ok(())
    }
}
