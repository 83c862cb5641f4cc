//! Text in large letters, made of half blocks or, on a plain screen, of whole cells, as large as its area allows.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::fonts::{BASELINE, Font};
use super::{Cut, Pen, shorten};
use crate::tui::look::{BOLD, Look};

/// Each font with the scales at which it is drawn, from the tallest down.
const SIZES: [(Font, u16); 9] = [
    (Font::Large, 3),
    (Font::Medium, 3),
    (Font::Large, 2),
    (Font::Medium, 2),
    (Font::Small, 2),
    (Font::Large, 1),
    (Font::Medium, 1),
    (Font::Small, 1),
    (Font::Caption, 1),
];
/// No window is wide enough for more letters than this.
const MOST_LETTERS: usize = 200;

/// A text in one font, as columns of pixels with bit 0 at the top.
struct Bitmap {
    columns: Vec<u16>,
    /// The rows of pixels that are drawn. They span a capital, and any accent or tail beyond it.
    rows: Range<u16>,
}

impl Bitmap {
    /// Returns `None` if the font lacks one of the characters.
    fn of(text: &str, font: Font) -> Option<Self> {
        if text.chars().nth(MOST_LETTERS).is_some() {
            return None;
        }
        let mut columns = Vec::with_capacity(16 * text.len());
        for c in text.chars() {
            columns.extend(font.glyph(c)?.iter().chain(&[0]));
        }
        columns.pop();
        let capital = ((1 << font.height()) - 1) << (BASELINE - font.height());
        let ink = columns.iter().fold(capital, |all, column| all | column);
        // The words of a caption share their rows, whatever their ink.
        let ink = if font == Font::Caption { !0 << (BASELINE - 8) } else { ink };
        Some(Self { columns, rows: ink.trailing_zeros() as u16..16 - ink.leading_zeros() as u16 })
    }

    /// Returns the width in pixels.
    fn width(&self) -> u16 {
        self.columns.len() as u16
    }

    /// Returns the height in cells.
    fn height(&self, scale: u16, look: Look) -> u16 {
        (self.rows.len() as u16 * half_rows(scale, look)).div_ceil(2)
    }

    fn draw(&self, pen: &mut Pen, area: Rect, scale: u16, style_of: impl Fn(usize) -> Style) {
        let area = area.middle(self.width() * scale, area.height);
        let half_rows = half_rows(scale, pen.look);
        // The text is centred by the height of its pixels, to the nearest half row.
        let top = (area.height * 2).saturating_sub(self.rows.len() as u16 * half_rows).div_ceil(2);
        let top = if pen.look.is_plain { top / 2 * 2 } else { top };
        for place in area.positions() {
            let number = usize::from((place.x - area.x) / scale);
            let column = self.columns[number] >> self.rows.start;
            let is_inked = |half: u16| {
                let row = ((place.y - area.y) * 2 + half).checked_sub(top).map(|row| row / half_rows);
                row.and_then(|row| column.checked_shr(row.into())).unwrap_or(0) & 1
            };
            let block = [" ", "▀", "▄", "█"][usize::from(is_inked(0) | is_inked(1) << 1)];
            if block != " "
                && let Some(cell) = pen.buffer.cell_mut(place)
            {
                cell.set_symbol(block).set_style(style_of(number).remove_modifier(Modifier::UNDERLINED));
            }
        }
    }
}

/// Returns how many half rows a pixel takes. A plain screen has no half rows, so there it takes a whole one at least.
fn half_rows(scale: u16, look: Look) -> u16 {
    if look.is_plain { scale.max(2) } else { scale }
}

/// A size of large type. Things of one kind share one.
#[derive(Clone, Copy)]
pub struct Size {
    font: Font,
    scale: u16,
    /// The cells that the widest and the tallest of its texts need.
    pub width: u16,
    pub height: u16,
}

