//! Keeps one game's file equal to its lines in memory, whatever else has happened to that file.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};

use jiff::{SignedDuration, Timestamp};

use super::disk::{self, Stamp};
use super::format::{self, Header, Record};
use super::lock::Lock;
use super::saved::{Loaded, read_bytes};
use super::{Saved, Store};

/// What had to be done about a file that was not as we left it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repair {
    /// The file was gone, or held only what we have in memory, so it was written again.
    Rewritten,
    /// The file held something else or was locked, so it was left alone and the game was saved under a new id.
    Moved,
}

/// The file that a journal writes to.
struct Claim {
    id: String,
    lock: Option<Lock>,
    /// The file's stamp after our last write.
    stamp: Option<Stamp>,
    /// How many bytes of the journal the file holds. Anything after them is a half-written line.
    written: usize,
}

/// The lines of one game's file, and how far they have been written.
pub struct Journal {
    settings: format::Settings,
    started: Timestamp,
    /// The whole file as it should be: the header and every record.
    lines: Vec<u8>,
    header_length: usize,
    /// This is `None` until a file has been made.
    claim: Option<Claim>,
}

/// Returns the id of a game that started at this time, such as `20261225-094413-810`.
pub fn id_at(started: Timestamp) -> String {
    started.strftime("%Y%m%d-%H%M%S-%3f").to_string()
}

impl Journal {
    /// Starts the journal of a game whose first move is being made now.
    pub fn new(settings: format::Settings) -> Self {
        let mut journal =
            Self { settings, started: Timestamp::now(), lines: Vec::new(), header_length: 0, claim: None };
        journal.write_header();
        journal
    }

    pub fn resumed(id: &str, loaded: &Loaded, lock: Lock) -> Self {
        let saved = &loaded.saved;
        let mut lines = loaded.bytes[..saved.intact_length].to_vec();
        let header_lacks_line_end = !lines.ends_with(b"\n") && saved.header_length == saved.intact_length;
        if !lines.ends_with(b"\n") {
            lines.push(b'\n');
        }
        let claim = Claim {
            id: id.to_owned(),
            lock: Some(lock),
            stamp: Some(loaded.stamp),
            written: saved.intact_length,
        };
        Self {
            settings: saved.stored_settings.clone(),
            started: saved.started,
            lines,
            header_length: saved.header_length + usize::from(header_lacks_line_end),
            claim: Some(claim),
        }
    }

    pub fn id(&self) -> Option<&str> {
        self.claim.as_ref().map(|claim| claim.id.as_str())
    }

    pub fn lines(&self) -> &[u8] {
        &self.lines
    }

    pub fn push(&mut self, record: &Record) {
        self.lines.extend(format::line(record));
    }

    fn write_header(&mut self) {
        let started = format!("{:.3}", self.started);
        let header =
            format::line(&Header { format: format::VERSION, started, settings: self.settings.clone() });
        let old_length = std::mem::replace(&mut self.header_length, header.len());
        self.lines.splice(..old_length, header);
    }

    /// Whether the file has been touched since we wrote it.
    pub fn is_disturbed(&self, store: &Store) -> bool {
        self.claim.as_ref().is_some_and(|claim| stamp_now(store, &claim.id) != claim.stamp)
    }

    /// Brings the file up to date. Returns the repair that was needed, if something else had changed the file.
    pub fn save(&mut self, store: &Store) -> io::Result<Option<Repair>> {
        let is_disturbed = self.is_disturbed(store);
        let Some(claim) = &mut self.claim else { return self.create(store).map(|()| None) };
        if is_disturbed || !claim.lock.as_ref().is_some_and(Lock::is_held) {
            // The lock's file may have gone with the game's, or the disk may have been read-only until now.
            claim.lock = None;
            fs::create_dir_all(store.games())?;
            match store.lock(&claim.id) {
                Some(lock) => claim.lock = Some(lock),
                None => return self.move_away(store),
            }
        }
        if is_disturbed { self.repair(store) } else { self.append(store).map(|()| None) }
    }

    fn append(&mut self, store: &Store) -> io::Result<()> {
        let Some(claim) = &mut self.claim else { return Ok(()) };
        let path = store.game_path(&claim.id);
        let mut file = File::options().write(true).open(&path)?;
        let mut write = || {
            if claim.stamp.is_none_or(|stamp| stamp.length != claim.written as u64) {
                file.set_len(claim.written as u64)?;
            }
            file.seek(SeekFrom::Start(claim.written as u64))?;
            file.write_all(&self.lines[claim.written..])
        };
        let outcome = write();
        // Some file systems set the time only on closing. The stamp is taken even after a failed write, so that the
        // change is not mistaken for another program's.
        drop(file);
        claim.stamp = stamp_now(store, &claim.id);
        outcome?;
        claim.written = self.lines.len();
        disk::sync_soon(&path);
        Ok(())
    }

    /// Deals with a file that was touched from outside. It is overwritten only if that loses nothing.
    fn repair(&mut self, store: &Store) -> io::Result<Option<Repair>> {
        let Some(claim) = &mut self.claim else { return Ok(None) };
        let path = store.game_path(&claim.id);
        let found = match read_bytes(&path) {
            Ok(None) => Vec::new(),
            Ok(Some((bytes, stamp))) if bytes == self.lines[..claim.written] => {
                claim.stamp = Some(stamp);
                return self.append(store).map(|()| None);
            }
            Ok(Some((bytes, _))) => bytes,
            Err(_) => return self.move_away(store),
        };
        let is_all_ours = match (Saved::parse(&found), Saved::parse(&self.lines)) {
            (Ok(None), _) => true,
            (Ok(Some(theirs)), Ok(Some(ours))) => ours.covers(&theirs),
            _ => false,
        };
        if !is_all_ours {
            return self.move_away(store);
        }
        disk::replace(&path, &self.lines)?;
        claim.stamp = stamp_now(store, &claim.id);
        claim.written = self.lines.len();
        Ok(Some(Repair::Rewritten))
    }

    /// Leaves the file as it is, and saves the game under a new id.
    fn move_away(&mut self, store: &Store) -> io::Result<Option<Repair>> {
        self.claim = None;
        self.started = Timestamp::now();
        self.create(store).map(|()| Some(Repair::Moved))
    }

    /// Makes the game's file. If its id is taken, the start moves on a millisecond at a time until one is free.
    fn create(&mut self, store: &Store) -> io::Result<()> {
        fs::create_dir_all(store.games())?;
        loop {
            let id = id_at(self.started);
            let lock = store.lock(&id);
            match lock.as_ref().map(|_| File::create_new(store.game_path(&id))) {
                Some(Ok(_)) => {
                    self.claim = Some(Claim { id, lock, stamp: None, written: 0 });
                    self.write_header();
                    return self.append(store);
                }
                Some(Err(error)) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => self.started += SignedDuration::from_millis(1),
            }
        }
    }
}

fn stamp_now(store: &Store, id: &str) -> Option<Stamp> {
    fs::metadata(store.game_path(id)).ok().map(|metadata| Stamp::of(&metadata))
}
