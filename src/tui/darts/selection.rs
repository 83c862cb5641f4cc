//! Choosing an earlier throw, in order to correct it.

use super::screen::{DartGame, DartsScreen, Selected};

impl<G: DartGame> DartsScreen<G> {
    /// Returns the number of the move that is being corrected.
    pub(super) fn selected(&self) -> Option<usize> {
        self.selected.as_ref().map(|selected| selected.number)
    }

    pub(super) fn is_inserting(&self) -> bool {
        self.selected.as_ref().is_some_and(|selected| selected.is_inserting)
    }

    pub(super) fn begin_inserting(&mut self) {
        if let Some(selected) = &mut self.selected {
            selected.is_inserting = true;
        }
        self.playing.prompt.clear();
    }

    /// The computer's darts cannot have been mistyped, so only a person's moves can be chosen.
    pub(super) fn can_select(&self, number: usize) -> bool {
        self.playing.moves().get(number).is_some_and(G::is_ruling)
            || !self.game().roster().is_computer(self.game().mover_of(number))
    }

    /// Moves the selection by this many moves, back if it is negative.
    pub(super) fn move_selection(&mut self, steps: isize) {
        let count = self.playing.moves().len();
        let wanted = self.selected().unwrap_or(count).saturating_add_signed(steps).min(count);
        let back = if steps < 0 {
            (0..count.min(wanted + 1)).rfind(|&number| self.can_select(number))
        } else {
            None
        };
        let onward = (wanted..count).find(|&number| self.can_select(number));
        self.select(back.or(onward).unwrap_or(count));
    }

    /// Selects a move and puts it on the line. A number past the latest move ends the selection.
    pub(super) fn select(&mut self, number: usize) {
        let Some(text) = self.playing.moves().get(number).map(ToString::to_string) else {
            return self.end_selection();
        };
        let earlier = self.selected.take().map(|selected| selected.half_typed);
        let half_typed = earlier.unwrap_or_else(|| self.playing.prompt.text().to_owned());
        self.selected = Some(Selected { number, half_typed, is_inserting: false });
        self.playing.prompt.set_selected(&text);
    }

    pub(super) fn end_selection(&mut self) {
        if let Some(selected) = self.selected.take() {
            self.playing.prompt.set(&selected.half_typed);
        }
    }
}
