//! Draws the Kakao game: the headline, the cards, the sentence that explains them, the rounds, and the line.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};

use super::cards::{self, Card};
use super::preview::Preview;
use super::rounds::Rounds;
use super::{KakaoScreen, announcement};
use crate::darts::board::BULL;
use crate::darts::kakao::{Kakao, Prizes, Wedges};
use crate::darts::{DARTS_PER_VISIT, kakao};
use crate::game::{Game, Outcome, Prize, Seat};
use crate::text::{kakao as text, scorer, signed, throwing, words};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::aiming::Aiming;
use crate::tui::darts::controls::DartsCommand;
use crate::tui::darts::dartboard::Overlays;
use crate::tui::darts::view::{self, LineLabel, MouseEntry};
use crate::tui::darts::{DartGame, pad};
use crate::tui::front_door;
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, badge, prize_style};
use crate::tui::motion;
use crate::tui::targets::Target;
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen, cells, is_roomy, scale, wrapped_height};

const EARLIER_GAMES_SHOWN: usize = 8;

pub struct View<'a> {
    screen: &'a KakaoScreen,
    cx: &'a Context,
    preview: Preview<'a>,
    /// The outcome, while the result is shown and nothing is being typed over it.
    result: Option<&'a Outcome>,
}

fn ends_on_prize(game: &Kakao) -> bool {
    game.throws().last().is_some_and(|throw| throw.prize.is_some())
}

/// Returns the visit that decided the game, unless the last dart has a prize to explain.
fn visit_at_result(game: &Kakao) -> Option<usize> {
    if ends_on_prize(game) { Some(game.next_visit() - 1) } else { game.deciding_visit() }
}

impl<'a> View<'a> {
    pub fn new(screen: &'a KakaoScreen, cx: &'a Context) -> Self {
        let game = screen.game();
        let prompt = &screen.playing.prompt;
        let result = screen.result(cx.now).filter(|_| !screen.is_line_played_at_result());
        let preview = match (&screen.aiming, result.and_then(|_| visit_at_result(game))) {
            (_, Some(visit)) => Preview::of_visit(game, visit),
            (Some(aiming), _) if !aiming.looks_back() => Preview::of_visit(game, game.next_visit()),
            _ => Preview::of(game, prompt.text(), screen.selected()),
        };
        Self { screen, cx, preview, result }
    }

    pub fn draw(&self, pen: &mut Pen, whole: Rect) {
        let &Self { screen, cx, ref preview, result } = self;
        let mut area = whole;
        let line = (self.line_label(), self.notice(pen.look));
        view::draw_surroundings(screen, line, self.overlays(), pen, &mut area, cx.now);
        if !screen.is_thrown() {
            view::draw_board_or_pad(screen, self.mouse_entry(pen.look), pen, &mut area, cx);
        }
        if screen.is_at_front_door() {
            return self.draw_rules(pen, area);
        }
        let announced = self.announced().filter(|_| is_roomy(whole));
        if is_roomy(whole) && announced.is_none() {
            // A plain screen needs seven rows for large type, which in a small window only the cards can have.
            let rows = if pen.look.is_plain && scale(whole) == 1 { 1 } else { 3 + 2 * scale(whole) };
            self.draw_headline(pen, area.cut_top(rows).inset());
            area.cut_top(1);
        }
        let story = self.story(pen.look).centered();
        let story_rows = wrapped_height(story.clone(), area.inset().width);
        let card_rows = match announced {
            Some(_) => 4 + 10 * scale(whole),
            None if is_roomy(whole) && area.width >= cards::FRAMED_WIDTH => 9 * scale(whole),
            None => 3,
        };
        // The headline already has the total of a single round.
        if !(self.is_single_round() && is_roomy(whole)) {
            let most_rows = area.height.saturating_sub(card_rows + story_rows);
            Rounds { preview, result, selected: screen.selected() }.draw(pen, &mut area, most_rows);
        }
        let margin = scale(whole) - 1;
        let room = area.cut_bottom((story_rows + 2 * margin).min(area.height.saturating_sub(3)));
        pen.text(room.inner(Margin::new(1, margin)), story);
        if let Some(wedges) = announced {
            let (seat, has_cards) = (self.thrower(), !preview.round.is_empty());
            let cards = area.cut_bottom(if has_cards { 3 + 6 * margin } else { 0 });
            let name = Span::styled(pen.look.say(&preview.game.roster()[seat]), pen.look.strong_player(seat));
            announcement::draw(name, wedges, pen, area.inset());
            area = cards;
        }
        cards::draw(&std::array::from_fn(|index| self.card(index, pen.look)), self.flight(), pen, area);
    }

