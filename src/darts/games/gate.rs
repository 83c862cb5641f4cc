//! Which darts may open a leg (the way in) and finish it (the way out), and the totals that three darts can
//! make under those rules.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::darts::{Dart, FULL_HAND, MAX_VISIT, Ring};

/// Which darts may open or finish a leg.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr, strum::EnumString,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gate {
    /// Any dart that scores will do.
    Straight,
    Double,
    /// The dart must be a double or a treble.
    Master,
}

impl Gate {
    pub fn admits(self, dart: Dart) -> bool {
        dart != Dart::MISS
            && match self {
                Self::Straight => true,
                Self::Double => dart.ring() == Ring::Double,
                Self::Master => dart.ring() != Ring::Single,
            }
    }

    /// Returns the score that is left after this dart, with this gate as the way out. `None` is a bust.
    pub fn left_after(self, left: u32, dart: Dart) -> Option<u32> {
        let left = left.checked_sub(dart.points())?;
        let is_legal = if left == 0 { self.admits(dart) } else { self.can_leave(left) };
        is_legal.then_some(left)
    }

    /// Whether a score above 0 may be left, with this gate as the way out. Only a single can finish on 1.
    pub fn can_leave(self, left: u32) -> bool {
        left > 1 || self == Self::Straight
    }
}

/// Returns the fewest darts that make this total, if the first to score must pass `opening` and the last
/// `closing`. Returns `None` if three darts cannot make it.
pub fn fewest_darts(total: u32, opening: Gate, closing: Gate) -> Option<u32> {
    type Table = [Option<u8>; MAX_VISIT as usize + 1];
    static TABLES: [[OnceLock<Table>; 3]; 3] = [const { [const { OnceLock::new() }; 3] }; 3];
    let table = TABLES[opening as usize][closing as usize].get_or_init(|| {
        let mut table: Table = [None; MAX_VISIT as usize + 1];
        let mut sums = vec![0];
        for darts in 1..=FULL_HAND as u8 {
            let mut reached = [false; MAX_VISIT as usize + 1];
            for dart in Dart::targets().filter(|&dart| darts > 1 || opening.admits(dart)) {
                for sum in sums.iter().map(|sum| sum + dart.points() as usize) {
                    reached[sum] = true;
                    if closing.admits(dart) {
                        table[sum].get_or_insert(darts);
                    }
                }
            }
            sums = (0..reached.len()).filter(|&sum| reached[sum]).collect();
        }
        table
    });
    table.get(total as usize).copied().flatten().map(u32::from)
}
