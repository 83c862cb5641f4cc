//! Draws the word bank: the words of the list that are still to be played. They are large if they all fit that way.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::text::{lists, words as text};
use crate::tui::look::{BOLD, PLAIN};
use crate::tui::widgets::{BigParagraph, Cut, Pen, cells, shorten, widest, wrap};
use crate::words::Word;
use crate::words::coach::Bank;

/// The cells between words in ordinary letters.
const GAP: u16 = 2;
/// The pixels between words in large letters.
const LARGE_GAP: u16 = 7;
const LARGEST_SCALE: u16 = 2;

pub fn draw(bank: &Bank, pen: &mut Pen, mut area: Rect) {
    if area.height > 2 {
        pen.titled_rule(text::bank_title(bank.count), area.cut_top(1));
        area = area.inset();
    }
    // No word is narrower than two cells.
    let room = usize::from(area.height) * usize::from(area.width / (2 + GAP) + 1);
    let words = bank.shown(room);
    let has_all = words.len() == bank.count;
    if !(has_all && (draw_large(&words, pen, area) || draw_columns(&words, pen, area))) {
        draw_running_text(bank, words.len(), pen, area);
    }
}

/// Draws the words in large letters. If they do not all fit, it draws nothing and returns `false`.
fn draw_large(words: &[&Word], pen: &mut Pen, area: Rect) -> bool {
    let texts: Vec<&str> = words.iter().map(|word| word.text()).collect();
    let Some(paragraph) = BigParagraph::of(&texts, LARGE_GAP, LARGEST_SCALE, area, pen.look) else {
        return false;
    };
    paragraph.draw(pen, |_| Some(PLAIN));
    true
}

/// Draws the words in columns. If they do not all fit, it draws nothing and returns `false`.
fn draw_columns(words: &[&Word], pen: &mut Pen, area: Rect) -> bool {
    let width = widest(words.iter().map(|word| word.text())) + GAP;
    let most_columns = usize::from(area.width / width).max(1);
    // With room to spare, the words spread over it.
    let columns =
        words.len().div_ceil(usize::from(area.height / 2).max(1)).clamp(most_columns.min(6), most_columns);
    let rows = words.len().div_ceil(columns);
    if rows > area.height.into() {
        return false;
    }
    let row_height = if rows * 2 <= area.height.into() { 2 } else { 1 };
    let grid = Rect { height: rows as u16 * row_height, ..area }.grid(columns, rows);
    for (cell, word) in grid.zip(words) {
        pen.line(cell, Span::styled(shorten(word.text(), cell.width), BOLD));
    }
    true
}

/// Draws as many words as fit, up to `most`, and then says how many more there are.
fn draw_running_text(bank: &Bank, most: usize, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let lines = |count: usize| {
        // A phrase stays on one row.
        let spaced = |word: &Word| Span::styled(format!("{}  ", word.text().replace(' ', "\u{a0}")), BOLD);
        let more = look.say(lists::more_words(bank.count - count)).replace(' ', "\u{a0}");
        let more =
            (count < bank.count && cells(&more) < area.width).then(|| Span::styled(more, look.faint()));
        wrap(Vec::from_iter(bank.shown(count).into_iter().map(spaced).chain(more)), area.width)
    };
    let counts = Vec::from_iter(1..=most);
    let fitting = counts.partition_point(|&count| lines(count).len() <= area.height.into());
    pen.lines(area, lines(fitting));
}
