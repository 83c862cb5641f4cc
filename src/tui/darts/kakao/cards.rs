//! The three cards of a Kakao round, which the game, the demo and the quiz all draw.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use crate::darts::DARTS_PER_VISIT;
use crate::darts::kakao::{self, Throw};
use crate::game::Prize;
use crate::rules::prize;
use crate::rules::prize::is_reached_by_star;
use crate::text::{kakao as text, signed};
use crate::tui::darts::view::draw_on_lower_edge;
use crate::tui::keys::Click;
use crate::tui::look::{BOLD, Look, prize_badge, prize_sign, prize_style};
use crate::tui::widgets::big::{self, Size};
use crate::tui::widgets::{Cut, Pen, cells};

/// This stands between a star's card and the card before.
const LINK: &str = "◀━★━";
const LINK_WIDTH: u16 = 4;
/// Framed cards need this much room. In less, each is a row of a table.
pub const FRAMED_WIDTH: u16 = 60;
const FRAMED_HEIGHT: u16 = 6;

#[derive(Default)]
pub struct Card {
    /// The throw as it is written, at the top.
    pub throw: Vec<Span<'static>>,
    /// The largest thing on the card, which is its score once it has one.
    pub figure: Vec<Span<'static>>,
    /// How the score comes about, as in `2² × 2`.
    pub working: String,
    /// What stands on the lower edge.
    pub note: Line<'static>,
    pub prize: Option<Prize>,
    pub is_reached_by_star: bool,
    pub border: Style,
    /// Whether this is the card that is changing.
    pub is_active: bool,
    pub click: Option<Click>,
}

impl Card {
    /// Makes the card of a throw that has been scored, in the colour of its player.
    pub fn scored(round: &[Throw], index: usize, colour: Style, look: Look) -> Self {
        let (throw, score) = (round[index], prize::score(round, index));
        let is_reached_by_star = is_reached_by_star(round, index);
        let last_prize = if is_reached_by_star { Some(Prize::Star) } else { throw.prize };
        let working = (throw.points() > 0).then(|| look.spell(&kakao::arithmetic(round, index)));
        Self {
            throw: written(text::throw(throw.with_prize(None), look.ui), throw.prize, look),
            figure: vec![Span::styled(signed(score), if score < 0 { look.aha() } else { colour })],
            working: working.unwrap_or_default(),
            note: last_prize.map(|_| changes(round, index, look)).unwrap_or_default(),
            prize: throw.prize,
            is_reached_by_star,
            border: last_prize.map_or(colour, |prize| prize_style(prize, look)),
            ..Self::default()
        }
    }
}

/// Writes a throw with the sign of its prize.
pub fn written(throw: String, prize: Option<Prize>, look: Look) -> Vec<Span<'static>> {
    [Span::styled(throw, BOLD)].into_iter().chain(prize.map(|prize| prize_sign(prize, look))).collect()
}

/// Shows how a throw's value changed, as in `4 → −4 → −8`. Each new value has the colour of the prize that made it.
fn changes(round: &[Throw], index: usize, look: Look) -> Line<'static> {
    let prizes = round[index].prize.into_iter().chain([Prize::Star]);
    let values = kakao::values(round, index);
    let later = values[1..]
        .iter()
        .zip(prizes)
        .map(|(&value, prize)| Span::styled(format!(" → {}", signed(value)), prize_style(prize, look)));
    std::iter::once(Span::raw(signed(values[0]))).chain(later).collect()
}

