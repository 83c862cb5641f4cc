//! 301, 501 or any other X01: count down to exactly zero.

use std::ops::RangeInclusive;

use super::checkout::CheckoutRules;
use super::gate::{Gate, fewest_darts, most_at_a_double};
use super::{Advice, BoardGame, Column, Measure, Profile};
use crate::darts::{Bull, Dart, Ending, FULL_HAND, Score, ScoreError, Visit};
use crate::game::{Figures, Rate, Side};

const PROFILE: Profile = {
    use Column::*;
    Profile {
        measure: Measure::Remaining,
        has_legs: true,
        takes_totals: true,
        has_busts: true,
        pace: Some(Average),
        reviewed: &[
            Sets,
            Legs,
            Average,
            PointsPerDart,
            Checkouts,
            FirstNine,
            BestLeg,
            TopFinish,
            Tons,
            TonForties,
            Maximums,
        ],
        exported: &[Standing, Scored, Darts, Average, FirstNine, Legs, Sets],
    }
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules {
    pub start: u32,
    pub way_in: Gate,
    pub way_out: Gate,
    /// Gives each side its own starting score, as a handicap.
    pub starts: Option<Vec<u32>>,
    /// The leg is decided after this many rounds. `None` plays the leg out.
    pub rounds: Option<u32>,
    /// The screen asks after a total how many of its darts were thrown at a double.
    pub counts_doubles: bool,
}

impl Rules {
    pub fn new(start: u32) -> Self {
        Self {
            start,
            way_in: Gate::Straight,
            way_out: Gate::Double,
            starts: None,
            rounds: None,
            counts_doubles: false,
        }
    }

    fn start_of(&self, side: Side) -> u32 {
        self.starts.as_ref().and_then(|starts| starts.get(side.0).copied()).unwrap_or(self.start)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct X01 {
    rules: Rules,
    remaining: Vec<u32>,
}

impl X01 {
    pub fn new(rules: &Rules, sides: usize) -> Self {
        Self { rules: rules.clone(), remaining: (0..sides).map(|side| rules.start_of(Side(side))).collect() }
    }

    /// Returns what the side's next dart must be to score. An opening dart always scores, so a side has
    /// opened exactly when its score has moved. A bust that restores the start therefore undoes the opening
    /// too.
    fn way_in(&self, side: Side) -> Gate {
        if self.remaining[side] == self.rules.start_of(side) { self.rules.way_in } else { Gate::Straight }
    }

    /// Sets the side's score to `left`. `None` is a bust, which restores the score from before the visit.
    fn set_remaining(&mut self, visit: &mut Visit, left: Option<u32>) {
        let at_start = self.remaining[visit.side] + visit.points;
        self.remaining[visit.side] = left.unwrap_or(at_start);
        visit.points = at_start - self.remaining[visit.side];
        visit.ending = if left.is_none() { Some(Ending::Bust) } else { None };
    }

    /// Refuses a total that the way in or the way out makes impossible, or that has a wrong count of darts.
    fn check_total(&self, side: Side, points: u32, darts: Option<u32>) -> Result<(), ScoreError> {
        if points > 0 && fewest_darts(points, self.way_in(side), Gate::Straight).is_none() {
            return Err(ScoreError::ImpossibleFromDouble(points));
        }
        if points != self.remaining[side] {
            return match darts {
                Some(darts) => Err(ScoreError::NoFinish { points, darts }),
                None => Ok(()),
            };
        }
        let fewest = self.darts_to_finish(side, points).ok_or(ScoreError::CannotFinish(points))?;
        if darts.is_some_and(|darts| !(fewest..=FULL_HAND).contains(&darts)) {
            return Err(ScoreError::TooFewDarts { points, fewest });
        }
        Ok(())
    }
}

impl BoardGame for X01 {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        if self.way_in(visit.side).admits(dart) {
            self.set_remaining(visit, self.rules.way_out.left_after(self.remaining[visit.side], dart));
        }
    }

    fn total(&mut self, visit: &mut Visit, points: u32, darts: Option<u32>) -> Result<(), ScoreError> {
        self.check_total(visit.side, points, darts)?;
        let left = self.remaining[visit.side].checked_sub(points);
        self.set_remaining(visit, left.filter(|&left| left == 0 || self.rules.way_out.can_leave(left)));
        Ok(())
    }

    fn bust(&mut self, visit: &mut Visit) {
        self.set_remaining(visit, None);
    }

    fn standing(&self, side: Side) -> i32 {
        self.remaining[side] as i32
    }

    fn rank(&self, side: Side) -> i32 {
        -self.standing(side)
    }

    fn winner(&self, thrower: Side) -> Option<Side> {
        (self.remaining[thrower] == 0).then_some(thrower)
    }

    fn round_limit(&self) -> Option<u32> {
        self.rules.rounds
    }

    fn advice(&self, visit: &Visit, bull: Bull) -> Advice {
        let rules = CheckoutRules { out: self.rules.way_out, bull };
        let (left, darts, way_in) =
            (self.remaining[visit.side], visit.darts_in_hand(), self.way_in(visit.side));
        match rules.route(left, darts, way_in) {
            Some(route) => Advice::Finish(route),
            None => Advice::SetUp(rules.set_up(left, darts, way_in)),
        }
    }

    fn gates(&self, side: Side) -> Option<(Gate, Gate)> {
        Some((self.way_in(side), self.rules.way_out))
    }

    fn darts_to_finish(&self, side: Side, points: u32) -> Option<u32> {
        if points != self.remaining[side] {
            return None;
        }
        fewest_darts(points, self.way_in(side), self.rules.way_out)
    }

    fn possible_doubles(&self, visit: &Visit, score: Score) -> Option<RangeInclusive<u32>> {
        if self.rules.way_out != Gate::Double {
            return None;
        }
        let at_start = self.remaining[visit.side] + visit.points;
        let (ends_on, darts) = match score {
            Score::Total { points, darts, .. } => {
                (at_start.checked_sub(points).filter(|&left| left != 1), darts)
            }
            _ => (None, None),
        };
        let way_in =
            if at_start == self.rules.start_of(visit.side) { self.rules.way_in } else { Gate::Straight };
        let most = most_at_a_double(at_start, way_in, darts.unwrap_or(FULL_HAND), ends_on).unwrap_or(0);
        // A finish has hit a double. Otherwise a player may always have aimed elsewhere.
        Some(u32::from(ends_on == Some(0))..=most)
    }

    fn asks_for_doubles(&self) -> bool {
        self.rules.counts_doubles
    }

    fn kept_figures(&self, counted: Figures) -> Figures {
        Figures { marking: Rate::default(), ..counted }
    }
}
