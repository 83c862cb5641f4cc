//! The computer at darts. It aims as suits its spread, and its darts land on the board's geometry.

use std::sync::OnceLock;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::games::gate::Gate;
use super::games::{Advice, GridRow, Measure};
use super::kakao::{Kakao, Throw};
use super::matches::Match;
use super::spread::{Landings, points_by_aim};
use super::{Board, Bull, DARTS_PER_VISIT, Dart, Point, Score, kakao};
use crate::game::{Game, Level, Seed, Side, Skill};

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
        let prizes = game.prizes(game.throws().len());
        self.at_kakao_aiming(game, kakao::best_aim(game.visit(game.next_visit()), prizes, self.spread_mm))
    }

    pub fn at_kakao_aiming(&self, game: &Kakao, aim: Point) -> Throw {
        let number = game.throws().len();
        game.prizes(number).throw_at(self.landing(aim, game.settings().seed, number as u64))
    }
}

/// Hitting the target at all is worth this much on top of its points, because it opens the leg or spares a
/// penalty.
const WORTH_OF_A_HIT: f64 = 20.0;

/// The places that a thrower with one spread may aim at, and where darts aimed at each would land.
pub struct Aims {
    /// These are the place that scores most, the middle of each bed, and a point on either side of each
    /// treble.
    places: Vec<(Point, Landings)>,
    /// The plans for X01, each made on first use. They are indexed by the way out, and then by the kind of
    /// bull.
    plans: [[OnceLock<Plan>; 2]; 3],
}

impl Aims {
    pub fn new(spread_mm: f64) -> Self {
        let board = Board::Standard;
        let inwards = board
            .numbers()
            .iter()
            .flat_map(|&number| [85.0, 118.0].map(|mm| Point::polar(mm, board.turns_to(number))));
        let places = [points_by_aim(spread_mm).highest().0]
            .into_iter()
            .chain(board.beds().map(|bed| board.middle_of(bed)))
            .chain(inwards);
        Self {
            places: places.map(|place| (place, Landings::of(place, spread_mm))).collect(),
            plans: Default::default(),
        }
    }

    /// Returns the place where a dart has the highest expected worth.
    fn best_for(&self, worth: impl Fn(Dart) -> f64) -> Point {
        let worths = self.places.iter().map(|(place, landings)| (*place, landings.mean(&worth)));
        worths.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap_or_default().0
    }

    /// Returns where to aim the next dart of the match.
    pub fn choose(&self, game: &Match) -> Point {
        let visit = game.current();
        let bull = game.settings().bull;
        let counted = |dart: Dart| dart.counted(bull);
        let points = |dart: Dart| f64::from(counted(dart).points());
        match (game.board().gates(visit.side), game.board().grid()) {
            (Some((Gate::Straight, out)), _) => {
                let plan = &self.plans[out as usize][bull as usize];
                let plan = plan
                    .get_or_init(|| Plan::new(self.places.iter().map(|(_, landings)| landings), out, bull));
                match plan.aim(visit.standing as u32, visit.darts_in_hand()) {
                    Some(place) => self.places[place].0,
                    None => self.best_for(points),
                }
            }
            (Some((way_in, _)), _) => {
                self.best_for(
                    |dart| if way_in.admits(counted(dart)) { WORTH_OF_A_HIT + points(dart) } else { 0.0 },
                )
            }
            (_, Some(rows)) => {
                let number = number_on_grid(game, &rows);
                self.best_for(|dart| {
                    if dart.number() == number { counted(dart).ring().degree().into() } else { 0.0 }
                })
            }
            _ => match game.advice() {
                Advice::Hit(target) => self.best_for(|dart| match game.profile().measure {
                    _ if !target.is_hit_by(counted(dart)) => 0.0,
                    Measure::Points => WORTH_OF_A_HIT + points(dart),
                    _ => 1.0,
                }),
                _ => self.best_for(points),
            },
        }
    }
}

