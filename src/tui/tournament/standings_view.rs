//! Draws the standings: in large type if every name fits, and else as a table.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::name_style;
use crate::game::tournament::{Format, Pair, Standing, Tournament};
use crate::text::tournament as text;
use crate::tui::look::{BOLD, Look};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, padded, right_aligned, widest};

/// No name is taller than this, so that the headline stays the largest thing.
const TALLEST_NAME: u16 = 6;
/// The place stands in this many cells before a large name.
const PLACE_WIDTH: u16 = 4;
/// A large name and its score stand this far apart, so that they do not read as one word.
const GAP: u16 = 6;

/// The figure that decides the places, as far as one does.
fn score(tournament: &Tournament, standing: &Standing) -> String {
    if tournament.format == Format::League { standing.points() } else { standing.won }.to_string()
}

/// A way to lay the entrants out in large type.
struct Grid {
    columns: usize,
    rows: usize,
    names: Size,
    scores: Size,
}

impl Grid {
    /// Finds the fewest columns in which the names are as large as they can be.
    fn fitting(names: &[String], scores: &[String], area: Rect, look: Look) -> Option<Self> {
        let with_columns = |columns: usize| {
            let rows = names.len().div_ceil(columns);
            // A row under each name holds its wins and losses, and parts it from the next.
            let height = (area.height / rows as u16).saturating_sub(1).min(TALLEST_NAME);
            let cell = Rect { width: area.width / columns as u16, height, ..area };
            let scores = Size::fitting(scores, cell, look)?;
            let width = cell.width.checked_sub(PLACE_WIDTH + scores.width + GAP + 1)?;
            Some(Self { columns, rows, names: Size::fitting(names, Rect { width, ..cell }, look)?, scores })
        };
        (1..=4).rev().filter_map(with_columns).max_by_key(|grid| grid.names.width)
    }
}

fn draw_large(tournament: &Tournament, now: Option<Pair>, pen: &mut Pen, area: Rect) -> Option<()> {
    let look = pen.look;
    let standings = tournament.standings();
    let names: Vec<String> =
        standings.iter().map(|standing| look.say(tournament.entrant(standing.entrant))).collect();
    let scores: Vec<String> = standings.iter().map(|standing| score(tournament, standing)).collect();
    let grid = Grid::fitting(&names, &scores, area, look)?;
    let width = PLACE_WIDTH + grid.names.width + grid.scores.width + GAP;
    let height = grid.names.height.max(grid.scores.height) + 1;
    let cells: Vec<Rect> = area.grid(grid.columns, grid.rows).collect();
    for (place, standing) in standings.iter().enumerate() {
        // The places run down each column.
        let mut cell = cells[place % grid.rows * grid.columns + place / grid.rows].middle(width, height);
        let style = name_style(standing.entrant, now, !tournament.is_present(standing.entrant), look);
        let mut under = cell.cut_bottom(1);
        under.cut_left(PLACE_WIDTH);
        let record = if tournament.is_present(standing.entrant) {
            text::record(standing.won, standing.tied, standing.lost, look.ui)
        } else {
            look.say(text::HAS_LEFT)
        };
        pen.line(under, Span::styled(record, look.faint()));
        pen.line(
            cell.cut_left(PLACE_WIDTH).middle(PLACE_WIDTH, 1),
            Span::styled(format!("{}.", standing.place), BOLD),
        );
        let name_width = grid.names.width_of(&names[place]);
        grid.names.draw(pen, cell.cut_left(name_width), &[Span::styled(&names[place], style)]);

        grid.scores.draw(pen, cell.cut_right(grid.scores.width), &[Span::styled(&scores[place], style)]);
    }
    Some(())
}

/// Draws a table of text. A window that is too low for it has the rest beside it, with fewer figures.
fn draw_table(tournament: &Tournament, now: Option<Pair>, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let (mut rows, standings) = (text::rows(tournament, look.ui), tournament.standings());
    let blocks = standings.len().div_ceil(area.height.saturating_sub(1).max(1).into());
    let room = area.width / blocks as u16;
    if room < 50 {
        let deciding = if tournament.format == Format::League { 6 } else { 3 };
        for row in &mut rows {
            *row = vec![row[0].clone(), row[1].clone(), row[deciding].clone()];
        }
        rows[0][0].clear();
    }
    let mut widths: Vec<u16> =
        (0..rows[0].len()).map(|column| widest(rows.iter().map(|row| &row[column])) + 1).collect();
    let others = widths.iter().sum::<u16>() - widths[1];
    widths[1] = (widths[1] + 2).min(room.saturating_sub(others + 2));
    let line = |row: &[String]| -> String {
        let cell = |(column, text): (usize, &String)| {
            if column == 1 {
                format!("  {}", padded(text, widths[1]))
            } else {
                right_aligned(text, widths[column])
            }
        };
        row.iter().enumerate().map(cell).collect()
    };
    let entrants: Vec<_> = rows[1..].iter().zip(&standings).collect();
    for (block, mut area) in entrants.chunks(standings.len().div_ceil(blocks)).zip(area.grid(blocks, 1)) {
        pen.centred(area.cut_top(1), Line::styled(line(&rows[0]), look.faint()));
        let pitch = if usize::from(area.height) >= 2 * block.len() { 2 } else { 1 };
        for (row, standing) in block {
            let style = name_style(standing.entrant, now, !tournament.is_present(standing.entrant), look);
            pen.centred(area.cut_top(pitch), Line::styled(line(row), style));
        }
    }
}

pub fn draw(tournament: &Tournament, now: Option<Pair>, pen: &mut Pen, area: Rect) {
    if draw_large(tournament, now, pen, area).is_none() {
        draw_table(tournament, now, pen, area);
    }
}
