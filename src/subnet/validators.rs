//! Validators, and the scores that each gave in the v5 era.

use std::ops::Deref;

use jiff::Timestamp;
use serde_json::Value;

use super::Reply;
use crate::ids::{Hotkey, PackHash};
use crate::lenient::{Flaws, FromJson, Mismatch, Named, Shape, record};
use crate::subnet::Row;

/// In bytes. A validator's name is repeated in every finding and metric about it.
const LONGEST_LABEL: usize = 256;

record! {
    /// A row of the list. One with no hotkey can be shown, but not told from any other.
    pub struct ValidatorRow in camelCase one per (hotkey) {
        /// The validator's hotkey.
        hotkey: Option<Hotkey>,
        /// The validator's UID.
        uid: Option<u16>,
        /// The validator's name.
        name: Option<String>,
        /// The validator's stake, in alpha.
        stake: Option<f64> = expected,
        /// The version of the validator software that it runs.
        version: Option<String>,
        /// The version of the benchmark that it runs.
        bench_version: Option<String>,
        /// The model that it reports using for evaluations.
        llm_model: Option<String>,
        /// The UIDs that it gives weight to, without the amounts.
        weight_targets: Vec<Option<u16>>,
        /// When it last sent a heartbeat, which it does about every 10 minutes.
        last_seen: Option<Timestamp> = expected,
        /// When it last set weights.
        last_set_weights_at: Option<Timestamp>,
        /// When it last evaluated a pack.
        last_eval_at: Option<Timestamp>,
        /// When it last sent a score report.
        latest_report: Option<Timestamp>,
    }

    pub struct ScoreEntry in camelCase one per (miner_hotkey) {
        /// The miner's hotkey.
        miner_hotkey: Hotkey,
        /// The miner's UID.
        uid: Option<u16>,
        /// The hash of the pack that was scored.
        pack_hash: Option<PackHash>,
        /// The validator's score for the pack, in points.
        score: Option<f64>,
        /// Whether it found the pack qualified.
        qualified: Option<bool>,
        /// What its evaluation of the pack cost, in US dollars.
        cost_usd: Option<f64>,
        /// The weight that the validator reported for the miner.
        weight: Option<f64>,
        /// When the validator reported.
        created_at: Option<Timestamp>,
        /// Whether it rejected the pack.
        rejected: Option<bool>,
        /// Where it was rejected: `pack_fetch`, `schema_validation` or `integrity_check`.
        rejection_stage: Option<String>,
        /// Why it rejected the pack. Null if it did not.
        rejection_detail: Option<String>,
        /// The result of each scenario, by the scenario's name.
        scenario_scores: Named<ScenarioResult>,
        @unread {
            /// The block at which the validator reported.
            block_height: Option<u64>,
            /// The model that the validator ran the pack with.
            llm_model: Option<String>,
        }
    }

    pub struct ScenarioResult {
        /// The pack's score in the scenario, from 0 to 1.
        score: Option<f64> = expected,
        /// Whether the pack qualified in the scenario. Under v6 that takes a score above 0.
        qualified: Option<bool>,
        /// Details of how the scenario was run and scored.
        judge: Judge,
        @unread {
            /// How much the scenario counts. Under v6 it is 1 for all.
            weight: Option<f64>,
        }
    }

    pub struct Judge {
        /// What the scenario's calls to models cost, in US dollars.
        cost_usd: Option<f64>,
        @unread {
            /// The scenario's overall score, from 0 to 1.
            overall_score: Option<f64>,
            /// Whether the run passed the gate for qualifying.
            qualification_gate: Option<bool>,
            /// The agent that ran the pack.
            harness: Option<String>,
            /// The version of the sandbox that it ran in.
            sandbox_version: Option<String>,
            /// The cost of the calls to each model, in US dollars, by the model's name.
            cost_by_model: Value,
            /// How many calls to models the meter counted in this scenario.
            meter_calls: Option<u64>,
            /// How many calls were refused: past the spending cap, or to a model not allowed.
            meter_refused: Option<u64>,
            /// How long the pack's policy took to set up, in seconds.
            policy_setup_s: Option<f64>,
            /// Whether a watchdog ended a policy that had gone silent.
            policy_stalled: Option<bool>,
        }
    }

    pub struct Attendance one per (epoch_id) {
        /// The number of an epoch that has ended.
        epoch_id: Option<u64>,
        /// Whether the validator sent a vote in it that was not a rejection.
        participated: Option<bool> = expected,
    }

