//! What every game shares: who plays, the [`Game`] trait, its [`Outcome`], and the log with undo and corrections.

mod log;
mod outcome;
pub mod roster;
pub mod tournament;

use std::hash::Hasher;

pub use crate::rules::prize::{Prize, Scoring};
pub use log::{Entry, Log, LogError};
pub use outcome::{Achievement, Figures, Outcome, Progress, Rate, Verdict, placings_by};
pub use roster::{Identity, Level, MAX_PLAYERS, Participant, PlayersError, Role, Roster, Seat, Side, Skill};

/// The rules of one game. A game knows only its moves; the log gives it undo and corrections.
pub trait Game: Clone {
    type Settings: Clone;
    type Move: Clone + PartialEq;
    type Error;

    fn new(settings: Self::Settings) -> Self;
    fn settings(&self) -> &Self::Settings;
    fn roster(&self) -> &Roster;
    /// Plays a move. The result may depend on nothing but the game and the move, so that a saved game always
    /// replays the same. An error changes nothing.
    fn apply(&mut self, next: &Self::Move) -> Result<(), Self::Error>;
    /// Returns whose turn it is, or `None` once the game is over.
    fn to_move(&self) -> Option<Seat>;
    /// Returns who made the move with this number, counted from 0.
    fn mover_of(&self, number: usize) -> Seat;
    /// Works out how the game stands or ended. This may take time in proportion to the game's length.
    fn outcome(&self) -> Outcome;

    /// Whether the players must decide something before anyone can move.
    fn waits_for_players(&self) -> bool {
        false
    }

    /// Whether the player to move has begun a turn of several moves, such as a visit of three darts.
    fn is_in_mid_turn(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        self.to_move().is_none()
    }

    /// Starts a new game and plays these moves.
    fn replay<'a>(
        settings: Self::Settings,
        moves: impl IntoIterator<Item = &'a Self::Move>,
    ) -> Result<Self, Self::Error>
    where
        Self::Move: 'a,
    {
        let mut game = Self::new(settings);
        moves.into_iter().try_for_each(|next| game.apply(next))?;
        Ok(game)
    }
}

/// The only error of a game in which every move is legal until the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seed {
    pub value: u64,
    /// Whether the value was picked at random instead of given by the user. If so, a rematch picks another.
    pub is_drawn: bool,
}

impl Seed {
    /// Uses the seed that the user gave, or else the random one.
    pub fn explicit_or_random(explicit: Option<u64>, random: u64) -> Self {
        Self { value: explicit.unwrap_or(random), is_drawn: explicit.is_none() }
    }

    /// Returns the value if the user gave it.
    pub fn explicit(self) -> Option<u64> {
        (!self.is_drawn).then_some(self.value)
    }
}

/// Hashes with FNV-1a. Unlike the standard hasher it is the same in every release, so seeds and file names
/// stay valid.
pub fn stable_hash(bytes: impl IntoIterator<Item = u8>) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    bytes.into_iter().for_each(|byte| hasher.write_u8(byte));
    hasher.finish()
}
