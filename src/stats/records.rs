//! Each player's wins, knock-outs and best results: over all games, tonight, at one table, and in the daily game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::{SignedDuration, Timestamp};
use tiny_sort::stable::sort_by_key;

use super::{GameKind, Summary};
use crate::game::{Achievement, Figures, Identity, Outcome, Participant, Rate, Roster, Seat, Verdict};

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
    /// The same for the marks per round at cricket.
    pub marks_per_round: Vec<f64>,
    /// Their best result in each kind of game.
    pub bests: BTreeMap<GameKind, Achievement>,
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
            marks_per_round: Vec::new(),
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
            self.marks_per_round.extend(figures.marking.average());
        }
        if let Some(mark) = figures.achievement
            && !game.kind.excludes_personal_best
        {
            let best = self.bests.entry(game.kind).or_insert(mark);
            if mark.beats(*best) {
                *best = mark;
            }
        }
    }

    pub fn best_average(&self) -> Option<f64> {
        self.averages.iter().copied().reduce(f64::max)
    }

    pub fn best_marks_per_round(&self) -> Option<f64> {
        self.marks_per_round.iter().copied().reduce(f64::max)
    }
}

/// Makes a record for each player, starting with whoever has finished the most games. The games must be given
/// newest first.
fn records<'a>(games: impl DoubleEndedIterator<Item = &'a Summary>) -> Vec<Record> {
    let mut records = BTreeMap::new();
    for game in games.rev() {
        for (seat, player) in game.roster.seats().zip(game.roster.participants()) {
            records.entry(player.identity()).or_insert_with(|| Record::new(player.clone())).add(game, seat);
        }
    }
    let mut records: Vec<Record> = records.into_values().collect();
    sort_by_key(&mut records, |record| Reverse(record.games));
    records
}

/// Makes a record for each named player. "Player 1" is somebody else each time, so only their daily games count.
pub fn lifetime_records(games: &[Summary]) -> Vec<Record> {
    let mut named = records(games.iter());
    named.retain(|record| !record.player.is_guest());
    named.extend(records(games.iter().filter(|game| game.is_nameless_daily())));
    named
}

/// Returns the standings over the last twelve hours, guests included. Only finished games of two or more players
/// count. The games must be given newest first.
pub fn tonight(games: &[Summary], now: Timestamp) -> Vec<Record> {
    let latest = &games[..games.partition_point(|game| now.duration_since(game.started()) < A_NIGHT)];
    let mut records =
        records(latest.iter().filter(|game| game.outcome.is_final() && game.roster.count() > 1));
    sort_by_key(&mut records, rank);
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

/// What a tally shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Wins,
    /// Knock-outs are shown if the latest game named only a loser.
    KnockOuts,
    /// A player who is alone has their latest result compared with their best from before.
    Marks {
        latest: Option<Achievement>,
        best: Option<Achievement>,
    },
}

/// The records of a table's players, over the games of one kind that they have played with just each other.
#[derive(Clone, Debug)]
pub struct Tally {
    roster: Roster,
    kind: GameKind,
    /// There is one record for each seat.
    records: Vec<Record>,
    pub counted: Counted,
}

impl Tally {
    /// Sums up this table's earlier games, which must be given newest first.
    pub fn of<'a>(
        games: impl DoubleEndedIterator<Item = &'a Summary>,
        kind: GameKind,
        roster: &Roster,
    ) -> Self {
        let table: Vec<_> = roster.participants().iter().map(Participant::identity).collect();
        // For a player who is alone, games with others count too, since their best may be from one of those.
        let is_at_table = |game: &&Summary| {
            game.kind.game == kind.game
                && (game.roster.count() == table.len() || table.len() == 1)
                && table.iter().all(|player| game.seat_of(player).is_some())
        };
        let records = records(games.filter(is_at_table));
        let record_of = |player: &Participant| {
            let earlier = records.iter().find(|record| record.player.identity() == player.identity());
            earlier.cloned().unwrap_or_else(|| Record::new(player.clone()))
        };
        let records = roster.participants().iter().map(record_of).collect();
        Self { roster: roster.clone(), kind, records, counted: Counted::Wins }
    }

    /// Adds the game that this table has just finished, which also decides what is shown.
    pub fn with(mut self, outcome: &Outcome) -> Self {
        for seat in self.roster.seats() {
            self.records[seat].count(outcome, &self.roster, seat);
        }
        let counted = match &self.records[..] {
            [only_player] => {
                let latest = if self.kind.excludes_personal_best {
                    None
                } else {
                    outcome.figures[Seat(0)].achievement
                };
                Counted::Marks { latest, best: only_player.bests.get(&self.kind).copied() }
            }
            _ if outcome.winners().is_empty() && outcome.knocked_out().is_some() => Counted::KnockOuts,
            _ => Counted::Wins,
        };
        Self { counted, ..self }
    }

    /// After a table's first game, the tally would only repeat the result.
    pub fn is_worth_showing(&self) -> bool {
        self.records.len() == 1 || self.records[0].games > 1
    }

    /// Pairs each player with their wins if wins are shown, and otherwise with their knock-outs.
    pub fn counts(&self) -> Vec<(&Participant, usize)> {
        let count =
            |record: &Record| if self.counted == Counted::Wins { record.wins } else { record.times_out };
        self.roster.participants().iter().zip(self.records.iter().map(count)).collect()
    }
}

/// Games are added until they have this many darts, which is about ten legs.
const RECENT_DARTS: u64 = 300;
/// Fewer darts than this are too few for an average.
const LEAST_DARTS: u64 = 45;

/// Returns a player's average over their latest games of X01, or `None` if those have too few darts. The games
/// must be given newest first.
pub fn recent_average(games: &[Summary], player: &Identity) -> Option<f64> {
    let mut scoring = Rate::default();
    for game in games {
        if let Some(seat) = game.seat_of(player)
            && game.counts_for_averages(seat)
        {
            scoring += game.outcome.figures[seat].scoring;
        }
        if scoring.darts >= RECENT_DARTS {
            break;
        }
    }
    if scoring.darts >= LEAST_DARTS { scoring.average() } else { None }
}
