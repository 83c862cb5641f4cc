//! The Kakao dart game. A ring raises the points to a power, a star prize doubles them, and an aha prize
//! negates them.

mod aim;
mod game;
mod line;
mod prizes;
mod round;
pub mod simulation;
mod throw;

pub use aim::best_aim;
pub use game::{Kakao, Settings};
pub use line::{Line, LineError};
pub use prizes::Prizes;
pub use round::{Round, arithmetic, values};
pub use throw::{Cause, Throw, ThrowError, Typed};
