//! The form's third step: the game's options, one on each row.

use ratatui::layout::Rect;
use ratatui::text::Span;
use tiny_sort::stable::sort_by_key;

use super::word_list::NamedList;
use crate::catalog::{DART_GAMES, Entry, Key, Request, Tab, Value};
use crate::text::lists::{self, ListControl};
use crate::text::{Phrase, Say, boxed, form, options};
use crate::tui::context::Context;
use crate::tui::keys::{Click, Input};
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::prompt::Prompt;
use crate::tui::widgets::table::moved;
use crate::tui::widgets::{Cut, Pen, cells, shorten, window};

const LABEL_WIDTH: u16 = 14;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// Chooses the dart game.
    Game,
    /// Says how the word list is read.
    List(ListControl),
    Option(Key),
}

#[derive(Default)]
pub struct Options {
    /// Rows come and go with the other options, so the chosen one is not kept by its place. `None` is the first.
    chosen: Option<Row>,
    /// Holds the chosen row's value.
    pub line: Prompt,
    /// The line has been typed in, and not read yet.
    is_edited: bool,
    pub list: NamedList,
    /// Whether the rare options have been unfolded.
    shows_all: bool,
}

fn value_of(key: Key, request: &Request, look: Look) -> String {
    request.value(key).map(|value| options::value(key, &value, look.ui)).unwrap_or_default()
}

impl Row {
    fn label(self) -> Phrase {
        match self {
            Self::Game => form::GAME,
            Self::List(control) => control.label(),
            Self::Option(key) => options::label(key),
        }
    }

    fn entry(self, request: &Request) -> Option<&'static Entry> {
        if let Self::Option(key) = self { request.game.option(key) } else { None }
    }

    /// The values that an option's row steps through.
    fn values(self, request: &Request) -> &'static [Value] {
        self.entry(request).map_or(&[], |entry| &entry.steps)
    }

    fn can_be_typed(self, request: &Request) -> bool {
        matches!(
            self,
            Self::Game | Self::List(ListControl::Separator | ListControl::Encoding) | Self::Option(Key::List)
        ) || self.entry(request).is_some_and(Entry::can_be_typed)
    }

    fn is_about_list(self) -> bool {
        matches!(self, Self::List(_) | Self::Option(Key::List | Key::Bank))
    }
}

impl Options {
    /// Returns the rare options that are folded away. One that has been changed stays in view.
    fn folded(&self, request: &Request) -> Vec<Key> {
        let is_changed = |key: Key| request.explicit().iter().any(|(told, _)| *told == key);
        let rare = request.relevant_options().into_iter().filter(|entry| entry.is_rare && !self.shows_all);
        rare.map(|entry| entry.key).filter(|&key| !is_changed(key)).collect()
    }

    fn rows(&self, request: &Request) -> Vec<Row> {
        use ListControl::*;
        let mut rows = if request.game.tab() == Tab::Darts { vec![Row::Game] } else { Vec::new() };
        let (mut entries, folded) = (request.relevant_options(), self.folded(request));
        entries.retain(|entry| !folded.contains(&entry.key));
        sort_by_key(&mut entries, |entry| entry.is_rare);
        for entry in entries {
            rows.push(Row::Option(entry.key));
            if entry.key == Key::List {
                // The sheet comes first, because the other rows come and go with it.
                let controls = [Sheet, Column, MeaningColumn, Separator, Encoding];
                rows.extend(controls.into_iter().filter(|&control| self.list.has(control)).map(Row::List));
            }
        }
        rows
    }

    /// Returns the row's steps as the form shows them.
    fn steps(&self, row: Row, request: &Request, look: Look) -> Vec<String> {
        match row {
            Row::Game => DART_GAMES.map(|game| look.say(game)).into(),
            Row::List(control) => self.list.steps(control, look.ui),
            Row::Option(key) => {
                row.values(request).iter().map(|step| options::value(key, step, look.ui)).collect()
            }
        }
    }

