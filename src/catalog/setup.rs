//! Any of the games, for the code that handles them all alike.

use crate::darts::kakao::{self, Kakao};
use crate::darts::matches::{self, Match};
use crate::game::{Game, Log, Outcome, Roster};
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Words(words::Settings),
    Kakao(kakao::Settings),
    Board(matches::Settings),
}

impl From<words::Settings> for Setup {
    fn from(settings: words::Settings) -> Self {
        Self::Words(settings)
    }
}

impl From<kakao::Settings> for Setup {
    fn from(settings: kakao::Settings) -> Self {
        Self::Kakao(settings)
    }
}

impl From<matches::Settings> for Setup {
    fn from(settings: matches::Settings) -> Self {
        Self::Board(settings)
    }
}

impl Setup {
    pub fn tab(&self) -> Tab {
        if matches!(self, Self::Words(_)) { Tab::Words } else { Tab::Darts }
    }

    pub fn roster(&self) -> &Roster {
        match self {
            Self::Words(settings) => &settings.roster,
            Self::Kakao(settings) => &settings.roster,
            Self::Board(settings) => &settings.roster,
        }
    }
}

#[allow(clippy::large_enum_variant, reason = "one is held at a time, on its way to a screen")]
pub enum AnyLog {
    Words(Log<WordGame>),
    Kakao(Log<Kakao>),
    Board(Log<Match>),
}

macro_rules! with_log {
    ($any:expr, $log:ident => $body:expr) => {
        match $any {
            AnyLog::Words($log) => $body,
            AnyLog::Kakao($log) => $body,
            AnyLog::Board($log) => $body,
        }
    };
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
        with_log!(self, log => log.game().settings().clone().into())
    }

    pub fn is_over(&self) -> bool {
        with_log!(self, log => log.game().is_over())
    }

    pub fn outcome(&self) -> Outcome {
        with_log!(self, log => log.game().outcome())
    }

    pub fn move_count(&self) -> usize {
        with_log!(self, log => log.moves().len())
    }
}
