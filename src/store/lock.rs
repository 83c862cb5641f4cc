//! The lock that keeps other copies of the program out of an open game or tournament.

use std::fs::{File, TryLockError};

use super::{Kind, Store};

/// A game's lock. It is empty where the file system could not give one, since the game should still be saved.
pub struct Lock(Option<File>);

impl Lock {
    pub fn is_held(&self) -> bool {
        self.0.is_some()
    }

    /// Returns `None` only if another program holds the lock. File systems without locks fail in many other ways
    /// (ENOLCK, ENOTSUP), and those give an empty lock.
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

impl Store {
    /// Locks a file beside the game, since on Windows a lock on the game itself would keep readers out.
    /// Returns `None` only if the game is open elsewhere.
    pub(super) fn lock(&self, kind: Kind, id: &str) -> Option<Lock> {
        match File::options().create(true).append(true).read(true).open(self.lock_path(kind, id)) {
            Ok(file) => Lock::from_attempt(file.try_lock(), file),
            Err(_) => Some(Lock(None)),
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
