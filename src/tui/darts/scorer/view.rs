//! Draws a game at the board: the scoreboard, the news, the visit with what to aim at, and what the line would do.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span, Text};

use super::entry::{Counted, Query, spelled};
use super::{Ruling, Scorer, result, scoreboard};
use crate::darts::board::BULL;
use crate::darts::games::{Advice, Measure};
use crate::darts::matches::Match;
use crate::darts::matches::correction::Change;
use crate::darts::{Board, Dart, Ending, MAX_VISIT, Score};
use crate::game::Game;
use crate::text::{Ui, corrections, games, scorer as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::aiming::Aiming;
use crate::tui::darts::controls::DartsCommand;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::darts::pad;
use crate::tui::darts::view::{self, LineLabel, MouseEntry};
use crate::tui::keys::Click;
use crate::tui::line;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, big, is_roomy, scale};

/// From a higher score than this, the only advice is to keep hitting the treble 20.
const HIGHEST_SET_UP: i32 = 230;
const ADVICE_WIDTH: u16 = 80;

pub fn draw(screen: &Scorer, pen: &mut Pen, whole: Rect, cx: &Context) {
    let (game, look) = (screen.game(), pen.look);
    let mut area = whole;
    // A checkout is a search, so the advice is asked for once.
    let advice = advice(screen);
    let line = (line_label(screen, cx), notice(screen, cx));
    view::draw_surroundings(screen, line, overlays(screen, &advice), pen, &mut area, cx.now);
    if let Some((headline, sentences)) = question(screen, look) {
        line::draw_question(pen, &mut area, &headline, Span::styled(sentences, BOLD).into());
    }
    if let Some(outcome) = screen.result(cx.now) {
        let is_unnamed = game.roster().count() == 1 && game.roster().are_guests() && screen.playing.is_kept();
        let tally = screen.playing.tally().map(|tally| look.say(tally));
        let tally = tally.or(is_unnamed.then(|| look.say(text::NAME_FOR_BESTS)));
        return result::draw(game, outcome, tally, pen, area);
    }
    if !(screen.is_thrown() || game.profile().takes_totals && cx.enters_totals) {
        view::draw_board_or_pad(screen, mouse_entry(screen, &advice, look, whole), pen, &mut area, cx);
    }
    let is_advice_large = match advice {
        Advice::None => false,
        // A side's own target is large in its panel.
        Advice::Hit(_) => is_roomy(whole) && game.board().own_target(game.current().side).is_none(),
        Advice::Finish(_) | Advice::SetUp(_) => scale(whole) > 1,
    };
    // Hangul needs one row more than digits do.
    let advice_rows = 8 + u16::from(scale(whole) > 1 || look.ui == Ui::Korean);
    draw_visit(screen, &advice, pen, area.cut_bottom(if is_advice_large { advice_rows } else { 1 }));
    if screen.selected().is_none() && !screen.is_at_front_door() {
        draw_news(game, pen, area.cut_bottom(1));
    }
    scoreboard::draw(game, screen.shown_visit(), pen, area);
}

/// Returns the game's advice if it is worth showing with the visit that is shown.
fn advice(screen: &Scorer) -> Advice {
    let game = screen.game();
    match game.advice() {
        _ if screen.shown_visit() != game.current() => Advice::None,
        Advice::SetUp(_) if game.board().standing(game.current().side) > HIGHEST_SET_UP => Advice::None,
        advice => advice,
    }
}

/// Draws the visit's darts and then the advice, on one row. In a taller area, the advice is large above that row.
fn draw_visit(screen: &Scorer, advice: &Advice, pen: &mut Pen, mut area: Rect) {
    let (visit, look) = (screen.shown_visit(), pen.look);
    let (heading, style, aims) = match advice {
        Advice::None => (None, PLAIN, Vec::new()),
        Advice::Hit(target) => (Some(text::TARGET), look.gold(), vec![look.say(target)]),
        Advice::Finish(darts) => {
            (Some(text::CHECKOUT), look.gold(), darts.iter().map(Dart::to_string).collect())
        }
        Advice::SetUp(darts) => {
            (Some(text::SET_UP), look.faint(), darts.iter().map(Dart::to_string).collect())
        }
    };
    let colour = look.strong_player(visit.side.first_seat());
    let thrown = visit.moves().zip(&visit.scores).map(|(number, score)| {
        let style = if screen.selected() == Some(number) { badge(colour) } else { colour };
        Span::styled(format!(" {} ", look.say(score)), style)
    });
    let mut line = Line::from_iter(thrown);
    match heading {
        Some(heading) if area.height > 1 => {
            let inside = pen.panel(area.middle(ADVICE_WIDTH, area.height), heading, style, false);
            big::draw(pen, inside.padded(), &aims.join("  "), style);
        }
        Some(heading) => {
            line.push_span(Span::styled(format!(" {}", look.say(heading)), look.faint()));
            line.extend(
                aims.iter().flat_map(|aim| [" ".into(), Span::styled(format!(" {aim} "), badge(style))]),
            );
        }
        None => {}
    }
    let mut row = area.cut_bottom(1).middle(line.width() as u16, 1);
    pen.line(row, line.clone());
    for (number, span) in visit.moves().zip(line) {
        pen.on_click(row.cut_left(span.width() as u16), Click::Move(number));
    }
}

