//! Keeps trying to save after the disk has refused.

use std::time::Duration;

use crate::store::DiskError;
use crate::tui::context::Context;
use crate::tui::open_games::OpenGames;

/// Saving is tried again this often while no key is pressed.
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct SaveRetry {
    cause: Option<DiskError>,
    retry_at: Duration,
}

impl SaveRetry {
    /// Returns why something is not being saved.
    pub fn cause(&self) -> Option<&DiskError> {
        self.cause.as_ref()
    }

    pub fn retry_now(&mut self) {
        self.retry_at = Duration::ZERO;
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.cause.as_ref().map(|_| self.retry_at)
    }

    /// Tries saving again if that is due. Returns whether the cause has changed.
    pub fn follow_up(&mut self, games: &mut OpenGames, cx: &Context) -> bool {
        if self.retry_at <= cx.now {
            games.retry_saving(&cx.store);
            self.retry_at = cx.now + RETRY_INTERVAL;
        }
        let before = std::mem::replace(&mut self.cause, games.save_error(&cx.store));
        before != self.cause
    }
}
