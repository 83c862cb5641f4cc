//! Which darts may open a leg (the way in) and finish it (the way out), the totals that three darts can make under
//! those rules, and how many of them can have been thrown at a double.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::darts::board::BULL;
use crate::darts::{Dart, FULL_HAND, MAX_VISIT, Ring};

/// Which darts may open or finish a leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, strum::IntoStaticStr)]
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

/// Returns the double that scores exactly the points left, if there is one.
pub fn finishing_double(left: u32) -> Option<Dart> {
    let half = left / 2;
    if left.is_multiple_of(2) && (half <= 20 || half == BULL) { Dart::new(half, Ring::Double) } else { None }
}

/// Returns the most of these darts that can have been thrown with a double left, or `None` if they cannot end as
/// they did. `ends_on` is what the visit left, and is `None` for a bust. The way out is a double.
pub fn most_at_a_double(left: u32, way_in: Gate, darts: u32, ends_on: Option<u32>) -> Option<u32> {
    /// The highest finish, beyond which no dart of a visit is at a double.
    const REACH: u32 = 170;
    if darts == 0 || left == 0 {
        return (darts == 0 && ends_on == Some(left)).then_some(0);
    } else if left > REACH {
        return Some(0);
    }
    let after = |dart: Dart| match Gate::Double.left_after(left, dart) {
        None => ends_on.is_none().then_some(0),
        Some(now_left) if ends_on.is_some_and(|end| now_left < end) => None,
        Some(now_left) => most_at_a_double(now_left, Gate::Straight, darts - 1, ends_on),
    };
    let after_a_miss = most_at_a_double(left, way_in, darts - 1, ends_on);
    let later =
        Dart::targets().filter(|&dart| way_in.admits(dart)).map(after).chain([after_a_miss]).max()??;
    Some(later + u32::from(finishing_double(left).is_some()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_counts_only_if_the_total_can_have_gone_by_way_of_it() {
        let most = |(left, ends_on): (u32, Option<u32>)| most_at_a_double(left, Gate::Straight, 3, ends_on);
        let visits = [
            (40, Some(40)),
            (60, Some(40)),
            (100, Some(20)),
            (100, Some(74)),
            (170, Some(0)),
            (99, None),
            (171, None),
        ];
        assert_eq!(visits.map(most), [3, 2, 2, 0, 1, 1, 0].map(Some));
    }
}
