//! What the mouse can do. Drawing notes a rectangle for each thing that can be clicked.

use ratatui::layout::{Position, Rect};

use super::command::Command;
use super::darts::Face;
use super::keys::Input;
use crate::darts::{Dart, Ring};

/// A click on something that only the page or screen in front understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// By its place in the whole list.
    Row(usize),
    /// One of the values of the chosen option.
    Value(usize),
    /// A move, to correct it.
    Move(usize),
    Bed(Dart),
    /// On the pad, where a ring waits for its number.
    Ring(Ring),
    Number(u32),
}

#[derive(Clone)]
pub enum Target {
    Press(Input),
    Run(Command),
    Board(Face),
}

impl From<Click> for Target {
    fn from(click: Click) -> Self {
        Self::Press(Input::Click(click))
    }
}

/// Later ones lie over earlier ones.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn add(&mut self, area: Rect, target: impl Into<Target>) {
        self.0.push((area, target.into()));
    }

    /// For when something covers all that has been drawn.
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn at(&self, place: Position) -> Option<Target> {
        self.0.iter().rev().find(|(area, _)| area.contains(place)).map(|(_, target)| target.clone())
    }
}
