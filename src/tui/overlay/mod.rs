//! Pages that open over a screen.

mod form;
mod help;
mod history;
mod house;
mod options;
mod typed_path;

use ratatui::layout::Rect;

pub use form::Form;
pub use help::HelpPage;
pub use history::HistoryPage;
pub use house::HousePage;

use super::context::Context;
use super::keys::{Action, Hint};
use super::widgets::Pen;
use crate::store::{Saved, Setup};

pub trait Overlay {
    fn act(&mut self, action: Action, cx: &Context) -> Option<Request>;
    fn draw(&self, pen: &mut Pen, area: Rect);
    fn hints(&self) -> Vec<Hint>;

    /// Takes in background work. Returns whether the picture has changed.
    fn update(&mut self) -> bool {
        false
    }

    /// Hears how a request that leaves it open went: with a refusal, or well.
    fn answer(&mut self, _refusal: Option<String>) {}
}

/// What an overlay asks of the app.
pub enum Request {
    Close,
    /// With anything that the players should be told about their options.
    Start(Setup, Option<String>),
    Replay(Box<Saved>),
    CarryOn(String),
    /// A game and its copies.
    Delete(Vec<String>),
}

/// The place in a list of `count` after this key.
fn moved(place: usize, count: usize, action: &Action) -> usize {
    const PAGE: usize = 10;
    let place = match action {
        Action::Up => place.saturating_sub(1),
        Action::Down => place + 1,
        Action::PageUp => place.saturating_sub(PAGE),
        Action::PageDown => place + PAGE,
        Action::Home => 0,
        Action::End => count,
        _ => place,
    };
    place.min(count.saturating_sub(1))
}
