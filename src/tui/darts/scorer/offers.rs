//! Which commands apply at the board, in play, in a correction and while a question is open.

use super::command::ScorerCommand::{self, *};
use super::question::Query;
use super::{MINUS, Scorer};
use crate::game::Game;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::command::DartsCommand::{Aim, Answer, Cancel, Score, StopLine, Undo};
use crate::tui::darts::command::{EitherCommand, Offers, own, shared};
use crate::tui::keys::Input;

impl Scorer {
    pub(super) fn all_offers(&self, cx: &Context) -> Offers<ScorerCommand> {
        if let Some(question) = &self.state.question {
            return self.offers_at(&question.about);
        }
        if self.state.ruling.is_some() {
            return vec![
                shared(Answer.hinted()),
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

    fn offers_at(&self, query: &Query) -> Offers<ScorerCommand> {
        let mut offers = vec![shared(Answer.hinted()), own(DropQuestion.also_on(Input::Ctrl('z')))];
        // While something is typed, these keys edit it.
        if self.playing.prompt.is_blank() {
            if let Query::Confirm(proposal) = query {
                offers[0] = own(ConfirmCorrection.prominent());
                offers.extend(proposal.keeping_result.as_ref().map(|_| own(KeepResult.prominent())));
            }
            offers.push(own(DropQuestion.prominent()));
            offers.extend([Input::Backspace, MINUS].map(|key| own(DropQuestion.also_on(key))));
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
            offers.retain(|offer| {
                !matches!(offer.command, Some(EitherCommand::Shared(Aim | StopLine | Score)))
            });
            let ends_visit = self.playing.prompt.is_blank() && game.is_in_mid_turn();
            offers.insert(0, if ends_visit { own(RestMissed.prominent()) } else { shared(Score.hinted()) });
        }
        if !self.is_thrown() && !game.awaits_decision() {
            offers.extend(self.other_way_of_entering(cx).map(|switch| own(switch.prominent())));
            if self.may_be_what_is_left(cx) {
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

    fn add_offers_in_correction(&self, offers: &mut Offers<ScorerCommand>, cx: &Context) {
        // Inserting or deleting a visit would hand a person's darts to the computer.
        if self.game().roster().computer().is_none() && !self.is_inserting() {
            offers.splice(2..2, [own(InsertVisit.prominent()), own(DeleteVisit.prominent())]);
        }
        offers.extend(self.other_way_of_entering(cx).map(|switch| own(switch.listed())));
        if self.may_be_what_is_left(cx) {
            offers.push(own(IsLeft.listed()));
        }
    }
}
