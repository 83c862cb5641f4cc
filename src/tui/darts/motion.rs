//! A short movement that shows what a throw has done. It never holds anything up, and any key ends it.

use std::time::Duration;

use crate::darts::sweep::FRAME;

pub const LENGTH: Duration = Duration::from_millis(400);

#[derive(Clone, Copy)]
pub struct Motion {
    since: Duration,
    pub next_frame: Duration,
}

impl Motion {
    pub fn start(now: Duration) -> Self {
        Self { since: now, next_frame: now + FRAME }
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        now.saturating_sub(self.since)
    }

    /// Returns the motion with its next frame set, or `None` once it is over.
    pub fn advanced(self, now: Duration) -> Option<Self> {
        (self.elapsed(now) < LENGTH).then_some(Self { next_frame: now + FRAME, ..self })
    }
}
