//! Validators, and the scores that each gave in the v5 era.

use jiff::Timestamp;

use super::{Api, Reply, shared};
use crate::error::Result;
use crate::lenient::{Named, record};

record! {
    pub struct Validator {
        hotkey: String,
        uid: Option<u16>,
        name: Option<String>,
        stake: Option<f64>,
        version: Option<String>,
        bench_version: Option<String>,
        llm_model: Option<String>,
        weight_targets: Vec<Option<u16>>,
        last_seen: Option<Timestamp>,
        last_set_weights_at: Option<Timestamp>,
        last_eval_at: Option<Timestamp>,
        latest_report: Option<Timestamp>,
    }

    pub struct ScoreEntry {
        miner_hotkey: String,
        uid: Option<u16>,
        pack_hash: Option<String>,
        score: Option<f64>,
        qualified: bool,
        cost_usd: Option<f64>,
        weight: Option<f64>,
        created_at: Option<Timestamp>,
        rejected: bool,
        rejection_stage: Option<String>,
        rejection_detail: Option<String>,
        scenario_scores: Named<ScenarioResult>,
    }

    pub struct ScenarioResult {
        score: Option<f64>,
        qualified: Option<bool>,
        judge: Judge,
    }

    pub struct Attendance {
        epoch_id: Option<u64>,
        /// Whether it sent a vote that was not a rejection.
        participated: bool,
    }

    pub struct ScoreEvent {
        created_at: Option<Timestamp>,
        validator_hotkey: String,
        miner_hotkey: String,
        miner_uid: Option<u16>,
        epoch_number: Option<u64>,
        score: Option<f64>,
        qualified: bool,
        rejected: bool,
        rejection_stage: Option<String>,
    }

    pub struct Progress {
        hotkey: String,
        uid: Option<u16>,
        name: Option<String>,
        version: Option<String>,
        cycle_started_at: Option<Timestamp>,
        evaluated_in_cycle: Option<u64>,
        total_active_miners: Option<u64>,
        latest_miner_uid: Option<u16>,
        latest_miner_evaluated_at: Option<Timestamp>,
    }

    pub struct Judge {
        cost_usd: Option<f64>,
    }
}

impl Validator {
    /// The UIDs that it gives weight to, each once.
    pub fn targets(&self) -> Vec<u16> {
        let mut targets: Vec<u16> = self.weight_targets.iter().flatten().copied().collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    pub fn last_scored(&self) -> Option<Timestamp> {
        self.last_eval_at.max(self.latest_report)
    }
}

impl Api {
    pub async fn validators(&self) -> Result<&Reply<Vec<Validator>>> {
        shared(
            &self.validators,
            self.list(&["validators"], &[], "validators"),
        )
        .await
    }

    /// For names and UIDs beside other data, which is still worth showing without them.
    pub async fn validators_if_available(&self) -> &[Validator] {
        self.tolerate("the validator list", self.validators().await)
            .map_or(&[], |reply| &reply.data)
    }

    pub async fn activity(&self, validator: &str, limit: usize) -> Result<Reply<Vec<Attendance>>> {
        self.list(
            &["validator", validator, "activity"],
            &[("limit", &limit.to_string())],
            "activity",
        )
        .await
    }

    pub async fn score_events(
        &self,
        since: Option<Timestamp>,
        limit: usize,
    ) -> Result<Reply<Vec<ScoreEvent>>> {
        let (since, limit) = (since.map(|at| format!("{at:.3}")), limit.to_string());
        let query: Vec<_> = since
            .as_deref()
            .map(|since| ("since", since))
            .into_iter()
            .chain([("limit", &*limit)])
            .collect();
        self.list(&["v2", "scores", "recent"], &query, "events")
            .await
    }

    pub async fn progress(&self) -> Result<Reply<Vec<Progress>>> {
        self.list(&["v2", "validators", "progress"], &[], "validators")
            .await
    }

    /// Empty for every validator since the v6 era began.
    pub async fn scores(&self, validator: &str) -> Result<Reply<Vec<ScoreEntry>>> {
        self.list(
            &["scores", "by-validator"],
            &[("validator", validator)],
            "entries",
        )
        .await
    }
}
