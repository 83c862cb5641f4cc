//! Reads, locks and writes files so that they survive a crash. A thread syncs them, so that no key waits for that.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

use super::problem::Problem;

/// The largest file that is read. The limit also holds for a packed file's contents.
pub const MAX_BYTES: u64 = 64 << 20;

/// Writes that come this close together are synced together.
const SYNC_DELAY: Duration = Duration::from_millis(500);

static UNSYNCED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
static SYNCER: LazyLock<Thread> = LazyLock::new(|| {
    let syncer = thread::spawn(|| {
        loop {
            thread::park();
            thread::sleep(SYNC_DELAY);
            sync_now();
        }
    });
    syncer.thread().clone()
});

/// A file's length and time, which show without reading it whether anyone has changed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        Self { length: metadata.len(), modified: metadata.modified().ok() }
    }
}

/// Flushes a file to the disk. Errors are ignored, because the data is still there unless the system crashes.
fn sync(path: &Path) {
    let _ = File::options().write(true).open(path).and_then(|file| file.sync_all());
    // A new file needs its folders synced too. Windows cannot open one, and needs no such step.
    for folder in path.ancestors().skip(1).take(3) {
        let _ = File::open(folder).and_then(|folder| folder.sync_all());
    }
}

/// Asks the background thread to sync this file.
pub fn sync_soon(path: &Path) {
    UNSYNCED.lock().unwrap_or_else(PoisonError::into_inner).insert(path.to_owned());
    SYNCER.unpark();
}

/// Syncs all the files that are waiting. The program calls this before it exits, as the thread would be too late.
pub fn sync_now() {
    let paths = std::mem::take(&mut *UNSYNCED.lock().unwrap_or_else(PoisonError::into_inner));
    paths.iter().for_each(|path| sync(path));
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory)
}

fn is_out_of_room(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
}

/// Strips the byte-order mark that Windows editors put first.
pub fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Returns `None` if there is no such file.
pub fn read_bytes(path: &Path) -> Result<Option<(Vec<u8>, Stamp)>, Problem> {
    let file = match File::open(path) {
        Err(error) if is_absent(&error) => return Ok(None),
        opened => opened?,
    };
    let metadata = file.metadata()?;
    let size = metadata.len();
    if size > MAX_BYTES {
        return Err(Problem::TooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    file.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(Some((bytes, Stamp::of(&metadata))))
}

/// Returns `None` if the file is missing or does not parse.
pub fn read_json<T: DeserializeOwned>(path: &Path) -> Option<T> {
    serde_json::from_slice(without_mark(&fs::read(path).ok()?)).ok()
}

pub fn make_folder_of(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Writes the contents to a new file beside the path, ready to take its place.
fn draft(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    make_folder_of(path)?;
    let folder = path.parent().unwrap_or(path);
    // Made as any other file is, it gets the usual permissions and not those of a private temporary one.
    let mut draft = tempfile::Builder::new().make_in(folder, |name| File::create_new(name))?;
    draft.write_all(contents)?;
    Ok(draft)
}

/// Some network folders cannot sync at all, which is no reason to leave a file unwritten.
fn sync_draft(draft: &NamedTempFile) -> io::Result<()> {
    draft.as_file().sync_all().err().filter(is_out_of_room).map_or(Ok(()), Err)
}

/// Replaces a file. A reader sees the old contents or the new, never a part, even after a power cut.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = draft(path, contents)?;
    sync_draft(&draft)?;
    draft.persist(path)?;
    sync_soon(path);
    Ok(())
}

/// Does as [`replace`] does for many files, but waits for the disk only once all are written. Each keeps its time,
/// which says when it was last played.
pub fn replace_keeping_times(
    files: impl Iterator<Item = (PathBuf, Vec<u8>)>,
    mut before_each: impl FnMut(),
) -> io::Result<()> {
    let mut drafts = Vec::new();
    for (path, contents) in files {
        let draft = draft(&path, &contents)?;
        draft.as_file().set_modified(path.metadata()?.modified()?)?;
        drafts.push((draft, path));
    }
    drafts.iter().try_for_each(|(draft, _)| sync_draft(draft))?;
    for (draft, path) in drafts {
        before_each();
        draft.persist(path)?;
    }
    Ok(())
}

/// Replaces a file without waiting for the disk. A power cut may empty it, so it must be one that can be made again.
pub fn replace_without_waiting(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft(path, contents)?.persist(path)?;
    sync_soon(path);
    Ok(())
}

/// Keeps other copies of the program out of an open game or tournament. It is empty where the file system has no
/// locks, since the game should still be saved.
pub struct Lock(Option<File>);

impl Lock {
    /// Returns `None` only if another program holds the lock.
    pub fn take(path: &Path) -> Option<Self> {
        match File::options().create(true).append(true).read(true).open(path) {
            Ok(file) => Self::from_attempt(file.try_lock(), file),
            Err(_) => Some(Self(None)),
        }
    }

    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }

    /// File systems without locks fail in many ways (ENOLCK, ENOTSUP), and those give an empty lock.
    fn from_attempt(attempt: Result<(), TryLockError>, file: File) -> Option<Self> {
        match attempt {
            Ok(()) => Some(Self(Some(file))),
            Err(TryLockError::WouldBlock) => None,
            Err(TryLockError::Error(_)) => Some(Self(None)),
        }
    }
}

impl Drop for Lock {
    /// Closing the file is not enough: Windows unlocks it only later, and on Unix a forked child would keep the lock.
    fn drop(&mut self) {
        if let Some(file) = &self.0 {
            let _ = file.unlock();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_would_block_means_open_elsewhere() {
        let from_attempt = |error| Lock::from_attempt(Err(error), tempfile::tempfile().unwrap());
        // ENOLCK on Linux and on macOS, and ENOTSUP on macOS.
        for code in [37, 77, 45] {
            assert!(from_attempt(TryLockError::Error(std::io::Error::from_raw_os_error(code))).is_some());
        }
        assert!(from_attempt(TryLockError::WouldBlock).is_none());
    }
}
