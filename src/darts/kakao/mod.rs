//! The Kakao dart game: powers for rings, and the star and aha prizes.

mod game;
mod round;
mod throw;

pub use game::{Kakao, Settings};
pub use round::{Round, arithmetic, is_reached_by_star, score, total, values};
pub use throw::{Prize, Throw, ThrowError, Typed};
