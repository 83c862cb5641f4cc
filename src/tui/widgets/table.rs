//! The one table, for lists in which a row is chosen and for columns of figures.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{HighlightSpacing, Row, StatefulWidget, TableState};

use super::{Cut, Pen, widest, window};
use crate::tui::keys::{Click, Input};
use crate::tui::look::{PLAIN, badge};
use crate::tui::widgets::shorten;

#[derive(Default)]
pub struct Table<'a> {
    pub count: usize,
    pub chosen: Option<usize>,
    pub widths: &'a [Constraint],
    /// Whether a click on the chosen row presses Enter.
    pub opens_on_click: bool,
}

impl Table<'_> {
    /// Only the rows that are in view are made, since a history may have thousands.
    pub fn draw<'t>(self, pen: &mut Pen, area: Rect, row: impl Fn(usize) -> Row<'t>) {
        let shown = window(self.count, area.height.into(), self.chosen.unwrap_or(0));
        let table = ratatui::widgets::Table::new(shown.clone().map(row), self.widths)
            .highlight_symbol("▶")
            .highlight_spacing(if self.opens_on_click || self.chosen.is_some() {
                HighlightSpacing::Always
            } else {
                HighlightSpacing::Never
            })
            .row_highlight_style(badge(PLAIN).fg(Color::Reset));
        let selected = self.chosen.and_then(|chosen| chosen.checked_sub(shown.start));
        table.render(area, pen.buffer, &mut TableState::new().with_selected(selected));
        for (room, place) in area.rows().zip(shown) {
            let opens = self.opens_on_click && Some(place) == self.chosen;
            pen.on_click(room, if opens { Input::Enter } else { Input::Click(Click::Row(place)) });
        }
    }
}

/// Draws rows of figures in the middle of the area, under their headings if there are any. The column of the `names`
/// is aligned left. A narrow area shortens the names, and then loses the last columns.
pub fn draw_figures(
    headings: &[String],
    rows: &[Vec<String>],
    styles: &[Style],
    names: usize,
    pen: &mut Pen,
    area: Rect,
) {
    const LEAST_NAME_WIDTH: u16 = 10;
    let all = Vec::from_iter(
        [headings].into_iter().filter(|row| !row.is_empty()).chain(rows.iter().map(Vec::as_slice)),
    );
    let mut widths =
        Vec::from_iter((0..all[0].len()).map(|column| widest(all.iter().map(|row| &row[column]))));
    let total = |widths: &[u16]| widths.iter().map(|width| width + 1).sum::<u16>().saturating_sub(1);
    let excess = total(&widths).saturating_sub(area.width);
    widths[names] = widths[names].saturating_sub(excess).max(widths[names].min(LEAST_NAME_WIDTH));
    while total(&widths) > area.width && widths.len() > names + 2 {
        widths.pop();
    }
    // Spare room goes between the columns.
    let gap = (area.width.saturating_sub(total(&widths)) / widths.len() as u16).min(2);
    widths[names + 1..].iter_mut().for_each(|width| *width += gap);
    let (area, faint) = (area.middle(total(&widths), area.height), pen.look.faint());
    let row = |place: usize| {
        let cells = all[place].iter().zip(&widths).enumerate().map(|(column, (cell, &width))| {
            if column == names {
                Line::from(shorten(cell, width))
            } else {
                Line::from(cell.as_str()).right_aligned()
            }
        });
        Row::new(cells).style((place + rows.len()).checked_sub(all.len()).map_or(faint, |row| styles[row]))
    };
    let limits = widths.iter().enumerate().map(|(column, &width)| {
        if column == names { Constraint::Max(width) } else { Constraint::Length(width) }
    });
    Table { count: all.len(), widths: &Vec::from_iter(limits), ..Table::default() }.draw(pen, area, row);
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
