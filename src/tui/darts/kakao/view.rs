//! Lays the Kakao scoreboard out, and draws the totals.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::preview::Preview;
use super::{KakaoScreen, cards};
use crate::darts::DARTS_IN_HAND;
use crate::game::text::listed;
use crate::game::{Game, Seat};
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, is_roomy, padded, shorten, signed, widest, window, wrap};

const FIGURE_WIDTH: u16 = 6;
const EARLIER_GAMES_SHOWN: usize = 8;

pub fn draw(screen: &KakaoScreen, pen: &mut Pen, whole: Rect) {
    let (preview, theme, mut area) = (Preview::of(&screen.table), pen.theme, whole);
    let width = area.inset().width;
    let mut notice = screen.table.prompt.notice_lines(theme, width);
    if notice.is_empty() || is_result(screen, &preview) {
        notice.extend(footnotes(screen, &preview, theme).into_iter().flat_map(|line| wrap(line, width)));
    }
    let notice_rows = (notice.len() as u16).clamp(if area.height > 20 { 2 } else { 1 }, 3);
    pen.lines(area.cut_bottom(notice_rows).inset(), notice);
    draw_prompt(screen, &preview, pen, area.cut_bottom(1).inset());

    if is_roomy(whole) {
        let mut below = area.cut_bottom((area.height * 2 / 5).max(7));
        let story = area.cut_bottom(if area.height > 14 { 3 } else { 1 });
        pen.centred(story.middle(story.width, 1), cards::story(&preview, theme));
        cards::draw(&preview, pen, area);
        let total = below.cut_left(below.width * 2 / 5);
        if is_result(screen, &preview) && preview.game.totals().len() > 1 {
            draw_winner(&preview, pen, total)
        } else {
            draw_total(&preview, pen, total)
        }
        let inside = pen.frame(below, " Rounds ", theme.faint(), false);
        draw_scores(&preview, pen, inside);
    } else {
        pen.lines(area.cut_top(3), cards::rows(&preview, theme));
        let story = wrap(cards::story(&preview, theme), width);
        pen.lines(area.cut_top(area.height.saturating_sub(1).min(2)).inset(), story);
        draw_scores(&preview, pen, area);
    }
}

fn is_result(screen: &KakaoScreen, preview: &Preview) -> bool {
    preview.game.is_over() && screen.table.prompt.is_blank() && screen.table.selected().is_none()
}

/// The result, the running tally, and the totals of earlier games.
fn footnotes(screen: &KakaoScreen, preview: &Preview, theme: Theme) -> Vec<Line<'static>> {
    let (game, mut lines) = (&preview.game, Vec::new());
    let players = &game.settings().players;
    if is_result(screen, preview) {
        let leaders = game.leaders();
        let (best, names) = (
            signed(game.totals()[leaders[0]]),
            leaders.iter().map(|&seat| &players[seat]).collect::<Vec<_>>(),
        );
        let result = match (players.count(), leaders.len()) {
            (1, _) => format!(" Final total: {best} "),
            (_, 1) => format!(" {} wins with {best}! ", names[0]),
            _ => format!(" A tie: {} have {best} ", listed(&names, "and")),
        };
        let style = if leaders.len() == 1 { theme.player(leaders[0]) } else { theme.gold() };
        lines.push(Line::from(vec![
            Span::styled(result, badge(style)),
            format!("  {}", screen.table.tally().unwrap_or_default()).into(),
        ]));
    }
    let just_ended = preview.is_rematch().then(|| screen.table.game().totals());
    let earlier = just_ended.into_iter().chain(screen.earlier.iter().rev().map(Vec::as_slice));
    let totals = |totals: &[i32]| totals.iter().map(|&total| signed(total)).collect::<Vec<_>>().join(" : ");
    let earlier: Vec<String> =
        earlier.take((EARLIER_GAMES_SHOWN / players.count()).max(1)).map(totals).collect();
    let whose = if (2..=3).contains(&players.count()) {
        format!(" ({})", players.names().join(" : "))
    } else {
        String::new()
    };
    lines
        .extend((!earlier.is_empty()).then(|| {
            Line::styled(format!("Earlier games{whose}: {}", earlier.join("  ·  ")), theme.faint())
        }));
    lines
}

