//! Miners, their packs and their submissions.

use std::collections::HashMap;
use std::sync::LazyLock;

use jiff::Timestamp;
use serde_json::Value;

use super::request::when_absent;
use super::statuses::{SubmissionStatus, stage_of};
use super::{Api, Reply};
use crate::error::{Absent, Error, Kind, Result};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::record;
use crate::rules::queue::Stage;

const NO_MINER_HINT: &str = "check the hotkey; `trajrl subnet submissions` lists recent miners";

record! {
    pub struct RosterRow one per (hotkey) {
        uid: Option<u16> = expected,
        hotkey: Hotkey,
        pack_hash: Option<PackHash>,
        is_active: Option<bool>,
        qualified: Option<bool>,
        incentive: Option<f64>,
    }

    pub struct Miner {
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
    }

    pub struct BanRecord {
        failed_packs: Vec<FailedPack>,
    }

    pub struct FailedPack {
        pack_hash: Option<PackHash>,
        reason: Option<String>,
    }

    pub struct ScenarioSummary {
        name: Option<String>,
        avg_score: Option<f64>,
        avg_cost: Option<f64>,
        qual_count: Option<u64>,
        validator_count: Option<u64>,
    }

    /// What one validator made of a miner in the v5 era.
    pub struct ValidatorReport one per (hotkey) {
        hotkey: Hotkey,
        name: Option<String>,
        qualified: Option<bool>,
        score: Option<f64>,
        cost_usd: Option<f64>,
        rejected: Option<bool>,
        rejection_stage: Option<String>,
        rejection_detail: Option<String>,
    }

    #[derive(Default)]
    pub struct PackRecord {
        pack_hash: Option<PackHash>,
        gcs_pack_url: Option<String>,
        eval_status: Option<SubmissionStatus> = expected,
        eval_reason: Option<String>,
        submitted_at: Option<Timestamp>,
        miner_hotkey: Option<Hotkey>,
        miner_uid: Option<u16>,
        validators: Vec<ValidatorReport>,
    }

    #[derive(Default)]
    pub struct Submission one per (pack_hash, submitted_at) {
        id: Option<String>,
        /// Absent in a miner's own record.
        miner_hotkey: Option<Hotkey>,
        pack_hash: Option<PackHash> = expected,
        eval_status: Option<SubmissionStatus> = expected,
        eval_reason: Option<String>,
        submitted_at: Option<Timestamp> = expected,
    }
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
    fn is_placeholder(&self) -> bool {
        self.submitted_at.is_none()
            && self.gcs_pack_url.is_none()
            && self.validators.is_empty()
            && matches!(self.eval_status, None | Some(SubmissionStatus::Pending))
    }
}

impl Miner {
    fn is_placeholder(&self) -> bool {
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

impl Api {
    pub async fn roster(&self) -> Result<&Roster> {
        Ok(&self.roster_reply().await?.data)
    }

    pub(super) async fn roster_reply(&self) -> Result<&Reply<Roster>> {
        let load = async {
            let reply = self.unvetted_list(&["miners"], &[], "miners").await?;
            let is_empty = reply.is_empty();
            let reason = "the server lists no miner, which no subnet is without";
            Ok(reply.doubted_if(is_empty, reason).map(Roster::new))
        };
        self.once(&self.look.roster, load).await
    }

    /// For UIDs beside other data, which is still worth showing without them.
    pub async fn roster_if_available(&self) -> &Roster {
        static EMPTY: LazyLock<Roster> = LazyLock::new(Roster::default);
        self.tolerate("the miner roster", self.roster().await)
            .unwrap_or(&EMPTY)
    }

    /// An unknown miner may come as a 404, a 500 or a reply full of nulls. Each is
    /// [`Absent::Record`] here.
    pub async fn miner(&self, hotkey: &Hotkey) -> Result<Reply<Miner>> {
        let absent = format!("the API knows no miner {hotkey}");

        match self
            .record::<Miner>(&["miners", hotkey.as_str()], &[])
            .await
        {
            Ok(miner) if miner.is_placeholder() && miner.doubt.is_none() => {
                Err(Error::absent(Absent::Record, absent).hint(NO_MINER_HINT))
            }
            Ok(miner) => {
                if self.is_verbatim && self.http.offline_age().is_some() {
                    let why = "the local history has only its place on the roster, and its packs";
                    self.note_missing("the rest of the miner's record", why);
                }

                let mut seen = self.look.seen.borrow_mut();
                for row in &miner.recent_submissions {
                    seen.add_pack(&row.pack_hash, Some(hotkey));
                }
                Ok(miner)
            }
            Err(error) if error.kind == Kind::Unavailable && self.is_off_roster(hotkey).await => {
                Err(error
                    .context(absent)
                    .with_kind(Kind::NotFound(Absent::Record))
                    .hint(NO_MINER_HINT))
            }
            Err(error) => Err(when_absent(error, absent, NO_MINER_HINT)),
        }
    }

    async fn is_off_roster(&self, hotkey: &Hotkey) -> bool {
        self.roster()
            .await
            .is_ok_and(|roster| roster.holds(hotkey) == Some(false))
    }

    pub async fn pack_record(&self, hotkey: &Hotkey, hash: &PackHash) -> Result<Reply<PackRecord>> {
        let absent = format!("{hotkey} has no pack {hash}");
        let hint = format!("`trajrl subnet miner {hotkey}` lists its recent packs");

        let path = ["miners", hotkey.as_str(), "packs", hash.as_str()];
        match self.record::<PackRecord>(&path, &[]).await {
            Ok(pack) if pack.is_placeholder() && pack.doubt.is_none() => {
                Err(Error::absent(Absent::Record, absent).hint(hint))
            }
            Ok(pack) => Ok(pack),
            Err(error) => Err(when_absent(error, absent, &hint)),
        }
    }

    /// The newest 100, asked for afresh.
    pub async fn submissions(&self) -> Result<Reply<Vec<Submission>>> {
        self.list(&["submissions"], &[], "submissions").await
    }

    pub(super) async fn submissions_reply(&self) -> Result<&Reply<Vec<Submission>>> {
        let load = self.unvetted_list(&["submissions"], &[], "submissions");
        self.once(&self.look.submissions, load).await
    }
}
