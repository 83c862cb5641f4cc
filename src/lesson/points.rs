//! A lesson that steps through a word chain for points, a word at a time.

use crate::catalog::Setup;
use crate::game::Log;
use crate::words::{Move, Settings, Word, WordGame};

#[derive(Clone)]
pub struct PointsLesson {
    pub(super) setup: Setup,
    settings: Settings,
    /// The word that each step after the first plays.
    steps: Vec<Word>,
}

impl PointsLesson {
    /// Returns `None` unless the setup is for a word chain.
    pub fn new(setup: Setup, steps: Vec<Word>) -> Option<Self> {
        Some(Self { settings: setup.settings_of::<Settings>()?.clone(), setup, steps })
    }

    pub(super) fn last_step(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn log(&self, step: usize) -> Log<WordGame> {
        let words = self.steps[..step].iter().cloned();
        Log::of_moves(
            self.settings.clone(),
            words.map(|word| Move::Word { word, dead_end: false, allowed: false }),
        )
    }
}