    /// At a real board, the first round's prizes stand in the place of an example.
    fn draw_rules(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let example = match self.wedges() {
            Some(wedges) => announcement::in_a_line(wedges, "·", look),
            None if self.screen.is_thrown() => vec![Span::styled("3T", look.key()), " = 27".into()],
            None => vec![
                Span::styled("1S 2D", look.key()),
                Span::styled("*", look.gold()),
                Span::styled(" 3T", look.key()),
                " = 37".into(),
            ],
        };
        let rings = if self.wedges().is_some() { text::BOARD_RULES_IN_A_LINE } else { text::RING_RULE };
        let star = if self.preview.game.settings().is_typed() { "*" } else { "★" };
        let rules =
            [(" ", PLAIN, rings), (star, look.gold(), text::STAR_RULE), ("#", look.aha(), text::AHA_RULE)];
        let rules = rules.map(|(sign, style, rule)| {
            Line::from(vec![Span::styled(format!("{sign} "), style), look.say(rule).into()])
        });
        front_door::draw_example(&example, Text::from_iter(rules), pen, area.inset());
    }

    /// Returns the prizes for the dart that is to be entered, if the game is at a real board.
    fn wedges(&self) -> Option<Wedges> {
        let game = &self.preview.game;
        let number = self.screen.selected().unwrap_or(game.throws().len());
        game.wedges(number / DARTS_PER_VISIT).filter(|_| self.result.is_none())
    }

