//! What takes the games' place for a while: the demo, a replay or the quiz. Nothing that happens here is kept.

mod caption;
mod chain_view;
mod quiz;
mod quiz_view;
mod reel;
mod round_view;
mod scene;
mod set_view;
mod turns_view;

use std::time::Duration;

use ratatui::layout::Rect;

pub use self::quiz::{Quiz, QuizPlan};
pub use self::reel::Reel;
use super::command::{Command, Offer, bound};
use super::context::Context;
use super::keys::Input;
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

    /// Whether a key would add to something that is being typed.
    fn has_draft(&self) -> bool;

    fn offers(&self, cx: &Context) -> Vec<Offer>;

    fn run(&mut self, command: Command, cx: &mut Context);

    /// Takes a key that no command has.
    fn edit(&mut self, input: &Input, cx: &mut Context);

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

    fn press(&mut self, input: &Input, cx: &mut Context) {
        // A game sees each key itself, since it may drop one or say why not.
        match bound(&self.offers(cx), input).filter(|_| !self.is_taken_over()) {
            Some(offer) => self.run(offer.command, cx),
            None => self.edit(input, cx),
        }
    }
}
