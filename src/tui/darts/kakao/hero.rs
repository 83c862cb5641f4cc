//! The large text at the top, to be read from across the room: whose cards are on show, or who has won.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::preview::Preview;
use crate::game::{Game, Seat};
use crate::text::{kakao as text, signed, words};
use crate::tui::look::BOLD;
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen, cells};

/// Draws the name and the total of whoever threw the cards.
pub fn draw_thrower(preview: &Preview, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let roster = preview.game.roster();
    let seat = preview.seat();
    if roster.count() == 1 {
        return draw_labelled_total(&look.say(text::TOTAL), preview, seat, pen, area);
    }
    let line = |seat: Seat| format!("{}  {:>2}", look.say(&roster[seat]), signed(preview.total(seat)));
    // Every player's line is measured, so that the size stays as the turn passes.
    match Size::fitting(&Vec::from_iter(roster.seats().map(line)), area, look) {
        Some(size) => size.draw(pen, area, &[Span::styled(line(seat), look.player(seat))]),
        None => draw_labelled_total(&look.say(&roster[seat]), preview, seat, pen, area),
    }
}

pub fn draw_winners(preview: &Preview, winners: &[Seat], pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let roster = preview.game.roster();
    let (label, style) = match *winners {
        [_] if roster.count() == 1 => return draw_thrower(preview, pen, area),
        [seat] => (format!("{} {}", look.say(&roster[seat]), look.say(words::WIN)), look.player(seat)),
        _ => (look.say(text::TIE), BOLD),
    };
    if !big::draw_spans(pen, area, &[Span::styled(&label, style)]) {
        draw_labelled_total(&label, preview, winners[0], pen, area);
    }
}

/// Draws a large total, with a label in ordinary letters before it.
fn draw_labelled_total(label: &str, preview: &Preview, seat: Seat, pen: &mut Pen, area: Rect) {
    let style = pen.look.strong_player(seat);
    let total = signed(preview.total(seat));
    let label_width = (cells(label) + 2).min(area.width / 2);
    let total_width = big::width(&total, Rect { width: area.width - label_width, ..area }, pen.look);
    let mut area = area.middle(label_width + total_width.unwrap_or(cells(&total)), area.height);
    pen.line(area.cut_left(label_width).middle(label_width, 1), Span::styled(label, style));
    big::draw(pen, area, &total, style);
}
