//! What frames every screen: the header, a warning that nothing is saved, and the hint bar.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::keys::{Action, Hint};
use super::theme::{BOLD, PLAIN, badge};
use super::widgets::{Cut, Pen, cells, shorten, wrap};
use crate::store::Tab;

const SMALLEST: (u16, u16) = (40, 12);
const CAPTION_ROWS: u16 = 2;

pub struct Chrome {
    pub header: Rect,
    pub body: Rect,
    hints: Rect,
    warning: Option<(Rect, String)>,
}

pub fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST.0 || window.height < SMALLEST.1
}

pub fn ask_for_room(pen: &mut Pen, window: Rect) {
    let (width, height) = SMALLEST;
    pen.lines(
        window,
        wrap(format!("Make the window at least {width}×{height} to play. ^C quits."), window.width),
    );
}

pub fn app_hints(tab: Tab) -> Vec<Hint> {
    vec![
        Action::Help.hint("help"),
        Action::Switch.hint(if tab == Tab::Words { "darts" } else { "words" }),
        Action::New.hint("new game"),
        Action::Demo.hint("demo"),
        Action::History.hint("history"),
        Action::Quit.hint("quit"),
    ]
}

impl Chrome {
    pub fn new(window: Rect, has_caption: bool, trouble: Option<&str>) -> Self {
        let mut body = window;
        let caption_rows = if window.width < 70 { CAPTION_ROWS + 1 } else { CAPTION_ROWS };
        let header = body.cut_top(if has_caption { 1 + caption_rows } else { 1 });
        let hints = body.cut_bottom(if window.height >= 18 && !has_caption { 2 } else { 1 });
        let warning = trouble.map(|cause| (body.cut_top(1), format!(" Not being saved: {cause} ")));
        Self { header, body, hints, warning }
    }

    pub fn draw_header(&self, pen: &mut Pen, front: Tab, status: &str) {
        let style = |tab| if tab == front { badge(pen.theme.key()) } else { pen.theme.faint() };
        let tabs = Line::from(vec![
            Span::styled(" Word chain ", style(Tab::Words)),
            Span::styled(" Darts ", style(Tab::Darts)),
        ]);
        let mut row = self.header;
        pen.line(row.cut_left(tabs.width() as u16 + 1), tabs);
        pen.line(
            row,
            Line::from(format!("{} ", shorten(status, row.width.saturating_sub(1)))).right_aligned(),
        );
        if let Some((row, warning)) = &self.warning {
            pen.line(*row, Span::styled(warning, badge(pen.theme.bad())));
        }
    }

    /// With one row, the first of the app's keys is kept whatever else must go: it is the one for help.
    pub fn draw_hints(&self, pen: &mut Pen, mut own: Vec<Hint>, app: Vec<Hint>) {
        let mut area = self.hints;
        if area.height > 1 && !app.is_empty() {
            hint_row(pen, area.cut_bottom(1), &app, true);
        } else {
            let at = own.len().min(2);
            own.splice(at..at, app.first().copied());
            own.extend(app.iter().skip(1));
        }
        let shown = hint_row(pen, area.cut_top(1), &own, false);
        hint_row(pen, area, &own[shown..], false);
    }
}

/// Returns how many fitted.
fn hint_row(pen: &mut Pen, row: Rect, hints: &[Hint], is_quiet: bool) -> usize {
    let (key_style, label_style) =
        if is_quiet { (BOLD, pen.theme.faint()) } else { (pen.theme.key(), PLAIN) };
    let theme = pen.theme;
    let gap = if row.width < 80 { " " } else { "  " };
    let (mut spans, mut used) = (Vec::new(), 0);
    let fitting = hints.iter().take_while(|hint| {
        used += cells(&theme.spell(hint.key)) + cells(hint.label) + 2 + cells(gap);
        used <= row.width + cells(gap)
    });
    let count = fitting.map(|hint| {
        spans.extend([
            Span::styled(format!(" {} ", theme.spell(hint.key)), key_style),
            Span::styled(hint.label, label_style),
            Span::raw(gap),
        ]);
    });
    let count = count.count();
    pen.line(row, Line::from(spans));
    count
}
