//! Lays out a game at the board, and says what the line would do.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::command::ScorerCommand;
use super::question::{Counted, Query, spelled};
use super::{Ruling, Scorer, grid, result_view, scoreboard, visit_view};
use crate::darts::board::BULL;
use crate::darts::games::{Advice, Measure};
use crate::darts::matches::correction::Change;
use crate::darts::{Board, Score};
use crate::game::Game;
use crate::text::{corrections, games, scorer as text, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::aiming::Aiming;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::darts::pad;
use crate::tui::darts::score_view::{LineLabel, ScoreView};
use crate::tui::look::{BOLD, Look};
use crate::tui::playing::OpenGame;
use crate::tui::widgets::{Cut, Pen, is_roomy, wrap};

/// The width of the clickable board beside the scores.
const BOARD_WIDTH: u16 = 54;
/// Its height includes three rows for the buttons under it.
const BOARD_HEIGHT: u16 = BOARD_WIDTH / 2 + 3;

pub struct View<'a> {
    pub screen: &'a Scorer,
    pub cx: &'a Context,
}

impl ScoreView for View<'_> {
    /// The board shows the darts of the visit or, until it has one, of the visit before.
    fn overlays(&self) -> Overlays {
        let game = self.screen.game();
        let looks_back = self.screen.shown_visit().scores.is_empty()
            && self.screen.aiming.as_ref().is_none_or(Aiming::looks_back);
        let marked = match game.visits().last() {
            Some(before) if looks_back => before,
            _ => self.screen.shown_visit(),
        };
        let darts = marked.scores.iter().filter_map(|&score| match score {
            Score::Dart(dart) => Some((dart, None)),
            Score::Landed(dart, point) => Some((dart, Some(point))),
            _ => None,
        });
        let targets = if let Advice::Hit(target) = game.advice() { target.beds() } else { Vec::new() };
        Overlays { darts: darts.collect(), targets, ..Overlays::default() }
    }

    fn line_label(&self) -> Option<LineLabel> {
        let Self { screen, cx } = self;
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

    fn notice(&self, width: u16) -> Vec<Line<'static>> {
        notice(self.screen, self.cx, width)
    }

    fn question(&self) -> Option<(String, String)> {
        let (game, look) = (self.screen.game(), self.cx.look);
        let Some(question) = &self.screen.state.question else {
            let is_due = game.awaits_decision() && self.screen.ruling_asked() == Some(Ruling::Leg);
            return is_due.then(|| (look.say(text::BULL_OFF), text::who_takes_the_leg(game, look.ui)));
        };
        Some(match &question.about {
            Query::Count { kind: Counted::Thrown, scores, index, possible } => (
                look.say(text::DARTS_ASKED),
                look.say(text::how_many_darts(scores[*index], &spelled(possible))),
            ),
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
                    sentences
                        .push(look.say(corrections::or_keep_result(ScorerCommand::KeepResult.key_name())));
                }
                (look.say(corrections::CORRECTION_ASKED), sentences.join(" "))
            }
        })
    }

    fn draw(&self, pen: &mut Pen, area: Rect, whole: Rect) {
        let screen = self.screen;
        let Some(outcome) = screen.result(self.cx.now) else { return draw_play(self, pen, area, whole) };
        let roster = screen.game().roster();
        let is_unnamed = roster.count() == 1 && roster.are_guests() && screen.playing.is_kept();
        let tally = screen.playing.tally().map(|tally| pen.look.say(tally));
        let tally = tally.or(is_unnamed.then(|| pen.look.say(text::NAME_FOR_BESTS)));
        result_view::draw(screen.game(), outcome, tally, pen, area);
    }
}

