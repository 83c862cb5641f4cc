//! The computer's turns, the hints, and the review after a word chain.

use super::WordsScreen;
use crate::game::{Entry, Game, Skill};
use crate::text::words as text;
use crate::tui::command::Presence;
use crate::tui::context::Context;
use crate::tui::playing::PAUSE;
use crate::tui::task::Task;
use crate::words::coach;
use crate::words::computer::choose_move;

/// Where hints are free, the first in a turn gives a clue and the second gives the word.
const HINTS_IN_A_TURN: usize = 2;

impl WordsScreen {
    pub(super) fn hint_presence(&self) -> Presence {
        let has_had_one = self.playing.log().hints_taken(self.game().to_speak()) > 0;
        // In a points game a letter is never freed, so whoever has missed on it may ask again.
        let is_stuck = self.is_for_points() && self.game().standing(self.game().to_speak()).failed_on_letter;
        let is_spent =
            has_had_one && self.turn.hints_given == 0 && !self.settings().has_free_hints() && !is_stuck;
        match self.dictionary() {
            None => Presence::Refused(text::HINTS_NEED_DICTIONARY),
            Some(_) if is_spent => Presence::Refused(text::HINT_IS_SPENT),
            Some(_) => Presence::Prominent,
        }
    }

    pub(super) fn hint(&mut self, cx: &mut Context) {
        let Some(coach::Hint { word, clue: meaning, is_best }) = coach::hint(self.game(), &self.lexicon)
        else {
            return self.playing.prompt.tell(text::NO_HINT);
        };
        let most_hints = if self.settings().has_free_hints() && !is_best { HINTS_IN_A_TURN } else { 1 };
        if self.turn.hints_given < most_hints {
            self.turn.hints_given += 1;
            // The rules never refuse a hint.
            let _ = self.playing.record(Entry::Hint(self.game().to_speak()), cx);
        }
        let rule = self.game().chain().rule();
        let shown = if self.turn.hints_given == 1 { coach::outline(&word, rule) } else { word.to_string() };
        match meaning {
            Some(meaning) => self.playing.prompt.tell(text::hint_with_meaning(shown, meaning)),
            None => self.playing.prompt.tell(text::hint(shown)),
        }
    }

    /// Returns whether the computer has just moved.
    pub(super) fn update_computer(&mut self, cx: &mut Context) -> bool {
        let Some(level) = self.playing.computer_to_move().and_then(Skill::level) else { return false };
        if self.turn.computers_move.is_unasked() {
            let (game, lexicon, seed) = (self.game().clone(), self.lexicon.clone(), self.seed);
            self.turn.computers_move =
                Task::start(&cx.workers, move || choose_move(&game, &lexicon, level, seed));
        }
        self.turn.computers_move.poll();
        let has_paused = self.playing.has_computer_paused(PAUSE, cx.now);
        match self.turn.computers_move.answer() {
            Some(next) if has_paused => {
                self.play(next.clone(), cx);
                true
            }
            _ => false,
        }
    }

    /// Starts the review once the game is over. Returns whether it has just arrived.
    pub(super) fn update_review(&mut self, cx: &Context) -> bool {
        if self.game().is_over()
            && !self.game().is_complete()
            && !self.is_for_points()
            && self.dictionary().is_some()
            && self.turn.review.is_unasked()
        {
            let game = self.game().clone();
            let lexicon = self.lexicon.clone();
            self.turn.review =
                Task::start(&cx.workers, move || coach::review(&game, lexicon.dictionary(game.lang())?));
        }
        self.turn.review.poll()
    }
}
