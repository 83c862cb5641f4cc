//! A drawn board, with whatever lies on it: prizes, a target, darts, and the lines that aim.

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::buffer::Cell;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use crate::darts::board::BULL;
use crate::darts::geometry::RADIUS_MM;
use crate::darts::kakao::Prizes;
use crate::darts::sweep::REACH;
use crate::darts::{Board, Dart, Point, Ring};
use crate::game::Prize;
use crate::text::Phrase;
use crate::tui::look::{AHA, BOLD, Look, PLAIN, Palette, STAR, badge, prize_sign, prize_style};
use crate::tui::widgets::Pen;

// These are indices into the terminal's 256 colours.
const RED: u8 = 160;
const GREEN: u8 = 28;
const BLACK: u8 = 236;
const CREAM: u8 = 187;
const STAR_RING: u8 = 94;
const AHA_RING: u8 = 90;
const TARGET_SINGLE: u8 = 220;
const TARGET_RING: u8 = 214;
const MOVING_LINE: u8 = 51;
const STOPPED_LINE: u8 = 39;
const DART_BACKGROUND: u8 = 21;
const WHITE: u8 = 231;
const INK: u8 = 16;
const DART: &str = "✗";

/// This many pixels are left round a standard board, for its numbers.
const MARGIN: f64 = 3.5;
/// The least radius in pixels at which every bed holds the middle of some cell.
const CLICKABLE_RADIUS: f64 = 21.0;

/// Where a board lies on the screen. A pixel is one column wide and half a row high, which is about square.
#[derive(Clone, Copy, Debug)]
pub struct BoardLayout {
    board: Board,
    area: Rect,
    /// The radius in pixels.
    radius: f64,
    /// Whether half a row can have its own colour. If not, the lines and the darts keep to whole rows.
    has_half_rows: bool,
}

type Pixels = Rc<[(Point, Dart)]>;

impl BoardLayout {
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
    fn point_at(self, x: f64, y: f64) -> Point {
        let right = x - f64::from(self.area.width) / 2.0;
        let up = f64::from(self.area.height) - y;
        self.board.point_drawn_at(right / self.radius, up / self.radius)
    }

    /// Returns the point that each pixel shows and the bed there, row by row. Finding those would be most of a frame's
    /// cost, so they are kept until the board or its size changes.
    fn pixels(self, has_half_rows: bool) -> Pixels {
        type Key = (Board, Size, bool);
        thread_local!(static KEPT: RefCell<Option<(Key, Pixels)>> = const { RefCell::new(None) });
        KEPT.with_borrow_mut(|kept| {
            let key = (self.board, self.area.as_size(), has_half_rows);
            kept.take_if(|(kept_for, _)| *kept_for != key);
            let places = Rect::new(0, 0, self.area.width, self.area.height * 2).positions();
            let points = places.map(|place| self.point_in_pixel(place.x, place.y, has_half_rows));
            let found = points.map(|point| (point, self.board.bed_at(point)));
            kept.get_or_insert_with(|| (key, found.collect())).1.clone()
        })
    }

    /// Returns the point that a pixel shows, which is what a dart there hits.
    fn point_in_pixel(self, x: u16, y: u16, has_half_rows: bool) -> Point {
        self.point_at(f64::from(x) + 0.5, if has_half_rows { f64::from(y) + 0.5 } else { f64::from(y | 1) })
    }

    pub fn bed_in_cell(self, cell: Position) -> Dart {
        self.board.bed_at(self.point_in_pixel(cell.x - self.area.x, (cell.y - self.area.y) * 2, false))
    }

    /// Returns the pixel at these shares of the radius, to the right and upwards, or the nearest in the area.
    fn pixel_at(self, right: f64, up: f64) -> (u16, u16) {
        let x = f64::from(self.area.width) / 2.0 + right * self.radius;
        let y = f64::from(self.area.height) - up * self.radius;
        (
            (x as u16).min(self.area.width.saturating_sub(1)),
            (y as u16).min((self.area.height * 2).saturating_sub(1)),
        )
    }

