//! The endpoints that are read, and the storage that they point to.

use jiff::Timestamp;
use url::Url;

use super::Content::{Fields, Member};
use super::request::given;
use super::{Api, Received, parse};
use crate::error::{Absent, Error, Result};
use crate::http::{self, Limit, Response, StatusCode};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::FromJson;
use crate::subnet::bench::{Bench, MinerBench};
use crate::subnet::challenge::Challenge;
use crate::subnet::epochs::EpochRow;
use crate::subnet::logs::{LogEntry, LogFilter};
use crate::subnet::miners::{Miner, PackRecord, RosterRow, Submission};
use crate::subnet::network::{Nodes, Prices, Stats};
use crate::subnet::seat::{CurrentWinner, Holding, Leaderboard, Takeovers};
use crate::subnet::statuses::LogKind;
use crate::subnet::submissions::Queued;
use crate::subnet::validators::{Attendance, CycleProgress, ScoreEntry, ScoreEvent, Validator};

type Rows<T> = Result<Received<Vec<T>>>;

impl Api {
    /// The epoch in progress, its votes and the rules. This endpoint is not documented.
    pub async fn challenge(&self) -> Result<Received<Challenge>> {
        self.record(&["challenge", "state"], &[], Member("current_epoch"))
            .await
    }

    /// The documented endpoint for the epoch in progress, which has neither its votes nor the rules.
    pub async fn current_epoch(&self) -> Result<Received<Challenge>> {
        let url = self.url(&["v2", "epoch", "current"], &[]);
        let body = self.fetch(&url).await?;

        parse(&url, &body, &["epoch"], |value, _| {
            let mut epoch = EpochRow::from_json(&value["epoch"])?;
            epoch.id = FromJson::from_json(&value["epoch"]["challenge_epoch_id"])?;
            Ok(Challenge {
                current_epoch: Some(epoch),
                current_block: FromJson::from_json(&value["current_block"])?,
                ..Challenge::default()
            })
        })
    }

    pub fn epoch_url(&self, id: u64) -> Url {
        self.url(&["epoch", &id.to_string()], &[])
    }

    /// An epoch's reply, unread: it is large, and is read on another thread.
    pub async fn epoch(&self, id: u64) -> Result<Vec<u8>> {
        self.fetch(&self.epoch_url(id)).await
    }

    pub async fn winner(&self) -> Result<Received<CurrentWinner>> {
        self.record(&["v2", "winner", "current"], &[], Member("winner"))
            .await
    }

    /// Who held the seat after each recent epoch, newest first.
    pub async fn winner_history(&self, limit: usize) -> Rows<Holding> {
        let query = [("limit", &*limit.to_string())];
        self.list(&["winner", "history"], &query, "history").await
    }

    pub async fn takeovers(&self) -> Result<Received<Takeovers>> {
        self.record(&["winners"], &[], Member("takeovers")).await
    }

    pub async fn leaderboard(&self) -> Result<Received<Leaderboard>> {
        self.record(&["v2", "leaderboard"], &[], Member("miners"))
            .await
    }

    pub async fn queue(&self, limit: Option<usize>) -> Rows<Queued> {
        let limit = limit.map(|limit| limit.to_string());
        self.list(&["queue"], &given(&[("limit", limit.as_deref())]), "queue")
            .await
    }

    /// The newest 100.
    pub async fn submissions(&self) -> Rows<Submission> {
        self.list(&["submissions"], &[], "submissions").await
    }

    pub async fn roster(&self) -> Rows<RosterRow> {
        self.list(&["miners"], &[], "miners").await
    }

    pub async fn miner(&self, hotkey: &Hotkey) -> Result<Received<Miner>> {
        self.record(&["miners", hotkey.as_str()], &[], Fields).await
    }

    pub async fn pack_record(
        &self,
        miner: &Hotkey,
        hash: &PackHash,
    ) -> Result<Received<PackRecord>> {
        let path = ["miners", miner.as_str(), "packs", hash.as_str()];
        self.record(&path, &[], Fields).await
    }

