//! What the scoreboard and the grid share: a side's frame, and its row in a small window.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::darts::games::Column;
use crate::darts::matches::Match;
use crate::game::{Game, Seat, Side};
use crate::text::scorer as text;
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, cells, first_fitting, padded, right_aligned, shorten};

/// Marks whoever started the leg.
const STARTER: &str = "●";
/// One long name must not make everyone's small, and the frame's title has it whole.
const LONGEST_NAME: u16 = 8;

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

/// Draws in large letters who throws for the side. All the names share one size, and none is drawn if one cannot be.
pub fn draw_name(game: &Match, side: Side, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let names: Vec<String> =
        game.roster().participants().iter().map(|player| shorten(&look.say(player), LONGEST_NAME)).collect();
    if let Some(size) = Size::fitting(&names, area, look) {
        let style = if is_up(game, side) { colour(game, side, look) } else { look.faint() };
        size.draw(pen, area, &[Span::styled(&names[game.next_of(side).0], style)]);
    }
}

/// Draws the sets and legs that the side has won in large digits, and takes their room off the right of the area.
/// Returns whether it did, which needs `spare` columns to be left over.
pub fn draw_legs(game: &Match, side: Side, pen: &mut Pen, area: &mut Rect, spare: u16) -> bool {
    let look = pen.look;
    let (won, settings) = (game.winnings(side), game.settings());
    let mut counts =
        vec![(Column::Legs, won.legs_in_set, settings.legs), (Column::Sets, won.sets, settings.sets)];
    counts.retain(|&(.., needed)| needed > 1);
    let label = |column| look.say(text::column(column, game.profile().measure));
    let label_width = cells(&label(Column::Legs)) + 2;
    let each = area.width.saturating_sub(spare) / counts.len().max(1) as u16;
    let most: Vec<String> = counts.iter().map(|(.., needed)| needed.to_string()).collect();
    let Some(size) = Size::fitting(&most, Rect { width: each.saturating_sub(label_width), ..*area }, look)
    else {
        return false;
    };
    for (column, count, _) in counts {
        size.draw(pen, area.cut_right(size.width), &[Span::styled(count.to_string(), BOLD)]);
        pen.centred(
            area.cut_right(label_width).middle(label_width, 1),
            Span::styled(label(column), look.faint()),
        );
    }
    true
}

/// Returns the side's pace, and its sets and legs if they are not drawn large, as fully as this width allows.
pub fn figures(game: &Match, side: Side, with_legs: bool, look: Look, width: u16) -> String {
    first_fitting(text::under_score(game, side, with_legs, look.ui), width)
}

pub const NAME_AND_SCORE_WIDTH: u16 = 15;

pub fn name_and_score(game: &Match, side: Side, look: Look) -> Span<'static> {
    let score = right_aligned(&game.board().standing(side).to_string(), 3);
    let name =
        padded(&look.say(&game.roster()[game.next_of(side)]), NAME_AND_SCORE_WIDTH - 3 - score.len() as u16);
    let sign = if game.roster().seats_of(side).any(|seat| is_starter(game, seat)) { STARTER } else { " " };
    Span::styled(format!("{sign}{name} {score} "), name_style(game, side, look))
}
