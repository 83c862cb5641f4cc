//! Adds a tournament's results up, and places its entrants.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::{Entrant, Match, Pair, Played, Tournament};
use crate::game::Rate;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub entrant: Entrant,
    /// This is counted from 1, and equal players share one.
    pub place: usize,
    pub won: usize,
    pub tied: usize,
    pub lost: usize,
    /// How many of the matches won or lost were never played.
    pub walkovers: usize,
    pub legs_won: u32,
    pub legs_lost: u32,
    pub scoring: Rate,
    /// What puts the entrant above those in the next place, if they have equal points.
    pub tie_break: Option<TieBreak>,
}

impl Standing {
    pub fn played(&self) -> usize {
        self.won + self.tied + self.lost
    }

    pub fn points(&self) -> usize {
        2 * self.won + self.tied
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    LegDifference,
    /// The points from the matches among those who are still level.
    HeadToHead,
    LegsWon,
}

/// A result that counts in the table.
#[derive(Clone, Copy)]
pub struct TableResult {
    pub pair: Pair,
    pub winner: Option<Entrant>,
    /// This is `None` for a walkover.
    pub played: Option<Played>,
}

impl TableResult {
    pub fn of(played: &Match) -> Self {
        Self { pair: played.pair, winner: played.winner(), played: played.played }
    }

    /// Returns `None` while both of the pair are present.
    pub fn walkover(tournament: &Tournament, pair: Pair) -> Option<Self> {
        Some(Self { pair, winner: Some(tournament.walkover(pair)?), played: None })
    }
}

/// Adds the results up for each of `count` entrants, in their own order. No place is given yet.
pub fn add_up(count: usize, results: impl IntoIterator<Item = TableResult>) -> Vec<Standing> {
    let mut standings: Vec<Standing> =
        (0..count).map(|entrant| Standing { entrant, ..Standing::default() }).collect();
    for result in results {
        let played = result.played.unwrap_or_default();
        for (own, other) in [(0, 1), (1, 0)] {
            let standing = &mut standings[result.pair[own]];
            match result.winner {
                None => standing.tied += 1,
                Some(winner) if winner == standing.entrant => standing.won += 1,
                Some(_) => standing.lost += 1,
            }
            standing.walkovers += usize::from(result.played.is_none());
            standing.legs_won += played.legs[own];
            standing.legs_lost += played.legs[other];
            standing.scoring += played.scoring[own];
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
    sort_by_key(&mut placed, |standing| (standing.place, Reverse(standing.won)));
    placed
}
