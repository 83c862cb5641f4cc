//! Draws a word chain lesson: the word that is being checked, the letter that it needs, and the sums that give the
//! result.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{set_view, turns_view};
use crate::game::Seat;
use crate::lesson::{ChainLesson, ChainStep};
use crate::text::{lesson as text, words};
use crate::tui::look::{BOLD, Look};
use crate::tui::widgets::{Cut, Pen, big, cells, is_roomy};
use crate::words::{Fault, Word, link};

pub fn draw(lesson: &ChainLesson, step: ChainStep, pen: &mut Pen, whole: Rect) {
    let look = pen.look;
    let mut area = whole.inset();
    let is_large = area.height >= 28 && !look.is_plain;
    let is_about_turns = matches!(step, ChainStep::Player | ChainStep::Turn | ChainStep::Result);
    let mut top = area.cut_top(match area.height {
        28.. if is_about_turns => 8,
        28.. => 13,
        16.. => 9,
        _ => 3,
    });
    if let Some(place) = place(lesson, step).filter(|&place| place > 0) {
        // A Korean syllable needs room for its second form too, as in 력(역).
        let is_korean = lesson.words.first().is_some_and(Word::is_hangul);
        let letter_width = if is_korean { top.height * 3 + 7 } else { top.height * 2 };
        draw_letter(lesson, step, place, pen, top.cut_left(if is_roomy(whole) { letter_width } else { 11 }));
    }
    let checks_row = if is_roomy(whole) { top.cut_bottom(1) } else { area.cut_top(1) };
    pen.centred(checks_row, checks(lesson, step, look, checks_row.width));
    big::draw_line(pen, top.inset(), &headline(lesson, step, look));
    // On a projector, the table and the set take turns, so that each can be large.
    if is_large && is_about_turns {
        return turns_view::draw(lesson, step, pen, area);
    } else if is_roomy(whole) && !is_large {
        let wanted = turns_view::width(lesson).min(area.width / 2);
        turns_view::draw(lesson, step, pen, area.cut_right(wanted));
    }
    set_view::draw(lesson, step, pen, area);
}

/// Returns the fault, if this step shows the faulty word as wrong.
fn fault_at(lesson: &ChainLesson, step: ChainStep) -> Option<Fault> {
    match step {
        ChainStep::Fault | ChainStep::AskWho => lesson.fault.as_ref().map(|(out, _)| out.fault()),
        _ => None,
    }
}

/// Returns the index of the word that this step is about.
fn place(lesson: &ChainLesson, step: ChainStep) -> Option<usize> {
    match step {
        ChainStep::Stands(place) | ChainStep::AskStands(place) => Some(place),
        _ if fault_at(lesson, step).is_some() => Some(lesson.good),
        _ => None,
    }
}

/// Draws the letter that the word at this place is checked against.
fn draw_letter(lesson: &ChainLesson, step: ChainStep, place: usize, pen: &mut Pen, area: Rect) {
    let look = pen.look;
    let is_broken = matches!(fault_at(lesson, step), Some(Fault::WrongStart | Fault::WrongEnd));
    let style = if is_broken { look.bad() } else { look.gold() };
    let title = if lesson.mode().reverse { text::FIRST_LETTER } else { text::LAST_LETTER };
    let inside = if area.width > 16 {
        pen.panel(area, title, style, is_broken)
    } else {
        pen.frame(area, "", style, is_broken)
    };
    let letter = lesson.needed(place).map(|start| start.to_string().to_uppercase());
    big::draw(pen, inside.padded(), &letter.unwrap_or_default(), style);
}

