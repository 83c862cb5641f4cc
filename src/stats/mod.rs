//! Records and tallies, as pure sums over what is kept of each game.

mod career;
mod daily;
mod detail;
mod records;

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::catalog::{AnyLog, GameName, Key, Setup, Value};
use crate::game::{Identity, Outcome, Roster, Seat};
use crate::words::{self, Lang};

pub use career::{Career, Rivalry};
pub use daily::{AgainstPar, DailyRecord};
pub use detail::Detail;
pub use records::{Counted, Record, Tally, lifetime_records, places, recent_average, tonight};

/// The kind of game that was played. Two results compete for a personal best only if this is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameKind {
    pub game: GameName,
    pub rounds: Option<u32>,
    /// The language of a word chain for points.
    pub lang: Option<Lang>,
    pub is_thrown: bool,
    /// Whether it was Kakao darts at a real board.
    pub is_at_real_board: bool,
    /// Whether it had a handicap, a fat bull, a theme or another unusual rule. Such a game sets no personal best.
    pub excludes_personal_best: bool,
}

impl GameKind {
    pub fn of(setup: &Setup) -> Self {
        Self {
            game: setup.name(),
            rounds: if let Some(Value::Number(rounds)) = setup.value(Key::Rounds) {
                Some(rounds)
            } else {
                None
            },
            lang: setup.deal().map(|deal| deal.lang),
            is_thrown: matches!(setup.value(Key::Throw), Some(Value::Speed(_))),
            is_at_real_board: setup.value(Key::RealBoard) == Some(Value::Switch(true)),
            excludes_personal_best: setup.excludes_personal_best(),
        }
    }
}

/// The facts about a saved game that the history and the records need.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub id: String,
    /// The ids of other files that hold a copy of this game, as a sync client leaves after a conflict.
    pub copies: Vec<String>,
    started: Timestamp,
    pub kind: GameKind,
    /// A daily game keeps its settings, from which its par is played.
    pub daily: Option<Box<words::Settings>>,
    pub roster: Roster,
    pub moves: usize,
    pub outcome: Outcome,
    /// There is one for each seat, in order.
    pub details: Vec<Detail>,
}

/// Writes a moment as the history shows it, to the minute.
pub fn date(moment: Timestamp, zone: &TimeZone) -> String {
    moment.to_zoned_datetime(zone.clone()).strftime("%Y-%m-%d %H:%M").to_string()
}

impl Summary {
    pub fn new(id: String, started: Timestamp, setup: &Setup, log: &AnyLog) -> Self {
        Self {
            id,
            copies: Vec::new(),
            started,
            kind: GameKind::of(setup),
            daily: setup.day().and(setup.settings_of()).cloned().map(Box::new),
            roster: setup.roster().clone(),
            moves: log.move_count(),
            outcome: log.outcome(),
            details: Detail::of(log),
        }
    }

    pub fn started(&self) -> Timestamp {
        self.started
    }

    pub fn date(&self, zone: &TimeZone) -> String {
        date(self.started(), zone)
    }

    fn is_nameless_daily(&self) -> bool {
        self.daily.is_some() && self.roster.count() == 1 && self.roster.are_guests()
    }

    pub fn seat_of(&self, player: &Identity) -> Option<Seat> {
        self.roster.seats().find(|&seat| self.roster[seat].is(player))
    }

    /// Whether this player's darts count towards their averages. A person's darts on the screen say nothing about a
    /// real board, so they count only in Kakao darts. A computer's always count.
    pub fn counts_for_averages(&self, seat: Seat) -> bool {
        !self.kind.is_thrown || self.kind.game == GameName::Kakao || self.roster.is_computer(seat)
    }
}
