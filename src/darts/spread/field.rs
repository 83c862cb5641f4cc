//! What a dart is worth on average, wherever it is aimed.

use crate::darts::Point;
use crate::darts::geometry::RADIUS_MM;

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
