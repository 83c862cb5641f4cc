//! Lays the scorer out, and draws its prompt and what the line would do.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::entry::Question;
use super::{Scorer, grid, result_view, scoreboard, visit_view};
use crate::darts::games::Advice;
use crate::darts::{Board, Score, Visit};
use crate::game::Game;
use crate::text::{Ui, corrections, games, scorer as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::aiming::Aiming;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::darts::pad;
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::playing::OpenGame;
use crate::tui::widgets::{Cut, Pen, first_fitting, is_roomy, shorten, wrap};

/// Of a board to click on, beside the scores.
const CLICKED_BOARD_WIDTH: u16 = 54;

pub fn draw(screen: &Scorer, pen: &mut Pen, whole: Rect, cx: &Context) {
    let game = screen.game();
    let look = pen.look;
    let scoring = &screen.scoring;
    let selected = scoring.selected();
    let mut area = whole;
    let visit = selected.map_or(game.current(), |number| game.visit_of(number));
    if scoring.is_thrown() && scoring.result(cx.now).is_none() {
        draw_board(screen, visit, pen, area.cut_right((whole.height * 2).min(whole.width * 11 / 20)), cx);
    }
    let notice = notice(screen, cx, area.inset().width);
    pen.lines(area.cut_bottom((notice.len() as u16).min(4)).inset(), notice);
    let prompt = area.cut_bottom(1).inset();
    if let Some(outcome) = scoring.result(cx.now) {
        scoring.playing.draw_final_prompt(pen, prompt);
        let is_unnamed =
            game.roster().count() == 1 && game.roster().are_guests() && scoring.playing.is_kept();
        let tally = scoring.playing.tally().map(|tally| look.say(tally));
        return result_view::draw(
            game,
            outcome,
            tally.or(is_unnamed.then(|| look.say(text::NAME_FOR_BESTS))),
            pen,
            area,
        );
    }
    if screen.has_line() && !scoring.is_computers_turn() {
        draw_prompt(screen, visit, pen, prompt, cx);
    } else {
        scoring.draw_call(pen, prompt, cx.now);
    }
    if !scoring.is_thrown() && (!game.profile().takes_totals || !cx.enters_totals) {
        draw_board_or_pad(screen, visit, pen, &mut area, cx);
    }
    let grid = game.board().grid();
    let has_target = matches!(game.advice(), Advice::Hit(_));
    let visit_rows = match area.height {
        _ if !is_roomy(whole) || area.width < 44 && !has_target => 1,
        36.. if grid.is_none() => 10,
        30.. => 6,
        _ if has_target => 6 + u16::from(look.ui == Ui::Korean),
        _ => 3,
    };
    visit_view::draw(game, visit, selected, pen, area.cut_bottom(visit_rows));
    if scoring.playing.moves().is_empty() {
        let rules = games::in_a_line(scoring.playing.setup().name()).get(look.ui);
        let rules = wrap(Span::styled(rules, if has_target { BOLD } else { look.faint() }), area.width);
        pen.lines(
            area.cut_bottom((rules.len() as u16).min(area.height / 4).max(1)),
            rules.into_iter().map(Line::centered),
        );
    } else {
        let news = area.cut_bottom(1);
        if selected.is_none() {
            visit_view::draw_news(game, pen, news);
        }
    }
    match grid {
        Some(rows) => grid::draw(game, &rows, pen, area),
        None => scoreboard::draw(game, visit, pen, area),
    }
}

/// With the darts of the visit that is shown or, until it has one, of the visit before.
fn draw_board(screen: &Scorer, visit: &Visit, pen: &mut Pen, area: Rect, cx: &Context) {
    let looks_back = visit.scores.is_empty() && screen.scoring.aiming.as_ref().is_none_or(Aiming::looks_back);
    let marked = screen.game().visits().last().filter(|_| looks_back).unwrap_or(visit);
    let darts = marked.scores.iter().filter_map(|&score| match score {
        Score::Dart(dart) => Some((dart, None)),
        Score::Landed(dart, point) => Some((dart, Some(point))),
        _ => None,
    });
    let targets = if let Advice::Hit(target) = screen.game().advice() { target.beds() } else { Vec::new() };
    screen.scoring.draw_board(
        pen,
        area,
        Overlays { darts: darts.collect(), targets, ..Overlays::default() },
        cx.now,
    );
}

/// Takes its room off the area.
fn draw_board_or_pad(screen: &Scorer, visit: &Visit, pen: &mut Pen, area: &mut Rect, cx: &Context) {
    let look = pen.look;
    let has_buttons = cx.has_mouse && !pen.hides_prompts;
    let columns = screen.game().roster().side_count().clamp(2, 5) as u16;
    if area.width >= CLICKED_BOARD_WIDTH + (columns * 20).max(72)
        && area.height >= CLICKED_BOARD_WIDTH / 2 + 3
    {
        let mut room =
            area.cut_right(CLICKED_BOARD_WIDTH).middle(CLICKED_BOARD_WIDTH, CLICKED_BOARD_WIDTH / 2 + 3);
        pad::draw_framed(pen, room.cut_bottom(3), Vec::from_iter(has_buttons.then(|| pad::miss(look))));
        return draw_board(screen, visit, pen, room, cx);
    }
    if has_buttons && area.height >= 16 {
        let beds = pad::beds(Board::Standard, screen.scoring.chosen_ring(), look);
        pad::draw_rows(pen, area, beds.into_iter().chain([pad::miss(look)]).collect());
    }
    // Too small to click on, a board can still show where the target is.
    let width = (area.height * 2).min(area.width.saturating_sub(columns * 15 + 14));
    if width >= 30 && matches!(screen.game().advice(), Advice::Hit(_)) {
        draw_board(screen, visit, pen, area.cut_right(width), cx);
    }
}

fn notice(screen: &Scorer, cx: &Context, width: u16) -> Vec<Line<'static>> {
    let look = cx.look;
    let question = screen.question.as_ref().map(|question| match question {
        Question::Darts { fewest, .. } => look.say(text::how_many_darts(*fewest)),
        Question::Confirm(proposal) => {
            let warning = look.say(corrections::confirm_correction(screen.game(), &proposal.consequences));
            let other_way = proposal
                .keeping_result
                .as_ref()
                .map(|_| corrections::or_keep_result(Command::KeepResult.key_name()));
            other_way.map_or(warning.clone(), |other_way| format!("{warning} {}", look.say(other_way)))
        }
    });
    let prompt = &screen.scoring.playing.prompt;
    match question {
        Some(question) => wrap(Span::styled(question, look.gold()), width),
        None if prompt.has_notice() && screen.is_deciding() => {
            [prompt.notice_lines(look, width), wrap(preview(screen, cx), width)].concat()
        }
        None if prompt.has_notice() => prompt.notice_lines(look, width),
        None if screen.scoring.had_second_tries() && screen.game().is_over() => {
            wrap(look.say(throwing::UNDO_WAS_USED), width)
        }
        None => wrap(preview(screen, cx), width),
    }
}