    /// Returns the prizes while a visit waits for its first dart, and the last star has flown.
    fn announced(&self) -> Option<Wedges> {
        let Preview { game, pending, .. } = &self.preview;
        let is_busy = game.is_in_mid_turn() || !pending.is_empty() || self.flight().is_some();
        self.wedges().filter(|_| !is_busy)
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

    /// Draws who has won, or a real board's prizes, or else the name and the total of whoever threw the cards.
    fn draw_headline(&self, pen: &mut Pen, area: Rect) {
        let (look, roster) = (pen.look, self.preview.game.roster());
        let wedges = self.preview.game.wedges(self.preview.visit).filter(|_| self.result.is_none());
        // Prizes that cannot be large stand under the line.
        if let Some(wedges) = wedges.filter(|&wedges| wedges != Wedges::default())
            && big::draw_spans(pen, area, &announcement::in_a_line(wedges, "·", look))
        {
            return;
        }
        let name = |seat: Seat| look.say(&roster[seat]);
        let total = |seat: Seat| signed(self.preview.total(seat));
        let (label, seat, style) = match self.result.map(Outcome::first_placed) {
            _ if roster.count() == 1 => (look.say(text::TOTAL), Seat(0), look.strong_player(Seat(0))),
            Some(&[seat]) => {
                (format!("{} {}", name(seat), look.say(words::WIN)), seat, look.strong_player(seat))
            }
            Some(&[seat, ..]) => (look.say(text::TIE), seat, BOLD),
            _ => (name(self.preview.seat()), self.preview.seat(), look.strong_player(self.preview.seat())),
        };
        // Every player's line is measured, so that the size stays as the turn passes.
        let lines: Vec<String> = match self.result {
            Some(_) => vec![label.clone(); roster.count()],
            None => roster.seats().map(|seat| format!("{}  {:>2}", name(seat), total(seat))).collect(),
        };
        if let Some(size) = Size::fitting(&lines, area, look).filter(|_| roster.count() > 1) {
            return size.draw(pen, area, &[Span::styled(&lines[seat.0], style)]);
        }
        // Where the label cannot be large, the total still is.
        let total = total(seat);
        let label_width = (cells(&label) + 2).min(area.width / 2);
        let total_width = big::width(&total, Rect { width: area.width - label_width, ..area }, look);
        let mut area = area.middle(label_width + total_width.unwrap_or(cells(&total)), area.height);
        pen.line(area.cut_left(label_width).middle(label_width, 1), Span::styled(label, style));
        big::draw(pen, area, &total, style);
    }

    fn card(&self, index: usize, look: Look) -> Card {
        let Preview { game, visit, round, pending, half_typed } = &self.preview;
        let colour = look.player(self.preview.seat());
        let is_played = index < game.visit(*visit).len();
        let click = is_played.then_some(Click::Move(visit * DARTS_PER_VISIT + index));
        let is_active = pending.contains(&index);
        let card = match *half_typed {
            Some((typed_at, points)) if typed_at == index => Card {
                figure: vec![Span::styled(points.to_string(), look.faint())],
                note: Line::styled(look.say(text::NEEDS_RING), look.faint()),
                border: colour,
                is_active: true,
                ..Card::default()
            },
            _ if index < round.len() => Card { is_active, ..Card::scored(round, index, colour, look) },
            _ if index == round.len() => {
                match game.wedges(*visit).and_then(|wedges| wedges.worth_doubling(round)) {
                    Some(score) => Card {
                        figure: vec![Span::styled("★?", look.gold())],
                        note: Line::styled(look.say(text::star_doubles(score)), look.gold()),
                        border: colour,
                        ..Card::default()
                    },
                    None => Card {
                        note: Line::styled(look.say(text::NEXT), look.faint()),
                        border: colour,
                        ..Card::default()
                    },
                }
            }
            _ => Card { border: look.faint(), ..Card::default() },
        };
        Card { click, ..card }
    }

    /// Returns how far a star that was just won has flown, from 0 to 1.
    fn flight(&self) -> Option<f64> {
        let has_star = self.preview.round.last().is_some_and(|throw| throw.prize == Some(Prize::Star));
        let landed = self.screen.since_landing(self.cx.now).filter(|_| has_star);
        let since = landed.or(self.screen.motion.map(|motion| motion.elapsed(self.cx.now)))?;
        Some(since.div_duration_f64(motion::LENGTH)).filter(|&flown| flown < 1.0)
    }

    /// At the result, the story names the round that decided the game. A prize on the last dart keeps its sentence.
    fn story(&self, look: Look) -> Text<'static> {
        let game = &self.preview.game;
        let Some(visit) = self.result.filter(|_| !self.is_single_round()).and_then(|_| game.deciding_visit())
        else {
            return self.sentence(look).into();
        };
        let deciding = Line::styled(text::deciding_round(game, visit, look.ui), BOLD);
        ends_on_prize(game).then(|| self.sentence(look)).into_iter().chain([deciding]).collect()
    }

