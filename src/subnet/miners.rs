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
        /// The miner's hotkey.
        hotkey: Option<Hotkey>,
        /// The coldkey that owns the hotkey.
        ownerkey: Option<String>,
        /// The miner's UID.
        uid: Option<u16>,
        /// Its place among the miners, by the server's ranking.
        rank: Option<u64>,
        /// Whether the server counts it as an active miner.
        is_active: Option<bool>,
        /// Whether the server names it as the winner.
        is_winner: Option<bool>,
        /// Whether its pack qualified, in the v5 era.
        qualified: Option<bool>,
        /// Its score in the v5 era, in points.
        score: Option<f64>,
        /// What its pack's evaluation cost in the v5 era, in US dollars.
        total_cost_usd: Option<f64>,
        /// The server's confidence in its v5 result: `high`, `medium` or `low`.
        confidence: Option<String>,
        /// The hash of its current pack.
        pack_hash: Option<PackHash>,
        /// Whether it is banned. A submission fee replaced bans in June 2026.
        is_banned: Option<bool>,
        /// When its ban ends. Null if it has none.
        banned_until: Option<Timestamp>,
        /// The server's record of its failed packs and its ban. Null if there is none.
        ban_record: BanRecord,
        /// Its results in each scenario over all validators, in the v5 era.
        scenario_summary: Vec<ScenarioSummary>,
        /// Each validator's report on it, in the v5 era.
        validators: Vec<ValidatorReport>,
        /// Its last five submissions, at most.
        recent_submissions: Vec<Submission>,
        @unread {
            /// The server's bootstrap flag, from the v5 era. Its meaning is not documented.
            is_bootstrap: Option<bool>,
            /// How many validators scored it, in the v5 era.
            validator_count: Option<u64>,
            /// Its v5 coverage, from 0 to 1: probably the share of validators that scored it.
            coverage: Option<f64>,
            /// Whether the server flagged its results as divergent, in the v5 era.
            has_divergence: Option<bool>,
            /// Where its pack can be downloaded, once that is public.
            gcs_pack_url: Option<String>,
            /// The block of its commitment on chain.
            commit_block: Option<u64>,
        }
    }

    pub struct BanRecord in camelCase {
        /// The failed packs that count towards a ban.
        failed_packs: Vec<FailedPack>,
    }

    pub struct FailedPack in camelCase {
        /// The failed pack's hash.
        pack_hash: Option<PackHash>,
        /// Why it failed, in the server's words.
        reason: Option<String>,
    }

    pub struct ScenarioSummary in camelCase {
        /// The scenario's name.
        name: Option<String>,
        /// The mean of the validators' scores for it, from 0 to 1.
        avg_score: Option<f64>,
        /// The mean of the costs that validators reported for it, in US dollars.
        avg_cost: Option<f64>,
        /// How many validators found the pack qualified in it.
        qual_count: Option<u64>,
        /// How many validators reported on it.
        validator_count: Option<u64>,
    }

    /// What one validator made of a miner in the v5 era.
    pub struct ValidatorReport in camelCase one per (hotkey) {
        /// The validator's hotkey.
        hotkey: Hotkey,
        /// The validator's name.
        name: Option<String>,
        /// Whether it found the pack qualified.
        qualified: Option<bool>,
        /// Its score for the pack, in points.
        score: Option<f64>,
        /// What its evaluation of the pack cost, in US dollars.
        cost_usd: Option<f64>,
        /// Whether it rejected the pack.
        rejected: Option<bool>,
        /// Where it was rejected: `pack_fetch`, `schema_validation` or `integrity_check`.
        rejection_stage: Option<String>,
        /// Why it rejected the pack. Null if it did not.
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
        /// The pack's hash.
        pack_hash: Option<PackHash>,
        /// Where the pack can be downloaded. It is withheld for the first 24 to 48 hours.
        gcs_pack_url: Option<String>,
        /// Where the submission stands, such as `pending`, `passed` or `failed`. A pack that the
        /// server does not know can be `pending` too.
        eval_status: Option<SubmissionStatus> = expected,
        /// Why it failed or was skipped, in the server's words.
        eval_reason: Option<String>,
        /// When the pack was submitted.
        submitted_at: Option<Timestamp>,
        /// The hotkey of the miner who submitted it.
        miner_hotkey: Option<Hotkey>,
        /// That miner's UID.
        miner_uid: Option<u16>,
        /// Each validator's report on the pack, in the v5 era.
        validators: Vec<ValidatorReport>,
        @unread {
            /// When the platform evaluated the submission. This need not be when its epoch ran.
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
        /// The submission's id: a number, unless the server sends other text.
        id: Option<String> as RowId,
        /// The hotkey of the miner who submitted it. It is absent in a miner's own record.
        miner_hotkey: Option<Hotkey>,
        /// The pack's hash.
        pack_hash: Option<PackHash> = expected,
        /// Where the submission stands, such as `pending_eval` (queued), `completed` or `failed`.
        eval_status: Option<SubmissionStatus> = expected,
        /// Why it failed or was skipped, in the server's words.
        eval_reason: Option<String>,
        /// When the pack was submitted.
        submitted_at: Option<Timestamp> = expected,
        @unread {
            /// When the platform evaluated the submission. This need not be when its epoch ran.
            evaluated_at: Option<Timestamp>,
            /// Where the pack can be downloaded, once public. Only a miner's own record has this.
            gcs_pack_url: Option<String>,
        }
    }

    struct ScenarioReport {
        @unread {
            /// The scenario's name.
            name: Option<String>,
            /// What its calls to the model cost, in US dollars.
            cost: Option<f64>,
            /// The pack's score in it, from 0 to 1.
            score: Option<f64>,
            /// Whether the pack qualified in it.
            qualified: Option<bool>,
        }
    }

    struct PackSummary in camelCase {
        @unread {
            /// Whether every validator found the pack qualified.
            qualified: Option<bool>,
            /// How many validators found the pack qualified.
            qualified_count: Option<u64>,
            /// How many validators reported on it.
            validator_count: Option<u64>,
            /// The lowest cost among the reports that found it qualified, in US dollars.
            best_cost: Option<f64>,
            /// The mean cost that validators reported, in US dollars.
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
