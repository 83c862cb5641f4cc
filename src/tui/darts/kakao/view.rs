//! Lays the Kakao scoreboard out, and words its notices.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::command::KakaoCommand;
use super::preview::Preview;
use super::rounds::Rounds;
use super::{KakaoScreen, cards, hero};
use crate::darts::{Board, DARTS_PER_VISIT};
use crate::game::{Game, Outcome, Seat};
use crate::text::{Ui, kakao as text, scorer, signed, throwing};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::aiming::Aiming;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::darts::pad;
use crate::tui::darts::score_view::{LineLabel, ScoreView};
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::motion;
use crate::tui::targets::Target;
use crate::tui::widgets::{Cut, Pen, is_roomy, wrap};

const EARLIER_GAMES_SHOWN: usize = 8;
/// The width of the clickable board beside the cards.
const BOARD_WIDTH: u16 = 60;
/// Its height includes three rows for the buttons under it.
const BOARD_HEIGHT: u16 = BOARD_WIDTH / 2 + 3;

pub struct View<'a> {
    screen: &'a KakaoScreen,
    cx: &'a Context,
    preview: Preview<'a>,
    /// The outcome, while the result is shown and nothing is being typed over it.
    result: Option<&'a Outcome>,
}

impl ScoreView for View<'_> {
    fn overlays(&self) -> Overlays {
        let game = &self.preview.game;
        let looks_back = self.screen.aiming.as_ref().is_none_or(Aiming::looks_back);
        let has_prizes = self.screen.is_thrown()
            || game.roster().is_computer(self.preview.seat()) && self.screen.selected().is_none();
        let prizes = has_prizes.then(|| game.prizes(game.throws().len().saturating_sub(looks_back.into())));
        let darts = self.preview.round.iter().map(|throw| (throw.bed(), throw.point)).collect();
        Overlays { prizes, darts, ..Overlays::default() }
    }

    fn line_label(&self) -> Option<LineLabel> {
        if self.screen.is_thrown() || self.result.is_some() && self.screen.playing.is_match() {
            return None;
        }
        let game = &self.preview.game;
        let seat = self.thrower();
        let examples = match game.throws().len() % DARTS_PER_VISIT {
            _ if game.is_over() => &[text::REMATCH_EXAMPLE, text::REMATCH_EXAMPLE_SHORT],
            0 => &[text::ROUND_EXAMPLE, text::EXAMPLE_SHORT],
            _ => &[text::THROW_EXAMPLE, text::EXAMPLE_SHORT],
        };
        let mode = self.screen.selected().is_some().then_some(scorer::CORRECT_PROMPT);
        Some(LineLabel { name: self.cx.look.say(&game.roster()[seat]), seat, mode, examples })
    }

    fn notice(&self, width: u16) -> Vec<Line<'static>> {
        let look = self.cx.look;
        let mut notice = self.screen.playing.prompt.notice_lines(look, width);
        if self.screen.is_thrown() && self.result.is_none() {
            return notice;
        }
        if notice.is_empty() || self.result.is_some() {
            let footnotes = self
                .result_line(look)
                .or(self.effect_of_enter(look))
                .into_iter()
                .chain(self.earlier_line(look));
            notice.extend(footnotes.flat_map(|line| wrap(line, width)));
        }
        // An empty row keeps the line still while the preview under it comes and goes.
        notice.resize(notice.len().clamp(1, 3), Line::default());
        notice
    }

    fn draw(&self, pen: &mut Pen, mut area: Rect, whole: Rect) {
        let look = pen.look;
        if self.cx.has_mouse
            && self.cx.has_clicked
            && !self.screen.is_thrown()
            && !pen.hides_prompts
            && whole.height >= 16
        {
            self.draw_buttons(pen, &mut area);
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
}

impl<'a> View<'a> {
    pub fn new(screen: &'a KakaoScreen, cx: &'a Context) -> Self {
        let game = screen.game();
        let prompt = &screen.playing.prompt;
        let result = screen.result(cx.now).filter(|_| !screen.is_line_played_at_result());
        let preview = match (&screen.aiming, result.and_then(|_| game.best_visit())) {
            (_, Some(best)) => Preview::of_visit(game, best),
            (Some(aiming), _) if !aiming.looks_back() => Preview::of_visit(game, game.next_visit()),
            _ => Preview::of(game, prompt.text(), screen.selected()),
        };
        Self { screen, cx, preview, result }
    }

    fn rounds(&self) -> Rounds<'_> {
        Rounds { preview: &self.preview, result: self.result, selected: self.screen.selected() }
    }

    fn is_single_round(&self) -> bool {
        self.preview.game.roster().count() == 1 && self.preview.game.settings().rounds == 1
    }

    /// Returns whose throw is being changed or is landing, or else whose turn it is.
    fn thrower(&self) -> Seat {
        let Preview { game, pending, visit, .. } = &self.preview;
        let changes_a_throw = !pending.is_empty() && pending.start < game.visit(*visit).len();
        let is_landing = self.screen.since_landing(self.cx.now).is_some();
        let looks_back = self.screen.selected().is_some() || changes_a_throw || is_landing;
        if looks_back { self.preview.seat() } else { game.seat_of(game.next_visit()) }
    }

    fn draw_roomy(&self, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        let preview = &self.preview;
        let is_narrow = area.width < 60;
        let is_tall = area.height >= 30;
        let has_hangul =
            look.ui == Ui::Korean || preview.game.roster().names().iter().any(|name| !name.is_ascii());
        let hero_rows = match area.height {
            36.. if preview.game.roster().count() == 1 => 10,
            // A plain screen needs seven rows for large type, which only the cards can have here.
            ..30 if look.is_plain => 2,
            26.. => 8,
            _ => 5 + u16::from(has_hangul),
        };
        let mut hero = area.cut_top(hero_rows).inset();
        // This keeps the letters off the cards' frames.
        hero.cut_bottom(1);
        match self.result.map(Outcome::first_placed) {
            Some(winners) => hero::draw_winners(preview, winners, pen, hero),
            None => hero::draw_thrower(preview, pen, hero),
        }
        let story = wrap(self.story(look), area.inset().width);
        let story_rows = if is_narrow {
            3
        } else if is_tall {
            2
        } else {
            story.len() as u16
        };
        let count = preview.game.roster().count() as u16;
        let wanted = match is_tall {
            _ if self.is_single_round() => 0,
            true => 2 * count + 2,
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
        area.cut_bottom(is_tall.into());
        let has_new_prize = preview.round.last().is_some_and(|throw| throw.prize.is_some());
        let landed = if has_new_prize { self.screen.since_landing(self.cx.now) } else { None };
        let since = landed.or(self.screen.motion.map(|motion| motion.elapsed(self.cx.now)));
        let flight = since.map(|since| since.div_duration_f64(motion::LENGTH)).filter(|&flown| flown < 1.0);
        cards::draw(preview, flight, pen, area);
    }

    fn story(&self, look: Look) -> Line<'static> {
        match self.result {
            Some(_) if !self.is_single_round() => {
                Line::styled(text::best_round(&self.preview.game, self.preview.visit, look.ui), BOLD)
            }
            _ => cards::story(&self.preview, look),
        }
    }

    /// Draws a board to click on if there is room, and otherwise a pad. Takes its room off the area.
    fn draw_buttons(&self, pen: &mut Pen, area: &mut Rect) {
        let look = pen.look;
        let prizes = || {
            [
                pad::button(look.say(text::STAR), look.gold(), Target::Run(KakaoCommand::Star.wording())),
                pad::button(look.say(text::AHA), look.aha(), Target::Run(KakaoCommand::Aha.wording())),
            ]
        };
        let others = || [pad::miss(look)].into_iter().chain(prizes());
        if area.width >= 80 + BOARD_WIDTH && area.height >= BOARD_HEIGHT {
            let mut room = area.cut_right(BOARD_WIDTH).middle(BOARD_WIDTH, BOARD_HEIGHT);
            pad::draw_framed(pen, room.cut_bottom(3), others().collect());
            self.screen.draw_board(pen, room, self.overlays(), self.cx.now);
        } else if self.result.is_some() {
            pad::draw_rows(pen, area, prizes().into());
        } else {
            let beds = pad::beds(Board::Kakao.numbers(), self.screen.chosen_ring(), look);
            pad::draw_rows(pen, area, beds.into_iter().chain(others()).collect());
        }
    }

    /// Says what Enter would do to the total, and to a prize that is there already.
    fn effect_of_enter(&self, look: Look) -> Option<Line<'static>> {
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
        let tally = self.screen.playing.tally().map(|tally| look.say(tally)).unwrap_or_default();
        let undone =
            self.screen.had_second_tries().then(|| format!("  {}", look.say(throwing::UNDO_WAS_USED)));
        let notes = format!("{}  {tally}", undone.unwrap_or_default());
        Some(Line::from(vec![Span::styled(format!(" {result} "), badge(style)), notes.into()]))
    }

    /// Lists the totals of the games before this one, the latest first.
    fn earlier_line(&self, look: Look) -> Option<Line<'static>> {
        let roster = self.preview.game.roster();
        let just_ended = self.preview.is_rematch().then(|| self.screen.playing.game().totals());
        let games = just_ended.into_iter().chain(self.screen.state.earlier_totals.iter().rev());
        let spelled =
            |totals: &Vec<i32>| totals.iter().map(|&total| signed(total)).collect::<Vec<_>>().join(" : ");
        let games: Vec<String> =
            games.take((EARLIER_GAMES_SHOWN / roster.count()).max(1)).map(spelled).collect();
        let totals = games.join("  ·  ");
        if totals.is_empty() {
            return None;
        }
        let line = if (2..=3).contains(&roster.count()) {
            let names: Vec<String> = roster.participants().iter().map(|player| look.say(player)).collect();
            look.say(text::earlier_games_of(&names.join(" : "), &totals))
        } else {
            look.say(text::earlier_games(&totals))
        };
        Some(Line::styled(line, look.faint()))
    }
}
