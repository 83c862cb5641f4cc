//! A game at the board, a few scores at a time.

use crate::darts::Score;
use crate::darts::matches::{Match, Settings};
use crate::game::{Game, Log};

#[derive(Clone)]
pub struct BoardLesson {
    settings: Settings,
    /// What each step after the first adds.
    steps: Vec<Vec<Score>>,
}

impl BoardLesson {
    /// A step with no scores asks what the next will do.
    pub fn new(settings: Settings, steps: Vec<Vec<Score>>) -> Self {
        Self { settings, steps }
    }

    /// With a step for each of its scores.
    pub fn of(game: &Match) -> Self {
        let scores = game.begun_visits().flat_map(|visit| &visit.scores);
        Self::new(game.settings().clone(), scores.map(|&score| vec![score]).collect())
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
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
