//! Layout by cutting strips off a rectangle. A strip is never larger than what is left, so any size is safe.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

/// Each `cut_` method removes a strip from one side of the rectangle, and returns that strip.
pub trait Cut: Sized {
    fn cut_top(&mut self, rows: u16) -> Self;
    fn cut_bottom(&mut self, rows: u16) -> Self;
    fn cut_left(&mut self, columns: u16) -> Self;
    fn cut_right(&mut self, columns: u16) -> Self;
    /// Returns a centred rectangle that is at most this large.
    fn middle(self, width: u16, height: u16) -> Self;
    /// Returns the rectangle without its first and last columns.
    fn inset(self) -> Self;
    /// Returns the rectangle without its outermost cells. Large type needs this margin inside a frame.
    fn padded(self) -> Self;
    /// Divides the rectangle into equal cells, and returns them row by row.
    fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Self>;
}

impl Cut for Rect {
    fn cut_top(&mut self, rows: u16) -> Self {
        let strip = Self { height: rows.min(self.height), ..*self };
        self.y = strip.bottom();
        self.height -= strip.height;
        strip
    }

    fn cut_bottom(&mut self, rows: u16) -> Self {
        let above = self.cut_top(self.height.saturating_sub(rows));
        std::mem::replace(self, above)
    }

    fn cut_left(&mut self, columns: u16) -> Self {
        let strip = Self { width: columns.min(self.width), ..*self };
        self.x = strip.right();
        self.width -= strip.width;
        strip
    }

    fn cut_right(&mut self, columns: u16) -> Self {
        let before = self.cut_left(self.width.saturating_sub(columns));
        std::mem::replace(self, before)
    }

    fn middle(mut self, width: u16, height: u16) -> Self {
        self.cut_left(self.width.saturating_sub(width) / 2);
        self.cut_top(self.height.saturating_sub(height) / 2);
        self.cut_left(width).cut_top(height)
    }

    fn inset(self) -> Self {
        self.inner(Margin::new(1, 0))
    }

    fn padded(self) -> Self {
        // A strip too low for large type keeps its rows, for ordinary text.
        self.inner(Margin::new(1, (self.height > 2).into()))
    }

    fn grid(self, columns: usize, rows: usize) -> impl Iterator<Item = Self> {
        let width = self.width / columns.max(1) as u16;
        let height = self.height / rows.max(1) as u16;
        let place = move |cell: usize| ((cell % columns) as u16, (cell / columns) as u16);
        (0..columns * rows).map(place).map(move |(column, row)| {
            Self::new(self.x + column * width, self.y + row * height, width, height)
        })
    }
}

/// Whether there is room for frames and large letters.
pub fn is_roomy(area: Rect) -> bool {
    area.width >= 68 && area.height >= 19
}

/// Returns the one scale of a roomy layout: 2 in a laptop's full window, and else 1.
pub fn scale(area: Rect) -> u16 {
    if area.width >= 120 && area.height >= 34 { 2 } else { 1 }
}

/// Returns which of `count` items to show in `rows` rows, so that `focus` is among them.
pub fn window(count: usize, rows: usize, focus: usize) -> Range<usize> {
    let start = (focus + 1).saturating_sub(rows).min(count.saturating_sub(rows));
    start..count.min(start + rows)
}
