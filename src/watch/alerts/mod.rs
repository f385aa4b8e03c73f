//! Delivering `watch`'s events to a webhook or a program, each once, and again if it failed.

mod chat;
pub(super) mod failure;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
pub(super) mod outbox;
mod program;
mod webhook;

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;

use failure::Undelivered;
use jiff::Timestamp;
use outbox::OutboxFile;
pub use program::Program;
use serde_json::Value;
pub use webhook::Webhook;

use crate::error::{Error, Result};
use crate::text::plural;
use crate::watch::events::Event;
use crate::watch::kind::EventKind;
use crate::watch::memory::Look;

/// Deliveries with no choice of events are filed under the names of this many kinds, which were
/// all that version 1 had.
const KINDS_IN_USUAL_KEY: usize = 15;

pub enum Destination {
    Webhook(Webhook),
    Program(Program),
}

impl Destination {
    /// Sends one event, and keeps no record of it.
    pub async fn send(&self, event: &Value, timeout: Duration) -> Result<()> {
        let attempt = self.attempt(event, timeout).await;
        attempt.map_err(|failure| {
            failure
                .error
                .context(format!("could not deliver to {self}"))
        })
    }

    async fn attempt(&self, event: &Value, timeout: Duration) -> Result<(), Undelivered> {
        match self {
            Self::Webhook(webhook) => webhook.post(event, timeout).await,
            Self::Program(program) => program.run(event, timeout).await,
        }
    }

    fn identity(&self) -> String {
        match self {
            Self::Webhook(webhook) => webhook.secret_address().to_owned(),
            Self::Program(program) => program.path().display().to_string(),
        }
    }
}

impl Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Webhook(webhook) => webhook.fmt(f),
            Self::Program(program) => program.path().display().fmt(f),
        }
    }
}

/// A destination, and the events that it wants.
pub struct Subscription {
    destination: Destination,
    /// `None` for the usual ones.
    kinds: Option<Vec<EventKind>>,
    outbox_path: PathBuf,
    timeout: Duration,
}

impl Subscription {
    /// `scope` tells apart watches that see different things, and so must not share a memory.
    pub fn new(
        destination: Destination,
        kinds: Option<&[EventKind]>,
        scope: &str,
        data_folder: &Path,
        timeout: Duration,
    ) -> Self {
        let filed_under = kinds.unwrap_or(&EventKind::REAL[..KINDS_IN_USUAL_KEY]);
        let names: Vec<_> = filed_under.iter().map(|kind| kind.name()).collect();
        let key = [&destination.identity(), &names.join(","), scope].join("\n");
        Self {
            outbox_path: outbox::path(data_folder, &key),
            destination,
            kinds: kinds.map(<[_]>::to_vec),
            timeout,
        }
    }

    /// Whether an earlier run has got as far as a look.
    pub fn has_history(&self) -> bool {
        self.outbox_path.exists()
    }

    fn wants(&self, event: &Event) -> bool {
        match &self.kinds {
            Some(kinds) => kinds.contains(&event.kind),
            None => event.kind.is_usual() && !event.is_echo,
        }
    }

    /// Delivers what is news in `look`, after whatever earlier runs could not.
    pub async fn deliver(&self, look: &Look, now: Timestamp) -> Result<()> {
        // The run that has it is delivering. What it has not seen will still be news next time.
        let Some((file, mut outbox)) = OutboxFile::open(&self.outbox_path)? else {
            return Ok(());
        };
        outbox.learn(look, |event| self.wants(event), now);
        let dropped = outbox.trim(now);
        file.save(&outbox)?;

        let send = async |event: &Value| self.destination.attempt(event, self.timeout).await;
        let Some(failure) = outbox
            .send_pending(send, |outbox| file.save(outbox))
            .await?
        else {
            return self.report_dropped(dropped);
        };
        let mut message = format!(
            "could not deliver {} to {}",
            plural(outbox.count_pending(), "event"),
            self.destination
        );
        if dropped > 0 {
            message += &format!(", and gave up on {dropped} more");
        }
        Err(failure.context(message))
    }

    fn report_dropped(&self, count: usize) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        let message = format!(
            "gave up on {} that could not be delivered to {}",
            plural(count, "old event"),
            self.destination
        );
        Err(Error::unavailable(message).hint("`trajrl audit` shows what is wrong now"))
    }
}
