//! Around the Clock: hit 1 to 20 and then the bull, in any ring.

use super::{Advice, BoardGame, Measure, Profile, Target};
use crate::darts::{Bull, Dart, Visit};
use crate::game::Side;

/// The targets are the twenty numbers and the bull.
pub const TARGETS: u32 = 21;
const PROFILE: Profile = Profile::dart_by_dart(Measure::Targets);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    /// How many targets each side has hit.
    targets_hit: Vec<u32>,
}

impl Clock {
    pub fn new(_: &Rules, sides: usize) -> Self {
        Self { targets_hit: vec![0; sides] }
    }

    fn next_target(&self, side: Side) -> Target {
        Target::Number(Target::number_in_turn(self.targets_hit[side] + 1))
    }
}

impl BoardGame for Clock {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        if self.next_target(visit.side).is_hit_by(dart) {
            self.targets_hit[visit.side] += 1;
            visit.points += 1;
        }
    }

    fn standing(&self, side: Side) -> i32 {
        self.targets_hit[side] as i32
    }

    fn winner(&self, thrower: Side) -> Option<Side> {
        (self.targets_hit[thrower] == TARGETS).then_some(thrower)
    }

    fn advice(&self, visit: &Visit, _: Bull) -> Advice {
        Advice::Hit(self.next_target(visit.side))
    }

    fn own_target(&self, side: Side) -> Option<Target> {
        Some(self.next_target(side))
    }
}
