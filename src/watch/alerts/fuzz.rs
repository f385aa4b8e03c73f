//! A fuzz target for what is private to alerts. See [`crate::fuzz`].

use std::path::Path;

use jiff::Timestamp;

use super::outbox::OutboxFile;
use crate::error::Error;
use crate::subnet::source::Source;
use crate::watch::memory::Look;

/// A record of deliveries that opens can take a look, and opens again with its events.
pub fn outbox(path: &Path) {
    let Ok(Some((file, mut outbox))) = OutboxFile::open(path) else {
        return;
    };

    let now = Timestamp::now();
    let look = Look {
        began_at: now,
        sources: Source::BOTH.into(),
        outcome: Err(Error::unavailable("fuzzed")),
        statement: None,
    };
    outbox.learn(&look, |_| true, now);
    outbox.trim(now);
    file.save(&outbox).unwrap();
    drop(file);

    let (_, again) = OutboxFile::open(path).unwrap().unwrap();
    assert_eq!(again.count_pending(), outbox.count_pending());
}
