//! The screens. An event becomes an input, an input runs a command or edits the line, and drawing only reads.

mod app;
mod app_command;
mod chrome;
mod command;
mod context;
mod darts;
mod front_door;
mod key_timing;
mod keys;
mod line;
mod look;
mod motion;
mod open_games;
mod pages;
mod playing;
mod presentation;
mod prompt;
mod screen;
mod screens;
mod targets;
mod task;
mod terminal;
mod tournament;
mod widgets;
mod words;

pub use app::{GivenList, Launch};
pub use open_games::Opening;
pub use presentation::QuizPlan;
pub use terminal::{LookOptions, has_escape_codes, run};
#[cfg(feature = "internals")]
pub use {
    app::App,
    command::{Binding, Listing, Presence},
    keys::Input,
    look::{Look, Palette},
    task::Workers,
    terminal::take_over,
};