fn draw_prompt(screen: &KakaoScreen, preview: &Preview, pen: &mut Pen, row: Rect) {
    let (game, table) = (&preview.game, &screen.table);
    let is_correcting = table.selected().is_some()
        || !preview.pending.is_empty() && preview.pending.start < game.visit(preview.visit).len();
    let seat = if is_correcting { preview.seat() } else { game.seat_of(game.next_visit()) };
    let name = Span::styled(
        format!(" {} ", shorten(&game.settings().players[seat], row.width / 4)),
        badge(pen.theme.player(seat)),
    );
    let label = Line::from(vec![
        name,
        Span::styled(if table.selected().is_some() { " correct > " } else { " > " }, BOLD),
    ]);
    let placeholder = match (game.is_over(), row.width < 60, game.throws().len() % DARTS_IN_HAND) {
        (true, true, _) => "2D* for a rematch",
        (true, false, _) => "a throw, as 2D*, starts the rematch",
        (false, true, _) => "2D* or 1S2D*3T",
        (false, false, 0) => "a throw, as 2D*, or a whole round, as 1S2D*3T",
        (false, false, _) => "points 0-10, ring S D T, and perhaps * or #, as 2D*",
    };
    table.prompt.draw(pen, row, label, placeholder);
}

fn draw_winner(preview: &Preview, pen: &mut Pen, area: Rect) {
    let (game, leaders) = (&preview.game, preview.game.leaders());
    let (title, style) = match leaders[..] {
        [seat] => (
            format!(" ★ {} wins ", shorten(&game.settings().players[seat], area.width.saturating_sub(12))),
            pen.theme.player(seat),
        ),
        _ => (" ★ A tie ".to_owned(), pen.theme.gold()),
    };
    let inside = pen.frame(area, Span::styled(title, badge(style)), style, true);
    big::draw_like(pen, inside, &signed(game.totals()[leaders[0]]), "888", style);
}

fn draw_total(preview: &Preview, pen: &mut Pen, area: Rect) {
    let (seat, theme) = (preview.seat(), pen.theme);
    let (before, total) = (preview.game.totals()[seat], preview.total(seat));
    let title = format!(
        " Total · {} ",
        shorten(&preview.game.settings().players[seat], area.width.saturating_sub(12))
    );
    let inside =
        pen.frame(area, Span::styled(title, theme.strong_player(seat)), theme.player(seat), total != before);
    big::draw_like(
        pen,
        inside,
        &signed(total),
        "888",
        if total < 0 { theme.bad() } else { theme.player(seat) },
    );
    if total != before {
        let change = Line::styled(format!(" {} → {} on Enter ", signed(before), signed(total)), BOLD);
        pen.centred(area.inset().cut_bottom(1), change);
    }
}

/// Each player's latest rounds and total, in two columns if one cannot hold them all.
fn draw_scores(preview: &Preview, pen: &mut Pen, area: Rect) {
    let (count, rows) = (preview.game.totals().len(), usize::from(area.height.max(1)));
    let columns = if count > rows { 2 } else { 1 };
    let mut seats = window(count, rows * columns, preview.seat());
    let per_column = seats.len().div_ceil(columns);
    for mut column in area.grid(columns, 1) {
        let has_heading = columns == 1 && count < rows && rows > 3;
        if has_heading {
            draw_row(preview, pen, column.cut_top(1), None);
        }
        let pitch = if count * 2 < rows { 2 } else { 1 };
        seats
            .by_ref()
            .take(per_column)
            .for_each(|seat| draw_row(preview, pen, column.cut_top(pitch), Some(seat)));
    }
}

/// A player's row, or the heading.
fn draw_row(preview: &Preview, pen: &mut Pen, mut row: Rect, seat: Option<Seat>) {
    let (game, theme) = (&preview.game, pen.theme);
    let players = &game.settings().players;
    let figure = |text: String| format!("{text:>width$}", width = FIGURE_WIDTH.into());
    let total = seat.map_or("total".to_owned(), |seat| signed(preview.total(seat)));
    pen.line(
        row.cut_right(FIGURE_WIDTH + 2).inset(),
        Line::styled(total, seat.map_or(theme.faint(), |seat| theme.strong_player(seat))).right_aligned(),
    );

    let name_width = widest(players.names()).min(14).min(row.width.saturating_sub(2));
    let sign = match seat {
        Some(seat) if game.is_over() && players.count() > 1 && game.leaders().contains(&seat) => "★ ",
        Some(seat) if !game.is_over() && seat == game.seat_of(game.next_visit()) => "▶ ",
        _ => "  ",
    };
    let name = padded(seat.map_or("", |seat| &players[seat]), name_width);
    pen.line(
        row.cut_left(name_width + 2),
        Span::styled(format!("{sign}{name}"), theme.player(seat.unwrap_or(0))),
    );

    let rounds = window(
        game.settings().rounds as usize,
        (row.width / FIGURE_WIDTH).into(),
        game.round_of(preview.visit),
    );
    let figures = rounds.map(|round| match seat.map(|seat| round * players.count() + seat) {
        None => Span::styled(figure(format!("R{}", round + 1)), theme.faint()),
        Some(visit) => match preview.round_total(visit) {
            Some(total) => {
                Span::styled(figure(signed(total)), if visit == preview.visit { BOLD } else { PLAIN })
            }
            None => Span::styled(figure("·".to_owned()), theme.faint()),
        },
    });
    pen.line(row, Line::from_iter(figures));
}
