//! The form's first step: who plays.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::command::FormCommand;
use crate::game::{MAX_PLAYERS, Participant, PlayersError, Role, Roster, Seat};
use crate::text::form;
use crate::tui::command::{Command, Offer};
use crate::tui::keys::{Click, Input};
use crate::tui::look::badge;
use crate::tui::overlay::page::moved;
use crate::tui::prompt::Prompt;
use crate::tui::widgets::{Cut, Pen, window};

pub struct Names {
    people: Vec<Participant>,
    pub line: Prompt,
    /// The place of the chosen name, or `None` for the line where the next is typed.
    chosen: Option<usize>,
}

fn roster_of<'a>(people: impl Iterator<Item = &'a Participant>) -> Result<Roster, PlayersError> {
    Roster::named(&people.map(|person| &person.name).collect::<Vec<_>>())
}

impl Names {
    pub fn new(people: Option<&Roster>) -> Self {
        let people = people.map(|roster| roster.participants().to_vec()).unwrap_or_default();
        Self { people, line: Prompt::default(), chosen: None }
    }

    /// Returns `None` if nobody is named.
    pub fn roster(&self) -> Option<Roster> {
        roster_of(self.people.iter()).ok()
    }

    /// Takes the line as a name, several with commas, or a count. Returns whether the line is now empty.
    pub fn add_typed(&mut self) -> bool {
        if self.line.is_blank() {
            self.line.clear();
            return true;
        }
        let roster = self.line.text().parse::<Roster>().and_then(|typed| {
            let is_count = typed.are_guests() && !self.line.text().contains(char::is_alphabetic);
            // Real names take the place of numbered ones, and a count takes the place of all.
            let replaces = is_count || self.people.iter().all(|person| matches!(person.role, Role::Guest(_)));
            let kept: &[Participant] = if replaces { &[] } else { &self.people };
            roster_of(kept.iter().chain(typed.participants()))
        });
        match roster {
            Ok(roster) => *self = Self::new(Some(&roster)),
            Err(error) => self.line.hand_back(error),
        }
        self.line.is_blank()
    }

    pub fn offers(&self) -> Vec<Offer<FormCommand>> {
        use FormCommand::{RemoveName, RemoveNames};
        match self.chosen {
            Some(_) => vec![RemoveName.prominent(), RemoveName.also_on(Input::Backspace)],
            None if self.people.is_empty() || !self.line.text().is_empty() => Vec::new(),
            None => vec![Offer::arrows_choose(), RemoveNames.prominent()],
        }
    }

    pub fn remove_chosen(&mut self) {
        if let Some(place) = self.chosen.take() {
            self.people.remove(place);
        }
    }

    pub fn edit(&mut self, input: &Input) {
        let count = self.people.len();
        match input {
            Input::Up | Input::Down | Input::Click(_) => {
                let place = moved(self.chosen.unwrap_or(count), count + 1, input);
                self.chosen = (place < count).then_some(place);
            }
            Input::Backspace if self.line.text().is_empty() => {
                let last = self.people.pop().filter(|person| person.role == Role::Person);
                self.line.set(&last.map(|person| person.name).unwrap_or_default());
            }
            _ => {
                self.chosen = None;
                self.line.edit(input);
            }
        }
    }

    pub fn draw(&self, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        let count = self.people.len();
        for place in window(count + 1, area.height.into(), self.chosen.unwrap_or(count)) {
            let row = area.cut_top(1);
            pen.targets.add(row, Click::Row(place));
            let colour = look.strong_player(Seat(place));
            let number = Span::styled(format!("{:>2}  ", place + 1), colour);
            match self.people.get(place) {
                Some(person) => {
                    let style = if self.chosen == Some(place) { badge(colour) } else { colour };
                    pen.line(row, vec![number, Span::styled(look.say(person), style)]);
                }
                None if count == MAX_PLAYERS => {
                    self.line.draw(pen, row, "    ".into(), form::TABLE_FULL.get(look.ui))
                }
                None => {
                    let placeholder = if count == 0 { form::FIRST_NAME } else { form::NEXT_NAME };
                    self.line.draw(pen, row, number.into(), placeholder.get(look.ui));
                }
            }
        }
    }
}
