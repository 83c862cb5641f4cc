//! Each player's wins, times out and bests over many games.

use std::collections::BTreeMap;

use super::Summary;
use crate::game::{Figures, Outcome, Participant, Seat};

#[derive(Clone, Debug)]
pub struct Record {
    /// As they were called in their latest game.
    pub player: Participant,
    pub games: usize,
    pub wins: usize,
    pub ties: usize,
    pub times_out: usize,
    /// Of all their games together.
    pub figures: Figures,
    /// The average of each X01 match, oldest first.
    pub averages: Vec<f64>,
    pub best_marks_per_round: Option<f64>,
}

impl Record {
    pub(super) fn new(player: Participant) -> Self {
        Self {
            player,
            games: 0,
            wins: 0,
            ties: 0,
            times_out: 0,
            figures: Figures::default(),
            averages: Vec::new(),
            best_marks_per_round: None,
        }
    }

    pub(super) fn add(&mut self, outcome: &Outcome, seat: Seat, is_tie: bool) {
        let is_first = outcome.winners().contains(&seat);
        self.games += 1;
        self.wins += usize::from(is_first && !is_tie);
        self.ties += usize::from(is_first && is_tie);
        self.times_out += usize::from(outcome.knocked_out() == Some(seat));

        let figures = &outcome.figures[seat];
        self.figures += figures;
        self.averages.extend(figures.scoring.average());
        self.best_marks_per_round =
            self.best_marks_per_round.into_iter().chain(figures.marking.average()).reduce(f64::max);
    }

    pub fn best_average(&self) -> Option<f64> {
        self.averages.iter().copied().reduce(f64::max)
    }

    pub fn latest_averages(&self, count: usize) -> &[f64] {
        &self.averages[self.averages.len().saturating_sub(count)..]
    }
}

/// From the finished ones of these games, which come newest first. Those who have played most come first.
pub fn records<'a>(games: impl DoubleEndedIterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = BTreeMap::new();
    for game in games.rev().filter(|game| game.outcome.is_final()) {
        for seat in game.roster.seats() {
            let player = &game.roster[seat];
            let record = records.entry(player.identity()).or_insert_with(|| Record::new(player.clone()));
            record.player.clone_from(player);
            record.add(&game.outcome, seat, game.outcome.is_tie(&game.roster));
        }
    }
    let mut records: Vec<Record> = records.into_values().collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.games));
    records
}