    /// Goes to the step after or before the row's value, going round. From a typed value, it starts at either end.
    fn step(&mut self, row: Row, request: &mut Request, is_forward: bool, cx: &Context) {
        let steps = self.steps(row, request, cx.look);
        let value = self.value(row, request, cx.look);
        let Some(last) = steps.len().checked_sub(1) else { return };
        let wanted = match (steps.iter().position(|step| *step == value), is_forward) {
            (Some(place), true) => (place + 1) % steps.len(),
            (Some(place), false) => place.checked_sub(1).unwrap_or(last),
            (None, true) => 0,
            (None, false) => last,
        };
        self.step_to(row, wanted, request, cx);
    }

    /// Goes to the value at this place among the row's steps.
    fn step_to(&mut self, row: Row, wanted: usize, request: &mut Request, cx: &Context) {
        match row {
            Row::Game => request.change_game(DART_GAMES.get(wanted).copied().unwrap_or(request.game)),
            Row::List(control) => self.list.step_to(control, wanted, cx),
            Row::Option(key) => {
                if let Some(value) = row.values(request).get(wanted) {
                    request.set(key, value.clone());
                }
            }
        }
    }

    /// On the list's own rows, its preview takes the place of the other options.
    pub fn shows_preview(&self, request: &Request) -> bool {
        self.list.has_preview() && self.row(request).is_about_list()
    }

    fn row(&self, request: &Request) -> Row {
        let rows = self.rows(request);
        self.chosen.filter(|row| rows.contains(row)).unwrap_or(rows[0])
    }

    fn value(&self, row: Row, request: &Request, look: Look) -> String {
        match row {
            Row::Game => look.say(request.game),
            Row::List(control) => self.list.value(control, look.ui),
            Row::Option(Key::List) => self.list.path.clone(),
            Row::Option(key) => value_of(key, request, look),
        }
    }

    /// Goes to the row of this option, or else to the first.
    pub fn go_to(&mut self, key: Option<Key>, request: &Request, look: Look) {
        self.chosen = key.map(Row::Option);
        self.shows_all |= key.is_some_and(|key| self.folded(request).contains(&key));
        self.offer_value(request, look);
    }

    fn offer_value(&mut self, request: &Request, look: Look) {
        self.line.set_selected(&self.value(self.row(request), request, look));
        self.is_edited = false;
    }

    pub fn can_step(&self, request: &Request) -> bool {
        match self.row(request) {
            Row::Game => true,
            Row::List(control) => control != ListControl::Encoding,
            row @ Row::Option(_) => !row.values(request).is_empty(),
        }
    }

    pub fn explanation(&self, request: &Request) -> Phrase {
        match self.row(request) {
            Row::Game => form::GAME_EXPLAINED,
            Row::List(control) => control.explanation(),
            Row::Option(key) => options::about(key, request.game.tab()).explanation,
        }
    }

    /// Reads what has been typed into the request. Returns whether it could, and otherwise says why not.
    pub fn settle(&mut self, request: &mut Request, cx: &Context) -> bool {
        if self.is_edited {
            match self.read_line(request, cx) {
                Ok(()) => self.is_edited = false,
                Err(refusal) => self.line.hand_back(refusal),
            }
        }
        !self.is_edited
    }

    fn read_line(&mut self, request: &mut Request, cx: &Context) -> Result<(), Box<dyn Say>> {
        let (row, text) = (self.row(request), self.line.text());
        if row == Row::Game {
            request.change_game(text.parse().map_err(boxed)?);
        } else if let Row::List(control) = row {
            self.list.read_typed(control, text, cx)?;
        } else if let Some(entry) = row.entry(request).filter(|entry| entry.can_be_typed()) {
            request.set(entry.key, entry.read(text).map_err(boxed)?);
        }
        Ok(())
    }

