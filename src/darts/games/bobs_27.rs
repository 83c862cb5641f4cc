//! Bob's 27: a visit at each double in turn, and one that misses it costs its value.

use super::{Advice, BoardGame, Measure, Profile, Target};
use crate::darts::{Bull, Dart, FULL_HAND, Visit};
use crate::game::Side;

const START: i32 = 27;
const ROUNDS: u32 = 21;
const PROFILE: Profile = Profile::dart_by_dart(Measure::Points);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bobs27 {
    totals: Vec<i32>,
}

impl Bobs27 {
    pub fn new(_: &Rules, sides: usize) -> Self {
        Self { totals: vec![START; sides] }
    }
}

impl BoardGame for Bobs27 {
    fn profile(&self) -> &'static Profile {
        &PROFILE
    }

    fn dart(&mut self, visit: &mut Visit, dart: Dart) {
        let number = Target::number_in_turn(visit.round);
        if Target::Double(number).is_hit_by(dart) {
            self.totals[visit.side] += dart.points() as i32;
            visit.points += dart.points();
        } else if visit.darts == FULL_HAND && visit.points == 0 {
            self.totals[visit.side] -= 2 * number as i32;
        }
    }

    fn standing(&self, side: Side) -> i32 {
        self.totals[side]
    }

    fn is_in(&self, side: Side) -> bool {
        self.totals[side] > 0
    }

    fn round_limit(&self) -> Option<u32> {
        Some(ROUNDS)
    }

    fn advice(&self, visit: &Visit, _: Bull) -> Advice {
        Advice::Hit(Target::Double(Target::number_in_turn(visit.round)))
    }
}