fn headline(lesson: &ChainLesson, step: ChainStep, look: Look) -> Vec<Span<'static>> {
    let players = lesson.roster().count();
    let [player, turn] = lesson.result();
    let sum = |sign: &str, answer: usize| {
        let working = Span::styled(format!("{} {sign} {players} + 1 = ", lesson.good), BOLD);
        vec![working, Span::styled(answer.to_string(), look.gold())]
    };
    match (step, place(lesson, step)) {
        (ChainStep::Player, _) => sum("%", player),
        (ChainStep::Turn, _) => sum("//", turn),
        (ChainStep::Result, _) => {
            vec![Span::styled(
                format!("[{player}, {turn}]"),
                if player == 0 { look.good() } else { look.bad() },
            )]
        }
        (ChainStep::AskWho, _) => vec![Span::styled("[?, ?]", look.gold())],
        (_, Some(place)) => word(lesson, step, place, look),
        (_, None) => vec![Span::styled(look.say(text::players(players)), BOLD)],
    }
}

/// Returns the word in capitals. Once it has been judged, colour picks out its fault or the letter that links.
fn word(lesson: &ChainLesson, step: ChainStep, place: usize, look: Look) -> Vec<Span<'static>> {
    let text = lesson.words[place].text().to_uppercase();
    let player_style = look.strong_player(Seat(place % lesson.roster().count()));
    let [linking, middle, handed_on] = match (step, fault_at(lesson, step)) {
        (ChainStep::Stands(1..), _) => [look.gold(), player_style, player_style],
        (ChainStep::Stands(_), _) => [player_style; 3],
        (_, Some(Fault::WrongStart | Fault::WrongEnd)) => [look.bad(), BOLD, BOLD],
        (_, Some(_)) => [look.bad(); 3],
        (_, None) => [BOLD; 3],
    };
    let (first, last) = if lesson.mode().reverse { (handed_on, linking) } else { (linking, handed_on) };
    let (head, rest) = text.split_at(link::head(&text).len());
    let (body, tail) = rest.split_at(rest.len() - link::tail(rest).len());
    [(head, first), (body, middle), (tail, last)]
        .map(|(part, style)| Span::styled(part.to_owned(), style))
        .into()
}

/// Lists the checks on the word in the order in which they are made. Those after a fault stay unmarked.
fn checks(lesson: &ChainLesson, step: ChainStep, look: Look, width: u16) -> Line<'static> {
    let Some(place) = place(lesson, step) else { return Line::default() };
    let length = match lesson.mode().length {
        Some(letters) => look.say(words::letters(letters)),
        None => look.say(if width < 56 { words::TWO_LETTERS_SHORT } else { words::TWO_LETTERS }),
    };
    let link = match lesson.needed(place) {
        Some(end) if end.is_end() => look.say(words::ends_with(&end)),
        Some(start) if width < 44 => start.to_string(),
        Some(start) => look.say(words::starts_with(&start)),
        None => look.say(words::ANY_START),
    };
    let novelty = if fault_at(lesson, step) == Some(Fault::Repeat) { text::IS_USED } else { text::IS_NEW };
    let mut labels = vec![length, look.say(novelty), link];
    if lesson.has_dictionary {
        labels.push(look.say(text::IS_KNOWN));
    }
    let failed = fault_at(lesson, step).map(|fault| match fault {
        Fault::TooShort | Fault::WrongLength => 0,
        Fault::Repeat => 1,
        Fault::WrongStart | Fault::WrongEnd => 2,
        Fault::UnknownWord => 3,
    });
    let passed = if matches!(step, ChainStep::Stands(_)) { labels.len() } else { failed.unwrap_or(0) };
    let marks = labels.into_iter().enumerate().map(|(check, label)| match check {
        _ if check < passed => Span::styled(format!(" ✓ {label} "), look.good()),
        _ if Some(check) == failed => Span::styled(format!(" ✗ {label} "), look.bad()),
        _ => Span::styled(format!(" · {label} "), look.faint()),
    });
    let mut line = Line::from_iter(marks);
    let number = format!("{}: ", look.say(text::word_number(place + 1)));
    if line.width() as u16 + cells(&number) <= width {
        line.spans.insert(0, Span::styled(number, BOLD));
    }
    line
}
