//! The questions of an evening that goes wrong: who has come or gone, what to play first, and which result to mend.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Span, Text};
use ratatui::widgets::Row;

use super::TournamentScreen;
use crate::catalog::Plan;
use crate::game::tournament::{Entrant, Pair};
use crate::text::{Phrase, app, tournament as text};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::keys::{Click, Input};
use crate::tui::line::{self, Question};
use crate::tui::look::{BOLD, Look};
use crate::tui::prompt::{Refusal, number_in};
use crate::tui::widgets::Pen;
use crate::tui::widgets::table::{Table, moved};
use crate::tui::words::WordsCommand;

/// What an answer asks to be done.
#[derive(Clone)]
pub enum Choice {
    Play(Pair),
    /// This asks for the score of a match that was played at another board.
    Score(Pair),
    Leave(Entrant),
    Admit(String),
    /// This reopens the match with that number.
    Reopen(usize),
    CarryOn,
    StartAfresh(Box<Plan>),
}

pub enum Dialog {
    /// Asks for the number of one of the choices.
    List { title: Phrase, choices: Vec<Choice> },
    /// Asks for the name of someone who has arrived.
    Name,
    /// Asks for the bare score of a match.
    Score(Pair),
    /// Asks before a choice that may drop this many matches.
    Confirm { choice: Choice, dropped: usize },
}

impl Dialog {
    fn list(title: Phrase, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self::List { title, choices: choices.into_iter().collect() }
    }

    pub fn carry_on_or_start(plan: Box<Plan>) -> Self {
        Self::list(text::CARRY_ON, [Choice::CarryOn, Choice::StartAfresh(plan)])
    }
}

/// Returns the place, in a list of `count` choices, that the line names by its number.
fn place_in(line: &str, count: usize) -> Option<usize> {
    (number_in(line)? as usize).checked_sub(1).filter(|&place| place < count)
}

impl TournamentScreen {
    pub(super) fn choice_of_match(&self) -> Dialog {
        Dialog::list(text::WHICH_MATCH, self.due.iter().skip(1).copied().map(Choice::Play))
    }

    pub(super) fn choice_of_played(&self) -> Dialog {
        let in_play = self.due.first().filter(|_| self.game.open_game().is_under_way());
        Dialog::list(
            text::WHICH_WAS_PLAYED,
            self.due.iter().filter(|&pair| Some(pair) != in_play).copied().map(Choice::Score),
        )
    }

    pub(super) fn choice_of_leaver(&self) -> Dialog {
        Dialog::list(text::WHO_LEAVES, self.tournament().still_in().into_iter().map(Choice::Leave))
    }

    /// The latest result comes first, as it is the likeliest to be wrong.
    pub(super) fn choice_of_result(&self) -> Dialog {
        Dialog::list(text::WHICH_RESULT, self.tournament().counting().rev().map(Choice::Reopen))
    }

    pub(super) fn ask(&mut self, dialog: Dialog, cx: &Context) {
        self.show_table();
        self.dialog = Some(Question::new(dialog, self.prompt.take_line().text(), cx));
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some(question) = self.dialog.take() {
            self.prompt.set_selected(&question.line);
        }
    }

    /// In a list, the arrows and the mouse put a choice's number on the line.
    pub(super) fn edit(&mut self, input: &Input) {
        use Input::{Down, PageDown, PageUp, Up};
        match &self.dialog {
            Some(Question { about: Dialog::List { choices, .. }, .. })
                if matches!(input, Up | Down | PageUp | PageDown | Input::Click(Click::Row(_))) =>
            {
                let place = match place_in(self.prompt.text(), choices.len()) {
                    None if *input == Down => 0,
                    place => moved(place.unwrap_or(0), choices.len(), input),
                };
                self.prompt.set_selected(&(place + 1).to_string());
            }
            _ => self.prompt.edit(input),
        }
    }

    pub(super) fn answer(&mut self, line: &str, cx: &mut Context) -> Result<(), Refusal> {
        let choice = match self.dialog.as_ref().map(|question| &question.about) {
            Some(Dialog::List { choices, .. }) => {
                choices[place_in(line, choices.len()).ok_or(text::choose_by_number(choices.len()))?].clone()
            }
            Some(&Dialog::Score(pair)) => {
                self.enter_bare_score(pair, line, cx)?;
                self.dialog = None;
                return Ok(());
            }
            Some(Dialog::Name) => Choice::Admit(line.trim().to_owned()),
            Some(Dialog::Confirm { .. }) | None => return Err(app::ANSWER_FIRST.into()),
        };
        let dropped = self.matches_at_risk(&choice)?;
        self.close_dialog();
        self.carry_out_or_ask(choice, dropped, cx);
        Ok(())
    }

