//! Puts text and frames on the screen, clipped to their areas.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Widget};

use super::area::Cut;
use super::text::{cells, simple_width};
use crate::text::Say;
use crate::tui::look::Look;
use crate::tui::targets::{Target, Targets};

/// A frame's signs are its horizontal edge, its vertical edge and its four corners.
const LIGHT_FRAME: [&str; 6] = ["─", "│", "╭", "╮", "╰", "╯"];
const HEAVY_FRAME: [&str; 6] = ["━", "┃", "┏", "┓", "┗", "┛"];

pub struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub cursor: Option<Position>,
    /// This is set while a game is only being watched, so that it does not ask for input.
    pub hides_prompts: bool,
    /// The places in this frame that can be clicked.
    pub targets: Targets,
}

impl<'a> Pen<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { buffer, look, cursor: None, hides_prompts: false, targets: Targets::default() }
    }

    /// Draws the line on the area's first row. The buffer drops control characters, so none reaches the terminal.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let mut row = area.intersection(self.buffer.area);
        if row.is_empty() {
            return;
        }
        let spare = || row.width.saturating_sub(line.spans.iter().map(|span| cells(&span.content)).sum());
        row.cut_left(match line.alignment {
            Some(Alignment::Center) => spare() / 2,
            Some(Alignment::Right) => spare(),
            _ => 0,
        });
        for span in &line.spans {
            let text = &*span.content;
            let style = line.style.patch(span.style);
            let end = if text.chars().all(|c| simple_width(c).is_some()) {
                self.simple_text(row, text, style)
            } else {
                let end = self.buffer.set_stringn(row.x, row.y, text, row.width.into(), style).0;
                // Unless the cell behind a wide letter has its style too, no later frame knows to clear it.
                self.buffer.set_style(Rect { width: end - row.x, height: 1, ..row }, style);
                end
            };
            row.cut_left(end - row.x);
        }
    }

    /// Draws text in which every character has a `simple_width`, and returns the column after it.
    fn simple_text(&mut self, row: Rect, text: &str, style: Style) -> u16 {
        let mut x = row.x;
        for (c, width) in text.chars().filter_map(|c| Some((c, simple_width(c)?))) {
            if x + width > row.right() {
                break;
            }
            self.buffer[(x, row.y)].set_char(c).set_style(style);
            if width == 2 {
                let behind = &mut self.buffer[(x + 1, row.y)];
                behind.reset();
                behind.set_style(style);
            }
            x += width;
        }
        x
    }

    /// Draws the span at the left of the row, makes it clickable, and cuts its room off the row.
    pub fn button(&mut self, row: &mut Rect, span: Span, target: impl Into<Target>) {
        let room = row.cut_left(cells(&span.content));
        self.line(room, span);
        self.targets.add(room, target);
    }

    pub fn centred<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        self.line(area, line.into().centered());
    }

    /// Draws centred text, with its style running across the whole row.
    pub fn band(&mut self, mut area: Rect, text: &str, style: Style) {
        let row = area.cut_top(1);
        self.buffer.set_style(row, style);
        self.centred(row, Line::styled(text, style));
    }

    /// Fills the whole area with the style, and draws the text in its middle.
    pub fn block(&mut self, area: Rect, text: &str, style: Style) {
        self.buffer.set_style(area, style);
        self.band(area.middle(area.width, 1), text, style);
    }

    pub fn lines<'t>(&mut self, mut area: Rect, lines: impl IntoIterator<Item = Line<'t>>) {
        for line in lines.into_iter().take(area.height.into()) {
            self.line(area.cut_top(1), line);
        }
    }

    /// Draws a frame with a title, and returns the inside. A heavy frame marks what is active, even without colour.
    pub fn frame<'t>(
        &mut self,
        area: Rect,
        title: impl Into<Line<'t>>,
        style: Style,
        is_heavy: bool,
    ) -> Rect {
        // ratatui's `Block` restyles all of the inside too, which costs a tenth of a frame's time.
        let [across, down, corners @ ..] = if is_heavy { HEAVY_FRAME } else { LIGHT_FRAME };
        let area = area.intersection(self.buffer.area);
        let (right, bottom) = (area.right().saturating_sub(1), area.bottom().saturating_sub(1));
        let mut put = |x, y, sign| {
            if area.contains(Position::new(x, y)) {
                self.buffer[(x, y)].set_symbol(sign).set_style(style);
            }
        };
        for y in area.y..bottom {
            put(area.x, y, down);
            put(right, y, down);
        }
        for x in area.x..right {
            put(x, area.y, across);
            put(x, bottom, across);
        }
        let places = [(area.x, area.y), (right, area.y), (area.x, bottom), (right, bottom)];
        for ((x, y), corner) in places.into_iter().zip(corners) {
            put(x, y, corner);
        }
        self.line(area.inset(), title);
        area.inner(Margin::new(1, 1))
    }

    /// Draws a faint line across the row, with a title near its left end.
    pub fn titled_rule(&mut self, title: impl Say, row: Rect) {
        let rule = format!("─ {} {}", self.look.say(title), "─".repeat(row.width.into()));
        self.line(row, Span::styled(rule, self.look.faint()));
    }

    /// Draws a frame with a plain title, and returns the inside.
    pub fn panel(&mut self, area: Rect, title: impl Say, style: Style, is_heavy: bool) -> Rect {
        self.frame(area, format!(" {} ", self.look.say(title)), style, is_heavy)
    }

    /// Clears room in the middle of the area for an overlay, and frames it. Returns the inside.
    pub fn popup(&mut self, area: Rect, width: u16, height: u16, title: &str) -> Rect {
        self.buffer.set_style(area, self.look.faint().remove_modifier(Modifier::all()));
        const WIDEST_SCRAPS: u16 = 8;
        // A narrow margin would show only scraps of what lies under it.
        if area.width <= width + WIDEST_SCRAPS {
            Clear.render(area.middle(area.width, height), self.buffer);
        }
        let area = area.middle(width, height);
        for y in area.top()..area.bottom() {
            // A wide letter that straddles the left edge would cover the border.
            let outside = area.x.checked_sub(1).and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = outside.filter(|cell| cells(cell.symbol()) > 1) {
                cell.reset();
            }
        }
        Clear.render(area, self.buffer);
        self.frame(area, Line::styled(format!(" {title} "), self.look.key()), self.look.key(), true).inset()
    }

    pub fn put_cursor(&mut self, row: Rect, column: u16) {
        self.cursor = (column < row.width && !row.is_empty()).then(|| Position::new(row.x + column, row.y));
    }
}
