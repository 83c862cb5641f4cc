//! Each entrant's wins, ties and losses, and the places that follow from them.

use std::cmp::Reverse;

use super::{Entrant, Match, Pair, Tournament};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// This is counted from 1, and equal players share one.
    pub place: usize,
    pub won: usize,
    pub tied: usize,
    pub lost: usize,
    /// The legs won, less the legs lost.
    pub leg_difference: i64,
}

impl Standing {
    pub fn played(&self) -> usize {
        self.won + self.tied + self.lost
    }

    pub fn points(&self) -> usize {
        2 * self.won + self.tied
    }
}

/// A result that counts in the table, whether it was played or is a walkover.
#[derive(Clone, Copy)]
pub struct Counted {
    pub pair: Pair,
    winner: Option<Entrant>,
    legs: [u32; 2],
}

impl Counted {
    pub fn of(played: &Match) -> Self {
        Self {
            pair: played.pair,
            winner: played.winner(),
            legs: played.played.map_or([0; 2], |played| played.legs),
        }
    }

    /// Returns `None` while both of the pair are present.
    pub fn walkover(tournament: &Tournament, pair: Pair) -> Option<Self> {
        Some(Self { pair, winner: Some(tournament.walkover(pair)?), legs: [0; 2] })
    }
}

/// Adds the results up for each of `count` entrants, in their own order. No place is given yet.
pub fn add_up(count: usize, results: impl IntoIterator<Item = Counted>) -> Vec<Standing> {
    let mut standings: Vec<Standing> =
        (0..count).map(|entrant| Standing { entrant, ..Standing::default() }).collect();
    for result in results {
        for (own, other) in [(0, 1), (1, 0)] {
            let standing = &mut standings[result.pair[own]];
            match result.winner {
                None => standing.tied += 1,
                Some(winner) if winner == standing.entrant => standing.won += 1,
                Some(_) => standing.lost += 1,
            }
            standing.leg_difference += i64::from(result.legs[own]) - i64::from(result.legs[other]);
        }
    }
    standings
}

/// Sorts the standings by their rank, the highest first, and gives each its place.
pub fn placed_by<R: Ord>(standings: &[Standing], rank: impl Fn(&Standing) -> R) -> Vec<Standing> {
    let ranks: Vec<R> = standings.iter().map(rank).collect();
    let place = |own: &R| 1 + ranks.iter().filter(|other| *other > own).count();
    let mut placed: Vec<Standing> = standings
        .iter()
        .zip(&ranks)
        .map(|(standing, own)| Standing { place: place(own), ..*standing })
        .collect();
    placed.sort_by_key(|standing| (standing.place, Reverse(standing.won)));
    placed
}
