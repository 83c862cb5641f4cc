//! A drawn board, with whatever lies on it: prizes, a target, darts, and the lines that aim.

use std::cell::RefCell;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::Face;
use crate::darts::board::BULL;
use crate::darts::geometry::RADIUS_MM;
use crate::darts::kakao::Prizes;
use crate::darts::{Board, Dart, Point, Ring};
use crate::game::Prize;
use crate::text::Phrase;
use crate::tui::look::{AHA, BOLD, Look, PLAIN, Palette, STAR, badge};
use crate::tui::widgets::Pen;

// These are indices into the terminal's 256 colours.
const RED: u8 = 160;
const GREEN: u8 = 28;
const BLACK: u8 = 236;
const CREAM: u8 = 187;
const TARGET_SINGLE: u8 = 220;
const TARGET_RING: u8 = 214;
const MOVING_LINE: u8 = 51;
const STOPPED_LINE: u8 = 39;
const DART_BACKGROUND: u8 = 21;
const WHITE: u8 = 231;
const INK: u8 = 16;
const DART: &str = "✗";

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

/// All that the beds' colours depend on.
#[derive(Default, PartialEq)]
struct Subject {
    face: Face,
    look: Look,
    prizes: Option<Prizes>,
    targets: Vec<Dart>,
}

/// The beds as they were last painted. The pixels and the cells are both stored row by row.
#[derive(Default)]
struct Painting {
    subject: Subject,
    pixels: Vec<Pixel>,
    cells: Vec<Cell>,
}

impl Painting {
    fn new(subject: Subject, overlays: &Overlays) -> Self {
        let Subject { face, look, .. } = subject;
        let places = (0..face.area.height * 2).flat_map(|y| (0..face.area.width).map(move |x| (x, y)));
        let pixels: Vec<Pixel> = places
            .map(|(x, y)| pixel(face.board, face.point_in_pixel(x, y, !look.is_plain), overlays))
            .collect();
        let width = usize::from(face.area.width.max(1));
        let pairs = pixels.chunks(2 * width).flat_map(|rows| rows.iter().zip(&rows[width..]));
        let cells = pairs.map(|(&upper, &lower)| cell(upper, lower, look)).collect();
        Self { subject, pixels, cells }
    }
}

/// Finding each pixel's bed costs more than all the rest of a frame, so it is done only when something changes.
#[derive(Default)]
pub struct Dartboard(RefCell<Painting>);

