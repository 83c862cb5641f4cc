//! Lays the Kakao scoreboard out, and draws its line and its notices.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::preview::Preview;
use super::rounds::Rounds;
use super::{cards, hero};
use crate::darts::kakao::Kakao;
use crate::darts::{Board, DARTS_PER_VISIT};
use crate::game::{Game, Outcome, Seat};
use crate::text::{Ui, kakao as text, scorer, signed, throwing};
use crate::tui::context::Context;
use crate::tui::darts::aiming::{Aiming, LANDING};
use crate::tui::darts::dartboard::Overlays;
use crate::tui::darts::pad;
use crate::tui::darts::scoring::Scoring;
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::{Cut, Pen, first_fitting, is_roomy, shorten, wrap};

const EARLIER_GAMES_SHOWN: usize = 8;
/// Of a board to click on, beside the cards.
const CLICKED_BOARD_WIDTH: u16 = 60;

pub struct View<'a> {
    scoring: &'a Scoring<Kakao>,
    earlier: &'a [Vec<i32>],
    cx: &'a Context,
    preview: Preview<'a>,
    /// While the result is up, and nothing is being typed over it.
    result: Option<&'a Outcome>,
}

impl<'a> View<'a> {
    pub fn new(scoring: &'a Scoring<Kakao>, earlier: &'a [Vec<i32>], cx: &'a Context) -> Self {
        let playing = &scoring.playing;
        let game = playing.game();
        let result = scoring.result(cx.now).filter(|_| playing.prompt.is_blank());
        let preview = match (&scoring.aiming, result.and_then(|_| game.best_visit())) {
            (_, Some(best)) => Preview::of_visit(game, best),
            (Some(aiming), _) if !aiming.looks_back() => Preview::of_visit(game, game.next_visit()),
            _ => Preview::of(game, playing.prompt.text(), scoring.selected()),
        };
        Self { scoring, earlier, cx, preview, result }
    }

    pub fn draw(&self, pen: &mut Pen, whole: Rect) {
        let look = pen.look;
        let mut area = whole;
        if self.scoring.is_thrown() && self.result.is_none() {
            self.draw_board(pen, area.cut_right((whole.height * 2).min(whole.width * 11 / 20)));
            self.scoring.draw_call(pen, area.cut_bottom(1), self.cx.now);
            let notice = self.scoring.playing.prompt.notice_lines(look, area.inset().width);
            pen.lines(area.cut_bottom(notice.len() as u16).inset(), notice);
        } else {
            let notice = self.notice(look, area.inset().width);
            pen.lines(area.cut_bottom((notice.len() as u16).clamp(1, 3)).inset(), notice);
            self.draw_prompt(pen, area.cut_bottom(1).inset());
            if self.cx.has_mouse && !self.scoring.is_thrown() && !pen.hides_prompts && whole.height >= 16 {
                self.draw_buttons(pen, &mut area);
            }
        }
        if is_roomy(whole) {
            return self.draw_roomy(pen, area);
        }
        pen.lines(area.cut_top(3), cards::rows(&self.preview, look));
        let story = wrap(self.story(look), area.inset().width);
        let rows = area.height.saturating_sub(2).min(story.len().clamp(2, 3) as u16);
        pen.lines(area.cut_top(rows).inset(), story);
        self.rounds().draw(pen, area);
    }

