//! A tournament as it is stored. It names its matches' games, and their results are always read from those.

use jiff::Timestamp;

use super::convert::{restore_setup, store_setup};
use super::saved::{damaged, parse_versioned};
use super::{Damage, Problem, disk, format};
use crate::catalog::Plan;
use crate::game::roster::MAX_ENTRANTS;
use crate::game::tournament::{MIN_ENTRANTS, Match, Played, Tournament};
use crate::game::{Outcome, Roster};

/// A tournament as it is kept, with where its screen stood.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedTournament {
    pub id: String,
    pub started: Timestamp,
    pub plan: Plan,
    /// Whether the table is shown in place of the open match.
    pub is_at_table: bool,
    /// The ids of the games that were finished when the file was written.
    pub(super) finished_games: Vec<String>,
}

/// The time of the start is left to the journal, which knows it.
pub(super) fn store_tournament(plan: &Plan, at_table: bool) -> format::Tournament {
    let tournament = &plan.tournament;
    let store_match = |played: &Match| format::TournamentMatch {
        players: played.pair.map(|entrant| entrant + 1),
        game: played.game.clone(),
        finished: played.played.is_some(),
    };
    format::Tournament {
        format: format::VERSION,
        started: String::new(),
        tournament: tournament.format,
        settings: store_setup(&plan.setup),
        entrants: tournament.entrants.names(),
        late_after: tournament.late_after.clone(),
        left: tournament.left.iter().map(|entrant| entrant + 1).collect(),
        matches: tournament.matches.iter().map(store_match).collect(),
        open: tournament.open.map(|number| number + 1),
        at_table,
    }
}

fn restore(id: &str, stored: format::Tournament) -> Result<SavedTournament, Damage> {
    let entrants =
        Roster::named_within(&stored.entrants, MIN_ENTRANTS..=MAX_ENTRANTS).map_err(Damage::Players)?;
    let index_among = |count: usize| {
        move |number: usize| {
            if (1..=count).contains(&number) { Ok(number - 1) } else { Err(Damage::NotInTournament) }
        }
    };
    let entrant = index_among(entrants.count());
    let restore_match = |stored: &format::TournamentMatch| match stored.players {
        [one, other] if one != other => {
            Ok(Match { pair: [entrant(one)?, entrant(other)?], game: stored.game.clone(), played: None })
        }
        _ => Err(Damage::NotInTournament),
    };
    let setup = restore_setup(stored.settings)?;
    if stored.late_after.len() > entrants.count()
        || setup.roster().people().count() != 2
        || setup.roster().count() != 2
    {
        return Err(Damage::NotInTournament);
    }
    let tournament = Tournament {
        format: stored.tournament,
        late_after: stored.late_after,
        left: stored.left.into_iter().map(entrant).collect::<Result<_, _>>()?,
        matches: stored.matches.iter().map(restore_match).collect::<Result<_, _>>()?,
        open: stored.open.map(index_among(stored.matches.len())).transpose()?,
        entrants,
    };
    Ok(SavedTournament {
        id: id.to_owned(),
        started: stored.started.parse().map_err(|_| Damage::NoDate)?,
        finished_games: stored
            .matches
            .into_iter()
            .filter(|own| own.finished)
            .filter_map(|own| own.game)
            .collect(),
        is_at_table: stored.at_table,
        plan: Plan { tournament, setup },
    })
}

impl SavedTournament {
    /// Yields the ids of the matches' games.
    pub fn games(&self) -> impl Iterator<Item = &str> {
        self.plan.tournament.matches.iter().filter_map(|begun| begun.game.as_deref())
    }

    /// Whether the other is this very tournament, as it stands or as it stood earlier.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.started == other.started && other.games().all(|game| self.games().any(|own| own == game))
    }

    /// Reads a tournament's file. Its matches have no results yet.
    pub fn parse(id: &str, bytes: &[u8]) -> Result<Self, Problem> {
        restore(id, parse_versioned(1, disk::without_mark(bytes))?).map_err(|damage| damaged(1, damage))
    }

    /// Gives each match the result of its game. `outcome_of` returns `None` for a game that cannot be read.
    pub fn with_outcomes(mut self, mut outcome_of: impl FnMut(&Match, &str) -> Option<Outcome>) -> Self {
        for played in &mut self.plan.tournament.matches {
            let outcome = played.game.as_deref().and_then(|id| outcome_of(played, id));
            played.played = outcome.as_ref().and_then(Played::of);
        }
        self
    }
}
