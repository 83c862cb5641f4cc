//! The rules of the game in front, and its keys.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{Overlay, Request, moved};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::screen::Help;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Pen, padded, wrap};

const WIDTH: u16 = 80;
const KEY_COLUMN: u16 = 38;

pub struct HelpPage {
    help: Help,
    scroll: usize,
}

impl HelpPage {
    pub fn new(help: Help) -> Self {
        Self { help, scroll: 0 }
    }

    fn lines(&self, area: Rect, theme: Theme) -> Vec<Line<'static>> {
        use Action::{Demo, Enter, Help, History, New, Quit, Redo, Switch, Undo};
        let width = area.width.min(WIDTH).saturating_sub(4);
        let paragraphs = self
            .help
            .paragraphs
            .iter()
            .flat_map(|text| wrap(theme.spell(text), width).into_iter().chain([Line::default()]));
        let keys: Vec<Action> = [Enter]
            .into_iter()
            .chain(self.help.keys.clone())
            .chain([Undo, Redo, Switch, New, Help, Demo, History, Quit])
            .collect();
        let rows = keys.len().div_ceil(usize::from(width / KEY_COLUMN).max(1));
        let key_rows = (0..rows).map(|row| {
            let described = keys.iter().skip(row).step_by(rows).map(Action::described);
            Line::from_iter(described.flat_map(|(key, text)| {
                [Span::styled(padded(&theme.spell(key), 6), theme.key()), padded(text, KEY_COLUMN - 6).into()]
            }))
        });
        paragraphs.chain(key_rows).collect()
    }
}

impl Overlay for HelpPage {
    fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        let rows = self.lines(cx.area, Theme::default()).len() + 3;
        self.scroll = moved(self.scroll, rows.saturating_sub(cx.area.height.into()), &action);
        matches!(action, Action::Cancel | Action::Enter).then_some(Request::Close)
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let lines = self.lines(area, pen.theme);
        let is_cut = lines.len() + 2 > usize::from(area.height);
        let title = format!("{}{}", self.help.title, if is_cut { " · ↑↓ for more" } else { "" });
        let inside = pen.popup(area, WIDTH, lines.len() as u16 + 2, &title);
        pen.lines(inside, lines.into_iter().skip(if is_cut { self.scroll } else { 0 }));
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Action::Help.hint("close"), Action::Demo.hint("demo")]
    }
}
