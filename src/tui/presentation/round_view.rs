//! Draws a Kakao lesson: each throw with its working and its value, and then the sum.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::darts::kakao;
use crate::lesson::{RoundLesson, RoundStep};
use crate::rules::prize;
use crate::text::{lesson as text, signed};
use crate::tui::darts::kakao::cards::{self, Card};
use crate::tui::look::{BOLD, Look};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, big};

const UNKNOWN: &str = "?";

pub fn draw(lesson: &RoundLesson, step: RoundStep, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let sum = draw_cards(lesson, step, pen, area);
    let scored = lesson.scored(step);
    let scores: Vec<i32> = (0..scored.len()).map(|index| prize::score(&scored, index)).collect();
    let terms = Span::styled(text::sum(&scores), if scores.is_empty() { look.faint() } else { BOLD });
    let total = match step {
        RoundStep::AskTotal => Span::styled(UNKNOWN, look.gold()),
        RoundStep::Total => Span::styled(signed(lesson.round.total()), look.good()),
        _ => Span::styled(UNKNOWN, look.faint()),
    };
    let widest = format!("{} = {}", text::sum(&lesson.round.scores()), signed(lesson.round.total()));
    let so_far = format!("{} = {}", terms.content, total.content);
    let size = Size::fitting(&[widest, so_far], sum.inset(), look);
    big::draw_in(size, pen, sum.inset(), &[terms, " = ".into(), total]);
}

/// Draws a card for each throw, and returns the room that is left for the sum.
pub fn draw_cards(lesson: &RoundLesson, step: RoundStep, pen: &mut Pen, mut area: Rect) -> Rect {
    let mut sum = area.cut_bottom(if area.height >= 17 { (area.height / 4).clamp(5, 8) } else { 1 });
    // This keeps large type off the cards' frames.
    sum.cut_top((sum.height > 1).into());
    cards::draw(&std::array::from_fn(|index| card(lesson, step, index, pen.look)), None, pen, area);
    sum
}

/// Returns a throw's card. Until the throw has been scored, the card shows it alone.
fn card(lesson: &RoundLesson, step: RoundStep, index: usize, look: Look) -> Card {
    let (throw, scored) = (lesson.round.throws()[index], lesson.scored(step));
    // A lesson keeps to the notation, even for a miss.
    let written = cards::written(throw.with_prize(None).to_string(), throw.prize, look);
    if index >= scored.len() {
        return Card { figure: written, prize: throw.prize, border: look.faint(), ..Card::default() };
    }
    let card = Card::scored(&scored, index, look.key(), look);
    let is_active = match step {
        RoundStep::Power(current) | RoundStep::AskPrize(current) => current == index,
        RoundStep::Prize(current) => current == index || current == index + 1 && card.is_reached_by_star,
        _ => false,
    };
    let border = if is_active { card.border } else { look.faint() };
    let working = look.spell(&kakao::arithmetic(&scored, index));
    Card { throw: written, working, prize: throw.prize, is_active, border, ..card }
}
