//! The small file that names the two current games, so that starting needs no scan of the rest.

use std::io;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::convert::{restore_setup, store_setup};
use super::{Store, disk, format};
use crate::catalog::{Setup, Tab};

/// The current game of one screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slot {
    /// A game has no id until its first move.
    pub id: Option<String>,
    pub setup: Setup,
    /// The id of the tournament that the game is a match of.
    pub tournament: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Current {
    /// The screen that was shown last.
    pub tab: Tab,
    /// Whether a bare number is a visit's total in X01.
    pub totals: bool,
    /// There is a slot for each screen, indexed by [`Tab`].
    pub slots: [Slot; 2],
}

impl Default for Current {
    fn default() -> Self {
        Self {
            tab: Tab::Words,
            totals: true,
            slots: Tab::BOTH.map(|tab| Slot { id: None, setup: tab.classic(), tournament: None }),
        }
    }
}

#[derive(Deserialize, Serialize)]
struct StoredCurrent {
    format: u64,
    screen: Tab,
    totals: bool,
    words: StoredSlot,
    darts: StoredSlot,
}

#[derive(Deserialize, Serialize)]
struct StoredSlot {
    id: Option<String>,
    /// The settings are parsed separately, so that one from a newer version does not lose the other screen's game.
    settings: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<String>,
}

impl StoredSlot {
    fn store(slot: &Slot) -> Self {
        Self {
            id: slot.id.clone(),
            tournament: slot.tournament.clone(),
            settings: serde_json::to_value(store_setup(&slot.setup)).unwrap_or_default(),
        }
    }

    fn restore(self, tab: Tab) -> Slot {
        let setup =
            serde_json::from_value(self.settings).ok().and_then(|settings| restore_setup(settings).ok());
        let setup = setup.filter(|setup| setup.tab() == tab).unwrap_or_else(|| tab.classic());
        Slot { id: self.id, setup, tournament: self.tournament }
    }
}

impl Store {
    fn current_path(&self) -> PathBuf {
        self.root.join("current.json")
    }

    /// Returns `None` if the file is missing or damaged.
    pub fn current(&self) -> Option<Current> {
        let stored: StoredCurrent = disk::read_json(&self.current_path())?;
        let slots = [stored.words.restore(Tab::Words), stored.darts.restore(Tab::Darts)];
        Some(Current { tab: stored.screen, totals: stored.totals, slots })
    }

    /// Finds the newest game of each screen, which is the best guess when `current.json` is lost.
    pub fn newest_games(&self) -> Current {
        let mut current = Current::default();
        let mut found = 0;
        for id in self.game_ids().unwrap_or_default() {
            let Ok(Some(loaded)) = self.load(&id) else { continue };
            let tab = loaded.saved.setup.tab();
            if current.slots[tab as usize].id.is_none() {
                let tournament = self.tournament_of(&id).map(|saved| saved.id);
                current.slots[tab as usize] = Slot { id: Some(id), setup: loaded.saved.setup, tournament };
                found += 1;
                if found == Tab::BOTH.len() {
                    break;
                }
                current.tab = tab;
            }
        }
        current
    }

    /// Writes what differs between `before` and `now`, and keeps what another copy of the program has written.
    pub fn update_current(&self, before: &Current, now: &Current) -> io::Result<()> {
        fn pick<'a, T: PartialEq>(before: &T, now: &'a T, on_disk: &'a T) -> &'a T {
            if before == now { on_disk } else { now }
        }
        let on_disk = self.current().unwrap_or_else(|| now.clone());
        let [words, darts] =
            [0, 1].map(|at| StoredSlot::store(pick(&before.slots[at], &now.slots[at], &on_disk.slots[at])));
        let totals = *pick(&before.totals, &now.totals, &on_disk.totals);
        let stored = StoredCurrent { format: format::VERSION, screen: now.tab, totals, words, darts };
        disk::replace_without_waiting(&self.current_path(), &format::line(&stored))
    }
}
