//! What the scoreboard and the grid share: a side's frame, and its row in a small window.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::darts::games::Column;
use crate::darts::matches::Match;
use crate::game::{Game, Seat, Side};
use crate::text::scorer as text;
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::{Cut, Pen, big, first_fitting, padded, right_aligned, shorten};

/// Marks whoever started the leg.
const STARTER: &str = "●";

pub fn colour(game: &Match, side: Side, look: Look) -> Style {
    if game.is_in(side) { look.player(side.first_seat()) } else { look.faint() }
}

fn is_up(game: &Match, side: Side) -> bool {
    !game.is_over() && game.current().side == side
}

fn name_style(game: &Match, side: Side, look: Look) -> Style {
    let colour = colour(game, side, look);
    if is_up(game, side) { badge(colour) } else { colour.patch(BOLD) }
}

fn is_starter(game: &Match, seat: Seat) -> bool {
    game.starter() == seat && game.roster().count() > 1 && !game.is_over()
}

/// Names each player of the side, and highlights the one whose turn it is.
fn title(game: &Match, side: Side, look: Look, width: u16) -> Line<'static> {
    let roster = game.roster();
    let colour = colour(game, side, look).patch(BOLD);
    let each = width / roster.seats_of(side).count() as u16;
    let names = roster.seats_of(side).map(|seat| {
        let sign = if is_starter(game, seat) { STARTER } else { "" };
        let name = format!("{sign}{}", look.say(&roster[seat]));
        let name = match each {
            ..10 if roster.teams().is_some() => format!("{} ", shorten(&name, each.saturating_sub(1))),
            ..10 => shorten(&name, each),
            _ => format!(" {} ", shorten(&name, each - 2)),
        };
        Span::styled(
            name,
            match game.to_move() {
                _ if game.retired().contains(&seat) => look.faint().add_modifier(Modifier::CROSSED_OUT),
                Some(up) if up == seat => badge(colour),
                _ => colour,
            },
        )
    });
    Line::from_iter(names)
}

/// Draws a side's frame, which is heavy while it is the side's turn. Returns the inside.
pub fn frame(game: &Match, side: Side, pen: &mut Pen, area: Rect) -> Rect {
    let title = title(game, side, pen.look, area.width.saturating_sub(2));
    pen.frame(area, title, colour(game, side, pen.look), is_up(game, side))
}

/// Draws in large letters who throws for the side, and the legs and sets that it has won.
pub fn draw_name_and_legs(game: &Match, side: Side, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let mut area = area.inset();
    let won = game.winnings(side);
    let settings = game.settings();
    let counts = [(Column::Legs, won.legs_in_set, settings.legs), (Column::Sets, won.sets, settings.sets)];
    for (column, count, _) in counts.into_iter().filter(|&(.., needed)| needed > 1) {
        if area.width >= 34 {
            let room = area.cut_right(if count > 9 { 17 } else { 11 });
            let inside = pen.panel(room, text::column(column, game.profile().measure), look.faint(), false);
            big::draw(pen, inside, &count.to_string(), BOLD);
        }
    }
    let style = if is_up(game, side) { colour(game, side, look).patch(BOLD) } else { look.faint() };
    big::draw_line(pen, area, &[Span::styled(look.say(&game.roster()[game.next_of(side)]), style)]);
}

/// Returns the side's sets, legs and pace, as fully as this width allows.
pub fn figures(game: &Match, side: Side, look: Look, width: u16) -> String {
    first_fitting(text::under_score(game, side, look.ui), width)
}

pub const NAME_AND_SCORE_WIDTH: u16 = 15;

pub fn name_and_score(game: &Match, side: Side, look: Look) -> Span<'static> {
    let score = right_aligned(&game.board().standing(side).to_string(), 3);
    let name =
        padded(&look.say(&game.roster()[game.next_of(side)]), NAME_AND_SCORE_WIDTH - 3 - score.len() as u16);
    let sign = if game.roster().seats_of(side).any(|seat| is_starter(game, seat)) { STARTER } else { " " };
    Span::styled(format!("{sign}{name} {score} "), name_style(game, side, look))
}
