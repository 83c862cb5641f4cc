//! A model of a thrower whose darts fall round their aim in a Gaussian. The "spread" is its standard
//! deviation on each axis.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::board::BULL;
use super::geometry::RADIUS_MM;
use super::{Board, Dart, Point, Ring};

const REACH: i32 = RADIUS_MM as i32;
const SIDE: usize = 2 * REACH as usize;

/// The standard board, cut into squares of one millimetre.
struct Grid {
    beds: Vec<Dart>,
    /// Each row is a list of runs of squares in one bed. A run is the bed's index in `beds`, and its columns.
    rows: Vec<Vec<(usize, std::ops::Range<usize>)>>,
    /// The points that each square scores, row by row.
    points: Vec<u8>,
}

/// Returns the coordinate of the middle of a row or a column. The squares' edges lie at whole millimetres, as
/// the edges of the treble and double rings do.
fn middle_mm(place: usize) -> f64 {
    place as f64 + 0.5 - RADIUS_MM
}

static GRID: LazyLock<Grid> = LazyLock::new(|| {
    let mut grid = Grid { beds: Board::Standard.beds().collect(), rows: Vec::new(), points: Vec::new() };
    for row in 0..SIDE {
        let bed_at = |column| Board::Standard.bed_at(Point::from_mm(middle_mm(column), middle_mm(row)));
        let squares: Vec<Dart> = (0..SIDE).map(bed_at).collect();
        let mut end = 0;
        let runs = squares.chunk_by(Dart::eq).filter_map(|run| {
            end += run.len();
            Some((grid.beds.iter().position(|&bed| bed == run[0])?, end - run.len()..end))
        });
        grid.rows.push(runs.collect());
        grid.points.extend(squares.iter().map(|bed| bed.points() as u8));
    }
    grid
});

/// The chance that a dart lands in each bed, or misses, for one aim and one spread. It is summed over a grid of
/// millimetres.
#[derive(Clone)]
pub struct Landings(Vec<(Dart, f64)>);

impl Landings {
    pub fn of(aim: Point, spread_mm: f64) -> Self {
        let weights = |centre: f64| {
            let density = move |mm: f64| {
                libm::exp(-0.5 * ((mm - centre) / spread_mm).powi(2)) / (spread_mm * TAU.sqrt())
            };
            (0..SIDE).map(move |place| density(middle_mm(place)))
        };
        let (x, y) = aim.mm();
        // These running sums give the chance of landing left of each column, so a run costs one subtraction.
        let mut left_of = vec![0.0];
        for weight in weights(x) {
            left_of.push(left_of[left_of.len() - 1] + weight);
        }
        let mut chances: Vec<(Dart, f64)> = GRID.beds.iter().map(|&bed| (bed, 0.0)).collect();
        for (runs, weight) in GRID.rows.iter().zip(weights(y)) {
            for (bed, run) in runs {
                chances[*bed].1 += weight * (left_of[run.end] - left_of[run.start]);
            }
        }
        let on_the_board: f64 = chances.iter().map(|(_, chance)| chance).sum();
        chances.push((Dart::MISS, (1.0 - on_the_board).max(0.0)));
        Self(chances)
    }

    pub fn chances(&self) -> &[(Dart, f64)] {
        &self.0
    }

    pub fn chance_of(&self, bed: Dart) -> f64 {
        self.mean(|dart| f64::from(dart == bed))
    }

    /// Returns the expected value of a dart, given what each bed is worth.
    pub fn mean(&self, value: impl Fn(Dart) -> f64) -> f64 {
        self.0.iter().map(|&(dart, chance)| chance * value(dart)).sum()
    }

    /// Returns the expected points of a dart.
    pub fn points(&self) -> f64 {
        self.mean(|dart| dart.points().into())
    }
}

/// Returns the average points of a dart with this spread, for each place to aim at.
pub fn points_by_aim(spread_mm: f64) -> Field {
    // A wide spread blurs the detail anyway, and would be slow on a fine grid. The step is even, so that
    // each point of the field has whole squares around it.
    let step = ((spread_mm / 16.0).ceil() as i32).clamp(1, 3) * 2;
    let points_in = |column: i32, row: i32| {
        let is_inside = column.min(row) >= 0 && column.max(row) < SIDE as i32;
        if is_inside { u32::from(GRID.points[row as usize * SIDE + column as usize]) } else { 0 }
    };
    let squares = |tenths: i16| {
        let first = i32::from(tenths) / 10 + REACH - step / 2;
        first..first + step
    };
    let mean_around = |point: Point| {
        let sum: u32 =
            squares(point.y).flat_map(|row| squares(point.x).map(move |column| points_in(column, row))).sum();
        f64::from(sum) / f64::from(step * step)
    };
    Field::of(step.into(), mean_around).blurred(spread_mm)
}

