//! What the app needs of a game's screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::context::Context;
use super::darts::{BoardScreen, KakaoScreen};
use super::keys::{Action, Hint};
use super::prompt::Prompt;
use super::widgets::Pen;
use super::words::WordsScreen;
use crate::store::{AnyLog, GameFile, Session, Setup};

pub trait Screen {
    fn act(&mut self, action: Action, cx: &mut Context);
    /// Lets time pass and takes in background work. Returns whether the picture has changed.
    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool;
    /// The program has been away since `cx.now`. That time must cost nobody anything.
    fn interrupt(&mut self, _cx: &Context) {}
    /// When `update` next has something to do.
    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context);
    /// The keys that matter now, the most important first.
    fn hints(&self, cx: &Context) -> Vec<Hint>;
    /// For the header: the rules in force, and how far the game is.
    fn status(&self) -> String;
    fn help(&self) -> Help;

    fn setup(&self) -> Setup;
    fn file(&self) -> Option<&GameFile>;
    fn file_mut(&mut self) -> Option<&mut GameFile>;
    fn prompt(&mut self) -> &mut Prompt;
}

pub struct Help {
    pub title: &'static str,
    pub paragraphs: Vec<&'static str>,
    /// Beside those that every screen has.
    pub keys: Vec<Action>,
}

/// Without a file, nothing that happens on the screen is kept.
pub fn open(log: AnyLog, file: Option<GameFile>, cx: &Context) -> Box<dyn Screen> {
    match log {
        AnyLog::Words(log) => Box::new(WordsScreen::new(Session::new(log, file), cx)),
        AnyLog::Kakao(log) => Box::new(KakaoScreen::new(Session::new(log, file))),
        AnyLog::Board(log) => Box::new(BoardScreen::new(Session::new(log, file))),
    }
}