fn draw_play(view: &View, pen: &mut Pen, mut area: Rect, whole: Rect) {
    let View { screen, cx } = view;
    let (game, visit, selected) = (screen.game(), screen.shown_visit(), screen.selected());
    let look = pen.look;
    if !screen.is_thrown() && (!game.profile().takes_totals || !cx.enters_totals) {
        draw_board_or_pad(view, pen, &mut area);
    }
    let grid = game.board().grid();
    // A checkout is a search, so the advice is asked for once.
    let advice = game.advice();
    // A target that everyone shares gets a box of its own.
    let shared_target = match advice {
        Advice::Hit(target) if game.board().own_target(game.current().side).is_none() => Some(target),
        _ => None,
    };
    let has_target = shared_target.is_some();
    let advice = visit_view::worth_showing(advice, game, visit);
    let has_nothing_to_show = visit.scores.is_empty() && matches!(advice, Advice::None);
    let is_entering_darts = screen.is_thrown() || !screen.takes_totals(cx);
    let visit_rows = match area.height {
        _ if !is_roomy(whole) || area.width < 44 && !has_target => 1,
        // The panels of these games show the target themselves.
        _ if matches!(game.profile().measure, Measure::Lives | Measure::Targets) => 1,
        30.. if has_target => 10,
        // Hangul needs one row more than digits do.
        _ if has_target => 8 + u16::from(shared_target.is_some_and(|target| !look.say(target).is_ascii())),
        _ if !is_entering_darts && has_nothing_to_show => 0,
        36.. if grid.is_none() => 8,
        _ => 3,
    };
    visit_view::draw(visit, advice, selected, pen, area.cut_bottom(visit_rows));
    if screen.playing.moves().is_empty() {
        let rules = games::in_a_line(screen.playing.setup().name()).get(look.ui);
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

/// Draws what the mouse can enter darts on, and takes its room off the area.
fn draw_board_or_pad(view: &View, pen: &mut Pen, area: &mut Rect) {
    let View { screen, cx } = view;
    let look = pen.look;
    let has_buttons = cx.has_mouse && cx.has_clicked && !pen.hides_prompts;
    // Everyone's number and lives must be read from afar, and a board would only show what the panels say.
    let has_lives = screen.game().profile().measure == Measure::Lives;
    if has_lives && !has_buttons {
        return;
    }
    let columns = screen.game().roster().side_count().clamp(2, 5) as u16;
    if area.width >= BOARD_WIDTH + (columns * 20).max(72) && area.height >= BOARD_HEIGHT {
        let mut room = area.cut_right(BOARD_WIDTH).middle(BOARD_WIDTH, BOARD_HEIGHT);
        pad::draw_framed(pen, room.cut_bottom(3), Vec::from_iter(has_buttons.then(|| pad::miss(look))));
        return screen.draw_board(pen, room, view.overlays(), cx.now);
    }
    if has_buttons && area.height >= 16 {
        let numbers = match screen.game().board().grid() {
            Some(rows) => rows.iter().map(|row| row.number).collect(),
            None => [Board::Standard.numbers(), &[BULL]].concat(),
        };
        let beds = pad::beds(&numbers, screen.chosen_ring(), look);
        pad::draw_rows(pen, area, beds.into_iter().chain([pad::miss(look)]).collect());
    }
    // Too small to click on, a board can still show where the target is.
    let width = (area.height * 2).min(area.width.saturating_sub(columns * 15 + 14));
    if width >= 30 && !has_lives && matches!(screen.game().advice(), Advice::Hit(_)) {
        screen.draw_board(pen, area.cut_right(width), view.overlays(), cx.now);
    }
}

fn notice(screen: &Scorer, cx: &Context, width: u16) -> Vec<Line<'static>> {
    let look = cx.look;
    let prompt = &screen.playing.prompt;
    if screen.state.question.is_some() {
        // An empty row keeps the line still while a refusal comes and goes.
        if prompt.has_notice() { prompt.notice_lines(look, width) } else { vec![Line::default()] }
    } else if prompt.has_notice() && screen.state.ruling.is_some() {
        [prompt.notice_lines(look, width), wrap(preview(screen, cx), width)].concat()
    } else if prompt.has_notice() {
        prompt.notice_lines(look, width)
    } else if screen.had_second_tries() && screen.game().is_over() {
        wrap(look.say(throwing::UNDO_WAS_USED), width)
    } else {
        wrap(preview(screen, cx), width)
    }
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
        return Line::styled(text::ruling_foreseen(game, ruling, look.ui), look.gold());
    }
    let sum = match scores[..] {
        [Score::Total { points, .. }] if Score::is_sum(screen.playing.prompt.text(), true) => {
            Some(Span::styled(format!("{} ", look.say(text::sum(points))), BOLD))
        }
        _ => None,
    };
    let Some(visit) = screen.selected().map(|number| game.visit_of(number)) else {
        return Line::from_iter(sum.into_iter().chain(effect_of_scores(screen, &scores, look)));
    };
    let which = if game.profile().has_legs {
        look.say(corrections::correcting(visit.leg + 1, text::spoken(visit)))
    } else {
        look.say(corrections::correcting_in_game(text::spoken(visit)))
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
        [(visit, _)] => text::visit_foreseen(&after, visit, look.ui),
        _ => return Some(Span::styled(text::shares(game.roster(), &shares, look.ui), look.gold())),
    };
    Some(Span::styled(text, look.faint()))
}
