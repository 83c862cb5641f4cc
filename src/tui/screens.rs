//! Which screen shows which game.

use super::context::Context;
use super::darts::{KakaoScreen, Scorer};
use super::screen::Screen;
use super::words::WordsScreen;
use crate::catalog::AnyLog;
use crate::store::{GameFile, Session};

/// Without a file, nothing that happens on the screen is kept.
pub fn open(log: AnyLog, file: Option<GameFile>, cx: &Context) -> Box<dyn Screen> {
    match log {
        AnyLog::Words(log) => Box::new(WordsScreen::new(Session::new(log, file), cx)),
        AnyLog::Kakao(log) => Box::new(KakaoScreen::new(Session::new(log, file))),
        AnyLog::Board(log) => Box::new(Scorer::new(Session::new(log, file))),
    }
}
