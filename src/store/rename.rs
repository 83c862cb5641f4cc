//! Renames a player in every saved file. Each file is replaced whole, so a kill leaves it with one name or the
//! other, and the same call then finishes the work.

use super::convert::store_setup;
use super::disk::{self, read_bytes};
use super::{Kind, Problem, Saved, Store, Unreadable, format};
use crate::catalog::{OptionError, Setup};
use crate::game::{Participant, PlayersError, Roster, Seat};

/// This many files are written before the disk is waited for.
const BATCH: usize = 100;

#[derive(Debug)]
pub enum RenameError {
    BadName(PlayersError),
    /// A name such as "Player 1" is somebody else's in each game.
    Guest,
    /// Both names are in the game or the tournament with this id.
    Together(String),
    File(Unreadable),
}

/// A renaming that has been checked, and not carried out yet.
pub struct Renaming {
    pub old: Participant,
    pub new: Participant,
    files: Vec<(Kind, String)>,
    /// Whether another player has the new name already.
    pub merges: bool,
}

impl Renaming {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub fn games(&self) -> usize {
        self.files.iter().filter(|(kind, _)| *kind == Kind::Game).count()
    }

    fn of(&self, setup: &Setup) -> Result<Option<Setup>, OptionError> {
        setup.renamed(&self.old.identity(), &self.new.name)
    }
}

impl Store {
    /// Finds the files that have the old name. Those that cannot be read are left as they are.
    pub fn plan_renaming(&self, old: &str, new: &str) -> Result<Renaming, RenameError> {
        let person = |name| match Roster::named(&[name]).map_err(RenameError::BadName)?[Seat(0)].clone() {
            guest if guest.is_guest() => Err(RenameError::Guest),
            person => Ok(person),
        };
        let mut renaming =
            Renaming { old: person(old)?, new: person(new)?, files: Vec::new(), merges: false };
        let (old, new) = (renaming.old.identity(), renaming.new.identity());
        let games = self.ids(Kind::Game).unwrap_or_default().into_iter();
        let games = games.filter_map(|id| Some((Kind::Game, self.header(&id)?.roster().clone(), id)));
        let tournaments = self
            .readable_tournaments()
            .map(|saved| (Kind::Tournament, saved.plan.tournament.entrants, saved.id));
        for (kind, roster, id) in games.chain(tournaments) {
            renaming.merges |= new != old && roster.people().any(|person| person.is(&new));
            match roster.renamed(&old, &renaming.new.name) {
                Ok(renamed) => renaming.files.extend(renamed.map(|_| (kind, id))),
                Err(_) => return Err(RenameError::Together(id)),
            }
        }
        Ok(renaming)
    }

    /// Returns the file's contents with the new name, or `None` if it no longer has the old one.
    fn renamed_file(&self, kind: Kind, id: &str, renaming: &Renaming) -> Option<Vec<u8>> {
        if kind == Kind::Tournament {
            let saved = self.read_tournament(id).ok()??;
            let plan = saved.plan.renamed(&renaming.old.identity(), &renaming.new.name).ok()??;
            let mut stored: format::Tournament = disk::read_json(&self.path(kind, id))?;
            (stored.entrants, stored.settings) = (plan.tournament.entrants.names(), store_setup(&plan.setup));
            return Some(format::line(&stored));
        }
        let (bytes, _) = read_bytes(&self.path(kind, id)).ok()??;
        let bytes = disk::without_mark(&bytes).trim_ascii_start();
        let first_line = bytes.split_inclusive(|&byte| byte == b'\n').next()?;
        let saved = Saved::parse(first_line).ok()??;
        let settings = store_setup(&renaming.of(&saved.setup).ok()??);
        let header =
            format::Header { format: format::VERSION, started: format!("{:.3}", saved.started), settings };
        Some([&format::line(&header), &bytes[first_line.len()..]].concat())
    }

    /// Nothing is changed if any of the files is open. `before_write` is called for each file that is replaced.
    pub fn rename(&self, renaming: &Renaming, mut before_write: impl FnMut()) -> Result<(), RenameError> {
        let failed = |path, problem| RenameError::File(Unreadable { path, problem });
        let lock = |(kind, id): &(Kind, String)| {
            self.lock(*kind, id).ok_or_else(|| failed(self.path(*kind, id), Problem::Busy))
        };
        renaming.files.iter().try_for_each(|file| lock(file).map(drop))?;
        // The settings of a game that has no move yet are kept only here.
        let before = self.current().unwrap_or_default();
        let mut current = before.clone();
        for slot in &mut current.slots {
            if let Ok(Some(renamed)) = renaming.of(&slot.setup) {
                slot.setup = renamed;
            }
        }
        if current != before {
            before_write();
            self.update_current(&before, &current)
                .map_err(|error| failed(self.root.clone(), error.into()))?;
        }
        for batch in renaming.files.chunks(BATCH) {
            let _locks: Vec<_> = batch.iter().map(lock).collect::<Result<_, _>>()?;
            let files = batch.iter().filter_map(|(kind, id)| {
                Some((self.path(*kind, id), self.renamed_file(*kind, id, renaming)?))
            });
            disk::replace_keeping_times(files, &mut before_write)
                .map_err(|error| failed(self.root.clone(), error.into()))?;
        }
        Ok(())
    }
}
