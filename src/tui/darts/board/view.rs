//! Lays the scorer out, and draws the visit that is on: its darts, its checkout and its prompt.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::{BoardScreen, cricket_view, result_view, x01_view};
use crate::darts::DARTS_IN_HAND;
use crate::darts::board::x01::{Gate, MAX_VISIT};
use crate::darts::board::{Board, Dart, Ending, Match, Score, Visit, checkout};
use crate::game::text::counted;
use crate::game::{Game, Seat};
use crate::tui::context::Context;
use crate::tui::table::Tabled;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big, is_roomy, shorten, wrap};

pub fn draw(screen: &BoardScreen, pen: &mut Pen, whole: Rect, cx: &Context) {
    let (game, theme, mut area) = (screen.game(), pen.theme, whole);
    let width = area.inset().width;
    let notice = match &screen.question {
        Some(question) => wrap(Span::styled(question.text(), theme.gold()), width),
        None => screen.table.prompt.notice_lines(theme, width),
    };
    let notice = if notice.is_empty() { wrap(preview(screen, cx, theme), width) } else { notice };
    pen.lines(area.cut_bottom((notice.len() as u16).min(4)).inset(), notice);
    draw_prompt(screen, pen, area.cut_bottom(1).inset(), cx);
    if game.is_over() && screen.table.selected().is_none() {
        return result_view::draw(screen, pen, area);
    }

    let visit = screen.table.selected().map_or(game.current(), |number| game.visit_of(number));
    let is_tall = area.height >= 30;
    if is_roomy(whole) {
        draw_visit(screen, pen, area.cut_bottom(if is_tall { 6 } else { 3 }), visit);
    } else {
        pen.line(area.cut_bottom(1).inset(), visit_line(screen, visit, theme));
    }
    let moment = area.cut_bottom(1);
    if screen.table.selected().is_none() {
        draw_moment(game, pen, moment);
    }

    let columns = game.settings().players.count().min(5) as u16;
    let board_width =
        (area.height * 2).min(area.width.saturating_sub(columns * if columns > 2 { 25 } else { 36 }));
    if board_width >= 38 {
        let marked = if visit.scores.is_empty() { game.visits().last().unwrap_or(visit) } else { visit };
        screen.dartboard.draw(pen, area.cut_right(board_width), &marked.scores);
    }
    match game.board() {
        Board::X01(_) => x01_view::draw(screen, pen, area, visit),
        Board::Cricket(cricket) => cricket_view::draw(game, cricket, pen, area),
    }
}

/// `legs 2`, or `sets 1 · legs 2`; nothing in a match of one leg.
pub fn legs_won(game: &Match, seat: Seat, is_short: bool) -> String {
    let stats = game.stats(seat);
    match (game.settings().sets, game.settings().legs, is_short) {
        (1, 1, _) => String::new(),
        (1, _, true) => format!("L{} ", stats.legs),
        (_, _, true) => format!("S{} L{} ", stats.sets, stats.legs_in_set),
        (1, ..) => format!("legs {} · ", stats.legs),
        _ => format!("sets {} · legs {} · ", stats.sets, stats.legs_in_set),
    }
}

/// A player's frame, heavy while it is their turn. Returns the inside.
pub fn player_frame(game: &Match, pen: &mut Pen, area: Rect, seat: Seat) -> Rect {
    let (is_up, colour) = (game.to_throw() == Some(seat), pen.theme.player(seat));
    let name = &game.settings().players[seat];
    let title = if area.width < 12 {
        shorten(name, area.width.saturating_sub(2))
    } else {
        format!(" {} ", shorten(name, area.width - 4))
    };
    pen.frame(
        area,
        Span::styled(title, if is_up { badge(colour) } else { colour.patch(BOLD) }),
        colour,
        is_up,
    )
}

fn route(game: &Match, visit: &Visit) -> Option<Vec<Dart>> {
    let Board::X01(x01) = game.board() else { return None };
    let way_in = if visit.points == 0 { x01.way_in(visit.seat) } else { Gate::Straight };
    checkout::route(visit.standing, visit.darts_in_hand(), way_in, x01.rules.out)
        .filter(|_| visit == game.current())
}

/// What each of the visit's three darts was, or should be.
fn slots(screen: &BoardScreen, visit: &Visit, theme: Theme) -> Vec<(String, Style, &'static str)> {
    let thrown = visit.moves().zip(&visit.scores).map(|(number, score)| {
        let style = if screen.table.selected() == Some(number) {
            badge(theme.player(visit.seat))
        } else {
            theme.strong_player(visit.seat)
        };
        (score.to_string().replace('=', ""), style, "")
    });
    let aims = route(screen.game(), visit)
        .into_iter()
        .flatten()
        .map(|aim| (aim.to_string(), theme.gold(), " checkout "));
    thrown.chain(aims).collect()
}

fn draw_visit(screen: &BoardScreen, pen: &mut Pen, area: Rect, visit: &Visit) {
    let (theme, mut slots) = (pen.theme, slots(screen, visit, pen.theme).into_iter());
    let is_total = matches!(visit.scores[..], [Score::Total { .. }]);
    for (number, cell) in (1..).zip(area.grid(if is_total { 1 } else { DARTS_IN_HAND }, 1)) {
        match slots.next() {
            Some((text, style, title)) => {
                let (title, border) = if title.is_empty() {
                    (format!(" dart {number} "), theme.player(visit.seat))
                } else {
                    (title.to_owned(), style)
                };
                let is_chosen = style == badge(theme.player(visit.seat));
                let inside =
                    pen.frame(cell, if is_total { " visit ".to_owned() } else { title }, border, is_chosen);
                big::draw(pen, inside, &text, if inside.height > 1 && is_chosen { border } else { style });
            }
            None => {
                pen.frame(
                    cell,
                    Span::styled(format!(" dart {number} "), theme.faint()),
                    theme.faint(),
                    false,
                );
            }
        }
    }
}

