//! Why a saved game cannot be opened.

use std::io;
use std::path::PathBuf;

use crate::catalog::OptionError;
use crate::game::PlayersError;
use crate::game::typed::printable;
use crate::text::files::{self, DiskError};
use crate::text::{Say, Ui};

#[derive(Debug)]
pub enum Damage {
    /// In the parser's own words.
    Json(String),
    NoDate,
    Players(PlayersError),
    NoComputerSeat,
    Settings(OptionError),
    ForeignMove,
    IllegalMove,
}

#[derive(Debug)]
pub enum Problem {
    Damaged { line: usize, damage: Damage },
    Newer,
    Busy,
    TooLarge,
    Disk(DiskError),
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        Self::Disk(error.into())
    }
}

#[derive(Debug)]
pub struct Unreadable {
    pub path: PathBuf,
    pub problem: Problem,
}

impl Say for Damage {
    fn say(&self, ui: Ui) -> String {
        match self {
            Self::Json(detail) => printable(detail),
            Self::NoDate => files::NO_DATE.say(ui),
            Self::Players(error) => error.say(ui),
            Self::NoComputerSeat => files::NO_COMPUTER_SEAT.say(ui),
            Self::Settings(error) => error.say(ui),
            Self::ForeignMove => files::FOREIGN_MOVE.say(ui),
            Self::IllegalMove => files::ILLEGAL_MOVE.say(ui),
        }
    }
}

impl Say for Unreadable {
    fn say(&self, ui: Ui) -> String {
        let path = &printable(&self.path.display().to_string());
        match &self.problem {
            Problem::Damaged { line, damage } => files::damaged(path, *line, damage).say(ui),
            Problem::Newer => files::from_newer_version(path).say(ui),
            Problem::Busy => files::open_elsewhere(path).say(ui),
            Problem::TooLarge => files::too_large(files::verbatim(path)).say(ui),
            Problem::Disk(cause) => files::cannot_open(path, cause).say(ui),
        }
    }
}
