//! The two games as programming exercises: cases to try a solution on, and the search for where it goes wrong.

mod chain_cases;
mod examination;
mod round_cases;

use std::collections::HashSet;
use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serde_json::Value;

use self::chain_cases::Chain;
use super::slips::{chains, of_rounds_and_chains, rounds};
use super::{Answer, Slip};
use crate::catalog::Tab;
use crate::darts::kakao::Round;

pub use examination::{Finding, Report, examine};

/// One input for a solution, of either exercise.
#[derive(Clone, Debug)]
pub enum Case {
    Round(Round),
    Chain(Chain),
}

/// A small example of each rule, then the edges, then random cases. The same seed gives the same cases.
pub fn cases(exercise: Tab, seed: u64) -> Vec<Case> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut cases: Vec<Case> = match exercise {
        Tab::Darts => round_cases::all(&mut rng).into_iter().map(Case::Round).collect(),
        Tab::Words => chain_cases::all(&mut rng).into_iter().map(Case::Chain).collect(),
    };
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.to_string()));
    cases
}

impl Case {
    /// The right answer, from the game's own code.
    pub fn answer(&self) -> Answer {
        match self {
            Self::Round(round) => Answer::Total(round.total()),
            Self::Chain(chain) => Answer::Out(chain.result()),
        }
    }

    fn answer_with(&self, slips: &[Slip]) -> Answer {
        match self {
            Self::Round(round) => Answer::Total(rounds::total_with(round, slips)),
            Self::Chain(chain) => Answer::Out(chains::result_with(chain.players, &chain.words, slips)),
        }
    }

    /// Every slip that a solution of this exercise may have.
    fn possible_slips(&self) -> &'static [Slip] {
        let (of_rounds, of_chains) = of_rounds_and_chains();
        if let Self::Round(_) = self { of_rounds } else { of_chains }
    }

    /// Smaller cases that may fail as this one does, with the smallest first.
    fn smaller(&self) -> Vec<Self> {
        match self {
            Self::Round(round) => round_cases::smaller(round).into_iter().map(Self::Round).collect(),
            Self::Chain(chain) => chain.smaller(chain_cases::tiny()).into_iter().map(Self::Chain).collect(),
        }
    }
}

/// Writes the line that a program reads.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Round(round) => round.fmt(f),
            Self::Chain(chain) => write!(f, "{} {}", chain.players, chain.texts().join(" ")),
        }
    }
}

/// What comes back from a solution.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Answer(Answer),
    /// A value that is no answer of the right shape, and how the solution's own language writes it.
    Other {
        value: Value,
        shown: String,
    },
    RunError(RunError),
}

/// Why a solution gave nothing back. A line is counted in the learner's own file.
#[derive(Clone, Debug, PartialEq)]
pub enum RunError {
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
        matches!(self, Self::RunError(RunError::Flooded | RunError::TimedOut))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_slip_the_answer_is_the_games_own() {
        for case in [Tab::Darts, Tab::Words].into_iter().flat_map(|exercise| cases(exercise, 1)) {
            assert_eq!(case.answer_with(&[]), case.answer(), "{case}");
        }
    }

    #[test]
    fn a_seed_changes_the_cases_and_nothing_else_does() {
        for exercise in [Tab::Darts, Tab::Words] {
            let lines = |seed| cases(exercise, seed).iter().map(Case::to_string).collect::<Vec<_>>();
            assert_eq!(lines(1), lines(1));
            assert_ne!(lines(1), lines(2));
            assert!((300..500).contains(&lines(1).len()), "{}", lines(1).len());
        }
    }
}
