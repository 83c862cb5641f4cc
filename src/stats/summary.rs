//! What is kept of a saved game once it has been read.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::catalog::{AnyLog, GameName};
use crate::game::{Outcome, Roster};

#[derive(Clone, Debug)]
pub struct Summary {
    pub id: String,
    /// The names of files that hold nothing but this game, as a sync client leaves them after a conflict.
    pub copies: Vec<String>,
    pub started: Timestamp,
    pub game: GameName,
    pub roster: Roster,
    pub moves: usize,
    pub outcome: Outcome,
}

impl Summary {
    pub fn new(id: String, started: Timestamp, log: &AnyLog) -> Self {
        let setup = log.setup();
        Self {
            id,
            copies: Vec::new(),
            started,
            game: setup.name(),
            roster: setup.roster().clone(),
            moves: log.move_count(),
            outcome: log.outcome(),
        }
    }

    pub fn date(&self, zone: &TimeZone) -> String {
        self.started.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
    }
}
