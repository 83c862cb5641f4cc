//! What comes back from a solution.

use serde_json::Value;

use crate::lesson::Answer;

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Answer(Answer),
    /// A value that is no answer of the right shape, and how the solution's own language writes it.
    Other {
        value: Value,
        shown: String,
    },
    Mishap(Mishap),
}

/// Why a solution gave nothing back. A line is counted in the learner's own file.
#[derive(Clone, Debug, PartialEq)]
pub enum Mishap {
    Raised {
        message: String,
        line: Option<usize>,
    },
    /// It ended its process. The code is `None` after a signal, and `last_words` are the end of its error output.
    Exited {
        code: Option<i32>,
        line: Option<usize>,
        last_words: Vec<String>,
    },
    ReadInput {
        line: Option<usize>,
    },
    /// A program ended well, but printed no line.
    Silent,
    Flooded,
    TimedOut,
}

impl Reply {
    /// Whether the solution had to be stopped. Asking again would be slow, so the search ends there.
    pub fn was_stopped(&self) -> bool {
        matches!(self, Self::Mishap(Mishap::Flooded | Mishap::TimedOut))
    }
}
