//! What has been told of the latest signed statement.

use serde::{Deserialize, Serialize};

use crate::reports::statement::latest::StatementOutcome;
use crate::watch::events::Event;

#[derive(Default, Serialize, Deserialize)]
pub struct ToldOfStatements {
    is_unavailable: bool,
    /// The last tempo that was told of as such.
    failed: Option<u64>,
    stale: Option<u64>,
}

impl ToldOfStatements {
    pub fn learn(&mut self, look: &StatementOutcome, events: &mut Vec<Event>) {
        let was_unavailable = std::mem::replace(&mut self.is_unavailable, look.is_err());
        let latest = match look {
            Ok(report) => &report.body,
            Err(_) if was_unavailable => return,
            Err(error) => return events.push(Event::statement_unavailable(error)),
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
