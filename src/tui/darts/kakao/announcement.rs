//! Says who throws at a real board and where the prizes lie, in type that can be read from the throwing line.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::darts::kakao::Wedges;
use crate::game::Prize;
use crate::tui::look::{Look, prize_sign, prize_style};
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen};

/// In this many rows, the name has a line of its own.
const ROWS_FOR_THREE_LINES: u16 = 18;

/// Writes a prize's sign and its numbers, with `between` between those. Returns `None` if the round has no such prize.
fn written(wedges: Wedges, prize: Prize, between: &str, look: Look) -> Option<Span<'static>> {
    // A plain screen would draw the dot as a decimal point.
    let between = if look.is_plain { ", " } else { between };
    let numbers = Vec::from_iter(wedges.numbers(prize).map(|number| number.to_string())).join(between);
    let text = format!("{} {numbers}", prize_sign(prize, look).content);
    (!numbers.is_empty()).then(|| Span::styled(text, prize_style(prize, look)))
}

/// Writes both prizes on one line.
pub fn in_a_line(wedges: Wedges, between: &str, look: Look) -> Vec<Span<'static>> {
    let prizes =
        [Prize::Star, Prize::Aha].into_iter().filter_map(|prize| written(wedges, prize, between, look));
    prizes.flat_map(|prize| [Span::raw("   "), prize]).skip(1).collect()
}

pub fn draw(name: Span, wedges: Wedges, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let prizes = [Prize::Star, Prize::Aha].map(|prize| Vec::from_iter(written(wedges, prize, "·", look)));
    let has_three_lines = area.height >= ROWS_FOR_THREE_LINES;
    let rows = area.height / if has_three_lines { 3 } else { 2 };
    let (ahas, mut stars) = (area.cut_bottom(rows), area.cut_bottom(rows));
    let texts = prizes.each_ref().map(|spans| big::text_of(spans));
    // An empty row parts each line from the next.
    let within = |row: Rect| Rect { height: row.height.saturating_sub(1), ..row };
    let size = Size::fitting(&texts, within(ahas), look);
    if !has_three_lines {
        let star_width = size.map_or(texts[0].len() as u16, |size| size.width_of(&texts[0]));
        area = stars.cut_left(stars.width.saturating_sub(star_width + 4).max(stars.width / 4));
    }
    // The name is no larger than the prizes, but for the tails of its letters.
    let tallest = size.map_or(1, |size| size.height + 1);
    big::draw_line(pen, within(area).middle(area.width, tallest), &[name]);
    for (spans, row) in prizes.iter().zip([stars, ahas]).filter(|(spans, _)| !spans.is_empty()) {
        big::draw_in(
            size.filter(|size| size.width_of(&big::text_of(spans)) <= row.width),
            pen,
            within(row),
            spans,
        );
    }
}
