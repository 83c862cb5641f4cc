//! Draws the chain of words. Only the rows in view are laid out, so a frame costs the same however long the chain
//! is.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use super::TurnState;
use super::points::prizes_view::link_style;
use crate::game::Game;
use crate::tui::look::{Look, badge};
use crate::tui::widgets::{Cut, Pen, cells, shorten};
use crate::words::{Fault, Loss, Word, WordGame, link};

/// A new row starts after every so many words. Rows then keep their breaks without being laid out from the first
/// word.
const PARAGRAPH: usize = 100;
const ARROW: &str = " → ";
/// A memory game shows this in place of every word but the last.
const HIDDEN: &str = "···";

/// The chain's words, and after them the faulty one that ended the game.
struct Items<'a> {
    game: &'a WordGame,
    fault: Option<(&'a Word, Fault)>,
    width: u16,
    highlights_last_word: bool,
}

impl<'a> Items<'a> {
    fn of(game: &'a WordGame, area: Rect) -> Self {
        let breach = if game.is_over() { game.loss().and_then(Loss::breach) } else { None };
        let fault = breach.map(|breach| (&breach.word, breach.fault));
        Self { game, fault, width: area.width, highlights_last_word: false }
    }

    fn count(&self) -> usize {
        self.game.links().len() + usize::from(self.fault.is_some())
    }

    /// If a repeat ended the game, returns where that word was first played.
    fn earlier_copy(&self) -> Option<usize> {
        let Some((word, Fault::Repeat)) = self.fault else { return None };
        self.game.chain().place_of(word.key())
    }

    fn text(&self, index: usize) -> &'a str {
        let is_hidden = self.game.settings().memory && !self.game.is_over() && index + 1 < self.count();
        let word = self.game.links().get(index).map(|link| &link.word).or(self.fault.map(|(word, _)| word));
        if is_hidden { HIDDEN } else { word.map_or(HIDDEN, Word::text) }
    }

    /// Breaks one paragraph into rows. Each row is a range of items.
    fn paragraph(&self, number: usize) -> Vec<Range<usize>> {
        let mut rows = Vec::<Range<usize>>::new();
        let mut used = 0;
        for index in number * PARAGRAPH..self.count().min((number + 1) * PARAGRAPH) {
            let is_marked = index == self.game.links().len() || Some(index) == self.earlier_copy();
            // The arrow takes three cells, and the sign before a marked word takes two.
            let width = cells(self.text(index)) + 3 + 2 * u16::from(is_marked);
            match rows.last_mut() {
                Some(row) if used + width <= self.width + 1 => (row.end, used) = (index + 1, used + width),
                _ => {
                    rows.push(index..index + 1);
                    used = width;
                }
            }
        }
        rows
    }

    /// Returns up to `height` rows that end with the row of item `last`. If too few come before it, later rows fill
    /// the height.
    fn rows_to(&self, last: usize, height: usize) -> Vec<Range<usize>> {
        let backwards =
            (0..=last / PARAGRAPH).rev().flat_map(|number| self.paragraph(number).into_iter().rev());
        let mut rows: Vec<_> = backwards.skip_while(|row| row.start > last).take(height).collect();
        rows.reverse();
        if rows.len() < height { self.rows_from(0).take(height).collect() } else { rows }
    }

    fn rows_from(&self, first: usize) -> impl Iterator<Item = Range<usize>> {
        let paragraphs = first / PARAGRAPH..self.count().div_ceil(PARAGRAPH);
        paragraphs.flat_map(|number| self.paragraph(number)).skip_while(move |row| row.end <= first)
    }

    /// Returns the rows to show. Until the chain is scrolled, they include the earlier copy of a repeated word.
    fn in_view(&self, scrolled_to: Option<usize>, height: usize) -> Vec<Range<usize>> {
        let rows = self.rows_to(scrolled_to.unwrap_or(self.count().saturating_sub(1)), height);
        if scrolled_to.is_none()
            && let Some(earlier) = self.earlier_copy()
            && rows.first().is_some_and(|top| earlier < top.start)
        {
            return self.rows_from(earlier).take(height).collect();
        }
        rows
    }

    /// Adds one item, with its linking letters picked out, and the arrow after it.
    fn push_spans(&self, index: usize, look: Look, spans: &mut Vec<Span<'a>>) {
        let text = self.text(index);
        let links = self.game.links();
        let is_last = index + 1 == self.count();
        let is_wrong_start =
            self.fault.is_some_and(|(_, fault)| matches!(fault, Fault::WrongStart | Fault::WrongEnd));
        let base = links.get(index).map_or(look.bad(), |link| look.player(link.seat));
        let base = if is_last && self.highlights_last_word { badge(base) } else { base };
        let link = base.add_modifier(Modifier::BOLD | Modifier::UNDERLINED);
        let first_len = link::head(text).len();
        let last_at = (text.len() - link::tail(text).len()).max(first_len);
        let ends = |linking: Style, handed_on: Style| {
            let is_reverse = self.game.settings().mode.reverse;
            let (first, last) = if is_reverse { (handed_on, linking) } else { (linking, handed_on) };
            [
                Span::styled(&text[..first_len], first),
                Span::styled(&text[first_len..last_at], base),
                Span::styled(&text[last_at..], last),
            ]
        };
        if text == HIDDEN {
            spans.push(Span::styled(text, base));
        } else if index == links.len() {
            spans.push(Span::styled("✗ ", look.bad()));
            if is_wrong_start {
                spans.extend(ends(badge(base), base))
            } else {
                spans.push(Span::styled(text, badge(base)))
            }
        } else if Some(index) == self.earlier_copy() {
            spans.extend([Span::styled("▶ ", look.bad()), Span::styled(text, badge(look.bad()))]);
        } else if cells(text) > self.width {
            spans.push(Span::styled(shorten(text, self.width), base));
        } else {
            let last = match index + 1 == links.len() && self.game.chain().start().is_some() {
                true if is_wrong_start => badge(look.bad()),
                true if !self.game.is_over() => badge(link_style(self.game, look)),
                _ => link,
            };
            spans.extend(ends(if index == 0 { base } else { link }, last));
        }
        if !is_last {
            spans.push(Span::styled(ARROW, look.faint()));
        }
    }
}

