//! Games for friends at one keyboard: a word chain and a dart scoreboard.

mod darts;
mod game;
mod store;
mod words;

pub use game::PlayersError;
pub use words::{Elimination, Fault, Word, WordError, judge};
#[doc(hidden)]
pub mod unstable;
pub use darts::kakao::{Round, ThrowError};