fn visit_line(screen: &BoardScreen, visit: &Visit, theme: Theme) -> Line<'static> {
    let mut line = Line::default();
    for (index, (text, style, title)) in slots(screen, visit, theme).into_iter().enumerate() {
        if index == visit.scores.len() {
            line.push_span(Span::styled(title.trim_start(), theme.faint()));
        }
        line.extend([Span::styled(text, style), " ".into()]);
    }
    line
}

/// What the last visit brought, until the next one begins. A bust, a 180 and a finish get a band of colour.
fn draw_moment(game: &Match, pen: &mut Pen, row: Rect) {
    let Some(visit) = game.visits().last().filter(|_| game.current().scores.is_empty()) else { return };
    let (players, theme) = (&game.settings().players, pen.theme);
    let name = &players[visit.seat];
    let (text, band) = match (visit.ending, game.legs().last(), game.board()) {
        (Some(Ending::Won(_)), Some(leg), _) => {
            let prize = if leg.won_set && game.settings().sets > 1 { "the set" } else { "the leg" };
            (
                format!(
                    "GAME SHOT! {} wins {prize} in {}",
                    &players[leg.winner],
                    counted(leg.darts as usize, "dart")
                ),
                Some(theme.good()),
            )
        }
        (Some(Ending::Bust), ..) => (format!("BUST! {name} stays on {}", visit.standing), Some(theme.bad())),
        (.., Board::X01(_)) if visit.points == MAX_VISIT => {
            (format!("★ ★ ★  180!  {name}  ★ ★ ★"), Some(theme.gold()))
        }
        (.., Board::X01(_)) => (format!("{name} scored {}, leaving {}", visit.points, visit.standing), None),
        _ => (format!("{name}: {}, {}", visit.spelled(), counted(visit.marks as usize, "mark")), None),
    };
    pen.band(row, &text, band.map_or(PLAIN, badge));
}

/// A visit's darts, or its total with no sign before it.
pub fn spoken(visit: &Visit) -> String {
    visit.spelled().replace('=', "")
}

/// What Enter would do with the line, or which visit is being corrected.
fn preview(screen: &BoardScreen, cx: &Context, theme: Theme) -> Line<'static> {
    let game = screen.game();
    if let Some(visit) = screen.table.selected().map(|number| game.visit_of(number)) {
        let ask = match screen.typed(cx).as_deref() {
            Ok([Score::Total { points, .. }]) if Score::is_sum(screen.table.prompt.text(), true) => {
                format!("That makes {points}.")
            }
            _ => "Type the right score.".to_owned(),
        };
        let text = format!("Leg {}: {}. {ask}", visit.leg + 1, spoken(visit));
        return Line::styled(text, theme.faint());
    }
    let scores = screen.typed(cx).unwrap_or_default();
    let is_sum = Score::is_sum(screen.table.prompt.text(), screen.takes_totals(cx));
    let sum = match scores[..] {
        [Score::Total { points, .. }] if is_sum => format!("That makes {points}. "),
        _ => String::new(),
    };
    let text = match game.preview(&scores).filter(|_| !scores.is_empty() && !game.is_over()) {
        None => return Line::styled(shares(game, &scores).unwrap_or(sum), theme.gold()),
        Some(_) if scores.last() == Some(&Score::Bust) => "Enter records a bust.".to_owned(),
        Some(Visit { ending: Some(Ending::Bust), .. }) => "That would bust.".to_owned(),
        Some(Visit { ending: Some(Ending::Won(_)), .. }) => "That would win the leg.".to_owned(),
        Some(visit) if screen.is_x01() => format!("That would leave {}.", visit.standing),
        Some(visit) => format!("That would make {} in this visit.", counted(visit.marks as usize, "mark")),
    };
    Line::from(vec![Span::styled(sum, BOLD), Span::styled(text, theme.faint())])
}

/// Who would get what, where a line runs over more than one visit.
fn shares(game: &Match, scores: &[Score]) -> Option<String> {
    let shares = game.shares(scores).filter(|shares| shares.len() > 1)?;
    let named = shares.iter().map(|(seat, scores)| {
        let scores: Vec<String> = scores.iter().map(Match::spell).collect();
        format!("{} for {}", scores.join(" "), &game.settings().players[*seat])
    });
    Some(format!("That is {} visits: {}.", shares.len(), named.collect::<Vec<_>>().join(", then ")))
}

fn draw_prompt(screen: &BoardScreen, pen: &mut Pen, row: Rect, cx: &Context) {
    let game = screen.game();
    let selected = screen.table.selected();
    if game.is_over() && selected.is_none() {
        return screen.table.draw_final_prompt(pen, row);
    }
    let seat = selected.map_or(game.current(), |number| game.visit_of(number)).seat;
    let (mode, placeholder) = match (selected, screen.takes_totals(cx)) {
        (Some(_), _) => ("correct", ""),
        (None, true) => {
            ("total", if row.width < 60 { "60, or T20" } else { "the whole visit, as 60, or a dart, as T20" })
        }
        (None, false) => (
            "darts",
            if row.width < 60 { "T20 D16 5" } else { "T20, D16, 5, 25, BULL or 0; several with spaces" },
        ),
    };
    let name = Span::styled(
        format!(" {} ", shorten(&game.settings().players[seat], row.width / 4)),
        badge(pen.theme.player(seat)),
    );
    screen.table.prompt.draw(
        pen,
        row,
        Line::from(vec![name, Span::styled(format!(" {mode} > "), BOLD)]),
        placeholder,
    );
}
