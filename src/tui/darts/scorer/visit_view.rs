//! The visit that is on, dart by dart with what to aim at, and the news of the last one.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::darts::games::Measure;
use crate::darts::matches::Match;
use crate::darts::{DARTS_IN_HAND, Ending, MAX_VISIT, Score, Visit};
use crate::text::{Phrase, games, scorer as text};
use crate::tui::click::Click;
use crate::tui::theme::{PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, big};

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
    fn style(&self, visit: &Visit, theme: Theme) -> Style {
        match self.kind {
            Kind::Thrown => theme.strong_player(visit.seat),
            Kind::Selected => badge(theme.player(visit.seat)),
            Kind::Advised => theme.gold(),
        }
    }
}

fn slots(game: &Match, visit: &Visit, selected: Option<usize>, theme: Theme) -> Vec<Slot> {
    let thrown = visit.moves().zip(&visit.scores).map(|(number, score)| Slot {
        text: theme.say(score),
        kind: if selected == Some(number) { Kind::Selected } else { Kind::Thrown },
    });
    let aims = if visit == game.current() { game.board().aims(visit) } else { Vec::new() };
    thrown.chain(aims.into_iter().map(|aim| Slot { text: aim.to_string(), kind: Kind::Advised })).collect()
}

fn advice(game: &Match) -> Phrase {
    if game.profile().measure == Measure::Remaining { text::CHECKOUT } else { text::AIM }
}

pub fn draw(game: &Match, visit: &Visit, selected: Option<usize>, pen: &mut Pen, area: Rect) {
    let theme = pen.theme;
    let mut slots = slots(game, visit, selected, theme).into_iter();
    let is_total = matches!(visit.scores[..], [Score::Total { .. }]);
    for (number, cell) in (1..).zip(area.grid(if is_total { 1 } else { DARTS_IN_HAND }, 1)) {
        let title = if is_total { theme.say(text::VISIT) } else { theme.say(text::dart_title(number)) };
        let Some(slot) = slots.next() else {
            pen.frame(cell, Span::styled(format!(" {title} "), theme.faint()), theme.faint(), false);
            continue;
        };
        if slot.kind != Kind::Advised {
            pen.targets.add(cell, Click::Move(visit.first_move + number - 1));
        }
        let (inside, border) = match slot.kind {
            Kind::Advised => (pen.panel(cell, advice(game), theme.gold(), false), theme.gold()),
            kind => {
                let border = theme.player(visit.seat);
                (pen.frame(cell, format!(" {title} "), border, kind == Kind::Selected), border)
            }
        };
        // Large letters in reverse would be drawn as their background.
        big::draw(pen, inside, &slot.text, if inside.height > 1 { border } else { slot.style(visit, theme) });
    }
}

/// For a small window.
pub fn line(game: &Match, visit: &Visit, selected: Option<usize>, theme: Theme) -> Line<'static> {
    let mut line = Line::default();
    for (index, slot) in slots(game, visit, selected, theme).into_iter().enumerate() {
        if index == visit.scores.len() {
            line.push_span(Span::styled(format!("{} ", advice(game).get(theme.ui)), theme.faint()));
        }
        let style = slot.style(visit, theme);
        line.extend([Span::styled(slot.text, style), " ".into()]);
    }
    line
}

/// What the last visit brought, until the next one begins. What matters most gets a band of colour.
pub fn draw_news(game: &Match, pen: &mut Pen, row: Rect) {
    let theme = pen.theme;
    let Some(visit) = game.begun_visits().next_back() else { return };
    if let Some(news) = games::news(game, visit) {
        return pen.band(row, &theme.say(news), badge(theme.gold()));
    }
    let band = match visit.ending {
        None => return,
        Some(Ending::Leg(_)) => badge(theme.good()),
        Some(Ending::Bust) => badge(theme.bad()),
        Some(Ending::Thrown) if visit.points == MAX_VISIT && game.board().grid().is_none() => {
            badge(theme.gold())
        }
        Some(Ending::Thrown) => PLAIN,
    };
    pen.band(row, &text::visit_told(game, visit, theme.ui), band);
}
