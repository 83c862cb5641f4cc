//! Replacing, inserting and deleting a visit, with a question first where that changes more than scores.

use super::Scorer;
use super::question::{Proposal, Query};
use crate::darts::Score;
use crate::darts::matches::correction::{Change, correct};
use crate::game::{Entry, Game};
use crate::text::corrections as text;
use crate::text::scorer::spoken;
use crate::tui::command::Command;
use crate::tui::context::Context;
use crate::tui::darts::command::DartsCommand;
use crate::tui::line::Question;
use crate::tui::prompt::Refusal;

impl Scorer {
    /// Makes the correction that was asked about. With `keeps_result`, the leg keeps its winner.
    pub(super) fn confirm_correction(&mut self, keeps_result: bool, cx: &mut Context) -> Result<(), Refusal> {
        let question = self.state.question.take_if(|question| question.may_confirm(cx));
        let Some(Question { about: Query::Confirm(proposal), .. }) = question else { return Ok(()) };
        let moves = proposal.keeping_result.filter(|_| keeps_result).unwrap_or(proposal.moves);
        self.record_correction(&proposal.change, &moves, cx)
    }

    /// Corrects the selected move, or asks first if that would change more than scores.
    pub(super) fn correct(&mut self, change: Change, line: &str, cx: &mut Context) -> Result<(), Refusal> {
        let Some(target) = self.selected() else { return Ok(()) };
        let game = self.game();
        let correction = correct(game, target, &change, false)?;
        if correction.consequences.is_empty() {
            return self.record_correction(&change, &correction.moves, cx);
        }
        let keeping =
            if correction.overturns_a_leg(game) { correct(game, target, &change, true).ok() } else { None };
        let proposal = Proposal {
            change,
            moves: correction.moves,
            consequences: correction.consequences,
            keeping_result: keeping.map(|keeping| keeping.moves),
        };
        self.state.question = Some(Question::new(Query::Confirm(proposal), line, cx));
        Ok(())
    }

    fn record_correction(
        &mut self,
        change: &Change,
        moves: &[Score],
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let Some(target) = self.selected() else { return Ok(()) };
        let old = self.game().visit_of(target).clone();
        if moves == self.playing.moves() {
            self.end_selection();
            return Ok(());
        }
        self.record(Entry::correction(self.playing.moves(), moves), cx)?;
        let who = self.game().roster()[old.seat].clone();
        let new = spoken(self.game().visit_of(old.first_move));
        let undo_key = DartsCommand::Undo.key_name();
        let prompt = &mut self.playing.prompt;
        match change {
            Change::Replace(_) => prompt.tell(text::corrected(who, spoken(&old), new, undo_key)),
            Change::Insert(_) => prompt.tell(text::inserted(who, new, undo_key)),
            Change::Delete => prompt.tell(text::deleted(who, spoken(&old), undo_key)),
        }
        Ok(())
    }
}
