//! The cricket grid.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::view::{legs_won, player_frame};
use crate::darts::board::cricket::{CLOSED, Cricket, NUMBERS};
use crate::darts::board::{BULL, Match};
use crate::game::{Game, Seat};
use crate::tui::theme::{BOLD, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, padded, window};

const ROWS: u16 = NUMBERS.len() as u16;
const LABEL_WIDTH: u16 = 6;

fn is_dead(cricket: &Cricket, row: usize) -> bool {
    cricket.marks.iter().all(|marks| marks[row] == CLOSED)
}

fn mark(cricket: &Cricket, seat: Seat, row: usize, theme: Theme) -> Span<'static> {
    let marks = cricket.marks[seat][row];
    let style = if marks == 0 || is_dead(cricket, row) { theme.faint() } else { theme.strong_player(seat) };
    // A closed number that can still score is the one to see from afar.
    Span::styled(
        [" · ", " / ", " X ", "(X)"][marks as usize],
        if marks == CLOSED && !is_dead(cricket, row) { badge(style) } else { style },
    )
}

fn label(cricket: &Cricket, row: usize, bull: &str, theme: Theme) -> Span<'static> {
    let text = if NUMBERS[row] == BULL { bull.to_owned() } else { NUMBERS[row].to_string() };
    Span::styled(
        text,
        if is_dead(cricket, row) { theme.faint().add_modifier(Modifier::CROSSED_OUT) } else { BOLD },
    )
}

pub fn draw(game: &Match, cricket: &Cricket, pen: &mut Pen, mut area: Rect) {
    let (count, theme) = (cricket.points.len(), pen.theme);
    if area.height < ROWS + 4 || area.width < LABEL_WIDTH + 7 * count as u16 {
        return draw_list(game, cricket, pen, area);
    }
    let pitch = if area.height >= 2 * ROWS + 9 { 2 } else { 1 };
    // Two players have the numbers between them, as on a pub's slate.
    let (labels, panels): (Rect, Vec<Rect>) = if count == 2 {
        area = area.middle(2 * 27 + LABEL_WIDTH, area.height);
        let left = area.cut_left((area.width - LABEL_WIDTH) / 2);
        (area.cut_left(LABEL_WIDTH), vec![left, area])
    } else {
        (area.cut_left(LABEL_WIDTH), area.grid(count, 1).collect())
    };
    for (seat, panel) in panels.into_iter().enumerate() {
        let mut inside = player_frame(game, pen, panel, seat);
        let mut grid = inside.cut_bottom(ROWS * pitch);
        for row in 0..NUMBERS.len() {
            let cell = grid.cut_top(pitch);
            pen.centred(cell, mark(cricket, seat, row, theme));
            pen.centred(Rect { y: cell.y, ..labels }, label(cricket, row, "Bull", theme));
        }
        let (legs, mpr) = (legs_won(game, seat, inside.width < 28), game.stats(seat).marks_per_round());
        let figures = if inside.width < 14 && !legs.is_empty() {
            legs.replace(' ', "")
        } else if inside.width < 8 {
            format!("{mpr:.2}")
        } else {
            format!("{legs}mpr {mpr:.2}")
        };
        pen.centred(inside.cut_bottom(pitch), figures);
        big::draw_like(pen, inside, &cricket.points[seat].to_string(), "888", theme.player(seat));
    }
}

/// A row for each player, for a small window.
fn draw_list(game: &Match, cricket: &Cricket, pen: &mut Pen, mut area: Rect) {
    let theme = pen.theme;
    let labels = (0..NUMBERS.len()).flat_map(|row| [label(cricket, row, " B", theme), " ".into()]);
    pen.line(area.cut_top(1), Line::from_iter(std::iter::once(" ".repeat(15).into()).chain(labels)));
    let lines = window(cricket.points.len(), area.height.into(), game.current().seat).map(|seat| {
        let (colour, text) = (
            theme.strong_player(seat),
            format!(" {}{:>4} ", padded(&game.settings().players[seat], 9), cricket.points[seat]),
        );
        let name = Span::styled(text, if game.to_throw() == Some(seat) { badge(colour) } else { colour });
        let marks = (0..NUMBERS.len()).map(|row| mark(cricket, seat, row, theme));
        Line::from_iter(
            std::iter::once(name).chain(marks).chain([format!(" {}", legs_won(game, seat, true)).into()]),
        )
    });
    pen.lines(area, lines);
}
