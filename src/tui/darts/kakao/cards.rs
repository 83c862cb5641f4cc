//! The three cards of a round, where a prize is seen to land, and the sentence that tells of it.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::preview::Preview;
use super::prize_lane;
use crate::darts::DARTS_PER_VISIT;
use crate::darts::kakao::{self, Throw};
use crate::game::prize::is_reached_by_star;
use crate::game::{Game, Prize, prize};
use crate::text::{kakao as text, signed, throwing};
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, PLAIN, prize_badge, prize_style};
use crate::tui::widgets::{Cut, Pen, big, padded};

const LINK: &str = "◀━★━";
const LINK_WIDTH: u16 = 4;
/// The height of the three cards when they are stacked, because there is no room for them side by side.
pub const STACKED_ROWS: u16 = 9;
/// A card needs no more rows than this, with its digits at their largest.
const MOST_ROWS: u16 = 16;
const LEAST_ROWS_OVER_LANE: u16 = 11;

/// Shows how a throw's value changed, as in `4 → −4 → −8`. Each new value has the colour of the prize that made it.
fn changes(round: &[Throw], index: usize, look: Look) -> Vec<Span<'static>> {
    let prizes = round[index].prize.into_iter().chain([Prize::Star]);
    let values = kakao::values(round, index);
    let later = values[1..]
        .iter()
        .zip(prizes)
        .map(|(&value, prize)| Span::styled(format!(" → {}", signed(value)), prize_style(prize, look)));
    std::iter::once(Span::raw(signed(values[0]))).chain(later).collect()
}

/// Returns one sentence about the latest prize of the round, or else about its latest throw.
pub fn story(preview: &Preview, look: Look) -> Line<'static> {
    let round = &preview.round;
    let last_prize = |cards: std::ops::Range<usize>| cards.rev().find(|&index| round[index].prize.is_some());
    let cards = if preview.pending.is_empty() { 0..round.len() } else { preview.pending.clone() };
    let Some(index) = last_prize(cards.clone()).or(cards.last()) else {
        let is_thrown = preview.game.settings().throwing.is_some();
        let rules = if is_thrown { throwing::PRIZES_IN_A_LINE } else { text::RULES_IN_A_LINE };
        return Line::styled(rules.get(look.ui), look.faint());
    };
    let story = text::story(round, index, &look.spell(&kakao::arithmetic(round, index)), look.ui);
    Line::styled(story, round[index].prize.map_or(PLAIN, |prize| prize_style(prize, look)))
}

fn throw_with_badge(throw: Throw, look: Look) -> Vec<Span<'static>> {
    let prize = throw.prize.map(|prize| prize_badge(prize, look));
    std::iter::once(Span::styled(format!("{} ", text::throw(throw.with_prize(None), look.ui)), BOLD))
        .chain(prize)
        .collect()
}

/// Returns how a throw's score comes about. A miss has no working.
fn working(round: &[Throw], index: usize, look: Look) -> String {
    if round[index].points() == 0 { String::new() } else { look.spell(&kakao::arithmetic(round, index)) }
}

/// `flight` is how far a prize that was just won has come, from 0 to 1.
pub fn draw(preview: &Preview, flight: Option<f64>, pen: &mut Pen, mut area: Rect) {
    let is_stacked = area.width < 60;
    let has_lane = !is_stacked && area.height >= LEAST_ROWS_OVER_LANE + prize_lane::ROWS;
    area = area.middle(area.width, MOST_ROWS + if has_lane { prize_lane::ROWS } else { 0 });
    let lane = area.cut_bottom(if has_lane { prize_lane::ROWS } else { 0 });
    let width = area.width.saturating_sub(2 * LINK_WIDTH) / DARTS_PER_VISIT as u16;
    let mut area = if is_stacked {
        area.middle(area.width, STACKED_ROWS)
    } else {
        area.middle(3 * width + 2 * LINK_WIDTH, area.height)
    };
    let cards: [Rect; DARTS_PER_VISIT] = std::array::from_fn(|index| {
        let card = if is_stacked { area.cut_top(3) } else { area.cut_left(width) };
        let gap = area.cut_left(if is_stacked { 0 } else { LINK_WIDTH });
        if is_reached_by_star(&preview.round, index) && !has_lane {
            pen.line(gap.middle(LINK_WIDTH, 1), Span::styled(LINK, pen.look.gold()));
        }
        draw_card(preview, pen, card, index);
        card
    });
    if has_lane {
        prize_lane::draw(&preview.round, &cards, flight, pen, lane);
    } else {
        prize_lane::draw_flight_only(&preview.round, &cards, flight, pen);
    }
}

