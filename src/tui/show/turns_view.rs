//! Draws the words in a table of players and turns, which shows how a word's number gives `[player, turn]`.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::game::Seat;
use crate::lesson::{ChainLesson, ChainStep};
use crate::text::lesson as text;
use crate::tui::look::{BOLD, badge};
use crate::tui::widgets::big::Size;
use crate::tui::widgets::{Cut, Pen, padded, widest, window};
use crate::words::Word;

const TURN_WIDTH: u16 = 4;
const NUMBER_WIDTH: u16 = 3;
/// Longer words are cut.
const WORD_WIDTH: u16 = 10;

/// Returns the width that the table needs to show its words.
pub fn width(lesson: &ChainLesson) -> u16 {
    let longest = widest(lesson.words.iter().take(100).map(Word::text)).min(WORD_WIDTH);
    (NUMBER_WIDTH + longest + 1) * lesson.roster().count() as u16 + TURN_WIDTH + 2
}

/// Draws the first `shown` words in large letters, with as many of the latest turns as fit. Returns whether it could.
fn draw_large(
    lesson: &ChainLesson,
    shown: usize,
    faulty: Option<usize>,
    pen: &mut Pen,
    mut area: Rect,
) -> bool {
    const ROW_HEIGHT: u16 = 5;
    const LABEL_WIDTH: u16 = 12;
    let look = pen.look;
    let players = lesson.roster().count();
    let rows = usize::from(area.height / ROW_HEIGHT).saturating_sub(1);
    if rows < 3 {
        return false;
    }
    let turns = window(shown.div_ceil(players), rows, shown);
    let places = turns.start * players..shown;
    let width = area.width.saturating_sub(LABEL_WIDTH) / players as u16;
    let words = lesson.words[places.clone()].iter().map(|word| word.text().to_owned());
    let headings = (1..=players).map(|number| look.say(text::seat_heading(number)));
    let texts: Vec<String> = headings.chain(words).collect();
    let size = Size::fitting(&texts, Rect::new(0, 0, width.saturating_sub(2), ROW_HEIGHT), look);
    let Some(size) = size else { return false };
    for (number, texts) in texts.chunks(players).enumerate() {
        let mut row = area.cut_top(ROW_HEIGHT);
        let label = row.cut_left(LABEL_WIDTH);
        if number > 0 {
            size.draw(pen, label, &[Span::styled((turns.start + number).to_string(), look.faint())]);
        }
        for (seat, text) in texts.iter().enumerate() {
            let style = match (places.start + number * players + seat).checked_sub(players) {
                _ if number == 0 => look.faint(),
                place if place == faulty => look.bad(),
                _ => look.player(Seat(seat)),
            };
            size.draw(pen, row.cut_left(width), &[Span::styled(text, style)]);
        }
    }
    true
}

pub fn draw(lesson: &ChainLesson, step: ChainStep, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let players = lesson.roster().count();

    // The faulty word joins the table only once the lesson has said whose it is.
    let is_answered =
        lesson.fault.is_some() && matches!(step, ChainStep::Player | ChainStep::Turn | ChainStep::Result);
    let shown = lesson.used(step) + usize::from(is_answered);
    let faulty = is_answered.then_some(lesson.good);
    if draw_large(lesson, shown, faulty, pen, area.padded()) {
        return;
    }
    let mut inside = pen.panel(area, text::TURNS, look.faint(), false);
    let cell_width = inside.width.saturating_sub(TURN_WIDTH) / players as u16;
    let turns = (lesson.good + 1).div_ceil(players);
    let row_height = ((inside.height + 1) / (turns.min(100) as u16 + 1)).clamp(1, 3);
    let headings = (0..players).map(|seat| {
        let style = look.strong_player(Seat(seat));
        let is_named = step != ChainStep::Turn && faulty.is_some_and(|place| place % players == seat);
        Span::styled(
            padded(&look.say(text::seat_heading(seat + 1)), cell_width),
            if is_named { badge(style) } else { style },
        )
    });
    pen.line(
        inside.cut_top(row_height),
        Line::from_iter([padded("", TURN_WIDTH).into()].into_iter().chain(headings)),
    );
    let rows = inside.height.div_ceil(row_height).into();
    for turn in window(shown.div_ceil(players), rows, shown) {
        let is_named = step != ChainStep::Player && faulty.is_some_and(|place| place / players == turn);
        let label = Span::styled(format!("{:>2} ", turn + 1), if is_named { badge(BOLD) } else { BOLD });
        let cells = (turn * players..shown.min((turn + 1) * players)).map(|place| {
            let style =
                if Some(place) == faulty { badge(look.bad()) } else { look.player(Seat(place % players)) };
            let word = if cell_width >= NUMBER_WIDTH + 4 { lesson.words[place].text() } else { "" };
            Span::styled(
                padded(format!("{} {word}", place + 1).trim_end(), cell_width.saturating_sub(1)) + " ",
                style,
            )
        });
        pen.line(inside.cut_top(row_height), Line::from_iter([label, " ".into()].into_iter().chain(cells)));
    }
}