/// Says what the last visit brought, until the next one begins. What matters most gets a band of colour.
fn draw_news(game: &Match, pen: &mut Pen, row: Rect) {
    let look = pen.look;
    let Some(visit) = game.begun_visits().next_back() else { return };
    if let Some(news) = games::news(game, visit, look.ui) {
        return pen.band(row, &news, badge(look.gold()));
    }
    let is_maximum = visit.points == MAX_VISIT && game.board().grid().is_none();
    let band = match visit.ending {
        None => return,
        Some(Ending::Leg(_)) => badge(look.good()),
        Some(Ending::Bust) => badge(look.bad()),
        Some(Ending::Thrown) if is_maximum => badge(look.gold()),
        Some(Ending::Thrown) => PLAIN,
    };
    pen.band(row, &text::visit_summary(game, visit, look.ui), band);
}

fn mouse_entry(screen: &Scorer, advice: &Advice, look: Look, whole: Rect) -> MouseEntry {
    let game = screen.game();
    let mut overlays = overlays(screen, advice);
    // A board that only shows the target must not crowd the panels, nor repeat what they say.
    let has_room = is_roomy(whole) && game.roster().side_count() <= usize::from(2 * scale(whole));
    if !has_room || game.profile().measure == Measure::Lives {
        overlays.targets.clear();
    }
    let numbers = match game.board().grid() {
        Some(rows) => rows.iter().map(|row| row.number).collect(),
        None => [Board::Standard.numbers(), &[BULL]].concat(),
    };
    MouseEntry { overlays, numbers, buttons: vec![pad::miss(look)] }
}

/// The board shows the darts of the visit or, until it has one, of the visit before.
fn overlays(screen: &Scorer, advice: &Advice) -> Overlays {
    let game = screen.game();
    let looks_back =
        screen.shown_visit().scores.is_empty() && screen.aiming.as_ref().is_none_or(Aiming::looks_back);
    let marked = match game.visits().last() {
        Some(before) if looks_back => before,
        _ => screen.shown_visit(),
    };
    let darts = marked.scores.iter().filter_map(|&score| match score {
        Score::Dart(dart) => Some((dart, None)),
        Score::Landed(dart, point) => Some((dart, Some(point))),
        _ => None,
    });
    let targets = if let Advice::Hit(target) = advice { target.beds() } else { Vec::new() };
    Overlays { darts: darts.collect(), targets, ..Overlays::default() }
}

/// Returns `None` while nothing can be typed.
fn line_label(screen: &Scorer, cx: &Context) -> Option<LineLabel> {
    if screen.result(cx.now).is_some() || !screen.has_line() {
        return None;
    }
    let ruling = screen.ruling_asked();
    let (mode, examples): (_, &[_]) = match screen.selected() {
        _ if screen.state.question.is_some() => (text::ANSWER_PROMPT, &[]),
        Some(_) if screen.is_inserting() => (text::INSERT_PROMPT, &[]),
        Some(_) => (text::CORRECT_PROMPT, &[]),
        None if ruling == Some(Ruling::Leg) => (text::DECISION_PROMPT, &[]),
        None if ruling.is_some() => (text::RETIRE_PROMPT, &[]),
        None if screen.takes_totals(cx) => {
            (text::TOTAL_PROMPT, &[text::TOTAL_EXAMPLE, text::TOTAL_EXAMPLE_SHORT])
        }
        None => (text::DARTS_PROMPT, &[text::DARTS_EXAMPLE, text::DARTS_EXAMPLE_SHORT]),
    };
    let visit = screen.shown_visit();
    let name =
        if ruling.is_some() { "?".to_owned() } else { cx.look.say(&screen.game().roster()[visit.seat]) };
    Some(LineLabel { name, seat: visit.side.first_seat(), mode: Some(mode), examples })
}

