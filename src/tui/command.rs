//! How a screen describes its commands, offers those that apply now, and is given a key.
//!
//! Each screen declares its own small enum with [`commands!`]. Its keys, its hint bar, its help and its menu all
//! come from its list of [`Offer`]s.

use super::context::{Action, Context};
use super::keys::Input;
use crate::text::Phrase;
use crate::text::commands::Wording;

pub const UNDO_KEY: Binding = Binding::Key(Input::Ctrl('z'));
pub const REDO_KEY: Binding = Binding::Key(Input::Ctrl('y'));

/// The key that runs a command.
#[derive(Clone, PartialEq, Eq)]
pub enum Binding {
    Key(Input),
    /// These keys are only shown, because the line or a list takes them itself.
    Shown(&'static str),
    MenuOnly,
}

/// What a command does, which decides whether a held key or the mouse's wheel may run it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    /// It changes a game or what is stored, so a held key must not run it.
    Plays,
    /// It moves through what is shown, so the mouse's wheel may run it too.
    Scrolls,
    /// It does no harm when it is repeated. Entering the line is such a command, since that uses the line up.
    Harmless,
}

/// Where a command shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// It is in the hint bar and in the menu.
    Prominent,
    /// It is only in the menu.
    Listed,
    /// It is only in the menu of settings.
    Setting,
    /// It is only in the hint bar, since it would do nothing from the menu.
    Hinted,
    /// It shows nowhere, since it is a second key for something.
    Quiet,
    /// It does not apply now, and its key gives this reason.
    Refused(Phrase),
}

/// An offer as the hint bar, help and the menu see it, whichever screen it is from.
#[derive(Clone)]
pub struct Listing {
    pub wording: Wording,
    pub binding: Binding,
    pub effect: Effect,
    pub presence: Presence,
}

/// A command that applies now.
pub struct Offer<C> {
    /// This is `None` where the offer only describes keys, as "↑↓ choose" does.
    pub command: Option<C>,
    pub listing: Listing,
}

pub trait Command: Copy {
    /// Returns the command's usual key, its wording and its effect.
    fn describe(self) -> (Binding, Wording, Effect);

    fn offer(self, presence: Presence) -> Offer<Self> {
        let (binding, wording, effect) = self.describe();
        Offer { command: Some(self), listing: Listing { wording, binding, effect, presence } }
    }

    fn prominent(self) -> Offer<Self> {
        self.offer(Presence::Prominent)
    }

    fn listed(self) -> Offer<Self> {
        self.offer(Presence::Listed)
    }

    fn hinted(self) -> Offer<Self> {
        self.offer(Presence::Hinted)
    }

    /// Offers the command on a second key, which is shown nowhere.
    fn also_on(self, key: Input) -> Offer<Self> {
        self.offer(Presence::Quiet).on(key)
    }

    fn binding(self) -> Binding {
        self.describe().0
    }

    fn wording(self) -> Wording {
        self.describe().1
    }

    /// Names the key for a sentence, which has room to spell Ctrl out.
    fn key_name(self) -> String {
        self.listed().listing.key_name().replace('^', "Ctrl+")
    }

    fn key(self) -> Option<Input> {
        if let Binding::Key(key) = self.binding() { Some(key) } else { None }
    }
}

/// Declares an enum of commands, each as `Name: its usual key, its wording, its effect;`.
macro_rules! commands {
    ($(#[$doc:meta])* pub enum $enum:ident { $($name:ident: $binding:expr, $wording:ident, $effect:ident;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum $enum { $($name),+ }

        impl $crate::tui::command::Command for $enum {
            fn describe(self) -> ($crate::tui::command::Binding, $crate::text::commands::Wording, $crate::tui::command::Effect) {
                use $crate::tui::command::{Binding::*, Effect};
                use $crate::tui::keys::Input::*;
                match self { $(Self::$name => ($binding, $crate::text::commands::$wording, Effect::$effect)),+ }
            }
        }
    };
}
pub(super) use commands;

impl<C> Offer<C> {
    /// Makes a hint about keys that run no command.
    pub fn hint(keys: &'static str, wording: Wording) -> Self {
        let listing = Listing {
            wording,
            binding: Binding::Shown(keys),
            effect: Effect::Harmless,
            presence: Presence::Hinted,
        };
        Self { command: None, listing }
    }

    /// Makes the hint that the arrows choose an entry of a list.
    pub fn arrows_choose() -> Self {
        Self::hint("↑↓", crate::text::commands::CHOOSE)
    }

    /// Puts the offer on this key in place of its usual one.
    pub fn on(mut self, key: Input) -> Self {
        self.listing.binding = Binding::Key(key);
        self
    }
}

impl Listing {
    pub fn has_key(&self, input: &Input) -> bool {
        matches!(&self.binding, Binding::Key(key) if input.is(key))
    }

    pub fn key_name(&self) -> String {
        match &self.binding {
            Binding::Key(key) => key.to_string(),
            Binding::Shown(keys) => (*keys).to_owned(),
            Binding::MenuOnly => String::new(),
        }
    }

    pub fn is_listed_as(&self, wording: Wording) -> bool {
        self.wording == wording && self.is_in_menu()
    }

    pub fn is_in_bar(&self) -> bool {
        matches!(self.presence, Presence::Prominent | Presence::Hinted)
    }

    pub fn is_in_menu(&self) -> bool {
        matches!(self.presence, Presence::Prominent | Presence::Listed | Presence::Setting)
    }
}

pub fn listings<C>(offers: Vec<Offer<C>>) -> Vec<Listing> {
    offers.into_iter().map(|offer| offer.listing).collect()
}

/// Returns the first of these offers that has this key.
pub fn with_key<C>(offers: Vec<Offer<C>>, input: &Input) -> Option<Offer<C>> {
    offers.into_iter().find(|offer| offer.listing.has_key(input))
}

/// Returns the command that the menu lists under this wording, if it is among these offers.
pub fn listed_as<C>(offers: Vec<Offer<C>>, wording: Wording) -> Option<C> {
    offers.into_iter().find(|offer| offer.listing.is_listed_as(wording))?.command
}

/// What a screen, a page or a show does with keys, in terms of its own commands.
pub trait Controls {
    type Command;

    /// Returns the commands that apply now, with the most important first.
    fn offers(&self, cx: &Context) -> Vec<Offer<Self::Command>>;

    /// Runs a command that is on offer.
    fn run(&mut self, command: Self::Command, cx: &mut Context) -> Option<Action>;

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

    fn press(&mut self, input: &Input, cx: &mut Context) -> Option<Action>;

    /// Runs the command that the menu lists under this wording, if there is one now.
    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> Option<Action>;

    fn is_typing(&self) -> bool;
}

impl<T: Controls> AnyControls for T {
    fn listings(&self, cx: &Context) -> Vec<Listing> {
        listings(self.offers(cx))
    }

    fn press(&mut self, input: &Input, cx: &mut Context) -> Option<Action> {
        if !self.admits(input, cx) {
            return None;
        }
        match with_key(self.offers(cx), input) {
            Some(Offer { listing: Listing { presence: Presence::Refused(reason), .. }, .. }) => {
                self.show_refusal(reason)
            }
            Some(offer) if offer.listing.effect == Effect::Plays && !cx.keys.may_play() => {}
            Some(Offer { command: Some(command), .. }) => return self.run(command, cx),
            _ => self.edit(input, cx),
        }
        None
    }

    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> Option<Action> {
        self.run(listed_as(self.offers(cx), wording)?, cx)
    }

    fn is_typing(&self) -> bool {
        self.has_draft()
    }
}
