//! Draws a Kakao lesson: each throw with its working and its value, and then the sum.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::darts::DARTS_PER_VISIT;
use crate::darts::kakao::{self, Throw};
use crate::game::{Prize, prize};
use crate::lesson::{RoundLesson, RoundStep};
use crate::text::{kakao as names, lesson as text, signed};
use crate::tui::look::{BOLD, Look, prize_badge, prize_sign, prize_style};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, big, first_fitting};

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
    let mut sum = area.cut_bottom(match area.height {
        30.. => 8,
        17.. => 5,
        _ => 1,
    });
    // This keeps large type off the cards' frames.
    sum.cut_top((sum.height > 1).into());
    let scored = lesson.scored(step);
    for (index, room) in area.middle(area.width / 3 * 3, area.height).grid(DARTS_PER_VISIT, 1).enumerate() {
        let card = Card { throws: lesson.round.throws(), scored: &scored, index, step };
        card.draw(pen, if room.width > 60 { room.inset() } else { room });
    }
    sum
}

struct Card<'a> {
    throws: &'a [Throw],
    /// The throws as far as they have been scored at this step.
    scored: &'a [Throw],
    index: usize,
    step: RoundStep,
}

impl Card<'_> {
    /// Returns the colour for this card if the current step affects its throw. A star also affects the throw before
    /// it.
    fn highlight(&self, look: Look) -> Option<Style> {
        match self.step {
            RoundStep::Power(current) | RoundStep::AskPrize(current) => {
                (current == self.index).then(|| look.key())
            }
            RoundStep::Prize(current) => {
                let prize = self.throws[current].prize?;
                let is_reached = current == self.index || current == self.index + 1 && prize == Prize::Star;
                is_reached.then(|| prize_style(prize, look))
            }
            _ => None,
        }
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let throw = self.throws[self.index];
        let highlight = self.highlight(look);
        let title = first_fitting(
            [look.say(names::card_title(self.index + 1)), String::new()],
            area.width.saturating_sub(4),
        );
        let mut inside =
            pen.frame(area, format!(" {title} "), highlight.unwrap_or(look.faint()), highlight.is_some());
        if let Some(prize) = throw.prize {
            pen.centred(area.inset().cut_bottom(1), prize_badge(prize, look));
        }
        let (outer_rows, working_rows) = match inside.padded().height {
            rows @ 17.. => (((rows - 7) / 2).min(12), 7),
            rows @ 9.. => ((rows - 1) / 2, 1),
            _ => (1, 1),
        };
        if outer_rows > 1 {
            inside = inside.padded();
        }
        inside = inside.middle(inside.width, 2 * outer_rows + working_rows);
        let sign = throw.prize.map(|prize| prize_sign(prize, look));
        let written: Vec<Span> =
            [Span::styled(throw.with_prize(None).to_string(), BOLD)].into_iter().chain(sign).collect();
        let top = inside.cut_top(outer_rows);
        let all: Vec<String> = self.throws.iter().map(|throw| throw.to_string().replace('*', "★")).collect();
        big::draw_in(Size::fitting(&all, top, look), pen, top, &written);
        let working = inside.cut_top(working_rows).middle(inside.width, 5);
        if self.index >= self.scored.len() {
            return big::draw_like(pen, inside, UNKNOWN, "888", look.faint());
        }
        let arithmetic = look.spell(&kakao::arithmetic(self.scored, self.index));
        let is_tight =
            working.width < 16 || working_rows > 1 && big::width(&arithmetic, working, look).is_none();
        big::draw(pen, working, &if is_tight { arithmetic.replace(' ', "") } else { arithmetic }, BOLD);
        let score = signed(prize::score(self.scored, self.index));
        big::draw_like(pen, inside, &score, "888", highlight.unwrap_or(look.key()));
    }
}
