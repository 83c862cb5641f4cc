//! The questions of an evening that goes wrong: who has come or gone, what to play first, and which result to mend.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::TournamentScreen;
use super::command::TournamentCommand;
use crate::game::tournament::{Entrant, Pair};
use crate::text::{Phrase, tournament as text};
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::keys::Input;
use crate::tui::look::{BOLD, Look, PLAIN, badge};
use crate::tui::overlay::{moved, note_rows};
use crate::tui::widgets::{Cut, Pen, padded, window, wrap};
use crate::tui::words::WordsCommand;

const WIDTH: u16 = 60;

/// One of the things that a list offers.
#[derive(Clone, Copy)]
pub enum Choice {
    Play(Pair),
    Leave(Entrant),
    /// This reopens the match with that number.
    Reopen(usize),
}

pub enum Dialog {
    Choice {
        title: Phrase,
        choices: Vec<Choice>,
        place: usize,
    },
    /// Asks for the name of someone who has arrived.
    Name,
    /// Asks before a match is reopened on which later ones depended.
    Confirm(usize),
}

fn choice_of(title: Phrase, choices: impl Iterator<Item = Choice>) -> Dialog {
    Dialog::Choice { title, choices: choices.collect(), place: 0 }
}

impl TournamentScreen {
    pub(super) fn choice_of_match(&self) -> Dialog {
        choice_of(text::WHICH_MATCH, self.due.iter().skip(1).copied().map(Choice::Play))
    }

    pub(super) fn choice_of_leaver(&self) -> Dialog {
        choice_of(text::WHO_LEAVES, self.tournament().present().map(Choice::Leave))
    }

    /// The latest result comes first, as it is the likeliest to be wrong.
    pub(super) fn choice_of_result(&self) -> Dialog {
        let tournament = self.tournament();
        let counting = (0..tournament.matches.len())
            .rev()
            .filter(|&number| tournament.counts(&tournament.matches[number]));
        choice_of(text::WHICH_RESULT, counting.map(Choice::Reopen))
    }

    pub(super) fn ask(&mut self, dialog: Dialog, cx: &Context) {
        self.close_dialog();
        self.dialog = Some(dialog);
        self.show_table(cx);
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = None;
        self.prompt.clear();
        self.prompt.forget_notice();
    }

    pub(super) fn edit_dialog(&mut self, input: &Input) {
        match &mut self.dialog {
            Some(Dialog::Choice { choices, place, .. }) => *place = moved(*place, choices.len(), input),
            Some(Dialog::Name) => self.prompt.edit(input),
            Some(Dialog::Confirm(_)) | None => {}
        }
    }

    pub(super) fn answer(&mut self, cx: &Context) {
        match self.dialog.take() {
            Some(Dialog::Choice { choices, place, .. }) => match choices.get(place) {
                Some(&Choice::Play(pair)) => self.play(pair, cx),
                Some(&Choice::Leave(entrant)) => self.let_leave(entrant, cx),
                Some(&Choice::Reopen(number)) if self.tournament().depending_on(number) > 0 => {
                    self.dialog = Some(Dialog::Confirm(number));
                }
                Some(&Choice::Reopen(number)) => self.reopen(number, cx),
                None => {}
            },
            Some(Dialog::Confirm(number)) => self.reopen(number, cx),
            Some(Dialog::Name) => self.admit(cx),
            None => {}
        }
    }

    fn let_leave(&mut self, entrant: Entrant, cx: &Context) {
        self.saved.plan.tournament.left.push(entrant);
        self.prompt.tell(text::has_left(self.tournament().entrant(entrant).clone()));
        self.note_change(cx);
    }

    fn admit(&mut self, cx: &Context) {
        if let Err(error) = self.saved.plan.tournament.admit(self.prompt.text()) {
            self.dialog = Some(Dialog::Name);
            return self.prompt.hand_back(error);
        }
        self.close_dialog();
        self.note_change(cx);
    }

    fn reopen(&mut self, number: usize, cx: &Context) {
        self.open_match(number, cx);
        self.game.open_game_mut().prompt_mut().tell(text::how_to_mend(WordsCommand::Undo.key_name()));
    }

    fn label(&self, choice: Choice, look: Look) -> String {
        let tournament = self.tournament();
        match choice {
            Choice::Play(pair) => text::pairing(tournament, pair, look.ui),
            Choice::Leave(entrant) => look.say(tournament.entrant(entrant)),
            Choice::Reopen(number) => text::result(tournament, &tournament.matches[number], look.ui),
        }
    }

    pub(super) fn draw_dialog(&self, dialog: &Dialog, pen: &mut Pen, area: Rect) {
        let look = pen.look;
        let text_width = area.width.min(WIDTH).saturating_sub(4);
        match dialog {
            Dialog::Choice { title, choices, place } => {
                let inside = pen.popup(area, WIDTH, choices.len() as u16 + 2, title.get(look.ui));
                let rows = window(choices.len(), inside.height.into(), *place);
                note_rows(pen, inside, rows.clone(), *place, TournamentCommand::Answer.key());
                let line = |row: usize| {
                    let (sign, style) = if row == *place { ("▶", badge(look.key())) } else { (" ", PLAIN) };
                    Line::styled(
                        padded(&format!("{sign}{}", self.label(choices[row], look)), inside.width),
                        style,
                    )
                };
                pen.lines(inside, rows.map(line));
            }
            Dialog::Name => {
                let notice = self.prompt.notice_lines(look, text_width);
                let mut inside =
                    pen.popup(area, WIDTH, notice.len() as u16 + 3, text::WHO_ARRIVES.get(look.ui));
                self.prompt.draw(pen, inside.cut_top(1), "> ".into(), text::TYPE_A_NAME.get(look.ui));
                pen.lines(inside, notice);
            }
            Dialog::Confirm(number) => {
                let mut lines =
                    wrap(Span::styled(self.label(Choice::Reopen(*number), look), BOLD), text_width);
                lines.extend(wrap(
                    look.say(text::later_matches_depend(self.tournament().depending_on(*number))),
                    text_width,
                ));
                let inside = pen.popup(area, WIDTH, lines.len() as u16 + 2, text::REOPEN_TITLE.get(look.ui));
                pen.lines(inside, lines);
            }
        }
    }
}
