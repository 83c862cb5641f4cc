//! The new-game form. It opens on the names, and keeps the options one step further in.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::options::{Field, Options};
use super::{Overlay, Request, moved};
use crate::game::{MAX_PLAYERS, Players};
use crate::store::{Setup, Tab};
use crate::tui::context::Context;
use crate::tui::keys::{Action, Hint};
use crate::tui::prompt::Prompt;
use crate::tui::theme::{BOLD, PLAIN, badge};
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};

const WIDTH: u16 = 62;
const HEIGHT: u16 = 17;
const LABEL_WIDTH: u16 = 12;

pub struct Form {
    names: Vec<String>,
    name_line: Prompt,
    /// A name in the list, or `None` for the line where the next is typed.
    chosen_name: Option<usize>,
    options: Options,
    /// `None` on the page of names.
    chosen_field: Option<usize>,
    value_line: Prompt,
}

impl Form {
    pub fn new(last: &Setup) -> Self {
        let (options, mut names) = (Options::of(last), last.players().names().to_vec());
        if let Setup::Words(settings) = last
            && let Some(computer) = settings.computer
        {
            names.remove(computer.seat);
        }
        if names == Players::numbered(options.usual_count()).names() {
            names.clear();
        }
        Self {
            names,
            name_line: Prompt::default(),
            chosen_name: None,
            options,
            chosen_field: None,
            value_line: Prompt::default(),
        }
    }

    fn field(&self) -> Option<Field> {
        self.options.fields().get(self.chosen_field?).copied()
    }

    fn players(&self) -> Result<Players, String> {
        if self.names.is_empty() {
            Ok(Players::numbered(self.options.usual_count()))
        } else {
            Players::named(&self.names).map_err(|error| error.to_string())
        }
    }

    /// Takes the line as a name, several with commas, or a count. Returns whether it could.
    fn add_names(&mut self) -> bool {
        let typed = self.name_line.text().parse::<Players>().and_then(|typed| {
            let is_count = typed.are_numbered() && !self.name_line.text().contains(char::is_alphabetic);
            // Real names take the place of numbered ones, and a count takes the place of all.
            let replaces = is_count || self.players().is_ok_and(|players| players.are_numbered());
            Players::named(&[if replaces { &[] } else { &self.names[..] }, typed.names()].concat())
        });
        match &typed {
            Ok(players) => {
                self.names = players.names().to_vec();
                self.name_line.clear();
            }
            Err(error) => self.name_line.hand_back(error),
        }
        typed.is_ok()
    }

    fn start(&mut self, cx: &Context) -> Option<Request> {
        let setup = self.players().and_then(|players| self.options.setup(players, &cx.store));
        let checked = setup.and_then(|(setup, news)| match setup {
            Setup::Words(_) if setup.players().count() == 1 => {
                Err("add a second player, or a computer among the options".to_owned())
            }
            _ => Ok(Request::Start(setup.checked().map_err(|illegal| illegal.0)?, news)),
        });
        let line = if self.chosen_field.is_some() { &mut self.value_line } else { &mut self.name_line };
        checked.map_err(|refusal| line.hand_back(refusal)).ok()
    }

    fn act_on_names(&mut self, action: &Action) {
        let count = self.names.len();
        match (action, self.chosen_name) {
            (Action::Up | Action::Down, chosen) => {
                self.chosen_name =
                    Some(moved(chosen.unwrap_or(count), count + 1, action)).filter(|&place| place < count)
            }
            (Action::Backspace | Action::Delete, Some(place)) => {
                self.names.remove(place);
                self.chosen_name = None;
            }
            (Action::Backspace, None) if self.name_line.text().is_empty() => {
                self.name_line.set(&self.names.pop().unwrap_or_default())
            }
            (Action::DeleteLine, _) if self.name_line.text().is_empty() => {
                (self.names, self.chosen_name) = (Vec::new(), None)
            }
            _ => {
                self.chosen_name = None;
                self.name_line.edit(action);
            }
        }
    }

    fn act_on_options(&mut self, action: &Action, field: Field) {
        match action {
            Action::Up | Action::Down => {
                self.chosen_field =
                    self.chosen_field.map(|place| moved(place, self.options.fields().len(), action))
            }
            Action::Left | Action::Right if field.about().choices.len() > 1 => {
                self.options.step(field, *action == Action::Right)
            }
            Action::Type(' ') if !field.about().is_open => self.options.step(field, true),
            _ if field.about().is_open => {
                self.value_line.edit(action);
                return self.options.put(field, self.value_line.text());
            }
            _ => {}
        }
        self.offer_value();
    }

    fn offer_value(&mut self) {
        if let Some(field) = self.field() {
            self.value_line.offer(self.options.value(field));
        }
    }

