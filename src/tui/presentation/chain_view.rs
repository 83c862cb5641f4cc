//! Draws a word chain lesson. As on the game's screen, the word that is being checked stands under the last word
//! and over its marks. Below are the set of used words, and a table that shows how a word's number gives
//! `[player, turn]`.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, Table};

use super::set_view;
use crate::game::Seat;
use crate::lesson::{ChainLesson, ChainStep};
use crate::text::lesson as text;
use crate::tui::look::{BOLD, Look, badge};
use crate::tui::widgets::{BigParagraph, Cut, Pen, big, is_roomy, shorten, widest, window};
use crate::tui::words::{draw_last_word, linked_spans, mark, marks_line};
use crate::words::{Fault, MIN_LETTERS, Marks, Word};

/// The table's columns begin with a turn's number or a word's number, which take this many cells.
const NUMBER_WIDTH: u16 = 3;

pub fn draw(lesson: &ChainLesson, step: ChainStep, pen: &mut Pen, whole: Rect) {
    let mut area = whole.inset();
    let top = area.cut_top(if is_roomy(whole) { (area.height * 2 / 3).min(19) } else { 3 });
    match step {
        ChainStep::Stands(place) | ChainStep::AskStands(place) => draw_check(lesson, step, place, pen, top),
        ChainStep::Fault => draw_check(lesson, step, lesson.good, pen, top),
        _ => big::draw_line(pen, top.padded(), &headline(lesson, step, pen.look)),
    }
    if is_roomy(whole) {
        let column = NUMBER_WIDTH + widest(lesson.words.iter().take(100).map(Word::text)) + 1;
        let width = column.saturating_mul(lesson.roster().count() as u16).min(area.width / 2);
        draw_turns(lesson, step, pen, area.cut_right(width + NUMBER_WIDTH + 4));
    }
    set_view::draw(lesson, step, pen, area);
}

/// Returns the number of players, the question of who is out, or a step of the sum that answers it.
fn headline(lesson: &ChainLesson, step: ChainStep, look: Look) -> Vec<Span<'static>> {
    let players = lesson.roster().count();
    let [player, turn] = lesson.result();
    let sum = |sign: &str, answer: usize| {
        let working = Span::styled(format!("{} {sign} {players} + 1 = ", lesson.good), BOLD);
        vec![working, Span::styled(answer.to_string(), look.gold())]
    };
    let verdict = if player == 0 { look.good() } else { look.bad() };
    match step {
        ChainStep::AskWho => vec![Span::styled("[?, ?]", look.gold())],
        ChainStep::Player => sum("%", player),
        ChainStep::Turn => sum("//", turn),
        ChainStep::Result => vec![Span::styled(format!("[{player}, {turn}]"), verdict)],
        _ => vec![Span::styled(look.say(text::players(players)), BOLD)],
    }
}