impl Size {
    /// Returns the largest size at which each of the texts fits the area, or `None` if there is none.
    pub fn fitting(texts: &[impl AsRef<str>], area: Rect, look: Look) -> Option<Self> {
        // The lesser fonts look coarse when they are scaled up, which only a score is worth.
        let are_scores = texts.iter().any(|text| {
            let text = text.as_ref();
            text.contains(|c: char| c.is_ascii_digit()) && text.matches(char::is_alphabetic).count() < 2
        });
        let has_room = |&(font, scale): &(Font, u16)| {
            (are_scores || font == Font::Large || scale == 1 || look.is_plain)
                && !(look.is_plain && scale == 3)
                && font.height() * half_rows(scale, look) <= area.height * 2
        };
        SIZES.into_iter().filter(has_room).find_map(|(font, scale)| {
            let mut size = Self { font, scale, width: 0, height: 0 };
            for text in texts {
                let bitmap = Bitmap::of(text.as_ref(), font)?;
                size.width = size.width.max(bitmap.width() * scale);
                size.height = size.height.max(bitmap.height(scale, look));
            }
            (size.width <= area.width && size.height <= area.height).then_some(size)
        })
    }

    /// Returns the cells that one text needs.
    pub fn width_of(self, text: &str) -> u16 {
        Bitmap::of(text, self.font).map_or(0, |bitmap| bitmap.width() * self.scale)
    }

    /// Draws the spans as one line in the middle of the area, each in its own style.
    pub fn draw(self, pen: &mut Pen, area: Rect, spans: &[Span]) {
        let Some(bitmap) = Bitmap::of(&text_of(spans), self.font) else { return };
        let columns = |span: &Span| {
            span.content.chars().filter_map(|c| self.font.glyph(c)).map(|glyph| glyph.len() + 1).sum()
        };
        let styles: Vec<Style> =
            spans.iter().flat_map(|span| std::iter::repeat_n(span.style, columns(span))).collect();
        bitmap.draw(pen, area, self.scale, |column| styles[column]);
    }
}

pub fn text_of(spans: &[Span]) -> String {
    spans.iter().map(|span| &*span.content).collect()
}

/// Returns how wide the text would be drawn, or `None` if it cannot be drawn large.
pub fn width(text: &str, area: Rect, look: Look) -> Option<u16> {
    Size::fitting(&[text], area, look).map(|size| size.width)
}

/// Draws the spans as one line in this size or, without a size, in ordinary bold letters.
pub fn draw_in(size: Option<Size>, pen: &mut Pen, area: Rect, spans: &[Span]) {
    match (size, spans) {
        (Some(size), _) => size.draw(pen, area, spans),
        (None, [only]) => pen.centred(
            area.middle(area.width, 1),
            Span::styled(shorten(&only.content, area.width), only.style.patch(BOLD)),
        ),
        (None, _) => pen.centred(
            area.middle(area.width, 1),
            Vec::from_iter(spans.iter().map(|span| span.clone().patch_style(BOLD))),
        ),
    }
}

/// Draws the text large. If the font lacks a letter or the area is too small, it uses ordinary bold letters.
pub fn draw(pen: &mut Pen, area: Rect, text: &str, style: Style) {
    draw_line(pen, area, &[Span::styled(text, style)]);
}

/// Draws the text no larger than `widest` would be, so that scores side by side match and keep their size.
pub fn draw_like(pen: &mut Pen, area: Rect, text: &str, widest: &str, style: Style) {
    draw_in(Size::fitting(&[text, widest], area, pen.look), pen, area, &[Span::styled(text, style)]);
}

/// Draws the spans as one line, which is large if it can be.
pub fn draw_line(pen: &mut Pen, area: Rect, spans: &[Span]) {
    draw_in(Size::fitting(&[text_of(spans)], area, pen.look), pen, area, spans);
}

/// Draws the spans as one large line. If they cannot be large, it draws nothing and returns `false`.
pub fn draw_spans(pen: &mut Pen, area: Rect, spans: &[Span]) -> bool {
    Size::fitting(&[text_of(spans)], area, pen.look).map(|size| size.draw(pen, area, spans)).is_some()
}