fn pixel(board: Board, point: Point, overlays: &Overlays) -> Pixel {
    let bed = board.bed_at(point);
    let is_dark = board.wedge_at(point).is_multiple_of(2);
    let (colour, is_inked) =
        match (overlays.prizes.and_then(|prizes| prizes.at(point)), bed.number(), bed.ring()) {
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

impl Dartboard {
    /// Returns where the board was last drawn, or `None` if it has not been.
    pub fn face(&self) -> Option<Face> {
        let face = self.0.borrow().subject.face;
        if face.area.is_empty() { None } else { Some(face) }
    }

    pub fn draw(&self, pen: &mut Pen, face: Face, overlays: &Overlays) {
        let look = pen.look;
        let width = face.area.width;
        let mut painting = self.0.borrow_mut();
        let subject = Subject { face, look, prizes: overlays.prizes, targets: overlays.targets.clone() };
        if painting.subject != subject {
            *painting = Painting::new(subject, overlays);
        }
        let (line_x, line_y) = face.pixel_at(overlays.across.unwrap_or(0.0), overlays.up.unwrap_or(0.0));
        let with_lines = |x: u16, y: u16| match (overlays.across, overlays.up) {
            (_, Some(_)) if face.has_half_rows && y == line_y => {
                Pixel { colour: Some(MOVING_LINE), is_inked: true }
            }
            (Some(_), up) if face.has_half_rows && x == line_x => {
                Pixel { colour: Some(if up.is_some() { STOPPED_LINE } else { MOVING_LINE }), is_inked: true }
            }
            _ => painting.pixels[usize::from(y) * usize::from(width) + usize::from(x)],
        };
        for place in face.area.intersection(pen.buffer.area).positions() {
            let (x, y) = (place.x - face.area.x, (place.y - face.area.y) * 2);
            pen.buffer[place] = if x == line_x || y / 2 == line_y / 2 {
                cell(with_lines(x, y), with_lines(x, y + 1), look)
            } else {
                painting.cells[usize::from(y / 2) * usize::from(width) + usize::from(x)].clone()
            };
        }
        draw_labels(pen, face, overlays);
        if !face.has_half_rows {
            let column = Rect { x: face.area.x + line_x, width: 1, ..face.area };
            let row = Rect { y: face.area.y + line_y / 2, height: 1, ..face.area };
            let style = label_style(INK, MOVING_LINE, look);
            if overlays.across.is_some() {
                column.rows().for_each(|cell| pen.line(cell, Span::styled("┃", style)));
            }
            if overlays.up.is_some() {
                pen.line(row, Span::styled("━".repeat(width.into()), style));
            }
        }
        draw_darts(pen, face, &overlays.darts);
    }
}

fn draw_labels(pen: &mut Pen, face: Face, overlays: &Overlays) {
    let look = pen.look;
    for (wedge, &number) in face.board.numbers().iter().enumerate() {
        let text = number.to_string();
        let is_target = overlays.targets.iter().any(|target| target.number() == number);
        let (point, style) = match (face.board, Dart::new(number, Ring::Single)) {
            (Board::Kakao, Some(single)) => {
                let (ink, ground) = if wedge % 2 == 0 { (WHITE, BLACK) } else { (INK, CREAM) };
                (face.board.middle_of(single), label_style(ink, ground, look))
            }
            _ => {
                let beside = Point::polar(RADIUS_MM * (1.0 + 2.2 / face.radius), face.board.turns_to(number));
                (beside, if is_target { badge(look.gold()) } else { PLAIN })
            }
        };
        // A number must not be read together with a prize's sign, so it steps aside within its wedge.
        let is_free = |point: &Point| overlays.prizes.is_none_or(|prizes| prizes.at(*point).is_none());
        let aside = [0.35, 0.8].map(|share| Point::polar(RADIUS_MM * share, face.board.turns_to(number)));
        if let Some(point) = std::iter::once(point).chain(aside).find(is_free) {
            pen.line(face.cells_at(point, text.len() as u16), Span::styled(text, style));
        }
    }
    let Some(prizes) = overlays.prizes else { return };
    // Without colour, only these signs show how far a prize reaches.
    let is_filled = look.palette != Palette::Full;
    for (prize, sign, ink, ground) in [(Prize::Star, "★", INK, STAR), (Prize::Aha, "#", INK, AHA)] {
        let style = if is_filled { BOLD } else { label_style(ink, ground, look) };
        pen.line(face.cells_at(prizes.middle_of(prize), 1), Span::styled(sign, style));
        if !is_filled {
            continue;
        }
        for place in face.area.positions() {
            let point = face.point_in_pixel(place.x - face.area.x, (place.y - face.area.y) * 2, false);
            if prizes.at(point) == Some(prize) {
                pen.line(Rect::new(place.x, place.y, 1, 1), Span::styled(sign, style));
            }
        }
    }
}

fn draw_darts(pen: &mut Pen, face: Face, darts: &[(Dart, Option<Point>)]) {
    let style = label_style(WHITE, DART_BACKGROUND, pen.look);
    for (index, &(bed, point)) in darts.iter().enumerate().filter(|(_, dart)| **dart != (Dart::MISS, None)) {
        let mut cell = face.cells_at(point.unwrap_or(face.board.middle_of(bed)), 1);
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
pub fn draw_shaded(pen: &mut Pen, area: Rect, share_at: impl Fn(Point) -> f64, marked: Option<Point>) {
    let look = pen.look;
    let face = Face::new(Board::Standard, area, look);
    let step = |x: u16, y: u16, steps: usize| {
        let point = face.point_in_pixel(x, y, face.has_half_rows);
        (face.board.bed_at(point) != Dart::MISS)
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
    draw_labels(pen, face, &Overlays::default());
    draw_darts(pen, face, &Vec::from_iter(marked.map(|point| (Dart::MISS, Some(point)))));
}
