//! Whose turn it is in a leg, and which round, as players go out or retire.

use crate::game::{Roster, Seat, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rotation {
    /// Who starts the leg. A new round begins whenever the turn reaches this seat.
    pub starter: Seat,
    /// The seat whose turn it is. If it has retired, a partner throws.
    turn: Seat,
    /// The round within the leg, counted from 1.
    pub round: u32,
    /// The players who have retired, in the order in which they left.
    pub retired: Vec<Seat>,
}

/// Yields this seat, and then the seats after it, once round the table.
fn seats_from(seat: Seat, roster: &Roster) -> impl Iterator<Item = Seat> + use<> {
    std::iter::once(seat).chain(roster.seats_after(seat))
}

impl Rotation {
    pub fn new(starter: Seat) -> Self {
        Self { starter, turn: starter, round: 1, retired: Vec::new() }
    }

    /// Begins a leg with this starter, or with the next seat whose side has not retired.
    pub fn begin_leg(&mut self, starter: Seat, roster: &Roster) {
        *self = Self { retired: std::mem::take(&mut self.retired), ..Self::new(starter) };
        self.turn = seats_from(starter, roster)
            .find(|&seat| self.thrower_for(seat, roster).is_some())
            .unwrap_or(starter);
        self.starter = self.turn;
    }

    /// Returns who throws on this seat's turn: that player, or else their next partner who has not retired.
    fn thrower_for(&self, turn: Seat, roster: &Roster) -> Option<Seat> {
        let side = roster.side_of(turn);
        seats_from(turn, roster).find(|&seat| roster.side_of(seat) == side && !self.retired.contains(&seat))
    }

    /// Returns who throws now, or `None` if the whole side has retired.
    pub fn thrower(&self, roster: &Roster) -> Option<Seat> {
        self.thrower_for(self.turn, roster)
    }

    /// Returns who is throwing for the side, or else who will throw for it next.
    pub fn next_of(&self, side: Side, roster: &Roster) -> Option<Seat> {
        let turn = seats_from(self.turn, roster).find(|&seat| roster.side_of(seat) == side)?;
        self.thrower_for(turn, roster)
    }

    /// Returns the rotation after the turn has passed to the next side that is in, or `None` if no side is
    /// in.
    pub fn passed_on(&self, roster: &Roster, is_in: impl Fn(Side) -> bool) -> Option<Self> {
        let mut round = self.round;
        let turn = roster.seats_after(self.turn).find(|&seat| {
            round += u32::from(seat == self.starter);
            is_in(roster.side_of(seat))
        })?;
        Some(Self { turn, round, ..self.clone() })
    }
}
