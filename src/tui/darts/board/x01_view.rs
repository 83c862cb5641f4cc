//! The X01 scoreboard: each player's remaining score, large, above the chalk column of their visits.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::BoardScreen;
use super::view::{legs_won, player_frame};
use crate::darts::board::{Ending, Match, Rules, Score, Visit};
use crate::game::{Game, Seat};
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, padded, window};

const SMALLEST_PANEL: (u16, u16) = (13, 6);

/// `shown` is the visit that is on, or the one being corrected.
pub fn draw(screen: &BoardScreen, pen: &mut Pen, area: Rect, shown: &Visit) {
    let game = screen.game();
    let count = game.settings().players.count();
    let rows = if count > 5 { 2 } else { 1 };
    let panels: Vec<Rect> = area.grid(count.div_ceil(rows), rows).take(count).collect();
    if panels.iter().any(|panel| panel.width < SMALLEST_PANEL.0 || panel.height < SMALLEST_PANEL.1) {
        return draw_list(game, pen, area);
    }
    let widest = match game.settings().rules {
        Rules::X01(rules) if rules.start >= 1000 => "8888",
        _ => "888",
    };
    for (seat, panel) in panels.into_iter().enumerate() {
        let mut inside = player_frame(game, pen, panel, seat);
        let score_rows = match inside.height {
            ..6 => inside.height - 1,
            6..12 => 4 + u16::from(pen.theme.is_plain),
            height => (height * 9 / 20).clamp(8, 14).min(inside.width / 3 - 1).max(4),
        };
        let score = inside.cut_top(score_rows);
        big::draw_like(pen, score, &game.board().standing(seat).to_string(), widest, pen.theme.player(seat));
        let (legs, average) = (
            legs_won(game, seat, inside.width < if game.settings().sets > 1 { 28 } else { 18 }),
            game.stats(seat).average(),
        );
        let label = if inside.width < 15 && legs.len() > 3 { "" } else { "avg " };
        pen.centred(inside.cut_top(1), vec![Span::styled(legs, BOLD), format!("{label}{average:.1}").into()]);
        if inside.height > 4 {
            pen.line(
                inside.cut_top(1).inset(),
                Span::styled("─".repeat(inside.width.into()), pen.theme.faint()),
            );
        }
        draw_chalk(game, pen, inside, seat, shown);
    }
}

/// The player's latest visits in the leg that is shown.
fn draw_chalk(game: &Match, pen: &mut Pen, area: Rect, seat: Seat, shown: &Visit) {
    let visits = game.visits();
    // While correcting, the columns end soon after the chosen visit, so that it stays in view.
    let reach = usize::from(area.height / 2) * game.settings().players.count() + 1;
    let end = visits.partition_point(|visit| visit.first_move < shown.first_move) + reach;
    let backwards =
        visits[..end.min(visits.len())].iter().chain((end > visits.len()).then(|| game.current())).rev();
    let in_leg =
        backwards.skip_while(|visit| visit.leg > shown.leg).take_while(|visit| visit.leg == shown.leg);
    let own = in_leg.filter(|visit| visit.seat == seat && !visit.scores.is_empty()).take(area.height.into());
    let mut lines: Vec<Line> = own
        .map(|visit| chalk_line(visit, visit == shown && visit.ending.is_some(), area.width, pen.theme))
        .collect();
    lines.reverse();
    pen.lines(area, lines);
}

fn chalk_line(visit: &Visit, is_chosen: bool, width: u16, theme: Theme) -> Line<'static> {
    let (scored, style) = match (visit.ending, visit.points) {
        (Some(Ending::Bust), _) => ("BUST".to_owned(), theme.bad()),
        (_, points) => (points.to_string(), if points >= 100 { theme.gold() } else { BOLD }),
    };
    let mut spans = vec![
        Span::styled(format!("{scored:>4}"), style),
        Span::styled(" │ ", theme.faint()),
        format!("{:<4}", visit.standing).into(),
    ];
    if width >= 27 {
        let darts = if matches!(visit.scores[..], [Score::Total { .. } | Score::Bust]) {
            String::new()
        } else {
            visit.spelled()
        };
        spans.push(Span::styled(format!(" {darts:<14}"), theme.faint()));
    }
    Line::from(spans).style(if is_chosen { badge(PLAIN) } else { PLAIN }).centered()
}

/// A row for each player, for a small window.
fn draw_list(game: &Match, pen: &mut Pen, area: Rect) {
    let (players, rows) = (&game.settings().players, usize::from(area.height.max(1)));
    let columns = if players.count() > rows { 2 } else { 1 };
    let mut seats = window(players.count(), rows * columns, game.current().seat);
    let per_column = seats.len().div_ceil(columns);
    for column in area.grid(columns, 1) {
        let lines: Vec<Line> = seats
            .by_ref()
            .take(per_column)
            .map(|seat| {
                let colour = pen.theme.strong_player(seat);
                let score = format!(" {}{:>5} ", padded(&players[seat], 9), game.board().standing(seat));
                let more = format!("{}avg {:.1}", legs_won(game, seat, true), game.stats(seat).average());
                let more = if columns == 1 { more } else { legs_won(game, seat, true) };
                Line::from(vec![
                    Span::styled(score, if game.to_throw() == Some(seat) { badge(colour) } else { colour }),
                    " ".into(),
                    more.into(),
                ])
            })
            .collect();
        pen.lines(column, lines);
    }
}
