//! Delivering `watch`'s events to a webhook or a program, each once, and again if it failed.

mod chat;
mod failure;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod outbox;
mod program;
mod webhook;

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;

use failure::Undelivered;
use jiff::Timestamp;
use outbox::Outbox;
pub use program::Program;
use serde_json::Value;
pub use webhook::Webhook;

use crate::error::{Error, Result};
use crate::reports::snapshot::Snapshot;
use crate::reports::statement::latest::StatementOutcome;
use crate::text::plural;
use crate::watch::events::EventKind;

/// An event that is turned down this often no longer holds up those behind it.
const REFUSALS_UNTIL_PASSED: u32 = 3;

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

/// One look at the API, whether it worked or not.
pub struct Refresh {
    /// By this machine's clock, which all runs that share an outbox have in common.
    pub began_at: Timestamp,
    pub outcome: Result<Snapshot>,
    /// Apart from the snapshot, as statements may outlive the API. `None` if none are followed.
    pub statement: Option<StatementOutcome>,
}

/// A destination, and the events that it wants.
pub struct Subscription {
    destination: Destination,
    kinds: Vec<EventKind>,
    outbox_path: PathBuf,
    timeout: Duration,
}

impl Subscription {
    /// `scope` tells apart watches that see different things, and so must not share a memory.
    pub fn new(
        destination: Destination,
        kinds: &[EventKind],
        scope: &str,
        data_folder: &Path,
        timeout: Duration,
    ) -> Self {
        let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
        let key = [&destination.identity(), &names.join(","), scope].join("\n");
        Self {
            outbox_path: outbox::path(data_folder, &key),
            destination,
            kinds: kinds.to_vec(),
            timeout,
        }
    }

    /// Whether an earlier run has got as far as a look at the API.
    pub fn has_history(&self) -> bool {
        self.outbox_path.exists()
    }

    /// Delivers what is news in `refresh`, after whatever earlier runs could not.
    pub async fn deliver(&self, refresh: &Refresh, now: Timestamp) -> Result<()> {
        // The run that has it is delivering. What it has not seen will still be news next time.
        let Some(mut outbox) = Outbox::open(&self.outbox_path)? else {
            return Ok(());
        };

        let events = outbox.learn(
            refresh.began_at,
            refresh.outcome.as_ref(),
            refresh.statement.as_ref(),
        );
        for event in events {
            if self.kinds.contains(&event.kind) {
                outbox.push(event.to_json(now));
            }
        }
        let dropped = outbox.trim(now);
        outbox.save()?;

        let Some(failure) = self.send_pending(&mut outbox).await? else {
            return self.report_dropped(dropped);
        };
        let mut message = format!(
            "could not deliver {} to {}",
            plural(outbox.pending().len(), "event"),
            self.destination
        );
        if dropped > 0 {
            message += &format!(", and gave up {dropped} more");
        }
        Err(failure.context(message))
    }

    /// In order, as far as it can. Returns the last failure to send.
    async fn send_pending(&self, outbox: &mut Outbox) -> Result<Option<Error>> {
        let mut last_failure = None;
        let mut place = 0;
        while let Some(pending) = outbox.pending().get_mut(place) {
            let attempt = self.destination.attempt(&pending.event, self.timeout).await;
            let Err(failure) = attempt else {
                outbox.pending().remove(place);
                outbox.save()?;
                continue;
            };

            last_failure = Some(failure.error);
            if !failure.is_refusal {
                break;
            }
            pending.refusals += 1;
            let holds_up_the_rest = pending.refusals <= REFUSALS_UNTIL_PASSED;
            outbox.save()?;
            if holds_up_the_rest {
                break;
            }
            place += 1;
        }
        Ok(last_failure)
    }

    fn report_dropped(&self, count: usize) -> Result<()> {
        if count == 0 {
            return Ok(());
        }
        let message = format!(
            "gave up {} that could not be delivered to {}",
            plural(count, "old event"),
            self.destination
        );
        Err(Error::unavailable(message).hint("`trajrl audit` shows what is wrong now"))
    }
}