/// What Enter would do with the line, or which visit is being corrected.
fn preview(screen: &Scorer, cx: &Context) -> Line<'static> {
    let game = screen.game();
    let look = cx.look;
    let scores = screen.typed(cx).unwrap_or_default();
    let line = screen.scoring.playing.prompt.text();
    if screen.is_deciding() && line.is_empty() {
        return Line::styled(text::who_takes_the_leg(game, look.ui), look.gold());
    } else if screen.scoring.selected().is_none() && (screen.is_deciding() || Score::begins_ruling(line)) {
        let ruling = scores.first().copied().filter(|_| game.preview(&scores).is_ok());
        return Line::styled(text::ruling_foreseen(game, ruling, look.ui), look.gold());
    }
    let sum = match scores[..] {
        [Score::Total { points, .. }] if Score::is_sum(screen.scoring.playing.prompt.text(), true) => {
            Some(Span::styled(format!("{} ", look.say(text::sum(points))), BOLD))
        }
        _ => None,
    };
    let Some(visit) = screen.scoring.selected().map(|number| game.visit_of(number)) else {
        return Line::from_iter(sum.into_iter().chain(foreseen(screen, &scores, look)));
    };
    let which = if game.profile().has_legs {
        look.say(corrections::correcting(visit.leg + 1, text::spoken(visit)))
    } else {
        look.say(corrections::correcting_in_game(text::spoken(visit)))
    };
    let ask = if screen.scoring.is_inserting() {
        corrections::TYPE_THE_SKIPPED_VISIT
    } else {
        corrections::TYPE_THE_RIGHT_SCORE
    };
    let ask = sum.unwrap_or(Span::styled(ask.get(look.ui), look.faint()));
    Line::from(vec![Span::styled(which + " ", look.faint()), ask])
}

fn foreseen(screen: &Scorer, scores: &[Score], look: Look) -> Option<Span<'static>> {
    let game = screen.game();
    let after = game.preview(scores).ok().filter(|_| !scores.is_empty() && screen.try_out(scores).is_ok())?;
    let mut entered_before = game.current().scores.len();
    let shares =
        after.begun_visits().map(|visit| (visit, &visit.scores[std::mem::take(&mut entered_before)..]));
    let shares: Vec<_> = shares.collect();
    let text = match shares[..] {
        [(_, [.., Score::Bust])] => look.say(text::RECORDS_BUST),
        [(visit, _)] => text::visit_foreseen(&after, visit, look.ui),
        _ => return Some(Span::styled(text::shares(game.roster(), &shares, look.ui), look.gold())),
    };
    Some(Span::styled(text, look.faint()))
}

fn draw_prompt(screen: &Scorer, visit: &Visit, pen: &mut Pen, row: Rect, cx: &Context) {
    let look = pen.look;
    let (mode, examples): (_, &[_]) = match (screen.scoring.selected(), screen.takes_totals(cx)) {
        (Some(_), _) if screen.scoring.is_inserting() => (text::INSERT_PROMPT, &[]),
        _ if screen.is_deciding() => (text::DECISION_PROMPT, &[]),
        (Some(_), _) => (text::CORRECT_PROMPT, &[]),
        (None, true) => (text::TOTAL_PROMPT, &[text::TOTAL_EXAMPLE, text::TOTAL_EXAMPLE_SHORT]),
        (None, false) => (text::DARTS_PROMPT, &[text::DARTS_EXAMPLE, text::DARTS_EXAMPLE_SHORT]),
    };
    let name = shorten(&look.say(&screen.game().roster()[visit.seat]), row.width / 4);
    let name = if screen.is_deciding() { "?".to_owned() } else { name };
    let label = Line::from(vec![
        Span::styled(format!(" {name} "), badge(look.player(visit.side.first_seat()))),
        Span::styled(format!(" {} > ", mode.get(look.ui)), BOLD),
    ]);
    let room = row.width.saturating_sub(label.width() as u16 + 1);
    let placeholder = first_fitting(examples.iter().map(|example| example.get(look.ui)), room);
    screen.scoring.playing.prompt.draw(pen, row, label, placeholder);
}
