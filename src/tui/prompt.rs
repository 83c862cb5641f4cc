//! The input line, and the message under it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use tui_input::InputRequest;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::keys::Input;
use super::look::{BOLD, Look, PLAIN, badge};
use super::widgets::{Cut, Pen, cells};
use crate::rules::typed::{is_unprintable, narrow};
use crate::text::{Say, app, sentence};

const MAX_LINE_BYTES: usize = 4096;

/// Why a line is not played, and perhaps some advice.
pub struct Refusal(Vec<Box<dyn Say>>);

impl<T: Say + 'static> From<T> for Refusal {
    fn from(reason: T) -> Self {
        Self(vec![Box::new(sentence(reason))])
    }
}

impl Refusal {
    pub fn and(mut self, advice: Option<impl Say + 'static>) -> Self {
        self.0.extend(advice.map(|advice| Box::new(advice) as _));
        self
    }
}

/// Reads a line that is a bare number.
pub fn number_in(line: &str) -> Option<u32> {
    let digits: String = line.trim().chars().map(narrow).collect();
    if digits.starts_with('+') { None } else { digits.parse().ok() }
}

#[derive(Default)]
pub struct Prompt {
    input: tui_input::Input,
    notice: Vec<Box<dyn Say>>,
    is_refusal: bool,
    /// The line is selected, so that typing replaces it. It holds an earlier move or a refused try.
    is_selected: bool,
}

impl Prompt {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn set(&mut self, text: &str) {
        *self = Self { input: text.into(), ..Self::default() };
    }

    pub fn clear(&mut self) {
        self.set("");
    }

    pub fn set_selected(&mut self, text: &str) {
        self.set(text);
        self.select();
    }

    pub fn select(&mut self) {
        self.is_selected = true;
    }

    /// Takes the line along to another screen, where it waits to be entered again.
    pub fn take_line(&mut self) -> Self {
        if self.is_blank() {
            return Self::default();
        }
        let mut line = std::mem::take(self);
        line.hand_back(app::LINE_WAITS);
        line
    }

    /// Whether a key would add to something that is being typed.
    pub fn has_draft(&self) -> bool {
        !self.is_blank() && !self.is_selected
    }

    pub fn has_notice(&self) -> bool {
        !self.notice.is_empty()
    }

    pub fn is_refusing(&self) -> bool {
        self.is_refusal
    }

    pub fn is_handed_back(&self) -> bool {
        self.is_refusal && self.is_selected
    }

    pub fn forget_notice(&mut self) {
        self.notice.clear();
        self.is_refusal = false;
    }

    /// Shows a message in place of any others.
    pub fn show_message(&mut self, message: impl Say + 'static) {
        self.forget_notice();
        self.add_message(message);
    }

    /// Adds a message after those that are already shown.
    pub fn add_message(&mut self, message: impl Say + 'static) {
        self.notice.push(Box::new(message));
    }

    pub fn refuse(&mut self, reason: impl Into<Refusal>) {
        self.notice = reason.into().0;
        self.is_refusal = true;
    }

    /// Refuses the line and selects it, so that the next try is not glued to it.
    pub fn hand_back(&mut self, reason: impl Into<Refusal>) {
        self.refuse(reason);
        self.is_selected = true;
    }

    /// Applies a key to the line. A key that does not edit is ignored.
    pub fn edit(&mut self, input: &Input) {
        let request = match input {
            Input::Type(c) => return self.insert(&c.to_string()),
            Input::Paste(text) => return self.insert(text.trim_end_matches(['\r', '\n'])),
            Input::Esc => return self.clear(),
            Input::Left => InputRequest::GoToPrevChar,
            Input::Right => InputRequest::GoToNextChar,
            Input::WordLeft => InputRequest::GoToPrevWord,
            Input::WordRight => InputRequest::GoToNextWord,
            Input::Home | Input::Ctrl('a') => InputRequest::GoToStart,
            Input::End => InputRequest::GoToEnd,
            Input::Backspace => InputRequest::DeletePrevChar,
            Input::Delete => InputRequest::DeleteNextChar,
            Input::Ctrl('w') => InputRequest::DeletePrevWord,
            Input::Ctrl('u') => InputRequest::DeleteLine,
            _ => return,
        };
        self.is_selected = false;
        if self.input.handle(request).is_some_and(|changed| changed.value) {
            self.forget_notice();
        }
    }

    fn insert(&mut self, text: &str) {
        let (before, after) = if self.is_selected { ("", "") } else { self.around_caret() };
        if before.len() + text.len() + after.len() > MAX_LINE_BYTES {
            return self.refuse(app::LINE_TOO_LONG);
        }
        let spaced = text.chars().map(|c| if c.is_whitespace() && is_unprintable(c) { ' ' } else { c });
        // Hangul may arrive as separate jamo, a key at a time.
        let before: String = before.chars().chain(spaced.filter(|&c| !is_unprintable(c))).nfc().collect();
        let input = tui_input::Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
        *self = Self { input, ..Self::default() };
    }

    fn around_caret(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Draws the line after its label, and puts the real cursor at the caret, where an input method draws.
    pub fn draw(&self, pen: &mut Pen, mut row: Rect, label: Line, placeholder: &str) {
        if pen.hides_prompts {
            return;
        }
        pen.line(row.cut_left((label.width() as u16).min(row.width / 2 + 4)), label);
        let (before, after) = self.around_caret();
        // Leave room at the caret for a wide syllable that is being composed.
        let room = row.width.saturating_sub(2);
        let mut used = 0;
        let fitting = before.grapheme_indices(true).rev().take_while(|(_, letter)| {
            used += cells(letter);
            used <= room
        });
        let shown = &before[fitting.last().map_or(before.len(), |(at, _)| at)..];
        let (text, style): (String, Style) = match (self.text(), self.is_selected) {
            ("", _) => (format!(" {placeholder}"), pen.look.faint()),
            (_, is_selected) => (format!("{shown}{after}"), if is_selected { badge(PLAIN) } else { BOLD }),
        };
        pen.line(row, Span::styled(text, style));
        pen.put_cursor(row, cells(shown));
    }

    /// Returns the messages, which have no line at all if there are none.
    pub fn notice(&self, look: Look) -> Text<'static> {
        let text = self.notice.iter().map(|message| look.say(message)).collect::<Vec<_>>().join(" ");
        match text {
            _ if self.notice.is_empty() => Text::default(),
            text if self.is_refusal => Span::styled(format!("✗ {text}"), look.bad()).into(),
            text => Line::from(text).into(),
        }
    }
}
