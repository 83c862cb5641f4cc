//! A show is the demo, a replay or the quiz. It takes the game's place for a while, and nothing in it is saved.

mod caption;
mod chain_view;
mod quiz;
mod quiz_controls;
mod quiz_view;
mod reel;
mod reel_controls;
mod round_view;
mod scene;
mod set_view;
mod turns_view;

use std::time::Duration;

use ratatui::layout::Rect;

use super::command::AnyControls;
use super::context::Context;
use super::screen::Screen;
use super::widgets::Pen;
use crate::catalog::Tab;

pub use self::quiz::{Quiz, QuizPlan};
pub use self::reel::Reel;

pub trait Show {
    /// Returns the screen of the game that is shown, so that help can explain its rules.
    fn screen(&self) -> &dyn Screen;

    /// Whether the show is a lesson. The demo and the quiz are, and a replay is not.
    fn teaches(&self) -> bool;

    /// Returns the kind of game that the show is limited to, if it is limited to one.
    fn subject(&self) -> Option<Tab>;

    /// Whether the viewer has taken over the game that was shown, and is playing it.
    fn is_taken_over(&self) -> bool {
        false
    }

    /// Returns what receives the keys: the show itself, or its game once that is taken over.
    fn controls(&self) -> &dyn AnyControls;

    fn controls_mut(&mut self) -> &mut dyn AnyControls;

    /// Returns whether the picture has changed.
    fn update(&mut self, _cx: &mut Context, _is_watched: bool) -> bool {
        false
    }

    /// Tells the show that the program has been away since `cx.now`.
    fn interrupt(&mut self, _cx: &Context) {}

    /// Returns when `update` next has something to do.
    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, cx: &Context);

    fn header_rows(&self, window: Rect, cx: &Context) -> u16 {
        caption::rows(window, self.teaches() && !self.is_taken_over(), cx.look)
    }
}
