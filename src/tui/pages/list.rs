//! A list in which one row is chosen: how it is drawn, and how keys move through it.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Color;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, Table, TableState};

use crate::tui::keys::{Click, Input};
use crate::tui::look::{PLAIN, badge};
use crate::tui::widgets::{Pen, window};

pub struct ChoiceList<'a> {
    pub count: usize,
    pub chosen: Option<usize>,
    pub widths: &'a [Constraint],
    /// Whether a click on the chosen row presses Enter.
    pub opens_on_click: bool,
}

impl ChoiceList<'_> {
    /// Only the rows that are in view are made, since a history may have thousands.
    pub fn draw<'t>(self, pen: &mut Pen, area: Rect, row: impl Fn(usize) -> Row<'t>) {
        let shown = window(self.count, area.height.into(), self.chosen.unwrap_or(0));
        let table = Table::new(shown.clone().map(row), self.widths)
            .highlight_symbol("▶")
            .highlight_spacing(HighlightSpacing::Always)
            .row_highlight_style(badge(PLAIN).fg(Color::Reset));
        let selected = self.chosen.and_then(|chosen| chosen.checked_sub(shown.start));
        table.render(area, pen.buffer, &mut TableState::new().with_selected(selected));
        for (room, place) in area.rows().zip(shown) {
            let opens = self.opens_on_click && Some(place) == self.chosen;
            pen.targets.add(room, if opens { Input::Enter } else { Input::Click(Click::Row(place)) });
        }
    }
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
