//! The form's third step: the game's options, one on each row.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::list_file::ListFile;
use crate::catalog::{DART_GAMES, Key, Request, Tab};
use crate::text::{Phrase, form, lists, options};
use crate::tui::click::Click;
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::overlay::page::moved;
use crate::tui::prompt::Prompt;
use crate::tui::widgets::{Cut, Pen, padded, window};

const LABEL_WIDTH: u16 = 14;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// Which dart game.
    Game,
    /// Which column of the word list.
    Column,
    Option(Key),
}

#[derive(Default)]
pub struct Options {
    place: usize,
    /// Holds the chosen row's value.
    pub line: Prompt,
    /// The line has been typed in, and not read yet.
    is_edited: bool,
    pub list: ListFile,
}

/// The value after or before this one, going round. From a typed value, it starts at either end.
fn stepped<T: PartialEq>(mut steps: Vec<T>, current: Option<&T>, is_forward: bool) -> Option<T> {
    if !is_forward {
        steps.reverse();
    }
    let next =
        steps.iter().position(|step| Some(step) == current).map_or(0, |place| (place + 1) % steps.len());
    steps.into_iter().nth(next)
}

impl Row {
    fn label(self) -> Phrase {
        match self {
            Self::Game => form::GAME,
            Self::Column => lists::COLUMN,
            Self::Option(key) => options::about(key).label,
        }
    }

    fn can_be_typed(self) -> bool {
        if let Self::Option(key) = self { key == Key::List || key.can_be_typed() } else { self == Self::Game }
    }

    fn is_about_list(self) -> bool {
        matches!(self, Self::Column | Self::Option(Key::List | Key::Bank))
    }
}

impl Options {
    fn rows(&self, request: &Request) -> Vec<Row> {
        let mut rows = Vec::from_iter((request.game.tab() == Tab::Darts).then_some(Row::Game));
        for key in request.keys() {
            rows.push(Row::Option(key));
            rows.extend((key == Key::List && self.list.has_columns()).then_some(Row::Column));
        }
        rows
    }

    fn steps(&self, row: Row, look: Look) -> Vec<String> {
        match row {
            Row::Game => DART_GAMES.map(|game| look.say(game)).into(),
            Row::Column => self.list.column_names(),
            Row::Option(key) => key.steps().iter().map(|step| look.say(step)).collect(),
        }
    }

    fn step(&mut self, row: Row, request: &mut Request, is_forward: bool, cx: &Context) {
        match row {
            Row::Game => {
                let game = stepped(DART_GAMES.into(), Some(&request.game), is_forward);
                request.change_game(game.unwrap_or(request.game));
            }
            Row::Column => self.list.step_column(is_forward, cx),
            Row::Option(key) => {
                let choice = stepped(key.steps(), request.value(key).as_ref(), is_forward);
                choice.into_iter().for_each(|choice| request.tell(choice));
            }
        }
    }

    /// To the value at this place among the row's steps.
    fn step_to(&mut self, row: Row, wanted: usize, request: &mut Request, cx: &Context) {
        match row {
            Row::Game => request.change_game(DART_GAMES.get(wanted).copied().unwrap_or(request.game)),
            Row::Column => self.list.pick_column(wanted, cx),
            Row::Option(key) => {
                key.steps().into_iter().skip(wanted).take(1).for_each(|choice| request.tell(choice))
            }
        }
    }

    /// On the list's own rows, its preview takes the place of the other options.
    pub fn shows_preview(&self, request: &Request) -> bool {
        self.list.has_preview() && self.row(request).is_about_list()
    }

    fn row(&self, request: &Request) -> Row {
        let rows = self.rows(request);
        rows[self.place.min(rows.len() - 1)]
    }

    fn value(&self, row: Row, request: &Request, look: Look) -> String {
        match row {
            Row::Game => look.say(request.game),
            Row::Column => self.list.column_name(),
            Row::Option(Key::List) => self.list.path.clone(),
            Row::Option(key) => request.value(key).map(|choice| look.say(choice)).unwrap_or_default(),
        }
    }

    /// To the row of this option, or else to the first.
    pub fn go_to(&mut self, key: Option<Key>, request: &Request, look: Look) {
        self.place =
            self.rows(request).iter().position(|&row| Some(row) == key.map(Row::Option)).unwrap_or(0);
        self.offer_value(request, look);
    }

