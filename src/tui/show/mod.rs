//! What takes the games' place for a while: the demo, a replay or the quiz. Nothing that happens here is kept.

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

pub use self::quiz::{Quiz, QuizPlan};
pub use self::reel::Reel;
use super::context::Context;
use super::controls::AnyControls;
use super::screen::Screen;
use super::widgets::Pen;
use crate::catalog::Tab;

pub trait Show {
    /// The game whose rules help explains.
    fn screen(&self) -> &dyn Screen;

    /// The demo and the quiz do, and a replay does not.
    fn teaches(&self) -> bool;

    /// The game that it keeps to, if it keeps to one.
    fn subject(&self) -> Option<Tab>;

    /// Whether its game is being played.
    fn is_taken_over(&self) -> bool {
        false
    }

    /// Where keys go: to the show itself, or to its game once that is taken over.
    fn controls(&self) -> &dyn AnyControls;

    fn controls_mut(&mut self) -> &mut dyn AnyControls;

    /// Returns whether the picture has changed.
    fn update(&mut self, _cx: &mut Context, _is_watched: bool) -> bool {
        false
    }

    fn interrupt(&mut self, _cx: &Context) {}

    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn draw(&self, pen: &mut Pen, header: Rect, body: Rect, cx: &Context);

    fn header_rows(&self, window: Rect, cx: &Context) -> u16 {
        caption::rows(window, self.teaches() && !self.is_taken_over(), cx.look)
    }
}
