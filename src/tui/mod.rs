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

pub use app::{App, GivenList, Launch};
pub use command::{Binding, Listing, Presence};
pub use keys::Input;
pub use look::{Look, Palette};
pub use open_games::Opening;
pub use presentation::QuizPlan;
pub use task::Workers;
pub use terminal::{LookOptions, has_escape_codes, run, take_over};
