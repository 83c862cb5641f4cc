//! The form's first step: who plays.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::FormCommand;
use crate::game::roster::MAX_ENTRANTS;
use crate::game::tournament::{Format, MIN_ENTRANTS};
use crate::game::{MAX_PLAYERS, Participant, PlayersError, Role, Roster, Seat};
use crate::stats::Summary;
use crate::text::{commands, form, tournament};
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::keys::{Click, Input};
use crate::tui::look::badge;
use crate::tui::prompt::Prompt;
use crate::tui::targets::Target;
use crate::tui::task::Task;
use crate::tui::widgets::table::moved;
use crate::tui::widgets::{Cut, Pen, cells, window};

pub struct Names {
    people: Vec<Participant>,
    pub line: Prompt,
    /// The place of the chosen name, or `None` for the line where the next is typed.
    chosen: Option<usize>,
    /// The format that was chosen. It counts only while there are enough names for a tournament.
    format: Option<Format>,
    /// The names in the saved games, the latest first.
    recent: Task<Vec<Participant>>,
}

const MOST_RECENT_SHOWN: usize = 6;

fn recent_players(games: &[Summary]) -> Vec<Participant> {
    let mut players: Vec<Participant> = Vec::new();
    for player in games.iter().flat_map(|game| game.roster.people()).filter(|player| !player.is_guest()) {
        if players.len() < MAX_PLAYERS + MOST_RECENT_SHOWN
            && !players.iter().any(|other| other.is(&player.identity()))
        {
            players.push(player.clone());
        }
    }
    players
}

fn roster_of<'a>(people: impl Iterator<Item = &'a Participant>) -> Result<Roster, PlayersError> {
    Roster::named_within(&people.map(|person| &person.name).collect::<Vec<_>>(), 1..=MAX_ENTRANTS)
}

impl Names {
    pub fn new(people: Option<&Roster>, cx: &Context) -> Self {
        let store = cx.store.clone();
        let recent = Task::start(&cx.workers, move || recent_players(&store.history().games));
        let people = people.map(|roster| roster.participants().to_vec()).unwrap_or_default();
        Self { people, line: Prompt::default(), chosen: None, format: None, recent }
    }

    pub fn seat_for(&mut self, format: Format, entrants: &Roster) {
        self.people = entrants.participants().to_vec();
        self.format = Some(format);
    }

    /// Returns the formats on offer, where `None` is one game for all. More names than a table seats need a tournament.
    fn formats(&self) -> Vec<Option<Format>> {
        let one_game = (self.people.len() <= MAX_PLAYERS).then_some(None);
        let tournaments = Format::ALL.map(Some).into_iter().filter(|_| self.people.len() >= MIN_ENTRANTS);
        one_game.into_iter().chain(tournaments).collect()
    }

    fn format(&self) -> Option<Format> {
        let formats = self.formats();
        if formats.contains(&self.format) { self.format } else { formats[0] }
    }

    pub fn choose_next_format(&mut self) {
        let formats = self.formats();
        let place = formats.iter().position(|&format| format == self.format()).unwrap_or(0);
        self.format = formats[(place + 1) % formats.len()];
    }

    /// Returns the format and the entrants, if a tournament is chosen.
    pub fn tournament(&self) -> Option<(Format, Roster)> {
        self.format().zip(roster_of(self.people.iter()).ok())
    }

    /// Returns whether the recent players have just come.
    pub fn update(&mut self) -> bool {
        self.recent.poll()
    }

    /// Returns the recent players who have no seat yet.
    fn unseated(&self) -> Vec<&Participant> {
        let is_seated = |player: &Participant| self.people.iter().any(|seated| seated.is(&player.identity()));
        self.recent
            .answer()
            .into_iter()
            .flatten()
            .filter(|player| !is_seated(player))
            .take(MOST_RECENT_SHOWN)
            .collect()
    }

    /// Puts the next recent player on the line, where Enter seats them.
    pub fn offer_next_recent(&mut self) {
        let unseated = self.unseated();
        let next =
            unseated.iter().position(|player| player.name == self.line.text()).map_or(0, |place| place + 1);
        let name = unseated.get(next).map(|player| player.name.clone()).unwrap_or_default();
        self.line.set_selected(&name);
    }

    pub fn move_chosen(&mut self, seats: isize) {
        if let Some(place) = self.chosen
            && let Some(other) = place.checked_add_signed(seats).filter(|&other| other < self.people.len())
        {
            self.people.swap(place, other);
            self.chosen = Some(other);
        }
    }

    pub fn remove_all(&mut self) {
        self.people.clear();
    }

    /// Returns who plays the first game, or `None` if nobody is named.
    pub fn roster(&self) -> Option<Roster> {
        roster_of(self.people.iter().take(if self.format().is_some() { 2 } else { MAX_PLAYERS })).ok()
    }

    /// Returns how many names the line would be if its spaces parted them, and whether Enter takes it so. Two words
    /// are likelier to be one name.
    pub fn spaced_names(&self) -> Option<(usize, bool)> {
        let (text, count) = (self.line.text(), self.line.text().split_whitespace().count());
        let is_known = self.unseated().iter().any(|player| player.name == text);
        (count > 1 && !text.contains([',', '，']) && !is_known).then_some((count, count > 2))
    }

