//! Any of the games, for the code that handles them all alike.

use crate::darts::board::{self, Match};
use crate::darts::kakao::{self, Kakao};
use crate::game::{Game, Illegal, Log, Players};
use crate::words::{self, WordGame};

/// The two screens. Each has one current game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Words,
    Darts,
}

impl Tab {
    pub const BOTH: [Self; 2] = [Self::Words, Self::Darts];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// The classic game of this screen.
    pub fn default_setup(self) -> Setup {
        match self {
            Self::Words => Setup::Words(words::Settings::default()),
            Self::Darts => Setup::Kakao(kakao::Settings::default()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Words(words::Settings),
    Kakao(kakao::Settings),
    Board(board::Settings),
}

impl Setup {
    pub fn tab(&self) -> Tab {
        if matches!(self, Self::Words(_)) { Tab::Words } else { Tab::Darts }
    }

    pub fn players(&self) -> &Players {
        match self {
            Self::Words(settings) => &settings.players,
            Self::Kakao(settings) => &settings.players,
            Self::Board(settings) => &settings.players,
        }
    }

    /// `words`, or the name that `--game` takes.
    pub fn game_name(&self) -> String {
        match self {
            Self::Words(_) => "words".to_owned(),
            Self::Kakao(_) => "kakao".to_owned(),
            Self::Board(settings) => settings.rules.to_string(),
        }
    }

    /// Whether a game with those settings is what these ask for. A rematch may have moved the seats round.
    pub fn is_same_table(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Words(asked), Self::Words(played)) => {
                (0..asked.players.count()).any(|seat| asked.starting_from(seat) == *played)
            }
            _ => self == other,
        }
    }

    pub fn checked(self) -> Result<Self, Illegal> {
        match self {
            Self::Words(settings) => settings.checked().map(Self::Words),
            Self::Kakao(settings) => settings.checked().map(Self::Kakao),
            Self::Board(settings) => settings.checked().map(Self::Board),
        }
    }
}

#[allow(clippy::large_enum_variant, reason = "one is held at a time, on its way to a screen")]
pub enum AnyLog {
    Words(Log<WordGame>),
    Kakao(Log<Kakao>),
    Board(Log<Match>),
}

impl AnyLog {
    pub fn new(setup: Setup) -> Self {
        match setup {
            Setup::Words(settings) => Self::Words(Log::new(settings)),
            Setup::Kakao(settings) => Self::Kakao(Log::new(settings)),
            Setup::Board(settings) => Self::Board(Log::new(settings)),
        }
    }

    pub fn setup(&self) -> Setup {
        match self {
            Self::Words(log) => Setup::Words(log.game().settings().clone()),
            Self::Kakao(log) => Setup::Kakao(log.game().settings().clone()),
            Self::Board(log) => Setup::Board(log.game().settings().clone()),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Words(log) => log.game().is_over(),
            Self::Kakao(log) => log.game().is_over(),
            Self::Board(log) => log.game().is_over(),
        }
    }

    pub fn move_count(&self) -> usize {
        match self {
            Self::Words(log) => log.moves().len(),
            Self::Kakao(log) => log.moves().len(),
            Self::Board(log) => log.moves().len(),
        }
    }
}
