//! Reads through all the saved games.

use std::collections::HashMap;
use std::fs::DirEntry;
use std::io;

use jiff::Timestamp;

use super::journal::id_at;
use super::saved::Loaded;
use super::{Saved, SavedTournament, Store, Unreadable, disk};
use crate::game::Outcome;
use crate::game::typed::is_unprintable;
use crate::stats::Summary;

#[derive(Debug, Default)]
pub struct History {
    /// The newest game comes first.
    pub games: Vec<Summary>,
    /// This is empty until [`Store::with_tournaments`] fills it.
    pub tournaments: Vec<SavedTournament>,
    pub unreadable: Vec<Unreadable>,
}

impl Store {
    /// Lists the games' ids. The newest comes first, since an id begins with its date.
    pub(super) fn game_ids(&self) -> io::Result<Vec<String>> {
        let entries = match std::fs::read_dir(self.games()) {
            Err(error) if disk::is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let id_of = |entry: DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            // Names with a leading dot are metadata that macOS keeps beside the files.
            let id = name
                .strip_suffix(".jsonl")
                .filter(|id| !id.starts_with('.') && !id.contains(is_unprintable))?;
            Some(id.to_owned())
        };
        let mut ids: Vec<_> = entries.filter_map(|entry| id_of(entry.ok()?)).collect();
        ids.sort_unstable_by(|one, other| other.cmp(one));
        Ok(ids)
    }

    pub fn history(&self) -> History {
        self.history_while(&|| true)
    }

    /// Reads the history, and returns an empty one as soon as `is_wanted` says no. It reads every game, so it
    /// should not run on the thread that answers keys.
    pub fn history_while(&self, is_wanted: &dyn Fn() -> bool) -> History {
        let mut history = History::default();
        let ids = self.game_ids().unwrap_or_else(|error| {
            history.unreadable.push(Unreadable { path: self.games(), problem: error.into() });
            Vec::new()
        });
        let mut renamed = Vec::new();
        for id in ids {
            if !is_wanted() {
                return History::default();
            }
            match self.load(&id) {
                Ok(Some(loaded)) if is_renamed(&id, loaded.saved.started) => renamed.push((id, loaded)),
                Ok(Some(loaded)) => history.games.push(summary_of(id, &loaded)),
                Ok(None) => {}
                Err(unreadable) => history.unreadable.push(unreadable),
            }
        }
        // The longest copy comes first, so that shorter ones are recognised as copies of it.
        renamed.sort_by_key(|(_, loaded)| std::cmp::Reverse(loaded.saved.entry_count()));
        for (id, loaded) in renamed {
            match history.games.iter_mut().find(|game| self.contains_copy(game, &loaded.saved)) {
                Some(original) => original.copies.push(id),
                None => history.games.push(summary_of(id, &loaded)),
            }
        }
        history.games.sort_by_key(|game| std::cmp::Reverse(game.started()));
        history
    }

    /// Adds the tournaments to a history, from whose games they get their results.
    pub fn with_tournaments(&self, mut history: History) -> History {
        let outcomes: HashMap<&str, &Outcome> =
            history.games.iter().map(|game| (&*game.id, &game.outcome)).collect();
        for id in self.tournament_ids() {
            match self.read_tournament(&id) {
                Ok(saved) => history.tournaments.extend(
                    saved.map(|saved| saved.with_outcomes(|_, game| outcomes.get(game).copied().cloned())),
                ),
                Err(unreadable) => history.unreadable.push(unreadable),
            }
        }
        history
    }

    /// Whether `game` already contains everything in `copy`.
    fn contains_copy(&self, game: &Summary, copy: &Saved) -> bool {
        game.started().as_millisecond() == copy.started.as_millisecond()
            && self.load(&game.id).ok().flatten().is_some_and(|loaded| loaded.saved.covers(copy))
    }
}

fn summary_of(id: String, loaded: &Loaded) -> Summary {
    Summary::new(id, loaded.saved.started, &loaded.saved.setup, &loaded.log)
}

/// Whether the id looks like that of a copy. Sync clients and file managers add to the name of the original.
fn is_renamed(id: &str, started: Timestamp) -> bool {
    const USUAL_ID_LENGTH: usize = "20261225-094413-810".len();
    id.len() > USUAL_ID_LENGTH && id.contains(&id_at(started))
}
