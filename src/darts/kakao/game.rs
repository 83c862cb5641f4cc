//! A Kakao game: each player throws a whole round in turn, and the highest total wins.

use std::ops::RangeInclusive;

use super::{Throw, total};
use crate::darts::DARTS_IN_HAND;
use crate::game::{Game, Illegal, Players, Seat};

const ROUNDS: RangeInclusive<u32> = 1..=999;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Players,
    pub rounds: u32,
}

impl Default for Settings {
    fn default() -> Self {
        Self { players: Players::numbered(1), rounds: 1 }
    }
}

impl Settings {
    pub fn checked(self) -> Result<Self, Illegal> {
        Illegal::unless_within("rounds", self.rounds, ROUNDS).map(|()| self)
    }
}

/// A visit is one player's round. Visits are numbered from 0 through the whole game.
#[derive(Clone, Debug)]
pub struct Kakao {
    settings: Settings,
    throws: Vec<Throw>,
    totals: Vec<i32>,
}

impl Kakao {
    pub fn throws(&self) -> &[Throw] {
        &self.throws
    }

    pub fn totals(&self) -> &[i32] {
        &self.totals
    }

    /// The visit that the next throw belongs to.
    pub fn next_visit(&self) -> usize {
        self.throws.len() / DARTS_IN_HAND
    }

    pub fn visit(&self, number: usize) -> &[Throw] {
        self.throws.chunks(DARTS_IN_HAND).nth(number).unwrap_or_default()
    }

    pub fn seat_of(&self, visit: usize) -> Seat {
        visit % self.totals.len()
    }

    /// Counted from 0.
    pub fn round_of(&self, visit: usize) -> usize {
        visit / self.totals.len()
    }

    /// More than one is a tie.
    pub fn leaders(&self) -> Vec<Seat> {
        let best = self.totals.iter().max();
        (0..self.totals.len()).filter(|&seat| Some(&self.totals[seat]) == best).collect()
    }
}

impl Game for Kakao {
    type Settings = Settings;
    type Move = Throw;

    fn new(settings: Settings) -> Self {
        Self { throws: Vec::new(), totals: vec![0; settings.players.count()], settings }
    }

    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn apply(&mut self, next: &Throw) -> Result<(), Illegal> {
        if self.is_over() {
            return Err(Illegal::new("the game is over"));
        }
        let visit = self.next_visit();
        let (seat, before) = (self.seat_of(visit), total(self.visit(visit)));
        self.throws.push(*next);
        self.totals[seat] += total(self.visit(visit)) - before;
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.round_of(self.next_visit()) == self.settings.rounds as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::darts::kakao::Round;

    fn game(players: usize, rounds: u32, text: &str) -> Kakao {
        let throws: Vec<Throw> =
            text.split(' ').flat_map(|round| round.parse::<Round>().unwrap().throws().to_vec()).collect();
        Kakao::replay(Settings { players: Players::numbered(players), rounds }, &throws).unwrap()
    }

    #[test]
    fn a_star_never_reaches_another_player_or_round() {
        assert_eq!(game(2, 1, "1S1S5S 1S*1S1S").totals(), [7, 4]);
        assert_eq!(game(1, 2, "1S1S5S 1S*1S1S").totals(), [11]);
    }

    #[test]
    fn a_tie_has_two_leaders() {
        let game = game(3, 1, "1S2S3S 1S1S1S 3S2S1S");
        assert!(game.is_over());
        assert_eq!(game.leaders(), [0, 2]);
    }
}
