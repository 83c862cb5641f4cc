//! What Enter does with a typed line, on every screen.
//!
//! People type on without looking, through results, tables and questions. So a line is played whole, or else it
//! stays where it was, selected, with the reason and a ring of the bell. A question is answered on the line too.

use std::time::Duration;

use ratatui::layout::Rect;
use ratatui::text::Text;

use super::context::Context;
use super::keys::Input;
use super::prompt::{Prompt, Refusal};
use super::widgets::{Cut, Pen, big, scale, wrapped_height};
use crate::text::app::{self, Ignored};

/// A line that has been taken off the prompt, to be played.
pub struct Entered {
    pub text: String,
    /// It was handed back before, and is entered again unchanged.
    pub is_retry: bool,
}

/// A screen that has a line to type in.
pub trait PlaysLines {
    /// Returns the prompt that is in view. It may be another one once a line has been played.
    fn prompt_mut(&mut self) -> &mut Prompt;

    /// Plays all of a line that is not blank, or none of it.
    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal>;

    /// Whether this is a result at which no line is played. Once a line has been handed back there, Enter goes on as
    /// it does on an empty line, and takes the line along.
    fn takes_no_line(&self) -> bool {
        false
    }
}

/// Plays the line if this key is Enter and something is typed. Returns whether that was so. It comes before
/// the commands, so that none can act on a line by mistake.
pub fn enter<S: PlaysLines>(screen: &mut S, input: &Input, cx: &mut Context) -> bool {
    let takes_no_line = screen.takes_no_line();
    let prompt = screen.prompt_mut();
    if *input != Input::Enter || prompt.is_blank() {
        return false;
    } else if takes_no_line && prompt.is_handed_back() {
        // Silence would say that the line was played.
        cx.ring();
        return false;
    }
    // A doubled Enter must not overrule the refusal that the first one met.
    if !(prompt.is_handed_back() && cx.keys.is_too_soon()) {
        play_with(screen, cx, |screen, line, cx| {
            if takes_no_line { Err(app::GAME_IS_OVER.into()) } else { screen.play_line(line, cx) }
        });
    }
    true
}

/// Takes the line off the prompt for `play` to use up, and hands it back if that refuses.
pub fn play_with<S: PlaysLines>(
    screen: &mut S,
    cx: &mut Context,
    play: impl FnOnce(&mut S, &Entered, &mut Context) -> Result<(), Refusal>,
) {
    let prompt = std::mem::take(screen.prompt_mut());
    let line = Entered { text: prompt.text().to_owned(), is_retry: prompt.is_handed_back() };
    if let Err(reason) = play(screen, &line, cx) {
        screen.prompt_mut().set(&line.text);
        screen.prompt_mut().hand_back(reason);
        cx.keys.block_repeats();
        cx.ring();
    }
}

pub struct Question<T> {
    pub about: T,
    /// What stood on the line. It comes back if the question is dropped.
    pub line: String,
    asked_at: Duration,
}

impl<T> Question<T> {
    pub fn new(about: T, line: &str, cx: &Context) -> Self {
        Self { about, line: line.to_owned(), asked_at: cx.now }
    }

    /// Whether the latest key may say yes. An Enter that comes at once was meant for something else.
    pub fn may_confirm(&self, cx: &mut Context) -> bool {
        cx.keys.has_stood(Some(self.asked_at), Ignored::JustAsked)
    }
}

/// Cuts a gold frame off the foot of the area, with a headline that is large where there is room. Returns the
/// rows under the headline, of which `rows` are wanted.
pub fn draw_question_frame(pen: &mut Pen, area: &mut Rect, headline: &str, rows: u16) -> Rect {
    let gold = pen.look.gold();
    let headline_rows = 2 + 6 * scale(*area);
    let area = area.cut_bottom(headline_rows + rows + 2);
    let mut inside = pen.frame(area, "", gold, true);
    let body = inside.cut_bottom(rows.min(inside.height.saturating_sub(1))).inset();
    big::draw(pen, inside.padded(), headline, gold);
    body
}

/// Draws a question that is a headline and a few sentences.
pub fn draw_question(pen: &mut Pen, area: &mut Rect, headline: &str, sentences: Text) {
    let body = draw_question_frame(
        pen,
        area,
        headline,
        wrapped_height(sentences.clone(), area.width.saturating_sub(4)),
    );
    pen.text(body, sentences.centered());
}
