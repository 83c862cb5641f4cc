//! Reads through all the saved games.

use std::io;

use jiff::Timestamp;

use super::journal::id_at;
use super::{Saved, Store, Unreadable, disk};
use crate::game::typed::is_unprintable;
use crate::stats::Summary;

#[derive(Debug, Default)]
pub struct History {
    /// Newest first.
    pub games: Vec<Summary>,
    pub unreadable: Vec<Unreadable>,
}

impl Store {
    /// Newest first, since an id begins with its date.
    pub(super) fn ids(&self) -> io::Result<Vec<String>> {
        let entries = match std::fs::read_dir(self.games()) {
            Err(error) if disk::is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let names = entries.filter_map(|entry| entry.ok()?.file_name().into_string().ok());
        // Names with a leading dot are a Mac's notes about the files.
        let mut ids: Vec<String> = names
            .filter(|name| !name.starts_with('.') && !name.contains(is_unprintable))
            .filter_map(|name| Some(name.strip_suffix(".jsonl")?.to_owned()))
            .collect();
        ids.sort_unstable_by(|a, b| b.cmp(a));
        Ok(ids)
    }

    pub fn history(&self) -> History {
        self.history_while(&|| true)
    }

    /// Reads every game, so it belongs off the thread that answers keys. Stops short once it is not wanted.
    pub fn history_while(&self, is_wanted: &dyn Fn() -> bool) -> History {
        let mut history = History::default();
        let ids = self.ids().map_err(|error| {
            history.unreadable.push(Unreadable { path: self.games(), problem: error.into() })
        });
        let mut renamed = Vec::new();
        for id in ids.unwrap_or_default().into_iter().take_while(|_| is_wanted()) {
            match self.load(&id) {
                Ok(Some(loaded)) if is_renamed(&id, loaded.saved.started) => renamed.push((id, loaded)),
                Ok(Some(loaded)) => history.games.push(Summary::new(id, loaded.saved.started, &loaded.log)),
                Ok(None) => {}
                Err(unreadable) => history.unreadable.push(unreadable),
            }
        }
        renamed.sort_by_key(|(_, loaded)| std::cmp::Reverse(loaded.saved.entry_count()));
        for (id, loaded) in renamed {
            match history.games.iter_mut().find(|game| self.holds(game, &loaded.saved)) {
                Some(original) => original.copies.push(id),
                None => history.games.push(Summary::new(id, loaded.saved.started, &loaded.log)),
            }
        }
        history.games.sort_by_key(|game| std::cmp::Reverse(game.started));
        history
    }

    fn holds(&self, game: &Summary, copy: &Saved) -> bool {
        game.started == copy.started
            && self.load(&game.id).ok().flatten().is_some_and(|loaded| loaded.saved.covers(copy))
    }
}

/// Sync clients and file managers name a copy by adding to the name of the original.
fn is_renamed(id: &str, started: Timestamp) -> bool {
    const OWN_LENGTH: usize = "20261225-094413-810".len();
    id.len() > OWN_LENGTH && id.contains(&id_at(started))
}
