//! Why a value cannot be read, and why settings cannot be played.

use std::ops::RangeInclusive;

use super::games::GameName;
use super::value::Key;
use crate::darts::games::killer::NumbersError;
use crate::game::PlayersError;
use crate::words::Lang;

/// Text that cannot be read as a value of its option. The text is already quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadValue {
    Number(Key, String),
    Numbers(Key, String),
    Skill(String),
    /// The text is the one round of the list that is at fault.
    Prizes(String),
    Wedges(String),
}

/// Why the rules that were chosen leave no room for an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exclusion {
    OnlyForPoints,
    NotForPoints,
    /// The daily game is the same for everyone.
    NotForDaily,
    NotAtRealBoard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionError {
    Players(PlayersError),
    /// The word chain needs a second player, or a computer.
    NoOpponent,
    /// `game` does not take this flag, and `suits` is a game that does.
    NotForGame {
        flag: &'static str,
        game: GameName,
        suits: GameName,
    },
    OutOfRange {
        key: Key,
        value: u32,
        range: RangeInclusive<u32>,
    },
    /// The score that an X01 game starts from is out of range.
    Start {
        value: u32,
        range: RangeInclusive<u32>,
    },
    Excluded(Key, Exclusion),
    PointsWithoutWords,
    /// No word of the game's language has this prize letter.
    PrizeOutside(String, Lang),
    ComputerWithoutWords,
    BaseWordsWithoutEnglish,
    BanWithoutWords,
    CountWithoutDoubleOut,
    /// A tournament seats its players itself, so it cannot go with this option.
    NotInTournament(Key),
    /// The words are to come from a list, but no file is named.
    NoList,
    Numbers(NumbersError),
    UnequalTeams {
        players: usize,
        teams: usize,
    },
    StartCount {
        starts: usize,
        sides: usize,
    },
}

impl OptionError {
    /// Returns the option that must be changed, or `None` if the fault is in the players or the choice of game.
    pub fn key(&self) -> Option<Key> {
        match self {
            Self::Players(_) | Self::NoOpponent | Self::NotForGame { .. } | Self::Start { .. } => None,
            Self::OutOfRange { key, .. } | Self::Excluded(key, _) | Self::NotInTournament(key) => Some(*key),
            Self::PrizeOutside(..) => Some(Key::Prizes),
            Self::PointsWithoutWords
            | Self::ComputerWithoutWords
            | Self::BaseWordsWithoutEnglish
            | Self::BanWithoutWords => Some(Key::Words),
            Self::CountWithoutDoubleOut => Some(Key::CountDoubles),
            Self::NoList => Some(Key::List),
            Self::Numbers(_) => Some(Key::Numbers),
            Self::UnequalTeams { .. } => Some(Key::Teams),
            Self::StartCount { .. } => Some(Key::Starts),
        }
    }

    pub(super) fn unless_within(key: Key, value: u32, range: &RangeInclusive<u32>) -> Result<(), Self> {
        if range.contains(&value) {
            Ok(())
        } else {
            Err(Self::OutOfRange { key, value, range: range.clone() })
        }
    }
}
