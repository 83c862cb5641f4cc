//! The running score between the players at one table.

use super::records::{Record, records};
use super::summary::Summary;
use crate::catalog::GameName;
use crate::game::{Outcome, Participant, Roster};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counted {
    Wins,
    /// Where the rules name only a loser.
    KnockOuts,
}

/// The records of a table's players in their games of one kind with just each other.
#[derive(Clone, Debug)]
pub struct Tally {
    roster: Roster,
    /// By seat.
    records: Vec<Record>,
    pub counted: Counted,
}

impl Tally {
    pub fn of<'a>(
        games: impl DoubleEndedIterator<Item = &'a Summary>,
        game: GameName,
        roster: &Roster,
    ) -> Self {
        let identities = |roster: &Roster| {
            let mut identities: Vec<_> = roster.participants().iter().map(Participant::identity).collect();
            identities.sort();
            identities
        };
        let table = identities(roster);
        let records = records(games.filter(|other| other.game == game && identities(&other.roster) == table));
        let record_of = |player: &Participant| {
            let earlier = records.iter().find(|record| record.player.identity() == player.identity());
            earlier.cloned().unwrap_or_else(|| Record::new(player.clone()))
        };
        let records = roster.participants().iter().map(record_of).collect();
        Self { roster: roster.clone(), records, counted: Counted::Wins }
    }

    /// With one more game of this table.
    pub fn with(mut self, outcome: &Outcome) -> Self {
        for seat in self.roster.seats() {
            self.records[seat].add(outcome, seat, outcome.is_tie(&self.roster));
        }
        let names_only_a_loser = outcome.winners().is_empty() && outcome.knocked_out().is_some();
        Self { counted: if names_only_a_loser { Counted::KnockOuts } else { Counted::Wins }, ..self }
    }

    pub fn counts(&self) -> Vec<(&Participant, usize)> {
        let count =
            |record: &Record| if self.counted == Counted::Wins { record.wins } else { record.times_out };
        self.roster.participants().iter().zip(self.records.iter().map(count)).collect()
    }
}
