//! Draws the chain of words, and the bank of those that are still to be played. Only the words in view are laid
//! out, so a frame costs the same however many there are.

use std::ops::Range;

use ratatui::layout::{Constraint, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::WordsScreen;
use super::points_view::link_style;
use crate::game::Game;
use crate::rules::link;
use crate::text::{lists, words as text};
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::widgets::{BigParagraph, Cut, Pen, cells, shorten, widest};
use crate::words::coach::Bank;
use crate::words::{Fault, Loss, Word, WordGame};

/// A row may break only after the arrow.
const ARROW: &str = "\u{a0}→ ";
/// A memory game shows this in place of every word but the last.
const HIDDEN: &str = "···";
/// A narrower chain has no title beside it.
const TITLED_WIDTH: u16 = 60;

#[derive(Clone, Copy)]
pub enum Scroll {
    RowBack,
    RowOn,
    PageBack,
    PageOn,
}

/// The chain's words, and after them the faulty one that ended the game.
struct ChainView<'a> {
    screen: &'a WordsScreen,
    game: &'a WordGame,
    fault: Option<(&'a Word, Fault)>,
    /// If a repeat ended the game, this is where that word was first played.
    earlier_copy: Option<usize>,
    title: String,
    /// The room for the words, between the title and a column for the arrows that show where more words are.
    width: u16,
    height: u16,
    look: Look,
}

impl<'a> ChainView<'a> {
    fn new(screen: &'a WordsScreen, area: Rect, look: Look) -> Self {
        let game = screen.game();
        let violation = game.loss().and_then(Loss::violation).filter(|_| game.is_over());
        let fault = violation.map(|violation| (&violation.word, violation.fault));
        let earlier_copy = violation.and_then(|violation| violation.earlier);
        let has_title = area.width >= TITLED_WIDTH;
        let title =
            if has_title { look.say(text::chain_title(game.links().len())) + "  " } else { String::new() };
        let width = area.width.saturating_sub(cells(&title) + 1);
        Self { screen, game, fault, earlier_copy, title, width, height: area.height, look }
    }

    fn count(&self) -> usize {
        self.game.links().len() + usize::from(self.fault.is_some())
    }

    fn text(&self, index: usize) -> &'a str {
        let is_hidden = self.game.settings().memory && !self.game.is_over() && index + 1 < self.count();
        let word = self.game.links().get(index).map(|link| &link.word).or(self.fault.map(|(word, _)| word));
        word.filter(|_| !is_hidden).map_or(HIDDEN, Word::text)
    }

    /// Returns how many of these words fit in so many rows.
    fn fitting(&self, indices: impl Iterator<Item = usize>, rows: u16) -> usize {
        let (mut row, mut used) = (0, 0);
        let fits = |&index: &usize| {
            let is_signed = index == self.game.links().len() || Some(index) == self.earlier_copy;
            let width = (cells(self.text(index)) + cells(ARROW) + 2 * u16::from(is_signed)).min(self.width);
            (row, used) = if used + width <= self.width { (row, used + width) } else { (row + 1, width) };
            row < rows
        };
        indices.take_while(fits).count()
    }

    /// Returns the words to show. Until the chain is scrolled, they are the newest, or else begin with the earlier
    /// copy of a repeated word.
    fn in_view(&self) -> Range<usize> {
        let newest = self.count() - self.fitting((0..self.count()).rev(), self.height);
        let first =
            self.screen.turn.scrolled_to.or(self.earlier_copy).map_or(newest, |first| first.min(newest));
        first..first + self.fitting(first..self.count(), self.height)
    }

    /// Returns one word, with its linking letters picked out.
    fn spans(&self, index: usize) -> Vec<Span<'a>> {
        let (text, links, look) = (self.text(index), self.game.links(), self.look);
        let is_reverse = self.game.settings().mode.reverse;
        let is_wrong_start = matches!(self.fault, Some((_, Fault::WrongStart | Fault::WrongEnd)));
        let (bad, marked) = (look.bad(), badge(look.bad()));
        let Some(link) = links.get(index) else {
            let styles = if is_wrong_start { [marked, bad, bad] } else { [marked; 3] };
            return [vec![Span::styled("✗\u{a0}", bad)], linked_spans(text, is_reverse, styles)].concat();
        };
        let is_last = index + 1 == links.len();
        let colour = look.player(link.seat);
        let style = if is_last && self.screen.turn.highlights_last_word { badge(colour) } else { colour };
        let room = self.width.saturating_sub(cells(ARROW));
        if Some(index) == self.earlier_copy {
            return vec![Span::styled("▶\u{a0}", bad), Span::styled(text, marked)];
        } else if text == HIDDEN || cells(text) > room {
            return vec![Span::styled(shorten(text, room), style)];
        }
        let underlined = style.add_modifier(Modifier::BOLD | Modifier::UNDERLINED);
        let handed_on = match is_last && self.game.chain().start().is_some() {
            true if is_wrong_start => marked,
            true if !self.game.is_over() => badge(link_style(self.game, look)),
            _ => underlined,
        };
        linked_spans(text, is_reverse, [if index == 0 { style } else { underlined }, style, handed_on])
    }
}

