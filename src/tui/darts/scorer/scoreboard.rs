//! The scoreboard of every game without a grid: each side's score, large, above the chalk column of its visits.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{lives_view, panel};
use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::{Ending, Score, Visit};
use crate::game::{Game, Side};
use crate::text::{Phrase, games, scorer as text};
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, big, padded, right_aligned, shorten, window};

const SMALLEST_PANEL: (u16, u16) = (13, 6);
const WIDTH_FOR_LARGE_SCORE: u16 = 18;
/// This is wide enough for `180 │ 321`.
const CHALK_WIDTH: u16 = 12;

/// Draws a panel for each side. `shown` is the current visit, or the one that is being corrected.
pub fn draw(game: &Match, shown: &Visit, pen: &mut Pen, area: Rect) {
    let count = game.roster().side_count();
    let most_in_a_row = if game.profile().measure == Measure::Lives {
        3
    } else {
        usize::from(area.width / WIDTH_FOR_LARGE_SCORE).clamp(4, 5)
    };
    let rows = if count > most_in_a_row { 2 } else { 1 };
    let panels: Vec<Rect> = area.grid(count.div_ceil(rows), rows).take(count).collect();
    if panels.iter().any(|panel| panel.width < SMALLEST_PANEL.0 || panel.height < SMALLEST_PANEL.1) {
        return draw_list(game, pen, area);
    }
    for (side, area) in game.roster().sides().zip(panels) {
        let inside = panel::frame(game, side, pen, area);
        if game.profile().measure == Measure::Lives {
            lives_view::draw(game, side, pen, inside);
        } else {
            draw_panel(game, side, shown, pen, inside.inset());
        }
    }
}

fn draw_panel(game: &Match, side: Side, shown: &Visit, pen: &mut Pen, mut area: Rect) {
    const HEAD_ROWS: u16 = 7;
    const LEGS_ROWS: u16 = 4;
    let look = pen.look;
    // Large type keeps a blank row between itself and the frame.
    area.cut_top((area.height > 5).into());
    let mut has_large_legs = false;
    let is_tall = area.height >= 22;
    if is_tall {
        let mut head = area.cut_top(HEAD_ROWS + 1).cut_top(HEAD_ROWS);
        has_large_legs = panel::draw_legs(game, side, pen, &mut head, 0);
        panel::draw_name(game, side, pen, head.inset().middle(head.width, 6));
    }
    let under_score = if is_tall { 3 } else { (area.height / 3).max(1) };
    draw_score(game, side, pen, &mut area, under_score);
    let note_row = area.cut_top(1);
    if !is_tall && area.height > LEGS_ROWS {
        let mut beside_chalk = Rect { height: LEGS_ROWS, ..area };
        has_large_legs = panel::draw_legs(game, side, pen, &mut beside_chalk, CHALK_WIDTH);
        area.width = beside_chalk.width;
    }
    pen.centred(note_row, note(game, side, !has_large_legs, look, note_row.width));
    if let Some(finish) = waiting_finish(game, side, look) {
        pen.centred(area.cut_top(1), finish);
    }
    draw_chalk(game, side, shown, pen, area);
}

/// Returns the checkout of a side that is waiting for its turn, if it has one.
fn waiting_finish(game: &Match, side: Side, look: Look) -> Option<Span<'static>> {
    let darts = if side == game.current().side { None } else { game.finish_for(side) }?;
    let darts: Vec<String> = darts.iter().map(ToString::to_string).collect();
    Some(Span::styled(darts.join(" "), look.gold()))
}

/// Draws a side's score in large digits, and takes their rows off the top of the area. It leaves `spare` rows.
fn draw_score(game: &Match, side: Side, pen: &mut Pen, area: &mut Rect, spare: u16) {
    let look = pen.look;
    let score_of = |side| match game.board().own_target(side) {
        _ if !game.is_in(side) => look.say(text::OUT),
        Some(target) => look.say(target),
        None => game.board().standing(side).to_string(),
    };
    // The usual digits are always measured, so that the size stays as a score changes.
    let usual = if game.profile().measure == Measure::Targets { "88" } else { "888" };
    let all: Vec<String> = game.roster().sides().map(score_of).chain([usual.to_owned()]).collect();
    let size = Size::fitting(&all, Rect { height: area.height.saturating_sub(spare), ..*area }, look);
    let room = area.cut_top(size.map_or(1, |size| size.height));
    big::draw_in(size, pen, room, &[Span::styled(score_of(side), panel::colour(game, side, look))]);
}

/// Returns the title that a side has earned in this leg, as long as it is still in.
fn title(game: &Match, side: Side) -> Option<Phrase> {
    if game.is_in(side) { games::title(game.leg(), side) } else { None }
}

/// Returns what stands under a side's score: its title, that it has retired, or its figures.
fn note(game: &Match, side: Side, with_legs: bool, look: Look, width: u16) -> Span<'static> {
    match title(game, side) {
        Some(title) => Span::styled(format!(" {} ", title.get(look.ui)), badge(look.gold())),
        None if game.has_retired(side) => Span::styled(look.say(text::RETIRED), look.faint()),
        None => panel::figures(game, side, with_legs, look, width).into(),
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
        let word = match ruling {
            Score::First(_) => text::STARTS,
            Score::Leg(_) => text::LEG_GIVEN,
            _ => text::RETIRED,
        };
        return Span::styled(look.say(word), look.gold()).into();
    } else if game.profile().measure == Measure::Targets {
        return Span::styled(shorten(&visit.spelled(), width), look.faint()).into();
    }
    let scored = match (visit.ending, games::penalty(game.leg(), visit)) {
        (Some(Ending::Bust), _) => Span::styled(Score::BUST.to_string(), look.bad()),
        (_, Some(sign)) => Span::styled(right_aligned(sign, 4), look.bad()),
        _ => Span::styled(
            right_aligned(&visit.points.to_string(), 4),
            if visit.points >= 100 { look.gold() } else { BOLD },
        ),
    };
    let mut line =
        Line::from(vec![scored, Span::styled(" │ ", look.faint()), format!("{:<4}", visit.standing).into()]);
    if width >= 27 {
        let has_darts = !matches!(visit.scores[..], [Score::Total { .. } | Score::Bust { .. }]);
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
            let note = note(game, side, true, look, room.saturating_sub(1));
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
