//! Text in large letters, made of half blocks or, on a plain screen, of whole cells, as large as its area allows.

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::fonts::Font;
use super::{Cut, Pen, shorten};
use crate::tui::look::{BOLD, Look};
use crate::words::hangul::is_syllable;

const LARGEST_SCALE: u16 = 4;

/// A text in one font, as columns of pixels with bit 0 at the top.
pub(super) struct Bitmap {
    columns: Vec<u16>,
    font: Font,
}

impl Bitmap {
    /// Returns `None` if the font lacks one of the characters.
    pub(super) fn of(text: &str, font: Font) -> Option<Self> {
        let glyphs: Vec<Vec<u16>> = text.chars().map(|c| font.glyph(c)).collect::<Option<_>>()?;
        Some(Self { columns: glyphs.join(&0), font })
    }

    /// Returns the width in pixels.
    pub(super) fn width(&self) -> u16 {
        self.columns.len() as u16
    }

    /// Returns the largest scale that fits, or 0 if none does. A plain screen has no half rows, so its scale is
    /// even, or else 1 with pixels twice as tall as wide.
    fn largest_scale(&self, area: Rect, look: Look) -> u16 {
        let scale = (area.width / self.columns.len().max(1) as u16).min(area.height * 2 / self.font.height());
        match scale.min(LARGEST_SCALE) {
            _ if look.is_plain && area.height < self.font.height() => 0,
            3 if look.is_plain => 2,
            scale => scale,
        }
    }

    /// Draws each part in the style of its span. The spans must spell the bitmap's text.
    fn draw_spans(&self, pen: &mut Pen, area: Rect, scale: u16, spans: &[Span]) {
        let columns = |span: &Span| {
            span.content.chars().filter_map(|c| self.font.glyph(c)).map(|glyph| glyph.len() + 1).sum()
        };
        let styles: Vec<Style> =
            spans.iter().flat_map(|span| std::iter::repeat_n(span.style, columns(span))).collect();
        self.draw(pen, area, scale, |column| styles[column]);
    }

    pub(super) fn draw(&self, pen: &mut Pen, area: Rect, scale: u16, style_of: impl Fn(usize) -> Style) {
        let area = area.middle(self.width() * scale, area.height);
        let half_rows = if pen.look.is_plain { scale.max(2) } else { scale };
        // The text is centred by the height of its pixels, to the nearest half row.
        let inked_height =
            16 - self.columns.iter().fold(0, |all, column| all | column).leading_zeros() as u16;
        // The words of a caption share a baseline, whatever their ink.
        let inked_height = if self.font == Font::Caption { self.font.height() } else { inked_height };
        let top = (area.height * 2).saturating_sub(inked_height * half_rows).div_ceil(2);
        let top = if pen.look.is_plain { top / 2 * 2 } else { top };
        for place in area.positions() {
            let number = usize::from((place.x - area.x) / scale);
            let column = self.columns[number];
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

/// Chooses the font and scale that draw the text largest, in an area that must also be able to hold `widest`.
fn largest(text: &str, widest: &str, area: Rect, look: Look) -> Option<(Bitmap, u16)> {
    let in_font = |font| {
        let bitmap = Bitmap::of(text, font)?;
        let scale = bitmap.largest_scale(area, look).min(Bitmap::of(widest, font)?.largest_scale(area, look));
        (scale > 0).then_some((bitmap, scale))
    };
    let fonts = if text.contains(is_syllable) {
        [Font::Hangul, Font::SmallHangul]
    } else {
        [Font::Latin, Font::Narrow]
    };
    // The first font is handsomer, so the second must be clearly taller to be chosen.
    let height = |(bitmap, scale): &(Bitmap, u16)| bitmap.font.height() * scale;
    match fonts.map(in_font) {
        [Some(first), Some(second)] if height(&second) > height(&first) + 4 => Some(second),
        [first, second] => first.or(second),
    }
}

/// Returns how wide the text would be drawn, or `None` if it cannot be drawn large.
pub fn width(text: &str, area: Rect, look: Look) -> Option<u16> {
    largest(text, text, area, look).map(|(bitmap, scale)| bitmap.width() * scale)
}

/// Draws the text large. If the font lacks a letter or the area is too small, it uses ordinary bold letters.
pub fn draw(pen: &mut Pen, area: Rect, text: &str, style: Style) {
    draw_like(pen, area, text, text, style);
}

/// Draws the text no larger than `widest` would be, so that scores side by side match and keep their size.
pub fn draw_like(pen: &mut Pen, area: Rect, text: &str, widest: &str, style: Style) {
    match largest(text, widest, area, pen.look) {
        Some((bitmap, scale)) => bitmap.draw(pen, area, scale, |_| style),
        None => pen
            .centred(area.middle(area.width, 1), Span::styled(shorten(text, area.width), style.patch(BOLD))),
    }
}

/// Draws the spans as one large line. If they cannot be large, it draws nothing and returns `false`.
pub fn draw_spans(pen: &mut Pen, area: Rect, spans: &[Span]) -> bool {
    let text: String = spans.iter().map(|span| &*span.content).collect();
    let Some((bitmap, scale)) = largest(&text, &text, area, pen.look) else { return false };
    bitmap.draw_spans(pen, area, scale, spans);
    true
}

/// Draws the spans as one line: large, or else in the thin letters of a caption, or else in ordinary letters.
pub fn draw_line(pen: &mut Pen, area: Rect, spans: &[Span]) {
    if draw_spans(pen, area, spans) {
        return;
    }
    let text: String = spans.iter().map(|span| &*span.content).collect();
    match Bitmap::of(&text, Font::Caption).filter(|bitmap| bitmap.largest_scale(area, pen.look) > 0) {
        Some(bitmap) => bitmap.draw_spans(pen, area, 1, spans),
        None => pen.centred(area.middle(area.width, 1), spans.to_vec()),
    }
}

/// Returns the middle rows of the area, so few that nothing in them is drawn larger than `widest` would be.
pub fn room_like(widest: &str, area: Rect, look: Look) -> Rect {
    let rows = largest(widest, widest, area, look).map(|(bitmap, scale)| {
        (bitmap.font.height() * if look.is_plain { scale.max(2) } else { scale }).div_ceil(2)
    });
    area.middle(area.width, rows.unwrap_or(area.height))
}
