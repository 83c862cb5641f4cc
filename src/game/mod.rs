//! What every game shares: who plays, the [`Game`] trait, its [`Outcome`], and the log with undo and corrections.

mod figures;
mod log;
mod outcome;
pub mod roster;
mod rules;
mod seed;
mod skill;
pub mod tournament;
pub mod typed;

pub use crate::rules::prize::{self, Prize, Scoring};
pub use figures::{Achievement, Figures, Rate};
pub use log::{Entry, Log, LogError};
pub use outcome::{Outcome, Progress, Verdict, placings_by};
pub use roster::{Identity, MAX_PLAYERS, Participant, PlayersError, Role, Roster, Seat, Side};
pub use rules::{Game, GameOver};
pub use seed::Seed;
pub use skill::{Level, Skill};