    /// Returns the cells for a text of this width that is centred on a point.
    fn cells_at(self, point: Point, width: u16) -> Rect {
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

/// All that is drawn over the beds.
#[derive(Default)]
pub struct Overlays {
    pub prizes: Option<Prizes>,
    pub targets: Vec<Dart>,
    /// Without its point, a dart is drawn in the middle of its bed.
    pub darts: Vec<(Dart, Option<Point>)>,
    /// Where the upright aiming line is, as a share of the radius to the right. It moves until `up` is there.
    pub across: Option<f64>,
    /// Where the level aiming line is, as a share of the radius upwards.
    pub up: Option<f64>,
}

#[derive(Clone, Copy, Default)]
struct Pixel {
    colour: Option<u8>,
    /// Whether the pixel is filled on a terminal without 256 colours.
    is_inked: bool,
}

fn pixel(board: Board, (point, bed): (Point, Dart), overlays: &Overlays) -> Pixel {
    let is_dark = board.numbers().iter().step_by(2).any(|&number| number == bed.number());
    let prize = match overlays.prizes {
        Some(Prizes::Wedges(wedges)) => wedges.throw_of(bed).prize,
        prizes => prizes.and_then(|prizes| prizes.at(point)),
    };
    let (colour, is_inked) = match (prize, bed.number(), bed.ring()) {
        // A prize covers a whole wedge of a real board, whose rings must still be told apart.
        (Some(prize), _, Ring::Double | Ring::Treble) if board == Board::Standard => {
            (if prize == Prize::Star { STAR_RING } else { AHA_RING }, true)
        }
        (Some(prize), ..) => (if prize == Prize::Star { STAR } else { AHA }, false),
        (_, 0, _) => return Pixel::default(),
        (_, BULL, Ring::Double) => (RED, true),
        (_, BULL, _) => (GREEN, false),
        (.., Ring::Single) => (if is_dark { BLACK } else { CREAM }, is_dark),
        _ => (if is_dark { RED } else { GREEN }, !is_dark),
    };
    let lit = if bed.ring() == Ring::Single { TARGET_SINGLE } else { TARGET_RING };
    Pixel { colour: Some(if overlays.targets.contains(&bed) { lit } else { colour }), is_inked }
}

fn cell(upper: Pixel, lower: Pixel, look: Look) -> Cell {
    let colours = (upper.colour.map(Color::Indexed), lower.colour.map(Color::Indexed));
    let (symbol, style) = match colours {
        _ if look.palette != Palette::Full => {
            ([" ", "▀", "▄", "█"][usize::from(upper.is_inked) | usize::from(lower.is_inked) << 1], PLAIN)
        }
        (Some(upper), Some(lower)) if upper == lower => (" ", PLAIN.bg(upper)),
        (Some(upper), Some(lower)) => ("▀", PLAIN.fg(upper).bg(lower)),
        (Some(upper), None) => ("▀", PLAIN.fg(upper)),
        (None, Some(lower)) => ("▄", PLAIN.fg(lower)),
        (None, None) => (" ", PLAIN),
    };
    let mut cell = Cell::new(symbol);
    cell.set_style(style);
    cell
}

/// Returns a style in these colours, or a reversed one on a terminal without 256 colours.
fn label_style(ink: u8, ground: u8, look: Look) -> Style {
    if look.palette == Palette::Full {
        BOLD.fg(Color::Indexed(ink)).bg(Color::Indexed(ground))
    } else {
        badge(PLAIN)
    }
}

pub fn draw(pen: &mut Pen, layout: BoardLayout, overlays: &Overlays) {
    let look = pen.look;
    let (line_x, line_y) = layout.pixel_at(overlays.across.unwrap_or(0.0), overlays.up.unwrap_or(0.0));
    let line = |colour| Pixel { colour: Some(colour), is_inked: true };
    let pixels = layout.pixels(!look.is_plain);
    let pixel_at = |x: u16, y: u16| match (overlays.across, overlays.up) {
        (_, Some(_)) if layout.has_half_rows && y == line_y => line(MOVING_LINE),
        (Some(_), Some(_)) if layout.has_half_rows && x == line_x => line(STOPPED_LINE),
        (Some(_), None) if layout.has_half_rows && x == line_x => line(MOVING_LINE),
        _ => pixel(
            layout.board,
            pixels[usize::from(y) * usize::from(layout.area.width) + usize::from(x)],
            overlays,
        ),
    };
    for place in layout.area.intersection(pen.buffer.area).positions() {
        let (x, y) = (place.x - layout.area.x, (place.y - layout.area.y) * 2);
        pen.buffer[place] = cell(pixel_at(x, y), pixel_at(x, y + 1), look);
    }
    draw_labels(pen, layout, overlays);
    if !layout.has_half_rows {
        let column = Rect { x: layout.area.x + line_x, width: 1, ..layout.area };
        let row = Rect { y: layout.area.y + line_y / 2, height: 1, ..layout.area };
        let style = label_style(INK, MOVING_LINE, look);
        if overlays.across.is_some() {
            column.rows().for_each(|cell| pen.line(cell, Span::styled("┃", style)));
        }
        if overlays.up.is_some() {
            pen.line(row, Span::styled("━".repeat(row.width.into()), style));
        }
    }
    draw_darts(pen, layout, &overlays.darts);
}

fn draw_labels(pen: &mut Pen, layout: BoardLayout, overlays: &Overlays) {
    let look = pen.look;
    for (wedge, &number) in layout.board.numbers().iter().enumerate() {
        let text = number.to_string();
        let is_target = overlays.targets.iter().any(|target| target.number() == number);
        let (point, style) = match (layout.board, Dart::new(number, Ring::Single)) {
            (Board::Kakao, Some(single)) => {
                let (ink, ground) = if wedge % 2 == 0 { (WHITE, BLACK) } else { (INK, CREAM) };
                (layout.board.middle_of(single), label_style(ink, ground, look))
            }
            _ => {
                let beside =
                    Point::polar(RADIUS_MM * (1.0 + 2.2 / layout.radius), layout.board.turns_to(number));
                let middle = layout.board.middle_of(Dart::new(number, Ring::Single).unwrap_or(Dart::MISS));
                let prize = overlays.prizes.and_then(|prizes| prizes.at(middle));
                let lit = prize.map(|prize| prize_style(prize, look)).or(is_target.then(|| look.gold()));
                (beside, lit.map_or(PLAIN, badge))
            }
        };
        // A number must not be read together with a prize's sign, so it steps aside within its wedge.
        let is_free = |point: &Point| overlays.prizes.is_none_or(|prizes| prizes.at(*point).is_none());
        let aside = [0.35, 0.8].map(|share| Point::polar(RADIUS_MM * share, layout.board.turns_to(number)));
        if let Some(point) = std::iter::once(point).chain(aside).find(is_free) {
            pen.line(layout.cells_at(point, text.len() as u16), Span::styled(text, style));
        }
    }
    let Some(prizes) = overlays.prizes else { return };
    if look.palette == Palette::Full {
        for (prize, middle) in prizes.discs() {
            let style = label_style(INK, if prize == Prize::Star { STAR } else { AHA }, look);
            pen.line(layout.cells_at(middle, 1), prize_sign(prize, look).style(style));
        }
        return;
    }
    // Without colour, only these signs show how far a prize reaches.
    for place in layout.area.positions() {
        let point = layout.point_in_pixel(place.x - layout.area.x, (place.y - layout.area.y) * 2, false);
        let is_free = layout.board == Board::Kakao || layout.board.bed_at(point).ring() == Ring::Single;
        if let Some(prize) = prizes.at(point).filter(|_| is_free) {
            pen.line(Rect::new(place.x, place.y, 1, 1), prize_sign(prize, look).style(BOLD));
        }
    }
}

fn draw_darts(pen: &mut Pen, layout: BoardLayout, darts: &[(Dart, Option<Point>)]) {
    let style = label_style(WHITE, DART_BACKGROUND, pen.look);
    for (index, &(bed, point)) in darts.iter().enumerate().filter(|(_, dart)| **dart != (Dart::MISS, None)) {
        let mut cell = layout.cells_at(point.unwrap_or(layout.board.middle_of(bed)), 1);
        // Darts that were entered for one bed stand side by side.
        let twins = darts[..index].iter().filter(|&&earlier| earlier == (bed, None)).count() as i16;
        cell.x = cell.x.saturating_add_signed(if twins == 2 { -1 } else { twins });
        pen.line(cell, Span::styled(DART, style));
    }
}

const HEAT: [u8; 8] = [237, 24, 30, 71, 142, 214, 202, 196];
const SHADES: [&str; 4] = ["·", ":", "+", "#"];

/// Returns the key to a heat map: its colours in order, between the words for its two ends.
pub fn heat_key([low, high]: [Phrase; 2], look: Look) -> Line<'static> {
    let steps = match look.palette {
        Palette::Full => HEAT.map(|colour| Span::styled("  ", PLAIN.bg(Color::Indexed(colour)))).to_vec(),
        _ => SHADES.map(|shade| Span::raw(shade.repeat(2))).to_vec(),
    };
    [vec![format!("{} ", low.get(look.ui)).into()], steps, vec![format!(" {}", high.get(look.ui)).into()]]
        .concat()
        .into()
}

/// Draws a heat map: a board that is coloured by a share from 0 to 1 at each point, with one point marked.
pub fn draw_heat_map(pen: &mut Pen, area: Rect, share_at: impl Fn(Point) -> f64, marked: Option<Point>) {
    let look = pen.look;
    let layout = BoardLayout::new(Board::Standard, area, look);
    let step = |x: u16, y: u16, steps: usize| {
        let point = layout.point_in_pixel(x, y, layout.has_half_rows);
        (layout.board.bed_at(point) != Dart::MISS)
            .then(|| ((share_at(point) * steps as f64) as usize).min(steps - 1))
    };
    for place in area.intersection(pen.buffer.area).positions() {
        let (x, y) = (place.x - area.x, (place.y - area.y) * 2);
        let pixel = |y| Pixel { colour: step(x, y, HEAT.len()).map(|step| HEAT[step]), is_inked: false };
        pen.buffer[place] = match look.palette {
            Palette::Full => cell(pixel(y), pixel(y + 1), look),
            _ => Cell::new(step(x, y, SHADES.len()).map_or(" ", |step| SHADES[step])),
        };
    }
    draw_labels(pen, layout, &Overlays::default());
    draw_darts(pen, layout, &Vec::from_iter(marked.map(|point| (Dart::MISS, Some(point)))));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_a_board_can_be_clicked_every_bed_can() {
        for board in [Board::Standard, Board::Kakao] {
            let areas =
                (20..50).flat_map(|rows| (0..3).map(move |less| Rect::new(3, 2, rows * 2 - less, rows)));
            let layouts = areas.map(|area| BoardLayout::new(board, area, Look::default()));
            for layout in layouts.filter(|layout| layout.can_be_clicked()) {
                let hit: Vec<Dart> = layout.area.positions().map(|cell| layout.bed_in_cell(cell)).collect();
                assert_eq!(board.beds().find(|bed| !hit.contains(bed)), None, "{layout:?}");
            }
        }
    }
}
