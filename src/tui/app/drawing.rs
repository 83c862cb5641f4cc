//! Draws the layers of the app, one over the other.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::App;
use crate::tui::chrome::{self, Chrome};
use crate::tui::look::Palette;
use crate::tui::widgets::{Pen, plain};

impl App {
    /// Tells the app how large the window is, which scrolling needs to know.
    pub fn resize(&mut self, window: Rect) {
        self.window = window;
        self.cx.area = self.chrome(window).body;
    }

    fn chrome(&self, window: Rect) -> Chrome {
        let show_rows = self.show.as_ref().map(|show| show.header_rows(window, &self.cx));
        Chrome::new(window, show_rows, self.save_retry.cause().is_some())
    }

    /// Draws a frame, and returns where the cursor belongs.
    pub fn draw(&self, buffer: &mut Buffer) -> Option<Position> {
        let look = self.cx.look;
        let mut cursor = self.compose(buffer);
        plain::style_hidden_cells(buffer);
        if look.is_plain {
            plain::simplify(buffer);
        }
        if look.palette == Palette::Basic {
            plain::dim_bright_colours(buffer);
        }
        if look.is_wide {
            plain::widen_letters(buffer, &mut cursor);
        }
        cursor
    }

    fn compose(&self, buffer: &mut Buffer) -> Option<Position> {
        let window = buffer.area;
        self.targets.take();
        let mut pen = Pen::new(buffer, self.cx.look);
        if chrome::is_too_small(window) {
            chrome::ask_for_room(&mut pen, window);
            return None;
        }
        let mut chrome = self.chrome(window);
        let screen = self.screen()?;
        match &self.show {
            Some(show) => show.draw(&mut pen, chrome.header, chrome.body, &self.cx),
            None => {
                screen.draw(&mut pen, chrome.body, &self.cx);
                chrome.draw_header(
                    &mut pen,
                    self.games.tab,
                    &screen.status(self.ui()),
                    self.save_retry.cause(),
                );
            }
        }
        if let Some(page) = &self.page {
            pen.cursor = None;
            pen.targets.clear();
            page.draw(&mut pen, chrome.body);
        }
        if let Some((key, reason)) = self.cx.keys.ignored() {
            chrome.draw_ignored_key(&mut pen, key, reason);
        }
        match &self.menu {
            Some(menu) => {
                pen.cursor = None;
                pen.targets.clear();
                menu.draw(&mut pen, chrome.body);
                chrome.draw_hints(&mut pen, &menu.own_listings(), &[]);
            }
            None => chrome.draw_hints(&mut pen, &self.front_listings(), &self.app_hints()),
        }
        self.targets.replace(pen.targets);
        pen.cursor
    }
}
