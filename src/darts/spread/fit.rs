//! A player's spread, fitted to their own scoring darts by maximum likelihood, and where they should aim.

use super::{Field, Landings, points_by_aim};
use crate::darts::board::BULL;
use crate::darts::{Board, Dart, Point, Ring};

/// A fit needs at least this many darts.
pub const LEAST_DARTS: u32 = 100;
const USUAL_AIMS: [(u32, Ring); 3] = [(20, Ring::Treble), (19, Ring::Treble), (BULL, Ring::Double)];
/// The narrowest and the widest spread that a fit can give.
const SPREADS_MM: (f64, f64) = (2.0, 150.0);
/// Each step of the search keeps two thirds of the range. This many find the spread to about a thousandth.
const NARROWINGS: usize = 21;
/// The chance of a dart that no spread explains, such as a bounce-out. Without it, one such dart would decide
/// the fit.
const STRAY_CHANCE: f64 = 1e-6;

/// The spread and the aim that best explain a player's darts.
pub struct Fit {
    pub spread_mm: f64,
    /// The usual aim that the player most likely took.
    pub aim: Dart,
    /// The average points of a dart aimed at `aim`.
    pub points: f64,
    /// The average points of the player's dart, for each place that they could aim at.
    pub points_by_aim: Field,
}

impl Fit {
    /// Fits to the number of darts that landed in each bed. Returns `None` if there are too few darts.
    pub fn of(darts: &[(Dart, u32)]) -> Option<Self> {
        if darts.iter().map(|(_, count)| count).sum::<u32>() < LEAST_DARTS {
            return None;
        }
        let landings = |aim, spread_mm| Landings::of(Board::Standard.middle_of(aim), spread_mm);
        let likelihood = |aim, spread_mm| -> f64 {
            let landings = landings(aim, spread_mm);
            darts
                .iter()
                .map(|&(bed, count)| f64::from(count) * libm::log(landings.chance_of(bed) + STRAY_CHANCE))
                .sum()
        };
        let aims = USUAL_AIMS.into_iter().filter_map(|(number, ring)| Dart::new(number, ring));
        let fits = aims.map(|aim| {
            let spread_mm = likeliest_spread(|spread_mm| likelihood(aim, spread_mm));
            (likelihood(aim, spread_mm), aim, spread_mm)
        });
        let (_, aim, spread_mm) = fits.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some(Self {
            spread_mm,
            aim,
            points: landings(aim, spread_mm).points(),
            points_by_aim: points_by_aim(spread_mm),
        })
    }

    pub fn best_aim(&self) -> Dart {
        name_of_aim(self.points_by_aim.highest().0)
    }

    /// Returns the average points of a dart aimed at the best place.
    pub fn best_points(&self) -> f64 {
        Landings::of(self.points_by_aim.highest().0, self.spread_mm).points().max(self.points)
    }
}

/// Names the bed that a player would say they aim at. The best point often lies a finger's width from the
/// treble ring, and is then called the treble.
pub fn name_of_aim(point: Point) -> Dart {
    const NEAR_MM: f64 = 18.0;
    let bed = Board::Standard.bed_at(point);
    let Some(treble) = Dart::new(bed.number(), Ring::Treble) else { return bed };
    let mm_from_ring = (Board::Standard.middle_of(treble).mm_from_centre() - point.mm_from_centre()).abs();
    if mm_from_ring < NEAR_MM { treble } else { bed }
}

/// Finds the spread with the highest likelihood, by ternary search on a logarithmic scale.
fn likeliest_spread(likelihood: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = SPREADS_MM;
    for _ in 0..NARROWINGS {
        let third = (high / low).cbrt();
        if likelihood(low * third) > likelihood(high / third) { high /= third } else { low *= third }
    }
    (low * high).sqrt()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;
    use rand_distr::StandardNormal;

    use super::*;

    fn thrown(aim: Dart, spread: f64, count: usize, seed: u64) -> Vec<(Dart, u32)> {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (x, y) = Board::Standard.middle_of(aim).mm();
        let mut off = || spread * rng.sample::<f64, _>(StandardNormal);
        let mut darts: Vec<Dart> =
            (0..count).map(|_| Board::Standard.bed_at(Point::from_mm(x + off(), y + off()))).collect();
        darts.sort();
        darts.chunk_by(Dart::eq).map(|same| (same[0], same.len() as u32)).collect()
    }

    #[test]
    fn a_thousand_darts_give_the_aim_and_the_spread_within_a_tenth() {
        for (seed, aim) in (0..).zip(["T20", "T19", "BULL"].repeat(crate::unstable::quick_or_full(1, 3))) {
            let aim = Dart::read(aim).unwrap();
            for spread in [6.0, 15.0, 27.0, 45.0, 65.0] {
                let fit = Fit::of(&thrown(aim, spread, 1000, seed)).unwrap();
                assert_eq!(fit.aim, aim);
                assert!((fit.spread_mm / spread - 1.0).abs() < 0.1, "{aim} {spread}: {}", fit.spread_mm);
            }
        }
    }

    #[test]
    fn ninety_nine_darts_are_too_few() {
        assert_eq!(
            [99, 100].map(|count| Fit::of(&thrown(Dart::INNER_BULL, 20.0, count, 0)).is_some()),
            [false, true]
        );
    }
}
