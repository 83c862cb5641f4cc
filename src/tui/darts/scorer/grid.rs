//! A game that is scored on a grid of marks, as cricket is.

use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::panel::{self, NAME_AND_SCORE_WIDTH};
use crate::darts::board::BULL;
use crate::darts::games::GridRow;
use crate::darts::matches::Match;
use crate::game::{Game, Side};
use crate::text::{Phrase, scorer as text};
use crate::tui::theme::{BOLD, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, cells, window};

const LABEL_WIDTH: u16 = 6;
const MARKS: [&str; 4] = [" · ", " / ", " X ", "(X)"];

fn mark(row: &GridRow, side: Side, theme: Theme) -> Span<'static> {
    let marks = row.marks[side] as usize;
    let style = match marks {
        _ if marks == 0 || row.is_dead => theme.faint(),
        // A closed number that can still score is the one to see from afar.
        3 => badge(theme.player(side.first_seat())),
        _ => theme.strong_player(side.first_seat()),
    };
    Span::styled(MARKS[marks], style)
}

fn label(row: &GridRow, bull: Phrase, theme: Theme) -> Span<'static> {
    let text = if row.number == BULL { theme.say(bull) } else { row.number.to_string() };
    Span::styled(text, if row.is_dead { theme.faint().add_modifier(Modifier::CROSSED_OUT) } else { BOLD })
}

pub fn draw(game: &Match, rows: &[GridRow], pen: &mut Pen, mut area: Rect) {
    let theme = pen.theme;
    let count = game.roster().side_count();
    let height = rows.len() as u16;
    if area.height < height + 4 || area.width < LABEL_WIDTH + 7 * count as u16 {
        return draw_list(game, rows, pen, area);
    }
    let pitch = if area.height >= 2 * height + 9 { 2 } else { 1 };
    // Two players have the numbers between them, as on a pub's slate.
    let (labels, panels): (Rect, Vec<Rect>) = if count == 2 {
        area = area.middle(2 * 27 + LABEL_WIDTH, area.height);
        let left = area.cut_left((area.width - LABEL_WIDTH) / 2);
        (area.cut_left(LABEL_WIDTH), vec![left, area])
    } else {
        (area.cut_left(LABEL_WIDTH), area.grid(count, 1).collect())
    };
    for (side, area) in game.roster().sides().zip(panels) {
        let mut inside = panel::frame(game, side, pen, area);
        let mut grid = inside.cut_bottom(height * pitch);
        for row in rows {
            let cell = grid.cut_top(pitch);
            pen.centred(cell, mark(row, side, theme));
            pen.centred(Rect { y: cell.y, ..labels }, label(row, text::BULL, theme));
        }
        pen.centred(inside.cut_bottom(pitch), panel::figures(game, side, theme, inside.width));
        big::draw_like(
            pen,
            inside,
            &game.board().standing(side).to_string(),
            "888",
            panel::colour(game, side, theme),
        );
    }
}

/// A row for each side, for a small window.
fn draw_list(game: &Match, rows: &[GridRow], pen: &mut Pen, mut area: Rect) {
    let theme = pen.theme;
    let labels = rows.iter().flat_map(|row| [label(row, text::BULL_SHORT, theme), " ".into()]);
    let indent = " ".repeat(NAME_AND_SCORE_WIDTH.into());
    pen.line(area.cut_top(1), Line::from_iter(std::iter::once(indent.into()).chain(labels)));
    let room = area.width.saturating_sub(NAME_AND_SCORE_WIDTH + 3 * rows.len() as u16);
    let lines =
        window(game.roster().side_count(), area.height.into(), game.current().side.0).map(Side).map(|side| {
            let marks = rows.iter().map(|row| mark(row, side, theme));
            let figures =
                Some(panel::figures(game, side, theme, room)).filter(|figures| cells(figures) <= room);
            Line::from_iter(
                [panel::name_and_score(game, side, theme)]
                    .into_iter()
                    .chain(marks)
                    .chain(figures.map(Span::raw)),
            )
        });
    pen.lines(area, lines);
}
