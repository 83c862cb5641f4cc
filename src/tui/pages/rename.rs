//! Asks for a player's right name.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::text::{Say, rename as text};
use crate::tui::app_command::AppCommand;
use crate::tui::command::{Command, Controls, Offer, commands};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::line::Question;
use crate::tui::pages::Page;
use crate::tui::prompt::Prompt;
use crate::tui::widgets::table::{Table, moved};
use crate::tui::widgets::{Cut, Pen};

const WIDTH: u16 = 66;

commands! {
    pub enum RenameCommand {
        Rename: Key(Enter), RENAME, Plays;
    }
}

pub struct RenamePage {
    names: Vec<String>,
    place: usize,
    line: Prompt,
    /// The players have been asked whether two names are to become one.
    question: Option<Question<()>>,
}

impl RenamePage {
    /// There must be at least one name.
    pub fn new(names: Vec<String>) -> Self {
        let mut line = Prompt::default();
        line.set_selected(&names[0]);
        Self { names, place: 0, line, question: None }
    }
}

impl Page for RenamePage {
    fn opener(&self) -> AppCommand {
        AppCommand::Rename
    }

    fn draw(&self, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let mut inside = pen.popup(area, WIDTH, self.names.len() as u16 + 7, text::TITLE.get(look.ui));
        let how = Span::styled(look.say(text::HOW), look.faint()).into();
        pen.text(inside.cut_bottom(3), if self.line.has_notice() { self.line.notice(look) } else { how });
        self.line.draw(pen, inside.cut_bottom(1), "> ".into(), "");
        let list = Table {
            count: self.names.len(),
            chosen: Some(self.place),
            widths: &[Constraint::Fill(1)],
            opens_on_click: false,
        };
        list.draw(pen, inside, |place| Row::new([self.names[place].as_str()]));
    }

    fn answer(&mut self, outcome: Result<(), Box<dyn Say>>) {
        if let Err(reason) = outcome {
            self.line.hand_back(reason);
        }
    }
}

impl Controls for RenamePage {
    type Command = RenameCommand;

    fn offers(&self, _: &Context) -> Vec<Offer<RenameCommand>> {
        [RenameCommand::Rename.hinted()]
            .into_iter()
            .chain((self.names.len() > 1).then(Offer::arrows_choose))
            .collect()
    }

    fn run(&mut self, _: RenameCommand, cx: &mut Context) -> Option<Action> {
        let planned = cx.store.plan_renaming(&self.names[self.place], self.line.text());
        let renaming = planned.map_err(|error| self.line.hand_back(error)).ok()?;
        if renaming.merges && self.question.is_none() {
            self.question = Some(Question::new((), "", cx));
            self.line.show_message(text::merges(renaming.old.name, renaming.new.name));
            return None;
        }
        self.question
            .as_ref()
            .is_none_or(|question| question.may_confirm(cx))
            .then(|| Action::Rename(renaming.into()))
    }

    fn edit(&mut self, input: &Input, _: &mut Context) {
        self.question = None;
        if matches!(input, Input::Up | Input::Down | Input::Click(_)) {
            self.place = moved(self.place, self.names.len(), input);
            self.line.set_selected(&self.names[self.place]);
        } else {
            self.line.edit(input);
        }
    }

    fn has_draft(&self) -> bool {
        self.line.has_draft()
    }
}
