//! What the server tells only of the present: heartbeats, the newest submissions, and the seat.

use futures_util::future::join_all;
use jiff::Timestamp;
use serde_json::{Map, Value};

use super::Syncer;
use crate::api::Api;
use crate::error::{Absent, Result};
use crate::gaps::Subject;
use crate::history::{HeartbeatRecord, KnownRow, Mark, SubmissionRecord, TakeoverRecord};
use crate::lenient::FromJson;
use crate::load::Claim;
use crate::load::offline::{CLOCK_REPLY, scores_name};
use crate::subnet::miners::Submission;
use crate::subnet::seat::Takeover;
use crate::subnet::statuses::SubmissionStatus;
use crate::subnet::validators::Validator;
use crate::subnet::{Fact, Reply};

/// Only its absence is kept: that is the proof that a server has no epochs.
const DOCUMENTED_EPOCH: &str = "v2/epoch/current";

impl Syncer<'_> {
    /// Returns whether the API could be read.
    pub(super) async fn sync_present(&self) -> Result<Fact<()>> {
        let (sources, history) = (self.sources, self.history);
        let (
            validators,
            roster,
            submissions,
            totals,
            challenge,
            winner,
            winner_history,
            takeovers,
            leaderboard,
            queue,
        ) = tokio::join!(
            sources.validators(),
            sources.roster(),
            sources.submissions(),
            sources.ask(Api::totals),
            sources.challenge_state(),
            sources.winner(),
            sources.winner_history(),
            sources.takeovers(),
            sources.leaderboard(),
            sources.queue(),
        );
        // Each by its path below `/api/`.
        let replies = [
            (CLOCK_REPLY, raw(&validators)),
            ("miners", raw(&roster)),
            ("submissions", raw(&submissions)),
            ("stats", totals.believed().map(|reply| reply.raw)),
            ("challenge/state", raw(&challenge)),
            ("v2/winner/current", raw(&winner)),
            ("winner/history", raw(&winner_history)),
            ("winners", raw(&takeovers)),
            ("v2/leaderboard", raw(&leaderboard)),
            ("queue", raw(&queue)),
        ];
        if replies.iter().all(|(_, body)| body.is_err())
            && let (_, Err(error)) = &replies[0]
        {
            return Ok(Fact::of(Subject::Api, Err(error.clone())));
        }

        // Any of these that failed is noted with its reply.
        let validators = validators.believed().ok();
        let submissions = submissions.believed().ok();
        let takeovers = takeovers.believed().ok();
        let has_epochs = sources.has_epochs().await;
        let now = sources.now();

        history.atomically(|| {
            for (path, body) in replies {
                match body {
                    Err(error) if !has_epochs && error.is_absent(Absent::Endpoint) => {
                        history.note_absent_endpoint(path, now)?;
                    }
                    body => self.store_reply(path, body, now)?,
                }
            }

            if !has_epochs {
                history.note_absent_endpoint(DOCUMENTED_EPOCH, now)?;
            }

            validators.map_or(Ok(()), |rows| self.store_heartbeats(rows, now))?;
            submissions.map_or(Ok(()), |reply| {
                self.store_submissions(reply.raw_rows("submissions"), KnownRow::Update)
            })?;
            takeovers.map_or(Ok(()), |reply| self.store_takeovers(&reply.takeovers))?;
            if history.mark::<Timestamp>(Mark::FirstSyncedAt)?.is_none() {
                history.set_mark(Mark::FirstSyncedAt, now)?;
            }
            Ok(())
        })?;

        if let Some(validators) = validators.filter(|_| !has_epochs) {
            self.sync_scores(validators).await?;
        }
        Ok(Fact::Known(()))
    }

    /// In the v5 era these stand in for epochs, and only the latest are to be had.
    async fn sync_scores(&self, validators: &[Validator]) -> Result<()> {
        let requests = validators
            .iter()
            .map(|row| self.sources.ask(|api| api.scores(&row.hotkey)));
        for (validator, reply) in validators.iter().zip(join_all(requests).await) {
            let name = scores_name(validator.hotkey.as_str());
            self.store_reply(
                &name,
                reply.believed().map(|reply| reply.raw),
                self.sources.now(),
            )?;
        }
        Ok(())
    }

    fn store_reply(
        &self,
        name: &str,
        body: Result<Map<String, Value>>,
        now: Timestamp,
    ) -> Result<()> {
        let Some(body) = self
            .sources
            .optional(Subject::Endpoint(name.to_owned()), body)
        else {
            return Ok(());
        };
        let json = Value::Object(body).to_string();
        self.history.set_latest_reply(name, json.as_bytes(), now)
    }

    fn store_heartbeats(&self, validators: &[Validator], now: Timestamp) -> Result<()> {
        for row in validators {
            let record = HeartbeatRecord {
                validator: &row.hotkey,
                uid: row.uid,
                name: row.name.as_deref(),
                stake: row.stake,
                version: row.version.as_deref(),
                model: row.llm_model.as_deref(),
                weight_targets: row.targets(),
                last_seen: row.last_seen,
                last_scored: row.last_scored(),
                last_set_weights: row.last_set_weights_at,
            };
            self.history.add_heartbeat(&record, now)?;
        }
        Ok(())
    }

    pub(super) fn store_submissions(&self, rows: Vec<Value>, known: KnownRow) -> Result<()> {
        for raw in rows {
            let row = Submission::from_json(&raw).unwrap_or_default();
            // Without all three it could not be told from itself in the next sync.
            let (Some(miner), Some(pack_hash), Some(submitted_at)) =
                (&row.miner_hotkey, &row.pack_hash, row.submitted_at)
            else {
                self.sources
                    .note_missing(Subject::Submission, "it has no miner, hash or time");
                continue;
            };

            let record = SubmissionRecord {
                id: row.id.as_deref(),
                miner,
                pack_hash,
                status: row.eval_status.as_ref().map(SubmissionStatus::as_str),
                reason: row.eval_reason.as_deref(),
                submitted_at,
                json: raw.to_string(),
            };
            self.history.add_submission(&record, known)?;
        }
        Ok(())
    }

    fn store_takeovers(&self, takeovers: &[Takeover]) -> Result<()> {
        for row in takeovers {
            let Some(epoch) = row.epoch_id else {
                continue;
            };
            self.history.add_takeover(&TakeoverRecord {
                epoch,
                winner: row.winner_hotkey.clone(),
                uid: row.winner_uid,
                score: row.winner_score,
                defeated_score: row.defeated_score,
                spec: row.spec_number,
                ended_at: row.finalized_at,
            })?;
        }
        Ok(())
    }
}

/// A reply as it came, if it can be believed.
fn raw<T>(claim: &Claim<&Reply<T>>) -> Result<Map<String, Value>> {
    claim.clone().believed().map(|reply| reply.raw.clone())
}
