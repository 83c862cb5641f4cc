//! How well somebody has been throwing lately.

use super::Summary;
use crate::game::{Identity, Rate};

/// About ten legs.
const RECENT_DARTS: u64 = 300;
const LEAST_DARTS: u64 = 45;

/// Over their latest games of X01, which come first. `None` if those have too few darts.
pub fn recent_average(games: &[Summary], player: &Identity) -> Option<f64> {
    let mut scoring = Rate::default();
    for game in games {
        if let Some(seat) = game.seat_of(player).filter(|&seat| game.counts_for_averages(seat)) {
            scoring += game.outcome.figures[seat].scoring;
        }
        if scoring.darts >= RECENT_DARTS {
            break;
        }
    }
    scoring.average().filter(|_| scoring.darts >= LEAST_DARTS)
}
