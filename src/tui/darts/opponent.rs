//! The computer's turn at darts: one dart after another, quickly.

use std::time::Duration;

use crate::darts::computer::Thrower;
use crate::game::Skill;

/// Lets the last player's visit be seen.
const BEFORE_A_VISIT: Duration = Duration::from_millis(800);
const BETWEEN_DARTS: Duration = Duration::from_millis(480);

pub struct Opponent {
    pub thrower: Thrower,
    due: Option<Duration>,
}

impl Opponent {
    pub fn new(skill: Skill) -> Self {
        Self { thrower: Thrower::of(skill), due: None }
    }

    /// Call on each update of its turn.
    pub fn is_due(&mut self, is_in_mid_visit: bool, now: Duration) -> bool {
        *self.due.get_or_insert(now + if is_in_mid_visit { BETWEEN_DARTS } else { BEFORE_A_VISIT }) <= now
    }

    pub fn stand_down(&mut self) {
        self.due = None;
    }

    pub fn deadline(&self, now: Duration) -> Duration {
        self.due.unwrap_or(now)
    }
}
