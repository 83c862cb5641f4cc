//! A lesson that works out a Kakao round, a power and a prize at a time.

use crate::darts::kakao::{Kakao, Round, Settings, Throw};
use crate::game::{Log, Roster};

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

    pub(super) fn log(&self, step: RoundStep) -> Log<Kakao> {
        Log::of_moves(Settings::typed(Roster::guests(1), 1), self.scored(step))
    }
}