/// `flight` is how far a star that was just won has flown back to the card before, from 0 to 1.
pub fn draw(cards: &[Card; DARTS_PER_VISIT], flight: Option<f64>, pen: &mut Pen, area: Rect) {
    if area.width < FRAMED_WIDTH || area.height < FRAMED_HEIGHT {
        return draw_table(cards, pen, area);
    }
    let look = pen.look;
    let width = (area.width - 2 * LINK_WIDTH) / 3;
    let mut area = area.middle(3 * width + 2 * LINK_WIDTH, width);
    let insides: [Rect; DARTS_PER_VISIT] = std::array::from_fn(|index| {
        let (frame, gap) = (area.cut_left(width), area.cut_left(LINK_WIDTH));
        if cards[index].is_reached_by_star {
            pen.line(gap.middle(LINK_WIDTH, 1), Span::styled(LINK, look.gold()));
        }
        draw_frame(&cards[index], index, pen, frame)
    });
    // As a card grows, first the throw becomes large, and then the working. A plain screen has no room for either.
    let large_rows = (insides[0].height / 4).clamp(4, 5);
    let rows_from = |least: u16| if insides[0].height >= least && !look.is_plain { large_rows } else { 1 };
    let (throw_rows, working_rows) = (rows_from(12), if width >= 30 { rows_from(18) } else { 1 });
    let parts = insides.map(|inside| {
        let mut inside = if throw_rows > 1 { inside.padded() } else { inside.inset() };
        let (throw, working) = (inside.cut_top(throw_rows), inside.cut_bottom(working_rows));
        (throw, inside.inner(Margin::new(0, (inside.height > 7).into())), working)
    });
    let throws = cards.each_ref().map(|card| card.throw.clone());
    let figures = cards.each_ref().map(|card| card.figure.clone());
    let workings = cards.each_ref().map(|card| {
        vec![Span::raw(if working_rows > 1 { card.working.replace(' ', "") } else { card.working.clone() })]
    });
    draw_alike(&throws, "8T★", pen, parts.map(|part| part.0));
    draw_alike(&figures, "88", pen, parts.map(|part| part.1));
    draw_alike(&workings, "8³×2×2", pen, parts.map(|part| part.2));
    if let Some((flown, index)) = flight.zip(cards.iter().rposition(|card| card.is_reached_by_star)) {
        let home = parts[index].1;
        let x = home.x + (f64::from(width + LINK_WIDTH) * (1.0 - flown)) as u16;
        big::draw_line(pen, Rect { x, ..home }, &[prize_sign(Prize::Star, look)]);
    }
}

/// Draws a card's frame with the prize and the note on it, and returns the inside.
fn draw_frame(card: &Card, index: usize, pen: &mut Pen, area: Rect) -> Rect {
    let inside = pen.panel(area, text::card_title(index + 1), card.border, card.is_active);
    let title_width = cells(&pen.look.say(text::card_title(index + 1))) + 2;
    let badge = card.prize.map(|prize| prize_badge(prize, pen.look));
    if let Some(badge) = badge.filter(|badge| title_width + badge.width() as u16 <= inside.width) {
        pen.line(area.inset(), Line::from(badge).right_aligned());
    }
    if card.figure.is_empty() {
        pen.centred(inside.middle(inside.width, 1), card.note.clone());
    } else if card.note.width() > 0 {
        let mut note = card.note.clone();
        note.spans.insert(0, " ".into());
        note.push_span(" ");
        draw_on_lower_edge(note, pen, area);
    }
    if let Some(click) = card.click {
        pen.on_click(area, click);
    }
    inside
}

/// Draws one text on each card, all in one size. `usual` is measured too, so that the size seldom changes.
fn draw_alike(texts: &[Vec<Span>], usual: &str, pen: &mut Pen, rooms: [Rect; DARTS_PER_VISIT]) {
    let all: Vec<String> = texts.iter().map(|spans| big::text_of(spans)).chain([usual.to_owned()]).collect();
    let size = Size::fitting(&all, rooms[0], pen.look);
    for (spans, room) in texts.iter().zip(rooms).filter(|(spans, _)| !spans.is_empty()) {
        big::draw_in(size, pen, room, spans);
    }
}

fn draw_table(cards: &[Card], pen: &mut Pen, area: Rect) {
    let gold = pen.look.gold();
    let row_height = (area.height / 3).clamp(1, 2);
    let area = area.middle(42, 3 * row_height);
    let rows = (1..).zip(cards).map(|(number, card)| {
        let sign = Line::styled(format!("{}{number}", if card.is_active { "▶" } else { " " }), card.border);
        let figure = Line::from(card.figure.clone());
        let (throw, mut value) = match card.throw[..] {
            [] => (figure, card.note.clone()),
            _ => (card.throw.clone().into(), if card.note.width() > 0 { card.note.clone() } else { figure }),
        };
        value.extend(card.is_reached_by_star.then_some(Span::styled(" ◀★", gold)));
        Row::new([sign, throw, card.working.replace(' ', "").into(), value]).height(row_height)
    });
    let widths = [Constraint::Length(2), Constraint::Length(5), Constraint::Length(9), Constraint::Fill(1)];
    pen.render(Table::new(rows, widths), area);
    for (card, row) in cards.iter().zip(area.grid(1, cards.len())) {
        if let Some(click) = card.click {
            pen.on_click(row, click);
        }
    }
}
