//! Draws the set of used words, as it grows and as a repeat is looked up in it.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use crate::lesson::{ChainLesson, ChainStep};
use crate::text::lesson as text;
use crate::tui::look::{BOLD, PLAIN, badge};
use crate::tui::widgets::{BigParagraph, Cut, Pen, window, wrapped_height};
use crate::words::Word;

/// No window has room for more words than this.
const MOST_DRAWN: usize = 600;

pub fn draw(lesson: &ChainLesson, step: ChainStep, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let used = lesson.used(step);
    let earlier_copy = match &lesson.fault {
        Some((_, violation)) if step.is_judged() => violation.earlier,
        _ => None,
    };
    let highlight: Option<(usize, Style)> = match step {
        ChainStep::Stands(place) => Some((place, look.good())),
        _ => earlier_copy.map(|place| (place, look.bad())),
    };
    let border = if earlier_copy.is_some() { look.bad() } else { look.key() };
    let inside = pen.panel(area, text::set_title(used), border, earlier_copy.is_some()).inset();
    if used == 0 {
        return pen
            .centred(inside.middle(inside.width, 1), Span::styled(look.say(text::EMPTY_SET), look.faint()));
    }
    let style_of = |place| match highlight {
        Some((highlighted, style)) if highlighted == place => Some(style),
        _ => None,
    };
    let all: Vec<&str> = lesson.words[..lesson.good.min(MOST_DRAWN)].iter().map(Word::text).collect();
    if let Some(paragraph) = BigParagraph::of(&all, 6, 2, inside.inner(Margin::new(0, 1)), look) {
        let others = if earlier_copy.is_some() { look.faint() } else { PLAIN };
        return paragraph.draw(pen, |place| (place < used).then(|| style_of(place).unwrap_or(others)));
    }
    let focus = highlight.map_or(used - 1, |(place, _)| place);
    let shown = window(used, MOST_DRAWN, focus);
    let line = |places: Range<usize>| {
        Line::from_iter(places.flat_map(|place| {
            let word = lesson.words[place].text();
            match style_of(place) {
                Some(style) => [Span::styled(format!("▶{word}"), badge(style)), "  ".into()],
                None => [Span::styled(word, BOLD), "  ".into()],
            }
        }))
    };
    let hidden_rows =
        wrapped_height(line(shown.start..focus + 1), inside.width).saturating_sub(inside.height);
    pen.render(Paragraph::new(line(shown)).wrap(Wrap { trim: true }).scroll((hidden_rows, 0)), inside);
}
