//! A presentation is the demo, a replay or the quiz. It takes the game's place for a while, and nothing in it is
//! saved. Its header is a heading row over a caption, which is large in a large window.

mod chain_view;
mod playback;
mod quiz;
mod round_view;
mod set_view;

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::command::AnyControls;
use super::context::Context;
use super::look::badge;
use super::screen::Screen;
use super::widgets::{BigParagraph, Cut, Pen, cells, shorten, wrapped_height};
use crate::catalog::Tab;
use crate::lesson::Lesson;

pub use self::playback::Playback;
pub use self::quiz::{Quiz, QuizPlan};

/// The height of a caption in large letters.
const LARGE_CAPTION_ROWS: u16 = 12;

pub enum Presentation {
    Playback(Playback),
    Quiz(Quiz),
}

impl Presentation {
    /// Returns the screen of the game that is shown, so that help can explain its rules.
    pub fn screen(&self) -> &dyn Screen {
        match self {
            Self::Playback(playback) => playback.screen.as_ref(),
            Self::Quiz(quiz) => quiz.screen.as_ref(),
        }
    }

    /// Whether this is a lesson. The demo and the quiz are, and a replay is not.
    pub fn teaches(&self) -> bool {
        !matches!(self, Self::Playback(playback) if !playback.teaches())
    }

    /// Returns the kind of game that the lessons are limited to, if they are limited to one.
    pub fn subject(&self) -> Option<Tab> {
        match self {
            Self::Playback(playback) => playback.subject,
            Self::Quiz(quiz) => quiz.plan.tab,
        }
    }

    /// Whether the viewer has taken over the game that was shown, and is playing it.
    pub fn is_taken_over(&self) -> bool {
        matches!(self, Self::Playback(playback) if playback.is_taken_over())
    }

    /// Returns what receives the keys: the presentation itself, or its game once that is taken over.
    pub fn controls(&self) -> &dyn AnyControls {
        match self {
            Self::Playback(playback) if playback.is_taken_over() => playback.screen.as_ref(),
            Self::Playback(playback) => playback,
            Self::Quiz(quiz) => quiz,
        }
    }

    pub fn controls_mut(&mut self) -> &mut dyn AnyControls {
        match self {
            Self::Playback(playback) => {
                if playback.is_taken_over() {
                    playback.screen.as_mut()
                } else {
                    playback
                }
            }
            Self::Quiz(quiz) => quiz,
        }
    }

    /// Returns whether the picture has changed.
    pub fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        if let Self::Playback(playback) = self { playback.update(cx, is_watched) } else { false }
    }

    /// Notes that the program has been away since `cx.now`.
    pub fn interrupt(&mut self, cx: &Context) {
        if let Self::Playback(playback) = self {
            playback.interrupt(cx);
        }
    }

    /// Returns when `update` next has something to do.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        if let Self::Playback(playback) = self { playback.deadline(now) } else { None }
    }

    pub fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, cx: &Context) {
        match self {
            Self::Playback(playback) => playback.draw(pen, header, body, cx),
            Self::Quiz(quiz) => quiz::draw(quiz, pen, header, body),
        }
    }

    pub fn header_rows(&self, window: Rect, cx: &Context) -> u16 {
        let may_be_large = self.teaches() && !self.is_taken_over() && !cx.look.is_plain;
        // A caption is written to fit two rows of 70 cells, or two large lines of 150.
        1 + match window.width {
            150.. if may_be_large && window.height >= 40 => LARGE_CAPTION_ROWS,
            70.. => 2,
            _ => 3,
        }
    }
}

/// Draws a step of a lesson that has its own picture. The others use the game's screen.
fn draw_lesson(lesson: &Lesson, step: usize, pen: &mut Pen, area: Rect) {
    match lesson {
        Lesson::Round(lesson) => round_view::draw(lesson, lesson.steps()[step], pen, area),
        Lesson::Chain(lesson) => chain_view::draw(lesson, lesson.steps()[step], pen, area),
        Lesson::Board(_) | Lesson::Scripted(..) => {}
    }
}

struct Heading {
    label: String,
    title: String,
    /// This is drawn on the right, if there is room.
    state: String,
}

/// Draws the heading row, and returns the room that is left for the caption.
fn draw_heading(pen: &mut Pen, mut area: Rect, Heading { label, title, state }: Heading) -> Rect {
    const LEAST_FOR_TITLE: u16 = 16;
    let look = pen.look;
    let mut row = area.cut_top(1);
    pen.line(row.cut_left(cells(&label) + 3), Span::styled(format!(" {label} "), badge(look.gold())));
    if row.width > cells(&state) + cells(&title).min(LEAST_FOR_TITLE) {
        pen.line(row.cut_right(cells(&state) + 1), Line::styled(state, look.faint()));
    }
    pen.line(row, Span::styled(shorten(&title, row.width.saturating_sub(1)), look.gold()));
    if area.height == LARGE_CAPTION_ROWS {
        area.cut_top(1);
    }
    area.inset()
}

fn draw_caption(pen: &mut Pen, area: Rect, caption: &str, style: Style) {
    // In large letters, a sum is not broken across lines.
    let joined = [" → ", " × ", " = "]
        .iter()
        .fold(caption.to_owned(), |text, sign| text.replace(sign, &sign.replace(' ', "\u{a0}")));
    let words: Vec<String> = joined.split(' ').map(|word| word.replace('\u{a0}', " ")).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    match BigParagraph::balanced(&words, 4, area, pen.look) {
        Some(paragraph) => paragraph.draw(pen, |_| Some(style)),
        None => {
            let caption = Line::styled(caption, style).centered();
            pen.text(area.middle(area.width, wrapped_height(caption.clone(), area.width)), caption);
        }
    }
}