    fn rounds(&self) -> Rounds<'_> {
        Rounds { preview: &self.preview, result: self.result, selected: self.scoring.selected() }
    }

    fn is_single_round(&self) -> bool {
        self.preview.game.roster().count() == 1 && self.preview.game.settings().rounds == 1
    }

    /// Whose throw the line is changing, or else whose turn it is.
    fn thrower(&self) -> Seat {
        let Preview { game, pending, visit, .. } = &self.preview;
        let changes_a_throw = !pending.is_empty() && pending.start < game.visit(*visit).len();
        let is_landing =
            self.scoring.aiming.as_ref().and_then(|aiming| aiming.since_landing(self.cx.now)).is_some();
        let looks_back = self.scoring.selected().is_some() || changes_a_throw || is_landing;
        if looks_back { self.preview.seat() } else { game.seat_of(game.next_visit()) }
    }

    fn draw_roomy(&self, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        let preview = &self.preview;
        let is_narrow = area.width < 60;
        let is_tall = area.height >= 30;
        let hero_rows = match area.height {
            36.. => 12,
            26.. => 8,
            _ if look.ui == Ui::Korean
                || preview.game.roster().names().iter().any(|name| !name.is_ascii()) =>
            {
                6
            }
            _ => 5,
        };
        let hero = area.cut_top(hero_rows).inset();
        match self.result.map(Outcome::first_placed) {
            Some(winners) => hero::draw_winners(preview, winners, pen, hero),
            None => hero::draw_thrower(preview, self.thrower(), pen, hero),
        }
        let story = wrap(self.story(look), area.inset().width);
        let story_rows = if is_narrow || is_tall { 3 } else { story.len() as u16 };
        let count = preview.game.roster().count() as u16;
        let wanted = match is_tall {
            _ if self.is_single_round() => 0,
            true => 3 * count + 3,
            false => count + 1,
        };
        let least_for_cards = if area.height >= 24 { 13 } else { cards::STACKED_ROWS };
        let rounds =
            area.cut_bottom(wanted.min(area.height.saturating_sub(least_for_cards + story_rows).max(2)));
        let rounds =
            if is_tall && wanted > 0 { pen.panel(rounds, text::ROUNDS, look.faint(), false) } else { rounds };
        self.rounds().draw(pen, rounds);
        let room = area.cut_bottom(story_rows.min(area.height.saturating_sub(cards::STACKED_ROWS)).max(1));
        pen.lines(room.inset().middle(room.width, story.len() as u16), story.into_iter().map(Line::centered));
        let landed = self.scoring.aiming.as_ref().and_then(|aiming| aiming.since_landing(self.cx.now));
        let flight = landed.map(|since| since.div_duration_f64(LANDING)).filter(|&flown| flown < 1.0);
        cards::draw(preview, flight, pen, area);
    }

    fn story(&self, look: Look) -> Line<'static> {
        match self.result {
            Some(_) if !self.is_single_round() => {
                Line::styled(text::best_round(&self.preview.game, self.preview.visit, look.ui), look.gold())
            }
            _ => cards::story(&self.preview, look),
        }
    }

    fn draw_board(&self, pen: &mut Pen, area: Rect) {
        let game = &self.preview.game;
        let looks_back = self.scoring.aiming.as_ref().is_none_or(Aiming::looks_back);
        let has_prizes = self.scoring.is_thrown()
            || game.roster().is_computer(self.preview.seat()) && self.scoring.selected().is_none();
        let prizes = has_prizes.then(|| game.prizes(game.throws().len().saturating_sub(looks_back.into())));
        let darts = self.preview.round.iter().map(|throw| (throw.bed(), throw.point)).collect();
        self.scoring.draw_board(pen, area, Overlays { prizes, darts, ..Overlays::default() }, self.cx.now);
    }

    /// For the mouse: a board where there is room for one, and otherwise a pad. Takes its room off the area.
    fn draw_buttons(&self, pen: &mut Pen, area: &mut Rect) {
        let look = pen.look;
        let others = || [pad::miss(look)].into_iter().chain(pad::prizes(look));
        if self.result.is_some() {
            pad::draw_rows(pen, area, pad::prizes(look).into());
        } else if area.width >= 80 + CLICKED_BOARD_WIDTH && area.height >= CLICKED_BOARD_WIDTH / 2 + 3 {
            let mut room =
                area.cut_right(CLICKED_BOARD_WIDTH).middle(CLICKED_BOARD_WIDTH, CLICKED_BOARD_WIDTH / 2 + 3);
            pad::draw_framed(pen, room.cut_bottom(3), others().collect());
            self.draw_board(pen, room);
        } else {
            let beds = pad::beds(Board::Kakao, self.scoring.chosen_ring(), look);
            pad::draw_rows(pen, area, beds.into_iter().chain(others()).collect());
        }
    }

    fn notice(&self, look: Look, width: u16) -> Vec<Line<'static>> {
        let mut notice = self.scoring.playing.prompt.notice_lines(look, width);
        if notice.is_empty() || self.result.is_some() {
            let footnotes =
                self.result_line(look).or(self.foreseen(look)).into_iter().chain(self.earlier_line(look));
            notice.extend(footnotes.flat_map(|line| wrap(line, width)));
        }
        notice
    }

    /// What Enter would do to the total, and to a prize that is there already.
    fn foreseen(&self, look: Look) -> Option<Line<'static>> {
        let Preview { game, visit, round, pending, .. } = &self.preview;
        let seat = self.preview.seat();
        let throws = game.visit(*visit).get(pending.start).zip(round.get(pending.start));
        let replaced =
            throws.and_then(|(&old, &new)| text::prize_replaced(old, new)).map(|news| look.say(news));
        let (before, after) = (game.totals()[seat], self.preview.total(seat));
        let change = (before != after).then(|| look.say(text::on_enter(before, after)));
        let parts: Vec<String> = replaced.into_iter().chain(change).collect();
        (!parts.is_empty()).then(|| Line::styled(parts.join(" "), BOLD))
    }

    fn result_line(&self, look: Look) -> Option<Line<'static>> {
        let outcome = self.result?;
        let game = &self.preview.game;
        let first = outcome.first_placed();
        let result = text::result(outcome, game.roster(), game.totals()[*first.first()?], look.ui);
        let style = if let [seat] = first { look.player(*seat) } else { look.gold() };
        let tally = self.scoring.playing.tally().map(|tally| look.say(tally)).unwrap_or_default();
        let undone =
            self.scoring.had_second_tries().then(|| format!("  {}", look.say(throwing::UNDO_WAS_USED)));
        let notes = format!("{}  {tally}", undone.unwrap_or_default());
        Some(Line::from(vec![Span::styled(format!(" {result} "), badge(style)), notes.into()]))
    }

    fn earlier_line(&self, look: Look) -> Option<Line<'static>> {
        let roster = self.preview.game.roster();
        let just_ended = self.preview.is_rematch().then(|| self.scoring.playing.game().totals());
        let games = just_ended.into_iter().chain(self.earlier.iter().rev());
        let spelled =
            |totals: &Vec<i32>| totals.iter().map(|&total| signed(total)).collect::<Vec<_>>().join(" : ");
        let games: Vec<String> =
            games.take((EARLIER_GAMES_SHOWN / roster.count()).max(1)).map(spelled).collect();
        let totals = Some(games.join("  ·  ")).filter(|totals| !totals.is_empty())?;
        let line = if (2..=3).contains(&roster.count()) {
            let names: Vec<String> = roster.participants().iter().map(|player| look.say(player)).collect();
            look.say(text::earlier_games_of(&names.join(" : "), &totals))
        } else {
            look.say(text::earlier_games(&totals))
        };
        Some(Line::styled(line, look.faint()))
    }

    fn draw_prompt(&self, pen: &mut Pen, row: Rect) {
        let look = pen.look;
        if self.scoring.is_computers_turn() {
            return self.scoring.draw_call(pen, row, self.cx.now);
        } else if self.scoring.is_thrown() {
            return self.scoring.playing.draw_final_prompt(pen, row);
        }
        let game = &self.preview.game;
        let is_selected = self.scoring.selected().is_some();
        let seat = self.thrower();
        let name = shorten(&look.say(&game.roster()[seat]), row.width / 4);
        let sign =
            if is_selected { format!(" {} > ", scorer::CORRECT_PROMPT.get(look.ui)) } else { " > ".into() };
        let label = Line::from(vec![
            Span::styled(format!(" {name} "), badge(look.player(seat))),
            Span::styled(sign, BOLD),
        ]);
        let examples = match game.throws().len() % DARTS_PER_VISIT {
            _ if game.is_over() => [text::REMATCH_EXAMPLE, text::REMATCH_EXAMPLE_SHORT],
            0 => [text::ROUND_EXAMPLE, text::EXAMPLE_SHORT],
            _ => [text::THROW_EXAMPLE, text::EXAMPLE_SHORT],
        };
        let room = row.width.saturating_sub(label.width() as u16 + 1);
        let placeholder = first_fitting(examples.map(|example| example.get(look.ui)), room);
        self.scoring.playing.prompt.draw(pen, row, label, placeholder);
    }
}
