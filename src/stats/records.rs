//! Each player's wins, times out and bests over many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use super::{Contest, Summary};
use crate::game::{Achievement, Figures, Outcome, Participant, Roster, Seat, Verdict};

const A_NIGHT: SignedDuration = SignedDuration::from_hours(12);

#[derive(Clone, Debug)]
pub struct Record {
    /// As they were called in their latest game.
    pub player: Participant,
    /// Those that were finished.
    pub games: usize,
    /// Of those, the ones with nobody to beat.
    pub alone: usize,
    pub wins: usize,
    pub ties: usize,
    pub times_out: usize,
    /// Of all their games together, finished or not.
    pub figures: Figures,
    /// The average of each finished X01 match, oldest first.
    pub averages: Vec<f64>,
    pub best_marks_per_round: Option<f64>,
    pub bests: BTreeMap<Contest, Achievement>,
}

impl Record {
    pub(super) fn new(player: Participant) -> Self {
        Self {
            player,
            games: 0,
            alone: 0,
            wins: 0,
            ties: 0,
            times_out: 0,
            figures: Figures::default(),
            averages: Vec::new(),
            best_marks_per_round: None,
            bests: BTreeMap::new(),
        }
    }

    pub(super) fn count(&mut self, outcome: &Outcome, roster: &Roster, seat: Seat) {
        let is_first = outcome.winners().contains(&seat);
        let is_tie = outcome.is_tie(roster);
        self.games += 1;
        self.alone += usize::from(roster.count() == 1);
        self.wins += usize::from(is_first && !is_tie);
        self.ties += usize::from(is_first && is_tie);
        self.times_out += usize::from(outcome.knocked_out() == Some(seat));
    }

    /// Games are added from the oldest on.
    pub(super) fn add(&mut self, game: &Summary, seat: Seat) {
        let figures = &game.outcome.figures[seat];
        self.player.clone_from(&game.roster[seat]);
        if game.counts_for_averages(seat) {
            self.figures += figures;
        }
        if !game.outcome.is_final() {
            return;
        }
        self.count(&game.outcome, &game.roster, seat);
        if game.counts_for_averages(seat) && game.outcome.verdict != Verdict::Walkover {
            self.averages.extend(figures.scoring.average());
            self.best_marks_per_round =
                self.best_marks_per_round.into_iter().chain(figures.marking.average()).reduce(f64::max);
        }
        if let Some(mark) = figures.mark.filter(|_| !game.contest.is_altered) {
            let best = self.bests.entry(game.contest).or_insert(mark);
            *best = if mark.beats(*best) { mark } else { *best };
        }
    }

    pub fn best_average(&self) -> Option<f64> {
        self.averages.iter().copied().reduce(f64::max)
    }

    pub fn latest_averages(&self, count: usize) -> &[f64] {
        &self.averages[self.averages.len().saturating_sub(count)..]
    }
}

/// The games come newest first. Those who have played most come first.
pub(super) fn records<'a>(games: impl DoubleEndedIterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = BTreeMap::new();
    for game in games.rev() {
        for (seat, player) in game.roster.seats().zip(game.roster.participants()) {
            records.entry(player.identity()).or_insert_with(|| Record::new(player.clone())).add(game, seat);
        }
    }
    let mut records: Vec<Record> = records.into_values().collect();
    records.sort_by_key(|record| Reverse(record.games));
    records
}

/// Guests have none, since "Player 1" is somebody else each time.
pub fn lifetime_records<'a>(games: impl DoubleEndedIterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = records(games);
    records.retain(|record| !record.player.is_guest());
    records
}

/// The standings over the games of the last twelve hours that had somebody to beat, guests included.
pub fn tonight(games: &[Summary], now: Timestamp) -> Vec<Record> {
    let latest = &games[..games.partition_point(|game| now.duration_since(game.started()) < A_NIGHT)];
    let mut records =
        records(latest.iter().filter(|game| game.outcome.is_final() && game.roster.count() > 1));
    records.sort_by_key(|record| (Reverse(record.wins), record.times_out, record.games));
    records
}
