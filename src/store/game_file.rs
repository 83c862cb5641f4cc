//! Appends to a saved game, holding the lock that keeps other copies of the program out.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};

use jiff::{SignedDuration, Timestamp};

use super::convert::store_setup;
use super::format::{self, Header, Record};
use super::{AnyLog, Problem, Setup, Store, Unreadable, disk};

struct Lock(File);

impl Drop for Lock {
    /// Closing is not enough: Windows lets go only later, and on Unix a forked child would hold on.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

pub struct GameFile {
    store: Store,
    setup: Setup,
    /// `None` until the first move, which makes the file.
    id: Option<String>,
    lock: Option<Lock>,
    file: Option<File>,
    /// The bytes of whole records on disk.
    intact: u64,
    /// The file's length when it was read.
    length_seen: u64,
    /// Whether a torn line may follow the whole ones.
    is_torn: bool,
    /// Lines that are not on disk yet. A failed write is tried again with the next.
    pending: Vec<u8>,
    trouble: Option<String>,
}

impl Store {
    pub fn new_game(&self, setup: Setup) -> GameFile {
        let (store, pending) = (self.clone(), Vec::new());
        GameFile {
            store,
            setup,
            id: None,
            lock: None,
            file: None,
            intact: 0,
            length_seen: 0,
            is_torn: false,
            pending,
            trouble: None,
        }
    }

    /// Opens a game to carry it on. `None` if there is no such game.
    pub fn resume(&self, id: &str) -> Result<Option<(AnyLog, GameFile)>, Unreadable> {
        if !super::is_file_name(id) || !self.game_path(id).exists() {
            return Ok(None);
        }
        // On a read-only disk there is no lock to be had, but the game still opens.
        let (lock, trouble) = match self.lock(id) {
            Ok(lock) => (Some(lock), None),
            Err(Problem::Io(error)) => (None, Some(error.to_string())),
            Err(problem) => return Err(Unreadable { path: self.game_path(id), problem }),
        };
        let Some(loaded) = self.load(id)? else { return Ok(None) };
        let (intact, length_seen) = (loaded.saved.intact as u64, loaded.bytes.len() as u64);
        let pending =
            if loaded.bytes[..loaded.saved.intact].ends_with(b"\n") { Vec::new() } else { b"\n".to_vec() };
        let mut file = self.new_game(loaded.saved.setup);
        (file.id, file.lock, file.trouble, file.pending) = (Some(id.to_owned()), lock, trouble, pending);
        (file.intact, file.length_seen, file.is_torn) = (intact, length_seen, intact < length_seen);
        Ok(Some((loaded.log, file)))
    }

    pub fn delete(&self, id: &str) -> Result<(), Unreadable> {
        let delete = || {
            let lock = self.lock(id)?;
            fs::remove_file(self.game_path(id))?;
            drop(lock);
            Ok(fs::remove_file(self.lock_path(id))?)
        };
        delete().map_err(|problem| Unreadable { path: self.game_path(id), problem })
    }

    /// Locks a file beside the game, since on Windows a lock on the game itself would keep readers out.
    fn lock(&self, id: &str) -> Result<Lock, Problem> {
        let file = File::options().create(true).append(true).read(true).open(self.lock_path(id))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Problem::Busy),
            // Saving without a lock beats not saving, where the file system has none.
            Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::Unsupported => {
                Err(error.into())
            }
            _ => Ok(Lock(file)),
        }
    }
}

impl Drop for GameFile {
    /// A last try, in case the disk has room again.
    fn drop(&mut self) {
        if self.trouble.is_some() && self.pending.contains(&b'{') {
            let _ = self.flush();
        }
    }
}

impl GameFile {
    pub fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    /// Why the game is not being saved.
    pub fn trouble(&self) -> Option<&str> {
        self.trouble.as_deref()
    }

    pub(super) fn append(&mut self, record: &Record) {
        self.pending.extend(format::line(record));
        // A hint is no move, so it makes no file.
        if self.id.is_some() || !matches!(record, Record::Hint { .. }) {
            self.trouble = self.flush().err().map(|problem| match problem {
                Problem::Io(error) => error.to_string(),
                other => format!("the game {other}"),
            });
        }
    }

    fn flush(&mut self) -> Result<(), Problem> {
        let id = match self.id.clone() {
            Some(id) => id,
            None => self.create()?,
        };
        let file = match self.file.take() {
            Some(file) => file,
            None => self.reopen(&id)?,
        };
        let file = self.file.insert(file);
        if std::mem::replace(&mut self.is_torn, true) {
            file.set_len(self.intact)?;
        }
        file.seek(SeekFrom::Start(self.intact))?;
        file.write_all(&self.pending)?;
        self.intact += std::mem::take(&mut self.pending).len() as u64;
        self.is_torn = false;
        disk::sync_soon(&self.store.game_path(&id));
        Ok(())
    }

    /// Claims the id of this millisecond, or of the next that is free.
    fn create(&mut self) -> Result<String, Problem> {
        fs::create_dir_all(self.store.games())?;
        let mut started = Timestamp::now();
        loop {
            let id = started.strftime("%Y%m%d-%H%M%S-%3f").to_string();
            let claim = || Ok((self.store.lock(&id)?, File::create_new(self.store.game_path(&id))?));
            match claim() {
                Ok((lock, file)) => {
                    let header = Header {
                        format: format::VERSION,
                        started: format!("{started:.3}"),
                        settings: store_setup(&self.setup),
                    };
                    self.pending.splice(..0, format::line(&header));
                    (self.lock, self.file, self.id) = (Some(lock), Some(file), Some(id.clone()));
                    return Ok(id);
                }
                Err(Problem::Io(error)) if error.kind() != io::ErrorKind::AlreadyExists => {
                    return Err(error.into());
                }
                Err(_) => started += SignedDuration::from_millis(1),
            }
        }
    }

    fn reopen(&mut self, id: &str) -> Result<File, Problem> {
        if self.lock.is_none() {
            self.lock = Some(self.store.lock(id)?);
        }
        let file = File::options().write(true).open(self.store.game_path(id))?;
        // Without the lock, another copy may have played on since the game was read.
        if file.metadata()?.len() == self.length_seen { Ok(file) } else { Err(Problem::Busy) }
    }
}
