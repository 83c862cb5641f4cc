//! The answer to either game's question.

use serde::Serialize;

/// In JSON it is a number or a pair, as a solution returns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Total(i32),
    /// Gives `[player, turn]`, or `[0, 0]` if nobody is out.
    Out([usize; 2]),
}
