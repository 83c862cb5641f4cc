//! The games and their options, and the checks that every game's settings must pass.
//!
//! Each option is described once, by an [`Entry`] in `options`. A new game then goes through three types:
//!
//! 1. A [`Request`] holds only what the flags or the form asked for. Those are the explicit options.
//! 2. [`Settings`] hold a value for every option, with defaults for those that are not explicit.
//! 3. A [`Setup`] is settings that have passed the checks. A game can be opened only with a `Setup`.
//!
//! To add an option, give it a [`Key`], an entry, its sentences in `text::options` and a field in `store::format`.

mod entry;
mod error;
mod games;
mod options;
mod rematch;
mod request;
mod settings;
mod setup;
mod value;
mod way;

pub use entry::{Entry, Flag, FlagForm, FlagScope, Kind};
pub use error::{BadValue, Exclusion, OptionError};
pub use games::{DART_GAMES, GameName, Tab, UnknownGame};
pub use rematch::Plan;
pub use request::Request;
pub use settings::{OfOneGame, Settings};
pub use setup::{AnyLog, DealContext, Setup};
pub use value::{Key, Preset, Value};
pub use way::Way;
