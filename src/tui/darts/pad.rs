//! Buttons for entering darts with the mouse. They stand in for a board, or add what it lacks, such as a miss.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::darts::board::BULL;
use crate::darts::{Dart, Ring};
use crate::text::throwing as text;
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::targets::Target;
use crate::tui::widgets::{Cut, Pen, cells};

pub struct Button(Span<'static>, Target);

pub fn button(label: impl ToString, style: Style, target: impl Into<Target>) -> Button {
    Button(Span::styled(format!(" {} ", label.to_string()), style), target.into())
}

/// Returns the buttons for the rings and for these numbers. `chosen` is the ring that waits for its number.
pub fn beds(numbers: &[u32], chosen: Option<Ring>, look: Look) -> Vec<Button> {
    if numbers.is_empty() {
        return Vec::new();
    }
    let rings = [Ring::Double, Ring::Treble].map(|ring| {
        button(ring.letter(), if chosen == Some(ring) { look.gold() } else { look.key() }, Click::Ring(ring))
    });
    let wedges = (1..BULL).filter(|number| numbers.contains(number));
    let mut buttons: Vec<Button> = rings.into();
    buttons.extend(wedges.map(|number| button(number, look.faint(), Click::Number(number))));
    if numbers.contains(&BULL) {
        buttons.push(button("25", BOLD, Click::Bed(Dart::OUTER_BULL)));
        buttons.push(button(Dart::INNER_BULL, BOLD, Click::Bed(Dart::INNER_BULL)));
    }
    buttons
}

pub fn miss(look: Look) -> Button {
    button(look.say(text::MISS), BOLD, Click::Bed(Dart::MISS))
}

/// Spreads the buttons over as few rows as they need, and takes those off the bottom of the area.
pub fn draw(pen: &mut Pen, area: &mut Rect, buttons: Vec<Button>) {
    let width = |buttons: &[Button]| buttons.iter().map(|button| cells(&button.0.content)).sum::<u16>();
    let per_row = |rows: usize| buttons.len().div_ceil(rows).max(1);
    let fits =
        |&rows: &usize| buttons.chunks(per_row(rows)).all(|row| width(row) + row.len() as u16 <= area.width);
    let rows = (1..buttons.len()).find(fits).unwrap_or(1);
    let mut pad = area.cut_bottom(rows as u16);
    for chunk in buttons.chunks(per_row(rows)) {
        let gaps = chunk.len() as u16;
        let gap = (pad.width.saturating_sub(width(chunk)) / gaps).min(3);
        let mut row = pad.cut_top(1).middle(width(chunk) + gap * (gaps - 1), 1);
        for Button(span, target) in chunk {
            pen.button(&mut row, span.clone().patch_style(badge(PLAIN)), target.clone());
            row.cut_left(gap);
        }
    }
}
