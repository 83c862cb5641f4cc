//! Which screen shows which game.

use super::context::Context;
use super::darts::DartsScreen;
use super::playing::Playing;
use super::screen::Screen;
use super::words::WordsScreen;
use crate::catalog::{AnyLog, Setup};
use crate::store::GameFile;

/// Opens the screen for a game, whose log must match its setup. Without a file, nothing is saved.
pub fn open(setup: Setup, log: AnyLog, file: Option<GameFile>, cx: &Context) -> Box<dyn Screen> {
    match log {
        AnyLog::Words(log) => Box::new(WordsScreen::new(Playing::new(setup, log, file), cx)),
        AnyLog::Kakao(log) => Box::new(DartsScreen::new(Playing::new(setup, log, file))),
        AnyLog::Board(log) => Box::new(DartsScreen::new(Playing::new(setup, log, file))),
    }
}
