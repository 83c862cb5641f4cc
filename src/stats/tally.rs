//! The running score between the players at one table.

use super::records::{Record, records};
use super::{Contest, Summary};
use crate::game::{Achievement, Outcome, Participant, Roster, Seat};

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
    contest: Contest,
    /// There is one record for each seat.
    records: Vec<Record>,
    pub counted: Counted,
}

impl Tally {
    /// Sums up this table's earlier games, which must be given newest first.
    pub fn of<'a>(
        games: impl DoubleEndedIterator<Item = &'a Summary>,
        contest: Contest,
        roster: &Roster,
    ) -> Self {
        let table: Vec<_> = roster.participants().iter().map(Participant::identity).collect();
        // For a player who is alone, games with others count too, since their best may be from one of those.
        let is_at_table = |game: &&Summary| {
            game.contest.game == contest.game
                && (game.roster.count() == table.len() || table.len() == 1)
                && table.iter().all(|player| game.seat_of(player).is_some())
        };
        let records = records(games.filter(is_at_table));
        let record_of = |player: &Participant| {
            let earlier = records.iter().find(|record| record.player.identity() == player.identity());
            earlier.cloned().unwrap_or_else(|| Record::new(player.clone()))
        };
        let records = roster.participants().iter().map(record_of).collect();
        Self { roster: roster.clone(), contest, records, counted: Counted::Wins }
    }

    /// Adds the game that this table has just finished, which also decides what is shown.
    pub fn with(mut self, outcome: &Outcome) -> Self {
        for seat in self.roster.seats() {
            self.records[seat].count(outcome, &self.roster, seat);
        }
        let counted = match &self.records[..] {
            [only_player] => {
                let latest = if self.contest.is_altered { None } else { outcome.figures[Seat(0)].mark };
                Counted::Marks { latest, best: only_player.bests.get(&self.contest).copied() }
            }
            _ if outcome.winners().is_empty() && outcome.knocked_out().is_some() => Counted::KnockOuts,
            _ => Counted::Wins,
        };
        Self { counted, ..self }
    }

    /// Pairs each player with their wins if wins are shown, and otherwise with their knock-outs.
    pub fn counts(&self) -> Vec<(&Participant, usize)> {
        let count =
            |record: &Record| if self.counted == Counted::Wins { record.wins } else { record.times_out };
        self.roster.participants().iter().zip(self.records.iter().map(count)).collect()
    }
}
