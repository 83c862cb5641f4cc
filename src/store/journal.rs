//! Keeps the file of a game or a tournament equal to its lines in memory, whatever else has happened to that file.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};

use super::disk::{self, Lock, Stamp};
use super::format::{self, Header, Record};
use super::saved::{Loaded, is_cut_short, store_tournament};
use super::{Kind, Saved, SavedTournament, Store};

/// What had to be done about a file that was not as we left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Repair {
    /// The file was gone, or held only what we have in memory, so it was written again.
    Rewritten,
    /// The file held something else or was locked, so it was left alone and ours was saved under a new id.
    Moved,
}

/// The file that a journal writes to.
struct OpenFile {
    lock: Option<Lock>,
    /// The file's stamp after our last write.
    stamp: Option<Stamp>,
    /// How many bytes of the journal the file holds. Anything after them is a half-written line.
    written: usize,
}

/// What the first line of a file holds. A game's moves follow that line, and a tournament has no other.
pub enum Head {
    Game(format::Settings),
    Tournament(format::Tournament),
}

/// The lines of one file, and how far they have been written.
pub struct Journal {
    head: Head,
    /// The id is given at the first move, so that others can name the file even while the disk refuses it.
    id: String,
    started: Timestamp,
    /// The whole file as it should be: the header and every record.
    lines: Vec<u8>,
    header_length: usize,
    /// This is `None` until a file has been made.
    open: Option<OpenFile>,
}

/// Returns the id of a game that started at this time, such as `20261225-094413-810`.
pub fn id_at(started: Timestamp) -> String {
    started.strftime("%Y%m%d-%H%M%S-%3f").to_string()
}

impl Journal {
    /// Starts the journal of a game or a tournament whose first move is being made now.
    pub fn new(head: Head, store: &Store) -> Self {
        let mut journal = Self {
            head,
            id: String::new(),
            started: Timestamp::now(),
            lines: Vec::new(),
            header_length: 0,
            open: None,
        };
        journal.start_at(journal.started, store);
        journal
    }

    /// Takes the id of this time, or of the first millisecond after it that no unsaved file has.
    fn start_at(&mut self, mut started: Timestamp, store: &Store) {
        while store.unsaved_lines(self.kind(), &id_at(started)).is_some() {
            started += SignedDuration::from_millis(1);
        }
        (self.id, self.started) = (id_at(started), started);
        self.write_header();
    }

    pub fn of_game(id: &str, loaded: &Loaded, lock: Lock) -> Self {
        let saved = &loaded.saved;
        let mut lines = loaded.bytes[..saved.intact_length].to_vec();
        let header_lacks_line_end = !lines.ends_with(b"\n") && saved.header_length == saved.intact_length;
        if !lines.ends_with(b"\n") {
            lines.push(b'\n');
        }
        let open = OpenFile { lock: Some(lock), stamp: Some(loaded.stamp), written: saved.intact_length };
        Self {
            head: Head::Game(saved.stored_settings.clone()),
            id: id.to_owned(),
            started: saved.started,
            lines,
            header_length: saved.header_length + usize::from(header_lacks_line_end),
            open: Some(open),
        }
    }

