//! The scoreboard of every game without a grid: each side's score, large, above the chalk column of its visits.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::panel;
use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::{Ending, Score, Visit};
use crate::game::{Game, Side};
use crate::text::{Phrase, games, scorer as text};
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, big, padded, right_aligned, shorten, window};

const SMALLEST_PANEL: (u16, u16) = (13, 6);

/// Draws a panel for each side. `shown` is the current visit, or the one that is being corrected.
pub fn draw(game: &Match, shown: &Visit, pen: &mut Pen, area: Rect) {
    let count = game.roster().side_count();
    let rows = if count > 5 { 2 } else { 1 };
    let panels: Vec<Rect> = area.grid(count.div_ceil(rows), rows).take(count).collect();
    if panels.iter().any(|panel| panel.width < SMALLEST_PANEL.0 || panel.height < SMALLEST_PANEL.1) {
        return draw_list(game, pen, area);
    }
    for (side, area) in game.roster().sides().zip(panels) {
        let mut inside = panel::frame(game, side, pen, area);
        if inside.height >= 24 {
            panel::draw_name_and_legs(game, side, pen, inside.cut_top(6));
        }
        draw_score(game, side, pen, &mut inside);
        let note = note(game, side, pen.look, inside.width);
        pen.centred(inside.cut_top(1), note);
        if inside.height > 4 {
            pen.line(
                inside.cut_top(1).inset(),
                Span::styled("─".repeat(inside.width.into()), pen.look.faint()),
            );
        }
        draw_chalk(game, side, shown, pen, inside);
    }
}

/// Draws a side's score in large digits, and takes the rows that it needs off the top of the area.
fn draw_score(game: &Match, side: Side, pen: &mut Pen, area: &mut Rect) {
    let look = pen.look;
    let colour = panel::colour(game, side, look);
    let mut rows = match area.height {
        ..6 => area.height - 1,
        6..12 => 4 + u16::from(look.is_plain),
        height => (height * 3 / 5).clamp(8, 17).min(area.width / 3 - 1).max(4),
    };
    let target = game.board().own_target(side).map(|target| look.say(target));
    if let Some(target) = &target
        && game.profile().measure != Measure::Targets
    {
        rows = match area.height {
            ..6 => 1,
            6..9 => 2,
            height => (height / 3).clamp(4, 8).min(area.width / 6).max(4),
        };
        let target_rows = if rows == 2 { 3 } else { rows };
        big::draw_like(pen, area.cut_top(target_rows), target, "D20", colour);
    }
    let area = area.cut_top(rows);
    let standing = game.board().standing(side);
    if !game.is_in(side) {
        big::draw_like(pen, area, text::OUT.get(look.ui), "OUT", colour);
    } else if let Some(target) = target
        && game.profile().measure == Measure::Targets
    {
        big::draw_like(pen, area, &target, "888", colour);
    } else if game.profile().measure == Measure::Lives {
        big::draw_like(pen, area, &"♥".repeat(standing as usize), "♥♥♥", look.bad());
    } else {
        let has_four_digits = game.roster().sides().any(|side| game.board().standing(side) > 999);
        big::draw_like(
            pen,
            area,
            &standing.to_string(),
            if has_four_digits { "8888" } else { "888" },
            colour,
        );
    }
}

/// Returns the title that a side has earned in this leg, as long as it is still in.
fn title(game: &Match, side: Side) -> Option<Phrase> {
    if game.is_in(side) { games::title(game.leg(), side) } else { None }
}

/// Returns what stands under a side's score: its title, that it has retired, or its figures.
fn note(game: &Match, side: Side, look: Look, width: u16) -> Span<'static> {
    match title(game, side) {
        Some(title) => Span::styled(format!(" {} ", title.get(look.ui)), badge(look.gold())),
        None if game.has_retired(side) => Span::styled(look.say(text::RETIRED), look.faint()),
        None => panel::figures(game, side, look, width).into(),
    }
}

/// Draws the side's latest visits in the leg that is shown.
fn draw_chalk(game: &Match, side: Side, shown: &Visit, pen: &mut Pen, area: Rect) {
    let visits = game.visits();
    // While correcting, the columns end soon after the chosen visit, so that it stays in view.
    let reach = usize::from(area.height / 2) * game.roster().side_count() + 1;
    let end = visits.partition_point(|visit| visit.first_move < shown.first_move) + reach;
    let backwards =
        visits[..end.min(visits.len())].iter().chain((end > visits.len()).then(|| game.current())).rev();
    let in_leg =
        backwards.skip_while(|visit| visit.leg > shown.leg).take_while(|visit| visit.leg == shown.leg);
    let of_side =
        in_leg.filter(|visit| visit.side == side && !visit.scores.is_empty()).take(area.height.into());
    for (visit, row) in of_side.collect::<Vec<_>>().into_iter().rev().zip(area.rows()) {
        let style = if visit == shown && visit.ending.is_some() { badge(PLAIN) } else { PLAIN };
        pen.centred(row, chalk_line(game, visit, area.width, pen.look).style(style));
        pen.targets.add(row, Click::Move(visit.first_move));
    }
}

fn chalk_line(game: &Match, visit: &Visit, width: u16, look: Look) -> Line<'static> {
    if let Some(ruling) = visit.ruling() {
        let word = if matches!(ruling, Score::Leg(_)) { text::LEG_GIVEN } else { text::RETIRED };
        return Span::styled(look.say(word), look.gold()).into();
    } else if matches!(game.profile().measure, Measure::Lives | Measure::Targets) {
        return Span::styled(shorten(&visit.spelled(), width), look.faint()).into();
    }
    let scored = match (visit.ending, games::penalty(game.leg(), visit)) {
        (Some(Ending::Bust), _) => Span::styled(Score::Bust.to_string(), look.bad()),
        (_, Some(sign)) => Span::styled(right_aligned(sign, 4), look.bad()),
        _ => Span::styled(
            right_aligned(&visit.points.to_string(), 4),
            if visit.points >= 100 { look.gold() } else { BOLD },
        ),
    };
    let mut line =
        Line::from(vec![scored, Span::styled(" │ ", look.faint()), format!("{:<4}", visit.standing).into()]);
    if width >= 27 {
        let has_darts = !matches!(visit.scores[..], [Score::Total { .. } | Score::Bust]);
        let darts = if has_darts { visit.spelled() } else { String::new() };
        line.push_span(Span::styled(format!(" {darts:<14}"), look.faint()));
    }
    line
}

/// Draws a row for each side, for a small window.
fn draw_list(game: &Match, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let count = game.roster().side_count();
    let rows = usize::from(area.height.max(1));
    let columns = if count > rows { 2 } else { 1 };
    let mut sides = window(count, rows * columns, game.current().side.0);
    let per_column = sides.len().div_ceil(columns);
    for column in area.grid(columns, 1) {
        let lines = sides.by_ref().take(per_column).map(Side).map(|side| {
            let mut line = Line::from(panel::name_and_score(game, side, look));
            line.extend(game.board().own_target(side).map(|target| Span::raw(padded(&look.say(target), 4))));
            let room = column.width.saturating_sub(line.width() as u16);
            let note = note(game, side, look, room.saturating_sub(1));
            match title(game, side) {
                _ if note.width() < room.into() => line.extend([" ".into(), note]),
                Some(_) => line.push_span(Span::styled("★", look.gold())),
                None => {}
            }
            line
        });
        let lines: Vec<Line> = lines.collect();
        pen.lines(column, lines);
    }
}
