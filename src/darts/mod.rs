//! Darts: the Kakao game, and matches of the games for a real board.

pub mod board;
pub mod computer;
pub mod games;
pub mod geometry;
pub mod kakao;
pub mod matches;
mod notation;
mod score;
pub mod spread;
pub mod sweep;
mod visit;

pub use board::{Bull, Dart, Ring};
pub use geometry::{Board, Point};
pub use score::{DARTS_PER_VISIT, FULL_HAND, MAX_VISIT, Score, ScoreError};
pub use sweep::Speed;
pub use visit::{Ending, Visit};
