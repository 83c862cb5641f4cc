//! Shows the prizes at work under the cards: what each card is multiplied by, and the star on its way back.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::darts::kakao::Throw;
use crate::game::Prize;
use crate::game::prize::{is_reached_by_star, prizes_on};
use crate::text::signed;
use crate::tui::look::{Look, prize_badge, prize_sign, prize_style};
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen};

/// The lane has a row for the arrow, a blank one, and then large type.
pub const ROWS: u16 = 8;

/// Writes the prizes that act on a card and their product, as in `★★×4`.
fn effect(round: &[Throw], index: usize, look: Look) -> Vec<Span<'static>> {
    let prizes: Vec<Prize> = prizes_on(round, index).collect();
    let Some(&first) = prizes.first() else { return Vec::new() };
    let factor = prizes.iter().map(|prize| prize.factor()).product();
    let product = Span::styled(format!("×{}", signed(factor)), prize_style(first, look));
    prizes.into_iter().map(|prize| prize_sign(prize, look)).chain([product]).collect()
}

/// Returns the latest throw that has a prize, with that prize.
fn latest_prize(round: &[Throw]) -> Option<(usize, Prize)> {
    (0..round.len()).rev().find_map(|index| Some((index, round[index].prize?)))
}

/// Returns the place that is this share of the way from one to the other.
fn between(from: Rect, to: Rect, share: f64) -> Rect {
    let mix =
        |from: u16, to: u16| (f64::from(from) + (f64::from(to) - f64::from(from)) * share).round() as u16;
    Rect { x: mix(from.x, to.x), y: mix(from.y, to.y), ..to }
}

/// `flight` is how far the latest prize has come, from 0 to 1, while it is on its way.
pub fn draw(round: &[Throw], cards: &[Rect], flight: Option<f64>, pen: &mut Pen, mut lane: Rect) {
    let look = pen.look;
    let arrows = lane.cut_top(if look.is_plain { 1 } else { 2 }).cut_top(1);
    let under = |index: usize| Rect { x: cards[index].x, width: cards[index].width, ..lane };
    let flying = flight.zip(latest_prize(round));
    // A star flies back to the card before. Any other prize drops out of its own card.
    let landing =
        flying.map(|(_, (index, prize))| if prize == Prize::Star { index.saturating_sub(1) } else { index });
    let effects: Vec<_> = (0..round.len()).map(|index| effect(round, index, look)).collect();
    let texts: Vec<String> = effects.iter().map(|spans| big::text_of(spans)).collect();
    let size = Size::fitting(&texts, under(0), look);
    for (index, spans) in effects.iter().enumerate() {
        if is_reached_by_star(round, index) {
            let length = cards[index + 1].x - cards[index].x;
            let arrow = format!("◀{}┛", "━".repeat(length.saturating_sub(3).into()));
            let x = cards[index].x + cards[index].width / 2 + 1;
            pen.line(Rect { x, width: length, ..arrows }, Span::styled(arrow, look.gold()));
        }
        if landing != Some(index) {
            big::draw_in(size, pen, under(index), spans);
        }
    }
    if let Some(((share, (index, prize)), landing)) = flying.zip(landing) {
        let start =
            if landing < index { under(index) } else { Rect { y: cards[index].y + 2, ..under(index) } };
        big::draw_line(pen, between(start, under(landing), share), &[prize_sign(prize, look)]);
    }
}

/// Where there is no room for a lane, a star's badge runs back along the cards' lower edges.
pub fn draw_flight_only(round: &[Throw], cards: &[Rect], flight: Option<f64>, pen: &mut Pen) {
    if let Some((share, (index @ 1.., Prize::Star))) = flight.zip(latest_prize(round)) {
        let edge = |mut card: Rect| card.cut_bottom(1);
        pen.centred(
            between(edge(cards[index]), edge(cards[index - 1]), share),
            prize_badge(Prize::Star, pen.look),
        );
    }
}
