//! The list of games and their options, and the one way to a game's settings.
//!
//! Each option is described once, by an [`Entry`] in `options`. The flags and the form fill in a [`Request`] from
//! those entries. Only the checks can turn that, or anything else, into the [`Setup`] that a game is opened with.

mod any_log;
mod entry;
mod error;
mod games;
mod key;
mod options;
mod rematch;
mod request;
mod settings;
mod setup;
mod value;
mod ways;

pub use any_log::AnyLog;
pub use entry::{Entry, Flag, FlagForm, Kind, Reach};
pub use error::{BadValue, OptionError};
pub use games::{DART_GAMES, GameName, Tab, UnknownGame};
pub use key::Key;
pub use request::Request;
pub use settings::{OfOneGame, Settings};
pub use setup::Setup;
pub use value::{Preset, Value};
pub use ways::Way;
