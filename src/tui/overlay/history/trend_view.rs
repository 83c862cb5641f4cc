//! A bar for each day's average.

use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::game::Rate;
use crate::tui::look::BOLD;
use crate::tui::widgets::{Cut, Pen, window};

/// A day's column needs room for `12-25` and a gap.
const LEAST_WIDTH: u16 = 6;
const MOST_WIDTH: u16 = 12;

/// Draws the latest days that fit. The bars stand on 0, so that their heights can be compared.
pub fn draw(days: &[(Date, Rate)], pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let days = &days[window(days.len(), (area.width / LEAST_WIDTH).into(), days.len())];
    let averages: Vec<f64> = days.iter().map(|(_, scoring)| scoring.average().unwrap_or_default()).collect();
    let best = averages.iter().copied().fold(1.0, f64::max);
    let width = (area.width / days.len().max(1) as u16).min(MOST_WIDTH);
    for ((day, _), average) in days.iter().zip(averages) {
        let mut column = area.cut_left(width);
        column.cut_right(1);
        pen.centred(column.cut_bottom(1), Span::styled(day.strftime("%m-%d").to_string(), look.faint()));
        let half_rows = (average / best * f64::from(column.height.saturating_sub(1) * 2)).round() as u16;
        let style = if average == best { look.gold() } else { look.key() };
        let full = "█".repeat(column.width.into());
        column.cut_bottom(half_rows / 2).rows().for_each(|row| pen.line(row, Span::styled(&full, style)));
        pen.line(column.cut_bottom(half_rows % 2), Span::styled("▄".repeat(column.width.into()), style));
        pen.centred(column.cut_bottom(1), Span::styled(format!("{average:.1}"), BOLD));
    }
}
