//! Which screen shows which game.

use super::app_command::AppCommand;
use super::command::Command;
use super::context::Context;
use super::darts::DartsScreen;
use super::playing::Playing;
use super::screen::Screen;
use super::words::WordsScreen;
use crate::catalog::{AnyLog, Setup};
use crate::store::SaveFile;
use crate::text::{Say, app, points};

/// Opens the screen for a game, whose log must match its setup. Without a file, nothing is saved.
pub fn open(setup: Setup, log: AnyLog, file: Option<SaveFile>, cx: &Context) -> Box<dyn Screen> {
    match log {
        AnyLog::Words(log) => Box::new(WordsScreen::new(Playing::new(setup, log, file), cx)),
        AnyLog::Kakao(log) => Box::new(DartsScreen::new(Playing::new(setup, log, file))),
        AnyLog::Board(log) => Box::new(DartsScreen::new(Playing::new(setup, log, file))),
    }
}

/// Opens a new game. `empty` is the file of a game without moves that it replaces.
pub fn new_game(setup: Setup, empty: Option<&SaveFile>, cx: &Context) -> Box<dyn Screen> {
    let log = AnyLog::new(&setup);
    let file = cx.store.new_file(setup.clone()).replacing(empty);
    let mut screen = open(setup, log, Some(file), cx);
    screen.prepare_new_game(cx);
    screen
}

/// Does as [`new_game`] does, but a daily game that these players have tried opens on that try.
pub fn asked_for(setup: Setup, empty: Option<&SaveFile>, cx: &Context) -> Box<dyn Screen> {
    match cx.store.daily_try(&setup).map(|id| cx.store.resume(&id)) {
        Some(Ok(Some((log, file)))) => resumed(log, file, cx),
        _ => new_game(setup, empty, cx),
    }
}

/// Opens a saved game, and says that it is being carried on.
pub fn resumed(log: AnyLog, file: SaveFile, cx: &Context) -> Box<dyn Screen> {
    let news: Option<Box<dyn Say>> = match file.setup().day() {
        _ if log.is_over() => None,
        Some(_) => Some(Box::new(points::DAY_GOES_ON)),
        None => Some(Box::new(app::carrying_on(log.move_count(), AppCommand::NewGame.key_name()))),
    };
    let mut screen = open(file.setup().clone(), log, Some(file), cx);
    let prompt = screen.prompt_mut();
    if let Some(news) = news
        && !prompt.has_notice()
    {
        prompt.show_message(news);
    }
    screen
}