    /// Takes the line as a name, several, or a count. Returns whether the line is now empty.
    pub fn add_typed(&mut self, takes_spaces_otherwise: bool) -> bool {
        if self.line.is_blank() {
            self.line.clear();
            return true;
        }
        let are_parted =
            self.spaced_names().is_some_and(|(_, are_parted)| are_parted != takes_spaces_otherwise);
        let text = self.line.text();
        let text =
            if are_parted { Vec::from_iter(text.split_whitespace()).join(",") } else { text.to_owned() };
        let roster = Roster::read_within(&text, 1..=MAX_ENTRANTS).and_then(|typed| {
            let is_count = typed.are_guests() && !self.line.text().contains(char::is_alphabetic);
            // Real names take the place of numbered ones, and a count takes the place of all.
            let replaces = is_count || self.people.iter().all(|person| matches!(person.role, Role::Guest(_)));
            let kept: &[Participant] = if replaces { &[] } else { &self.people };
            roster_of(kept.iter().chain(typed.participants()))
        });
        match roster {
            Ok(roster) => {
                self.people = roster.participants().to_vec();
                self.line.clear();
                self.chosen = None;
            }
            Err(error) => self.line.hand_back(error),
        }
        self.line.is_blank()
    }

    pub fn offers(&self) -> Vec<Offer<FormCommand>> {
        use FormCommand::*;
        if self.chosen.is_some() {
            let moving = [
                Offer::hint("←→", commands::MOVE_SEAT),
                MoveUp.also_on(Input::Left),
                MoveDown.also_on(Input::Right),
            ];
            return [RemoveName.prominent(), RemoveName.also_on(Input::Backspace)]
                .into_iter()
                .chain(moving)
                .collect();
        }
        let mut offers = Vec::from_iter(self.spaced_names().map(|_| AddOtherwise.prominent()));
        if self.formats().len() > 1 {
            offers.push(OtherFormat.prominent());
        }
        if !self.line.has_draft() && !self.line.is_refusing() && !self.unseated().is_empty() {
            offers.push(NextRecent.prominent());
        }
        if !self.people.is_empty() && self.line.text().is_empty() {
            offers.extend([Offer::arrows_choose(), RemoveNames.prominent()]);
        }
        offers
    }

    pub fn remove_chosen(&mut self) {
        if let Some(place) = self.chosen.take() {
            self.people.remove(place);
        }
    }

    pub fn edit(&mut self, input: &Input) {
        let count = self.people.len();
        match input {
            Input::Click(Click::Value(place)) => {
                let name = self.unseated().get(*place).map(|player| player.name.clone());
                self.line.set(&name.unwrap_or_default());
                self.add_typed(false);
            }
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

    /// Draws the formats on offer, and under them what the chosen one means.
    fn draw_formats(&self, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        let mut line = Line::from(format!("    {} ", look.say(tournament::FORM_LABEL)));
        for format in self.formats() {
            let name = format.map_or_else(|| look.say(tournament::FORM_NONE), |format| look.say(format));
            line.push_span(Span::styled(
                format!(" {name} "),
                if format == self.format() { badge(look.key()) } else { look.faint() },
            ));
        }
        line.push_span(Span::styled(format!("  {}", FormCommand::OtherFormat.key_name()), look.key()));
        let row = area.cut_top(1);
        pen.line(row, line);
        if let Some(key) = FormCommand::OtherFormat.key() {
            pen.on_click(row, Target::Press(key));
        }
        let explanation =
            self.format().map(|format| format!("    {}", look.say(tournament::explanation(format))));
        pen.line(area, Span::styled(explanation.unwrap_or_default(), look.faint()));
    }

    pub fn draw(&self, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        if self.formats().len() > 1 {
            self.draw_formats(pen, area.cut_bottom(if area.height > 8 { 3 } else { 1 }));
        }
        let count = self.people.len();
        let unseated = self.unseated();
        if !unseated.is_empty() && usize::from(area.height) > count + 1 {
            let mut row = area.cut_bottom(area.height - count as u16 - 1).cut_top(2).cut_bottom(1);
            let label = format!("    {}", look.say(form::RECENT));
            pen.line(row.cut_left(cells(&label)), Span::styled(label, look.faint()));
            for (place, player) in unseated.into_iter().enumerate() {
                let style = if player.name == self.line.text() { badge(look.key()) } else { look.key() };
                pen.button(
                    &mut row,
                    Span::styled(format!(" {} ", look.say(player)), style),
                    Click::Value(place),
                );
            }
        }
        for place in window(count + 1, area.height.into(), self.chosen.unwrap_or(count)) {
            let row = area.cut_top(1);
            pen.on_click(row, Click::Row(place));
            let colour = look.strong_player(Seat(place));
            let number = Span::styled(format!("{:>2}  ", place + 1), colour);
            match self.people.get(place) {
                Some(person) => {
                    let style = if self.chosen == Some(place) { badge(colour) } else { colour };
                    pen.line(row, vec![number, Span::styled(look.say(person), style)]);
                }
                None if count == MAX_ENTRANTS => {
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
