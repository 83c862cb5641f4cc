//! The turn timer. Time is passed in, as a duration since any fixed instant.

use std::time::Duration;

use super::WordGame;
use crate::game::Game;

const SECOND: Duration = Duration::from_secs(1);

/// A timer that tightens never leaves fewer seconds than this.
const TIGHTEST_SECONDS: u32 = 5;

/// Returns the seconds for the turn that is due, or `None` if the game has no timer.
pub fn allowance(game: &WordGame) -> Option<u32> {
    let seconds = game.settings().timer?;
    let laps = if game.settings().is_party() { game.standing(game.to_speak()).turns } else { 0 };
    Some(tightened(seconds, laps))
}

/// Takes off a second for each time that play has gone round the table.
fn tightened(seconds: u32, laps: usize) -> u32 {
    seconds.saturating_sub(laps as u32).max(TIGHTEST_SECONDS).min(seconds)
}

/// A countdown that can be paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    /// The time that the countdown began with.
    pub full: Duration,
    /// The time that was left when the timer last started or stopped.
    left: Duration,
    running_since: Option<Duration>,
}

impl Timer {
    pub fn stopped(full: Duration) -> Self {
        Self { full, left: full, running_since: None }
    }

    /// Starts or pauses the countdown.
    pub fn run(&mut self, running: bool, now: Duration) {
        if running != self.running_since.is_some() {
            self.left = self.left(now);
            self.running_since = running.then_some(now);
        }
    }

    pub fn left(&self, now: Duration) -> Duration {
        self.running_since.map_or(self.left, |since| self.left.saturating_sub(now.saturating_sub(since)))
    }

    /// The seconds left, rounded up, so that the countdown shows 1 until the very end.
    pub fn seconds_left(&self, now: Duration) -> u32 {
        self.left(now).as_nanos().div_ceil(SECOND.as_nanos()) as u32
    }

    /// Returns when the seconds shown will next change, or `None` while the timer is paused.
    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        self.running_since?;
        Some(now + self.left(now) - SECOND * self.seconds_left(now).saturating_sub(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_tightens_by_a_second_a_lap_to_five_and_never_grows() {
        assert_eq!([0, 1, 15, 16, 900].map(|laps| tightened(20, laps)), [20, 19, 5, 5, 5]);
        assert_eq!(tightened(3, 1), 3);
    }

    #[test]
    fn it_counts_only_while_it_runs() {
        let at = Duration::from_millis;
        let mut timer = Timer::stopped(at(20_000));
        timer.run(true, at(5_000));
        assert_eq!(timer.next_change(at(5_300)), Some(at(6_000)));
        timer.run(false, at(7_500));
        assert_eq!((timer.seconds_left(at(99_000)), timer.next_change(at(99_000))), (18, None));
        timer.run(true, at(100_000));
        assert_eq!(timer.left(at(117_500)), Duration::ZERO);
    }
}
