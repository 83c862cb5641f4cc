//! What the program itself brings to a word chain: its own turns, hints, and the look back after a game.

use std::time::Duration;

use super::WordsScreen;
use crate::game::{Entry, Game};
use crate::tui::context::Context;
use crate::tui::task::Task;
use crate::words::computer::Turn;
use crate::words::{Miss, Move, coach};

/// Lets the last word be seen before the computer answers it.
const COMPUTER_PAUSE: Duration = Duration::from_millis(800);

impl WordsScreen {
    pub(super) fn hint(&mut self, cx: &Context) {
        let Some(dictionary) = self.dictionary() else {
            return self.table.prompt.tell("hints need a dictionary; ^N, then Tab, offers one");
        };
        let Some((word, meaning)) = coach::hint(dictionary, self.game().chain()) else {
            return self.table.prompt.tell("there is no word left to suggest");
        };
        if self.moment.hints_given < 2 {
            self.moment.hints_given += 1;
            self.table.record(Entry::Hint(self.game().to_speak()), cx);
        }
        let meaning = meaning.map(|meaning| format!(": {meaning}")).unwrap_or_default();
        let shown = if self.moment.hints_given == 1 { coach::start_of(&word) } else { word.to_string() };
        self.table.prompt.tell(format!("hint: {shown}{meaning}"));
    }

    /// Asks the computer for its word, and plays it once it is there and the pause is over.
    pub(super) fn update_computer(&mut self, cx: &Context) -> bool {
        let Some(computer) = self.settings().computer.filter(|_| self.is_computers_turn()) else {
            return false;
        };
        if self.moment.answer.is_unasked() {
            let (game, lexicon, seed) = (self.game().clone(), self.lexicon.clone(), self.seed);
            self.moment.answer_at = Some(cx.now + COMPUTER_PAUSE);
            self.moment.answer = Task::start(&cx.workers, move || {
                let (chain, last_word) = (game.chain(), game.links().last().map(|link| &link.word));
                let dictionary = lexicon.dictionary(chain.lang())?;
                Turn {
                    level: computer.level,
                    dictionary,
                    chain,
                    last_word,
                    is_duel: game.settings().is_duel(),
                    seed,
                }
                .choose()
            });
        }
        self.moment.answer.poll();
        self.moment.answer_at = self.moment.answer_at.filter(|&at| at > cx.now);
        let Some(answer) = self.moment.answer.answer().filter(|_| self.moment.answer_at.is_none()) else {
            return false;
        };
        let next = answer.clone().and_then(|word| self.game().check(word, &self.lexicon).ok());
        self.play(next.unwrap_or(Move::Miss(Miss::GaveUp)), cx);
        true
    }

    pub(super) fn update_review(&mut self, cx: &Context) -> bool {
        if self.game().is_over() && self.dictionary().is_some() && self.moment.review.is_unasked() {
            let (game, lexicon) = (self.game().clone(), self.lexicon.clone());
            self.moment.review = Task::start(&cx.workers, move || {
                coach::review(&game, lexicon.dictionary(game.chain().lang())?)
            });
        }
        self.moment.review.poll()
    }
}
