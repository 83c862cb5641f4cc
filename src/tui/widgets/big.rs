//! Text in large letters, made of half blocks or, on a plain screen, of whole cells, as large as its area allows.

use font8x8::{BASIC_FONTS, GREEK_FONTS, HIRAGANA_FONTS, LATIN_FONTS, UnicodeFonts};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

use super::{Cut, Pen, shorten};
use crate::tui::theme::{BOLD, Theme};

const LARGEST_SCALE: u16 = 4;

/// Columns of pixels, from the left. Bit 0 is the top.
struct Bitmap {
    columns: Vec<u8>,
    height: u16,
}

fn font_glyph(c: char) -> Option<Vec<u8>> {
    if c == '♥' {
        return Some(vec![6, 15, 31, 62, 31, 15, 6]);
    }
    // The font's own zero is slashed, and from the throwing line looks like an eight.
    let c = match c {
        '−' => '-',
        '0' => 'O',
        _ => c,
    };
    let rows = BASIC_FONTS
        .get(c)
        .or_else(|| LATIN_FONTS.get(c))
        .or_else(|| GREEK_FONTS.get(c))
        .or_else(|| HIRAGANA_FONTS.get(c))?;
    let columns = (0..8).map(|x| (0..8).fold(0, |column, y| column | (rows[y] >> x & 1) << y));
    let inked: Vec<u8> = columns.filter(|&column| column != 0).collect();
    if c == ' ' { Some(vec![0; 2]) } else { Some(inked).filter(|inked| !inked.is_empty()) }
}

/// Digits three pixels by five, for where the font is too wide.
fn narrow_glyph(c: char) -> Option<Vec<u8>> {
    #[rustfmt::skip]
    const DIGITS: [[u8; 3]; 10] = [
        [31, 17, 31], [18, 31, 16], [29, 21, 23], [21, 21, 31], [7, 4, 31],
        [23, 21, 29], [31, 21, 29], [1, 1, 31], [31, 21, 31], [23, 21, 31],
    ];
    Some(match c {
        '−' => vec![4, 4],
        '[' => vec![31, 17],
        ']' => vec![17, 31],
        ',' => vec![48],
        ' ' => vec![],
        _ => DIGITS[c.to_digit(10)? as usize].to_vec(),
    })
}

impl Bitmap {
    fn of(text: &str, glyph: fn(char) -> Option<Vec<u8>>, height: u16) -> Option<Self> {
        let glyphs: Vec<Vec<u8>> = text.chars().map(glyph).collect::<Option<_>>()?;
        Some(Self { columns: glyphs.join(&0), height })
    }

    /// A plain screen has no half rows, so its scale is even, or else 1 with pixels twice as tall as wide.
    fn largest_scale(&self, area: Rect, theme: Theme) -> u16 {
        let scale = (area.width / self.columns.len().max(1) as u16).min(area.height * 2 / self.height);
        match scale.min(LARGEST_SCALE) {
            _ if theme.is_plain && area.height < self.height => 0,
            3 if theme.is_plain => 2,
            scale => scale,
        }
    }

    fn draw(&self, pen: &mut Pen, area: Rect, scale: u16, style: Style) {
        let area = area.middle(self.columns.len() as u16 * scale, area.height);
        let half_rows = if pen.theme.is_plain { scale.max(2) } else { scale };
        // Centred by its ink, to the half row.
        let inked_height = 8 - self.columns.iter().fold(0, |all, column| all | column).leading_zeros() as u16;
        let top = (area.height * 2).saturating_sub(inked_height * half_rows).div_ceil(2);
        let top = if pen.theme.is_plain { top / 2 * 2 } else { top };
        for place in area.positions() {
            let column = self.columns[usize::from((place.x - area.x) / scale)];
            let is_inked = |half: u16| {
                let row = ((place.y - area.y) * 2 + half).checked_sub(top).map(|row| row / half_rows);
                row.and_then(|row| column.checked_shr(row.into())).unwrap_or(0) & 1
            };
            let block = [" ", "▀", "▄", "█"][usize::from(is_inked(0) | is_inked(1) << 1)];
            if let Some(cell) = pen.buffer.cell_mut(place).filter(|_| block != " ") {
                cell.set_symbol(block).set_style(style.remove_modifier(Modifier::UNDERLINED));
            }
        }
    }
}

/// The largest way to draw the text in an area that must also hold `widest`.
fn largest(text: &str, widest: &str, area: Rect, theme: Theme) -> Option<(Bitmap, u16)> {
    let in_font = |glyph: fn(char) -> Option<Vec<u8>>, height| {
        let bitmap = Bitmap::of(text, glyph, height)?;
        let widest = Bitmap::of(widest, glyph, height)?;
        let scale = bitmap.largest_scale(area, theme).min(widest.largest_scale(area, theme));
        (scale > 0).then_some((bitmap, scale))
    };
    // The font is handsomer, so the narrow digits must be clearly taller to be chosen.
    let height = |(bitmap, scale): &(Bitmap, u16)| bitmap.height * scale;
    match (in_font(font_glyph, 8), in_font(narrow_glyph, 5)) {
        (Some(font), Some(narrow)) if height(&narrow) > height(&font) + 4 => Some(narrow),
        (font, narrow) => font.or(narrow),
    }
}

/// How wide the text would be drawn, or `None` if it cannot be drawn large.
pub fn width(text: &str, area: Rect, theme: Theme) -> Option<u16> {
    largest(text, text, area, theme).map(|(bitmap, scale)| bitmap.columns.len() as u16 * scale)
}

/// Bold and centred where the font lacks a letter or the room is too small, so it is never blank.
pub fn draw(pen: &mut Pen, area: Rect, text: &str, style: Style) {
    draw_like(pen, area, text, text, style);
}

/// No larger than `widest` would be, so that scores side by side match and keep their size.
pub fn draw_like(pen: &mut Pen, area: Rect, text: &str, widest: &str, style: Style) {
    match largest(text, widest, area, pen.theme) {
        Some((bitmap, scale)) => bitmap.draw(pen, area, scale, style),
        None => pen
            .centred(area.middle(area.width, 1), Span::styled(shorten(text, area.width), style.patch(BOLD))),
    }
}
