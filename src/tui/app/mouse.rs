//! Turns a click, or a turn of the wheel, into what the thing under it says.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::click::{Click, Target};
use crate::tui::command::{Command, bound};
use crate::tui::keys::Input;

impl App {
    pub fn wants_mouse(&self) -> bool {
        self.cx.has_mouse
    }

    /// Returns whether it did anything.
    pub(super) fn point(&mut self, event: MouseEvent) -> bool {
        match event.kind {
            _ if !self.cx.has_mouse => false,
            MouseEventKind::Down(MouseButton::Left) => self.click(Position::new(event.column, event.row)),
            MouseEventKind::ScrollUp => self.scroll(&Input::Up),
            MouseEventKind::ScrollDown => self.scroll(&Input::Down),
            _ => false,
        }
    }

    fn click(&mut self, place: Position) -> bool {
        let Some(target) = self.targets.get_mut().at(place) else { return false };
        match target {
            Target::Press(input) => self.press(&input),
            Target::Board(face) => self.press(&Input::Click(Click::Bed(face.bed_in_cell(place)))),
            Target::Run(command) => {
                self.menu = None;
                // The frame that was clicked may be a key behind.
                if self.all_offers().iter().any(|offer| offer.command == command && offer.is_in_menu()) {
                    self.run_from_menu(command);
                }
            }
        }
        true
    }

    /// A brushed wheel must not choose a throw, which the next score would then replace.
    fn scroll(&mut self, key: &Input) -> bool {
        use Command::{Earlier, Later, ScrollBack, ScrollOn};
        let command = bound(&self.front_offers(), key).map(|offer| offer.command);
        let has_page = self.overlay.is_some() || self.menu.is_some();
        let scrolls = has_page || matches!(command, Some(ScrollBack | ScrollOn | Earlier | Later));
        if scrolls {
            self.press(key);
        }
        scrolls
    }
}
