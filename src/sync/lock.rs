//! One sync at a time. Two would do no harm, but would fetch everything twice.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::time::Duration;

use crate::error::{Error, Result};
use crate::files;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// The system lets go of it when its process ends, however that happens.
pub struct SyncLock {
    _file: File,
}

impl SyncLock {
    /// Calls `on_waiting` first if another sync of that `history` is running.
    pub async fn take(history: &Path, on_waiting: impl FnOnce()) -> Result<Self> {
        let path = history.with_extension("lock");
        let failed = |error| Error::io("lock", &path, error);
        fs::create_dir_all(files::folder_of(&path)).map_err(failed)?;
        let file = File::create(&path).map_err(failed)?;

        let mut on_waiting = Some(on_waiting);
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Self { _file: file }),
                Err(TryLockError::Error(error)) => return Err(failed(error)),
                Err(TryLockError::WouldBlock) => {}
            }
            if let Some(tell) = on_waiting.take() {
                tell();
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }
}
