//! The pause before the computer moves, in any game. It lets the last move be seen.

use std::time::Duration;

/// The usual pause before the computer's turn.
pub const PAUSE: Duration = Duration::from_millis(800);

/// How far the computer is through its pause.
#[derive(Clone, Copy, Default)]
pub enum ComputerSeat {
    /// The pause has not begun.
    #[default]
    Idle,
    PausingUntil(Duration),
    Ready,
}

impl ComputerSeat {
    /// Call this on each update of the computer's turn. The first call begins the pause.
    pub fn has_paused(&mut self, pause: Duration, now: Duration) -> bool {
        *self = match *self {
            Self::Idle => Self::PausingUntil(now + pause),
            Self::PausingUntil(end) if now < end => return false,
            Self::PausingUntil(_) | Self::Ready => Self::Ready,
        };
        matches!(self, Self::Ready)
    }

    pub fn deadline(self, now: Duration) -> Option<Duration> {
        match self {
            Self::Idle => Some(now),
            Self::PausingUntil(end) => Some(end),
            Self::Ready => None,
        }
    }
}