    /// Carries on a tournament's file, which has just been read under this lock.
    pub fn of_tournament(saved: &SavedTournament, lock: Lock, store: &Store) -> Self {
        let stamp = stamp_of(&store.path(Kind::Tournament, &saved.id));
        Self {
            head: Head::Tournament(store_tournament(&saved.plan, saved.is_at_table)),
            id: saved.id.clone(),
            started: saved.started,
            lines: Vec::new(),
            header_length: 0,
            open: Some(OpenFile { lock: Some(lock), stamp, written: 0 }),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub(super) fn kind(&self) -> Kind {
        if matches!(self.head, Head::Game(_)) { Kind::Game } else { Kind::Tournament }
    }

    fn path(&self, store: &Store) -> PathBuf {
        store.path(self.kind(), &self.id)
    }

    pub fn lines(&self) -> &[u8] {
        &self.lines
    }

    pub fn push(&mut self, record: &Record) {
        self.lines.extend(format::line(record));
    }

    pub fn replace_head(&mut self, head: Head) {
        self.head = head;
        self.write_header();
        if let Some(open) = &mut self.open {
            open.written = 0;
        }
    }

    fn write_header(&mut self) {
        let started = format!("{:.3}", self.started);
        let header = match &self.head {
            Head::Game(settings) => {
                format::line(&Header { format: format::VERSION, started, settings: settings.clone() })
            }
            Head::Tournament(stored) => format::line(&format::Tournament { started, ..stored.clone() }),
        };
        let old_length = std::mem::replace(&mut self.header_length, header.len());
        self.lines.splice(..old_length, header);
    }

    /// Whether the file has been touched since we wrote it.
    pub fn was_modified(&self, store: &Store) -> bool {
        self.open.as_ref().is_some_and(|open| stamp_of(&self.path(store)) != open.stamp)
    }

    /// Brings the file up to date. Returns the repair that was needed, if something else had changed the file.
    pub fn save(&mut self, store: &Store) -> io::Result<Option<Repair>> {
        let (was_modified, kind) = (self.was_modified(store), self.kind());
        let Some(open) = &mut self.open else { return self.create(store).map(|()| None) };
        if was_modified || !open.lock.as_ref().is_some_and(Lock::is_held) {
            // The lock's file may have gone with the game's, or the disk may have been read-only until now.
            open.lock = None;
            fs::create_dir_all(store.folder(Kind::Game))?;
            match store.lock(kind, &self.id) {
                Some(lock) => open.lock = Some(lock),
                None => return self.move_away(store),
            }
        }
        if was_modified { self.repair(store) } else { self.append(store).map(|()| None) }
    }

    fn append(&mut self, store: &Store) -> io::Result<()> {
        if self.kind() == Kind::Tournament {
            return self.rewrite(store);
        }
        let path = self.path(store);
        let Some(open) = &mut self.open else { return Ok(()) };
        let mut file = File::options().write(true).open(&path)?;
        let mut write = || {
            if open.stamp.is_none_or(|stamp| stamp.length != open.written as u64) {
                file.set_len(open.written as u64)?;
            }
            file.seek(SeekFrom::Start(open.written as u64))?;
            file.write_all(&self.lines[open.written..])
        };
        let outcome = write();
        // Some file systems set the time only on closing. The stamp is taken even after a failed write, so that the
        // change is not mistaken for another program's.
        drop(file);
        open.stamp = stamp_of(&path);
        outcome?;
        open.written = self.lines.len();
        disk::sync_soon(&path);
        Ok(())
    }

    fn rewrite(&mut self, store: &Store) -> io::Result<()> {
        let path = self.path(store);
        disk::replace(&path, &self.lines)?;
        if let Some(open) = &mut self.open {
            (open.stamp, open.written) = (stamp_of(&path), self.lines.len());
        }
        Ok(())
    }

    /// Deals with a file that was touched from outside. It is overwritten only if that loses nothing.
    fn repair(&mut self, store: &Store) -> io::Result<Option<Repair>> {
        let found = disk::read_bytes(&self.path(store));
        let Some(open) = &mut self.open else { return Ok(None) };
        let found = match found {
            Ok(None) => Vec::new(),
            Ok(Some((bytes, stamp))) if bytes == self.lines[..open.written] => {
                open.stamp = Some(stamp);
                return self.append(store).map(|()| None);
            }
            Ok(Some((bytes, _))) => bytes,
            Err(_) => return self.move_away(store),
        };
        if self.covers(&found) {
            self.rewrite(store).map(|()| Some(Repair::Rewritten))
        } else {
            self.move_away(store)
        }
    }

    /// Whether the journal has all that these bytes hold.
    fn covers(&self, found: &[u8]) -> bool {
        match self.kind() {
            Kind::Game => match (Saved::parse(found), Saved::parse(&self.lines)) {
                (Ok(None), _) => true,
                (Ok(Some(theirs)), Ok(Some(ours))) => ours.covers(&theirs),
                _ => false,
            },
            Kind::Tournament => {
                match (SavedTournament::parse("", found), SavedTournament::parse("", &self.lines)) {
                    (Ok(theirs), Ok(ours)) => ours.covers(&theirs),
                    _ => is_cut_short(disk::without_mark(found)),
                }
            }
        }
    }

    /// Leaves the file as it is, and saves ours under a new id.
    fn move_away(&mut self, store: &Store) -> io::Result<Option<Repair>> {
        self.open = None;
        self.start_at(Timestamp::now(), store);
        self.create(store).map(|()| Some(Repair::Moved))
    }

    /// Makes the file. If its id is taken, the start moves on a millisecond at a time until one is free.
    fn create(&mut self, store: &Store) -> io::Result<()> {
        fs::create_dir_all(store.folder(Kind::Game))?;
        disk::make_folder_of(&self.path(store))?;
        loop {
            let lock = store.lock(self.kind(), &self.id);
            match lock.as_ref().map(|_| File::create_new(self.path(store))) {
                Some(Ok(_)) => {
                    self.open = Some(OpenFile { lock, stamp: stamp_of(&self.path(store)), written: 0 });
                    return self.append(store);
                }
                Some(Err(error)) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => self.start_at(self.started + SignedDuration::from_millis(1), store),
            }
        }
    }
}

fn stamp_of(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|metadata| Stamp::of(&metadata))
}
