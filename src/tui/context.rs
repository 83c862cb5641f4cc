//! What a screen may use while it handles an action: the time, the store, and threads for slow work.

use std::time::Duration;

use ratatui::layout::Rect;

use super::task::Workers;
use crate::store::Store;

#[derive(Clone)]
pub struct Context {
    /// Since the program started.
    pub now: Duration,
    /// Where the screen is drawn.
    pub area: Rect,
    pub store: Store,
    pub workers: Workers,
    /// Whether a bare number is a visit's total in X01.
    pub totals: bool,
    /// Seeds the computer in games that have no seed of their own.
    pub luck: u64,
    /// The line being entered came quicker than a person types, on a terminal that does not mark a paste.
    pub is_burst: bool,
}