const ROWS_PER_LINE: u16 = 5;

/// Words in the caption font, wrapped and centred. Each keeps its place, whether or not the others are drawn.
pub struct BigParagraph {
    words: Vec<(Bitmap, Rect)>,
    scale: u16,
}

impl BigParagraph {
    /// Lays out the words as large as fits, up to `largest_scale`, with `gap` pixels between them. Returns `None`
    /// if they cannot all be large.
    pub fn of(words: &[&str], gap: u16, largest_scale: u16, area: Rect, look: Look) -> Option<Self> {
        // A plain screen has no half rows, so it needs an even scale.
        let mut scales = (1..=largest_scale).rev().filter(|scale| !look.is_plain || scale % 2 == 0);
        scales.find_map(|scale| Self::at_scale(words, gap * scale, scale, area))
    }

    /// Wraps the words in as few lines as `of` does, but of as even a length as can be.
    pub fn balanced(words: &[&str], gap: u16, area: Rect, look: Look) -> Option<Self> {
        let mut best = Self::of(words, gap, 1, area, look)?;
        let last_row = |paragraph: &Self| paragraph.words.last().map(|(_, room)| room.y);
        while let Some(narrower) =
            Self::at_scale(words, gap, 1, area.middle(best.width().saturating_sub(1), area.height))
            && last_row(&narrower) == last_row(&best)
            && narrower.width() < best.width()
        {
            best = narrower;
        }
        Some(best)
    }

    fn width(&self) -> u16 {
        self.words.iter().map(|&(_, room)| room).reduce(Rect::union).map_or(0, |all| all.width)
    }

    fn at_scale(words: &[&str], gap: u16, scale: u16, area: Rect) -> Option<Self> {
        let line_height = ROWS_PER_LINE * scale;
        let width_of = |bitmap: &Bitmap| bitmap.width() * scale;
        let mut lines = Vec::<(u16, Vec<Bitmap>)>::new();
        for word in words {
            let bitmap = Bitmap::of(word, Font::Caption).filter(|bitmap| width_of(bitmap) <= area.width)?;
            match lines.last_mut() {
                Some((used, line)) if *used + gap + width_of(&bitmap) <= area.width => {
                    *used += gap + width_of(&bitmap);
                    line.push(bitmap);
                }
                _ => lines.push((width_of(&bitmap), vec![bitmap])),
            }
            if lines.len() as u16 * line_height > area.height {
                return None;
            }
        }
        let count = lines.len() as u16;
        // A blank row goes between the lines if there is room.
        let line_gap = u16::from(count * (line_height + 1) <= area.height + 1);
        let mut area = area.middle(area.width, (count * (line_height + line_gap)).saturating_sub(line_gap));
        let mut placed = Vec::new();
        for (used, line) in lines {
            let mut row = area.cut_top(line_height).middle(used, line_height);
            area.cut_top(line_gap);
            for bitmap in line {
                let room = row.cut_left(width_of(&bitmap));
                row.cut_left(gap);
                placed.push((bitmap, room));
            }
        }
        Some(Self { words: placed, scale })
    }

    /// Draws each word in the style that `style_of` gives for its index. A word with no style is left out.
    pub fn draw(&self, pen: &mut Pen, style_of: impl Fn(usize) -> Option<Style>) {
        for (number, (bitmap, room)) in self.words.iter().enumerate() {
            if let Some(style) = style_of(number) {
                bitmap.draw(pen, *room, self.scale, |_| style);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_balanced_caption_leaves_no_word_alone_on_its_last_line() {
        let words = Vec::from_iter("2 players. Who is out, and on which turn?".split(' '));
        let caption = BigParagraph::balanced(&words, 4, Rect::new(0, 0, 158, 11), Look::default()).unwrap();
        let on_last_line = caption.words.iter().filter(|(_, room)| room.y == caption.words[8].1.y);
        assert_eq!(on_last_line.count(), 4);
    }
}