/// Returns a text as wide as the round's widest score, so that all its cards have digits of one size.
fn widest_score(round: &[Throw]) -> String {
    let scores = (0..round.len()).map(|index| signed(prize::score(round, index)));
    let widest =
        scores.chain(["88".to_owned()]).max_by_key(|score| score.chars().count()).unwrap_or_default();
    widest.replace(|c: char| c.is_ascii_digit(), "8")
}

fn draw_card(preview: &Preview, pen: &mut Pen, area: Rect, index: usize) {
    let round = &preview.round;
    let look = pen.look;
    let half_typed = preview.half_typed.filter(|(card, _)| *card == index);
    let is_pending = preview.pending.contains(&index) || half_typed.is_some();
    let colour = look.player(preview.seat());
    let border = match round.get(index) {
        Some(_) if is_reached_by_star(round, index) => look.gold(),
        Some(throw) => throw.prize.map_or(colour, |prize| prize_style(prize, look)),
        None if index == round.len() => colour,
        None => look.faint(),
    };
    let mut inside = pen.panel(area, text::card_title(index + 1), border, is_pending);
    if index < preview.game.visit(preview.visit).len() && !preview.is_rematch() {
        pen.targets.add(area, Click::Move(preview.visit * DARTS_PER_VISIT + index));
    }
    if inside.height == 1 {
        let Some(&throw) = round.get(index) else { return };
        pen.line(inside.inset(), throw_with_badge(throw, look));
        return pen.line(inside.inset(), Line::from(changes(round, index, look)).style(BOLD).right_aligned());
    }
    let top = inside.cut_top(1);
    let sums = inside.cut_bottom(2);
    let inside = inside.inset();
    if let Some((_, points)) = half_typed {
        pen.centred(top, Span::styled(look.say(text::needs_ring(points)), look.faint()));
        big::draw_like(pen, inside, &points.to_string(), &widest_score(round), look.faint());
    } else if let Some(&throw) = round.get(index) {
        let score = prize::score(round, index);
        pen.centred(top, throw_with_badge(throw, look));
        big::draw_like(
            pen,
            inside,
            &signed(score),
            &widest_score(round),
            if score < 0 { look.aha() } else { colour },
        );
        let has_changed = throw.prize.is_some() || is_reached_by_star(round, index);
        let changes = has_changed.then(|| Line::from(changes(round, index, look)));
        pen.lines(
            sums,
            std::iter::once(Line::from(working(round, index, look))).chain(changes).map(Line::centered),
        );
    } else if index == round.len() {
        pen.centred(inside.middle(inside.width, 1), Span::styled(text::NEXT.get(look.ui), look.faint()));
    }
}

/// Returns a row for each card, for a small window.
pub fn rows(preview: &Preview, look: Look) -> impl Iterator<Item = Line<'static>> {
    let round = &preview.round;
    (0..DARTS_PER_VISIT).map(move |index| {
        let sign = Span::styled(
            format!("{}{} ", if preview.pending.contains(&index) { "▶" } else { " " }, index + 1),
            look.player(preview.seat()),
        );
        let Some(throw) = round.get(index) else {
            let points = preview
                .half_typed
                .filter(|(card, _)| *card == index)
                .map_or("·".to_owned(), |(_, points)| format!("{points}_"));
            return Line::from(vec![sign, Span::styled(points, look.faint())]);
        };
        let mut spans = vec![
            sign,
            Span::styled(padded(&text::throw(*throw, look.ui), 6), BOLD),
            padded(&working(round, index, look).replace(' ', ""), 9).into(),
        ];
        spans.extend(changes(round, index, look));
        if is_reached_by_star(round, index) {
            spans.push(Span::styled(" ◀★", look.gold()));
        }
        spans.into()
    })
}
