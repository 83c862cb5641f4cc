//! What is kept of a saved game once it has been read.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::Detail;
use crate::catalog::{AnyLog, GameName, Key, Setup, Value};
use crate::game::{Identity, Outcome, Roster, Seat};

/// What must be the same for two marks to be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Contest {
    pub game: GameName,
    pub rounds: Option<u32>,
    pub is_thrown: bool,
    /// A handicap, a fat bull or another way in or out. Such a game sets no mark.
    pub is_altered: bool,
}

impl Contest {
    pub fn of(setup: &Setup) -> Self {
        Self {
            game: setup.name(),
            rounds: if let Some(Value::Number(rounds)) = setup.value(Key::Rounds) {
                Some(rounds)
            } else {
                None
            },
            is_thrown: matches!(setup.value(Key::Throw), Some(Value::Speed(_))),
            is_altered: setup.spoils_bests(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Summary {
    pub id: String,
    /// The names of files that hold nothing but this game, as a sync client leaves them after a conflict.
    pub copies: Vec<String>,
    started_ms: i64,
    pub contest: Contest,
    pub roster: Roster,
    pub moves: usize,
    pub outcome: Outcome,
    /// By seat.
    pub details: Vec<Detail>,
}

impl Summary {
    pub fn new(id: String, started: Timestamp, setup: &Setup, log: &AnyLog) -> Self {
        Self {
            id,
            copies: Vec::new(),
            started_ms: started.as_millisecond(),
            contest: Contest::of(setup),
            roster: setup.roster().clone(),
            moves: log.move_count(),
            outcome: log.outcome(),
            details: Detail::of(log),
        }
    }

    pub fn started(&self) -> Timestamp {
        Timestamp::from_millisecond(self.started_ms).unwrap_or_default()
    }

    pub fn date(&self, zone: &TimeZone) -> String {
        self.started().to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
    }

    pub fn seat_of(&self, player: &Identity) -> Option<Seat> {
        self.roster.seats().find(|&seat| self.roster[seat].is(player))
    }

    /// Darts that a person threw on the screen say nothing of their arm. A computer throws alike everywhere.
    pub fn counts_for_averages(&self, seat: Seat) -> bool {
        !self.contest.is_thrown || self.contest.game == GameName::Kakao || self.roster.is_computer(seat)
    }
}
