//! What the app needs of a game's screen.

use std::time::Duration;

use ratatui::layout::Rect;

use super::command::{Command, Offer, Presence, bound};
use super::context::Context;
use super::keys::Input;
use super::playing::OpenGame;
use super::widgets::Pen;
use crate::text::{Phrase, Ui};

pub trait Screen {
    fn open_game(&self) -> &dyn OpenGame;
    fn open_game_mut(&mut self) -> &mut dyn OpenGame;

    /// What can be done now, the most important first.
    fn offers(&self, cx: &Context) -> Vec<Offer>;
    /// Is asked only for a command that it offers.
    fn run(&mut self, command: Command, cx: &mut Context);
    /// Takes a key that no command has.
    fn edit(&mut self, input: &Input, cx: &mut Context);
    /// Sees each key first, and may drop it.
    fn admits(&mut self, _input: &Input, _cx: &mut Context) -> bool {
        true
    }

    /// Lets time pass and takes in background work. Returns whether the picture has changed.
    fn update(&mut self, cx: &mut Context, is_watched: bool) -> bool;
    /// The program has been away since `cx.now`. That time must cost nobody anything.
    fn interrupt(&mut self, _cx: &Context) {}
    /// When `update` next has something to do.
    fn deadline(&self, _now: Duration) -> Option<Duration> {
        None
    }

    fn draw(&self, pen: &mut Pen, area: Rect, cx: &Context);
    /// For the header: the rules in force, and how far the game is.
    fn status(&self, ui: Ui) -> String;
    /// The paragraphs that explain this game.
    fn help(&self) -> Vec<Phrase>;

    fn press(&mut self, input: &Input, cx: &mut Context) {
        if !self.admits(input, cx) {
            return;
        }
        match bound(&self.offers(cx), input) {
            Some(&Offer { presence: Presence::Refused(reason), .. }) => {
                self.open_game_mut().prompt_mut().tell(reason)
            }
            Some(offer) if offer.command.plays() && !cx.keys.may_play() => {}
            Some(offer) => self.run(offer.command, cx),
            None => self.edit(input, cx),
        }
    }
}
