//! What the mouse can do. Drawing notes a rectangle for each thing that can be clicked.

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
