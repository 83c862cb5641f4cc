//! Count-Up: every dart scores, and the highest total wins.

use super::{BoardGame, Column, Measure, Profile};
use crate::darts::{Dart, ScoreError, Visit};
use crate::game::Side;

pub const USUAL_ROUNDS: u32 = 8;

const PROFILE: Profile = {
    use Column::*;
    Profile {
        measure: Measure::Points,
        has_legs: false,
        takes_totals: true,
        has_busts: false,
        pace: Some(Average),
        reviewed: &[Standing, Average, Tons, TonForties, Maximums],
        exported: &[Standing, Darts, Average],
    }
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CountUp {
    rules: Rules,
    totals: Vec<u32>,
}

impl CountUp {
    pub fn new(rules: &Rules, sides: usize) -> Self {
        Self { rules: *rules, totals: vec![0; sides] }
    }

    fn add(&mut self, visit: &mut Visit, points: u32) {
        visit.points += points;
        self.totals[visit.side] += points;
    }
}

impl BoardGame for CountUp {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        self.add(visit, dart.points());
    }

    fn total(&mut self, visit: &mut Visit, points: u32, darts: Option<u32>) -> Result<(), ScoreError> {
        if let Some(darts) = darts {
            return Err(ScoreError::NoFinish { points, darts });
        }
        self.add(visit, points);
        Ok(())
    }

    fn standing(&self, side: Side) -> i32 {
        self.totals[side] as i32
    }

    fn round_limit(&self) -> Option<u32> {
        Some(self.rules.rounds)
    }
}
