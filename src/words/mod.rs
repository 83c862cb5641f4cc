//! The word chain: its rules, its dictionaries, and the computer that plays it.

mod chain;
pub mod hangul;
mod word;

pub use chain::{Chain, Fault, Lang, MIN_LETTERS, Start};
pub use word::{Word, WordError};