/// Styles a word in three parts: the letter that links it to the word before, its middle, and the letter that it
/// hands on.
pub fn linked_spans(text: &str, is_reverse: bool, [linking, middle, handed_on]: [Style; 3]) -> Vec<Span<'_>> {
    let (first, last) = if is_reverse { (handed_on, linking) } else { (linking, handed_on) };
    let (head, rest) = text.split_at(link::head(text).len());
    let (body, tail) = rest.split_at(rest.len() - link::tail(rest).len());
    vec![Span::styled(head, first), Span::styled(body, middle), Span::styled(tail, last)]
}

/// Returns the index of the word that is the first in view after scrolling.
pub fn scrolled(screen: &WordsScreen, area: Rect, look: Look, scroll: Scroll) -> usize {
    let chain = ChainView::new(screen, area, look);
    let first = chain.in_view().start;
    let rows = if matches!(scroll, Scroll::RowBack | Scroll::RowOn) { 1 } else { area.height };
    match scroll {
        Scroll::RowBack | Scroll::PageBack => first - chain.fitting((0..first).rev(), rows),
        Scroll::RowOn | Scroll::PageOn => first + chain.fitting(first..chain.count(), rows),
    }
}

pub fn draw(screen: &WordsScreen, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let chain = ChainView::new(screen, area, look);
    let shown = chain.in_view();
    if shown.is_empty() {
        return;
    }
    let mut margin = area.cut_right(1);
    if shown.start > 0 {
        pen.line(margin, Span::styled("↑", look.key()));
    }
    if shown.end < chain.count() {
        pen.line(margin.cut_bottom(1), Span::styled("↓", look.key()));
    }
    let arrow = |index| (index + 1 < chain.count()).then(|| Span::styled(ARROW, look.faint()));
    let spans = shown.flat_map(|index| chain.spans(index).into_iter().chain(arrow(index)));
    let words = Line::from_iter(spans);
    let width = cells(&chain.title) + words.width().min(chain.width.into()) as u16;
    let mut area = area.middle(width, area.height);
    pen.line(area.cut_left(cells(&chain.title)), Span::styled(&chain.title, look.faint()));
    pen.text(area, words);
}

/// Draws the words of the bank, in large letters if they all fit that way, and otherwise in columns.
pub fn draw_bank(bank: &Bank, pen: &mut Pen, mut area: Rect) {
    const GAP: u16 = 2;
    const NARROWEST_COLUMN: u16 = 8;
    const LARGE_GAP: u16 = 7;
    const LARGEST_SCALE: u16 = 2;
    let look = pen.look;
    pen.titled_rule(text::bank_title(bank.count), area.cut_top(1));
    let texts = |most: usize| Vec::from_iter(bank.shown(most).into_iter().map(Word::text));
    let all = texts(bank.count);
    if all.len() == bank.count
        && let Some(paragraph) = BigParagraph::of(&all, LARGE_GAP, LARGEST_SCALE, area.padded(), look)
    {
        return paragraph.draw(pen, |_| Some(PLAIN));
    }
    let width = widest(&all).max(NARROWEST_COLUMN);
    let columns = usize::from((area.width + GAP) / (width + GAP)).max(1);
    let room = |area: Rect| all.len().min(columns * usize::from(area.height));
    if room(area) < bank.count {
        let last_row = area.cut_bottom(1);
        pen.line(last_row, Span::styled(look.say(lists::more_words(bank.count - room(area))), look.faint()));
    }
    let shown = texts(room(area));
    let gap = u16::from(2 * shown.len().div_ceil(columns) <= area.height.into());
    let rows = shown.chunks(columns).map(|words| Row::new(words.iter().copied()).top_margin(gap));
    pen.render(
        Table::new(rows, vec![Constraint::Length(width); columns]).column_spacing(GAP).style(BOLD),
        area,
    );
}
