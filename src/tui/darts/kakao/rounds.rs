//! The table of each player's rounds and total. At the end, it gives the standings.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};

use super::preview::Preview;
use crate::darts::DARTS_PER_VISIT;
use crate::game::{Game, Outcome, Seat};
use crate::rules::prize;
use crate::text::{kakao as text, signed};
use crate::tui::darts::view::split_table;
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, badge, prize_style};
use crate::tui::widgets::{Cut, Pen, shorten, widest, window};

const PLACE_WIDTH: u16 = 2;
const SUM_WIDTH: u16 = 5;
/// This is wide enough for `10T*`.
const THROW_WIDTH: u16 = 4;
const TOTAL_WIDTH: u16 = 6;
/// The place and the total take this much of a row, with their gaps.
const FIXED_WIDTH: u16 = PLACE_WIDTH + TOTAL_WIDTH + 2;

/// A cell of the table, and the number of the throw that a click on it selects.
type Cell = (Line<'static>, Option<usize>);

pub struct Rounds<'a> {
    pub preview: &'a Preview<'a>,
    pub result: Option<&'a Outcome>,
    pub selected: Option<usize>,
}

impl Rounds<'_> {
    /// Draws a heading and a row for each player in at most `most_rows`, and cuts them off the foot of the area.
    pub fn draw(&self, pen: &mut Pen, area: &mut Rect, most_rows: u16) {
        let (seats, focus) = match self.result {
            Some(outcome) => (outcome.placings.concat(), 0),
            None => (self.preview.game.roster().seats().collect(), self.preview.seat().0),
        };
        let room = Rect { height: most_rows.saturating_sub(1), ..*area };
        let tables = split_table(seats.len(), focus, room, FIXED_WIDTH + 8);
        let strip = area.cut_bottom(tables[0].1.len() as u16 + 1);
        for (column, shown) in tables {
            self.draw_table(&seats[shown], pen, Rect { x: column.x, width: column.width, ..strip });
        }
    }

    fn draw_table(&self, seats: &[Seat], pen: &mut Pen, area: Rect) {
        let (game, look) = (&self.preview.game, pen.look);
        let names = game.roster().participants().iter().map(|player| look.say(player));
        let room = area.width.saturating_sub(FIXED_WIDTH);
        let name_width = widest(names).min(14).min(room);
        let room = room - name_width;
        // The throws are shown only if three rounds still fit.
        let count = game.settings().rounds as usize;
        let full_width = SUM_WIDTH + 1 + DARTS_PER_VISIT as u16 * (THROW_WIDTH + 1);
        let throws = if usize::from(room / full_width) >= count.min(3) { DARTS_PER_VISIT } else { 0 };
        let round_width = if throws > 0 { full_width } else { SUM_WIDTH + 1 };
        let focus = if self.result.is_some() { count } else { game.round_of(self.preview.visit) };
        let rounds = window(count, (room / round_width).into(), focus);

        let mut columns = vec![(PLACE_WIDTH, String::new()), (name_width, String::new())];
        for round in rounds.clone() {
            columns.push((SUM_WIDTH, look.say(text::round_heading(round + 1))));
            columns.extend(vec![(THROW_WIDTH, String::new()); throws]);
        }
        columns.push((TOTAL_WIDTH, look.say(text::TOTAL)));
        let widths: Vec<Constraint> = columns.iter().map(|column| Constraint::Length(column.0)).collect();
        let header = Row::new(columns.into_iter().map(|(_, heading)| Line::from(heading).right_aligned()));
        let area = area.middle(FIXED_WIDTH + name_width + round_width * rounds.len() as u16, area.height);

        let mut rows = Vec::new();
        for (&seat, row) in seats.iter().zip(area.rows().skip(1)) {
            let name = shorten(&look.say(&game.roster()[seat]), name_width);
            let mut cells: Vec<Cell> = vec![
                (Line::styled(self.place(seat), look.player(seat)).right_aligned(), None),
                (Line::styled(name, look.player(seat)), None),
            ];
            cells.extend(
                rounds.clone().flat_map(|round| self.round(game.visit_in(round, seat), throws, look)),
            );
            let total = Line::styled(signed(self.preview.total(seat)), look.strong_player(seat));
            cells.push((total.right_aligned(), None));
            for ((_, number), &room) in cells.iter().zip(&*Layout::horizontal(&widths).spacing(1).split(row))
            {
                if let Some(number) = *number {
                    pen.on_click(room, Click::Move(number));
                }
            }
            rows.push(Row::new(cells.into_iter().map(|(line, _)| line)));
        }
        pen.render(Table::new(rows, widths).header(header.style(look.faint())), area);
    }

    /// Returns the seat's place at the end, and until then a sign for whose turn it is.
    fn place(&self, seat: Seat) -> String {
        match self.result {
            Some(outcome) if outcome.winners().contains(&seat) => "★".to_owned(),
            Some(outcome) => {
                outcome.placed_above(seat).map_or_else(String::new, |above| (above + 1).to_string())
            }
            None if self.preview.game.to_move() == Some(seat) => "▶".to_owned(),
            None => String::new(),
        }
    }

    /// Returns the cell of a round's sum, and this many for its throws.
    fn round(&self, visit: usize, throws: usize, look: Look) -> Vec<Cell> {
        let round = self.preview.throws_of(visit);
        let first = visit * DARTS_PER_VISIT;
        let sum = match round {
            [] => Line::styled("·", look.faint()),
            _ => Line::styled(
                signed(prize::total(round)),
                if visit == self.preview.visit { BOLD } else { PLAIN },
            ),
        };
        let mut cells = vec![(sum.right_aligned(), round.first().map(|_| first))];
        for (number, &throw) in (first..).zip(round) {
            let style = match throw.prize {
                _ if self.selected == Some(number) => badge(PLAIN),
                Some(prize) => prize_style(prize, look),
                None => look.faint(),
            };
            cells.push((Line::styled(text::throw(throw, look.ui), style), Some(number)));
        }
        cells.resize(1 + throws, Cell::default());
        cells
    }
}
