//! Miners, their packs and their submissions.

use std::collections::HashMap;

use jiff::Timestamp;
use serde_json::Value;

use super::Reply;
use super::statuses::{SubmissionStatus, stage_of};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::{RowId, record};
use crate::rules::queue::Stage;
use crate::subnet::Row;

record! {
    pub struct RosterRow one per (hotkey) {
        uid: Option<u16> = expected,
        hotkey: Hotkey,
        pack_hash: Option<PackHash>,
        is_active: Option<bool>,
        qualified: Option<bool>,
        incentive: Option<f64>,
    }

    pub struct Miner in camelCase {
        hotkey: Option<Hotkey>,
        ownerkey: Option<String>,
        uid: Option<u16>,
        rank: Option<u64>,
        is_active: Option<bool>,
        is_winner: Option<bool>,
        qualified: Option<bool>,
        score: Option<f64>,
        total_cost_usd: Option<f64>,
        confidence: Option<String>,
        pack_hash: Option<PackHash>,
        is_banned: Option<bool>,
        banned_until: Option<Timestamp>,
        ban_record: BanRecord,
        scenario_summary: Vec<ScenarioSummary>,
        validators: Vec<ValidatorReport>,
        recent_submissions: Vec<Submission>,
        @unread {
            /// Whether the subnet was in its opening phase, in the v5 era.
            is_bootstrap: Option<bool>,
            /// How many validators scored it, in the v5 era.
            validator_count: Option<u64>,
            /// The share of validators that scored it, in the v5 era.
            coverage: Option<f64>,
            /// Whether validators disagreed about it, in the v5 era.
            has_divergence: Option<bool>,
            /// Where its pack can be downloaded, once that is public.
            gcs_pack_url: Option<String>,
            /// The block of its commitment on chain.
            commit_block: Option<u64>,
        }
    }

    pub struct BanRecord in camelCase {
        failed_packs: Vec<FailedPack>,
    }

    pub struct FailedPack in camelCase {
        pack_hash: Option<PackHash>,
        reason: Option<String>,
    }

    pub struct ScenarioSummary in camelCase {
        name: Option<String>,
        avg_score: Option<f64>,
        avg_cost: Option<f64>,
        qual_count: Option<u64>,
        validator_count: Option<u64>,
    }

    /// What one validator made of a miner in the v5 era.
    pub struct ValidatorReport in camelCase one per (hotkey) {
        hotkey: Hotkey,
        name: Option<String>,
        qualified: Option<bool>,
        score: Option<f64>,
        cost_usd: Option<f64>,
        rejected: Option<bool>,
        rejection_stage: Option<String>,
        rejection_detail: Option<String>,
        @unread {
            /// The block at which it reported.
            block_height: Option<u64>,
            /// When it reported.
            created_at: Option<Timestamp>,
            /// Its result for each scenario.
            scenarios: Vec<ScenarioReport>,
        }
    }

    #[derive(Default)]
    pub struct PackRecord in camelCase {
        pack_hash: Option<PackHash>,
        gcs_pack_url: Option<String>,
        eval_status: Option<SubmissionStatus> = expected,
        eval_reason: Option<String>,
        submitted_at: Option<Timestamp>,
        miner_hotkey: Option<Hotkey>,
        miner_uid: Option<u16>,
        validators: Vec<ValidatorReport>,
        @unread {
            /// When the platform finished checking it.
            evaluated_at: Option<Timestamp>,
            /// The coldkey that owns the miner's hotkey.
            miner_coldkey: Option<String>,
            /// The names of the scenarios that it ran, in the v5 era.
            scenarios: Vec<Option<String>>,
            /// The validators' reports in sum, in the v5 era.
            summary: Option<PackSummary>,
        }
    }

