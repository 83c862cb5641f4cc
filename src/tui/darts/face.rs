//! Where a board lies on the screen. A pixel is one column wide and half a row high, which is about square.

use ratatui::layout::{Position, Rect};

use crate::darts::sweep::REACH;
use crate::darts::{Board, Dart, Point};
use crate::tui::look::{Look, Palette};

/// This many pixels are left round a standard board, for its numbers.
const MARGIN: f64 = 3.5;
/// The least radius in pixels at which every bed holds the middle of some cell.
const CLICKABLE_RADIUS: f64 = 21.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Face {
    pub board: Board,
    pub area: Rect,
    /// The radius in pixels.
    pub radius: f64,
    /// Whether half a row can have its own colour. If not, the lines and the darts keep to whole rows.
    pub has_half_rows: bool,
}

impl Face {
    pub fn new(board: Board, area: Rect, look: Look) -> Self {
        let half = f64::from(area.width.min(area.height * 2)) / 2.0;
        let radius = if board == Board::Standard && half > 12.0 { half - MARGIN } else { half };
        let has_half_rows = look.palette == Palette::Full && !look.is_plain;
        Self { board, area, radius: radius.min(half / REACH).max(1.0), has_half_rows }
    }

    pub fn can_be_clicked(self) -> bool {
        self.radius >= CLICKABLE_RADIUS
    }

    /// Returns the point of the board at this place, which is given in pixels from the top left of the area.
    pub fn point_at(self, x: f64, y: f64) -> Point {
        let right = x - f64::from(self.area.width) / 2.0;
        let up = f64::from(self.area.height) - y;
        self.board.point_drawn_at(right / self.radius, up / self.radius)
    }

    /// Returns the point that a pixel shows, which is what a dart there hits.
    pub fn point_in_pixel(self, x: u16, y: u16, has_half_rows: bool) -> Point {
        self.point_at(f64::from(x) + 0.5, if has_half_rows { f64::from(y) + 0.5 } else { f64::from(y | 1) })
    }

    pub fn bed_in_cell(self, cell: Position) -> Dart {
        self.board.bed_at(self.point_in_pixel(cell.x - self.area.x, (cell.y - self.area.y) * 2, false))
    }

    /// Returns the pixel at these shares of the radius, to the right and upwards, or the nearest in the area.
    pub fn pixel_at(self, right: f64, up: f64) -> (u16, u16) {
        let x = f64::from(self.area.width) / 2.0 + right * self.radius;
        let y = f64::from(self.area.height) - up * self.radius;
        (
            (x as u16).min(self.area.width.saturating_sub(1)),
            (y as u16).min((self.area.height * 2).saturating_sub(1)),
        )
    }

    /// Returns the cells for a text of this width that is centred on a point.
    pub fn cells_at(self, point: Point, width: u16) -> Rect {
        let (right, up) = self.board.drawn_place_of(point);
        let (x, y) = self.pixel_at(right - f64::from(width - 1) / 2.0 / self.radius, up);
        Rect::new(self.area.x + x, self.area.y + y / 2, width, 1).intersection(self.area)
    }

    /// Returns where a dart lands if the lines are drawn at these shares.
    pub fn crossing(self, right: f64, up: f64) -> Point {
        let (x, y) = self.pixel_at(right, up);
        self.point_in_pixel(x, y, self.has_half_rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_a_board_can_be_clicked_every_bed_can() {
        for board in [Board::Standard, Board::Kakao] {
            let areas =
                (20..50).flat_map(|rows| (0..3).map(move |less| Rect::new(3, 2, rows * 2 - less, rows)));
            let faces = areas.map(|area| Face::new(board, area, Look::default()));
            for face in faces.filter(|face| face.can_be_clicked()) {
                let hit: Vec<Dart> = face.area.positions().map(|cell| face.bed_in_cell(cell)).collect();
                assert_eq!(board.beds().find(|bed| !hit.contains(bed)), None, "{face:?}");
            }
        }
    }
}