/// A value for each point of a square grid over the board. Beyond the grid, the value is 0.
pub struct Field {
    step_mm: f64,
    /// The number of steps from the centre to an edge.
    reach: usize,
    values: Vec<f64>,
}

impl Field {
    /// Samples `value` at each point of a grid with this spacing.
    pub fn of(step_mm: f64, mut value: impl FnMut(Point) -> f64) -> Self {
        let mut field = Self { step_mm, reach: (RADIUS_MM / step_mm).ceil() as usize, values: Vec::new() };
        field.values = (0..field.side().pow(2)).map(|place| value(field.point(place))).collect();
        field
    }

    /// Returns the number of points along one side of the grid.
    fn side(&self) -> usize {
        2 * self.reach + 1
    }

    fn point(&self, place: usize) -> Point {
        let mm = |steps: usize| (steps as f64 - self.reach as f64) * self.step_mm;
        Point::from_mm(mm(place % self.side()), mm(place / self.side()))
    }

    /// Returns the average value of a dart aimed at each point, if darts have this spread.
    pub fn blurred(&self, spread_mm: f64) -> Self {
        let side = self.side();
        let weight = |steps: usize| libm::exp(-0.5 * (steps as f64 * self.step_mm / spread_mm).powi(2));
        let reach = (4.0 * spread_mm / self.step_mm).ceil() as usize;
        let sum = 1.0 + 2.0 * (1..=reach).map(weight).sum::<f64>();
        let weights: Vec<f64> = (0..=reach).map(|steps| weight(steps) / sum).collect();
        // A round Gaussian blur is a blur along the rows followed by one along the columns. Each pass blurs
        // the rows and transposes the grid, so two passes do both.
        let pass = |values: &[f64]| -> Vec<f64> {
            let along = |place: usize| {
                let (row, column) = (place % side, place / side);
                let near = column.saturating_sub(reach)..side.min(column + reach + 1);
                near.map(|other| values[row * side + other] * weights[other.abs_diff(column)]).sum()
            };
            (0..values.len()).map(along).collect()
        };
        Self { values: pass(&pass(&self.values)), ..*self }
    }

    /// Returns the value at the nearest point of the grid.
    pub fn at(&self, point: Point) -> f64 {
        let steps =
            |mm: f64| usize::try_from((mm / self.step_mm).round() as isize + self.reach as isize).ok();
        let (x, y) = point.mm();
        match (steps(x), steps(y)) {
            (Some(column), Some(row)) if column.max(row) < self.side() => {
                self.values[row * self.side() + column]
            }
            _ => 0.0,
        }
    }

    /// Returns the point with the highest value, and that value.
    pub fn highest(&self) -> (Point, f64) {
        let best = self.values.iter().enumerate().max_by(|one, other| one.1.total_cmp(other.1));
        best.map(|(place, &value)| (self.point(place), value)).unwrap_or_default()
    }
}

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

/// The spread and the aim that best explain a player's scoring darts, by maximum likelihood.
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

    fn bed(text: &str) -> Dart {
        Dart::read(text).unwrap()
    }

    /// The expected figures were computed independently of this code, by quadrature.
    #[test]
    fn the_chances_are_those_of_a_round_gaussian() {
        let table = [
            (5.0, 43.01, 0.576, 0.576),
            (15.0, 21.63, 0.151, 0.193),
            (26.9, 14.36, 0.053, 0.079),
            (64.6, 9.88, 0.010, 0.015),
        ];
        for (spread, points, treble, double) in table {
            let at = |aim| Landings::of(Board::Standard.middle_of(bed(aim)), spread);
            assert!((at("T20").points() - points).abs() < 0.1, "{spread}: {}", at("T20").points());
            assert!((at("T20").chance_of(bed("T20")) - treble).abs() < 0.003, "{spread}");
            assert!((at("D20").chance_of(bed("D20")) - double).abs() < 0.003, "{spread}");
        }
    }

    #[test]
    fn the_best_aim_moves_from_treble_20_by_way_of_treble_19_to_left_of_the_centre() {
        let best = |spread| points_by_aim(spread).highest();
        let beds = [5.0, 15.0, 16.0, 17.5, 26.9].map(|spread| name_of_aim(best(spread).0).to_string());
        assert_eq!(beds, ["T20", "T20", "T20", "T19", "T19"]);
        assert!(
            (best(26.9).1 - 15.30).abs() < 0.05 && (best(64.6).1 - 12.21).abs() < 0.05,
            "{:?}",
            best(64.6)
        );
        assert!((-50.0..-5.0).contains(&best(64.6).0.mm().0) && best(64.6).0.mm().1.abs() < 25.0);
    }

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
            for spread in
                [6.0, 15.0, 27.0, 45.0, 65.0].into_iter().step_by(crate::unstable::quick_or_full(3, 1))
            {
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
