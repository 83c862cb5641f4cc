//! Renders ratatui's widgets into a frame, and notes where the cursor and the mouse's targets are.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Borders, Clear, Widget};

use super::area::Cut;
use super::text::{cells, wrapped, wrapped_height};
use crate::text::Say;
use crate::tui::look::Look;
use crate::tui::targets::Target;

pub struct Pen<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub cursor: Option<Position>,
    /// This is set while a game is only being watched, so that it does not ask for input.
    pub hides_prompts: bool,
    /// The places in this frame that can be clicked. Later ones lie over earlier ones.
    pub targets: Vec<(Rect, Target)>,
}

impl<'a> Pen<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self { buffer, look, cursor: None, hides_prompts: false, targets: Vec::new() }
    }

    /// Widgets drop control characters, so none reaches the terminal.
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Draws the line on the area's first row, and cuts off what does not fit.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let (mut area, line) = (area.intersection(self.buffer.area), line.into());
        area.cut_left(match line.alignment {
            Some(Alignment::Center) => (area.width / 2).saturating_sub(line.width() as u16 / 2),
            Some(Alignment::Right) => area.width.saturating_sub(line.width() as u16),
            _ => 0,
        });
        if !area.is_empty() {
            self.buffer.set_line(area.x, area.y, &line, area.width);
        }
    }

    /// Draws wrapped text.
    pub fn text<'t>(&mut self, area: Rect, text: impl Into<Text<'t>>) {
        self.render(wrapped(text), area);
    }

    /// Draws wrapped text at the top of the area, and cuts its rows off.
    pub fn text_at_top<'t>(&mut self, area: &mut Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        self.text(area.cut_top(wrapped_height(text.clone(), area.width)), text);
    }

    /// Draws wrapped text at the foot of the area, and cuts its rows off. It takes half of the area at most.
    pub fn text_at_bottom<'t>(&mut self, area: &mut Rect, text: impl Into<Text<'t>>) {
        let text = text.into();
        self.text(area.cut_bottom(wrapped_height(text.clone(), area.width).min(area.height / 2)), text);
    }

    pub fn on_click(&mut self, area: Rect, target: impl Into<Target>) {
        self.targets.push((area, target.into()));
    }

    /// Draws the span at the left of the row, makes it clickable, and cuts its room off the row.
    pub fn button(&mut self, row: &mut Rect, span: Span, target: impl Into<Target>) {
        let room = row.cut_left(cells(&span.content));
        self.line(room, span);
        self.on_click(room, target);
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

    /// Draws a frame with a title, and returns the inside. A heavy frame marks what is active, even without colour.
    pub fn frame<'t>(
        &mut self,
        area: Rect,
        title: impl Into<Line<'t>>,
        style: Style,
        is_heavy: bool,
    ) -> Rect {
        let border = if is_heavy { BorderType::Thick } else { BorderType::Rounded };
        let block = Block::bordered().border_type(border).border_style(style).title(title.into());
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws a faint line across the row, with a title near its left end.
    pub fn titled_rule(&mut self, title: impl Say, row: Rect) {
        let title = format!("─ {} ", self.look.say(title));
        self.render(Block::new().borders(Borders::TOP).border_style(self.look.faint()).title(title), row);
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
