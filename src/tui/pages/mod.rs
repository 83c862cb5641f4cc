//! Pages that open over a screen, and the menu, which opens over anything.

mod form;
mod help;
mod history;
mod house;
mod menu;
mod players;
mod rename;

use ratatui::layout::Rect;

pub use self::form::Form;
pub use self::help::HelpPage;
pub use self::history::{HistoryCommand, HistoryPage};
pub use self::house::HousePage;
pub use self::menu::{Menu, MenuAnswer};
pub use self::rename::RenamePage;
use super::app_command::AppCommand;
use super::command::AnyControls;
use super::widgets::Pen;

pub enum Page {
    Form(Box<Form>),
    Help(HelpPage),
    History(Box<HistoryPage>),
    House(HousePage),
    Rename(RenamePage),
}

impl Page {
    /// Returns the command that opens the page, whose key also closes it.
    pub fn opener(&self) -> AppCommand {
        match self {
            Self::Form(_) => AppCommand::NewGame,
            Self::Help(_) => AppCommand::Help,
            Self::History(_) => AppCommand::History,
            Self::House(_) => AppCommand::HouseWords,
            Self::Rename(_) => AppCommand::Rename,
        }
    }

    pub fn controls(&self) -> &dyn AnyControls {
        match self {
            Self::Form(form) => form.as_ref(),
            Self::Help(help) => help,
            Self::History(history) => history.as_ref(),
            Self::House(house) => house,
            Self::Rename(rename) => rename,
        }
    }

    pub fn controls_mut(&mut self) -> &mut dyn AnyControls {
        match self {
            Self::Form(form) => form.as_mut(),
            Self::Help(help) => help,
            Self::History(history) => history.as_mut(),
            Self::House(house) => house,
            Self::Rename(rename) => rename,
        }
    }

    /// Takes in background work. Returns whether the picture has changed.
    pub fn update(&mut self) -> bool {
        match self {
            Self::Form(form) => form.update(),
            Self::History(history) => history.update(),
            Self::Help(_) | Self::House(_) | Self::Rename(_) => false,
        }
    }

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        match self {
            Self::Form(form) => form.draw(pen, area),
            Self::Help(help) => help.draw(pen, area),
            Self::History(history) => history.draw(pen, area),
            Self::House(house) => house.draw(pen, area),
            Self::Rename(rename) => rename.draw(pen, area),
        }
    }
}
