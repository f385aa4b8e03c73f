//! What has been told of the latest signed statement.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::outages::{Outage, Turn};
use crate::reports::Report;
use crate::reports::statement::latest::StatementOutcome;
use crate::watch::events::Event;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ToldOfStatements {
    /// Version 1 had this in place of `outage`.
    #[serde(skip_serializing)]
    is_unavailable: bool,
    outage: Outage,
    /// The last tempo that was told of as such.
    failed: Option<u64>,
    stale: Option<u64>,
}

impl ToldOfStatements {
    pub fn learn(&mut self, look: &StatementOutcome, at: Timestamp, events: &mut Vec<Event>) {
        if std::mem::take(&mut self.is_unavailable) {
            self.outage = Outage::told();
        }
        match (self.outage.learn(look.is_err(), at), look) {
            (Some(Turn::Began), Err(error)) => events.push(Event::statement_unavailable(error)),
            (Some(Turn::Ended(since)), _) => events.push(Event::recovered("provider", since, at)),
            _ => {}
        }
        let Ok(Report { body: latest, .. }) = look else {
            return;
        };

        // Not only a later tempo: a forgery may claim any number, and must not silence the rest.
        let tempo = latest.verdict.tempo;
        if latest.verdict.has_failed() && self.failed != tempo {
            self.failed = tempo;
            events.push(Event::statement_failed(latest));
        }
        if latest.recency.is_stale == Some(true) && self.stale != tempo {
            self.stale = tempo;
            events.push(Event::statement_stale(latest));
        }
    }
}
