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
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::{Cut, Pen, big, cells, window};

const LABEL_WIDTH: u16 = 6;
/// A row of this height has a large number, and a gap under its marks.
const TALL_ROW: u16 = 4;
const MARKS: [&str; 4] = [" · ", " / ", " X ", "(X)"];

fn mark(row: &GridRow, side: Side, look: Look) -> Span<'static> {
    let marks = row.marks[side] as usize;
    let style = match marks {
        _ if marks == 0 || row.is_dead => look.faint(),
        // A closed number that can still score is the one to see from afar.
        3 => badge(look.player(side.first_seat())),
        _ => look.strong_player(side.first_seat()),
    };
    Span::styled(MARKS[marks], style)
}

fn label(row: &GridRow, bull: Phrase, look: Look) -> Span<'static> {
    let text = if row.number == BULL { look.say(bull) } else { row.number.to_string() };
    Span::styled(text, if row.is_dead { look.faint().add_modifier(Modifier::CROSSED_OUT) } else { BOLD })
}

pub fn draw(game: &Match, rows: &[GridRow], pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let count = game.roster().side_count();
    let height = rows.len() as u16;
    if area.height < height + 4 || area.width < LABEL_WIDTH + 7 * count as u16 {
        return draw_list(game, rows, pen, area.middle(60, area.height));
    }
    let pitch = if area.height >= height * TALL_ROW + 8 {
        TALL_ROW
    } else {
        (area.height.saturating_sub(10) / height).clamp(1, 2)
    };
    let label_width = if pitch == TALL_ROW { 15 } else { LABEL_WIDTH };
    // Two players have the numbers between them, as on a pub's slate.
    let (labels, panels): (Rect, Vec<Rect>) = if count == 2 {
        let left = area.cut_left((area.width - label_width) / 2);
        (area.cut_left(label_width), vec![left, area])
    } else {
        (area.cut_left(label_width), area.grid(count, 1).collect())
    };
    for (side, area) in game.roster().sides().zip(panels) {
        let mut inside = panel::frame(game, side, pen, area);
        let mut grid = inside.cut_bottom(height * pitch);
        for row in rows {
            let cell = grid.cut_top(pitch);
            draw_marks(row, side, pen, cell.inset());
            draw_label(row, pen, Rect { y: cell.y, height: pitch, ..labels });
        }
        let figures_row = inside.cut_bottom(1);
        inside.cut_top((inside.height > 4).into());
        inside = inside.inset();
        let has_large_legs = panel::draw_legs(game, side, pen, &mut inside, 24);
        pen.centred(figures_row, panel::figures(game, side, !has_large_legs, look, figures_row.width));
        let points = game.board().standing(side).to_string();
        big::draw_like(pen, inside, &points, "888", panel::colour(game, side, look));
    }
}

fn draw_label(row: &GridRow, pen: &mut Pen, area: Rect) {
    let label = label(row, text::BULL, pen.look);
    if area.height < TALL_ROW {
        return pen.centred(area, label);
    }
    big::draw(pen, area, &row.number.to_string(), if row.is_dead { pen.look.faint() } else { BOLD });
}

/// Draws a block for each mark. Three join into one bar, and a dead number is only a line.
fn draw_marks(row: &GridRow, side: Side, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let marks = row.marks[side] as usize;
    let area = area.middle(area.width.min(48) / 3 * 3, area.height);
    if area.width < 9 {
        return pen.centred(area, mark(row, side, look));
    } else if row.is_dead {
        return pen
            .line(area.middle(area.width, 1), Span::styled("─".repeat(area.width.into()), look.faint()));
    }
    let colour = look.player(side.first_seat());
    let is_tall = area.height == TALL_ROW;
    for (place, mut block) in area.grid(3, 1).enumerate() {
        block.cut_right(if marks < 3 { 2 } else { 0 }.min(block.width - 2));
        if place >= marks {
            pen.centred(block.middle(block.width, 1), Span::styled("·", look.faint()));
            continue;
        }
        let sign = if marks < 3 { "/" } else { "X" };
        pen.block(block.cut_top(if is_tall { TALL_ROW - 1 } else { 1 }), sign, badge(colour));
    }
}

/// Draws a row for each side, for a small window.
fn draw_list(game: &Match, rows: &[GridRow], pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let labels = rows.iter().flat_map(|row| [label(row, text::BULL_SHORT, look), " ".into()]);
    let indent = " ".repeat(NAME_AND_SCORE_WIDTH.into());
    pen.line(area.cut_top(1), Line::from_iter(std::iter::once(indent.into()).chain(labels)));
    let room = area.width.saturating_sub(NAME_AND_SCORE_WIDTH + 3 * rows.len() as u16 + 1);
    let lines =
        window(game.roster().side_count(), area.height.into(), game.current().side.0).map(Side).map(|side| {
            let marks = rows.iter().map(|row| mark(row, side, look));
            let figures =
                Some(panel::figures(game, side, true, look, room)).filter(|figures| cells(figures) <= room);
            Line::from_iter(
                [panel::name_and_score(game, side, look)]
                    .into_iter()
                    .chain(marks)
                    .chain(figures.map(|figures| Span::raw(format!(" {figures}")))),
            )
        });
    pen.lines(area, lines);
}
