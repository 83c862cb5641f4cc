//! Simulated players of Kakao darts thrown on the screen, for the benchmark and the tests. Their key presses are
//! early or late by a Gaussian error.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rand_distr::StandardNormal;

use hotseat::unstable::darts::DARTS_PER_VISIT;
use hotseat::unstable::darts::geometry::{Board, RADIUS_MM};
use hotseat::unstable::darts::kakao::Throw;
use hotseat::unstable::darts::kakao::prizes::{Prizes, best_aim, best_point};
use hotseat::unstable::darts::sweep::{FRAME, REACH, Speed};
use hotseat::unstable::game::Scoring;
use hotseat::unstable::rules::prize::total;

const ROUNDS: usize = 3;

/// A simulated player, who presses a key to stop the sweeping line.
#[derive(Clone, Copy)]
pub struct Player {
    /// The standard deviation of the timing of a press.
    pub error_seconds: f64,
    /// Whether the player considers the prizes when aiming. If not, they always aim at 10T.
    pub weighs_prizes: bool,
}

impl Player {
    /// Returns where the line stops when the player tries to stop it at `wanted`.
    fn stop_line(self, wanted: f64, speed: Speed, rng: &mut impl Rng) -> f64 {
        let outward = (wanted / REACH + 1.0) / 2.0;
        let passes = f64::from(rng.random_range(1..4) * 2) + if rng.random() { outward } else { -outward };
        let pressed = passes * speed.crossing() + self.error_seconds * rng.sample::<f64, _>(StandardNormal);
        // They time the frames that they see, which are half a frame old on average.
        let frame = FRAME.as_secs_f64();
        speed.position((pressed / frame).round() * frame)
    }

    fn throw(self, round: &[Throw], prizes: Prizes, speed: Speed, rng: &mut impl Rng) -> Throw {
        let spread_mm = self.error_seconds / speed.crossing() * 2.0 * REACH * RADIUS_MM;
        let aim = if self.weighs_prizes { best_aim(round, prizes, spread_mm) } else { best_point() };
        let (right, up) = Board::Kakao.drawn_place_of(aim);
        prizes.throw_at(
            Board::Kakao.point_drawn_at(self.stop_line(right, speed, rng), -self.stop_line(-up, speed, rng)),
        )
    }

    fn play_game(self, seed: u64, speed: Speed, rng: &mut impl Rng) -> Vec<Vec<Throw>> {
        let mut rounds = vec![Vec::new(); ROUNDS];
        for (number, round) in rounds.iter_mut().enumerate() {
            for throw in 0..DARTS_PER_VISIT {
                round.push(self.throw(round, Prizes::of(seed, number, throw), speed, rng));
            }
        }
        rounds
    }

    /// Returns the share of three-round games that this player wins against the other.
    pub fn wins_against(self, other: Self, speed: Speed, games: u64) -> f64 {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut score = |player: Self, seed| {
            player.play_game(seed, speed, &mut rng).iter().map(|round| total(round)).sum::<i32>()
        };
        (0..games).filter(|&seed| score(self, seed) > score(other, seed)).count() as f64 / games as f64
    }

    /// Returns the share of this player's darts that land in 10T.
    pub fn best_beds(self, speed: Speed, games: u64) -> f64 {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let throws: Vec<Throw> =
            (0..games).flat_map(|seed| self.play_game(seed, speed, &mut rng).concat()).collect();
        throws.iter().filter(|throw| throw.base() == 1000).count() as f64 / throws.len() as f64
    }
}
