//! How well somebody has been throwing lately.

use super::Summary;
use crate::game::{Identity, Rate};

/// Games are added until they have this many darts, which is about ten legs.
const RECENT_DARTS: u64 = 300;
/// Fewer darts than this are too few for an average.
const LEAST_DARTS: u64 = 45;

/// Returns a player's average over their latest games of X01, or `None` if those have too few darts. The games
/// must be given newest first.
pub fn recent_average(games: &[Summary], player: &Identity) -> Option<f64> {
    let mut scoring = Rate::default();
    for game in games {
        if let Some(seat) = game.seat_of(player)
            && game.counts_for_averages(seat)
        {
            scoring += game.outcome.figures[seat].scoring;
        }
        if scoring.darts >= RECENT_DARTS {
            break;
        }
    }
    if scoring.darts >= LEAST_DARTS { scoring.average() } else { None }
}
