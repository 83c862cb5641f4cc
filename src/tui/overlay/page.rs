//! What the app needs of a page beside its controls, and how a page moves through a list.

use std::ops::Range;

use ratatui::layout::Rect;

use crate::text::Say;
use crate::tui::command::AnyControls;
use crate::tui::keys::{Click, Input};
use crate::tui::targets::Target;
use crate::tui::widgets::Pen;

/// A page that opens over a screen.
pub trait Overlay: AnyControls {
    fn draw(&self, pen: &mut Pen, area: Rect);

    /// Takes in background work. Returns whether the picture has changed.
    fn update(&mut self) -> bool {
        false
    }

    /// Takes the answer to a request that leaves the page open. `None` means that it was granted.
    fn answer(&mut self, _refusal: Option<Box<dyn Say>>) {}
}

/// Returns where this key moves the choice, in a list of `count` entries.
pub fn moved(place: usize, count: usize, input: &Input) -> usize {
    const PAGE: usize = 10;
    let place = match input {
        Input::Up => place.saturating_sub(1),
        Input::Down => place + 1,
        Input::PageUp => place.saturating_sub(PAGE),
        Input::PageDown => place + PAGE,
        Input::Home => 0,
        Input::End => count,
        Input::Click(Click::Row(row)) => *row,
        _ => place,
    };
    place.min(count.saturating_sub(1))
}

/// Makes each row of the area choose its entry of a list. A click on the chosen one presses `again`, if given.
pub fn note_rows(pen: &mut Pen, area: Rect, entries: Range<usize>, chosen: usize, again: Option<Input>) {
    for (row, entry) in area.rows().zip(entries) {
        match &again {
            Some(key) if entry == chosen => pen.targets.add(row, Target::Press(key.clone())),
            _ => pen.targets.add(row, Click::Row(entry)),
        }
    }
}
