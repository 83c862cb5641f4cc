//! A player's panel in a game of lives. Their number, their lives and their title must be read across a room.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::panel;
use crate::darts::matches::Match;
use crate::game::{Game, Side};
use crate::text::{games, scorer as text};
use crate::tui::look::badge;
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen};

const MOST_LIVES: u16 = 3;

pub fn draw(game: &Match, side: Side, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let is_tall = area.height >= 16;
    let title_room = area.cut_bottom(if area.height >= 24 { 3 } else { 1 });
    area.cut_top((area.height > 4).into());
    area = area.inset();
    if is_tall {
        panel::draw_name(game, side, pen, area.cut_top(if area.height >= 24 { 7 } else { 5 }));
        area = area.inner(Margin::new(0, 1));
    }
    if !game.is_in(side) {
        pen.centred(
            title_room,
            Span::styled(if game.has_retired(side) { text::RETIRED.get(look.ui) } else { "" }, look.faint()),
        );
        return big::draw(pen, area, text::OUT.get(look.ui), look.bad());
    }
    if let Some(title) = games::title(game.leg(), side) {
        pen.block(title_room, title.get(look.ui), badge(look.gold()));
    }
    let lives_room = area.cut_right((area.width / 5).max(3));
    area.cut_right(1);
    let target_of = |side| game.board().own_target(side).map(|target| look.say(target)).unwrap_or_default();
    let size = Size::fitting(&Vec::from_iter(game.roster().sides().map(target_of)), area, look);
    big::draw_in(size, pen, area, &[Span::styled(target_of(side), panel::colour(game, side, look))]);
    draw_lives(game.board().standing(side), pen, lives_room);
}

/// Draws a solid bar for each life, stacked from the bottom.
fn draw_lives(lives: i32, pen: &mut Pen, area: Rect) {
    let pitch = ((area.height + 1) / MOST_LIVES).clamp(1, 4);
    let gap = u16::from(pitch > 1);
    let mut area = area.middle(area.width, MOST_LIVES * pitch - gap);
    for _ in 0..lives {
        let bar = area.cut_bottom(pitch - gap);
        area.cut_bottom(gap);
        pen.block(bar, "♥", badge(pen.look.bad()));
    }
}
