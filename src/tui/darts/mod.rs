//! The dart screens: the Kakao game, and the scorer for a real board.

mod board;
mod kakao;

pub use board::BoardScreen;
pub use kakao::KakaoScreen;
