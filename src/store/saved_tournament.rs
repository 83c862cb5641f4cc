//! A tournament as it is stored. It names its matches' games, and their results are always read from those.

use jiff::Timestamp;

use super::convert::{restore_setup, store_setup};
use super::journal::id_at;
use super::saved::{damaged, parse_versioned};
use super::{Damage, Problem, disk, format};
use crate::catalog::Plan;
use crate::game::roster::MAX_ENTRANTS;
use crate::game::tournament::{MIN_ENTRANTS, Match, Pair, Played, Tournament};
use crate::game::{Outcome, Roster};

/// A tournament as it is kept, with where its screen stood.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedTournament {
    pub id: String,
    pub started: Timestamp,
    pub plan: Plan,
    /// The match that was opened last, counted from 0.
    pub open: Option<usize>,
    /// Whether the table is shown in place of that match.
    pub is_at_table: bool,
}

pub(super) fn store_tournament(saved: &SavedTournament) -> format::Tournament {
    let tournament = &saved.plan.tournament;
    let store_match = |played: &Match| format::TournamentMatch {
        players: played.pair.map(|entrant| entrant + 1),
        game: played.game.clone(),
    };
    format::Tournament {
        format: format::VERSION,
        started: format!("{:.3}", saved.started),
        tournament: tournament.format,
        settings: store_setup(&saved.plan.setup),
        entrants: tournament.entrants.names(),
        late_after: tournament.late_after.clone(),
        left: tournament.left.iter().map(|entrant| entrant + 1).collect(),
        matches: tournament.matches.iter().map(store_match).collect(),
        open: saved.open.map(|number| number + 1),
        at_table: saved.is_at_table,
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
        entrants,
    };
    Ok(SavedTournament {
        id: id.to_owned(),
        started: stored.started.parse().map_err(|_| Damage::NoDate)?,
        open: stored.open.map(index_among(tournament.matches.len())).transpose()?,
        is_at_table: stored.at_table,
        plan: Plan { tournament, setup },
    })
}

impl SavedTournament {
    /// Begins a tournament, which nothing has been written of yet.
    pub fn new(plan: Plan) -> Self {
        let started = Timestamp::now();
        Self { id: id_at(started), started, plan, open: None, is_at_table: true }
    }

    /// Returns the matches that could be played now. The one that is open comes first, while it is unfinished.
    pub fn due(&self) -> Vec<Pair> {
        let tournament = &self.plan.tournament;
        let in_play =
            self.open.map(|number| &tournament.matches[number]).filter(|open| open.played.is_none());
        let mut due = tournament.due();
        due.sort_by_key(|&pair| in_play.is_none_or(|open| open.pair != pair));
        due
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
