//! The last that was known of each thing that events are about.
//!
//! Only evidence changes it. What a snapshot lacks stays as it was, so that neither a gap nor its
//! end looks like news. It is stored with deliveries, as `docs/formats.md` describes.

mod contest;
mod findings;
mod miners;
mod statement;
mod validators;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::events::Event;
use crate::error::Error;
use crate::reports::snapshot::Snapshot;
use crate::reports::statement::latest::StatementOutcome;

#[derive(Default, Serialize, Deserialize)]
pub struct Memory {
    is_outage: bool,
    /// The parts of a snapshot that have ever loaded.
    parts: BTreeSet<String>,
    contest: contest::KnownContest,
    validators: validators::KnownValidators,
    miners: miners::KnownMiners,
    findings: findings::OpenFindings,
    #[serde(default)]
    statement: statement::ToldOfStatements,
}

impl Memory {
    /// Takes in a look at the API, and returns what is news in it. Of a first look, only an outage,
    /// the open findings and trouble with the statement are.
    pub fn learn(
        &mut self,
        look: Result<&Snapshot, &Error>,
        statement: Option<&StatementOutcome>,
    ) -> Vec<Event> {
        let outage = match look {
            Ok(snapshot) => self.partial_outage(snapshot),
            Err(error) => Some(error.to_string()),
        };

        let mut events = Vec::new();
        match &outage {
            Some(error) if !self.is_outage => events.push(Event::outage(error)),
            None if self.is_outage => events.push(Event::recovered()),
            _ => {}
        }
        self.is_outage = outage.is_some();

        if let Ok(snapshot) = look
            && !self.contest.is_ahead_of(snapshot)
        {
            self.contest.learn(snapshot, &mut events);
            self.validators.learn(snapshot, &mut events);
            self.miners.learn(snapshot, &mut events);
            self.findings.learn(snapshot, &mut events);
        }
        if let Some(statement) = statement {
            self.statement.learn(statement, &mut events);
        }
        events
    }

    /// What went wrong, if it blinded the audit or took away a part that used to load.
    fn partial_outage(&mut self, snapshot: &Snapshot) -> Option<String> {
        let loaded = snapshot.api().loaded();
        let has_lost_part = self
            .parts
            .iter()
            .any(|part| !loaded.contains(&part.as_str()));
        self.parts.extend(loaded.into_iter().map(str::to_owned));

        let gap = snapshot.gaps.missing.first().filter(|_| has_lost_part);
        snapshot
            .blindness()
            .or(gap.map(|gap| gap.error.to_string()))
    }
}
