//! The log of any game, for the code that handles all games alike.

use super::settings::Settings;
use super::setup::Setup;
use crate::darts::kakao::Kakao;
use crate::darts::matches::Match;
use crate::game::{Game, Log, Outcome};
use crate::words::WordGame;

#[allow(clippy::large_enum_variant, reason = "one is held at a time, on its way to a screen")]
pub enum AnyLog {
    Words(Log<WordGame>),
    Kakao(Log<Kakao>),
    Board(Log<Match>),
}

/// Evaluates the same expression for whichever kind of log this is.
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
    pub fn new(setup: &Setup) -> Self {
        match setup.settings().clone() {
            Settings::Words(settings) => Self::Words(Log::new(settings)),
            Settings::Kakao(settings) => Self::Kakao(Log::new(settings)),
            Settings::Board(settings) => Self::Board(Log::new(settings)),
        }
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
