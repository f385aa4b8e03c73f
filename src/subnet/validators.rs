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
        hotkey: Option<Hotkey>,
        uid: Option<u16>,
        name: Option<String>,
        stake: Option<f64> = expected,
        version: Option<String>,
        bench_version: Option<String>,
        llm_model: Option<String>,
        weight_targets: Vec<Option<u16>>,
        last_seen: Option<Timestamp> = expected,
        last_set_weights_at: Option<Timestamp>,
        last_eval_at: Option<Timestamp>,
        latest_report: Option<Timestamp>,
    }

    pub struct ScoreEntry in camelCase one per (miner_hotkey) {
        miner_hotkey: Hotkey,
        uid: Option<u16>,
        pack_hash: Option<PackHash>,
        score: Option<f64>,
        qualified: Option<bool>,
        cost_usd: Option<f64>,
        weight: Option<f64>,
        created_at: Option<Timestamp>,
        rejected: Option<bool>,
        rejection_stage: Option<String>,
        rejection_detail: Option<String>,
        scenario_scores: Named<ScenarioResult>,
        @unread {
            /// The block at which the validator reported.
            block_height: Option<u64>,
            /// The model that the validator ran the pack with.
            llm_model: Option<String>,
        }
    }

    pub struct ScenarioResult {
        score: Option<f64> = expected,
        qualified: Option<bool>,
        judge: Judge,
        @unread {
            /// How much the scenario counts. It is 1 for all.
            weight: Option<f64>,
        }
    }

    pub struct Judge {
        cost_usd: Option<f64>,
        @unread {
            /// The judge's score, from 0 to 1.
            overall_score: Option<f64>,
            /// Whether the judge passed it.
            qualification_gate: Option<bool>,
            /// The agent that ran the pack.
            harness: Option<String>,
            /// The version of the sandbox that it ran in.
            sandbox_version: Option<String>,
            /// The cost of each model that was called, in US dollars.
            cost_by_model: Value,
            /// How many calls to models it made.
            meter_calls: Option<u64>,
            /// How many calls were past the spending cap, or to a model that is not allowed.
            meter_refused: Option<u64>,
            /// How long the pack's policy took to start, in seconds.
            policy_setup_s: Option<f64>,
            /// Whether a watchdog ended a policy that had gone silent.
            policy_stalled: Option<bool>,
        }
    }

    pub struct Attendance one per (epoch_id) {
        epoch_id: Option<u64>,
        /// Whether it sent a vote that was not a rejection.
        participated: Option<bool> = expected,
    }

    pub struct ScoreEvent in camelCase {
        created_at: Option<Timestamp>,
        validator_hotkey: Option<Hotkey>,
        miner_hotkey: Option<Hotkey>,
        miner_uid: Option<u16>,
        epoch_number: Option<u64>,
        score: Option<f64>,
        qualified: Option<bool>,
        rejected: Option<bool>,
        rejection_stage: Option<String>,
    }

    pub struct CycleProgress in camelCase {
        hotkey: Option<Hotkey>,
        uid: Option<u16>,
        name: Option<String>,
        version: Option<String>,
        cycle_started_at: Option<Timestamp>,
        evaluated_in_cycle: Option<u64>,
        total_active_miners: Option<u64>,
        latest_miner_uid: Option<u16>,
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
