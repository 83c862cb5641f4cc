//! The running score between the players at one table.

use super::records::{Record, records};
use super::{Contest, Summary};
use crate::game::{Achievement, Outcome, Participant, Roster, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Wins,
    /// Where the rules name only a loser.
    KnockOuts,
    /// Alone, a player is held against their own best from before.
    Marks {
        latest: Option<Achievement>,
        best: Option<Achievement>,
    },
}

/// The records of a table's players in their games of one kind with just each other.
#[derive(Clone, Debug)]
pub struct Tally {
    roster: Roster,
    contest: Contest,
    /// By seat.
    records: Vec<Record>,
    pub counted: Counted,
}

impl Tally {
    pub fn of<'a>(
        games: impl DoubleEndedIterator<Item = &'a Summary>,
        contest: Contest,
        roster: &Roster,
    ) -> Self {
        let table: Vec<_> = roster.participants().iter().map(Participant::identity).collect();
        // One's own best may come from a game against anybody.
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

    /// With one more game of this table.
    pub fn with(mut self, outcome: &Outcome) -> Self {
        self.roster.seats().for_each(|seat| self.records[seat].count(outcome, &self.roster, seat));
        let counted = match &self.records[..] {
            [own] => {
                let latest = outcome.figures[Seat(0)].mark.filter(|_| !self.contest.is_altered);
                Counted::Marks { latest, best: own.bests.get(&self.contest).copied() }
            }
            _ if outcome.winners().is_empty() && outcome.knocked_out().is_some() => Counted::KnockOuts,
            _ => Counted::Wins,
        };
        Self { counted, ..self }
    }

    pub fn counts(&self) -> Vec<(&Participant, usize)> {
        let count =
            |record: &Record| if self.counted == Counted::Wins { record.wins } else { record.times_out };
        self.roster.participants().iter().zip(self.records.iter().map(count)).collect()
    }
}
