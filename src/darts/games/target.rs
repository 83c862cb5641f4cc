//! What a game asks a player to hit.

use crate::darts::board::BULL;
use crate::darts::{Dart, Ring};

/// A part of the board that a player must hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Any ring of this number will do.
    Number(u32),
    Double(u32),
    /// This ring of any number will do. The inner bull is a double.
    Ring(Ring),
}

impl Target {
    pub const EITHER_BULL: Self = Self::Number(BULL);

    /// Returns the number at this place, counted from 1, in a game that goes from 1 to 20 and then to the
    /// bull.
    pub fn number_in_turn(place: u32) -> u32 {
        if place > 20 { BULL } else { place }
    }

    pub fn is_hit_by(self, dart: Dart) -> bool {
        match self {
            Self::Number(number) => dart.number() == number,
            Self::Double(number) => dart.number() == number && dart.ring() == Ring::Double,
            Self::Ring(ring) => dart.ring() == ring,
        }
    }

    pub fn beds(self) -> Vec<Dart> {
        Dart::targets().filter(|&dart| self.is_hit_by(dart)).collect()
    }
}

/// What to do with the darts in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    None,
    /// These darts finish the leg.
    Finish(Vec<Dart>),
    /// There is no finish, and these darts prepare the next visit best.
    SetUp(Vec<Dart>),
    /// Every dart should go for this target.
    Hit(Target),
}
