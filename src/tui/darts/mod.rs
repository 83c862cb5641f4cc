//! The dart screens: the Kakao game, and the scorer for every game at a real board.

mod aiming;
mod dartboard;
mod face;
mod kakao;
mod opponent;
mod pad;
pub mod prize;
mod scorer;
mod scoring;

pub use dartboard::draw_shaded;
pub use face::Face;
pub use kakao::KakaoScreen;
pub use scorer::Scorer;
