//! Why a saved game cannot be opened.

use std::io;
use std::path::PathBuf;

use crate::catalog::OptionError;
use crate::game::PlayersError;
use crate::game::typed::printable;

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
