//! Writes files so that they survive a crash. Moves are synced by a thread, so that no key press waits for that.

use std::collections::BTreeSet;
use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread::{self, Thread};
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use tempfile::NamedTempFile;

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

/// Replaces a file. A reader sees the old contents or the new, never a part, even after a power cut.
pub fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let draft = draft(path, contents)?;
    // Some network folders cannot sync at all, which is no reason to leave the file unwritten.
    if let Some(error) = draft.as_file().sync_all().err().filter(is_out_of_room) {
        return Err(error);
    }
    draft.persist(path)?;
    sync_soon(path);
    Ok(())
}

/// Replaces a file without waiting for the disk. A power cut may empty it, so it must be one that can be made again.
pub fn replace_without_waiting(path: &Path, contents: &[u8]) -> io::Result<()> {
    draft(path, contents)?.persist(path)?;
    sync_soon(path);
    Ok(())
}
