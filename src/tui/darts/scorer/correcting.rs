//! Replacing, inserting and deleting a visit, with a question first where that changes more than scores.

use super::Scorer;
use super::question::{Proposal, Question, Refusal, refusal};
use crate::darts::Score;
use crate::darts::matches::correction::{Change, correct};
use crate::game::{Entry, Game};
use crate::text::corrections as text;
use crate::text::scorer::spoken;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::command::DartsCommand;

impl Scorer {
    /// Makes the correction that was asked about. With `keeps_result`, the leg keeps its winner.
    pub(super) fn confirm_correction(&mut self, keeps_result: bool, cx: &mut Context) {
        let Some(Question::Confirm(proposal)) = self.state.question.take() else { return };
        let moves = match proposal.keeping_result {
            Some(moves) if keeps_result => moves,
            _ => proposal.moves,
        };
        self.record_correction(&proposal.change, &moves, cx);
    }

    pub(super) fn delete_visit(&mut self, cx: &mut Context) {
        let outcome = self.correct_or_ask(Change::Delete, cx);
        self.ask_or_refuse(outcome);
    }

    /// Corrects the selected move, or returns a question if that would change more than scores.
    pub(super) fn correct_or_ask(
        &mut self,
        change: Change,
        cx: &mut Context,
    ) -> Result<Option<Question>, Refusal> {
        let Some(target) = self.selected() else { return Ok(None) };
        let game = self.game();
        let correction = correct(game, target, &change, false).map_err(refusal)?;
        if correction.consequences.is_empty() {
            self.record_correction(&change, &correction.moves, cx);
            return Ok(None);
        }
        let keeping =
            if correction.overturns_a_leg(game) { correct(game, target, &change, true).ok() } else { None };
        Ok(Some(Question::Confirm(Proposal {
            change,
            moves: correction.moves,
            consequences: correction.consequences,
            keeping_result: keeping.map(|keeping| keeping.moves),
        })))
    }

    pub(super) fn record_correction(&mut self, change: &Change, moves: &[Score], cx: &mut Context) {
        let Some(target) = self.selected() else { return };
        let old = self.game().visit_of(target).clone();
        if moves == self.playing.moves() {
            return self.end_selection();
        }
        if !self.record_line(Entry::correction(self.playing.moves(), moves), cx) {
            return;
        }
        let who = self.game().roster()[old.seat].clone();
        let new = spoken(self.game().visit_of(old.first_move));
        let undo_key = DartsCommand::Undo.key_name();
        let prompt = &mut self.playing.prompt;
        match change {
            Change::Replace(_) => prompt.tell(text::corrected(who, spoken(&old), new, undo_key)),
            Change::Insert(_) => prompt.tell(text::inserted(who, new, undo_key)),
            Change::Delete => prompt.tell(text::deleted(who, spoken(&old), undo_key)),
        }
    }
}