    pub struct ScoreEvent in camelCase {
        /// When the validator reported.
        created_at: Option<Timestamp>,
        /// The validator's hotkey.
        validator_hotkey: Option<Hotkey>,
        /// The hotkey of the miner whose pack was scored.
        miner_hotkey: Option<Hotkey>,
        /// That miner's UID.
        miner_uid: Option<u16>,
        /// The epoch that the report names. A v5 epoch was 7,200 blocks, and is not a v6 epoch.
        epoch_number: Option<u64>,
        /// The validator's score for the pack, in points.
        score: Option<f64>,
        /// Whether it found the pack qualified.
        qualified: Option<bool>,
        /// Whether it rejected the pack.
        rejected: Option<bool>,
        /// Where it was rejected: `pack_fetch`, `schema_validation` or `integrity_check`.
        rejection_stage: Option<String>,
    }

    pub struct CycleProgress in camelCase {
        /// The validator's hotkey.
        hotkey: Option<Hotkey>,
        /// The validator's UID.
        uid: Option<u16>,
        /// The validator's name.
        name: Option<String>,
        /// The version of the validator software that it runs.
        version: Option<String>,
        /// When its current cycle began. In the v5 era a cycle was one pass over the miners.
        cycle_started_at: Option<Timestamp>,
        /// How many miners it has evaluated in this cycle.
        evaluated_in_cycle: Option<u64>,
        /// How many active miners there are for it to evaluate.
        total_active_miners: Option<u64>,
        /// The UID of the miner that it evaluated last.
        latest_miner_uid: Option<u16>,
        /// When it evaluated that miner.
        latest_miner_evaluated_at: Option<Timestamp>,
    }
}

impl Row for Validator {
    const LIST: &str = "validators";
    const MEANING: &str = "The validators that report to the API.";
}

impl Row for ScoreEntry {
    const LIST: &str = "entries";
    const MEANING: &str =
        "The validator's latest score for each miner. It is empty since the v6 era began.";
}

impl Row for Attendance {
    const LIST: &str = "activity";
    const MEANING: &str = "Recent epochs, newest first.";
}

impl Row for ScoreEvent {
    const LIST: &str = "events";
    const MEANING: &str = "Validators' score reports, newest first.";
}

impl Row for CycleProgress {
    const LIST: &str = "validators";
    const MEANING: &str = "Each validator, and how far it is through its cycle.";
}

#[derive(Clone, Debug)]
pub struct Validator {
    pub hotkey: Hotkey,
    row: ValidatorRow,
}

impl Deref for Validator {
    type Target = ValidatorRow;

    fn deref(&self) -> &ValidatorRow {
        &self.row
    }
}

impl Validator {
    pub fn set_stake(&mut self, stake: f64) {
        self.row.stake = Some(stake);
    }
}

impl FromJson for Validator {
    const IDENTITY: &[&str] = ValidatorRow::IDENTITY;

    fn shape() -> Shape {
        ValidatorRow::shape()
    }

    fn read(value: &Value, flaws: &mut Flaws) -> Result<Self, Mismatch> {
        let mut row = ValidatorRow::read(value, flaws)?;
        let labels = [
            &mut row.name,
            &mut row.version,
            &mut row.bench_version,
            &mut row.llm_model,
        ];
        for label in labels.into_iter().flatten() {
            label.truncate(label.floor_char_boundary(LONGEST_LABEL));
        }
        let hotkey = row.hotkey.clone().ok_or(Mismatch::NoHotkey)?;
        Ok(Self { hotkey, row })
    }
}

impl Reply<Vec<Validator>> {
    /// Every row, with a hotkey or without.
    pub fn rows(&self) -> Vec<ValidatorRow> {
        let rows = self.raw.get("validators").map(Vec::from_json);
        rows.and_then(Result::ok).unwrap_or_default()
    }
}

impl ValidatorRow {
    /// The UIDs that it gives weight to, each once.
    pub fn targets(&self) -> Vec<u16> {
        let mut targets: Vec<u16> = self.weight_targets.iter().flatten().copied().collect();
        targets.sort_unstable();
        targets.dedup();
        targets
    }

    pub fn last_sign_of_life(&self) -> Option<Timestamp> {
        self.last_seen.max(self.last_scored())
    }

    pub fn last_scored(&self) -> Option<Timestamp> {
        self.last_eval_at.max(self.latest_report)
    }
}

pub fn find<'a>(validators: &'a [Validator], hotkey: &Hotkey) -> Option<&'a Validator> {
    validators
        .iter()
        .find(|validator| validator.hotkey == *hotkey)
}
