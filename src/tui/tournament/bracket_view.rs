//! Draws a knockout's bracket, from the first round on the left to the champion on the right.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::name_style;
use crate::game::tournament::knockout::{Slot, bracket};
use crate::game::tournament::{Pair, Tournament};
use crate::text::tournament as text;
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, cells, shorten};

/// A large name is no taller than this, so that the headline stays the largest thing.
const TALLEST_NAME: u16 = 5;
/// The lines that join two places take this many cells.
const JOINT_WIDTH: u16 = 3;

/// Joins the middles of two places, and leads on to the next round.
fn draw_joint(pen: &mut Pen, x: u16, [top, bottom]: [u16; 2], next: u16) {
    let style = pen.look.faint();
    for y in top..=bottom {
        let sign = match y {
            _ if y == top && y == next => "─┬─",
            _ if y == top => "─╮",
            _ if y == bottom => "─╯",
            _ if y == next => " ├─",
            _ => " │",
        };
        pen.line(Rect::new(x, y, JOINT_WIDTH, 1), Span::styled(sign, style));
    }
}

pub fn draw(tournament: &Tournament, now: Option<Pair>, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let rounds = bracket(tournament);
    let pitch = area.height / rounds[0].len() as u16;
    let mut area = area.middle(area.width, pitch * rounds[0].len() as u16);
    let width = area.width / rounds.len() as u16;
    let names: Vec<String> =
        tournament.entrants.participants().iter().map(|entrant| look.say(entrant)).collect();
    for (number, round) in rounds.iter().enumerate() {
        let mut column = area.cut_left(width);
        let joint = column.cut_right(JOINT_WIDTH);
        let places: Vec<Rect> = column.grid(1, round.len()).collect();
        let middle = |place: Rect| place.middle(place.width, 1);
        // Later rounds have taller places, so their names may be large where the first round's cannot.
        let room = Rect { height: places[0].height.min(TALLEST_NAME), ..places[0].inset() };
        let size = Size::fitting(&names, room, look);
        for (at, (&slot, &place)) in round.iter().zip(&places).enumerate() {
            let next = rounds.get(number + 1).map(|next| next[at / 2]);
            let Slot::Taken(entrant) = slot else {
                let label = if slot == Slot::Bye { look.say(text::BYE) } else { "?".into() };
                pen.centred(middle(place), Span::styled(label, look.faint()));
                continue;
            };
            let style = match next {
                None => look.gold(),
                Some(Slot::Open) => name_style(entrant, now, !tournament.is_present(entrant), look),
                Some(winner) => name_style(entrant, None, winner != slot, look),
            };
            match size {
                Some(size) => size.draw(
                    pen,
                    place.middle(place.width, size.height),
                    &[Span::styled(&names[entrant], style)],
                ),
                None => {
                    let name = shorten(&names[entrant], place.width.saturating_sub(1));
                    pen.centred(middle(place).middle(cells(&name), 1), Span::styled(name, style));
                }
            }
        }
        for pair in places.chunks_exact(2) {
            draw_joint(
                pen,
                joint.x,
                [middle(pair[0]).y, middle(pair[1]).y],
                middle(pair[0].union(pair[1])).y,
            );
        }
    }
}
