//! The players of a word chain, each in one colour and one place.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use crate::game::{Game, Seat};
use crate::text::words as text;
use crate::tui::theme::{Theme, badge};
use crate::tui::widgets::{Cut, Pen, cells, padded, right_aligned, shorten, widest, window};
use crate::words::WordGame;

/// Whose turn it is or, at the end, whom the result names.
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

fn name(game: &WordGame, seat: Seat, text: String, theme: Theme) -> Span<'static> {
    let style = match (game.standing(seat).lives, seat == focus(game)) {
        (0, _) => theme.player(seat).add_modifier(Modifier::CROSSED_OUT),
        (_, true) => badge(theme.player(seat)),
        _ => theme.player(seat),
    };
    Span::styled(text, style)
}

fn longest_name(game: &WordGame, theme: Theme) -> u16 {
    widest(game.roster().participants().iter().map(|player| theme.say(player)))
}

pub fn width(game: &WordGame, theme: Theme) -> u16 {
    longest_name(game, theme).clamp(6, 14) + cells(&hearts(game, Seat(0))) + 18
}

pub fn draw_panel(game: &WordGame, pen: &mut Pen, area: Rect) {
    let theme = pen.theme;
    let mut inside = pen.panel(area, text::PLAYERS, theme.faint(), false);
    let count = game.roster().count();
    let name_width = longest_name(game, theme);
    let pitch = if count * 2 <= usize::from(inside.height) + 1 { 2 } else { 1 };
    for seat in window(count, inside.height.into(), focus(game).0).map(Seat) {
        let mut row = inside.cut_top(pitch);
        let standing = game.standing(seat);
        let words = right_aligned(&theme.say(text::word_count(standing.words)), 8) + " ";
        let right = Line::from(vec![
            Span::styled(hearts(game, seat), theme.bad()),
            Span::styled(words, theme.faint()),
        ]);
        pen.line(row.cut_right(right.width() as u16), right);
        let sign = match (standing.lives, seat == focus(game)) {
            (0, _) => Span::styled("✗", theme.bad()),
            (_, true) if game.is_over() => Span::styled("★", theme.gold()),
            (_, true) => Span::styled("▶", theme.player(seat)),
            _ => " ".into(),
        };
        let text = padded(&theme.say(&game.roster()[seat]), name_width.min(row.width.saturating_sub(5)));
        pen.line(row, vec![sign, format!("{:>2} ", seat.number()).into(), name(game, seat, text, theme)]);
    }
}

/// One row, for a small window.
pub fn draw_strip(game: &WordGame, pen: &mut Pen, row: Rect) {
    const NAME_WIDTH: u16 = 9;
    let theme = pen.theme;
    let hearts_width = cells(&hearts(game, Seat(0)));
    let each = longest_name(game, theme).min(NAME_WIDTH) + hearts_width + 1 + u16::from(hearts_width > 0);
    let seats = window(game.roster().count(), ((row.width + 1) / each).into(), focus(game).0).map(Seat);
    let spans = seats.flat_map(|seat| {
        let text = shorten(&theme.say(&game.roster()[seat]), NAME_WIDTH);
        [name(game, seat, text, theme), Span::styled(format!(" {}", hearts(game, seat)), theme.bad())]
    });
    pen.line(row, Line::from_iter(spans));
}