/// Returns the headline and the sentences of a question that waits for its answer.
fn question(screen: &Scorer, look: Look) -> Option<(String, String)> {
    let game = screen.game();
    let Some(question) = &screen.state.question else {
        let is_due = game.awaits_decision() && screen.ruling_asked() == Some(Ruling::Leg);
        return is_due.then(|| (look.say(text::BULL_OFF), text::who_takes_the_leg(game, look.ui)));
    };
    Some(match &question.about {
        Query::Count { kind: Counted::Thrown, scores, index, possible } => {
            (look.say(text::DARTS_ASKED), look.say(text::how_many_darts(scores[*index], &spelled(possible))))
        }
        Query::Count { kind: Counted::AtDouble, scores, index, possible } => (
            look.say(text::DOUBLES_ASKED),
            look.say(text::how_many_at_a_double(scores[*index], &spelled(possible))),
        ),
        Query::Confirm(proposal) => {
            let warning = look.say(corrections::confirm_correction(game, &proposal.consequences));
            let is_typed = !question.line.is_empty() && !matches!(proposal.change, Change::Delete);
            let mut sentences =
                vec![if is_typed { format!("{}: {warning}", question.line) } else { warning }];
            if proposal.keeping_result.is_some() {
                sentences.push(look.say(corrections::or_keep_result(DartsCommand::KeepResult.key_name())));
            }
            (look.say(corrections::CORRECTION_ASKED), sentences.join(" "))
        }
    })
}

/// Returns what stands under the line: a message, or else what Enter would do.
fn notice(screen: &Scorer, cx: &Context) -> Text<'static> {
    let mut notice = screen.playing.prompt.notice(cx.look);
    // A ruling's preview lists the seats, which a refusal must not hide.
    let has_preview = notice.lines.is_empty() || screen.state.ruling.is_some();
    match screen.state.question {
        None if has_preview && screen.had_second_tries() && screen.game().is_over() => {
            notice.push_line(cx.look.say(throwing::UNDO_WAS_USED));
        }
        None if has_preview => notice.push_line(preview(screen, cx)),
        _ => {}
    }
    notice
}

/// Says what Enter would do with the line, or which visit is being corrected.
fn preview(screen: &Scorer, cx: &Context) -> Line<'static> {
    let game = screen.game();
    let look = cx.look;
    let line = screen.playing.prompt.text();
    let scores = screen.read_scores(line, cx).unwrap_or_default();
    if game.awaits_decision() && screen.ruling_asked() == Some(Ruling::Leg) && line.is_empty() {
        return Line::default();
    } else if screen.selected().is_none() && (screen.ruling_asked().is_some() || Score::begins_ruling(line)) {
        let ruling = match scores.first() {
            Some(&ruling) if game.preview(&scores).is_ok() => Some(ruling),
            _ => None,
        };
        return Line::styled(text::ruling_preview(game, ruling, look.ui), look.gold());
    }
    let sum = match scores[..] {
        [Score::Total { points, .. }] if Score::is_sum(line, true) => {
            Some(Span::styled(format!("{} ", look.say(text::sum(points))), BOLD))
        }
        _ => None,
    };
    let Some(visit) = screen.selected().map(|number| game.visit_of(number)) else {
        return Line::from_iter(sum.into_iter().chain(effect_of_scores(screen, &scores, look)));
    };
    let which = if game.profile().has_legs {
        look.say(corrections::correcting(visit.leg + 1, text::scores_of(visit)))
    } else {
        look.say(corrections::correcting_in_game(text::scores_of(visit)))
    };
    let ask = if screen.is_inserting() {
        corrections::TYPE_THE_SKIPPED_VISIT
    } else {
        corrections::TYPE_THE_RIGHT_SCORE
    };
    let ask = sum.unwrap_or(Span::styled(ask.get(look.ui), look.faint()));
    Line::from(vec![Span::styled(which + " ", look.faint()), ask])
}

/// Says what these scores would do if they were entered. Returns `None` if there are none or they would be refused.
fn effect_of_scores(screen: &Scorer, scores: &[Score], look: Look) -> Option<Span<'static>> {
    let game = screen.game();
    let after = game.preview(scores).ok()?;
    if scores.is_empty() || screen.try_out(scores).is_err() {
        return None;
    }
    let mut entered_before = game.current().scores.len();
    let shares =
        after.begun_visits().map(|visit| (visit, &visit.scores[std::mem::take(&mut entered_before)..]));
    let shares: Vec<_> = shares.collect();
    let text = match shares[..] {
        [(_, [.., Score::Bust { .. }])] => look.say(text::RECORDS_BUST),
        [(visit, _)] => text::visit_preview(&after, visit, look.ui),
        _ => return Some(Span::styled(text::shares(game.roster(), &shares, look.ui), look.gold())),
    };
    Some(Span::styled(text, look.faint()))
}
