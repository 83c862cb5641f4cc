//! The board's geometry: which bed a point lies in. Drawing, clicks, thrown darts and the computer all use
//! it, so they always agree.

use std::f64::consts::TAU;

use super::board::{BULL, CLOCKWISE};
use super::{Dart, Point, Ring};

/// This is several times quicker than `hypot`, which matters over the many points of a grid.
fn distance(x: f64, y: f64) -> f64 {
    (x * x + y * y).sqrt()
}

impl Point {
    pub fn from_mm(x: f64, y: f64) -> Self {
        Self { x: (x * 10.0).round() as i16, y: (y * 10.0).round() as i16 }
    }

    /// Makes a point from its distance to the centre and its angle, in whole turns clockwise from the top.
    pub fn polar(radius_mm: f64, turns: f64) -> Self {
        Self::from_mm(radius_mm * libm::sin(turns * TAU), radius_mm * libm::cos(turns * TAU))
    }

    pub fn mm(self) -> (f64, f64) {
        (f64::from(self.x) / 10.0, f64::from(self.y) / 10.0)
    }

    pub fn mm_from(self, other: Self) -> f64 {
        distance(self.mm().0 - other.mm().0, self.mm().1 - other.mm().1)
    }

    pub(super) fn mm_from_centre(self) -> f64 {
        self.mm_from(Self::default())
    }
}

/// The radius of either board, to the outside of its doubles.
pub const RADIUS_MM: f64 = 170.0;

/// One of the concentric rings of a board. Bands are listed from the centre outwards.
struct Band {
    /// The band's outer radius.
    mm: f64,
    /// The band's outer radius in a picture, as a share of the board's. Drawn to scale, a real board's
    /// doubles and trebles would be less than a terminal row high.
    drawn: f64,
    ring: Ring,
    is_bull: bool,
}

const fn band(mm: f64, drawn: f64, ring: Ring) -> Band {
    Band { mm, drawn, ring, is_bull: false }
}

const fn true_to_scale(share: f64, ring: Ring) -> Band {
    band(share * RADIUS_MM, share, ring)
}

const STANDARD_BANDS: [Band; 6] = [
    Band { is_bull: true, ..band(6.35, 0.08, Ring::Double) },
    Band { is_bull: true, ..band(15.9, 0.18, Ring::Single) },
    band(99.0, 0.50, Ring::Single),
    band(107.0, 0.64, Ring::Treble),
    band(162.0, 0.86, Ring::Single),
    band(RADIUS_MM, 1.0, Ring::Double),
];
const KAKAO_BANDS: [Band; 4] = [
    true_to_scale(0.42, Ring::Single),
    true_to_scale(0.61, Ring::Treble),
    true_to_scale(0.85, Ring::Single),
    true_to_scale(1.0, Ring::Double),
];
/// As on a real board, a high number has low neighbours.
const KAKAO_CLOCKWISE: [u32; 10] = [10, 1, 7, 4, 8, 3, 9, 5, 6, 2];

/// The layout of a dartboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Board {
    #[default]
    Standard,
    /// The Kakao board has ten wedges and no bull.
    Kakao,
}

