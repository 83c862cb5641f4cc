//! The form's second step: a short list of ways to play, each with a line that explains it.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::catalog::{Request, Way};
use crate::text::{Say, form};
use crate::tui::keys::Input;
use crate::tui::look::{BOLD, Look};
use crate::tui::pages::list::{ChoiceList, moved};
use crate::tui::widgets::{Pen, cells, widest};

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

    pub fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let widths = &[Constraint::Length(self.name_width(look)), Constraint::Fill(1)];
        let list =
            ChoiceList { count: self.entries.len(), chosen: Some(self.place), widths, opens_on_click: true };
        list.draw(pen, area, |place| {
            let name = Span::styled(format!(" {}", self.name(place, look)), BOLD);
            Row::new([name, Span::styled(self.explanation(place, look), look.faint())])
        });
    }
}
