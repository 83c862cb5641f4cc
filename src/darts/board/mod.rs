//! Games for a real board: X01 and cricket, in legs and sets.

pub mod checkout;
pub mod correction;
pub mod cricket;
mod dart;
mod game;
mod score;
mod settings;
mod stats;
mod visit;
pub mod x01;

pub use dart::{BULL, CLOCKWISE, Dart};
pub use game::{Board, Match};
pub use score::Score;
pub use settings::{Rules, Settings};
pub use stats::Stats;
pub use visit::{Ending, FULL_HAND, Visit};

#[cfg(test)]
mod tests;
