//! A lesson that steps through a game at the board, a few scores at a time.

use crate::catalog::Setup;
use crate::darts::Score;
use crate::darts::matches::{Match, Settings};
use crate::game::{Game, Log};

#[derive(Clone)]
pub struct BoardLesson {
    pub(super) setup: Setup,
    pub(super) settings: Settings,
    /// The scores that each step after the first adds.
    steps: Vec<Vec<Score>>,
}

impl BoardLesson {
    /// A step with no scores is a question about the next one. Returns `None` unless the setup is for a game at the
    /// board.
    pub fn new(setup: Setup, steps: Vec<Vec<Score>>) -> Option<Self> {
        Some(Self { settings: setup.settings_of::<Settings>()?.clone(), setup, steps })
    }

    /// Makes a step of each score of a game that was played with this setup.
    pub fn of(setup: Setup, game: &Match) -> Self {
        let scores = game.begun_visits().flat_map(|visit| &visit.scores);
        let settings = game.settings().clone();
        Self { setup, settings, steps: scores.map(|&score| vec![score]).collect() }
    }

    pub(super) fn last_step(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn asks(&self, step: usize) -> bool {
        self.steps[..step].last().is_some_and(Vec::is_empty)
    }

    pub fn log(&self, step: usize) -> Log<Match> {
        Log::of_moves(self.settings.clone(), self.steps[..step].concat())
    }
}