    pub async fn validators(&self) -> Rows<Validator> {
        self.list(&["validators"], &[], "validators").await
    }

    pub async fn activity(&self, validator: &Hotkey, limit: usize) -> Rows<Attendance> {
        let path = ["validator", validator.as_str(), "activity"];
        self.list(&path, &[("limit", &limit.to_string())], "activity")
            .await
    }

    /// A validator's latest scores. They have been empty since the v6 era began.
    pub async fn scores(&self, validator: &Hotkey) -> Rows<ScoreEntry> {
        let query = [("validator", validator.as_str())];
        self.list(&["scores", "by-validator"], &query, "entries")
            .await
    }

    pub async fn score_events(&self, since: Option<Timestamp>, limit: usize) -> Rows<ScoreEvent> {
        let since = since.map(|at| format!("{at:.3}"));
        let limit = limit.to_string();
        let query = given(&[("since", since.as_deref()), ("limit", Some(&limit))]);
        self.list(&["v2", "scores", "recent"], &query, "events")
            .await
    }

    pub async fn progress(&self) -> Rows<CycleProgress> {
        self.list(&["v2", "validators", "progress"], &[], "validators")
            .await
    }

    /// The best results on each scenario of a spec, or else of the latest.
    pub async fn bench(&self, spec: Option<u64>) -> Result<Received<Bench>> {
        let spec = spec.map(|spec| spec.to_string());
        let query = given(&[("spec", spec.as_deref())]);
        self.record(&["bench"], &query, Member("scenarios")).await
    }

    pub async fn miner_bench(&self, hotkey: &Hotkey, spec: u64) -> Result<Received<MinerBench>> {
        let query = [("hotkey", hotkey.as_str()), ("spec", &spec.to_string())];
        self.record(&["bench", "miner-scores"], &query, Member("scenarios"))
            .await
    }

    pub async fn nodes(&self, kind: Option<&str>) -> Result<Received<Nodes>> {
        self.record(
            &["nodes", "status"],
            &given(&[("type", kind)]),
            Member("nodes"),
        )
        .await
    }

    pub async fn prices(&self) -> Result<Received<Prices>> {
        self.record(&["prices"], &[], Fields).await
    }

    pub async fn totals(&self) -> Result<Received<Stats>> {
        self.record(&["stats"], &[], Fields).await
    }

    /// One page of the list of logs, newest first.
    pub async fn logs(&self, filter: LogFilter<'_>, offset: usize, limit: usize) -> Rows<LogEntry> {
        let from = filter.from.map(|at| format!("{at:.3}"));
        let to = filter.to.map(|at| format!("{at:.3}"));
        let limit = limit.to_string();
        let offset = (offset > 0).then(|| offset.to_string());

        let query = given(&[
            ("validator", filter.validator.map(Hotkey::as_str)),
            ("miner", filter.miner.map(Hotkey::as_str)),
            ("type", filter.kind.map(LogKind::as_str)),
            ("eval_id", filter.eval_id),
            ("pack_hash", filter.pack_hash.map(PackHash::as_str)),
            ("from", from.as_deref()),
            ("to", to.as_deref()),
            ("limit", Some(&limit)),
            ("offset", offset.as_deref()),
        ]);
        self.list(&["eval-logs"], &query, "logs").await
    }

    /// A file in storage, which answers 403 as readily as 404 for one that it will not serve.
    pub async fn stored_file(&self, url: &Url, limit: Limit) -> Result<Response> {
        let mut response = self.http.get(url, limit).await?;
        let error = match response.status {
            status if status.is_success() => return Ok(response),
            StatusCode::FORBIDDEN | StatusCode::NOT_FOUND | StatusCode::GONE => {
                Error::absent(Absent::StoredFile, response.complaint())
            }
            _ => Error::unavailable(response.complaint()),
        };
        Err(error.context(format!("could not read {}", http::public(url))))
    }
}
