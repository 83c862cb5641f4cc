//! Runs the turn timer, and pauses it.

use std::time::Duration;

use crate::game::Game;
use crate::tui::keys::Input;
use crate::words::WordGame;
use crate::words::timer::{Timer, allowance};

#[derive(Default)]
pub struct Clock {
    /// This is `None` when the turn is not timed.
    timer: Option<Timer>,
    is_paused: bool,
    /// Until a key is pressed, each timed turn begins paused. This carries a pause across the computer's turn.
    awaits_key: bool,
    seconds_shown: u32,
}

impl Clock {
    pub fn begin_turn(&mut self, game: &WordGame, is_paused: bool) {
        let is_persons_turn = game.to_move().is_some_and(|seat| !game.roster().is_computer(seat));
        let is_timed = is_persons_turn && !game.links().is_empty();
        let seconds = if is_timed { allowance(game) } else { None };
        self.timer = seconds.map(|seconds| Timer::stopped(Duration::from_secs(seconds.into())));
        self.awaits_key |= is_paused;
        self.is_paused = self.awaits_key && self.timer.is_some();
    }

    pub fn timer(&self) -> Option<&Timer> {
        self.timer.as_ref()
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    /// Stops the timer at the time `since`, and waits for a key.
    pub fn interrupt(&mut self, since: Duration) {
        self.awaits_key = true;
        self.is_paused = self.timer.is_some();
        self.update(false, since);
    }

    /// Any key shows that somebody is there, and typing ends a pause.
    pub fn note_key(&mut self, input: &Input) {
        self.awaits_key = false;
        self.is_paused &= !input.is_typing();
    }

    /// Returns whether the seconds shown have changed.
    pub fn update(&mut self, is_watched: bool, now: Duration) -> bool {
        let Some(timer) = &mut self.timer else { return false };
        timer.run(is_watched && !self.is_paused, now);
        let shown_before = std::mem::replace(&mut self.seconds_shown, timer.seconds_left(now));
        shown_before != self.seconds_shown
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.timer?.next_change(now)
    }

    pub fn has_run_out(&self, now: Duration) -> bool {
        self.timer.is_some_and(|timer| timer.left(now).is_zero())
    }
}