/// Chooses the number to aim at in cricket. When ahead, the computer closes a number that others could score
/// on. Otherwise it scores, or works on a number on which it could score.
pub(super) fn number_on_grid(game: &Match, rows: &[GridRow]) -> u32 {
    let thrower = game.current().side;
    let rivals: Vec<Side> =
        game.roster().sides().filter(|&side| side != thrower && game.is_in(side)).collect();
    let is_ahead = rivals.iter().all(|&rival| game.board().rank(thrower) > game.board().rank(rival));
    let first = |is_wanted: &dyn Fn(&GridRow) -> bool| rows.iter().find(|row| is_wanted(row));
    let is_open = |row: &GridRow| !row.is_closed_by(thrower);
    let can_score = |row: &GridRow| rivals.iter().any(|&rival| !row.is_closed_by(rival));
    let row = if is_ahead {
        first(&|row| is_open(row) && rivals.iter().any(|&rival| row.is_closed_by(rival)))
    } else {
        first(&|row| !is_open(row) && can_score(row)).or(first(&can_score))
    };
    row.or(first(&is_open)).map_or(0, |row| row.number)
}

/// Above this score, the computer simply aims to score the most.
const HIGHEST_PLANNED: usize = 260;
/// [`settle`] stops once a pass adds less than this to the expected visits.
const SETTLED: f64 = 1e-6;
/// Chances below this are left out, for speed.
const NEGLIGIBLE: f64 = 1e-7;

/// The aims with which a thrower finishes X01 in the fewest visits, worked back from the lowest scores.
/// It holds the index of the best aim for each score and number of darts in hand, stored at `[score][darts - 1]`.
struct Plan(Vec<[usize; DARTS_PER_VISIT]>);

/// What a dart at one aim leads to from one score.
#[derive(Default)]
struct Prospect {
    /// The visits still needed from the lower scores that the dart can leave, weighted by their chances. It
    /// is indexed by the darts left in hand afterwards.
    onward: [f64; DARTS_PER_VISIT],
    /// The chance of missing the board.
    miss: f64,
    /// The chance of a bust.
    bust: f64,
}

impl Plan {
    /// Works out the plan. A bust is taken to leave the score that the dart was thrown at.
    fn new<'a>(aims: impl Iterator<Item = &'a Landings> + Clone, out: Gate, bull: Bull) -> Self {
        // `visits[score][darts in hand]` is the expected number of visits that are needed after this one.
        let mut visits = vec![[0.0; DARTS_PER_VISIT + 1]];
        let mut plan = vec![[0; DARTS_PER_VISIT]];
        for score in 1..=HIGHEST_PLANNED as u32 {
            let prospect = |landings: &Landings| {
                let mut prospect = Prospect::default();
                for &(dart, chance) in landings.chances().iter().filter(|(_, chance)| *chance > NEGLIGIBLE) {
                    match out.left_after(score, dart.counted(bull)) {
                        _ if dart == Dart::MISS => prospect.miss += chance,
                        None => prospect.bust += chance,
                        Some(left) => {
                            for (onward, needed) in prospect.onward.iter_mut().zip(&visits[left as usize]) {
                                *onward += chance * needed;
                            }
                        }
                    }
                }
                prospect
            };
            let (needed, best) = if out.can_leave(score) {
                settle(&aims.clone().map(prospect).collect::<Vec<_>>())
            } else {
                Default::default()
            };
            visits.push(needed);
            plan.push(best);
        }
        Self(plan)
    }

    /// Returns the index of the best aim, or `None` if the score is too high to have a plan.
    fn aim(&self, score: u32, darts: u32) -> Option<usize> {
        Some(self.0.get(score as usize)?[darts as usize - 1])
    }
}

/// Returns the visits still needed from one score, and the best aims, for each number of darts in hand. A
/// miss or a bust leads back to the same score, so the calculation is repeated until it converges.
fn settle(prospects: &[Prospect]) -> ([f64; DARTS_PER_VISIT + 1], [usize; DARTS_PER_VISIT]) {
    let mut needed = [0.0; DARTS_PER_VISIT + 1];
    let mut best = [0; DARTS_PER_VISIT];
    loop {
        for after in 0..DARTS_PER_VISIT {
            let cost = |aim: &Prospect| aim.onward[after] + aim.miss * needed[after] + aim.bust * needed[0];
            let cheapest =
                prospects.iter().map(cost).enumerate().min_by(|one, other| one.1.total_cmp(&other.1));
            (best[after], needed[after + 1]) = cheapest.unwrap_or_default();
        }
        let from_next_visit = 1.0 + needed[DARTS_PER_VISIT];
        let change = from_next_visit - needed[0];
        needed[0] = from_next_visit;
        if change < SETTLED {
            return (needed, best);
        }
    }
}

#[cfg(test)]
mod tests;
