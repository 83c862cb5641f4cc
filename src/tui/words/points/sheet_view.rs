//! Draws the score sheet: a column for each round under its prize letters, and a row for each player.

use std::borrow::Cow;
use std::ops::Range;
use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::prizes_view::letters_text;
use crate::game::prize::{is_reached_by_star, score, total};
use crate::game::{Game, Prize, Seat};
use crate::text::{points as text, signed};
use crate::tui::look::{BOLD, Look, PLAIN, badge, prize_sign, prize_style};
use crate::tui::widgets::{Cut, Pen, cells, shorten, widest, window};
use crate::tui::words::WordsScreen;
use crate::words::WordGame;
use crate::words::points::{Points, Scored};

const WIDEST_NAME: u16 = 12;
const TOTAL_WIDTH: u16 = 7;
/// A cell is wide enough for `−32★`, and a space.
const NARROWEST_CELL: u16 = 5;
const WIDEST_CELL: u16 = 11;

/// Returns how many rows the sheet takes, if it may have this many.
pub fn rows(game: &WordGame, most: u16) -> u16 {
    (game.roster().count() as u16 + 1).min(most)
}

/// Where the parts of each row go.
struct Columns {
    name: u16,
    cell: u16,
    rounds: Range<usize>,
}

/// Writes a round's prizes, as `B/E` in the colours of the star and the aha.
fn heading(points: &Points, round: usize, look: Look) -> Line<'static> {
    let side = |prize| Span::styled(letters_text(points.letters(round), prize, ""), prize_style(prize, look));
    let slash = Span::styled(if points.letters(round).ahas.is_empty() { "" } else { "/" }, look.faint());
    Line::from(vec![side(Prize::Star), slash, side(Prize::Aha)])
}

impl Columns {
    fn new(game: &WordGame, points: &Points, width: u16, look: Look) -> Self {
        let count = points.rounds as usize;
        let name = widest(game.roster().participants().iter().map(|player| look.say(player)))
            .min(WIDEST_NAME)
            .min(width / 4)
            + 3;
        let room = width.saturating_sub(name + TOTAL_WIDTH);
        // At the end every round must show, so there the headings give way.
        let widest_heading =
            (0..count).map(|round| heading(points, round, look).width() as u16 + 1).max().unwrap_or(0);
        let least =
            if game.is_over() { NARROWEST_CELL } else { widest_heading.clamp(NARROWEST_CELL, WIDEST_CELL) };
        let cell = (room / count as u16).clamp(least, WIDEST_CELL);
        // The next round stays in view, since a word's last letter is a plan for it.
        Self { name, cell, rounds: window(count, (room / cell).into(), (game.round() + 1).min(count - 1)) }
    }

    fn width(&self) -> u16 {
        self.name + self.cell * self.rounds.len() as u16 + TOTAL_WIDTH
    }

    fn cell(&self, row: Rect, round: usize) -> Option<Rect> {
        let place = self.rounds.clone().position(|shown| shown == round)? as u16;
        Some(Rect { x: row.x + self.name + place * self.cell, width: self.cell, ..row })
    }
}

fn draw_headings(game: &WordGame, points: &Points, columns: &Columns, pen: &mut Pen, mut row: Rect) {
    let look = pen.look;
    for round in columns.rounds.clone() {
        let mut line = heading(points, round, look);
        if line.width() as u16 >= columns.cell {
            line = Line::styled((round + 1).to_string(), look.faint());
        } else if round == game.round() && !game.is_over() {
            line = line.patch_style(Modifier::UNDERLINED);
        }
        if let Some(cell) = columns.cell(row, round) {
            pen.centred(cell, line);
        }
    }
    pen.line(row.cut_right(TOTAL_WIDTH), Line::styled(look.say(text::TOTAL), look.faint()).right_aligned());
}

/// Writes a round's score with the sign of its prize. A score that a later star has doubled is gold too.
fn score_line(turns: &[Scored], round: usize, look: Look) -> Line<'static> {
    let points = score(turns, round);
    let style = match turns[round].prize {
        _ if turns[round].word.is_none() => look.bad(),
        Some(prize) => prize_style(prize, look),
        None if is_reached_by_star(turns, round) => look.gold(),
        None => PLAIN,
    };
    let sign = turns[round].prize.map_or(Span::raw(" "), |prize| prize_sign(prize, look));
    Line::from(vec![Span::styled(signed(points), style), sign])
}

