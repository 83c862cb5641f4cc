//! Runs the turn timer: it pauses, and it notices when everyone has left the room.

use std::time::Duration;

use crate::game::Game;
use crate::tui::keys::Input;
use crate::words::WordGame;
use crate::words::timer::{Timer, allowance};

/// What the screen should do when the time has run out.
pub enum Expiry {
    TimeOut,
    /// A whole round has timed out with no key pressed. The game should go back to this many moves.
    NobodyThere {
        back_to: usize,
    },
}

/// A run of time-outs with no key pressed.
struct Silence {
    /// How many moves the game had before the first of these time-outs.
    first_move: usize,
    /// How many more time-outs show that nobody is there.
    time_outs_left: usize,
}

#[derive(Default)]
pub struct Clock {
    /// This is `None` when the turn is not timed.
    timer: Option<Timer>,
    is_paused: bool,
    /// Until a key is pressed, each timed turn begins paused. This carries a pause across the computer's turn.
    awaits_key: bool,
    seconds_shown: u32,
    had_key_this_turn: bool,
    silence: Option<Silence>,
}

impl Clock {
    pub fn begin_turn(&mut self, game: &WordGame, is_paused: bool) {
        let is_persons_turn = game.to_move().is_some_and(|seat| !game.roster().is_computer(seat));
        let is_timed = is_persons_turn && !game.links().is_empty();
        let seconds = if is_timed { allowance(game) } else { None };
        self.timer = seconds.map(|seconds| Timer::stopped(Duration::from_secs(seconds.into())));
        if is_paused {
            *self = Self { timer: self.timer, awaits_key: true, ..Self::default() };
        }
        self.is_paused = self.awaits_key && self.timer.is_some();
        self.had_key_this_turn = false;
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
        self.had_key_this_turn = true;
        self.silence = None;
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

    /// Decides what a time-out means in a game that has had this many moves.
    pub fn expire(&mut self, game: &WordGame, moves: usize) -> Expiry {
        if self.had_key_this_turn || game.settings().lives == 1 && game.settings().points.is_none() {
            return Expiry::TimeOut;
        }
        let people_left = game.players_left().filter(|&seat| !game.roster().is_computer(seat)).count();
        // Alone against the computer, one silent turn is only a player who is stuck.
        let round = people_left.max(2);
        let silence = self.silence.get_or_insert(Silence { first_move: moves, time_outs_left: round });
        silence.time_outs_left -= 1;
        if silence.time_outs_left == 0 {
            Expiry::NobodyThere { back_to: silence.first_move }
        } else {
            Expiry::TimeOut
        }
    }
}