#[derive(Clone, Copy)]
pub enum Scroll {
    RowBack,
    RowOn,
    PageBack,
    PageOn,
}

/// Returns the first item of the row that is at the bottom after scrolling, or `None` if no row is in view.
pub fn scrolled(game: &WordGame, scrolled_to: Option<usize>, area: Rect, scroll: Scroll) -> Option<usize> {
    let items = Items::of(game, area);
    let bottom = items.in_view(scrolled_to, area.height.into()).last()?.start;
    let rows = if matches!(scroll, Scroll::RowBack | Scroll::RowOn) { 1 } else { area.height.into() };
    match scroll {
        Scroll::RowBack | Scroll::PageBack => items.rows_to(bottom, rows + 1).first().map(|row| row.start),
        Scroll::RowOn | Scroll::PageOn => items.rows_from(bottom).take(rows + 1).last().map(|row| row.start),
    }
}

/// Whether there is a word to draw, if only a faulty one.
pub fn has_words(game: &WordGame) -> bool {
    Items::of(game, Rect::ZERO).count() > 0
}

/// How many rows the chain fills, up to `most`.
pub fn row_count(game: &WordGame, area: Rect, most: u16) -> u16 {
    Items::of(game, area).rows_from(0).take(most.into()).count() as u16
}

pub fn draw(game: &WordGame, turn: &TurnState, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let items = Items { highlights_last_word: turn.highlights_last_word, ..Items::of(game, area) };
    let rows = items.in_view(turn.scrolled_to, area.height.into());
    let margin = |y| Rect::new(area.right(), y, 1, area.height.min(1));
    if rows.first().is_some_and(|row| row.start > 0) {
        pen.line(margin(area.top()), Line::styled("↑", look.key()));
    }
    if rows.last().is_some_and(|row| row.end < items.count()) {
        pen.line(margin(area.bottom().saturating_sub(1)), Line::styled("↓", look.key()));
    }
    // With room to spare, a blank row between rows makes the chain easier to follow from afar.
    let row_height = if rows.len() * 2 <= usize::from(area.height) + 1 && area.height > 4 { 2 } else { 1 };
    for row in rows {
        let mut spans = Vec::with_capacity(4 * row.len());
        for index in row {
            items.push_spans(index, look, &mut spans);
        }
        pen.line(area.cut_top(row_height), spans);
    }
}
