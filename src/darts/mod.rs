//! Darts: the Kakao game, and matches of the games for a real board.

pub mod board;
pub mod computer;
pub mod games;
pub mod geometry;
pub mod kakao;
pub mod matches;
mod score;
pub mod spread;
pub mod sweep;
mod visit;

pub use crate::rules::{Point, Ring};
pub use board::{Bull, Dart};
pub use geometry::Board;
pub use score::{DARTS_PER_VISIT, FULL_HAND, MAX_VISIT, Score, ScoreError};
pub use sweep::Speed;
pub use visit::{Ending, Visit};
