//! What the mouse can do. Drawing notes a rectangle for each thing that can be clicked.

use ratatui::layout::{Position, Rect};

use super::darts::BoardLayout;
use super::keys::{Click, Input};
use crate::text::commands::Wording;

/// What a click does.
#[derive(Clone)]
pub enum Target {
    Press(Input),
    /// Runs the command with this wording, as the menu would.
    Run(Wording),
    /// Enters a dart in the bed of this board that is under the pointer.
    Board(BoardLayout),
}

impl From<Input> for Target {
    fn from(key: Input) -> Self {
        Self::Press(key)
    }
}

impl From<Click> for Target {
    fn from(click: Click) -> Self {
        Self::Press(Input::Click(click))
    }
}

/// The targets of one frame. Later ones lie over earlier ones.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn add(&mut self, area: Rect, target: impl Into<Target>) {
        self.0.push((area, target.into()));
    }

    /// Forgets the targets so far, when something covers all that has been drawn.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn at(&self, place: Position) -> Option<Target> {
        self.0.iter().rev().find(|(area, _)| area.contains(place)).map(|(_, target)| target.clone())
    }
}
