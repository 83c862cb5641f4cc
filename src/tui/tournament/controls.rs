//! What a tournament offers, and what each command does. During a match, every key is the match's.

use super::TournamentScreen;
use super::command::TournamentCommand::{self, *};
use super::dialog::Dialog;
use crate::catalog::{Key, Value};
use crate::text::commands::Wording;
use crate::text::{app, throwing};
use crate::tui::command::{AnyControls, Command, Effect, Listing, Offer, listed_as, listings, with_key};
use crate::tui::context::{Action, Context};
use crate::tui::keys::Input;
use crate::tui::line::{self, Entered, PlaysLines};
use crate::tui::prompt::{Prompt, Refusal};

impl TournamentScreen {
    /// Where darts are thrown on the screen, only a question's answer is typed.
    pub(super) fn has_line(&self) -> bool {
        self.dialog.is_some() || !matches!(self.plan.setup.value(Key::Throw), Some(Value::Speed(_)))
    }

    fn offers(&self) -> Vec<Offer<TournamentCommand>> {
        // While something is typed, Esc clears that first.
        let is_blank = self.prompt.is_blank();
        if let Some(question) = &self.dialog {
            return match question.about {
                Dialog::List { .. } => vec![Answer.hinted(), Cancel.prominent(), Offer::arrows_choose()],
                _ if !is_blank => vec![Answer.hinted()],
                Dialog::Name => vec![Answer.hinted(), Cancel.prominent()],
                Dialog::Confirm { .. } => vec![GoAhead.prominent(), Cancel.prominent()],
            };
        }
        let (tournament, is_at_table) = (self.tournament(), self.is_at_table);
        let has_result_behind = self.game.open_game().outcome().is_some();
        let applying = [
            (is_at_table && !self.due.is_empty(), PlayNext.prominent()),
            (is_at_table && !self.has_line(), PlayNext.also_on(Input::Type(' '))),
            (is_at_table && has_result_behind && is_blank, BackToMatch.prominent()),
            (!is_at_table && !has_result_behind, ShowTable.listed()),
            (self.due.len() > 1, OtherMatch.listed()),
            (tournament.takes_latecomers() || !tournament.left.is_empty(), Arrival.listed()),
            (!self.due.is_empty(), Departure.listed()),
            (tournament.matches.iter().any(|played| played.played.is_some()), Reopen.listed()),
        ];
        applying.into_iter().filter(|(applies, _)| *applies).map(|(_, offer)| offer).collect()
    }

    /// Takes up what the match has asked for, and returns any action that is the app's.
    fn follow_up(&mut self, mut action: Option<Action>) -> Option<Action> {
        // A match's moves do not change the tournament's file, so they would not notice that it has gone. The check
        // waits while a line is typed, since the next key would wipe its news.
        if !self.is_being_typed_in() {
            self.file.repair_if_disturbed();
        }
        if action.take_if(|action| matches!(action, Action::ShowTable)).is_some() {
            self.show_table();
        }
        action
    }

    fn run(&mut self, command: TournamentCommand, cx: &mut Context) {
        match command {
            PlayNext => line::play_with(self, cx, |screen, _, cx| screen.play_next(cx)),
            ShowTable => self.show_table(),
            BackToMatch => self.show_match(),
            OtherMatch => self.ask(self.choice_of_match(), cx),
            Arrival => self.ask(Dialog::Name, cx),
            Departure => self.ask(self.choice_of_leaver(), cx),
            Reopen => self.ask(self.choice_of_result(), cx),
            Answer => {}
            GoAhead => self.go_ahead(cx),
            Cancel => self.close_dialog(),
        }
    }
}

impl PlaysLines for TournamentScreen {
    fn prompt_mut(&mut self) -> &mut Prompt {
        if self.is_at_table { &mut self.prompt } else { self.game.prompt_mut() }
    }

    /// The table names who plays now, so a line that is typed there opens their match.
    fn play_line(&mut self, line: &Entered, cx: &mut Context) -> Result<(), Refusal> {
        if self.dialog.is_some() {
            return self.answer(&line.text, cx);
        }
        self.play_next(cx)?;
        // The table shows neither whose turn it is in a begun match, nor the prizes of a points game.
        if line.is_retry || self.game.open_game().is_under_way() || self.plan.setup.deal().is_some() {
            return Err(app::LINE_WAITS.into());
        }
        self.game.update(cx, true);
        self.game.prompt_mut().set(&line.text);
        self.game.press(&Input::Enter, cx);
        Ok(())
    }
}

/// The screen has the match's commands beside its own, so it cannot have the one enum that `Controls` asks for.
impl AnyControls for TournamentScreen {
    fn listings(&self, cx: &Context) -> Vec<Listing> {
        let of_match = if self.is_at_table { Vec::new() } else { self.game.listings(cx) };
        [of_match, listings(self.offers())].concat()
    }

    fn press(&mut self, input: &Input, cx: &mut Context) -> Option<Action> {
        if !self.is_at_table {
            let action = self.game.press(input, cx);
            return self.follow_up(action);
        } else if line::enter(self, input, cx) {
            return None;
        }
        match with_key(self.offers(), input) {
            Some(offer) if offer.listing.effect == Effect::Plays && !cx.keys.may_play() => {}
            Some(Offer { command: Some(command), .. }) => self.run(command, cx),
            _ if self.has_line() => self.edit(input),
            _ if input.is_typing() => self.prompt.tell(throwing::NOT_TYPED),
            _ => {}
        }
        None
    }

    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> Option<Action> {
        if let Some(command) = listed_as(self.offers(), wording) {
            self.run(command, cx);
            return None;
        }
        let action = if self.is_at_table { None } else { self.game.run_listed(wording, cx) };
        self.follow_up(action)
    }

    fn is_being_typed_in(&self) -> bool {
        if self.is_at_table { self.prompt.has_draft() } else { self.game.is_being_typed_in() }
    }
}
