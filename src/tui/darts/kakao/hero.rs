//! The large text at the top, to be read from across the room: who throws and their total, or who has won.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::preview::Preview;
use crate::game::{Game, Seat};
use crate::text::{kakao as text, signed, words};
use crate::tui::look::BOLD;
use crate::tui::widgets::{Cut, Pen, big, cells};

/// In a narrower area, the total is left out and the name has the row to itself.
const LEAST_WIDTH_FOR_TOTAL: u16 = 60;
const GAP: u16 = 4;

pub fn draw_thrower(preview: &Preview, seat: Seat, pen: &mut Pen, area: Rect) {
    let name = Span::styled(pen.look.say(&preview.game.roster()[seat]), pen.look.strong_player(seat));
    draw(preview, seat, &[name], pen, area);
}

pub fn draw_winners(preview: &Preview, winners: &[Seat], pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let &[seat] = winners else {
        return draw(preview, winners[0], &[Span::styled(look.say(text::TIE), look.gold())], pen, area);
    };
    let name = Span::styled(look.say(&preview.game.roster()[seat]), look.strong_player(seat));
    let verdict = [name.clone(), Span::styled(format!(" {}", look.say(words::WIN)), look.gold())];
    if preview.game.roster().count() == 1 || !big::draw_spans(pen, area, &verdict) {
        draw(preview, seat, &[Span::styled("★ ", look.gold()), name], pen, area);
    }
}

fn draw(preview: &Preview, seat: Seat, name: &[Span], pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let total = preview.total(seat);
    let style = if total < 0 { look.bad() } else { look.player(seat) };
    let total = signed(total);
    if preview.game.roster().count() == 1 {
        let label = look.say(text::TOTAL);
        let mut room = area.middle(
            big::width(&total, area, look).unwrap_or(cells(&total)) + 2 * (cells(&label) + 2),
            area.height,
        );
        pen.line(room.cut_left(cells(&label) + 2).middle(cells(&label) + 2, 1), Span::styled(label, BOLD));
        return big::draw(pen, area, &total, style);
    }
    if area.width >= LEAST_WIDTH_FOR_TOTAL {
        let room = area.cut_right(area.width * 2 / 5);
        area.cut_right(GAP);
        big::draw_like(pen, room, &total, &"8".repeat(total.chars().count().max(2)), style);
    }
    big::draw_line(pen, area, name);
}
