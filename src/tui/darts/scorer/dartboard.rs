//! A drawn dartboard, with the darts of a visit marked on it.

use std::cell::RefCell;
use std::f32::consts::TAU;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::text::Span;

use crate::darts::board::{BULL, CLOCKWISE};
use crate::darts::{Dart, Ring, Score};
use crate::tui::theme::{PLAIN, Palette, Theme, badge};
use crate::tui::widgets::Pen;

// Rings, as shares of the radius. They are far wider than on a real board, so that they show in few pixels.
const INNER_BULL: f32 = 0.07;
const OUTER_BULL: f32 = 0.16;
const TREBLES: (f32, f32) = (0.50, 0.62);
const DOUBLES: f32 = 0.88;
/// Pixels between the board and the edge of its area, for the numbers.
const MARGIN: f32 = 3.5;

/// Painting the board costs more than all the rest of a frame, so it is done once for each place and theme.
#[derive(Default)]
pub struct Dartboard(RefCell<(Buffer, Theme)>);

/// A pixel is one column wide and half a row high, which is about square.
#[derive(Clone, Copy)]
struct Face {
    centre: (f32, f32),
    radius: f32,
}

impl Face {
    fn of(area: Rect) -> Self {
        let centre = (f32::from(area.x) + f32::from(area.width) / 2.0, f32::from(area.y * 2 + area.height));
        Self { centre, radius: f32::from(area.width.min(area.height * 2)) / 2.0 - MARGIN }
    }

    /// The pixel's colour and, for a screen with none, whether it is inked.
    fn pixel(self, x: u16, y: u16) -> Option<(Color, bool)> {
        let right = f32::from(x) + 0.5 - self.centre.0;
        let down = f32::from(y) + 0.5 - self.centre.1;
        let distance = right.hypot(down) / self.radius;
        let is_dark = (right.atan2(-down) / TAU * 20.0).round() as i32 % 2 == 0;
        let (colour, is_inked) = match distance {
            1.0.. => return None,
            ..INNER_BULL => (160, true),
            ..OUTER_BULL => (28, false),
            _ if distance >= DOUBLES || (TREBLES.0..TREBLES.1).contains(&distance) => {
                (if is_dark { 160 } else { 28 }, !is_dark)
            }
            _ => (if is_dark { 236 } else { 187 }, is_dark),
        };
        Some((Color::Indexed(colour), is_inked))
    }

    /// The cell at this share of the radius, towards this number.
    fn cell(self, number: u32, distance: f32, width: u16) -> Rect {
        let angle = CLOCKWISE.iter().position(|&own| own == number).unwrap_or(0) as f32 * TAU / 20.0;
        let x = self.centre.0 + angle.sin() * distance * self.radius - f32::from(width - 1) / 2.0;
        Rect::new(x as u16, ((self.centre.1 - angle.cos() * distance * self.radius) / 2.0) as u16, width, 1)
    }

    fn paint(self, area: Rect, theme: Theme) -> Buffer {
        let mut buffer = Buffer::empty(area);
        for place in area.positions() {
            let upper = self.pixel(place.x, place.y * 2);
            let lower = self.pixel(place.x, place.y * 2 + 1);
            let is_inked =
                |pixel: Option<(Color, bool)>| usize::from(pixel.is_some_and(|(_, is_inked)| is_inked));
            let (symbol, style) = match (upper, lower) {
                (Some((colour, _)), _) if theme.is_plain && theme.palette == Palette::Full => {
                    (" ", PLAIN.bg(colour))
                }
                _ if theme.is_plain => ([" ", "█"][is_inked(upper)], PLAIN),
                _ if theme.palette != Palette::Full => {
                    ([" ", "▀", "▄", "█"][is_inked(upper) | is_inked(lower) << 1], PLAIN)
                }
                (Some((upper, _)), Some((lower, _))) => ("▀", PLAIN.fg(upper).bg(lower)),
                (Some((upper, _)), None) => ("▀", PLAIN.fg(upper)),
                (None, Some((lower, _))) => ("▄", PLAIN.fg(lower)),
                (None, None) => (" ", PLAIN),
            };
            buffer[place].set_symbol(symbol).set_style(style);
        }
        let mut pen = Pen::new(&mut buffer, theme);
        for number in CLOCKWISE {
            let text = number.to_string();
            pen.line(self.cell(number, 1.0 + 2.2 / self.radius, text.len() as u16), text);
        }
        buffer
    }
}

fn distance_of(dart: Dart) -> f32 {
    match (dart.number(), dart.ring()) {
        (BULL, Ring::Double) => 0.0,
        (BULL, _) => OUTER_BULL * 0.8,
        (_, Ring::Treble) => f32::midpoint(TREBLES.0, TREBLES.1),
        (_, Ring::Single) => f32::midpoint(TREBLES.1, DOUBLES),
        (_, Ring::Double) => f32::midpoint(DOUBLES, 1.0),
    }
}

impl Dartboard {
    pub fn draw(&self, pen: &mut Pen, area: Rect, scores: &[Score]) {
        let face = Face::of(area);
        let (painted, theme) = &mut *self.0.borrow_mut();
        if painted.area != area || *theme != pen.theme {
            *painted = face.paint(area, pen.theme);
            *theme = pen.theme;
        }
        for place in area.intersection(pen.buffer.area).positions() {
            pen.buffer[place].clone_from(&painted[place]);
        }
        for (index, score) in scores.iter().enumerate() {
            let &Score::Dart(dart) = score else { continue };
            if dart != Dart::MISS {
                // Darts in one bed stand side by side.
                let mut cell = face.cell(dart.number(), distance_of(dart), 1);
                let twins = scores[..index].iter().filter(|earlier| *earlier == score).count() as i16;
                cell.x = cell.x.saturating_add_signed(if twins == 2 { -1 } else { twins });
                let style = if pen.theme.palette == Palette::Full {
                    PLAIN.fg(Color::Indexed(226)).bg(Color::Indexed(16))
                } else {
                    PLAIN
                };
                pen.line(cell, Span::styled((index + 1).to_string(), badge(style)));
            }
        }
    }
}
