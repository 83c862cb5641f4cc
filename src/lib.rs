//! Games for friends at one keyboard: a word chain and a dart scoreboard.

mod game;
mod words;

pub use words::{Fault, Word, WordError};
