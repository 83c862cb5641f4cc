//! Whose turn it is in a leg, and which round, as players go out or retire.

use crate::game::{Roster, Seat, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rotation {
    pub starter: Seat,
    /// The seat whose turn it is. If it has retired, a partner throws.
    turn: Seat,
    /// Counted from 1.
    pub round: u32,
    /// In the order in which they left.
    pub retired: Vec<Seat>,
}

impl Rotation {
    pub fn new(starter: Seat) -> Self {
        Self { starter, turn: starter, round: 1, retired: Vec::new() }
    }

    pub fn begin_leg(&mut self, starter: Seat, roster: &Roster) {
        *self = Self { retired: std::mem::take(&mut self.retired), ..Self::new(starter) };
        let mut from_starter = std::iter::once(starter).chain(roster.seats_after(starter));
        self.turn = from_starter.find(|&seat| self.thrower_for(seat, roster).is_some()).unwrap_or(starter);
        self.starter = self.turn;
    }

    /// That player, or else their next partner who has not retired.
    fn thrower_for(&self, turn: Seat, roster: &Roster) -> Option<Seat> {
        let partners = roster.seats_after(turn).filter(|&seat| roster.side_of(seat) == roster.side_of(turn));
        std::iter::once(turn).chain(partners).find(|seat| !self.retired.contains(seat))
    }

    /// `None` if the whole side has retired.
    pub fn thrower(&self, roster: &Roster) -> Option<Seat> {
        self.thrower_for(self.turn, roster)
    }

    /// Who throws for the side now, or else next.
    pub fn next_of(&self, side: Side, roster: &Roster) -> Option<Seat> {
        let mut turns = std::iter::once(self.turn).chain(roster.seats_after(self.turn));
        self.thrower_for(turns.find(|&seat| roster.side_of(seat) == side)?, roster)
    }

    /// After the turn has passed to the next side that is in, if there is one.
    pub fn passed_on(&self, roster: &Roster, is_in: impl Fn(Side) -> bool) -> Option<Self> {
        let mut round = self.round;
        let turn = roster.seats_after(self.turn).find(|&seat| {
            round += u32::from(seat == self.starter);
            is_in(roster.side_of(seat))
        })?;
        Some(Self { turn, round, ..self.clone() })
    }
}
