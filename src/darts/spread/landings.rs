//! How often a dart lands in each bed of the standard board, by summing over a grid of millimetres.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::Field;
use crate::darts::geometry::RADIUS_MM;
use crate::darts::{Board, Dart, Point};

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

/// The chance that a dart lands in each bed, or misses, for one aim and one spread.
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

#[cfg(test)]
mod tests {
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
        let beds = [5.0, 15.0, 16.0, 17.5, 26.9]
            .map(|spread| super::super::fit::name_of_aim(best(spread).0).to_string());
        assert_eq!(beds, ["T20", "T20", "T20", "T19", "T19"]);
        assert!(
            (best(26.9).1 - 15.30).abs() < 0.05 && (best(64.6).1 - 12.21).abs() < 0.05,
            "{:?}",
            best(64.6)
        );
        assert!((-50.0..-5.0).contains(&best(64.6).0.mm().0) && best(64.6).0.mm().1.abs() < 25.0);
    }
}
