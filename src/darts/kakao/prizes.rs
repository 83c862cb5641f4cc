//! Where the star and the aha lie on the board, and where to aim.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Throw, Wedges};
use crate::darts::spread::Field;
use crate::darts::{Board, DARTS_PER_VISIT, Dart, Point, Ring};
use crate::game::Prize;
use crate::rules::MAX_POINTS;
use crate::rules::notation::parts;
use crate::rules::prize::total;

/// The aha lies near enough to cover an edge of the best bed, but never its middle.
const AHA_MM_FROM_BEST: std::ops::Range<f64> = 35.0..44.0;
const STAR_MM_FROM_CENTRE: std::ops::Range<f64> = 45.0..125.0;
/// The star keeps away from the best bed at the top. Its angle is in whole turns clockwise from there.
const STAR_TURNS: std::ops::Range<f64> = 0.2..0.8;

/// Where the prizes lie for one throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prizes {
    /// On the Kakao board, each is a disc with its middle here.
    Discs { star: Point, aha: Point },
    /// On a real board, they cover whole wedges.
    Wedges(Wedges),
}

impl Prize {
    pub fn radius_mm(self) -> f64 {
        if self == Self::Star { 34.0 } else { 22.0 }
    }

    /// Returns the prize if the line holds its sign and nothing else.
    pub fn alone(line: &str) -> Option<Self> {
        Self::from_sign(parts(line).map(|part| part.keys).collect::<String>().parse().ok()?)
    }
}

impl Throw {
    /// Makes the throw, with no prize, that lands in this bed of the Kakao board.
    pub fn in_bed(bed: Dart) -> Self {
        Self::plain(bed.number().min(MAX_POINTS), bed.ring())
    }

    pub fn bed(self) -> Dart {
        self.dart().or(Dart::new(self.points(), self.ring)).unwrap_or(Dart::MISS)
    }
}

/// Returns the middle of 10T, the bed that scores most.
pub fn best_point() -> Point {
    Board::Kakao.middle_of(Dart::new(10, Ring::Treble).unwrap_or(Dart::MISS))
}

impl Prizes {
    /// Places the prizes for a throw of a round, both counted from 0. They are the same for every player.
    pub fn of(seed: u64, round: usize, throw: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        rng.set_stream((round * DARTS_PER_VISIT + throw) as u64);
        let aha_offset = Point::polar(rng.random_range(AHA_MM_FROM_BEST), rng.random());
        let best = best_point();
        Self::Discs {
            aha: Point { x: best.x + aha_offset.x, y: best.y + aha_offset.y },
            star: Point::polar(rng.random_range(STAR_MM_FROM_CENTRE), rng.random_range(STAR_TURNS)),
        }
    }

    /// Returns each prize that is a disc, with its middle.
    pub fn discs(self) -> impl Iterator<Item = (Prize, Point)> {
        let discs = if let Self::Discs { star, aha } = self {
            Some([(Prize::Star, star), (Prize::Aha, aha)])
        } else {
            None
        };
        discs.into_iter().flatten()
    }

    /// Returns the prize that covers this point, if any.
    pub fn at(self, point: Point) -> Option<Prize> {
        match self {
            Self::Discs { .. } => self
                .discs()
                .find(|&(prize, middle)| point.mm_from(middle) < prize.radius_mm())
                .map(|(prize, _)| prize),
            Self::Wedges(_) => self.throw_at(point).prize,
        }
    }

    /// Returns the throw that a dart makes by landing at this point.
    pub fn throw_at(self, point: Point) -> Throw {
        let throw = match self {
            Self::Discs { .. } => Throw::in_bed(Board::Kakao.bed_at(point)).with_prize(self.at(point)),
            Self::Wedges(wedges) => wedges.throw_of(Board::Standard.bed_at(point)),
        };
        throw.landed_at(Some(point))
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_aha_lies_by_the_best_bed_and_the_star_away_from_it_on_the_board() {
        for seed in 0..2000 {
            let prizes = Prizes::of(seed, 1, 2);
            let Prizes::Discs { star, aha } = prizes else { panic!("{prizes:?}") };
            assert_ne!(prizes, Prizes::of(seed, 2, 1));
            assert_eq!(prizes.throw_at(best_point()).to_string(), "10T");
            assert!(aha.mm_from(best_point()) < 45.0);
            assert!(star.mm_from(best_point()) > 2.0 * Prize::Star.radius_mm());
            assert!(star.mm_from_centre() + Prize::Star.radius_mm() < 170.0);
        }
    }
}
