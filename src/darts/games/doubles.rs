//! How many darts of a visit can have been thrown at a finishing double, when only its total is known.

use super::gate::Gate;
use crate::darts::board::BULL;
use crate::darts::{Dart, Ring};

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
