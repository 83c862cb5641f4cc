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

pub use crate::rules::{Point, Ring};
pub use board::{Bull, Dart};
pub use geometry::Board;
pub use score::{DARTS_PER_VISIT, Ending, FULL_HAND, MAX_VISIT, Score, ScoreError, Visit};
pub use sweep::Speed;
