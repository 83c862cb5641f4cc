//! Each player's rounds and total, with the throws where there is room. At the end, these are the standings.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::preview::Preview;
use crate::darts::DARTS_PER_VISIT;
use crate::game::{Game, Outcome, Seat, prize};
use crate::text::{kakao as text, signed};
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, PLAIN, badge, prize_style};
use crate::tui::widgets::{Cut, Pen, right_aligned, shorten, widest, window};

const SUM_WIDTH: u16 = 6;
/// This is wide enough for `10T* 10T* 10T* `.
const THROWS_WIDTH: u16 = 15;
/// This includes a space after the total. The space before it belongs to the last round.
const TOTAL_WIDTH: u16 = 7;
const PLACE_WIDTH: u16 = 3;

/// Where a round's throws stand.
#[derive(Clone, Copy, PartialEq)]
enum Throws {
    Nowhere,
    Beside,
    Under,
}

pub struct Rounds<'a> {
    pub preview: &'a Preview<'a>,
    pub result: Option<&'a Outcome>,
    pub selected: Option<usize>,
}

impl Rounds<'_> {
    /// Draws a row for each player, in two columns if one cannot hold them all.
    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let roster = self.preview.game.roster();
        let count = roster.count();
        let rows = usize::from(area.height.max(1));
        let columns = if count > rows && area.width >= 40 { 2 } else { 1 };
        let (seats, focus) = match self.result {
            Some(outcome) => (outcome.placings.concat(), 0),
            None => (roster.seats().collect(), self.preview.seat().0),
        };
        let seats = &seats[window(count, rows * columns, focus)];
        let name_width = widest(roster.participants().iter().map(|player| pen.look.say(player))).min(14);
        for (mut column, seats) in area.grid(columns, 1).zip(seats.chunks(seats.len().div_ceil(columns))) {
            let name_width = name_width.min(column.width.saturating_sub(PLACE_WIDTH + TOTAL_WIDTH));
            let room = column.width.saturating_sub(PLACE_WIDTH + name_width + TOTAL_WIDTH);
            let (throws, width, rounds) = self.rounds_in(room, count * 2 < rows);
            let row = |mut row: Rect| {
                let total = row.cut_right(TOTAL_WIDTH).cut_left(TOTAL_WIDTH - 1);
                let name = row.cut_left(PLACE_WIDTH + name_width + 1);
                (name, rounds.clone().map(move |round| (round, row.cut_left(width))), total)
            };
            if columns == 1 && count < rows {
                let (_, cells, total) = row(column.cut_top(1));
                let faint = pen.look.faint();
                pen.line(total, Line::styled(pen.look.say(text::TOTAL), faint).right_aligned());
                for (round, cell) in cells {
                    let heading = right_aligned(&pen.look.say(text::round_heading(round + 1)), SUM_WIDTH - 1);
                    pen.line(cell, Span::styled(heading, faint));
                }
            }
            let pitch = ((column.height + u16::from(throws != Throws::Under)) / count as u16).clamp(1, 2);
            for &seat in seats {
                let (name, cells, total) = row(column.cut_top(pitch));
                self.draw_name(seat, pen, name);
                cells.for_each(|(round, cell)| {
                    self.draw_round(self.preview.game.visit_in(round, seat), throws, pen, cell)
                });
                let sum = Line::styled(signed(self.preview.total(seat)), pen.look.strong_player(seat));
                pen.line(total, sum.right_aligned());
            }
        }
    }

    /// Returns the fullest form in which three rounds fit, a round's width in it, and the rounds that are in view.
    fn rounds_in(&self, room: u16, has_two_rows: bool) -> (Throws, u16, Range<usize>) {
        let game = &self.preview.game;
        let count = game.settings().rounds as usize;
        let forms = [(Throws::Beside, SUM_WIDTH + THROWS_WIDTH), (Throws::Under, THROWS_WIDTH)];
        let fits = |&(throws, width): &(Throws, u16)| {
            usize::from(room / width) >= count.min(3) && (throws != Throws::Under || has_two_rows)
        };
        let (throws, width) = forms.into_iter().find(fits).unwrap_or((Throws::Nowhere, SUM_WIDTH));
        let focus = if self.result.is_some() { count } else { game.round_of(self.preview.visit) };
        (throws, width, window(count, (room / width).into(), focus))
    }

    fn draw_name(&self, seat: Seat, pen: &mut Pen, mut area: Rect) {
        let game = &self.preview.game;
        let sign = match self.result {
            Some(outcome) if outcome.winners().contains(&seat) => "★".to_owned(),
            Some(outcome) => {
                let ahead =
                    outcome.placings.iter().take_while(|tied| !tied.contains(&seat)).flatten().count();
                (ahead + 1).to_string()
            }
            None if game.to_move() == Some(seat) => "▶".to_owned(),
            None => String::new(),
        };
        let style = pen.look.player(seat);
        pen.line(area.cut_left(PLACE_WIDTH), Span::styled(right_aligned(&sign, PLACE_WIDTH - 1), style));
        pen.line(
            area,
            Span::styled(shorten(&pen.look.say(&game.roster()[seat]), area.width.saturating_sub(1)), style),
        );
    }

    fn draw_round(&self, visit: usize, form: Throws, pen: &mut Pen, mut cell: Rect) {
        let look = pen.look;
        let round = self.preview.throws_of(visit);
        let (sum, style) = match round {
            [] => ("·".to_owned(), look.faint()),
            _ => (signed(prize::total(round)), if visit == self.preview.visit { BOLD } else { PLAIN }),
        };
        let sum_room = if form == Throws::Under { cell.cut_top(1) } else { cell.cut_left(SUM_WIDTH) };
        pen.line(sum_room, Span::styled(right_aligned(&sum, SUM_WIDTH - 1), style));
        let first = visit * DARTS_PER_VISIT;
        if !round.is_empty() {
            pen.targets.add(sum_room, Click::Move(first));
        }
        if form == Throws::Nowhere {
            return;
        }
        for (number, throw) in (first..).zip(round) {
            let style = match throw.prize {
                _ if self.selected == Some(number) => badge(PLAIN),
                Some(prize) => prize_style(prize, look),
                None => look.faint(),
            };
            pen.button(&mut cell, Span::styled(text::throw(*throw, look.ui), style), Click::Move(number));
            cell.cut_left(1);
        }
    }
}
