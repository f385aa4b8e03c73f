//! The last that was known of each thing that events are about, and the decision of what is news.
//! It is pure, and is stored with deliveries as `docs/formats.md` describes.
//!
//! It keeps these promises, and `simulation.rs` searches for a schedule that breaks one.
//!
//! 1. Each incident that a working source shows is told once, at the first look that shows it.
//! 2. Its end is told once, when that source shows it, whatever else is missing. The next incident
//!    is then told again.
//! 3. Missing or stale data opens no finding and closes none.
//! 4. A source's outage is told once it has lasted two looks, and its end once it has stayed up.
//! 5. A source that is gone for good is told of once.

mod chain;
mod contest;
mod incidents;
mod miners;
mod outages;
mod statement;
mod validators;

use std::collections::BTreeSet;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::events::Event;
use crate::error::{Error, Result};
use crate::reports::snapshot::Snapshot;
use crate::reports::statement::latest::StatementOutcome;
use crate::subnet::source::{Source, SourceState};
use crate::time::MINUTE;
use outages::{Outages, Sight};

/// A source that stays behind for this long has been reset, and is not merely serving an old copy.
const BEHIND_UNTIL_RESET: f64 = 15.0 * MINUTE;

/// One look at the subnet, whether it worked or not.
pub struct Look {
    /// By this machine's clock, which all runs that share a memory have in common.
    pub began_at: Timestamp,
    /// Those that were asked.
    pub sources: Vec<Source>,
    pub outcome: Result<Snapshot>,
    /// Apart from the snapshot, as statements may outlive the API. `None` if none are followed.
    pub statement: Option<StatementOutcome>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// Version 1 had this in place of `outages`, for the API.
    #[serde(skip_serializing)]
    is_outage: bool,
    outages: Outages,
    /// The API's parts of a snapshot that have ever loaded.
    parts: BTreeSet<String>,
    chain: chain::KnownChain,
    contest: contest::KnownContest,
    validators: validators::KnownValidators,
    miners: miners::KnownMiners,
    findings: incidents::Incidents,
    statement: statement::ToldOfStatements,
}

impl Memory {
    /// Takes in a look, and returns what is news in it. Of a first look, only the open findings and
    /// trouble with the statement are.
    pub fn learn(&mut self, look: &Look) -> Vec<Event> {
        if std::mem::take(&mut self.is_outage) {
            self.outages.note_told(Source::Api);
        }

        let mut events = Vec::new();
        let mut working = Vec::new();
        for &source in &look.sources {
            let Some(sight) = self.sight_of(source, &look.outcome) else {
                continue;
            };
            if !matches!(sight, Sight::None(_)) {
                working.push(source);
            }
            self.outages
                .learn(source, &sight, look.began_at, &mut events);
        }

        if let Ok(snapshot) = &look.outcome {
            self.learn_subnet(snapshot, &working, &mut events);
        }
        if let Some(statement) = &look.statement {
            self.statement.learn(statement, look.began_at, &mut events);
        }
        events
    }

    fn learn_subnet(&mut self, snapshot: &Snapshot, working: &[Source], events: &mut Vec<Event>) {
        if working.contains(&Source::Chain) {
            self.chain.learn(snapshot, events);
        }
        if working.contains(&Source::Api) {
            self.contest.learn(snapshot, events);
            self.validators.learn(snapshot, events);
            self.miners.learn_packs(snapshot, events);
        }
        self.miners.learn_uids(snapshot, working, events);

        // The silence of a closed contest's validators looks like a fault until its state loads.
        let mut believed = working.to_vec();
        if self.contest.may_be_closed_unseen(snapshot) {
            believed.retain(|source| *source != Source::Api);
        }
        self.findings.learn(snapshot, &believed, events);
    }

    /// `None` if the look left the source out.
    fn sight_of(&mut self, source: Source, outcome: &Result<Snapshot>) -> Option<Sight> {
        let snapshot = match outcome {
            Ok(snapshot) => snapshot,
            Err(error) => return Some(Sight::None(error.clone())),
        };
        let mut gaps = snapshot.gaps.missing.iter();
        let gap = gaps.find(|gap| gap.what.is_of_chain() == (source == Source::Chain));
        let failure = gap.map(|gap| gap.error.clone());

        let is_behind = match (snapshot.sources.of(source), source) {
            (SourceState::Off, _) => return None,
            (SourceState::Unavailable, _) => return failure.map(Sight::None),
            (_, Source::Api) => self.contest.is_ahead_of(snapshot),
            (_, Source::Chain) => self.chain.is_ahead_of(snapshot),
        };
        if is_behind {
            return Some(Sight::None(Error::unavailable(
                "it gives older data than it gave before",
            )));
        }

        let lack = match source {
            Source::Api => {
                let has_lost_part = self.has_lost_part(snapshot);
                snapshot
                    .blindness()
                    .cloned()
                    .or(failure.filter(|_| has_lost_part))
            }
            Source::Chain => failure,
        };
        Some(lack.map_or(Sight::Whole, Sight::Partial))
    }

    /// Whether the API has not given a part that it used to. One that it never gave is no outage.
    fn has_lost_part(&mut self, snapshot: &Snapshot) -> bool {
        let loaded = snapshot.api().loaded();
        self.parts
            .extend(loaded.iter().map(|part| (*part).to_owned()));
        self.parts
            .iter()
            .any(|part| !loaded.contains(&part.as_str()))
    }
}