    /// Counts the begun matches that this choice may drop.
    fn matches_at_risk(&self, choice: &Choice) -> Result<usize, Refusal> {
        Ok(match choice {
            Choice::Reopen(number) => self.tournament().depending_on(*number),
            Choice::Admit(name) => {
                let mut changed = self.tournament().clone();
                changed.admit(name)?;
                self.tournament().dropped_by(&changed)
            }
            _ => 0,
        })
    }

    fn carry_out_or_ask(&mut self, choice: Choice, dropped: usize, cx: &Context) {
        if dropped > 0 {
            return self.ask(Dialog::Confirm { choice, dropped }, cx);
        }
        let outcome = self.carry_out(choice, cx);
        self.report(outcome);
    }

    pub(super) fn go_ahead(&mut self, cx: &mut Context) {
        if let Some(question @ Question { about: Dialog::Confirm { choice, .. }, .. }) = &self.dialog
            && question.may_confirm(cx)
        {
            let choice = choice.clone();
            self.close_dialog();
            self.carry_out_or_ask(choice, 0, cx);
        }
    }

    /// Reopens the match whose game has this id.
    pub fn reopen_game(&mut self, id: &str, cx: &Context) {
        let tournament = self.tournament();
        if let Some(number) = tournament.matches.iter().position(|begun| begun.game.as_deref() == Some(id)) {
            self.carry_out_or_ask(Choice::Reopen(number), tournament.depending_on(number), cx);
        }
    }

    fn carry_out(&mut self, choice: Choice, cx: &Context) -> Result<(), Refusal> {
        match choice {
            Choice::Play(pair) => self.play(pair, cx)?,
            Choice::Score(pair) => self.ask(Dialog::Score(pair), cx),
            Choice::Leave(entrant) => {
                self.hold_called_match(cx)?;
                self.plan.tournament.left.push(entrant);
                self.prompt.show_message(text::has_left(self.tournament().entrant(entrant).clone()));
            }
            Choice::Admit(name) => {
                self.hold_called_match(cx)?;
                self.plan.tournament.admit(&name)?;
            }
            Choice::Reopen(number) => {
                self.open_match(number, cx)?;
                if self.game.open_game().outcome().is_some() {
                    self.game.prompt_mut().show_message(text::how_to_mend(WordsCommand::Undo.key_name()));
                }
            }
            Choice::CarryOn => {}
            Choice::StartAfresh(plan) => *self = Self::start(*plan, cx),
        }
        self.note_change();
        Ok(())
    }

    /// Opens the match that has been called behind the table, so that it stays first whoever comes or goes.
    fn hold_called_match(&mut self, cx: &Context) -> Result<(), Refusal> {
        let open = self.tournament().open.map(|number| &self.tournament().matches[number]);
        let in_play = open.filter(|open| open.played.is_none()).map(|open| open.pair);
        if self.due.first().is_some_and(|&called| Some(called) != in_play) {
            self.play_next(cx)?;
            self.show_table();
        }
        Ok(())
    }

    fn label(&self, choice: &Choice, look: Look) -> String {
        let tournament = self.tournament();
        match choice {
            Choice::Play(pair) | Choice::Score(pair) => text::pairing(tournament, *pair, look.ui),
            Choice::Leave(entrant) => look.say(tournament.entrant(*entrant)),
            Choice::Admit(name) => name.clone(),
            Choice::Reopen(number) => text::result(tournament, &tournament.matches[*number], look.ui),
            Choice::CarryOn => look.say(text::CARRY_IT_ON),
            Choice::StartAfresh(_) => look.say(text::START_AFRESH),
        }
    }

    pub(super) fn draw_dialog(&self, dialog: &Dialog, pen: &mut Pen, area: &mut Rect) {
        let look = pen.look;
        match dialog {
            Dialog::List { title, choices } => {
                let inside = line::draw_question_frame(pen, area, title.get(look.ui), choices.len() as u16);
                let chosen = place_in(self.prompt.text(), choices.len());
                let widths = &[Constraint::Length(2), Constraint::Fill(1)];
                let list = Table { count: choices.len(), chosen, widths, opens_on_click: true };
                list.draw(pen, inside, |place| {
                    Row::new([format!("{:>2}", place + 1), self.label(&choices[place], look)])
                });
            }
            Dialog::Name => line::draw_question(pen, area, text::WHO_ARRIVES.get(look.ui), Text::default()),
            Dialog::Score(pair) => line::draw_question(
                pen,
                area,
                &text::pairing(self.tournament(), *pair, look.ui),
                Text::default(),
            ),
            Dialog::Confirm { choice, dropped } => {
                let label = self.label(choice, look);
                let warning = match choice {
                    Choice::Admit(_) => look.say(text::return_drops_matches(&label, *dropped)),
                    _ => format!("{label}. {}", look.say(text::later_matches_depend(*dropped))),
                };
                let sentences = Span::styled(warning, BOLD).into();
                line::draw_question(pen, area, text::GO_AHEAD.get(look.ui), sentences);
            }
        }
    }
}
