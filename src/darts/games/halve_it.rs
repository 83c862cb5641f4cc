//! Halve-It: a target for each round, and a visit that misses it halves the total.

use super::{Advice, BoardGame, Measure, Profile, Target};
use crate::darts::{Bull, Dart, FULL_HAND, Ring, Visit};
use crate::game::Side;

const START: u32 = 40;
const TARGETS: [Target; 9] = {
    use Target::Number;
    let (double, treble) = (Target::Ring(Ring::Double), Target::Ring(Ring::Treble));
    [
        Number(15),
        Number(16),
        double,
        Number(17),
        Number(18),
        treble,
        Number(19),
        Number(20),
        Target::EITHER_BULL,
    ]
};
const PROFILE: Profile = Profile::dart_by_dart(Measure::Points);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HalveIt {
    totals: Vec<u32>,
}

impl HalveIt {
    pub fn new(_: &Rules, sides: usize) -> Self {
        Self { totals: vec![START; sides] }
    }
}

fn target(visit: &Visit) -> Target {
    TARGETS[visit.round as usize - 1]
}

impl BoardGame for HalveIt {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        if target(visit).is_hit_by(dart) {
            self.totals[visit.side] += dart.points();
            visit.points += dart.points();
        } else if visit.darts == FULL_HAND && visit.points == 0 {
            self.totals[visit.side] /= 2;
        }
    }

    fn standing(&self, side: Side) -> i32 {
        self.totals[side] as i32
    }

    fn round_limit(&self) -> Option<u32> {
        Some(TARGETS.len() as u32)
    }

    fn advice(&self, visit: &Visit, _: Bull) -> Advice {
        Advice::Hit(target(visit))
    }
}
