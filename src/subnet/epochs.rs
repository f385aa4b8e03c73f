//! Epochs: in each, every validator scores one challenger.

use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::Timestamp;
use serde_json::Value;

use super::lookup::PackId;
use super::statuses::EpochOutcome;
use super::validators::ScenarioResult;
use crate::error::{Error, Result};
use crate::http::PackedBody;
use crate::ids::{Hotkey, PackHash};
use crate::lenient::{Flaws, FromJson, Mismatch, Named, Shape, record};
use crate::{pyjson, stats};

record! {
    pub struct EpochRow {
        /// The epoch's number.
        id: Option<u64>,
        /// Where the epoch stands: `in_progress`, `finalized` or `aborted_quorum`.
        status: Option<EpochOutcome>,
        /// How it ended: `winner_held`, `winner_replaced` or `aborted_quorum`. Null until then.
        outcome: Option<EpochOutcome>,
        /// The spec under which the pack is scored.
        spec_number: Option<u64>,
        /// The hotkey of the miner whose pack is scored.
        challenger_hotkey: Option<Hotkey> = expected,
        /// The hash of the pack that is scored.
        challenger_pack_hash: Option<PackHash> = expected,
        /// The challenger's consensus score, in points. Null until there is one.
        consensus_score: Option<f64>,
        /// Whether more than half of the counted votes found the challenger qualified.
        consensus_qualified: Option<bool>,
        /// The score that the seated winner had to defend, in points.
        winner_score: Option<f64>,
        /// The block at which the epoch began.
        start_block: Option<u64>,
        /// The block at which it is due to end. It can close sooner.
        end_block: Option<u64>,
        /// When the epoch began.
        created_at: Option<Timestamp>,
        /// When the epoch ended. Null while it runs.
        finalized_at: Option<Timestamp>,
    }

    pub struct Vote one per (validator_hotkey) {
        /// The validator's hotkey.
        validator_hotkey: Hotkey,
        /// When it voted.
        submitted_at: Option<Timestamp>,
        /// The validator's result for the challenger's pack.
        challenger: Ballot,
        @unread {
            /// The validator's result for the seated winner. It is usually null.
            winner: Option<Ballot>,
        }
    }

    pub struct Ballot {
        /// The hash of the pack that was scored.
        pack_hash: Option<PackHash> = expected,
        /// The pack's score, in points: the sum over all scenarios. It is 0 for a rejection.
        score: Option<f64> = expected,
        /// Whether the pack qualified, which takes a score above 0 in some scenario.
        qualified: Option<bool> = expected,
        /// Whether the validator rejected the pack, as one that it could not run.
        rejected: Option<bool> = expected,
        /// Why it was rejected, such as `missing_skill_md`. Null if it was not.
        rejection_detail: Option<String>,
        /// The result of each scenario, by the scenario's name.
        scenario_results: ScenarioResults,
        @unread {
            /// The hotkey of the miner whose pack was scored.
            hotkey: Option<Hotkey>,
        }
    }

    /// An epoch's whole reply. `load::epochs` reads the parts of it that we use.
    pub struct EpochReply {
        @unread {
            /// The epoch as the server stores it.
            epoch: EpochRow,
            /// Each validator's vote. A late one may be listed though it was not counted.
            submissions: Vec<Vote>,
        }
    }
}

/// In an epoch's outline only their number and their cost are known.
#[derive(Clone, Debug)]
pub struct ScenarioResults {
    named: Vec<(String, ScenarioResult)>,
    count: usize,
    cost_usd: Option<f64>,
}

impl ScenarioResults {
    pub fn totals(count: usize, cost_usd: Option<f64>) -> Self {
        Self {
            named: Vec::new(),
            count,
            cost_usd,
        }
    }
}

impl FromJson for ScenarioResults {
    fn shape() -> Shape {
        Named::<ScenarioResult>::shape()
    }

    fn read(value: &Value, flaws: &mut Flaws) -> Result<Self, Mismatch> {
        let Named::<ScenarioResult>(named) = Named::read(value, flaws)?;
        Ok(Self {
            count: named.len(),
            cost_usd: stats::sum(named.iter().filter_map(|(_, result)| result.judge.cost_usd)),
            named,
        })
    }
}

