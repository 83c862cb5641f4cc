//! Why a file cannot be opened or saved.

use std::io;
use std::path::PathBuf;

use crate::catalog::{GameName, OptionError};
use crate::game::{PlayersError, Roster};
use crate::rules::typed::printable;

/// An error of the operating system, in a form that can be kept and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiskError {
    pub kind: io::ErrorKind,
    /// The system's own words, made safe to print.
    pub detail: String,
}

impl From<io::Error> for DiskError {
    fn from(error: io::Error) -> Self {
        Self { kind: error.kind(), detail: printable(&error.to_string()) }
    }
}

/// What is wrong with a line of a saved game.
#[derive(Debug)]
pub enum Damage {
    /// The line could not be parsed. This holds the parser's own message.
    Json(String),
    NoDate,
    Players(PlayersError),
    NoComputerSeat,
    Settings(OptionError),
    /// The line holds a move that this game does not have.
    ForeignMove,
    IllegalMove,
    /// A tournament names a player or a match that it does not have.
    NotInTournament,
}

#[derive(Debug)]
pub enum Problem {
    Damaged {
        line: usize,
        damage: Damage,
    },
    /// A newer version of the program wrote the file.
    Newer,
    /// The game is open in another copy of the program.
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

/// Something that is lost, because the program ends before the disk has taken it.
pub struct Unsaved {
    pub what: Lost,
    pub cause: DiskError,
}

pub enum Lost {
    Game { name: GameName, players: Roster, moves: usize },
    HouseWord(String),
    List(String),
    Tournament(Roster),
}