    fn draw_names(&self, pen: &mut Pen, mut area: Rect) {
        let (theme, count) = (pen.theme, self.names.len());
        for seat in window(count + 1, area.height.into(), self.chosen_name.unwrap_or(count)) {
            let (row, number) =
                (area.cut_top(1), Span::styled(format!("{:>2}  ", seat + 1), theme.strong_player(seat)));
            match self.names.get(seat) {
                Some(name) if self.chosen_name == Some(seat) => {
                    pen.line(row, vec![number, Span::styled(name, badge(theme.player(seat)))])
                }
                Some(name) => pen.line(row, vec![number, Span::styled(name, theme.strong_player(seat))]),
                None if count == MAX_PLAYERS => {
                    self.name_line.draw(pen, row, "    ".into(), "the table is full: Enter starts")
                }
                None => self.name_line.draw(
                    pen,
                    row,
                    number.into(),
                    if count == 0 { "a name, or how many play" } else { "another name, or Enter to start" },
                ),
            }
        }
    }

    fn draw_options(&self, pen: &mut Pen, mut area: Rect, chosen: Field) {
        let (fields, theme) = (self.options.fields(), pen.theme);
        for &field in &fields[window(fields.len(), area.height.into(), self.chosen_field.unwrap_or(0))] {
            let (row, about, value) = (area.cut_top(1), field.about(), self.options.value(field));
            let label = Span::styled(
                padded(&format!("{} {}", if field == chosen { "▶" } else { " " }, about.label), LABEL_WIDTH),
                if field == chosen { BOLD } else { PLAIN },
            );
            let choices = about.choices.iter().map(|&choice| {
                Span::styled(
                    format!(" {choice} "),
                    if choice == value { badge(theme.key()) } else { theme.faint() },
                )
            });
            let all_choices = Line::from_iter([label.clone()].into_iter().chain(choices));
            if field == chosen
                && about.choices.len() > 1
                && about.choices.contains(&value)
                && all_choices.width() <= row.width.into()
            {
                pen.line(row, all_choices);
            } else if field == chosen {
                self.value_line.draw(
                    pen,
                    row,
                    vec![label, " ".into()].into(),
                    self.options.placeholder(field),
                );
            } else {
                pen.line(
                    row,
                    vec![
                        label,
                        Span::styled(
                            format!(
                                " {}",
                                if value.is_empty() { self.options.placeholder(field) } else { value }
                            ),
                            theme.key(),
                        ),
                    ],
                );
            }
        }
    }

    /// What the page of names says of the options, so that none is a surprise.
    fn summary(&self) -> String {
        let options = &self.options;
        let is_told = |field: &Field| {
            matches!(field, Field::Rules | Field::Game) || options.value(*field) != field.about().choices[0]
        };
        let told = options
            .fields()
            .into_iter()
            .filter(is_told)
            .map(|field| format!("{}: {}", field.about().label, options.value(field)));
        let more =
            if options.tab == Tab::Words { "rules, a computer, Korean" } else { "Kakao, 501, cricket" };
        format!("{}. Tab for options: {more}.", told.collect::<Vec<_>>().join(". "))
    }
}

impl Overlay for Form {
    fn act(&mut self, action: Action, cx: &Context) -> Option<Request> {
        match (&action, self.field()) {
            (Action::Cancel, _) => return Some(Request::Close),
            (Action::Enter, None) if !self.name_line.is_blank() => {
                self.add_names();
            }
            (Action::Enter, _) => return self.start(cx),
            (Action::Switch, Some(_)) => self.chosen_field = None,
            (Action::Switch, None) if self.name_line.is_blank() || self.add_names() => {
                self.chosen_field = Some(0);
                self.offer_value();
            }
            (_, Some(field)) => self.act_on_options(&action, field),
            (_, None) => self.act_on_names(&action),
        }
        None
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let game = if self.options.tab == Tab::Words { "New word chain" } else { "New darts game" };
        let mut inside = pen.popup(
            area,
            WIDTH,
            HEIGHT,
            &format!("{game} · {}", if self.field().is_some() { "options" } else { "who plays?" }),
        );
        inside.cut_top((inside.height > 12).into());
        let (line, help) = self.field().map_or_else(
            || (&self.name_line, self.summary()),
            |field| (&self.value_line, field.about().help.to_owned()),
        );
        let mut notice = line.notice_lines(pen.theme, inside.width);
        if notice.is_empty() {
            notice = wrap(Span::styled(help, pen.theme.faint()), inside.width);
        }
        pen.lines(inside.cut_bottom(notice.len().min(4) as u16), notice);
        match self.field() {
            Some(field) => self.draw_options(pen, inside, field),
            None => self.draw_names(pen, inside),
        }
    }

    fn hints(&self) -> Vec<Hint> {
        let mut hints = match self.field() {
            Some(_) => vec![
                Action::Enter.hint("start"),
                Hint { key: "←→", label: "change" },
                Hint { key: "↑↓", label: "choose" },
                Action::Switch.hint("names"),
            ],
            None => vec![
                Action::Enter.hint(if self.name_line.is_blank() { "start" } else { "add" }),
                Action::Switch.hint("options"),
            ],
        };
        hints.push(Action::New.hint("close"));
        if self.field().is_none() && !self.names.is_empty() {
            hints.extend(match self.chosen_name {
                Some(_) => [Action::Delete.hint("remove"), Action::Down.hint("back")],
                None => [Action::Up.hint("remove one"), Action::DeleteLine.hint("remove all")],
            });
        }
        hints
    }
}
