//! A short movement that shows what a throw or a word has done. It never holds anything up, and any key ends it.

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

    /// Returns how far the motion has come, from 0 to 1, or `None` once it is over.
    pub fn share(self, now: Duration) -> Option<f64> {
        Some(self.elapsed(now).div_duration_f64(LENGTH)).filter(|&share| share < 1.0)
    }

    /// Moves on to the next frame if that is due, and ends a motion that is over. Returns whether it was due.
    pub fn advance(motion: &mut Option<Self>, now: Duration) -> bool {
        let Some(due) = motion.filter(|motion| now >= motion.next_frame) else { return false };
        *motion = due.share(now).map(|_| Self { next_frame: now + FRAME, ..due });
        true
    }
}
