//! The form's third step: the game's options, one on each row.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::typed_path::typed_path;
use crate::catalog::{Choice, DART_GAMES, Key, Request, Tab};
use crate::store::{ListError, Store};
use crate::text::{Phrase, form, options};
use crate::tui::keys::Input;
use crate::tui::overlay::page::moved;
use crate::tui::prompt::Prompt;
use crate::tui::theme::{BOLD, PLAIN, Theme, badge};
use crate::tui::widgets::{Cut, Pen, padded, window};
use crate::words::Skipped;

const LABEL_WIDTH: u16 = 14;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    /// Which dart game.
    Game,
    Option(Key),
}

#[derive(Default)]
pub struct Options {
    place: usize,
    /// Holds the chosen row's value.
    pub line: Prompt,
    /// The line has been typed in, and not read yet.
    is_edited: bool,
    /// It is read only when the game starts.
    list_path: String,
}

fn rows(request: &Request) -> Vec<Row> {
    let game = (request.game.tab() == Tab::Darts).then_some(Row::Game);
    game.into_iter().chain(request.keys().into_iter().map(Row::Option)).collect()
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
        if let Self::Option(key) = self { options::about(key).label } else { form::GAME }
    }

    fn can_be_typed(self) -> bool {
        if let Self::Option(key) = self { key == Key::List || key.can_be_typed() } else { true }
    }

    fn steps(self, theme: Theme) -> Vec<String> {
        match self {
            Self::Game => DART_GAMES.map(|game| theme.say(game)).into(),
            Self::Option(key) => key.steps().iter().map(|step| theme.say(step)).collect(),
        }
    }
}

impl Options {
    fn row(&self, request: &Request) -> Row {
        let rows = rows(request);
        rows[self.place.min(rows.len() - 1)]
    }

    fn value(&self, row: Row, request: &Request, theme: Theme) -> String {
        match row {
            Row::Game => theme.say(request.game),
            Row::Option(Key::List) => self.list_path.clone(),
            Row::Option(key) => request.value(key).map(|choice| theme.say(choice)).unwrap_or_default(),
        }
    }

    /// To the row of this option, or else to the first.
    pub fn go_to(&mut self, key: Option<Key>, request: &Request, theme: Theme) {
        self.place = rows(request).iter().position(|&row| Some(row) == key.map(Row::Option)).unwrap_or(0);
        self.offer_value(request, theme);
    }

    fn offer_value(&mut self, request: &Request, theme: Theme) {
        self.line.offer(&self.value(self.row(request), request, theme));
        self.is_edited = false;
    }

    pub fn can_step(&self, request: &Request) -> bool {
        !matches!(self.row(request), Row::Option(key) if key.steps().is_empty())
    }

    pub fn explanation(&self, request: &Request) -> Phrase {
        if let Row::Option(key) = self.row(request) {
            options::about(key).explanation
        } else {
            form::GAME_EXPLAINED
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
            Row::Option(key) => match key.read(text) {
                Some(choice) => choice.map(|choice| request.tell(choice)),
                None => {
                    text.trim().clone_into(&mut self.list_path);
                    Ok(())
                }
            },
        };
        self.is_edited = outcome.map_err(|error| self.line.hand_back(error)).is_err();
        !self.is_edited
    }

    /// Where a file is named, it takes the place of the list last played with.
    pub fn import_list(&self, request: &mut Request, store: &Store) -> Result<Option<Skipped>, ListError> {
        if self.list_path.is_empty() || !request.keys().contains(&Key::List) {
            return Ok(None);
        }
        let (list, skipped) = store.import_word_list(&typed_path(&self.list_path))?;
        request.tell(Choice::List(Some(list)));
        Ok(skipped)
    }

    pub fn edit(&mut self, input: &Input, request: &mut Request, theme: Theme) {
        let row = self.row(request);
        match input {
            Input::Up | Input::Down if !self.settle(request) => return,
            Input::Up | Input::Down => self.place = moved(self.place, rows(request).len(), input),
            Input::Left | Input::Right if !row.steps(theme).is_empty() => {
                step(row, request, *input == Input::Right)
            }
            Input::Type(' ') if !row.can_be_typed() => step(row, request, true),
            _ if row.can_be_typed() => {
                let before = self.line.text().to_owned();
                self.line.edit(input);
                self.is_edited |= self.line.text() != before;
                return;
            }
            _ => {}
        }
        self.offer_value(request, theme);
    }

    pub fn draw(&self, pen: &mut Pen, mut area: Rect, request: &Request) {
        let theme = pen.theme;
        let rows = rows(request);
        for &row in &rows[window(rows.len(), area.height.into(), self.place)] {
            let line = area.cut_top(1);
            let is_chosen = row == self.row(request);
            let label = format!("{} {}", if is_chosen { "▶" } else { " " }, row.label().get(theme.ui));
            let label = Span::styled(padded(&label, LABEL_WIDTH), if is_chosen { BOLD } else { PLAIN });
            let value = self.value(row, request, theme);
            let placeholder = match row {
                Row::Option(Key::List) => {
                    request.value(Key::List).map(|list| theme.say(list)).unwrap_or_default()
                }
                Row::Option(Key::Seed | Key::Numbers) => theme.say(form::BY_CHANCE),
                _ => String::new(),
            };
            let steps = row.steps(theme);
            let all_steps = steps.iter().map(|step| {
                Span::styled(
                    format!(" {step} "),
                    if *step == value { badge(theme.key()) } else { theme.faint() },
                )
            });
            let all_steps = Line::from_iter([label.clone()].into_iter().chain(all_steps));
            if !is_chosen {
                let shown = if value.is_empty() { placeholder } else { value };
                pen.line(line, vec![label, Span::styled(format!(" {shown}"), theme.key())]);
            } else if !self.is_edited && steps.contains(&value) && all_steps.width() <= line.width.into() {
                pen.line(line, all_steps);
            } else {
                self.line.draw(pen, line, vec![label, " ".into()].into(), &placeholder);
            }
        }
    }
}

fn step(row: Row, request: &mut Request, is_forward: bool) {
    match row {
        Row::Game => {
            let game = stepped(DART_GAMES.into(), Some(&request.game), is_forward);
            request.change_game(game.unwrap_or(request.game));
        }
        Row::Option(key) => {
            let choice = stepped(key.steps(), request.value(key).as_ref(), is_forward);
            choice.into_iter().for_each(|choice| request.tell(choice));
        }
    }
}
