//! What a tournament offers, and what each command does. During a match, every key is the match's.

use super::TournamentScreen;
use super::command::TournamentCommand::{self, *};
use super::dialog::Dialog;
use crate::text::commands::Wording;
use crate::tui::command::{Command, Effect, Listing, Offer, listed_as, listings, with_key};
use crate::tui::context::Context;
use crate::tui::controls::AnyControls;
use crate::tui::keys::Input;

impl TournamentScreen {
    fn offers(&self) -> Vec<Offer<TournamentCommand>> {
        if let Some(dialog) = &self.dialog {
            let arrows = matches!(dialog, Dialog::Choice { .. }).then(Offer::arrows_choose);
            return [Answer.prominent(), Cancel.prominent()].into_iter().chain(arrows).collect();
        }
        let (tournament, is_at_table) = (self.tournament(), self.saved.is_at_table);
        let has_result_behind = self.game.open_game().outcome().is_some();
        let applying = [
            (is_at_table && !self.due.is_empty(), PlayNext.prominent()),
            (is_at_table && has_result_behind, BackToMatch.prominent()),
            (!is_at_table && !has_result_behind, ShowTable.listed()),
            (self.due.len() > 1, OtherMatch.listed()),
            (tournament.takes_latecomers() || !tournament.left.is_empty(), Arrival.listed()),
            (!self.due.is_empty(), Departure.listed()),
            (tournament.matches.iter().any(|played| played.played.is_some()), Reopen.listed()),
        ];
        applying.into_iter().filter(|(applies, _)| *applies).map(|(_, offer)| offer).collect()
    }

    fn run(&mut self, command: TournamentCommand, cx: &Context) {
        match command {
            PlayNext => self.play_next(cx),
            ShowTable => self.show_table(cx),
            BackToMatch => {
                self.saved.is_at_table = false;
                self.note_change(cx);
            }
            OtherMatch => self.ask(self.choice_of_match(), cx),
            Arrival => self.ask(Dialog::Name, cx),
            Departure => self.ask(self.choice_of_leaver(), cx),
            Reopen => self.ask(self.choice_of_result(), cx),
            Answer => self.answer(cx),
            Cancel => self.close_dialog(),
        }
    }
}

/// The screen has the match's commands beside its own, so it cannot have the one enum that `Controls` asks for.
impl AnyControls for TournamentScreen {
    fn listings(&self, cx: &Context) -> Vec<Listing> {
        let of_match = if self.saved.is_at_table { Vec::new() } else { self.game.listings(cx) };
        [of_match, listings(self.offers())].concat()
    }

    fn press(&mut self, input: &Input, cx: &mut Context) {
        if !self.saved.is_at_table {
            return self.game.press(input, cx);
        }
        match with_key(self.offers(), input) {
            Some(Offer { command: Some(command), listing }) => {
                if listing.effect != Effect::Plays || cx.keys.may_play() {
                    self.run(command, cx);
                }
            }
            // The table names who plays now, so whoever starts typing means to play that match.
            _ if self.dialog.is_none() && matches!(input, Input::Type(_) | Input::Paste(_)) => {
                self.play_next(cx);
                if !self.saved.is_at_table {
                    self.game.press(input, cx);
                }
            }
            _ => self.edit_dialog(input),
        }
    }

    fn run_listed(&mut self, wording: Wording, cx: &mut Context) -> bool {
        match listed_as(self.offers(), wording) {
            Some(command) => self.run(command, cx),
            None => return !self.saved.is_at_table && self.game.run_listed(wording, cx),
        }
        true
    }

    fn is_being_typed_in(&self) -> bool {
        if self.saved.is_at_table { self.prompt.has_draft() } else { self.game.is_being_typed_in() }
    }
}
