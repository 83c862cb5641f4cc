//! Notices a paste on a terminal that does not mark one, as on Windows: its keys come quicker than anyone types.

use std::time::Duration;

const GAP: Duration = Duration::from_millis(15);
/// An input method sends its last syllable and the Enter together, so two keys prove nothing.
const LEAST_KEYS: usize = 3;

#[derive(Default)]
pub struct Burst {
    last_key: Duration,
    keys: usize,
    is_stopped: bool,
}

impl Burst {
    /// Notes a key, and says whether the game should see it.
    pub fn admits(&mut self, now: Duration) -> bool {
        if now > self.last_key + GAP {
            *self = Self::default();
        }
        self.last_key = now;
        self.keys += 1;
        !self.is_stopped
    }

    pub fn is_on(&self) -> bool {
        self.keys >= LEAST_KEYS
    }

    /// Drops the rest of this burst.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }
}
