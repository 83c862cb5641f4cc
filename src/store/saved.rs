//! Parses a saved game or tournament. Reading never changes the file.

use jiff::Timestamp;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::convert::{Stored, restore_entry, restore_setup, store_setup};
use super::disk::{self, Stamp};
use super::format::{self, Header, Record, VERSION};
use super::problem::{Damage, Problem};
use crate::catalog::{AnyLog, Plan, Settings, Setup};
use crate::game::roster::MAX_ENTRANTS;
use crate::game::tournament::{MIN_ENTRANTS, Match, Played, Tournament};
use crate::game::{Entry, Log, Outcome, Roster};

/// What an entry of a saved game did.
#[derive(Clone, Copy)]
pub enum Step {
    Move,
    Correction,
    Undo,
    Redo,
    Hint,
}

/// A game's file that has been parsed, but whose moves have not been played through.
pub struct Saved {
    pub started: Timestamp,
    pub setup: Setup,
    pub(super) stored_settings: format::Settings,
    /// The number of bytes up to the end of the header.
    pub(super) header_length: usize,
    /// Each record comes with its line number, for error messages.
    records: Vec<(usize, Record)>,
    /// The number of bytes up to the end of the last whole record. Anything after them is a half-written line.
    pub(super) intact_length: usize,
}

fn damaged(line: usize, damage: Damage) -> Problem {
    Problem::Damaged { line, damage }
}

/// Explains a line that does not parse. A tag or field that we do not know means that a newer version wrote it.
fn parse_problem(line: usize, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    if message.starts_with("unknown variant") || message.starts_with("unknown field") {
        return Problem::Newer;
    }
    damaged(
        line,
        Damage::Json(message.split(" at line ").next().unwrap_or_default().chars().take(100).collect()),
    )
}

/// Parses JSON that names its own format, and refuses that of a newer version whatever else it holds.
fn parse_versioned<T: DeserializeOwned>(line: usize, json: &[u8]) -> Result<T, Problem> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: u64,
    }

    if serde_json::from_slice(json).is_ok_and(|Versioned { format }| format > VERSION) {
        return Err(Problem::Newer);
    }
    serde_json::from_slice(json).map_err(|error| parse_problem(line, &error))
}

/// Whether the line is the start of some JSON, perhaps with the zeros that a power cut leaves.
pub(super) fn is_cut_short(line: &[u8]) -> bool {
    let written = line.split(|&byte| byte == 0).next().unwrap_or_default();
    serde_json::from_slice::<IgnoredAny>(written.trim_ascii())
        .map_or_else(|error| error.is_eof(), |_| written.len() < line.len())
}

impl Saved {
    /// Returns `None` if not even the header was written whole.
    pub fn parse(bytes: &[u8]) -> Result<Option<Self>, Problem> {
        let text = disk::without_mark(bytes);
        // A power cut can leave zeros where the last writes were.
        let content_end =
            bytes.iter().rposition(|&byte| byte != 0 && !byte.is_ascii_whitespace()).map_or(0, |at| at + 1);
        let mut end = bytes.len() - text.len();
        let lines = (1..).zip(text.split_inclusive(|&byte| byte == b'\n')).map(|(number, line)| {
            end += line.len();
            (number, line, end)
        });
        let mut lines =
            lines.filter(|(_, line, end)| !line.trim_ascii().is_empty() && end - line.len() < content_end);

        let Some((number, line, mut intact_length)) = lines.next() else { return Ok(None) };
        if intact_length >= content_end && is_cut_short(line) {
            return Ok(None);
        }
        let header: Header = parse_versioned(number, line)?;
        let started = header.started.parse().map_err(|_| damaged(number, Damage::NoDate))?;
        let setup = restore_setup(header.settings.clone()).map_err(|damage| damaged(number, damage))?;

        let header_length = intact_length;

        let mut records = Vec::new();
        for (number, line, end) in lines {
            match serde_json::from_slice(line) {
                Ok(record) => records.push((number, record)),
                // A half-written last line is dropped. One that is complete and still wrong is reported as damage.
                Err(error)
                    if end >= content_end
                        && (is_cut_short(line) || error.is_syntax() && !line.ends_with(b"\n")) =>
                {
                    break;
                }
                Err(error) => return Err(parse_problem(number, &error)),
            }
            intact_length = end;
        }
        Ok(Some(Self {
            started,
            setup,
            stored_settings: header.settings,
            header_length,
            records,
            intact_length,
        }))
    }

    /// Whether the other is this very game, as it stands or as it stood earlier.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.started.as_millisecond() == other.started.as_millisecond()
            && self.stored_settings == other.stored_settings
            && self.records.len() >= other.records.len()
            && self.records.iter().zip(&other.records).all(|((_, ours), (_, theirs))| ours == theirs)
    }

    pub fn entry_count(&self) -> usize {
        self.records.len()
    }

    pub fn step(&self, entry: usize) -> Option<Step> {
        Some(match self.records.get(entry)?.1 {
            Record::Play { .. } => Step::Move,
            Record::Correct { .. } => Step::Correction,
            Record::Undo {} => Step::Undo,
            Record::Redo {} => Step::Redo,
            Record::Hint { .. } => Step::Hint,
        })
    }

    pub fn log(&self) -> Result<AnyLog, Problem> {
        self.log_after(self.entry_count())
    }

    /// Returns the game as it stood after this many entries.
    pub fn log_after(&self, entries: usize) -> Result<AnyLog, Problem> {
        match self.setup.settings().clone() {
            Settings::Words(settings) => self.replay(settings, entries).map(AnyLog::Words),
            Settings::Kakao(settings) => self.replay(settings, entries).map(AnyLog::Kakao),
            Settings::Board(settings) => self.replay(settings, entries).map(AnyLog::Board),
        }
    }

    fn replay<G: Stored>(&self, settings: G::Settings, entries: usize) -> Result<Log<G>, Problem> {
        let restore = |(line, record): &(usize, Record)| {
            restore_entry::<G>(record).ok_or_else(|| damaged(*line, Damage::ForeignMove))
        };
        let entries: Vec<Entry<_>> =
            self.records.iter().take(entries).map(restore).collect::<Result<_, _>>()?;
        Log::load(settings, &entries).map_err(|index| damaged(self.records[index].0, Damage::IllegalMove))
    }
}

/// A game that was read and found sound.
pub struct Loaded {
    pub saved: Saved,
    pub log: AnyLog,
    pub(super) bytes: Vec<u8>,
    pub(super) stamp: Stamp,
}

impl Loaded {
    /// Whether the file ends in a half-written line.
    pub(super) fn is_torn(&self) -> bool {
        !self.bytes[self.saved.intact_length..].trim_ascii().is_empty()
    }
}

/// A tournament as it is stored. It names its matches' games, and their results are always read from those.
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
        format: VERSION,
        started: String::new(),
        tournament: tournament.format,
        settings: store_setup(&plan.setup),
        entrants: tournament.entrants.names(),
        late_after: tournament.late_after.clone(),
        left: tournament.left.iter().map(|entrant| entrant + 1).collect(),
        matches: tournament.matches.iter().map(store_match).collect(),
        open: tournament.open.map(|number| number + 1),
        at_table,
        legs_first: tournament.breaks_ties_by_legs,
        ended: tournament.is_ended,
    }
}

fn restore_tournament(id: &str, stored: format::Tournament) -> Result<SavedTournament, Damage> {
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
        breaks_ties_by_legs: stored.legs_first,
        is_ended: stored.ended,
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
        restore_tournament(id, parse_versioned(1, disk::without_mark(bytes))?)
            .map_err(|damage| damaged(1, damage))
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
