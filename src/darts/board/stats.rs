//! One player's figures over a match.

use super::visit::FULL_HAND;
use super::x01::MAX_VISIT;
use super::{Ending, Visit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stats {
    pub points: u32,
    pub darts: u32,
    pub marks: u32,
    first9_points: u32,
    first9_darts: u32,
    /// Darts thrown in the leg that is on.
    pub leg_darts: u32,
    pub legs: u32,
    pub legs_in_set: u32,
    pub sets: u32,
    /// The fewest darts in a leg that was won.
    pub best_leg: Option<u32>,
    pub highest_finish: Option<u32>,
    /// Visits of 100 to 139, of 140 to 179, and of 180.
    pub big_visits: [u32; 3],
}

fn per_visit(count: u32, darts: u32) -> f64 {
    if darts == 0 { 0.0 } else { f64::from(count) * f64::from(FULL_HAND) / f64::from(darts) }
}

impl Stats {
    pub fn average(&self) -> f64 {
        per_visit(self.points, self.darts)
    }

    pub fn first9(&self) -> f64 {
        per_visit(self.first9_points, self.first9_darts)
    }

    pub fn marks_per_round(&self) -> f64 {
        per_visit(self.marks, self.darts)
    }

    pub(super) fn add(&mut self, visit: &Visit) {
        // Only a leg's last visit can be short, so its first nine darts are its first three visits.
        if self.leg_darts < 9 {
            self.first9_points += visit.points;
            self.first9_darts += visit.darts;
        }
        self.points += visit.points;
        self.darts += visit.darts;
        self.marks += visit.marks;
        self.leg_darts += visit.darts;
        if let Some(band) = [100, 140, MAX_VISIT].iter().rposition(|&least| visit.points >= least) {
            self.big_visits[band] += 1;
        }
        if visit.ending == Some(Ending::Won(visit.seat)) {
            self.highest_finish = self.highest_finish.max(Some(visit.points));
        }
    }

    pub(super) fn win_leg(&mut self) {
        self.legs += 1;
        self.legs_in_set += 1;
        self.best_leg = Some(self.best_leg.map_or(self.leg_darts, |best| best.min(self.leg_darts)));
    }
}
