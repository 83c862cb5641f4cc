//! The list of games: their names and options, and how what was asked for becomes a game's settings.
//!
//! The form and the flags both fill in a [`Request`], which is resolved in one place.

mod checks;
mod choice;
mod games;
mod read_back;
mod request;
mod setup;
mod ways;

pub use checks::OptionError;
pub use choice::{BadValue, Choice, Key, Preset, Vocabulary};
pub use games::{DART_GAMES, GameName};
pub use request::Request;
pub use setup::{AnyLog, Setup, Tab};
pub use ways::Way;
