//! A question that stops a game or a tournament until it is answered on the line.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::context::Context;
use super::widgets::{Cut, Pen, big};
use crate::text::app::Ignored;

pub struct Question<T> {
    pub about: T,
    /// What stood on the line. It comes back if the question is dropped.
    pub line: String,
    asked_at: Duration,
}

impl<T> Question<T> {
    pub fn new(about: T, line: &str, cx: &Context) -> Self {
        Self { about, line: line.to_owned(), asked_at: cx.now }
    }

    /// Whether the latest key may say yes. An Enter that comes at once was meant for something else.
    pub fn may_confirm(&self, cx: &mut Context) -> bool {
        cx.keys.has_stood(Some(self.asked_at), Ignored::JustAsked)
    }
}

/// Returns how wide the text of a question in this area may be.
pub fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(4)
}

/// Cuts a gold frame off the foot of the area, with a headline that is large where there is room. Returns the
/// rows under the headline, of which `rows` are wanted.
pub fn draw_frame(pen: &mut Pen, area: &mut Rect, headline: &str, rows: u16) -> Rect {
    let gold = pen.look.gold();
    let headline_rows = if area.height >= 36 { 14 } else { 8 };
    let area = area.cut_bottom(headline_rows + rows + 2);
    let mut inside = pen.frame(area, "", gold, true);
    let body = inside.cut_bottom(rows.min(inside.height.saturating_sub(1))).inset();
    big::draw(pen, inside.padded(), headline, gold);
    body
}

/// Draws a question that is a headline and a few sentences.
pub fn draw(pen: &mut Pen, area: &mut Rect, headline: &str, sentences: Vec<Line>) {
    let body = draw_frame(pen, area, headline, sentences.len() as u16);
    pen.lines(body, sentences.into_iter().map(Line::centered));
}
