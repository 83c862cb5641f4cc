//! What frames every screen: the header, a warning that nothing is saved, and the hint bar.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::app_command::AppCommand;
use super::command::{Binding, Command, Listing};
use super::keys::Input;
use super::look::{BOLD, Look, PLAIN, badge};
use super::targets::Target;
use super::widgets::{Cut, Pen, cells, first_fitting, shorten};
use crate::catalog::Tab;
use crate::store::DiskError;
use crate::text::app::{self, Ignored};

/// The smallest window that can be played in, as columns and rows.
const SMALLEST: (u16, u16) = (40, 12);

/// The parts into which the window is cut.
pub struct Chrome {
    pub header: Rect,
    warning: Rect,
    pub body: Rect,
    hints: Rect,
}

pub fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

pub fn ask_for_room(pen: &mut Pen, window: Rect) {
    let request = pen.look.say(app::too_small(SMALLEST.0, SMALLEST.1, AppCommand::Quit.key_name()));
    pen.text(window, request);
}

impl Chrome {
    /// `show_rows` is the height of a show's own header, if a show is on. A show has no row for the warning.
    pub fn new(window: Rect, show_rows: Option<u16>, has_warning: bool) -> Self {
        let mut body = window;
        let header = body.cut_top(show_rows.unwrap_or(1));
        let hints = body.cut_bottom(1);
        let warning = body.cut_top((has_warning && show_rows.is_none()).into());
        Self { header, warning, body, hints }
    }

    pub fn draw_header(&self, pen: &mut Pen, front: Tab, status: &str, save_error: Option<&DiskError>) {
        let look = pen.look;
        let mut row = self.header;
        let tabs = [
            (Tab::Words, app::WORDS_TAB, AppCommand::ShowWords),
            (Tab::Darts, app::DARTS_TAB, AppCommand::ShowDarts),
        ];
        for (tab, name, command) in tabs {
            let style = if tab == front { badge(look.key()) } else { look.faint() };
            pen.button(
                &mut row,
                Span::styled(format!(" {} ", name.get(look.ui)), style),
                Target::Run(command.wording()),
            );
        }
        row.cut_left(1);
        let room = row.width.saturating_sub(1);
        // A status that is too long loses its first parts, because the last says how far the game is.
        let endings = status.match_indices(" · ").map(|(at, gap)| &status[at + gap.len()..]);
        let status = first_fitting([status].into_iter().chain(endings), room);
        pen.line(
            row,
            Line::from(format!("{} ", shorten(status, row.width.saturating_sub(1)))).right_aligned(),
        );
        if let Some(cause) = save_error {
            pen.line(
                self.warning,
                Span::styled(format!(" {} ", look.say(app::not_saved(cause))), badge(look.bad())),
            );
        }
    }

    /// Names an ignored key at the right of the hint bar, so that the message on the screen stays where it is.
    pub fn draw_ignored_key(&mut self, pen: &mut Pen, key: &Input, reason: Ignored) {
        let look = pen.look;
        let forms = app::ignored_key(&look.spell(&key.to_string()), reason, look.ui);
        let sign = format!(" {} ", first_fitting(forms, self.hints.width / 2));
        pen.line(self.hints.cut_right(cells(&sign)), Span::styled(sign, badge(PLAIN)));
    }

    /// The screen's own hints stand on the left, and the app's on the right. Where room is short, the app's
    /// first is kept, since it leads to all the rest. Next come the screen's first three, the app's second, and
    /// then as many of the others as fit.
    pub fn draw_hints(&self, pen: &mut Pen, screen: &[Listing], app: &[Listing]) {
        const FIRST_SCREEN_HINTS: usize = 3;
        let look = pen.look;
        let gap = if self.hints.width < 80 { "" } else { " " };
        let hints = |offers: &[Listing], key_style, label_style| -> Vec<Hint> {
            let shown = offers.iter().filter(|offer| offer.is_in_bar());
            shown.map(|offer| Hint::new(offer, look, [key_style, label_style], gap)).collect()
        };
        let screen = hints(screen, look.key(), PLAIN);
        let app = hints(app, BOLD, look.faint());
        let mut room = self.hints.width;
        // Gives room to at most `most` more hints after the first `placed`, and returns how many then have room.
        let mut take = |hints: &[Hint], mut placed: usize, most: usize| {
            for hint in hints.iter().skip(placed).take(most) {
                if hint.width > room {
                    break;
                }
                room -= hint.width;
                placed += 1;
            }
            placed
        };
        let app_count = take(&app, 0, 1);
        let screen_count = take(&screen, 0, FIRST_SCREEN_HINTS);
        let app_count = take(&app, app_count, 1);
        let screen_count = take(&screen, screen_count, screen.len());
        let app_count = take(&app, app_count, app.len());
        let mut row = self.hints;
        screen.into_iter().take(screen_count).for_each(|hint| hint.draw(pen, |width| row.cut_left(width)));
        app.into_iter().take(app_count).for_each(|hint| hint.draw(pen, |width| row.cut_right(width)));
    }
}

struct Hint {
    spans: [Span<'static>; 2],
    width: u16,
    target: Option<Target>,
}

impl Hint {
    fn new(offer: &Listing, look: Look, [key_style, label_style]: [Style; 2], gap: &str) -> Self {
        let key = format!(" {} ", look.spell(&offer.key_name()));
        let label = format!("{} {gap}", offer.wording.brief.get(look.ui));
        let width = cells(&key) + cells(&label);
        let target = match &offer.binding {
            Binding::Key(key) => Some(Target::Press(key.clone())),
            _ => offer.is_in_menu().then_some(Target::Run(offer.wording)),
        };
        Self { spans: [Span::styled(key, key_style), Span::styled(label, label_style)], width, target }
    }

    fn draw(self, pen: &mut Pen, take_room: impl FnOnce(u16) -> Rect) {
        let room = take_room(self.width);
        pen.line(room, Vec::from(self.spans));
        if let Some(target) = self.target {
            pen.on_click(room, target);
        }
    }
}