/// One epoch, with the reply that it came in. It is cheap to clone.
#[derive(Clone)]
pub struct Epoch {
    pub id: u64,
    pub row: EpochRow,
    pub votes: Arc<[Vote]>,
    /// False if a vote was left out or has no score, so that consensus cannot be worked out again.
    pub has_whole_votes: bool,
    /// The reply as it came. It is empty in an outline.
    pub body: Arc<PackedBody>,
}

/// The ended epochs that a report covers.
pub struct EpochWindow {
    /// Oldest first. One that could not be loaded is absent, and has a gap of its own.
    pub epochs: Vec<Epoch>,
    /// Older epochs of the span that were not loaded, because their spec is another.
    pub other_specs: Vec<SpecRun>,
    /// Whether the subnet's newest ended epoch is in the span.
    pub reaches_newest: bool,
}

/// Consecutive epochs of one spec.
pub struct SpecRun {
    pub spec: Option<u64>,
    pub ids: RangeInclusive<u64>,
}

impl Epoch {
    /// The reply as it came.
    pub fn reply(&self) -> Result<Value> {
        let damaged = || Error::unavailable(format!("the reply for epoch {} is damaged", self.id));
        let body = self.body.unpack().ok_or_else(damaged)?;
        pyjson::parse_value(&body).map_err(|error| damaged().cause(error))
    }

    /// When it ended, or failing that the last that is known of it.
    pub fn ended_at(&self) -> Option<Timestamp> {
        let last_vote = || self.votes.iter().filter_map(|vote| vote.submitted_at).max();
        self.row
            .finalized_at
            .or_else(last_vote)
            .or(self.row.created_at)
    }

    pub fn missed_quorum(&self) -> bool {
        self.row.outcome() == Some(&EpochOutcome::NoQuorum)
    }

    pub fn took_seat(&self) -> bool {
        self.row.outcome() == Some(&EpochOutcome::Taken)
    }

    pub fn vote_of(&self, validator: &Hotkey) -> Option<&Vote> {
        self.votes
            .iter()
            .find(|vote| vote.validator_hotkey == *validator)
    }
}

impl EpochRow {
    /// The more telling of its outcome and its status.
    pub fn outcome(&self) -> Option<&EpochOutcome> {
        use EpochOutcome::*;

        match (&self.status, &self.outcome) {
            (Some(NoQuorum), _) | (Some(InProgress), Some(Other(_))) => self.status.as_ref(),
            (status, outcome) => outcome.as_ref().or(status.as_ref()),
        }
    }

    /// A status that we do not know counts as an end only beside a time for it.
    pub fn has_ended(&self) -> bool {
        match self.outcome() {
            Some(EpochOutcome::InProgress) => false,
            Some(EpochOutcome::Other(_)) | None => {
                self.status == Some(EpochOutcome::Finalized) || self.finalized_at.is_some()
            }
            Some(_) => true,
        }
    }

    /// The challenger's pack, if the row names it.
    pub fn pack(&self) -> Option<PackId> {
        PackId::if_known(
            self.challenger_hotkey.as_ref(),
            self.challenger_pack_hash.as_ref(),
        )
    }

    pub fn has_challenger(&self, hotkey: &Hotkey) -> bool {
        self.challenger_hotkey.as_ref() == Some(hotkey)
    }
}

impl Ballot {
    /// Where the flag is not known, only a rejection has a reason for one.
    pub fn is_rejected(&self) -> bool {
        self.rejected.unwrap_or(self.rejection_detail.is_some())
    }

    /// Where the flag is not known, the rule tells: any score above 0 qualifies.
    pub fn is_qualified(&self) -> Option<bool> {
        self.qualified.or(self.score.map(|score| score > 0.0))
    }

    pub fn scenarios(&self) -> &[(String, ScenarioResult)] {
        &self.scenario_results.named
    }

    pub fn scenario_count(&self) -> usize {
        self.scenario_results.count
    }

    /// Of the scenarios whose cost is known.
    pub fn cost_usd(&self) -> Option<f64> {
        self.scenario_results.cost_usd
    }
}
