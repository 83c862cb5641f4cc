//! The form's second step: a short list of ways to play, each with a line that explains it.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::command::FormCommand;
use crate::catalog::{Request, Way};
use crate::text::{Say, form};
use crate::tui::command::Command;
use crate::tui::keys::Input;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::overlay::page::{moved, note_rows};
use crate::tui::widgets::{Cut, Pen, cells, padded, shorten, widest, window};

pub struct Ways {
    /// Each way with its options. If the current options match no way, they come last with `None`.
    entries: Vec<(Option<Way>, Request)>,
    place: usize,
}

impl Ways {
    pub fn new(current: &Request) -> Self {
        let mut entries: Vec<_> =
            Way::all(current.game.tab()).into_iter().map(|way| (Some(way), way.request())).collect();
        let values = |request: &Request| {
            request.relevant_options().into_iter().map(|entry| request.value(entry.key)).collect::<Vec<_>>()
        };
        // The number of players can decide a default, so each way is tried with the same ones.
        let is_current = |request: &Request| {
            let mut request = request.clone();
            request.people.clone_from(&current.people);
            request.game == current.game && values(&request) == values(current)
        };
        let place = entries.iter().position(|(_, request)| is_current(request)).unwrap_or(entries.len());
        if place == entries.len() {
            entries.push((None, current.clone()));
        }
        Self { entries, place }
    }

    /// Moves through the list by this key, and returns the options of the way that is then chosen.
    pub fn after(&mut self, input: &Input) -> &Request {
        self.place = moved(self.place, self.entries.len(), input);
        &self.entries[self.place].1
    }

    pub fn chosen_in_words(&self) -> Box<dyn Say> {
        match self.entries[self.place].clone() {
            (Some(way), _) => Box::new(form::way_explained(way)),
            (None, request) => Box::new(request),
        }
    }

    fn name(&self, place: usize, look: Look) -> String {
        self.entries[place].0.map_or_else(|| look.say(form::OWN_WAY), |way| look.say(way))
    }

    fn name_width(&self, look: Look) -> u16 {
        widest((0..self.entries.len()).map(|place| self.name(place, look))).max(11) + 2
    }

    fn explanation(&self, place: usize, look: Look) -> String {
        match &self.entries[place] {
            (Some(way), _) => look.say(form::explanation(*way)),
            (None, request) => look.say(request),
        }
    }

    /// Returns the chosen way's explanation if its row has no room for it, so that it can stand under the list.
    pub fn explanation_if_cut(&self, look: Look, width: u16) -> String {
        let explanation = self.explanation(self.place, look);
        if cells(&explanation) + self.name_width(look) + 2 > width { explanation } else { String::new() }
    }

    pub fn draw(&self, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        let pitch = if self.entries.len() * 2 <= usize::from(area.height) + 1 { 2 } else { 1 };
        let room = area.width.saturating_sub(self.name_width(look) + 2);
        for place in window(self.entries.len(), area.height.into(), self.place) {
            let is_chosen = place == self.place;
            let name = self.name(place, look);
            let spans = vec![
                Span::styled(if is_chosen { "▶" } else { " " }, look.key()),
                Span::styled(
                    padded(&format!(" {name}"), self.name_width(look)),
                    if is_chosen { badge(look.key()) } else { BOLD },
                ),
                Span::styled(
                    format!(" {}", shorten(&self.explanation(place, look), room)),
                    if is_chosen { PLAIN } else { look.faint() },
                ),
            ];
            let row = area.cut_top(pitch);
            pen.line(row, spans);
            note_rows(pen, row, place..place + 1, self.place, FormCommand::StartGame.key());
        }
    }
}
