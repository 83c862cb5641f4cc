//! Shanghai: round n scores only n, and its single, double and treble in one visit win at once.

use super::{Advice, BoardGame, Measure, Profile, Target};
use crate::darts::{Bull, Dart, Visit};
use crate::game::Side;

pub const USUAL_ROUNDS: u32 = 7;
pub const MOST_ROUNDS: u32 = 20;
const PROFILE: Profile = Profile::dart_by_dart(Measure::Points);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub rounds: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shanghai {
    rules: Rules,
    totals: Vec<u32>,
    /// Which rings of the round's number the latest visit has hit, indexed by ring.
    rings_hit: [bool; 3],
}

impl Shanghai {
    pub fn new(rules: &Rules, sides: usize) -> Self {
        Self { rules: *rules, totals: vec![0; sides], rings_hit: [false; 3] }
    }

    /// Whether the latest visit hit the single, the double and the treble.
    pub fn is_shanghai(&self) -> bool {
        self.rings_hit == [true; 3]
    }
}

impl BoardGame for Shanghai {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        if visit.darts == 1 {
            self.rings_hit = [false; 3];
        }
        if dart.number() == visit.round {
            self.rings_hit[dart.ring() as usize] = true;
            self.totals[visit.side] += dart.points();
            visit.points += dart.points();
        }
    }

    fn standing(&self, side: Side) -> i32 {
        self.totals[side] as i32
    }

    fn winner(&self, thrower: Side) -> Option<Side> {
        self.is_shanghai().then_some(thrower)
    }

    fn round_limit(&self) -> Option<u32> {
        Some(self.rules.rounds)
    }

    fn advice(&self, visit: &Visit, _: Bull) -> Advice {
        Advice::Hit(Target::Number(visit.round))
    }
}