    /// Returns one sentence about the latest prize of this round, or else its latest throw.
    fn sentence(&self, look: Look) -> Line<'static> {
        let Preview { game, round, pending, .. } = &self.preview;
        let cards = if pending.is_empty() { 0..round.len() } else { pending.clone() };
        let Some(index) = cards.clone().rfind(|&index| round[index].prize.is_some()).or(cards.last()) else {
            let rules = match self.screen.is_thrown() {
                true => throwing::PRIZES_IN_A_LINE,
                false if game.is_at_real_board() => text::BOARD_RULES_IN_A_LINE,
                false => text::RULES_IN_A_LINE,
            };
            return Line::styled(rules.get(look.ui), look.faint());
        };
        let story = text::story(round, index, &look.spell(&kakao::arithmetic(round, index)), look.ui);
        Line::styled(story, round[index].prize.map_or(PLAIN, |prize| prize_style(prize, look)))
    }

    /// At the result, only a prize can still be added.
    fn mouse_entry(&self, look: Look) -> MouseEntry {
        let prizes = [
            pad::button(look.say(text::STAR), look.gold(), Target::Run(DartsCommand::Star.wording())),
            pad::button(look.say(text::AHA), look.aha(), Target::Run(DartsCommand::Aha.wording())),
        ];
        let game = &self.preview.game;
        let (numbers, miss) = if self.result.is_some() {
            (Vec::new(), None)
        } else {
            let bull = game.is_at_real_board().then_some(BULL);
            (game.dartboard().numbers().iter().copied().chain(bull).collect(), Some(pad::miss(look)))
        };
        let prizes = prizes.into_iter().filter(|_| !game.is_at_real_board());
        MouseEntry { overlays: self.overlays(), numbers, buttons: miss.into_iter().chain(prizes).collect() }
    }

    fn overlays(&self) -> Overlays {
        let game = &self.preview.game;
        let looks_back = self.screen.aiming.as_ref().is_none_or(Aiming::looks_back);
        let has_prizes = self.screen.is_thrown()
            || game.roster().is_computer(self.preview.seat()) && self.screen.selected().is_none();
        let prizes = has_prizes.then(|| game.prizes(game.throws().len().saturating_sub(looks_back.into())));
        let prizes = if game.is_at_real_board() { self.wedges().map(Prizes::Wedges) } else { prizes };
        // The darts are pulled out of a real board before the next visit.
        let thrown = self.preview.round.iter().filter(|_| self.announced().is_none());
        Overlays {
            prizes,
            darts: thrown.map(|throw| (throw.bed(), throw.point)).collect(),
            ..Overlays::default()
        }
    }

    /// Returns `None` while nothing can be typed.
    fn line_label(&self) -> Option<LineLabel> {
        let game = &self.preview.game;
        let ends_here = self.screen.playing.is_match() || game.is_at_real_board();
        if self.screen.is_thrown() || self.result.is_some() && ends_here {
            return None;
        }
        let seat = self.thrower();
        let examples = match game.throws().len() % DARTS_PER_VISIT {
            _ if game.is_at_real_board() => &[text::DARTS_EXAMPLE, text::DARTS_EXAMPLE_SHORT],
            _ if game.is_over() => &[text::REMATCH_EXAMPLE, text::REMATCH_EXAMPLE_SHORT],
            0 => &[text::ROUND_EXAMPLE, text::EXAMPLE_SHORT],
            _ => &[text::THROW_EXAMPLE, text::EXAMPLE_SHORT],
        };
        let mode = self.screen.selected().is_some().then_some(scorer::CORRECT_PROMPT);
        Some(LineLabel { name: self.cx.look.say(&game.roster()[seat]), seat, mode, examples })
    }

    /// Returns what stands under the line: a message, or else what Enter would do, and the result.
    fn notice(&self, look: Look) -> Text<'static> {
        let mut notice = self.screen.playing.prompt.notice(look);
        if self.result.is_some() || notice.lines.is_empty() && !self.screen.is_thrown() {
            let wedges = self.wedges().filter(|_| !self.screen.is_at_front_door());
            let prizes = wedges.map(|wedges| Line::from(announcement::in_a_line(wedges, " · ", look)));
            notice.extend(self.result_line(look).or(self.effect_of_enter(look)).or(prizes));
            notice.extend(self.earlier_line(look));
        }
        notice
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
        // A roomy window's headline names the winner.
        let result = if is_roomy(self.cx.area) && outcome.winners().len() == 1 {
            String::new()
        } else {
            format!(" {result} ")
        };
        let style = if let [seat] = first { look.player(*seat) } else { look.gold() };
        let tally = self.screen.playing.tally().map(|tally| look.say(tally)).unwrap_or_default();
        let undone = self.screen.had_second_tries().then(|| look.say(throwing::UNDO_WAS_USED) + " ");
        Some(Line::from(vec![
            Span::styled(result, badge(style)),
            format!(" {}{tally}", undone.unwrap_or_default()).into(),
        ]))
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
