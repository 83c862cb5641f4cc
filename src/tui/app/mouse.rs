//! Turns a click or a turn of the wheel into a key or a command.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::tui::command::Effect;
use crate::tui::keys::{Click, Input};
use crate::tui::targets::Target;

impl App {
    pub fn wants_mouse(&self) -> bool {
        self.cx.has_mouse
    }

    /// Returns whether the event did anything.
    pub(super) fn handle_mouse(&mut self, event: MouseEvent) -> bool {
        match event.kind {
            _ if !self.cx.has_mouse => false,
            MouseEventKind::Down(MouseButton::Left) => self.click(Position::new(event.column, event.row)),
            MouseEventKind::ScrollUp => self.scroll(&Input::Up),
            MouseEventKind::ScrollDown => self.scroll(&Input::Down),
            _ => false,
        }
    }

    fn click(&mut self, place: Position) -> bool {
        let is_first = !std::mem::replace(&mut self.cx.has_clicked, true);
        let Some(target) = self.targets.get_mut().at(place) else { return is_first };
        match target {
            Target::Press(input) => self.press(&input),
            Target::Board(face) => self.press(&Input::Click(Click::Bed(face.bed_in_cell(place)))),
            Target::Run(wording) => self.run_listed(wording),
        }
        true
    }

    /// Presses an arrow for the wheel, but only where that scrolls. Otherwise a brushed wheel could select a throw,
    /// which the next score would then replace.
    fn scroll(&mut self, key: &Input) -> bool {
        let listing = self.front_listings().into_iter().find(|listing| listing.has_key(key));
        let has_page = self.page.is_some() || self.menu.is_some();
        let scrolls = has_page || listing.is_some_and(|listing| listing.effect == Effect::Scrolls);
        if scrolls {
            self.press(key);
        }
        scrolls
    }
}
