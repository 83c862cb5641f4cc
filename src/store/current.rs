//! The small file that names the two current games, so that starting needs no scan of the rest.

use std::io;
use std::path::Path;

use super::convert::{restore_setup, store_setup};
use super::{disk, format};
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

impl format::Slot {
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

impl Current {
    pub(super) fn read(path: &Path) -> Option<Self> {
        let stored: format::Current = disk::read_json(path)?;
        let slots = [stored.words.restore(Tab::Words), stored.darts.restore(Tab::Darts)];
        Some(Self { tab: stored.screen, totals: stored.totals, slots })
    }

    pub(super) fn update(path: &Path, before: &Self, now: &Self) -> io::Result<()> {
        fn pick<'a, T: PartialEq>(before: &T, now: &'a T, on_disk: &'a T) -> &'a T {
            if before == now { on_disk } else { now }
        }
        let on_disk = Self::read(path).unwrap_or_else(|| now.clone());
        let [words, darts] =
            [0, 1].map(|at| format::Slot::store(pick(&before.slots[at], &now.slots[at], &on_disk.slots[at])));
        let totals = *pick(&before.totals, &now.totals, &on_disk.totals);
        let stored = format::Current { format: format::VERSION, screen: now.tab, totals, words, darts };
        disk::replace_without_waiting(path, &format::line(&stored))
    }
}
