//! Pages that open over a screen, and the menu, which opens over anything.

mod form;
mod help;
mod history;
mod house;
mod menu;
mod players;
mod rename;

use ratatui::layout::Rect;

use super::app_command::AppCommand;
use super::command::AnyControls;
use super::widgets::Pen;
use crate::text::Say;

pub use self::form::Form;
pub use self::help::HelpPage;
pub use self::history::{HistoryCommand, HistoryPage};
pub use self::house::HousePage;
pub use self::menu::{Menu, MenuAnswer};
pub use self::rename::RenamePage;

pub trait Page: AnyControls {
    /// Returns the command that opens the page, whose key also closes it.
    fn opener(&self) -> AppCommand;

    fn draw(&self, pen: &mut Pen, area: Rect);

    /// Takes in background work. Returns whether the picture has changed.
    fn update(&mut self) -> bool {
        false
    }

    /// Hears how an action went that the page asked for and that has left it open.
    fn answer(&mut self, _outcome: Result<(), Box<dyn Say>>) {}
}
