//! The Kakao dart game. A ring raises the points to a power, a star prize doubles them, and an aha prize
//! negates them.

pub mod aim;
mod game;
mod line;
pub mod prizes;

use crate::rules::prize::{Scoring, prizes_on};

pub use crate::rules::notation::{Cause, ThrowError, Typed};
pub use crate::rules::{Round, Throw};
pub use aim::best_aim;
pub use game::{Kakao, Settings};
pub use line::{Line, LineError};
pub use prizes::Prizes;

/// Returns the throw's value at first, and after each prize that applies to it.
pub fn values(round: &[Throw], index: usize) -> Vec<i32> {
    let mut values = vec![round[index].base()];
    for prize in prizes_on(round, index) {
        values.push(values[values.len() - 1] * prize.factor());
    }
    values
}

/// Writes out how the throw's score is worked out, such as `2² × −1 × 2`.
pub fn arithmetic(round: &[Throw], index: usize) -> String {
    let power = format!("{}{}", round[index].points(), ['¹', '²', '³'][round[index].ring as usize]);
    prizes_on(round, index)
        .fold(power, |text, prize| format!("{text} × {}", prize.factor().to_string().replace('-', "−")))
}