    #[derive(Default)]
    pub struct Submission in camelCase one per (pack_hash, submitted_at) {
        id: Option<String> as RowId,
        /// Absent in a miner's own record.
        miner_hotkey: Option<Hotkey>,
        pack_hash: Option<PackHash> = expected,
        eval_status: Option<SubmissionStatus> = expected,
        eval_reason: Option<String>,
        submitted_at: Option<Timestamp> = expected,
        @unread {
            /// When the platform finished checking it.
            evaluated_at: Option<Timestamp>,
            /// Where the pack can be downloaded. Only a miner's own record has this.
            gcs_pack_url: Option<String>,
        }
    }

    struct ScenarioReport {
        @unread {
            /// The scenario.
            name: Option<String>,
            /// What its calls to the model cost, in US dollars.
            cost: Option<f64>,
            /// From 0 to 1.
            score: Option<f64>,
            /// Whether the pack passed it.
            qualified: Option<bool>,
        }
    }

    struct PackSummary in camelCase {
        @unread {
            /// Whether the pack qualified.
            qualified: Option<bool>,
            /// How many validators found that it did.
            qualified_count: Option<u64>,
            /// How many validators reported on it.
            validator_count: Option<u64>,
            /// The lowest cost that a validator reported, in US dollars.
            best_cost: Option<f64>,
            /// The mean of those costs, in US dollars.
            avg_cost: Option<f64>,
        }
    }
}

impl Row for Submission {
    const LIST: &str = "submissions";
    const MEANING: &str = "Submitted packs, newest first.";
}

impl Submission {
    pub fn stage(&self) -> Stage {
        stage_of(self.eval_status.as_ref())
    }
}

impl PackRecord {
    pub fn stage(&self) -> Stage {
        stage_of(self.eval_status.as_ref())
    }

    /// `pending` is also what the server calls a pack that it has no row for.
    pub fn is_placeholder(&self) -> bool {
        self.submitted_at.is_none()
            && self.gcs_pack_url.is_none()
            && self.validators.is_empty()
            && matches!(self.eval_status, None | Some(SubmissionStatus::Pending))
    }
}

impl Miner {
    /// The hashes of its recent packs and its current one, which may repeat.
    pub fn pack_hashes(&self) -> impl Iterator<Item = &PackHash> {
        let recent = self.recent_submissions.iter().map(|row| &row.pack_hash);
        recent.chain([&self.pack_hash]).flatten()
    }

    /// Whether it is the reply full of nulls that stands for an unknown miner.
    pub fn is_placeholder(&self) -> bool {
        self.uid.is_none() && self.pack_hash.is_none() && self.recent_submissions.is_empty()
    }
}

impl Reply<Miner> {
    /// Its recent submissions as rows of the subnet's list, which name their miner.
    pub fn submissions_of(&self, miner: &Hotkey) -> Vec<Value> {
        let mut rows = self.raw_rows("recent_submissions");
        for row in &mut rows {
            row["minerHotkey"] = miner.as_str().into();
        }
        rows
    }
}

/// Who holds each UID. Under v6 nothing else can tell.
#[derive(Clone, Default)]
pub struct Roster {
    pub rows: Vec<RosterRow>,
    uids: HashMap<Hotkey, u16>,
}

impl Roster {
    pub fn new(rows: Vec<RosterRow>) -> Self {
        let uids = rows
            .iter()
            .filter_map(|row| Some((row.hotkey.clone(), row.uid?)))
            .collect();
        Self { rows, uids }
    }

    pub fn uid(&self, hotkey: &Hotkey) -> Option<u16> {
        self.uids.get(hotkey).copied()
    }

    /// `None` for the empty roster that stands in for one that could not be loaded.
    pub fn holds(&self, hotkey: &Hotkey) -> Option<bool> {
        let is_listed = self.rows.iter().any(|row| row.hotkey == *hotkey);
        (!self.rows.is_empty()).then_some(is_listed)
    }

    pub fn hotkey(&self, uid: u16) -> Option<&Hotkey> {
        let row = self.rows.iter().find(|row| row.uid == Some(uid))?;
        Some(&row.hotkey)
    }
}
