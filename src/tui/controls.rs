//! How a key reaches whatever is in front: a game's screen, a page or a show.

use super::command::{Effect, Listing, Offer, Presence, listed_as, listings, with_key};
use super::context::Context;
use super::keys::Input;
use crate::text::Phrase;
use crate::text::commands::Wording;

/// What a screen, a page or a show does with keys, in terms of its own commands.
pub trait Controls {
    type Command;

    /// Returns the commands that apply now, with the most important first.
    fn offers(&self, cx: &Context) -> Vec<Offer<Self::Command>>;

    /// Runs a command that is on offer.
    fn run(&mut self, command: Self::Command, cx: &mut Context);

    /// Takes a key that no command has.
    fn edit(&mut self, input: &Input, cx: &mut Context);

    /// Sees each key first, and may drop it by returning `false`.
    fn admits(&mut self, _input: &Input, _cx: &mut Context) -> bool {
        true
    }

    /// Shows why the command of a key does not apply now.
    fn show_refusal(&mut self, _reason: Phrase) {}

    /// Whether a key would add to something that is being typed.
    fn has_draft(&self) -> bool {
        false
    }
}

/// [`Controls`] without its type of command, so that the app can treat all screens, pages and shows alike.
pub trait AnyControls {
    fn listings(&self, cx: &Context) -> Vec<Listing>;

    fn press(&mut self, input: &Input, cx: &mut Context);

    /// Runs the command that the menu lists under this wording. Returns `false` if there is none now.
    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> bool;

    fn is_being_typed_in(&self) -> bool;
}

impl<T: Controls> AnyControls for T {
    fn listings(&self, cx: &Context) -> Vec<Listing> {
        listings(self.offers(cx))
    }

    fn press(&mut self, input: &Input, cx: &mut Context) {
        if !self.admits(input, cx) {
            return;
        }
        let Some(Offer { command: Some(command), listing }) = with_key(self.offers(cx), input) else {
            return self.edit(input, cx);
        };
        if let Presence::Refused(reason) = listing.presence {
            self.show_refusal(reason);
        } else if listing.effect != Effect::Plays || cx.keys.may_play() {
            self.run(command, cx);
        }
    }

    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> bool {
        let Some(command) = listed_as(self.offers(cx), wording) else { return false };
        self.run(command, cx);
        true
    }

    fn is_being_typed_in(&self) -> bool {
        self.has_draft()
    }
}
