//! A match of any board game: the rotation, rounds, legs and sets, its figures, and corrections.

pub mod correction;
mod game;
mod result;
mod rotation;
mod settings;
mod stats;

pub use game::{Match, WonLeg};
pub use settings::Settings;
pub use stats::Figure;

#[cfg(test)]
mod tests;
