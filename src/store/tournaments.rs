//! Finds, reads and opens the files in the `tournaments` folder.

use std::cmp::Reverse;
use std::time::{Duration, SystemTime};

use super::journal::Journal;
use super::saved::read_bytes;
use super::{Kind, Problem, SaveFile, Saved, SavedTournament, Store, Unreadable, is_file_name};
use crate::catalog::Plan;
use crate::game::typed::printable;
use crate::game::{Outcome, Roster, Seat};

/// A tournament that has rested for longer than this may be another evening's.
const LONGEST_BREAK: Duration = Duration::from_secs(12 * 60 * 60);

/// A match whose game cannot be read to its end. It counts as not played.
#[derive(Debug)]
pub struct LostMatch {
    pub players: Roster,
    pub game: String,
    pub loss: Loss,
}

#[derive(Debug)]
pub enum Loss {
    Missing,
    CutShort,
    Unreadable(Unreadable),
}

/// A tournament that this copy of the program has opened to carry it on.
pub struct OpenTournament {
    pub saved: SavedTournament,
    pub lost: Vec<LostMatch>,
    pub file: SaveFile,
    /// Its last move was made over twelve hours ago.
    pub is_stale: bool,
}

impl Store {
    /// Lists the tournaments' ids. The newest comes first, since an id begins with its date.
    pub fn tournament_ids(&self) -> Vec<String> {
        let names = std::fs::read_dir(self.root.join("tournaments"))
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.file_name());
        let id_of = |name: &str| name.strip_suffix(".json").filter(|id| !id.starts_with('.')).map(printable);
        let mut ids: Vec<String> = names.filter_map(|name| id_of(name.to_str()?)).collect();
        ids.sort_unstable_by(|one, other| other.cmp(one));
        ids
    }

    /// Reads a tournament without its results. Returns `None` if there is no such tournament.
    pub(super) fn read_tournament(&self, id: &str) -> Result<Option<SavedTournament>, Unreadable> {
        let path = self.path(Kind::Tournament, id);
        let read = || {
            let bytes = match self.unsaved_lines(Kind::Tournament, id) {
                None => read_bytes(&path)?.map(|(bytes, _)| bytes),
                unsaved => unsaved,
            };
            bytes.map(|bytes| SavedTournament::parse(id, &bytes)).transpose()
        };
        if is_file_name(id) { read() } else { Ok(None) }.map_err(|problem| Unreadable { path, problem })
    }

    fn readable_tournaments(&self) -> impl Iterator<Item = SavedTournament> {
        self.tournament_ids().into_iter().filter_map(|id| self.read_tournament(&id).ok()?)
    }

    /// Returns the tournament that this game is a match of, without its results.
    pub fn tournament_of(&self, game: &str) -> Option<SavedTournament> {
        self.readable_tournaments().find(|saved| saved.games().any(|own| own == game))
    }

    /// Reads how a match's game stands, be it on the disk or still waiting for it.
    fn outcome_of(&self, game: &str, was_finished: bool) -> Result<Outcome, Loss> {
        let unsaved = self.unsaved_lines(Kind::Game, game);
        if let Some(log) = unsaved.and_then(|lines| Saved::parse(&lines).ok()??.log().ok()) {
            return Ok(log.outcome());
        }
        let loaded = self.load(game).map_err(Loss::Unreadable)?.ok_or(Loss::Missing)?;
        let is_cut_short = !loaded.log.is_over() && (was_finished || loaded.is_torn());
        if is_cut_short { Err(Loss::CutShort) } else { Ok(loaded.log.outcome()) }
    }

    /// Reads a tournament and its matches' games. Returns `None` if there is no such tournament.
    pub fn tournament(&self, id: &str) -> Result<Option<(SavedTournament, Vec<LostMatch>)>, Unreadable> {
        let Some(saved) = self.read_tournament(id)? else { return Ok(None) };
        let mut lost = Vec::new();
        let with_outcomes = saved.clone().with_outcomes(|played, game| {
            let players = saved.plan.tournament.entrants.only(played.pair.map(Seat));
            let outcome = self.outcome_of(game, saved.finished_games.iter().any(|own| own == game));
            outcome.map_err(|loss| lost.push(LostMatch { players, game: printable(game), loss })).ok()
        });
        Ok(Some((with_outcomes, lost)))
    }

    fn last_played(&self, saved: &SavedTournament) -> Option<SystemTime> {
        saved.games().filter_map(|game| self.path(Kind::Game, game).metadata().ok()?.modified().ok()).max()
    }

    /// Opens a tournament to carry it on. Returns `None` if there is no such tournament.
    pub fn resume_tournament(&self, id: &str) -> Result<Option<OpenTournament>, Unreadable> {
        let Some((saved, lost)) = self.tournament(id)? else { return Ok(None) };
        let journal = match self.take_unsaved_journal(Kind::Tournament, id) {
            Some((journal, _)) => journal,
            None => {
                let busy = || Unreadable { path: self.path(Kind::Tournament, id), problem: Problem::Busy };
                Journal::of_tournament(&saved, self.lock(Kind::Tournament, id).ok_or_else(busy)?, self)
            }
        };
        let rest = self.last_played(&saved).and_then(|time| time.elapsed().ok());
        let file = self.new_file(saved.plan.setup.clone()).carrying_on(journal, None);
        Ok(Some(OpenTournament { saved, lost, file, is_stale: rest > Some(LONGEST_BREAK) }))
    }

    /// Opens the unfinished tournament with this plan that was played last, if there is one.
    pub fn resume_tournament_like(&self, plan: &Plan) -> Result<Option<OpenTournament>, Unreadable> {
        let is_alike = |saved: &SavedTournament| {
            saved.plan.tournament.has_move() && plan.is_same_tournament(&saved.plan)
        };
        let mut alike: Vec<_> = self.readable_tournaments().filter(is_alike).collect();
        alike.sort_by_cached_key(|saved| Reverse(self.last_played(saved)));
        let is_unfinished = |saved: &&SavedTournament| matches!(self.tournament(&saved.id), Ok(Some((whole, _))) if !whole.plan.tournament.is_finished());
        alike.iter().find(is_unfinished).map_or(Ok(None), |saved| self.resume_tournament(&saved.id))
    }

    /// Deletes a tournament's own file. Its matches stay in the history as ordinary games.
    pub fn delete_tournament(&self, id: &str) -> Result<(), Unreadable> {
        self.delete_file(Kind::Tournament, id)
    }
}
