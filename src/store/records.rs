//! Each player's wins, times out and bests over many games.

use std::collections::BTreeMap;

use super::history::{Figures, Outcome, Summary};
use crate::game::{Players, Seat};

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub name: String,
    pub games: usize,
    pub wins: usize,
    pub ties: usize,
    pub times_out: usize,
    best: Figures,
    /// X01 averages, oldest first.
    pub averages: Vec<f64>,
}

impl Record {
    pub fn add(&mut self, outcome: &Outcome, seat: Seat) {
        let won = outcome.winners.contains(&seat);
        self.games += 1;
        self.wins += usize::from(won && outcome.winners.len() == 1);
        self.ties += usize::from(won && outcome.winners.len() > 1);
        self.times_out += usize::from(outcome.out == Some(seat));

        let (best, figures) = (&mut self.best, &outcome.figures[seat]);
        let higher = |best: Option<f64>, new: Option<f64>| best.into_iter().chain(new).reduce(f64::max);
        let words = figures.longest_word.iter().chain(&best.longest_word);
        best.longest_word = words.max_by_key(|word| word.letter_count()).cloned();
        best.best_round = best.best_round.max(figures.best_round);
        best.highest_finish = best.highest_finish.max(figures.highest_finish);
        best.average = higher(best.average, figures.average);
        best.mpr = higher(best.mpr, figures.mpr);
        self.averages.extend(figures.average);
    }

    pub fn bests(&self) -> String {
        let best = &self.best;
        let parts = [
            best.longest_word.as_ref().map(|word| format!("word {word}")),
            best.best_round.map(|round| format!("round {round}")),
            best.average.map(|average| format!("average {average:.1}")),
            best.highest_finish.map(|finish| format!("finish {finish}")),
            best.mpr.map(|mpr| format!("mpr {mpr:.2}")),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The latest averages, as `41.2 → 45.0 → 52.3`.
    pub fn trend(&self, count: usize) -> String {
        let latest = &self.averages[self.averages.len().saturating_sub(count)..];
        latest.iter().map(|average| format!("{average:.1}")).collect::<Vec<_>>().join(" → ")
    }
}

/// From finished games, given newest first. Those who have played most come first.
pub fn records<'a>(games: impl DoubleEndedIterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = BTreeMap::<String, Record>::new();
    for game in games.rev().filter(|game| game.finished) {
        for (seat, name) in game.players.names().iter().enumerate() {
            let record = records.entry(name.to_lowercase()).or_default();
            record.name.clone_from(name);
            record.add(&game.outcome, seat);
        }
    }
    let mut records: Vec<Record> = records.into_values().collect();
    records.sort_by_key(|record| std::cmp::Reverse(record.games));
    records
}

/// By seat: the records of these players in their games of this kind with just each other.
pub fn among(games: &[Summary], players: &Players, kind: &str, except_id: Option<&str>) -> Vec<Record> {
    let is_theirs = |game: &&Summary| {
        let same_table = game.players.count() == players.count()
            && players.names().iter().all(|name| game.players.has(name));
        same_table && game.game == kind && Some(game.id.as_str()) != except_id
    };
    let records = records(games.iter().filter(is_theirs));
    let of = |name: &String| {
        records.iter().find(|record| record.name.to_lowercase() == name.to_lowercase()).cloned()
    };
    players.names().iter().map(|name| of(name).unwrap_or_default()).collect()
}
