//! Whole sentences in large letters.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::big::Bitmap;
use super::fonts::Font;
use super::{Cut, Pen};
use crate::tui::look::Look;

const ROWS_PER_LINE: u16 = 5;

/// Words in the caption font, wrapped and centred. Each keeps its place, whether or not the others are drawn.
pub struct Paragraph {
    words: Vec<(Bitmap, Rect)>,
    scale: u16,
}

impl Paragraph {
    /// Lays out the words as large as fits, up to `largest_scale`, with `gap` pixels between them. Returns `None`
    /// if they cannot all be large.
    pub fn of(words: &[&str], gap: u16, largest_scale: u16, area: Rect, look: Look) -> Option<Self> {
        // A plain screen has no half rows, so it needs an even scale.
        let mut scales = (1..=largest_scale).rev().filter(|scale| !look.is_plain || scale % 2 == 0);
        scales.find_map(|scale| Self::at_scale(words, gap * scale, scale, area))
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