    fn offer_value(&mut self, request: &Request, look: Look) {
        self.line.set_selected(&self.value(self.row(request), request, look));
        self.is_edited = false;
    }

    pub fn can_step(&self, request: &Request) -> bool {
        !matches!(self.row(request), Row::Option(key) if key.steps().is_empty())
    }

    pub fn explanation(&self, request: &Request) -> Phrase {
        match self.row(request) {
            Row::Game => form::GAME_EXPLAINED,
            Row::Column => lists::COLUMN_EXPLAINED,
            Row::Option(key) => options::about(key).explanation,
        }
    }

    /// Reads what has been typed into the request. Returns whether it could, and otherwise says why not.
    pub fn settle(&mut self, request: &mut Request) -> bool {
        if !self.is_edited {
            return true;
        }
        let text = self.line.text();
        let outcome = match self.row(request) {
            Row::Game => text.parse().map(|game| request.change_game(game)),
            Row::Option(key) => key.read(text).map_or(Ok(()), |read| read.map(|choice| request.tell(choice))),
            Row::Column => Ok(()),
        };
        self.is_edited = outcome.map_err(|error| self.line.hand_back(error)).is_err();
        !self.is_edited
    }

    pub fn edit(&mut self, input: &Input, request: &mut Request, cx: &Context) {
        let look = cx.look;
        let row = self.row(request);
        match input {
            Input::Click(Click::Row(place)) if *place == self.place && self.can_step(request) => {
                self.step(row, request, true, cx)
            }
            Input::Click(Click::Value(wanted)) => self.step_to(row, *wanted, request, cx),
            Input::Up | Input::Down | Input::Click(_) if !self.settle(request) => return,
            Input::Up | Input::Down | Input::Click(_) => {
                self.place = moved(self.place, self.rows(request).len(), input)
            }
            Input::Left | Input::Right if !self.steps(row, look).is_empty() => {
                self.step(row, request, *input == Input::Right, cx)
            }
            Input::Type(' ') if !row.can_be_typed() => self.step(row, request, true, cx),
            _ if row.can_be_typed() => {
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
            self.list.draw(pen, std::mem::replace(&mut area, own));
        }
        let place = rows.iter().position(|&row| row == self.row(request)).unwrap_or(0);
        for &row in &rows[window(rows.len(), area.height.into(), place)] {
            let line = area.cut_top(1);
            let is_chosen = row == self.row(request);
            let in_all = self.rows(request).iter().position(|&own| own == row);
            pen.targets.add(line, Click::Row(in_all.unwrap_or_default()));
            let label = format!("{} {}", if is_chosen { "▶" } else { " " }, row.label().get(look.ui));
            let label = Span::styled(padded(&label, LABEL_WIDTH), if is_chosen { BOLD } else { PLAIN });
            let value = self.value(row, request, look);
            let placeholder = match row {
                Row::Option(Key::List) => {
                    request.value(Key::List).map(|list| look.say(list)).unwrap_or_default()
                }
                Row::Option(Key::Seed | Key::Numbers) => look.say(form::BY_CHANCE),
                Row::Option(Key::Starts) => look.say(form::ALL_THE_SAME),
                _ => String::new(),
            };
            let steps = self.steps(row, look);
            let all_steps = steps.iter().map(|step| {
                Span::styled(
                    format!(" {step} "),
                    if *step == value { badge(look.key()) } else { look.faint() },
                )
            });
            let all_steps = Line::from_iter([label.clone()].into_iter().chain(all_steps));
            if !is_chosen {
                let shown = if value.is_empty() { placeholder } else { value };
                pen.line(line, vec![label, Span::styled(format!(" {shown}"), look.key())]);
            } else if !self.is_edited && steps.contains(&value) && all_steps.width() <= line.width.into() {
                let mut rest = line;
                pen.line(rest.cut_left(LABEL_WIDTH), label);
                for (value, step) in all_steps.spans.into_iter().skip(1).enumerate() {
                    pen.button(&mut rest, step, Click::Value(value));
                }
            } else {
                self.line.draw(pen, line, vec![label, " ".into()].into(), &placeholder);
            }
        }
    }
}
