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

/// The bars are no taller than they are for this many lives.
const LEAST_BARS: u16 = 3;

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
    let most = game.roster().sides().map(|side| game.board().standing(side)).max().unwrap_or(0);
    draw_lives(game.board().standing(side), LEAST_BARS.max(most as u16), pen, lives_room);
}

/// Draws a solid bar for each life, stacked from the bottom. Where `most` bars would not fit, it draws the count.
fn draw_lives(lives: i32, most: u16, pen: &mut Pen, area: Rect) {
    if area.height < most {
        return pen.block(area, &format!("♥{lives}"), badge(pen.look.bad()));
    }
    let pitch = ((area.height + 1) / most).clamp(1, 4);
    let gap = u16::from(pitch > 1);
    let mut area = area.middle(area.width, most * pitch - gap);
    for _ in 0..lives {
        let bar = area.cut_bottom(pitch - gap);
        area.cut_bottom(gap);
        pen.block(bar, "♥", badge(pen.look.bad()));
    }
}