    pub fn edit(&mut self, input: &Input, request: &mut Request, cx: &Context) {
        let look = cx.look;
        let (row, rows) = (self.row(request), self.rows(request));
        let place = rows.iter().position(|&other| other == row).unwrap_or(0);
        match input {
            Input::Click(Click::Row(clicked))
                if *clicked == place && self.can_step(request) && !self.line.has_draft() =>
            {
                self.step(row, request, true, cx)
            }
            Input::Click(Click::Value(wanted)) => self.step_to(row, *wanted, request, cx),
            Input::Up | Input::Down | Input::Click(_) if !self.settle(request, cx) => return,
            Input::Up | Input::Down | Input::Click(_) => {
                // What was typed may have changed the rows.
                let rows = self.rows(request);
                // "More" is the row after the last, and going to it unfolds the rest.
                let folded = self.folded(request).first().copied().map(Row::Option);
                let wanted = moved(place, rows.len() + usize::from(folded.is_some()), input);
                self.shows_all |= wanted == rows.len();
                self.chosen = rows.get(wanted).copied().or(folded);
            }
            Input::Left | Input::Right
                if !self.steps(row, request, look).is_empty() && !self.line.has_draft() =>
            {
                self.step(row, request, *input == Input::Right, cx)
            }
            Input::Type(' ') if !row.can_be_typed(request) => self.step(row, request, true, cx),
            _ if row.can_be_typed(request) => {
                let before = self.line.text().to_owned();
                self.line.edit(input);
                self.is_edited |= self.line.text() != before;
                if row == Row::Option(Key::List) {
                    self.list.follow(self.line.text(), cx);
                }
                return;
            }
            _ => {}
        }
        self.offer_value(request, look);
    }

    pub fn draw(&self, pen: &mut Pen, mut area: Rect, request: &Request) {
        let look = pen.look;
        let mut rows = self.rows(request);
        if self.shows_preview(request) {
            rows.retain(|row| row.is_about_list());
            let own = area.cut_top(rows.len() as u16 + 1);
            self.list.draw_preview(pen, std::mem::replace(&mut area, own));
        }
        let folded = if self.shows_preview(request) { Vec::new() } else { self.folded(request) };
        if !folded.is_empty() {
            let mut more = area.cut_bottom(area.height.saturating_sub(rows.len() as u16).max(1)).cut_top(1);
            pen.on_click(more, Click::Row(rows.len()));
            pen.line(more.cut_left(LABEL_WIDTH + 1), format!("  {}", form::MORE.get(look.ui)));
            let names: Vec<&str> = folded.iter().map(|&key| options::label(key).get(look.ui)).collect();
            pen.line(more, Span::styled(shorten(&names.join(", "), more.width), look.faint()));
        }
        let place = rows.iter().position(|&row| row == self.row(request)).unwrap_or(0);
        for &row in &rows[window(rows.len(), area.height.into(), place)] {
            let mut line = area.cut_top(1);
            let is_chosen = row == self.row(request);
            let in_all = self.rows(request).iter().position(|&own| own == row);
            pen.on_click(line, Click::Row(in_all.unwrap_or_default()));
            let label = format!("{} {}", if is_chosen { "▶" } else { " " }, row.label().get(look.ui));
            pen.line(line.cut_left(LABEL_WIDTH), Span::styled(label, if is_chosen { BOLD } else { PLAIN }));
            self.draw_value(row, request, pen, line);
        }
    }

    /// The chosen row shows all its steps if they fit, and otherwise the line.
    fn draw_value(&self, row: Row, request: &Request, pen: &mut Pen, mut area: Rect) {
        let look = pen.look;
        let value = self.value(row, request, look);
        let placeholder = match row {
            Row::Option(Key::List) => value_of(Key::List, request, look),
            Row::List(_) => look.say(lists::AUTOMATIC),
            Row::Option(Key::Seed | Key::Numbers | Key::Prizes | Key::PrizeWedges) => {
                look.say(form::BY_CHANCE)
            }
            Row::Option(Key::Starts) => look.say(form::ALL_THE_SAME),
            _ => String::new(),
        };
        let steps = self.steps(row, request, look);
        let has_room = steps.iter().map(|step| cells(step) + 2).sum::<u16>() <= area.width;
        if row != self.row(request) {
            let shown = if value.is_empty() { placeholder } else { value };
            pen.line(area, Span::styled(format!(" {shown}"), look.key()));
        } else if !self.is_edited && steps.contains(&value) && has_room {
            for (place, step) in steps.iter().enumerate() {
                let style = if *step == value { badge(look.key()) } else { look.faint() };
                pen.button(&mut area, Span::styled(format!(" {step} "), style), Click::Value(place));
            }
        } else {
            self.line.draw(pen, area, " ".into(), &placeholder);
        }
    }
}
