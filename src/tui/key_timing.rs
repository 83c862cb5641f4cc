//! Every rule about keys and time.
//!
//! A terminal does not say that a key is held. It sends the key once, again after up to a second, and then between
//! 2.5 and thirty times a second. Three rules tell those repeats from presses that were meant:
//!
//! 1. A press within [`REPEAT_GAP`] of the same key is a repeat. It may edit text or scroll, but it never plays.
//! 2. A key that passed the turn plays again only after another key, or after [`RELEASE_GAP`] without it. People
//!    press Enter and Space in quick runs, so those only wait for [`TURN_GAP`].
//! 3. Every other press counts, however quick.
//!
//! Two guards catch keys that were meant for an earlier moment: [`TIME_TO_SEE`] and [`DELETING_LASTS`]. Whatever is
//! ignored is shown for a moment in the hint bar.

use std::time::Duration;

use super::keys::Input;
use crate::text::app::Ignored;

/// No finger presses a key twice this quickly.
const REPEAT_GAP: Duration = Duration::from_millis(100);
/// No keyboard repeats a key this quickly, so such keys were sent together, as by a script.
const SENT_TOGETHER: Duration = Duration::from_millis(5);
/// This outlasts the usual wait before a held key's first repeat, which looks like a new press.
const TURN_GAP: Duration = Duration::from_millis(700);
/// This outlasts the longest wait that a keyboard can be set to.
const RELEASE_GAP: Duration = Duration::from_millis(1100);
/// A result or a question stands for this long before Enter can pass it, so that everyone sees it.
const TIME_TO_SEE: Duration = Duration::from_secs(1);
/// For this long after deleting, a `-` on the empty line is one too many and not an undo.
const DELETING_LASTS: Duration = Duration::from_secs(1);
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
    /// This same key may not play again before then.
    blocked_until: Duration,
    ignored: Option<Ignored>,
}

fn is_enter_or_space(key: &Input) -> bool {
    *key == Input::Enter || key.is(&Input::Type(' '))
}

impl KeyTiming {
    /// Call this for every key, before anything acts on it.
    pub fn note(&mut self, key: &Input, pressed_at: Duration) {
        let is_same_key = self.key.as_ref() == Some(key);
        let gap = pressed_at.saturating_sub(self.pressed_at);
        // An input method sends Enter or Space a second time with no gap at all.
        let may_be_echo = is_enter_or_space(key);
        *self = Self {
            key: Some(key.clone()),
            pressed_at,
            is_repeat: is_same_key && gap < REPEAT_GAP && (gap >= SENT_TOGETHER || may_be_echo),
            blocked_until: if is_same_key { self.blocked_until } else { Duration::ZERO },
            ignored: None,
        };
        if self.is_blocked() && !is_enter_or_space(key) {
            self.block_repeats();
        }
    }

    /// Keeps the latest key from playing again while it may still be held.
    pub fn block_repeats(&mut self) {
        let gap = if self.key.as_ref().is_some_and(is_enter_or_space) { TURN_GAP } else { RELEASE_GAP };
        self.blocked_until = self.pressed_at + gap;
    }

    fn is_blocked(&self) -> bool {
        self.pressed_at < self.blocked_until
    }

    /// Whether the latest key may only be the one before it, held or doubled.
    pub fn is_too_soon(&self) -> bool {
        self.is_repeat || self.is_blocked()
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
        if self.is_too_soon() {
            self.ignore(Ignored::Repeat);
        }
        self.ignored.is_none()
    }

    /// Whether what came up at this time could be seen before the latest key. If not, the hint bar gives the reason.
    pub fn has_stood(&mut self, shown_at: Option<Duration>, reason: Ignored) -> bool {
        if self.is_within(TIME_TO_SEE, shown_at) {
            self.ignore(reason);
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

/// Notices a paste on a terminal that does not mark one, as on Windows. Its keys come quicker than anyone types.
#[derive(Default)]
pub struct PasteDetector {
    last_key_at: Duration,
    keys: usize,
    is_stopped: bool,
}

impl PasteDetector {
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
