//! The computer at darts. It aims as suits its spread, and its darts land on the board's geometry.

mod aims;
mod x01;

use std::sync::OnceLock;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use self::aims::Aims;
use super::kakao::{self, Kakao, Throw};
use super::matches::Match;
use super::{Board, Point, Score};
use crate::game::{Game, Level, Seed, Skill};

/// The three-dart averages that the computer can be asked to play at.
pub const AVERAGES: std::ops::RangeInclusive<u32> = 20..=100;

/// Each entry is an average against an equal, and the spread in mm that gives it. `cargo bench --bench darts
/// -- calibrate` finds them.
#[rustfmt::skip]
const SPREADS: [(u32, f64); 13] = [
    (20, 52.46), (25, 42.92), (30, 35.33), (35, 29.44), (40, 24.38), (45, 20.69), (50, 18.21), (55, 16.27),
    (60, 14.63), (70, 12.26), (80, 10.25), (90, 8.65), (100, 7.20),
];

/// Returns the three-dart average at 501 that this skill stands for.
pub fn average_of(skill: Skill) -> u32 {
    match skill {
        Skill::Named(Level::Easy) | Skill::Me(None) => 30,
        Skill::Named(Level::Normal) => 45,
        Skill::Named(Level::Hard) => 65,
        Skill::Named(Level::Expert) => 95,
        Skill::Average(average) | Skill::Me(Some(average)) => {
            average.clamp(*AVERAGES.start(), *AVERAGES.end())
        }
    }
}

/// A computer player with a fixed spread.
pub struct Thrower {
    spread_mm: f64,
    /// The aims are worked out on first use, because Kakao darts do not need them.
    aims: OnceLock<Aims>,
}

impl Thrower {
    /// Makes a thrower whose spread is interpolated from [`SPREADS`].
    pub fn of(skill: Skill) -> Self {
        let average = average_of(skill);
        let above = SPREADS.partition_point(|&(listed, _)| listed < average).max(1);
        let [(low, wide), (high, narrow)] = [SPREADS[above - 1], SPREADS[above]];
        Self::with_spread(wide * libm::pow(narrow / wide, f64::from(average - low) / f64::from(high - low)))
    }

    pub fn with_spread(spread_mm: f64) -> Self {
        Self { spread_mm, aims: OnceLock::new() }
    }

    /// Returns where a dart lands. How it strays depends only on the seed and the dart's `number`, so an undo
    /// cannot make the computer throw differently.
    fn landing(&self, aim: Point, seed: Option<Seed>, number: u64) -> Point {
        let mut rng = ChaCha8Rng::seed_from_u64(seed.unwrap_or_default().value);
        // The prizes of Kakao darts use the generator's low streams, so darts use the high ones.
        rng.set_stream(!number);
        // A round Gaussian strays in any direction alike, by a distance that follows Rayleigh's law.
        let distance = self.spread_mm * (-2.0 * libm::log(1.0 - rng.random::<f64>())).sqrt();
        let (right, up) = Point::polar(distance, rng.random()).mm();
        Point::from_mm(aim.mm().0 + right, aim.mm().1 + up)
    }

    /// Throws the next dart of a match.
    pub fn at_the_board(&self, game: &Match) -> Score {
        let seat = game.current().seat;
        let aim = self.aims.get_or_init(|| Aims::new(self.spread_mm)).choose(game);
        let point =
            self.landing(aim, game.settings().seed, u64::from(game.darts_of(seat)) << 4 | seat.0 as u64);
        Score::Landed(Board::Standard.bed_at(point), point)
    }

    /// Throws the next dart of a Kakao game.
    pub fn at_kakao(&self, game: &Kakao) -> Throw {
        let number = game.throws().len();
        let prizes = game.prizes(number);
        let aim = kakao::best_aim(game.visit(game.next_visit()), prizes, self.spread_mm);
        prizes.throw_at(self.landing(aim, game.settings().seed, number as u64))
    }
}

#[cfg(test)]
mod tests;
