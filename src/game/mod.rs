//! What every game shares: players, the [`Game`] trait, and the log with undo, redo and corrections.

pub mod keyboard;
mod log;
mod players;
pub mod text;

pub use log::{Entry, Log};
pub use players::{MAX_PLAYERS, Players, PlayersError, check_count};

/// A place at the table, counted from 0. People see it counted from 1.
pub type Seat = usize;

/// The rules of one game. A game knows only its moves; [`Log`] gives it undo and corrections.
pub trait Game: Clone {
    type Settings: Clone;
    type Move: Clone + PartialEq;

    fn new(settings: Self::Settings) -> Self;
    fn settings(&self) -> &Self::Settings;
    /// Consults nothing but the move, so a saved game always replays the same. An error changes nothing.
    fn apply(&mut self, next: &Self::Move) -> Result<(), Illegal>;
    fn is_over(&self) -> bool;

    fn replay<'a>(
        settings: Self::Settings,
        moves: impl IntoIterator<Item = &'a Self::Move>,
    ) -> Result<Self, Illegal>
    where
        Self::Move: 'a,
    {
        let mut game = Self::new(settings);
        moves.into_iter().try_for_each(|next| game.apply(next))?;
        Ok(game)
    }
}

/// A move or setting that the rules refuse, with the reason in a player's terms.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Illegal(pub String);

impl Illegal {
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }

    pub fn unless_within(what: &str, value: u32, range: std::ops::RangeInclusive<u32>) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        Err(Self(format!("{what} must be from {} to {}, not {value}", range.start(), range.end())))
    }
}
