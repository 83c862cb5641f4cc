//! Finds, opens and deletes the saved games and tournaments.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::{Duration, SystemTime};
use std::{fs, io};

use jiff::Timestamp;
use tiny_sort::stable::sort_by_key;

use super::disk::{self, read_bytes};
use super::journal::{Journal, id_at};
use super::saved::Loaded;
use super::{
    Current, Kind, Problem, SaveFile, Saved, SavedTournament, Slot, Store, Unreadable, is_file_name,
};
use crate::catalog::{AnyLog, Plan, Setup, Tab};
use crate::game::{Outcome, Roster, Seat};
use crate::rules::typed::{is_unprintable, printable};
use crate::stats::Summary;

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

#[derive(Debug, Default)]
pub struct History {
    /// The newest game comes first.
    pub games: Vec<Summary>,
    /// This is empty until [`Store::with_tournaments`] fills it.
    pub tournaments: Vec<SavedTournament>,
    pub unreadable: Vec<Unreadable>,
}

impl Store {
    /// Lists the ids in a folder. The newest comes first, since an id begins with its date.
    pub(super) fn ids(&self, kind: Kind) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(self.folder(kind)) {
            Err(error) if disk::is_absent(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        let id_of = |entry: fs::DirEntry| {
            let id = entry.file_name().to_str()?.strip_suffix(kind.suffix())?.to_owned();
            // Names with a leading dot are metadata that macOS keeps beside the files.
            (!id.starts_with('.') && !id.contains(is_unprintable)).then_some(id)
        };
        let mut ids: Vec<_> = entries.filter_map(|entry| id_of(entry.ok()?)).collect();
        ids.sort_unstable_by(|one, other| other.cmp(one));
        Ok(ids)
    }

    /// Reads a game and plays it through. Returns `None` if there is no such game.
    pub fn load(&self, id: &str) -> Result<Option<Loaded>, Unreadable> {
        let path = self.path(Kind::Game, id);
        let load = || {
            let Some((bytes, stamp)) = read_bytes(&path)? else { return Ok(None) };
            let Some(saved) = Saved::parse(&bytes)? else { return Ok(None) };
            Ok(Some(Loaded { log: saved.log()?, saved, bytes, stamp }))
        };
        if is_file_name(id) { load() } else { Ok(None) }.map_err(|problem| Unreadable { path, problem })
    }

    pub fn new_file(&self, setup: Setup) -> SaveFile {
        SaveFile::new(self.clone(), setup)
    }

    /// Opens a game to carry it on. Returns `None` if there is no such game.
    pub fn resume(&self, id: &str) -> Result<Option<(AnyLog, SaveFile)>, Unreadable> {
        let path = self.path(Kind::Game, id);
        let unreadable = |problem| Unreadable { path: path.clone(), problem };
        if let Some((journal, cause)) = self.take_unsaved_journal(Kind::Game, id) {
            let Some(saved) = Saved::parse(journal.lines()).map_err(unreadable)? else { return Ok(None) };
            let log = saved.log().map_err(unreadable)?;
            return Ok(Some((log, self.new_file(saved.setup).with_journal(journal, Some(cause)))));
        } else if !is_file_name(id) || !path.exists() {
            return Ok(None);
        }
        let lock = self.lock(Kind::Game, id).ok_or_else(|| unreadable(Problem::Busy))?;
        let Some(loaded) = self.load(id)? else { return Ok(None) };
        let journal = Journal::of_game(id, &loaded, lock);
        Ok(Some((loaded.log, self.new_file(loaded.saved.setup).with_journal(journal, None))))
    }

    pub fn delete(&self, id: &str) -> Result<(), Unreadable> {
        self.delete_file(Kind::Game, id)
    }

    fn delete_file(&self, kind: Kind, id: &str) -> Result<(), Unreadable> {
        self.take_unsaved_journal(kind, id);
        let delete = || -> Result<(), Problem> {
            let lock = self.lock(kind, id).ok_or(Problem::Busy)?;
            fs::remove_file(self.path(kind, id))?;
            drop(lock);
            let _ = fs::remove_file(self.lock_path(kind, id));
            Ok(())
        };
        delete().map_err(|problem| Unreadable { path: self.path(kind, id), problem })
    }

    /// Finds the newest game of each screen, which is the best guess when `current.json` is lost.
    pub fn newest_games(&self) -> Current {
        let mut current = Current::default();
        let mut found = 0;
        for id in self.ids(Kind::Game).unwrap_or_default() {
            let Ok(Some(loaded)) = self.load(&id) else { continue };
            let tab = loaded.saved.setup.tab();
            if current.slots[tab as usize].id.is_none() {
                let tournament = self.tournament_of(&id).map(|saved| saved.id);
                current.slots[tab as usize] = Slot { id: Some(id), setup: loaded.saved.setup, tournament };
                found += 1;
                if found == Tab::BOTH.len() {
                    break;
                }
                current.tab = tab;
            }
        }
        current
    }

    /// This reads every game, so it should not run on the thread that answers keys.
    pub fn history(&self) -> History {
        let mut history = History::default();
        let ids = self.ids(Kind::Game).unwrap_or_else(|error| {
            history.unreadable.push(Unreadable { path: self.folder(Kind::Game), problem: error.into() });
            Vec::new()
        });
        let mut renamed = Vec::new();
        for id in ids {
            match self.load(&id) {
                Ok(Some(loaded)) if is_renamed(&id, loaded.saved.started) => renamed.push((id, loaded)),
                Ok(Some(loaded)) => history.games.push(summary_of(id, &loaded)),
                Ok(None) => {}
                Err(unreadable) => history.unreadable.push(unreadable),
            }
        }
        // The longest copy comes first, so that shorter ones are recognised as copies of it.
        sort_by_key(&mut renamed, |(_, loaded)| Reverse(loaded.saved.entry_count()));
        for (id, loaded) in renamed {
            match history.games.iter_mut().find(|game| self.contains_copy(game, &loaded.saved)) {
                Some(original) => original.copies.push(id),
                None => history.games.push(summary_of(id, &loaded)),
            }
        }
        sort_by_key(&mut history.games, |game| Reverse(game.started()));
        history
    }

    /// Adds the tournaments to a history, from whose games they get their results.
    pub fn with_tournaments(&self, mut history: History) -> History {
        let outcomes: HashMap<&str, &Outcome> =
            history.games.iter().map(|game| (&*game.id, &game.outcome)).collect();
        for id in self.tournament_ids() {
            match self.read_tournament(&id) {
                Ok(saved) => history.tournaments.extend(
                    saved.map(|saved| saved.with_outcomes(|_, game| outcomes.get(game).copied().cloned())),
                ),
                Err(unreadable) => history.unreadable.push(unreadable),
            }
        }
        history
    }

    /// Whether `game` already contains everything in `copy`.
    fn contains_copy(&self, game: &Summary, copy: &Saved) -> bool {
        game.started().as_millisecond() == copy.started.as_millisecond()
            && self.load(&game.id).ok().flatten().is_some_and(|loaded| loaded.saved.covers(copy))
    }

    pub fn tournament_ids(&self) -> Vec<String> {
        self.ids(Kind::Tournament).unwrap_or_default()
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

    pub(super) fn readable_tournaments(&self) -> impl Iterator<Item = SavedTournament> {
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
        let file = self.new_file(saved.plan.setup.clone()).with_journal(journal, None);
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

fn summary_of(id: String, loaded: &Loaded) -> Summary {
    Summary::new(id, loaded.saved.started, &loaded.saved.setup, &loaded.log)
}

/// Whether the id looks like that of a copy. Sync clients and file managers add to the name of the original.
fn is_renamed(id: &str, started: Timestamp) -> bool {
    const USUAL_ID_LENGTH: usize = "20261225-094413-810".len();
    id.len() > USUAL_ID_LENGTH && id.contains(&id_at(started))
}
