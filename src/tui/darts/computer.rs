//! The computer's seat at darts: finding its level, and throwing one dart after another.

use std::time::Duration;

use super::screen::{DartGame, DartsScreen};
use crate::darts::computer::average_of;
use crate::game::{Seat, Skill};
use crate::stats::recent_average;
use crate::text::throwing as text;
use crate::tui::context::Context;
use crate::tui::playing::{OpenGame, PAUSE};
use crate::tui::task::Task;

const BETWEEN_DARTS: Duration = Duration::from_millis(480);

impl<G: DartGame> DartsScreen<G> {
    /// For `--computer me`, starts reading the history in the background.
    pub(super) fn look_for_players_level(&mut self, cx: &Context) {
        let roster = self.playing.setup().roster();
        let Some((_, Skill::Me(_))) = roster.computer() else { return };
        let (player, store) = (roster[Seat(0)].clone(), cx.store.clone());
        self.recent_average = Task::scan(&cx.workers, move |is_wanted| {
            if player.is_guest() {
                None
            } else {
                recent_average(&store.history_while(is_wanted).games, &player.identity())
            }
        });
        self.take_players_level(Duration::ZERO, cx);
    }

    /// Gives the computer the first player's level, if that is found within this time. Returns whether it was.
    pub(super) fn take_players_level(&mut self, patience: Duration, cx: &Context) -> bool {
        if !self.recent_average.wait(patience) {
            return false;
        }
        let found = self.recent_average.answer().copied().flatten();
        let average = found.map(|average| average_of(Skill::Average(average.round() as u32)));
        let player = self.playing.setup().roster()[Seat(0)].clone();
        let mut prompt = std::mem::take(&mut self.playing.prompt);
        match average {
            Some(average) => prompt.add(text::mirrors(player, average)),
            None if player.is_guest() => prompt.add(text::GUEST_HAS_NO_FORM),
            None => prompt.add(text::cannot_mirror(player)),
        }
        self.start(self.playing.setup().with_skill(Skill::Me(average)), cx);
        self.playing.prompt = prompt;
        true
    }

    /// The level is saved with the first move, so a move that comes before the level is found must wait for it.
    pub(super) fn wait_for_players_level(&mut self, cx: &Context) {
        self.take_players_level(Duration::MAX, cx);
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.playing.computer_to_move().is_some() && self.selected.is_none()
    }

    fn can_computer_throw(&self) -> bool {
        self.is_computers_turn() && !self.recent_average.is_waiting()
    }

    /// Throws one dart if the computer can throw now. Returns whether it did.
    fn let_computer_throw(&mut self, cx: &mut Context) -> bool {
        match &self.thrower {
            Some(thrower) if self.can_computer_throw() => self.land(self.game().thrown_by(thrower), cx),
            _ => false,
        }
    }

    /// Throws the rest of the computer's visit at once.
    pub(super) fn hurry_computer(&mut self, cx: &mut Context) {
        if self.is_computers_turn() {
            self.wait_for_players_level(cx);
        }
        while self.let_computer_throw(cx) {}
    }

    /// Throws the computer's next dart once its pause is over. Returns whether it did.
    pub(super) fn update_computer(&mut self, cx: &mut Context, is_watched: bool) -> bool {
        if !is_watched || !self.can_computer_throw() {
            self.playing.restart_computers_pause();
            return false;
        }
        let pause = if self.game().is_in_mid_turn() { BETWEEN_DARTS } else { PAUSE };
        self.playing.has_computer_paused(pause, cx.now) && self.let_computer_throw(cx)
    }

    pub(super) fn computer_deadline(&self, now: Duration) -> Option<Duration> {
        if self.can_computer_throw() { self.playing.computer_deadline(now) } else { None }
    }
}