/// Draws a player's row. `flight` is how far their latest star has flown back, from 0 to 1, while it flies.
fn draw_row(
    screen: &WordsScreen,
    seat: Seat,
    flight: Option<f64>,
    columns: &Columns,
    pen: &mut Pen,
    row: Rect,
) {
    let (game, look) = (screen.game(), pen.look);
    let is_speaking = game.to_move() == Some(seat);
    let mut turns = Cow::Borrowed(game.sheet().turns(seat));
    let played = turns.len();
    if is_speaking && let Some(preview) = screen.previewed() {
        turns.to_mut().push(preview);
    }
    let name = shorten(&look.say(&game.roster()[seat]), columns.name - 3);
    let (sign, style) =
        if is_speaking { ("▶ ", badge(look.player(seat))) } else { ("  ", look.player(seat)) };
    pen.line(row, vec![Span::styled(sign, look.player(seat)), Span::styled(name, style)]);
    for round in columns.rounds.clone() {
        let line = match flight {
            _ if round >= turns.len() => Line::styled("· ", look.faint()),
            // The score before stays as it was until the star lands on it.
            Some(_) if round + 2 == played => score_line(&turns[..=round], round, look),
            _ if round == played => score_line(&turns, round, look).patch_style(badge(PLAIN)),
            _ => score_line(&turns, round, look),
        };
        if let Some(cell) = columns.cell(row, round) {
            pen.centred(cell, line);
        }
    }
    if let Some((share, from)) = flight.zip(played.checked_sub(1).and_then(|round| columns.cell(row, round)))
    {
        let x = (from.x + from.width / 2).saturating_sub((share * f64::from(columns.cell)) as u16);
        pen.line(Rect { x, width: 3, ..row }, Span::styled(" ★ ", badge(look.gold())));
    }
    let sum = Line::styled(signed(total(&turns)), look.player(seat).patch(BOLD)).right_aligned();
    pen.line(row.clone().cut_right(TOTAL_WIDTH), sum);
}

/// Draws everyone's total in one row, for a sheet that has no room for all of its players.
fn draw_totals(game: &WordGame, pen: &mut Pen, row: Rect) {
    let look = pen.look;
    let each = row.width / game.roster().count() as u16;
    for (seat, cell) in game.roster().seats().zip(row.grid(game.roster().count(), 1)) {
        let sum = signed(game.sheet().total(seat));
        let (name, room) = (look.say(&game.roster()[seat]), each.saturating_sub(cells(&sum) + 2));
        // Guests differ only in their numbers, which shortening would cut off.
        let name = if game.roster()[seat].is_guest() && cells(&name) > room {
            format!("{}:", seat.number())
        } else {
            shorten(&name, room)
        };
        pen.centred(
            cell,
            vec![
                Span::styled(format!("{name} "), look.player(seat)),
                Span::styled(sum, look.strong_player(seat)),
            ],
        );
    }
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut area: Rect, now: Duration) {
    let game = screen.game();
    let Some(points) = &game.settings().points else { return };
    let count = game.roster().count();
    if usize::from(area.height) <= count {
        draw_totals(game, pen, area.cut_top(1));
    }
    let columns = Columns::new(game, points, area.width, pen.look);
    let mut area = area.middle(columns.width(), area.height);
    if area.height > 1 {
        draw_headings(game, points, &columns, pen, area.cut_top(1));
    }
    // Where not all fit, those who have just spoken stand above the one who speaks now.
    let shown = usize::from(area.height).min(count);
    let first = if shown == count { 0 } else { game.to_speak().0 + count + 1 - shown };
    let last_speaker = game.links().last().map(|link| link.seat);
    for seat in (first..first + shown).map(|place| Seat(place % count)) {
        let flight =
            screen.turn.motion.filter(|_| Some(seat) == last_speaker).and_then(|motion| motion.share(now));
        draw_row(screen, seat, flight, &columns, pen, area.cut_top(1));
    }
}
