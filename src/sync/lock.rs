//! One sync at a time. Two would do no harm, but would fetch everything twice.

use std::path::Path;
use std::time::Duration;

use crate::error::Result;
use crate::files::Lock;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Waits for the lock on `history`. Calls `on_waiting` first if another sync has it.
pub async fn take_lock(history: &Path, on_waiting: impl FnOnce()) -> Result<Lock> {
    let path = history.with_extension("lock");
    let mut on_waiting = Some(on_waiting);
    loop {
        if let Some(lock) = Lock::try_take(&path)? {
            return Ok(lock);
        }
        if let Some(tell) = on_waiting.take() {
            tell();
        }
        tokio::time::sleep(POLL_INTERVAL).await;
    }
}
