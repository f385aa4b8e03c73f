//! A lock that keeps two runs of trajrl from doing one job at once.

use std::fs::{self, File, TryLockError};
use std::path::Path;

use super::folder_of;
use crate::error::{Error, Result};

/// A held lock. The system frees it when it is dropped or the process ends, however it ends.
pub struct Lock {
    _file: File,
}

impl Lock {
    /// Takes the lock at `path`, making its folder if need be. `None` while another run has it.
    pub fn try_take(path: &Path) -> Result<Option<Self>> {
        // Windows cannot lock a file that was opened only to append.
        let mut options = File::options();
        options.create(true).write(true).truncate(false);
        let file = fs::create_dir_all(folder_of(path))
            .and_then(|()| options.open(path))
            .map_err(|error| Error::io("write", path, error))?;

        match file.try_lock() {
            Ok(()) => Ok(Some(Self { _file: file })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(Error::io("lock", path, error)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn one_holder_has_it_at_a_time() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new/job.lock");

        let first = Lock::try_take(&path).unwrap();
        assert!(first.is_some());
        assert!(Lock::try_take(&path).unwrap().is_none());
    }

    #[test]
    fn its_file_is_opened_to_write_and_not_to_append() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("job.lock");
        fs::write(&path, "ab").unwrap();

        let mut lock = Lock::try_take(&path).unwrap().unwrap();
        lock._file.write_all(b"x").unwrap();
        drop(lock);
        assert_eq!(fs::read(&path).unwrap(), b"xb");
    }
}
