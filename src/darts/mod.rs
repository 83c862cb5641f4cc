//! Darts: the Kakao game, and matches of the games for a real board.

pub mod board;
pub mod games;
pub mod kakao;
pub mod matches;
mod notation;
mod score;
mod visit;

pub use board::{Dart, Ring};
pub use score::{Score, ScoreError};
pub use visit::{DARTS_IN_HAND, Ending, FULL_HAND, MAX_VISIT, Visit};
