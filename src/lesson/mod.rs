//! Worked examples, the quiz and the programming exercises, as data. They score and judge by the games' own code.

mod chain;
pub mod exercise;
mod line;
mod quiz;
mod slips;

use serde::Serialize;

use crate::catalog::{AnyLog, OfOneGame, Setup, Tab};
use crate::darts::Score;
use crate::darts::kakao::{self, Kakao, Round, Throw};
use crate::darts::matches::{self, Match};
use crate::game::{Game, Log, Roster};

pub use chain::{ChainLesson, ChainStep};
pub use line::LineError;
pub use quiz::{Question, questions};
pub use slips::Slip;

/// A worked example that is shown a step at a time. Step 0 sets the scene and gives nothing away.
#[derive(Clone)]
pub enum Lesson {
    Round(RoundLesson),
    Chain(Box<ChainLesson>),
    Board(Box<BoardLesson>),
    /// Any game, as it stands at each step. Only the demo has these, and it brings their captions.
    Scripted(Box<Setup>, Vec<AnyLog>),
}

impl Lesson {
    /// Makes a step of each group of moves. Returns `None` if the setup is for another game.
    pub fn scripted<G: Game<Settings: OfOneGame>>(
        setup: Setup,
        steps: &[Vec<G::Move>],
        as_any: fn(Log<G>) -> AnyLog,
    ) -> Option<Self> {
        let settings = setup.settings_of::<G::Settings>()?;
        let logs =
            (0..=steps.len()).map(|step| as_any(Log::of_moves(settings.clone(), steps[..step].concat())));
        let logs = logs.collect();
        Some(Self::Scripted(Box::new(setup), logs))
    }

    pub fn last_step(&self) -> usize {
        match self {
            Self::Round(lesson) => lesson.steps().len() - 1,
            Self::Chain(lesson) => lesson.steps().len() - 1,
            Self::Board(lesson) => lesson.last_step(),
            Self::Scripted(_, logs) => logs.len() - 1,
        }
    }

    pub fn setup(&self) -> Setup {
        match self {
            Self::Round(_) => Tab::Darts.classic(),
            Self::Chain(lesson) => lesson.setup.clone(),
            Self::Board(lesson) => lesson.setup.clone(),
            Self::Scripted(setup, _) => Setup::clone(setup),
        }
    }

    /// Returns the game as it stands at this step, so that the viewer can play on from there.
    pub fn log(&self, step: usize) -> AnyLog {
        match self {
            Self::Round(lesson) => AnyLog::Kakao(lesson.log(lesson.steps()[step])),
            Self::Chain(lesson) => AnyLog::Words(lesson.log(lesson.steps()[step])),
            Self::Board(lesson) => AnyLog::Board(lesson.log(step)),
            Self::Scripted(_, logs) => logs[step].clone(),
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
            Self::Scripted(..) => false,
        }
    }
}

/// One step of the lesson. Each number is the index of a throw in the round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundStep {
    Opening,
    Power(usize),
    AskPrize(usize),
    Prize(usize),
    AskTotal,
    Total,
}

/// A lesson that works out a Kakao round, a power and a prize at a time.
#[derive(Clone)]
pub struct RoundLesson {
    pub round: Round,
    steps: Vec<RoundStep>,
}

impl RoundLesson {
    pub fn new(round: Round) -> Self {
        let mut steps = vec![RoundStep::Opening];
        for (index, throw) in round.throws().iter().enumerate() {
            steps.push(RoundStep::Power(index));
            if throw.prize.is_some() {
                steps.extend([RoundStep::AskPrize(index), RoundStep::Prize(index)]);
            }
        }
        steps.extend([RoundStep::AskTotal, RoundStep::Total]);
        Self { round, steps }
    }

    pub fn steps(&self) -> &[RoundStep] {
        &self.steps
    }

    /// Returns the throws that have been worked out by this step, without any prize that is still to be shown.
    pub fn scored(&self, step: RoundStep) -> Vec<Throw> {
        let throws = self.round.throws();
        match step {
            RoundStep::Opening => Vec::new(),
            RoundStep::Power(index) | RoundStep::AskPrize(index) => {
                [&throws[..index], &[throws[index].with_prize(None)]].concat()
            }
            RoundStep::Prize(index) => throws[..=index].to_vec(),
            RoundStep::AskTotal | RoundStep::Total => throws.to_vec(),
        }
    }

    fn log(&self, step: RoundStep) -> Log<Kakao> {
        Log::of_moves(kakao::Settings::typed(Roster::guests(1), 1), self.scored(step))
    }
}

/// A lesson that steps through a game at the board, a few scores at a time.
#[derive(Clone)]
pub struct BoardLesson {
    setup: Setup,
    settings: matches::Settings,
    /// The scores that each step after the first adds.
    steps: Vec<Vec<Score>>,
}

impl BoardLesson {
    /// A step with no scores is a question about the next one. Returns `None` unless the setup is for a game at the
    /// board.
    pub fn new(setup: Setup, steps: Vec<Vec<Score>>) -> Option<Self> {
        Some(Self { settings: setup.settings_of::<matches::Settings>()?.clone(), setup, steps })
    }

    /// Makes a step of each score of a game that was played with this setup.
    pub fn of(setup: Setup, game: &Match) -> Self {
        let scores = game.begun_visits().flat_map(|visit| &visit.scores);
        let settings = game.settings().clone();
        Self { setup, settings, steps: scores.map(|&score| vec![score]).collect() }
    }

    fn last_step(&self) -> usize {
        self.steps.len()
    }

    fn asks(&self, step: usize) -> bool {
        self.steps[..step].last().is_some_and(Vec::is_empty)
    }

    pub fn log(&self, step: usize) -> Log<Match> {
        Log::of_moves(self.settings.clone(), self.steps[..step].concat())
    }
}

/// The answer to either game's question. In JSON it is a number or a pair, as a solution returns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Total(i32),
    /// Gives `[player, turn]`, or `[0, 0]` if nobody is out.
    Out([usize; 2]),
}
