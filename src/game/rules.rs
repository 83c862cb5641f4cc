//! What the rest of the program needs of any game.

use super::{Outcome, Roster, Seat};

/// The rules of one game. A game knows only its moves; the log gives it undo and corrections.
pub trait Game: Clone {
    type Settings: Clone;
    type Move: Clone + PartialEq;
    type Error;

    fn new(settings: Self::Settings) -> Self;
    fn settings(&self) -> &Self::Settings;
    fn roster(&self) -> &Roster;
    /// Consults nothing but the move, so a saved game always replays the same. An error changes nothing.
    fn apply(&mut self, next: &Self::Move) -> Result<(), Self::Error>;
    /// `None` once the game is over.
    fn to_move(&self) -> Option<Seat>;
    /// Who made the move with this number, counted from 0.
    fn mover_of(&self, number: usize) -> Seat;
    /// May take time in proportion to the game's length.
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

/// The one refusal of a game whose moves are all legal until it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameOver;
