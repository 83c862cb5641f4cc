//! The current visit, dart by dart with what to aim at, and the news of the last one.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::darts::games::Advice;
use crate::darts::matches::Match;
use crate::darts::{DARTS_PER_VISIT, Ending, MAX_VISIT, Score, Visit};
use crate::text::{Phrase, games, scorer as text};
use crate::tui::keys::Click;
use crate::tui::look::{Look, PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, big, cells};

/// The three boxes together need no more columns than this.
const WIDEST: u16 = 96;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Thrown,
    Selected,
    Advised,
}

/// What one of the visit's three darts was, or should be.
struct Slot {
    text: String,
    kind: Kind,
}

impl Slot {
    fn style(&self, visit: &Visit, advised: Style, look: Look) -> Style {
        match self.kind {
            Kind::Thrown => look.strong_player(visit.side.first_seat()),
            Kind::Selected => badge(look.player(visit.side.first_seat())),
            Kind::Advised => advised,
        }
    }
}

/// From a higher score than this, the only advice is to keep hitting the treble 20.
const HIGHEST_SET_UP: i32 = 230;

/// Returns the game's advice if it is worth showing with this visit.
pub fn worth_showing(advice: Advice, game: &Match, visit: &Visit) -> Advice {
    match advice {
        _ if visit != game.current() => Advice::None,
        Advice::SetUp(_) if game.board().standing(visit.side) > HIGHEST_SET_UP => Advice::None,
        advice => advice,
    }
}

fn slots(visit: &Visit, advice: &Advice, selected: Option<usize>, look: Look) -> Vec<Slot> {
    let thrown = visit.moves().zip(&visit.scores).map(|(number, score)| Slot {
        text: look.say(score),
        kind: if selected == Some(number) { Kind::Selected } else { Kind::Thrown },
    });
    let aims = match advice {
        Advice::Finish(darts) | Advice::SetUp(darts) => darts.as_slice(),
        Advice::None | Advice::Hit(_) => &[],
    };
    thrown.chain(aims.iter().map(|aim| Slot { text: aim.to_string(), kind: Kind::Advised })).collect()
}

/// Returns what the advice is called, and its colour. A finish and a target are gold, and a set-up is faint.
fn heading(advice: &Advice, look: Look) -> (Phrase, Style) {
    match advice {
        Advice::Finish(_) => (text::CHECKOUT, look.gold()),
        Advice::Hit(_) => (text::TARGET, look.gold()),
        Advice::None | Advice::SetUp(_) => (text::SET_UP, look.faint()),
    }
}

pub fn draw(visit: &Visit, advice: Advice, selected: Option<usize>, pen: &mut Pen, mut area: Rect) {
    let look = pen.look;

    let (heading, advised) = heading(&advice, look);
    let slots = slots(visit, &advice, selected, look);
    if area.height < 3 {
        return draw_line(visit, &advice, slots, pen, area.inset());
    }
    if let Advice::Hit(target) = advice {
        const TARGET_WIDTH: u16 = 44;
        area = area.middle(TARGET_WIDTH + 12, area.height);
        let inside =
            pen.panel(area.cut_left(area.width.saturating_sub(8).min(TARGET_WIDTH)), heading, advised, true);
        big::draw(pen, inside.padded(), &look.say(target), advised);
        let rows = area.middle(area.width, DARTS_PER_VISIT as u16).inset().rows();
        for ((number, row), slot) in visit.moves().zip(rows).zip(slots) {
            pen.centred(row, Span::styled(&slot.text, slot.style(visit, advised, look)));
            pen.targets.add(row, Click::Move(number));
        }
        return;
    }
    area = area.middle(WIDEST, area.height);
    let is_whole = matches!(visit.scores[..], [Score::Total { .. }]) || visit.ruling().is_some();
    let mut slots = slots.into_iter();
    for (number, cell) in (1..).zip(area.grid(if is_whole { 1 } else { DARTS_PER_VISIT }, 1)) {
        let title = if is_whole { look.say(text::VISIT) } else { look.say(text::dart_title(number)) };
        let Some(slot) = slots.next() else {
            pen.frame(cell, Span::styled(format!(" {title} "), look.faint()), look.faint(), false);
            continue;
        };
        let (inside, border) = match slot.kind {
            Kind::Advised => (pen.panel(cell, heading, advised, false), advised),
            kind => {
                let border = look.player(visit.side.first_seat());
                pen.targets.add(cell, Click::Move(visit.first_move + number - 1));
                (pen.frame(cell, format!(" {title} "), border, kind == Kind::Selected), border)
            }
        };
        // Large letters in reverse would be drawn as their background.
        big::draw_like(
            pen,
            inside.padded(),
            &slot.text,
            "BULL",
            if inside.height > 1 { border } else { slot.style(visit, advised, look) },
        );
    }
}

/// Puts the visit and the advice on one line.
fn draw_line(visit: &Visit, advice: &Advice, mut slots: Vec<Slot>, pen: &mut Pen, mut row: Rect) {
    let look = pen.look;
    let (heading, advised) = heading(advice, look);
    if let Advice::Hit(target) = advice {
        slots.push(Slot { text: look.say(target), kind: Kind::Advised });
    }
    for (index, slot) in slots.into_iter().enumerate() {
        if index == visit.scores.len() {
            let heading = heading.get(look.ui);
            pen.line(row.cut_left(cells(heading) + 1), Span::styled(heading, look.faint()));
        }
        let room = row.cut_left(cells(&slot.text) + 1);
        pen.line(room, Span::styled(&slot.text, slot.style(visit, advised, look)));
        if index < visit.scores.len() {
            pen.targets.add(room, Click::Move(visit.first_move + index));
        }
    }
}

/// Tells what the last visit brought, until the next one begins. What matters most gets a band of colour.
pub fn draw_news(game: &Match, pen: &mut Pen, row: Rect) {
    let look = pen.look;
    let Some(visit) = game.begun_visits().next_back() else { return };
    if let Some(news) = games::news(game, visit, look.ui) {
        return pen.band(row, &news, badge(look.gold()));
    }
    let band = match visit.ending {
        None => return,
        Some(Ending::Leg(_)) => badge(look.good()),
        Some(Ending::Bust) => badge(look.bad()),
        Some(Ending::Thrown) if visit.points == MAX_VISIT && game.board().grid().is_none() => {
            badge(look.gold())
        }
        Some(Ending::Thrown) => PLAIN,
    };
    pen.band(row, &text::visit_told(game, visit, look.ui), band);
}
