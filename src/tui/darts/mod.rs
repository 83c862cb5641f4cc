//! The dart screens: the Kakao game, and the scorer for every game at a real board.

mod correcting;
mod kakao;
mod scorer;

pub use kakao::KakaoScreen;
pub use scorer::Scorer;
