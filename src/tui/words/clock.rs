//! The turn timer at the table: pausing, noticing an empty room, and shielding a player from late keys.

use std::time::Duration;

use crate::game::Game;
use crate::tui::keys::Input;
use crate::words::WordGame;
use crate::words::timer::{Timer, allowance};

/// A late player's keys are dropped until they stop for this long.
const QUIET: Duration = Duration::from_millis(700);
/// A line begun this soon after a time-out may be the late player's.
const HANDOVER: Duration = Duration::from_secs(3);

pub enum Expiry {
    TimeOut,
    /// A whole round has timed out with no key pressed. The game should go back to this many moves.
    NobodyThere {
        back_to: usize,
    },
}

/// A run of time-outs with no key pressed.
struct Silence {
    first_move: usize,
    time_outs_left: usize,
}

#[derive(Default)]
pub struct Clock {
    /// `None` when this turn is not timed.
    timer: Option<Timer>,
    is_paused: bool,
    /// Carries a pause across the computer's turn.
    awaits_key: bool,
    seconds_shown: u32,
    key_this_turn: bool,
    silence: Option<Silence>,
    deaf_until: Duration,
    handover_until: Duration,
    line_may_be_late: bool,
}

impl Clock {
    pub fn begin_turn(&mut self, game: &WordGame, is_paused: bool) {
        let is_persons_turn = game.to_move().is_some_and(|seat| !game.roster().is_computer(seat));
        let seconds = game.settings().timer.filter(|_| is_persons_turn && !game.links().is_empty());
        self.timer = seconds.map(|seconds| Timer::stopped(allowance(seconds, game.links().len())));
        if is_paused {
            *self = Self { timer: self.timer, awaits_key: true, ..Self::default() };
        }
        self.is_paused = self.awaits_key && self.timer.is_some();
        self.key_this_turn = false;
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

    /// Stops as of `since`, and waits for a key.
    pub fn interrupt(&mut self, since: Duration) {
        self.awaits_key = true;
        self.is_paused = self.timer.is_some();
        self.update(false, since);
    }

    /// Notes a key, and says whether the game should see it. Typing ends a pause.
    pub fn admits(&mut self, input: &Input, is_line_blank: bool, now: Duration) -> bool {
        self.key_this_turn = true;
        self.silence = None;
        self.awaits_key = false;
        let is_typing = matches!(input, Input::Type(_) | Input::Paste(_) | Input::Backspace);
        if now < self.deaf_until && (is_typing || *input == Input::Enter) {
            // Enter ends the late word. So does the end of the handover, lest the next player be shut out.
            self.deaf_until = if is_typing { (now + QUIET).min(self.handover_until) } else { now };
            return false;
        }
        let is_handover = now < self.handover_until;
        if is_typing && is_line_blank {
            self.line_may_be_late = is_handover;
        }
        self.is_paused &= !is_typing;
        true
    }

    pub fn has_just_expired(&self, now: Duration) -> bool {
        self.handover_until.saturating_sub(now) > HANDOVER - QUIET
    }

    /// Whether the line now entered may hold a late player's keys. Only one line is excused.
    pub fn take_excuse(&mut self) -> bool {
        self.handover_until = Duration::ZERO;
        std::mem::take(&mut self.line_may_be_late)
    }

    /// Returns whether the seconds shown have changed.
    pub fn update(&mut self, is_watched: bool, now: Duration) -> bool {
        let Some(timer) = &mut self.timer else { return false };
        timer.run(is_watched && !self.is_paused, now);
        std::mem::replace(&mut self.seconds_shown, timer.seconds_left(now)) != self.seconds_shown
    }

    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.timer?.next_change(now)
    }

    pub fn has_run_out(&self, now: Duration) -> bool {
        self.timer.is_some_and(|timer| timer.left(now).is_zero())
    }

    pub fn expire(&mut self, game: &WordGame, moves: usize, was_typing: bool, now: Duration) -> Expiry {
        self.handover_until = now + HANDOVER;
        self.deaf_until = if was_typing { now + QUIET } else { now };
        if self.key_this_turn || game.settings().lives == 1 {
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
