//! Worked examples, the quiz and the programming exercises, as data. They score and judge by the games' own code.

mod answer;
mod board;
mod chain;
pub mod exercise;
mod line;
mod made_up_chains;
mod made_up_rounds;
mod points;
mod quiz;
mod round;
mod slips;

pub use answer::Answer;
pub use board::BoardLesson;
pub use chain::{ChainLesson, ChainStep};
pub use line::LineError;
pub use points::PointsLesson;
pub use quiz::{Question, questions};
pub use round::{RoundLesson, RoundStep};
pub use slips::Slip;

use crate::catalog::{AnyLog, Setup, Tab};

/// A worked example that is shown a step at a time. Step 0 sets the scene and gives nothing away.
#[derive(Clone)]
pub enum Lesson {
    Round(RoundLesson),
    Chain(Box<ChainLesson>),
    Board(Box<BoardLesson>),
    Points(Box<PointsLesson>),
}

impl Lesson {
    pub fn last_step(&self) -> usize {
        match self {
            Self::Round(lesson) => lesson.steps().len() - 1,
            Self::Chain(lesson) => lesson.steps().len() - 1,
            Self::Board(lesson) => lesson.last_step(),
            Self::Points(lesson) => lesson.last_step(),
        }
    }

    pub fn setup(&self) -> Setup {
        match self {
            Self::Round(_) => Tab::Darts.classic(),
            Self::Chain(lesson) => lesson.setup.clone(),
            Self::Board(lesson) => lesson.setup.clone(),
            Self::Points(lesson) => lesson.setup.clone(),
        }
    }

    /// Returns the game as it stands at this step, so that the viewer can play on from there.
    pub fn log(&self, step: usize) -> AnyLog {
        match self {
            Self::Round(lesson) => AnyLog::Kakao(lesson.log(lesson.steps()[step])),
            Self::Chain(lesson) => AnyLog::Words(lesson.log(lesson.steps()[step])),
            Self::Board(lesson) => AnyLog::Board(lesson.log(step)),
            Self::Points(lesson) => AnyLog::Words(lesson.log(step)),
        }
    }

    /// Whether this step puts a question, which the next one answers.
    pub fn asks(&self, step: usize) -> bool {
        match self {
            Self::Round(lesson) => {
                matches!(lesson.steps()[step], RoundStep::AskPrize(_) | RoundStep::AskTotal)
            }
            Self::Chain(lesson) => {
                matches!(lesson.steps()[step], ChainStep::AskStands(_) | ChainStep::AskWho)
            }
            Self::Board(lesson) => lesson.asks(step),
            Self::Points(_) => false,
        }
    }
}
