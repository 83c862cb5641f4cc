//! Which commands apply at the board, in play, in a correction and while a question is open.

use super::command::ScorerCommand::{self, *};
use super::{MINUS, Scorer};
use crate::game::Game;
use crate::tui::command::{Command, Offer};
use crate::tui::context::Context;
use crate::tui::darts::command::DartsCommand::{Aim, Cancel, OtherStarter, Score, StopLine, Undo};
use crate::tui::darts::command::{DartsCommand, EitherCommand, Offers, own, shared};
use crate::tui::keys::Input;

fn withdraw(offers: &mut Offers<ScorerCommand>, commands: &[DartsCommand]) {
    offers.retain(
        |offer| !matches!(offer.command, Some(EitherCommand::Shared(command)) if commands.contains(&command)),
    );
}

impl Scorer {
    pub(super) fn all_offers(&self, cx: &Context) -> Offers<ScorerCommand> {
        if let Some(question) = &self.state.question {
            let other_keys = [Input::Backspace, Input::Ctrl('z'), MINUS].map(|key| DropQuestion.also_on(key));
            return question.answers().into_iter().chain(other_keys).map(own).collect();
        }
        if self.state.ruling.is_some() {
            return vec![
                shared(Score.hinted()),
                own(DropQuestion.prominent()),
                own(DropQuestion.also_on(MINUS)),
            ];
        }
        let is_selected = self.selected().is_some();
        let mut offers = self.usual_offers(Score, cx);
        if is_selected {
            self.add_offers_in_correction(&mut offers, cx);
        } else if !self.game().is_over() && !self.is_computers_turn() {
            self.add_offers_in_play(&mut offers, cx);
        }
        if self.playing.prompt.text().is_empty() {
            if is_selected {
                offers.push(shared(Cancel.also_on(MINUS)));
            } else if !cx.keys.is_still_deleting(self.deleted_at) {
                offers.push(shared(Undo.also_on(MINUS)));
            }
        }
        offers
    }

    /// Returns the command that switches between totals and single darts, in a game that has both.
    fn other_way_of_entering(&self, cx: &Context) -> Option<ScorerCommand> {
        self.game().profile().takes_totals.then_some(if cx.enters_totals { SingleDarts } else { Totals })
    }

    fn add_offers_in_play(&self, offers: &mut Offers<ScorerCommand>, cx: &Context) {
        let game = self.game();
        if self.has_line() {
            withdraw(offers, &[Aim, StopLine, Score, OtherStarter]);
            offers.splice(0..0, self.offers_on_enter());
        }
        if !self.is_thrown() && !game.awaits_decision() {
            offers.extend(self.other_way_of_entering(cx).map(|switch| own(switch.prominent())));
            if self.typed_number(cx).is_some() {
                offers.insert(1, own(IsLeft.prominent()));
            } else if game.profile().has_busts {
                offers.push(own(Bust.prominent()));
            }
        }
        if self.playing.prompt.text().is_empty() {
            // Neither of these is on Enter, which is too easily pressed once more.
            if !game.has_leg_begun() && !self.playing.moves().is_empty() && game.roster().count() > 1 {
                offers.insert(1, own(OtherLegStarter.prominent()));
            }
            if !self.is_thrown() && !game.profile().takes_totals && !game.is_in_mid_turn() {
                offers.insert(1, own(NoHit.prominent()));
            }
        }
        if !game.is_in_mid_turn() && game.roster().count() > 1 {
            offers.extend([own(GiveLeg.listed()), own(Retire.listed())]);
        }
    }

    /// The number pad has no arrows to spare, so Enter on the empty line has work of its own.
    fn offers_on_enter(&self) -> Vec<Offer<EitherCommand<ScorerCommand>>> {
        if self.can_choose_starter() {
            vec![
                shared(OtherStarter.prominent().on(Input::Enter)),
                shared(OtherStarter.also_on(Input::Right)),
            ]
        } else if self.playing.prompt.text().is_empty() && self.game().is_in_mid_turn() {
            vec![own(RestMissed.prominent())]
        } else {
            vec![shared(Score.hinted())]
        }
    }

    fn add_offers_in_correction(&self, offers: &mut Offers<ScorerCommand>, cx: &Context) {
        // Inserting or deleting a visit would hand a person's darts to the computer.
        if self.game().roster().computer().is_none() && !self.is_inserting() {
            offers.splice(2..2, [own(InsertVisit.prominent()), own(DeleteVisit.prominent())]);
        }
        offers.extend(self.other_way_of_entering(cx).map(|switch| own(switch.listed())));
        if self.typed_number(cx).is_some() {
            offers.push(own(IsLeft.listed()));
        }
    }
}
