//! Each player's wins, knock-outs and best results over many games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};

use super::{Contest, Summary};
use crate::game::{Achievement, Figures, Outcome, Participant, Roster, Seat, Verdict};

const A_NIGHT: SignedDuration = SignedDuration::from_hours(12);

/// One player's totals over a set of games.
#[derive(Clone, Debug)]
pub struct Record {
    /// The player, under the name that they had in their latest game.
    pub player: Participant,
    /// The number of finished games.
    pub games: usize,
    /// How many of the finished games were played alone.
    pub alone: usize,
    pub wins: usize,
    pub ties: usize,
    /// The number of games that ended with this player knocked out.
    pub times_out: usize,
    /// The figures of all their games that count for averages, finished or not.
    pub figures: Figures,
    /// The average of each finished X01 match, oldest first.
    pub averages: Vec<f64>,
    pub best_marks_per_round: Option<f64>,
    /// Their best result in each kind of game.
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

    /// Counts one finished game, and whether it was a win, a tie or a knock-out.
    pub(super) fn count(&mut self, outcome: &Outcome, roster: &Roster, seat: Seat) {
        let is_first = outcome.winners().contains(&seat);
        let is_tie = outcome.is_tie(roster);
        self.games += 1;
        self.alone += usize::from(roster.count() == 1);
        self.wins += usize::from(is_first && !is_tie);
        self.ties += usize::from(is_first && is_tie);
        self.times_out += usize::from(outcome.knocked_out() == Some(seat));
    }

    /// Adds a game with all its figures. Games must be added oldest first.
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
            if let Some(marks) = figures.marking.average() {
                self.best_marks_per_round =
                    Some(self.best_marks_per_round.map_or(marks, |best| best.max(marks)));
            }
        }
        if let Some(mark) = figures.mark
            && !game.contest.is_altered
        {
            let best = self.bests.entry(game.contest).or_insert(mark);
            if mark.beats(*best) {
                *best = mark;
            }
        }
    }

    pub fn best_average(&self) -> Option<f64> {
        self.averages.iter().copied().reduce(f64::max)
    }

    pub fn latest_averages(&self, count: usize) -> &[f64] {
        &self.averages[self.averages.len().saturating_sub(count)..]
    }
}

/// Makes a record for each player, starting with whoever has finished the most games. The games must be given
/// newest first.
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

/// Makes a record for each named player. Guests get none, since "Player 1" is somebody else each time.
pub fn lifetime_records<'a>(games: impl DoubleEndedIterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = records(games);
    records.retain(|record| !record.player.is_guest());
    records
}

/// Returns the standings over the last twelve hours, guests included. Only finished games of two or more players
/// count. The games must be given newest first.
pub fn tonight(games: &[Summary], now: Timestamp) -> Vec<Record> {
    let latest = &games[..games.partition_point(|game| now.duration_since(game.started()) < A_NIGHT)];
    let mut records =
        records(latest.iter().filter(|game| game.outcome.is_final() && game.roster.count() > 1));
    records.sort_by_key(rank);
    records
}

/// A lower rank stands higher in the standings.
fn rank(record: &Record) -> impl Ord + use<> {
    (Reverse(record.wins), record.times_out, record.games)
}

/// Returns each player's place in these standings, counted from 1. Equal players share one.
pub fn places(standings: &[Record]) -> impl Iterator<Item = usize> {
    standings.iter().map(|record| 1 + standings.partition_point(|other| rank(other) < rank(record)))
}
