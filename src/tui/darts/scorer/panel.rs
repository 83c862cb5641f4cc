//! What the scoreboard and the grid share: a side's frame, and its row in a small window.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::darts::matches::Match;
use crate::game::{Game, Side};
use crate::text::scorer as text;
use crate::tui::theme::{BOLD, Theme, badge};
use crate::tui::widgets::{Pen, first_fitting, padded, right_aligned, shorten};

pub fn colour(game: &Match, side: Side, theme: Theme) -> Style {
    if game.board().is_in(side) { theme.player(side.first_seat()) } else { theme.faint() }
}

fn is_up(game: &Match, side: Side) -> bool {
    !game.is_over() && game.current().side == side
}

fn name_style(game: &Match, side: Side, theme: Theme) -> Style {
    let colour = colour(game, side, theme);
    if is_up(game, side) { badge(colour) } else { colour.patch(BOLD) }
}

/// Heavy while it is the side's turn. Returns the inside.
pub fn frame(game: &Match, side: Side, pen: &mut Pen, area: Rect) -> Rect {
    let theme = pen.theme;
    let name = theme.say(game.roster().members(side));
    let title = if area.width < 12 {
        shorten(&name, area.width.saturating_sub(2))
    } else {
        format!(" {} ", shorten(&name, area.width - 4))
    };
    pen.frame(
        area,
        Span::styled(title, name_style(game, side, theme)),
        colour(game, side, theme),
        is_up(game, side),
    )
}

/// Its sets, legs and pace, as fully as this width allows.
pub fn figures(game: &Match, side: Side, theme: Theme, width: u16) -> String {
    first_fitting(text::under_score(game, side, theme.ui), width)
}

pub const NAME_AND_SCORE_WIDTH: u16 = 15;

pub fn name_and_score(game: &Match, side: Side, theme: Theme) -> Span<'static> {
    let score = right_aligned(&game.board().standing(side).to_string(), 3);
    let name = padded(&theme.say(game.roster().members(side)), NAME_AND_SCORE_WIDTH - 3 - score.len() as u16);
    Span::styled(format!(" {name} {score} "), name_style(game, side, theme))
}