/// Draws the word at this place under the one before. Once it is judged, colour picks out its link or its fault.
fn draw_check(lesson: &ChainLesson, step: ChainStep, place: usize, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;
    let (word, start, length) = (&lesson.words[place], lesson.needed(place), lesson.mode().length);
    let colour = |place: usize| look.player(Seat(place % lesson.roster().count()));
    let fault = lesson.fault.as_ref().filter(|_| step == ChainStep::Fault).map(|(out, _)| out.fault());
    let is_judged = !matches!(step, ChainStep::AskStands(_));
    let judged = |is_kept: bool| is_judged.then_some(is_kept);
    let marks = Marks {
        start: judged(start.as_ref().is_none_or(|start| start.admits(word.key()))),
        length: judged(
            length.map_or(word.letter_count() >= MIN_LETTERS, |length| word.letter_count() == length),
        ),
        is_new: judged(lesson.words[..place].iter().all(|earlier| earlier.key() != word.key())),
    };
    let number = Span::styled(format!("{}: ", look.say(text::word_number(place + 1))), BOLD);
    let known = mark(judged(fault != Some(Fault::UnknownWord)), &look.say(text::IS_KNOWN), look);
    let known = if lesson.has_dictionary { known } else { Span::default() };
    let room = area.width.saturating_sub((number.width() + known.width()) as u16);
    let marks = marks_line(marks, start.as_ref(), length, place, look, room);
    // Where there is room, the checks stand large beside the words, one under another and without their asides.
    let labels =
        Vec::from_iter(marks.iter().filter_map(|mark| mark.content.split(" (").next()).map(str::trim));
    let mut words = area;
    let beside = words.cut_right(area.width * 4 / 7);
    match BigParagraph::of(&labels, beside.width, 1, beside, look) {
        Some(large) => {
            large.draw(pen, |place| Some(marks.spans[place].style));
            pen.centred(words.cut_top(1), Line::from_iter([number, known]));
            area = words;
        }
        None => {
            pen.centred(area.cut_bottom(1), Line::from_iter([number].into_iter().chain(marks).chain([known])))
        }
    }

    // A plain screen's letters are twice as high, so there only the word that is checked is large.
    let above = area.cut_top(if look.is_plain { 1 } else { area.height / 2 });
    if let Some(before) = place.checked_sub(1) {
        draw_last_word(&lesson.words[before], start.as_ref(), [colour(before), look.gold()], pen, above);
    }
    let styles = match fault {
        _ if !is_judged => [BOLD; 3],
        Some(Fault::WrongStart | Fault::WrongEnd) => [look.bad(), BOLD, BOLD],
        Some(_) => [look.bad(); 3],
        None => [if place > 0 { look.gold() } else { colour(place) }, colour(place), colour(place)],
    };
    let capitals = word.text().to_uppercase();
    let area = if look.is_plain { area.padded() } else { area.cut_top(above.height) };
    big::draw_line(pen, area, &linked_spans(&capitals, lesson.mode().reverse, styles));
}

/// Deals the words out, with a column for each player and a row for each of the latest turns.
fn draw_turns(lesson: &ChainLesson, step: ChainStep, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let players = lesson.roster().count();
    // The faulty word joins the table only once the lesson has said whose it is.
    let is_answered = matches!(step, ChainStep::Player | ChainStep::Turn | ChainStep::Result);
    let faulty = (is_answered && lesson.fault.is_some()).then_some(lesson.good);
    let shown = lesson.used(step) + usize::from(faulty.is_some());
    let inside = pen.panel(area, text::TURNS, look.faint(), false).inset();
    let width = inside.width.saturating_sub(NUMBER_WIDTH) / players as u16;
    let has_gaps = 2 * (lesson.good / players + 1) < inside.height.into();

    let headings = (0..players).map(|seat| {
        let style = look.strong_player(Seat(seat));
        let is_named = step != ChainStep::Turn && faulty.is_some_and(|place| place % players == seat);
        Span::styled(look.say(text::seat_heading(seat + 1)), if is_named { badge(style) } else { style })
    });
    let header = Row::new([Span::default()].into_iter().chain(headings)).bottom_margin(has_gaps.into());
    let rows = window(shown.div_ceil(players), inside.height.saturating_sub(1).into(), shown).map(|turn| {
        let is_named = step != ChainStep::Player && faulty.is_some_and(|place| place / players == turn);
        let label = Span::styled((turn + 1).to_string(), if is_named { badge(BOLD) } else { BOLD });
        let words = (turn * players..shown.min((turn + 1) * players)).map(|place| {
            let style =
                if Some(place) == faulty { badge(look.bad()) } else { look.player(Seat(place % players)) };
            // A narrow column has room only for the word's number.
            let word =
                if width > 2 * NUMBER_WIDTH { format!(" {}", lesson.words[place]) } else { String::new() };
            Span::styled(shorten(&format!("{}{word}", place + 1), width.saturating_sub(1)), style)
        });
        Row::new([label].into_iter().chain(words)).bottom_margin(has_gaps.into())
    });
    let widths = [vec![Constraint::Length(NUMBER_WIDTH)], vec![Constraint::Length(width); players]].concat();
    pen.render(Table::new(rows, widths).header(header).column_spacing(0), inside);
}
