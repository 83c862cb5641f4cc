//! What every game shares: who plays, the [`Game`] trait, its [`Outcome`], and the log with undo and corrections.

mod figures;
pub mod keyboard;
mod log;
mod outcome;
pub mod prize;
pub mod roster;
mod rules;
mod seed;
mod skill;
pub mod tournament;
pub mod typed;

pub use figures::{Achievement, Figures, Rate};
pub use log::{Entry, Log, LogError};
pub use outcome::{Outcome, Progress, Verdict, placings_by};
pub use prize::{Prize, Scoring};
pub use roster::{Identity, MAX_PLAYERS, Participant, PlayersError, Role, Roster, Seat, Side};
pub use rules::{Game, GameOver};
pub use seed::Seed;
pub use skill::{Level, Skill};
