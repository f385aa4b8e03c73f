//! Miners, their packs and their submissions.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{Api, Reply, shared, when_absent};
use crate::error::{Absent, Error, Kind, Result};
use crate::lenient::record;

record! {
    pub struct Registration {
        uid: Option<u16>,
        hotkey: String,
        pack_hash: Option<String>,
        is_active: bool,
        qualified: Option<bool>,
    }

    pub struct Miner {
        hotkey: String,
        ownerkey: Option<String>,
        uid: Option<u16>,
        rank: Option<u64>,
        is_active: Option<bool>,
        is_winner: bool,
        qualified: Option<bool>,
        score: Option<f64>,
        total_cost_usd: Option<f64>,
        confidence: Option<String>,
        pack_hash: Option<String>,
        is_banned: bool,
        banned_until: Option<Timestamp>,
        ban_record: BanRecord,
        scenario_summary: Vec<ScenarioSummary>,
        validators: Vec<Report>,
        recent_submissions: Vec<Submission>,
    }

    pub struct BanRecord {
        failed_packs: Vec<FailedPack>,
    }

    pub struct FailedPack {
        pack_hash: Option<String>,
        reason: Option<String>,
    }

    pub struct ScenarioSummary {
        name: String,
        avg_score: Option<f64>,
        avg_cost: Option<f64>,
        qual_count: Option<u64>,
        validator_count: Option<u64>,
    }

    /// What one validator made of a miner in the v5 era.
    pub struct Report {
        hotkey: String,
        name: Option<String>,
        qualified: bool,
        score: Option<f64>,
        cost_usd: Option<f64>,
        rejected: bool,
        rejection_stage: Option<String>,
        rejection_detail: Option<String>,
    }

    pub struct PackRecord {
        pack_hash: Option<String>,
        gcs_pack_url: Option<String>,
        eval_status: Option<String>,
        eval_reason: Option<String>,
        submitted_at: Option<Timestamp>,
        miner_hotkey: String,
        miner_uid: Option<u16>,
        validators: Vec<Report>,
    }

    pub struct Submission {
        id: Option<String>,
        miner_hotkey: String,
        pack_hash: Option<String>,
        eval_status: Option<String>,
        eval_reason: Option<String>,
        submitted_at: Option<Timestamp>,
    }
}

/// Who holds each UID. Under v6 nothing else can tell.
#[derive(Clone, Default)]
pub struct Roster {
    pub rows: Vec<Registration>,
    uids: HashMap<String, u16>,
}

impl Roster {
    pub fn new(rows: Vec<Registration>) -> Self {
        let uids = rows
            .iter()
            .filter_map(|row| Some((row.hotkey.clone(), row.uid?)))
            .collect();
        Self { rows, uids }
    }

    pub fn uid(&self, hotkey: &str) -> Option<u16> {
        self.uids.get(hotkey).copied()
    }

    pub fn hotkey(&self, uid: u16) -> Option<&str> {
        self.rows
            .iter()
            .find(|row| row.uid == Some(uid) && !row.hotkey.is_empty())
            .map(|row| row.hotkey.as_str())
    }
}

const NO_MINER_HINT: &str = "check the hotkey; `trajrl subnet submissions` lists recent miners";

impl Api {
    pub async fn roster(&self) -> Result<&Roster> {
        shared(&self.roster, async {
            Ok(Roster::new(
                self.list(&["miners"], &[], "miners").await?.data,
            ))
        })
        .await
    }

    /// For UIDs beside other data, which is still worth showing without them.
    pub async fn roster_if_available(&self) -> &Roster {
        static EMPTY: std::sync::LazyLock<Roster> = std::sync::LazyLock::new(Roster::default);
        self.tolerate("the miner roster", self.roster().await)
            .unwrap_or(&EMPTY)
    }

    /// An unknown miner may come as a 404, a 500 or a reply full of nulls; each is `not_found` here.
    pub async fn miner(&self, hotkey: &str) -> Result<Reply<Miner>> {
        let absent = || format!("the API knows no miner {hotkey}");
        match self.record::<Miner>(&["miners", hotkey], &[]).await {
            Ok(miner)
                if miner.uid.is_none()
                    && miner.pack_hash.is_none()
                    && miner.recent_submissions.is_empty() =>
            {
                Err(Error::absent(Absent::Record, absent()).hint(NO_MINER_HINT))
            }
            Err(error) if error.kind == Kind::Unavailable && self.is_off_roster(hotkey).await => {
                Err(error
                    .context(absent())
                    .with_kind(Kind::NotFound(Absent::Record))
                    .hint(NO_MINER_HINT))
            }
            other => other.map_err(|error| when_absent(error, absent(), NO_MINER_HINT)),
        }
    }

    async fn is_off_roster(&self, hotkey: &str) -> bool {
        self.roster()
            .await
            .is_ok_and(|roster| !roster.rows.is_empty() && roster.uid(hotkey).is_none())
    }

    pub async fn pack_record(&self, hotkey: &str, hash: &str) -> Result<Reply<PackRecord>> {
        let absent = || format!("{hotkey} has no pack {hash}");
        let hint = format!("`trajrl subnet miner {hotkey}` lists its recent packs");
        match self
            .record::<PackRecord>(&["miners", hotkey, "packs", hash], &[])
            .await
        {
            Ok(pack)
                if pack.submitted_at.is_none()
                    && pack.gcs_pack_url.is_none()
                    && pack.is_unjudged() =>
            {
                Err(Error::absent(Absent::Record, absent()).hint(hint))
            }
            other => other.map_err(|error| when_absent(error, absent(), &hint)),
        }
    }

    /// The newest 100.
    pub async fn submissions(&self) -> Result<Reply<Vec<Submission>>> {
        self.list(&["submissions"], &[], "submissions").await
    }
}

impl PackRecord {
    /// `pending` is also what the server calls a pack that it has no row for.
    fn is_unjudged(&self) -> bool {
        self.validators.is_empty() && matches!(self.eval_status.as_deref(), None | Some("pending"))
    }
}
