//! The input line, and the message under it.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use tui_input::{Input, InputRequest};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::keys::Action;
use super::theme::{BOLD, PLAIN, Theme, badge};
use super::widgets::{Cut, Pen, cells, wrap};
use crate::game::text::is_unprintable;

const MAX_LINE_BYTES: usize = 4096;

pub struct Notice {
    text: String,
    is_refusal: bool,
}

#[derive(Default)]
pub struct Prompt {
    input: Input,
    pub notice: Option<Notice>,
    /// The line is selected, so that typing replaces it. It holds an earlier move or a refused try.
    is_offered: bool,
}

impl Prompt {
    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn set(&mut self, text: &str) {
        (self.input, self.notice, self.is_offered) = (Input::new(text.to_owned()), None, false);
    }

    pub fn clear(&mut self) {
        self.set("");
    }

    pub fn offer(&mut self, text: &str) {
        self.set(text);
        self.is_offered = true;
    }

    pub fn tell(&mut self, text: impl ToString) {
        self.notice = Some(Notice { text: sentence(&text.to_string()), is_refusal: false });
    }

    /// Tells this after whatever is already being told.
    pub fn add(&mut self, text: &str) {
        match &mut self.notice {
            Some(notice) => notice.text = format!("{} {}", notice.text, sentence(text)),
            None => self.tell(text),
        }
    }

    pub fn refuse(&mut self, text: impl ToString) {
        self.notice = Some(Notice { text: sentence(&text.to_string()), is_refusal: true });
    }

    /// Refuses the line and selects it, so that the next try is not glued to it.
    pub fn hand_back(&mut self, text: impl ToString) {
        self.refuse(text);
        self.is_offered = true;
    }

    /// Does nothing with an action that is no edit.
    pub fn edit(&mut self, action: &Action) {
        let request = match action {
            Action::Type(c) => return self.insert(&c.to_string()),
            Action::Paste(text) => return self.insert(text.trim_end_matches(['\r', '\n'])),
            Action::Left => InputRequest::GoToPrevChar,
            Action::Right => InputRequest::GoToNextChar,
            Action::WordLeft => InputRequest::GoToPrevWord,
            Action::WordRight => InputRequest::GoToNextWord,
            Action::Home => InputRequest::GoToStart,
            Action::End => InputRequest::GoToEnd,
            Action::Backspace => InputRequest::DeletePrevChar,
            Action::Delete => InputRequest::DeleteNextChar,
            Action::DeleteWord => InputRequest::DeletePrevWord,
            Action::DeleteLine => InputRequest::DeleteLine,
            _ => return,
        };
        self.is_offered = false;
        if self.input.handle(request).is_some_and(|changed| changed.value) {
            self.notice = None;
        }
    }

    fn insert(&mut self, text: &str) {
        let (before, after) = if self.is_offered { ("", "") } else { self.around_caret() };
        if before.len() + text.len() + after.len() > MAX_LINE_BYTES {
            return self.refuse("that is too much text: a line holds at most 4 KiB");
        }
        let spaced = text.chars().map(|c| if c.is_whitespace() && is_unprintable(c) { ' ' } else { c });
        // Hangul may arrive as separate jamo, a key at a time.
        let before: String = before.chars().chain(spaced.filter(|&c| !is_unprintable(c))).nfc().collect();
        self.input = Input::new(format!("{before}{after}")).with_cursor(before.chars().count());
        (self.notice, self.is_offered) = (None, false);
    }

    fn around_caret(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(text.char_indices().nth(self.input.cursor()).map_or(text.len(), |(at, _)| at))
    }

    /// Draws the line after its label, and puts the real cursor at the caret, where an input method draws.
    pub fn draw(&self, pen: &mut Pen, mut row: Rect, label: Line, placeholder: &str) {
        pen.line(row.cut_left((label.width() as u16).min(row.width / 2 + 4)), label);
        let (before, after) = self.around_caret();
        // Leave room at the caret for a wide syllable that is being composed.
        let (room, mut used) = (row.width.saturating_sub(2), 0);
        let fitting = before.grapheme_indices(true).rev().take_while(|(_, letter)| {
            used += cells(letter);
            used <= room
        });
        let shown = &before[fitting.last().map_or(before.len(), |(at, _)| at)..];
        let (text, style): (String, Style) = match (self.text(), self.is_offered) {
            ("", _) => (format!(" {placeholder}"), pen.theme.faint()),
            (_, is_offered) => (format!("{shown}{after}"), if is_offered { badge(PLAIN) } else { BOLD }),
        };
        pen.line(row, Span::styled(text, style));
        pen.put_cursor(row, cells(shown));
    }

    pub fn notice_lines(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
        let Some(notice) = &self.notice else { return Vec::new() };
        let (sign, style) = if notice.is_refusal { ("✗ ", theme.bad()) } else { ("", PLAIN) };
        wrap(Span::styled(format!("{sign}{}", notice.text), style), width)
    }
}

/// The rules give their reasons as clauses.
pub fn sentence(clause: &str) -> String {
    let mut chars = clause.chars();
    let first = chars.next().into_iter().flat_map(char::to_uppercase);
    first.chain(chars).chain((!clause.ends_with(['.', '?', '!', '…'])).then_some('.')).collect()
}
