//! The players of a word chain, each in one colour and one place.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::WordsScreen;
use crate::game::text::counted;
use crate::game::{Game, Seat};
use crate::tui::theme::{Theme, badge};
use crate::tui::widgets::{Cut, Pen, cells, padded, shorten, widest, window};
use crate::words::WordGame;

/// Whose turn it is or, at the end, whom the result names.
fn focus(game: &WordGame) -> Seat {
    if game.is_over() { game.winner().or(game.loser()).unwrap_or(0) } else { game.to_speak() }
}

fn hearts(game: &WordGame, seat: Seat) -> String {
    match (game.settings().lives as usize, game.standings()[seat].lives as usize) {
        (1, _) => String::new(),
        (all @ ..=5, left) => format!("{}{} ", "♥".repeat(left), "·".repeat(all - left)),
        (_, left) => format!("♥{left} "),
    }
}

fn name(game: &WordGame, seat: Seat, text: String, theme: Theme) -> Span<'static> {
    let style = match (game.standings()[seat].lives, seat == focus(game)) {
        (0, _) => theme.player(seat).add_modifier(Modifier::CROSSED_OUT),
        (_, true) => badge(theme.player(seat)),
        _ => theme.player(seat),
    };
    Span::styled(text, style)
}

fn longest_name(game: &WordGame) -> u16 {
    widest(game.settings().players.names())
}

pub fn width(screen: &WordsScreen) -> u16 {
    longest_name(screen.game()).clamp(6, 14) + cells(&hearts(screen.game(), 0)) + 18
}

pub fn draw_panel(screen: &WordsScreen, pen: &mut Pen, area: Rect) {
    let (game, theme) = (screen.game(), pen.theme);
    let mut inside = pen.frame(area, " Players ", theme.faint(), false);
    let count = game.standings().len();
    let pitch = if count * 2 <= usize::from(inside.height) + 1 { 2 } else { 1 };
    for seat in window(count, inside.height.into(), focus(game)) {
        let (mut row, standing) = (inside.cut_top(pitch), &game.standings()[seat]);
        let words = Span::styled(format!("{:>8} ", counted(standing.words, "word")), theme.faint());
        let right = Line::from(vec![Span::styled(hearts(game, seat), theme.bad()), words]);
        pen.line(row.cut_right(right.width() as u16), right);
        let sign = match (standing.lives, seat == focus(game)) {
            (0, _) => Span::styled("✗", theme.bad()),
            (_, true) if game.is_over() => Span::styled("★", theme.gold()),
            (_, true) => Span::styled("▶", theme.player(seat)),
            _ => " ".into(),
        };
        let text =
            padded(&game.settings().players[seat], longest_name(game).min(row.width.saturating_sub(5)));
        pen.line(row, vec![sign, format!("{:>2} ", seat + 1).into(), name(game, seat, text, theme)]);
    }
}

/// One row, for a small window.
pub fn draw_strip(screen: &WordsScreen, pen: &mut Pen, row: Rect) {
    let game = screen.game();
    let hearts_width = cells(&hearts(game, 0));
    let each = longest_name(game).min(9) + hearts_width + 1 + u16::from(hearts_width > 0);
    let seats = window(game.standings().len(), ((row.width + 1) / each).into(), focus(game));
    let spans = seats.flat_map(|seat| {
        let text = shorten(&game.settings().players[seat], 9);
        [name(game, seat, text, pen.theme), Span::styled(format!(" {}", hearts(game, seat)), pen.theme.bad())]
    });
    let line = Line::from_iter(spans);
    pen.line(row, line);
}
