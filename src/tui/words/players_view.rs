//! Draws the players of a word chain. Each keeps the same colour and place throughout.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::game::{Game, Role, Seat};
use crate::text::words as text;
use crate::tui::look::{Look, badge};
use crate::tui::widgets::{Cut, Pen, cells, shorten, widest, window};
use crate::words::WordGame;

/// Returns the player whose turn it is or, at the end, the player whom the result names.
fn focus(game: &WordGame) -> Seat {
    game.to_move().or(game.winner()).or(game.first_out()).unwrap_or_default()
}

fn hearts(game: &WordGame, seat: Seat) -> String {
    match (game.settings().lives as usize, game.standing(seat).lives as usize) {
        (1, _) => String::new(),
        (all @ ..=5, left) => format!("{}{} ", "♥".repeat(left), "·".repeat(all - left)),
        (_, left) => format!("♥{left} "),
    }
}

fn name(game: &WordGame, seat: Seat, text: String, look: Look) -> Span<'static> {
    let style = match (game.standing(seat).lives, seat == focus(game)) {
        _ if game.is_complete() => badge(look.player(seat)),
        (0, _) => look.player(seat).add_modifier(Modifier::CROSSED_OUT),
        (_, true) => badge(look.player(seat)),
        _ => look.player(seat),
    };
    Span::styled(text, style)
}

fn longest_name(game: &WordGame, look: Look) -> u16 {
    widest(game.roster().participants().iter().map(|player| look.say(player)))
}

/// Returns a player's name, lives and word count, as in `▶ 1 Ann ♥♥· 3 words`. The count is left out if there is no
/// room.
fn card(game: &WordGame, seat: Seat, width: u16, look: Look) -> Line<'static> {
    let standing = game.standing(seat);
    let sign = match (standing.lives, seat == focus(game)) {
        _ if game.is_complete() => Span::styled("★ ", look.gold()),
        (0, _) => Span::styled("✗ ", look.bad()),
        (_, true) if game.is_over() => Span::styled("★ ", look.gold()),
        (_, true) => Span::styled("▶ ", look.player(seat)),
        _ => "  ".into(),
    };
    let name_width = width.saturating_sub(width_beside_name(game));
    let is_numbered = game.roster()[seat].role == Role::Guest(seat.number());
    let number = if is_numbered { String::new() } else { format!("{} ", seat.number()) };
    let gap = if game.settings().lives > 1 { "" } else { "· " };
    let words = format!("{gap}{}", look.say(text::word_count(standing.words)));
    let has_room = longest_name(game, look) + cells(&words) < name_width;
    Line::from(vec![
        sign,
        Span::styled(number, look.faint()),
        name(game, seat, shorten(&look.say(&game.roster()[seat]), name_width), look),
        Span::styled(format!(" {}", hearts(game, seat)), look.bad()),
        Span::styled(if has_room { words } else { String::new() }, look.faint()),
    ])
}

/// Returns the cells that a card needs for its sign, number, hearts and spaces.
fn width_beside_name(game: &WordGame) -> u16 {
    cells(&hearts(game, Seat(0))) + 5 + u16::from(game.roster().count() > 9)
}

/// Returns the width of all the cards side by side.
fn full_width(game: &WordGame, look: Look) -> u16 {
    (longest_name(game, look) + width_beside_name(game)) * game.roster().count() as u16
}

/// Returns the height of the cards in a roomy window: one or two rows, and a blank one if the window is tall.
pub fn rows(game: &WordGame, look: Look, area: Rect) -> u16 {
    full_width(game, look).div_ceil(area.width.max(1)).min(2) + u16::from(area.height > 30)
}

pub fn draw(game: &WordGame, pen: &mut Pen, area: Rect, is_roomy: bool) {
    if !is_roomy {
        return draw_strip(game, pen, area);
    }
    let look = pen.look;
    let count = game.roster().count();
    let is_one_row = full_width(game, look) <= area.width;
    let rows = if is_one_row { 1 } else { 2 };
    let cards = Rect { height: rows as u16, ..area }.grid(count.div_ceil(rows), rows);
    for (seat, cell) in game.roster().seats().zip(cards) {
        let card = card(game, seat, cell.width, look);
        pen.line(cell, if is_one_row { card.centered() } else { card });
    }
}

/// Draws as many players as fit in one row, for a small window.
fn draw_strip(game: &WordGame, pen: &mut Pen, row: Rect) {
    const NAME_WIDTH: u16 = 9;
    let look = pen.look;
    let hearts_width = cells(&hearts(game, Seat(0)));
    let each = longest_name(game, look).min(NAME_WIDTH) + hearts_width + 1 + u16::from(hearts_width > 0);
    let seats = window(game.roster().count(), ((row.width + 1) / each).into(), focus(game).0).map(Seat);
    let spans = seats.flat_map(|seat| {
        let text = shorten(&look.say(&game.roster()[seat]), NAME_WIDTH);
        [name(game, seat, text, look), Span::styled(format!(" {}", hearts(game, seat)), look.bad())]
    });
    pen.line(row, Line::from_iter(spans));
}
