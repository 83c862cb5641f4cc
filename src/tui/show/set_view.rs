//! Draws the set of used words, as it grows and as a repeat is looked up in it.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;

use crate::lesson::{ChainLesson, ChainStep};
use crate::text::lesson as text;
use crate::tui::look::{BOLD, PLAIN, badge};
use crate::tui::widgets::{BigParagraph, Cut, Pen, window, wrap};
use crate::words::Word;

/// No window has room for more words than this.
const MOST_DRAWN: usize = 600;

pub fn draw(lesson: &ChainLesson, step: ChainStep, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let used = lesson.used(step);
    let earlier_copy = match &lesson.fault {
        Some((_, breach)) if step.is_judged() => breach.earlier,
        _ => None,
    };
    let highlight: Option<(usize, Style)> = match step {
        ChainStep::Stands(place) => Some((place, look.good())),
        _ => earlier_copy.map(|place| (place, look.bad())),
    };
    let border = if earlier_copy.is_some() { look.bad() } else { look.key() };
    let mut inside = pen.panel(area, text::set_title(used), border, earlier_copy.is_some()).inset();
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
    let spans = window(used, MOST_DRAWN, focus).flat_map(|place| {
        let word = lesson.words[place].text();
        match style_of(place) {
            Some(style) => [Span::styled(format!("▶{word}"), badge(style)), "  ".into()],
            None => [Span::styled(word, BOLD), "  ".into()],
        }
    });
    let rows = wrap(spans.collect::<Vec<_>>(), inside.width);
    let focus = rows.iter().position(|row| row.to_string().contains('▶')).unwrap_or(rows.len());
    let row_height = if rows.len() * 2 <= usize::from(inside.height) { 2 } else { 1 };
    inside.cut_top(row_height - 1);
    for row in &rows[window(rows.len(), inside.height.into(), focus)] {
        pen.line(inside.cut_top(row_height), row.clone());
    }
}
