//! Draws the header of a show: a heading row, and under it the caption, which is large in a large window.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::look::{Look, badge};
use crate::tui::widgets::{BigParagraph, Cut, Pen, cells, shorten, wrap};

/// The height of a caption in large letters.
const LARGE_ROWS: u16 = 12;

pub struct Heading {
    pub label: String,
    pub title: String,
    /// This is drawn on the right, if there is room.
    pub state: String,
}

/// Returns the height of the whole header.
pub fn rows(window: Rect, may_be_large: bool, look: Look) -> u16 {
    1 + match (window.width, window.height) {
        (150.., 40..) if may_be_large && !look.is_plain => LARGE_ROWS,
        (70.., _) => 2,
        _ => 3,
    }
}

/// Draws the heading row, and returns the room that is left for the caption.
pub fn draw_heading(pen: &mut Pen, mut area: Rect, Heading { label, title, state }: Heading) -> Rect {
    const LEAST_FOR_TITLE: u16 = 16;
    let look = pen.look;
    let mut row = area.cut_top(1);
    pen.line(row.cut_left(cells(&label) + 3), Span::styled(format!(" {label} "), badge(look.gold())));
    if row.width > cells(&state) + cells(&title).min(LEAST_FOR_TITLE) {
        pen.line(row.cut_right(cells(&state) + 1), Line::styled(state, look.faint()));
    }
    pen.line(row, Span::styled(shorten(&title, row.width.saturating_sub(1)), look.gold()));
    if area.height == LARGE_ROWS {
        area.cut_top(1);
    }
    area.inset()
}

pub fn draw(pen: &mut Pen, area: Rect, caption: &str, style: Style) {
    // In large letters, a sum is not broken across lines.
    let joined = [" → ", " × ", " = "]
        .iter()
        .fold(caption.to_owned(), |text, sign| text.replace(sign, &sign.replace(' ', "\u{a0}")));
    let words: Vec<String> = joined.split(' ').map(|word| word.replace('\u{a0}', " ")).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match BigParagraph::of(&words, 4, 1, area, pen.look) {
        Some(paragraph) => paragraph.draw(pen, |_| Some(style)),
        None => {
            let lines = wrap(Span::styled(caption, style), area.width);
            pen.lines(area.middle(area.width, lines.len() as u16), lines.into_iter().map(Line::centered));
        }
    }
}
