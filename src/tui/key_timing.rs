//! Every rule about keys and time.
//!
//! A terminal does not say that a key is held. It sends the key once, again after about half a second, and then
//! thirty times a second. Three rules tell those repeats from presses that were meant:
//!
//! 1. A press within [`REPEAT_GAP`] of the same key is a repeat. It may edit text or scroll, but it never plays.
//! 2. A key that passed the turn does not play again within [`TURN_GAP`], unless another key came between.
//! 3. Every other press counts, however quick.
//!
//! Three guards catch keys that were meant for an earlier moment: [`RESULT_STAYS`], [`DELETING_LASTS`] and
//! [`LateKeys`]. Whatever is ignored is shown for a moment in the hint bar.

use std::time::Duration;

use super::keys::Input;
use crate::text::app::Ignored;

/// No finger presses a key twice this quickly.
const REPEAT_GAP: Duration = Duration::from_millis(100);
/// No keyboard repeats a key this quickly, so such keys were sent together, as by a script.
const SENT_TOGETHER: Duration = Duration::from_millis(5);
/// This outlasts the wait before a held key's first repeat, which looks like a new press.
const TURN_GAP: Duration = Duration::from_millis(700);
/// A result cannot be left for this long, so that everyone sees it.
const RESULT_STAYS: Duration = Duration::from_secs(1);
/// For this long after deleting, a `-` on the empty line is one too many and not an undo.
const DELETING_LASTS: Duration = Duration::from_secs(1);
/// After a time-out, the late player's keys are dropped until they stop for this long.
const QUIET: Duration = Duration::from_millis(700);
/// A line that is begun this soon after a time-out may be the late player's.
const HANDOVER: Duration = Duration::from_secs(3);
/// Keys this close together are a paste, on a terminal that does not mark one.
const PASTE_GAP: Duration = Duration::from_millis(15);
/// An input method sends its last syllable and the Enter together, so two quick keys prove no paste.
const LEAST_PASTED_KEYS: usize = 3;
/// The hint bar names an ignored key for this long.
const SIGN_STAYS: Duration = Duration::from_millis(1500);

/// Judges the latest key by the keys before it.
#[derive(Default)]
pub struct KeyTiming {
    key: Option<Input>,
    pressed_at: Duration,
    is_repeat: bool,
    /// When this same key passed the turn, if no other key has come since.
    passed_turn_at: Option<Duration>,
    ignored: Option<Ignored>,
}

impl KeyTiming {
    /// Call this for every key, before anything acts on it.
    pub fn note(&mut self, key: &Input, pressed_at: Duration) {
        let is_same_key = self.key.as_ref() == Some(key);
        let gap = pressed_at.saturating_sub(self.pressed_at);
        // An input method sends Enter or Space a second time with no gap at all.
        let may_be_echo = *key == Input::Enter || key.is(&Input::Type(' '));
        *self = Self {
            key: Some(key.clone()),
            pressed_at,
            is_repeat: is_same_key && gap < REPEAT_GAP && (gap >= SENT_TOGETHER || may_be_echo),
            passed_turn_at: if is_same_key { self.passed_turn_at } else { None },
            ignored: None,
        };
    }

    /// Notes that the latest key ended a turn or cost a life.
    pub fn note_turn_passed(&mut self) {
        self.passed_turn_at = Some(self.pressed_at);
    }

    pub fn is_repeat(&self) -> bool {
        self.is_repeat
    }

    /// Whether the latest key was pressed less than `span` after `start`.
    fn is_within(&self, span: Duration, start: Option<Duration>) -> bool {
        start.is_some_and(|start| self.pressed_at < start + span)
    }

    /// Whether the latest key may change a game. If it may not, the hint bar says so.
    pub fn may_play(&mut self) -> bool {
        if self.is_within(TURN_GAP, self.passed_turn_at) {
            self.ignore(Ignored::TurnPassed);
        } else if self.is_repeat {
            self.ignore(Ignored::Repeat);
        }
        self.ignored.is_none()
    }

    /// Whether the latest key may leave a result that came at this time. If it may not, the hint bar says so.
    pub fn may_leave_result(&mut self, shown_at: Option<Duration>) -> bool {
        if self.is_within(RESULT_STAYS, shown_at) {
            self.ignore(Ignored::GameJustEnded);
        }
        self.ignored.is_none()
    }

    /// Whether the latest key belongs to the deleting that last happened at this time.
    pub fn is_still_deleting(&self, deleted_at: Option<Duration>) -> bool {
        self.is_within(DELETING_LASTS, deleted_at)
    }

    pub fn ignore(&mut self, reason: Ignored) {
        self.ignored = Some(reason);
    }

    /// Returns the latest key and why it was ignored, while the hint bar should show that.
    pub fn ignored(&self) -> Option<(&Input, Ignored)> {
        self.key.as_ref().zip(self.ignored)
    }

    /// Returns when the hint bar should stop showing an ignored key.
    pub fn deadline(&self) -> Option<Duration> {
        self.ignored.map(|_| self.pressed_at + SIGN_STAYS)
    }

    /// Stops showing an ignored key once its time is up. Returns whether the picture has changed.
    pub fn update(&mut self, now: Duration) -> bool {
        let is_due = self.deadline().is_some_and(|deadline| deadline <= now);
        if is_due {
            self.ignored = None;
        }
        is_due
    }
}

/// Shields the next player from the keys of a player whose time has just run out.
#[derive(Default)]
pub struct LateKeys {
    dropped_until: Duration,
    handover_until: Duration,
    line_may_be_late: bool,
}

impl LateKeys {
    pub fn note_time_out(&mut self, was_typing: bool, now: Duration) {
        self.handover_until = now + HANDOVER;
        self.dropped_until = if was_typing { now + QUIET } else { now };
    }

    /// Notes a key, and says whether the game should see it.
    pub fn admits(&mut self, key: &Input, is_line_blank: bool, now: Duration) -> bool {
        if now < self.dropped_until && (key.is_typing() || *key == Input::Enter) {
            // Enter ends the late word. So does the end of the handover, or the next player could be shut out.
            self.dropped_until = if key.is_typing() { (now + QUIET).min(self.handover_until) } else { now };
            return false;
        }
        if key.is_typing() && is_line_blank {
            self.line_may_be_late = now < self.handover_until;
        }
        true
    }

    pub fn is_just_after_time_out(&self, now: Duration) -> bool {
        self.handover_until.saturating_sub(now) > HANDOVER - QUIET
    }

    /// Whether the line that is being entered may hold a late player's keys. Only one line is excused.
    pub fn take_excuse(&mut self) -> bool {
        self.handover_until = Duration::ZERO;
        std::mem::take(&mut self.line_may_be_late)
    }
}

/// Notices a paste on a terminal that does not mark one, as on Windows. Its keys come quicker than anyone types.
#[derive(Default)]
pub struct Burst {
    last_key_at: Duration,
    keys: usize,
    is_stopped: bool,
}

impl Burst {
    /// Notes a key, and says whether the game should see it.
    pub fn admits(&mut self, now: Duration) -> bool {
        if now > self.last_key_at + PASTE_GAP {
            *self = Self::default();
        }
        self.last_key_at = now;
        self.keys += 1;
        !self.is_stopped
    }

    pub fn is_paste(&self) -> bool {
        self.keys >= LEAST_PASTED_KEYS
    }

    /// Drops the rest of this burst.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }
}
