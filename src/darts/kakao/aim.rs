//! Where to aim a Kakao dart, given the prizes, the throw before, and how widely one's darts spread.

use super::Throw;
use super::prizes::Prizes;
use crate::darts::Point;
use crate::darts::spread::Field;
use crate::game::prize::total;

const STEP_MM: f64 = 5.0;

/// Returns the aim that adds most to the round, on average.
pub fn best_aim(round: &[Throw], prizes: Prizes, spread_mm: f64) -> Point {
    let mut after = round.to_vec();
    let gains = Field::of(STEP_MM, |point| {
        after.truncate(round.len());
        after.push(prizes.throw_at(point));
        f64::from(total(&after) - total(round))
    });
    gains.blurred(spread_mm).highest().0
}