impl Board {
    /// Returns the wedges' numbers, clockwise from the top.
    pub fn numbers(self) -> &'static [u32] {
        if self == Self::Kakao { &KAKAO_CLOCKWISE } else { &CLOCKWISE }
    }

    fn bands(self) -> &'static [Band] {
        if self == Self::Kakao { &KAKAO_BANDS } else { &STANDARD_BANDS }
    }

    /// Yields every bed that scores on this board.
    pub fn beds(self) -> impl Iterator<Item = Dart> {
        Dart::targets().filter(move |bed| self == Self::Standard || self.numbers().contains(&bed.number()))
    }

    /// Returns the index in [`Self::numbers`] of the wedge that the point lies in.
    fn wedge_at(self, point: Point) -> usize {
        let (x, y) = point.mm();
        let count = self.numbers().len() as f64;
        (libm::atan2(x, y) / TAU * count).round().rem_euclid(count) as usize
    }

    pub fn bed_at(self, point: Point) -> Dart {
        let radius = point.mm_from_centre();
        let Some(band) = self.bands().iter().find(|band| radius < band.mm) else { return Dart::MISS };
        let number = if band.is_bull { BULL } else { self.numbers()[self.wedge_at(point)] };
        Dart::new(number, band.ring).unwrap_or(Dart::MISS)
    }

    /// Returns the angle to the middle of this number's wedge, in whole turns clockwise from the top.
    pub fn turns_to(self, number: u32) -> f64 {
        let wedge = self.numbers().iter().position(|&candidate| candidate == number).unwrap_or(0);
        wedge as f64 / self.numbers().len() as f64
    }

    /// Returns the middle of a bed. For a single, that is the middle of its outer part. A miss lies above the
    /// board.
    pub fn middle_of(self, bed: Dart) -> Point {
        let bands = self.bands();
        let place =
            bands.iter().rposition(|band| band.ring == bed.ring() && band.is_bull == (bed.number() == BULL));
        let radius = match place {
            _ if bed == Dart::MISS => RADIUS_MM * 1.1,
            None | Some(0) => 0.0,
            Some(place) => f64::midpoint(bands[place - 1].mm, bands[place].mm),
        };
        Point::polar(radius, self.turns_to(bed.number()))
    }

    /// Converts a radius between millimetres and the picture's scale, stretching each band evenly. Beyond the
    /// board, the radius stays in proportion to the board's.
    fn convert_radius(self, radius: f64, from: fn(&Band) -> f64, to: fn(&Band) -> f64) -> f64 {
        let mut inner = (0.0, 0.0);
        for outer in self.bands().iter().map(|band| (from(band), to(band))) {
            if radius < outer.0 {
                return inner.1 + (radius - inner.0) / (outer.0 - inner.0) * (outer.1 - inner.1);
            }
            inner = outer;
        }
        radius / inner.0 * inner.1
    }

    /// Returns the point that a picture shows this far right of and above its centre, in shares of its
    /// radius.
    pub fn point_drawn_at(self, right: f64, up: f64) -> Point {
        let share = distance(right, up).max(f64::EPSILON);
        let scale = self.convert_radius(share, |band| band.drawn, |band| band.mm) / share;
        Point::from_mm(right * scale, up * scale)
    }

    /// Returns where a picture shows this point. It is the inverse of [`Self::point_drawn_at`].
    pub fn drawn_place_of(self, point: Point) -> (f64, f64) {
        let (x, y) = point.mm();
        let radius = distance(x, y).max(f64::EPSILON);
        let scale = self.convert_radius(radius, |band| band.mm, |band| band.drawn) / radius;
        (x * scale, y * scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rings_lie_where_a_real_boards_do() {
        let up = [6.3, 6.4, 15.8, 16.0, 98.9, 99.1, 106.9, 107.1, 161.9, 162.1, 169.9, 170.1];
        let beds = up.map(|mm| Board::Standard.bed_at(Point::from_mm(0.0, mm)).to_string()).join(" ");
        assert_eq!(beds, "BULL S25 S25 S20 S20 T20 T20 S20 S20 D20 D20 MISS");
        let around = [(50.0, 0.0), (0.0, -50.0), (-50.0, 0.0), (8.0, 50.0), (-8.0, 50.0), (7.8, 50.0)];
        assert_eq!(
            around.map(|(x, y)| Board::Standard.bed_at(Point::from_mm(x, y)).number()),
            [6, 3, 11, 1, 5, 20]
        );
    }

    #[test]
    fn every_bed_holds_its_middle_and_a_picture_shows_it_there() {
        assert_eq!([Board::Standard, Board::Kakao].map(|board| board.beds().count()), [62, 30]);
        for board in [Board::Standard, Board::Kakao] {
            for bed in board.beds().chain([Dart::MISS]) {
                let middle = board.middle_of(bed);
                let (right, up) = board.drawn_place_of(middle);
                assert_eq!((board.bed_at(middle), board.point_drawn_at(right, up)), (bed, middle));
            }
        }
    }
}
