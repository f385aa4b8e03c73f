//! A fuzz target for what is private to alerts. See [`crate::fuzz`].

use std::path::Path;

use jiff::Timestamp;

use super::outbox::Outbox;
use crate::error::Error;

/// A record of deliveries that opens can take an event, and opens again with it.
pub fn outbox(path: &Path) {
    let Ok(Some(mut outbox)) = Outbox::open(path) else {
        return;
    };

    let now = Timestamp::now();
    for event in outbox.learn(now, Err(&Error::unavailable("fuzzed")), None) {
        outbox.push(event.to_json(now));
    }
    outbox.trim(now);
    outbox.save().unwrap();
    let count = outbox.pending().len();
    drop(outbox);

    assert_eq!(Outbox::open(path).unwrap().unwrap().pending().len(), count);
}
