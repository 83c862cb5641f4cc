//! What a screen may use while it handles a key: the time, the store, and threads for slow work.

use std::time::Duration;

use ratatui::layout::Rect;

use super::key_timing::KeyTiming;
use super::look::Look;
use super::task::Workers;
use crate::catalog::{OptionError, Setup, Tab};
use crate::game::tournament::Tournament;
use crate::store::{Renaming, Saved, Store};

/// What a command needs done that only the screen or the app round it can do.
pub enum Action {
    /// Leaves a match's result for its tournament's table.
    ShowTable,
    ClosePage,
    /// Starts a game or a tournament, and says how many words its list has, if one was just read.
    Start {
        setup: Box<Setup>,
        tournament: Option<Tournament>,
        list_words: Option<usize>,
    },
    /// Resumes the saved tournament with this id, on this tab.
    ResumeTournament(String, Tab),
    DeleteTournament(String),
    Replay(Box<Saved>),
    /// Resumes the saved game with this id.
    Resume(String),
    /// Deletes a game and its copies, by their ids.
    Delete(Vec<String>),
    /// Opens the page that asks for the right name of this player.
    AskToRename(String),
    Rename(Box<Renaming>),
    Quiz,
}

pub struct Context {
    /// The time since the program started.
    pub now: Duration,
    /// The time that the frame on the screen showed when the latest key was pressed.
    pub frame_seen: Duration,
    /// Where the screen is drawn.
    pub area: Rect,
    pub look: Look,
    pub store: Store,
    pub workers: Workers,
    /// Whether a bare number is a visit's total, in games that take totals.
    pub enters_totals: bool,
    /// A random seed, which differs from run to run.
    pub seed: u64,
    /// The line being entered came quicker than a person types, on a terminal that does not mark a paste.
    pub is_pasted: bool,
    pub keys: KeyTiming,
    pub is_silent: bool,
    pub is_bell_due: bool,
    pub has_mouse: bool,
    /// Buttons for the mouse are drawn only after a first click, since they are clutter to whoever types.
    pub has_clicked: bool,
}

impl Context {
    /// Rings the bell with the next frame, unless it is silenced.
    pub fn ring(&mut self) {
        self.is_bell_due = !self.is_silent;
    }

    /// Deals a points game afresh, and leaves any other as it is.
    pub fn deal(&self, setup: &Setup) -> Result<Setup, OptionError> {
        self.store.deal(setup, self.look.ui.into(), self.fresh_seed())
    }

    /// Returns a seed for whatever a new game leaves to chance.
    pub fn fresh_seed(&self) -> u64 {
        self.seed ^ self.now.as_nanos() as u64
    }
}
