//! Lays the scorer out, and draws its prompt and what the line would do.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::entry::Question;
use super::{Scorer, grid, result_view, scoreboard, visit_view};
use crate::darts::{Score, Visit};
use crate::game::Game;
use crate::text::{games, scorer as text};
use crate::tui::context::Context;
use crate::tui::playing::OpenGame;
use crate::tui::theme::{BOLD, Theme, badge};
use crate::tui::widgets::{Cut, Pen, first_fitting, is_roomy, shorten, wrap};

pub fn draw(screen: &Scorer, pen: &mut Pen, whole: Rect, cx: &Context) {
    let game = screen.game();
    let theme = pen.theme;
    let selected = screen.scoring.selected();
    let mut area = whole;
    let notice = notice(screen, cx, area.inset().width);
    pen.lines(area.cut_bottom((notice.len() as u16).min(4)).inset(), notice);
    let prompt = area.cut_bottom(1).inset();
    if let Some(outcome) = screen.scoring.playing.outcome().filter(|_| selected.is_none()) {
        screen.scoring.playing.draw_final_prompt(pen, prompt);
        return result_view::draw(game, outcome, screen.scoring.playing.tally(), pen, area);
    }

    let visit = selected.map_or(game.current(), |number| game.visit_of(number));
    draw_prompt(screen, visit, pen, prompt, cx);
    if is_roomy(whole) {
        visit_view::draw(game, visit, selected, pen, area.cut_bottom(if area.height >= 30 { 6 } else { 3 }));
    } else {
        pen.line(area.cut_bottom(1).inset(), visit_view::line(game, visit, selected, theme));
    }
    let news = area.cut_bottom(1);
    if screen.scoring.playing.moves().is_empty() {
        let rules = games::in_a_line(screen.scoring.playing.setup().name()).get(theme.ui);
        pen.centred(news, Span::styled(shorten(rules, news.width), theme.faint()));
    } else if selected.is_none() {
        visit_view::draw_news(game, pen, news);
    }

    let columns = game.roster().side_count().min(5) as u16;
    let board_width =
        (area.height * 2).min(area.width.saturating_sub(columns * if columns > 2 { 25 } else { 36 }));
    if board_width >= 38 {
        let marked = if visit.scores.is_empty() { game.visits().last().unwrap_or(visit) } else { visit };
        screen.dartboard.draw(pen, area.cut_right(board_width), &marked.scores);
    }
    match game.board().grid() {
        Some(rows) => grid::draw(game, &rows, pen, area),
        None => scoreboard::draw(game, visit, pen, area),
    }
}

fn notice(screen: &Scorer, cx: &Context, width: u16) -> Vec<Line<'static>> {
    let theme = cx.theme;
    let question = screen.question.as_ref().map(|question| match question {
        Question::Darts { fewest, .. } => theme.say(text::how_many_darts(*fewest)),
        Question::Confirm { consequences, .. } => {
            theme.say(text::confirm_correction(screen.game(), consequences))
        }
    });
    let prompt = &screen.scoring.playing.prompt;
    match question {
        Some(question) => wrap(Span::styled(question, theme.gold()), width),
        None if prompt.has_notice() => prompt.notice_lines(theme, width),
        None => wrap(preview(screen, cx), width),
    }
}

/// What Enter would do with the line, or which visit is being corrected.
fn preview(screen: &Scorer, cx: &Context) -> Line<'static> {
    let game = screen.game();
    let theme = cx.theme;
    let scores = screen.typed(cx).unwrap_or_default();
    let sum = match scores[..] {
        [Score::Total { points, .. }] if Score::is_sum(screen.scoring.playing.prompt.text(), true) => {
            Some(Span::styled(format!("{} ", theme.say(text::sum(points))), BOLD))
        }
        _ => None,
    };
    let Some(visit) = screen.scoring.selected().map(|number| game.visit_of(number)) else {
        return Line::from_iter(sum.into_iter().chain(foreseen(screen, &scores, theme)));
    };
    let which = if game.profile().has_legs {
        theme.say(text::correcting(visit.leg + 1, text::spoken(visit)))
    } else {
        theme.say(text::correcting_in_game(text::spoken(visit)))
    };
    let ask = sum.unwrap_or(Span::styled(text::TYPE_THE_RIGHT_SCORE.get(theme.ui), theme.faint()));
    Line::from(vec![Span::styled(which + " ", theme.faint()), ask])
}

fn foreseen(screen: &Scorer, scores: &[Score], theme: Theme) -> Option<Span<'static>> {
    let game = screen.game();
    let after = game.preview(scores).ok().filter(|_| !scores.is_empty() && screen.try_out(scores).is_ok())?;
    let mut entered_before = game.current().scores.len();
    let shares =
        after.begun_visits().map(|visit| (visit, &visit.scores[std::mem::take(&mut entered_before)..]));
    let shares: Vec<_> = shares.collect();
    let text = match shares[..] {
        [(_, [.., Score::Bust])] => theme.say(text::RECORDS_BUST),
        [(visit, _)] => text::visit_foreseen(&after, visit, theme.ui),
        _ => return Some(Span::styled(text::shares(game.roster(), &shares, theme.ui), theme.gold())),
    };
    Some(Span::styled(text, theme.faint()))
}

fn draw_prompt(screen: &Scorer, visit: &Visit, pen: &mut Pen, row: Rect, cx: &Context) {
    let theme = pen.theme;
    let (mode, examples): (_, &[_]) = match (screen.scoring.selected(), screen.takes_totals(cx)) {
        (Some(_), _) => (text::CORRECT_PROMPT, &[]),
        (None, true) => (text::TOTAL_PROMPT, &[text::TOTAL_EXAMPLE, text::TOTAL_EXAMPLE_SHORT]),
        (None, false) => (text::DARTS_PROMPT, &[text::DARTS_EXAMPLE, text::DARTS_EXAMPLE_SHORT]),
    };
    let name = shorten(&theme.say(&screen.game().roster()[visit.seat]), row.width / 4);
    let label = Line::from(vec![
        Span::styled(format!(" {name} "), badge(theme.player(visit.seat))),
        Span::styled(format!(" {} > ", mode.get(theme.ui)), BOLD),
    ]);
    let room = row.width.saturating_sub(label.width() as u16 + 1);
    let placeholder = first_fitting(examples.iter().map(|example| example.get(theme.ui)), room);
    screen.scoring.playing.prompt.draw(pen, row, label, placeholder);
}
