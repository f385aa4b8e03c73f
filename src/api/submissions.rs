//! Sending a submission to the platform, and finding one again.

use futures_util::future::join_all;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::miners::Submission;
use super::statuses::SubmissionStatus;
use super::{Api, Reply};
use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::http::{Response, StatusCode};
use crate::ids::{Hotkey, PackHash};
use crate::lenient::{FromJson, record};
use crate::pyjson;
use crate::rules::queue::Stage;

record! {
    pub struct Queued one per (submission_id, pack_hash) {
        submission_id: Option<String>,
        miner_hotkey: Option<Hotkey> = expected,
        miner_uid: Option<u16>,
        pack_hash: Option<PackHash> = expected,
        submitted_at: Option<Timestamp>,
        eligible_now: Option<bool>,
    }

    #[derive(Default)]
    struct Receipted {
        submission_id: Option<String>,
        pack_url: Option<String>,
        pre_eval_status: Option<SubmissionStatus>,
        next_upload_allowed_at: Option<Timestamp>,
        success: Option<bool>,
        allowed: Option<bool>,
        verified: Option<bool>,
        reason: Option<String>,
        error: Option<String>,
    }
}

/// The server gives no code for a fault in the fee, so its words have to do.
fn is_about_receipt(text: &str) -> bool {
    ["recycle", "receipt"]
        .iter()
        .any(|word| text.to_lowercase().contains(word))
}

impl Submission {
    /// The reason, if it failed for its receipt and not for its pack.
    pub fn fault_in_receipt(&self) -> Option<&str> {
        self.eval_reason
            .as_deref()
            .filter(|reason| self.stage() == Stage::Failed && is_about_receipt(reason))
    }
}

/// What the platform says of a pack before it is sent.
pub struct Opinion {
    /// `None` if the platform gives no opinions.
    pub is_registered: Option<bool>,
    /// Whether it has this pack from this hotkey already, and has checked it.
    pub is_verified: bool,
    pub refusal: Option<String>,
    pub server_time: Option<Timestamp>,
}

/// The platform's answer to an upload.
pub enum Answer {
    /// With the pack's secret address.
    Stored(Box<Submission>, Option<String>),
    WantsReceipt(Error),
    /// With when it ends.
    Cooldown(Option<Timestamp>),
    Refused(Error),
    /// It did not reach the platform, or the platform says that it failed.
    Failed(Error),
    /// It was sent, and no answer that we understand came back.
    Unclear(Error),
}

impl Answer {
    pub fn into_error(self) -> Error {
        match self {
            Self::WantsReceipt(error)
            | Self::Refused(error)
            | Self::Failed(error)
            | Self::Unclear(error) => error,
            Self::Stored(..) | Self::Cooldown(_) => {
                Error::refused("the platform asks this hotkey to wait: it is in a cooldown")
                    .hint("run the same command in 20 minutes")
            }
        }
    }
}

/// Submissions from every endpoint that lists any. None of them has all, and each words a status its own way.
pub struct Sightings {
    /// In pick order.
    pub queue: Vec<Queued>,
    listed: Vec<Submission>,
    /// Why a miner's own record could not be read. Only that lists a pack that is still being checked.
    pub gap: Option<Error>,
}

impl Sightings {
    /// A submission may come more than once, the most exact account first.
    pub fn rows(&self) -> impl Iterator<Item = Submission> {
        let queued = self.queue.iter().map(|row| Submission {
            id: row.submission_id.clone(),
            miner_hotkey: row.miner_hotkey.clone(),
            pack_hash: row.pack_hash.clone(),
            eval_status: Some(SubmissionStatus::PendingEval),
            eval_reason: None,
            submitted_at: row.submitted_at,
        });
        queued.chain(self.listed.iter().cloned())
    }

    /// One row for each of a miner's packs, newest first.
    pub fn of_miner(&self, hotkey: &Hotkey) -> Vec<Submission> {
        let mut seen = std::collections::HashSet::new();
        let mut rows: Vec<_> = self
            .rows()
            .filter(|row| {
                row.miner_hotkey.as_ref() == Some(hotkey) && seen.insert(row.pack_hash.clone())
            })
            .collect();
        rows.sort_by_key(|row| std::cmp::Reverse(row.submitted_at));
        rows
    }

    pub fn find(&self, hotkey: &Hotkey, hash: &PackHash) -> Option<Submission> {
        self.rows().find(|row| {
            row.miner_hotkey.as_ref() == Some(hotkey) && row.pack_hash.as_ref() == Some(hash)
        })
    }
}

fn understand(response: &mut Response) -> Option<Receipted> {
    Receipted::from_json(&pyjson::parse_value(&response.bytes().ok()?).ok()?).ok()
}

impl Api {
    pub async fn queue(&self, limit: Option<usize>) -> Result<Reply<Vec<Queued>>> {
        let limit = limit.map(|limit| limit.to_string());
        self.list(
            &["queue"],
            limit.as_deref().map(|limit| ("limit", limit)).as_slice(),
            "queue",
        )
        .await
    }

    pub(super) async fn queue_reply(&self) -> Result<&Reply<Vec<Queued>>> {
        let load = self.unvetted_list(&["queue"], &[], "queue");
        self.once(&self.look.queue, load).await
    }

    /// As [`Api::sightings_of`], from the replies that the rest of this look shares.
    pub async fn known_submissions(&self, hotkeys: &[Hotkey]) -> Result<Sightings> {
        let own = join_all(
            hotkeys
                .iter()
                .map(|hotkey| self.own_submissions(hotkey, None)),
        );
        let (queue, newest, own) = tokio::join!(self.whole_queue(), self.newest_submissions(), own);

        let gap = own
            .iter()
            .find_map(|(_, gap)| gap.clone())
            .or(newest.clone().err());
        let newest = self.tolerate("the submissions", newest);
        let mut listed = newest.map(|reply| reply.data.clone()).unwrap_or_default();
        listed.extend(own.into_iter().flat_map(|(rows, _)| rows));
        let queue = queue.or_none(Absent::Endpoint)?;
        Ok(Sightings {
            queue: queue.map(|queue| queue.data.clone()).unwrap_or_default(),
            listed,
            gap,
        })
    }

    /// The queue, the newest submissions, and these hotkeys' own; with `hash`, their record of that pack, however old.
    pub async fn sightings_of(
        &self,
        hotkeys: &[Hotkey],
        hash: Option<&PackHash>,
    ) -> Result<Sightings> {
        let own = join_all(
            hotkeys
                .iter()
                .map(|hotkey| self.own_submissions(hotkey, hash)),
        );
        let (queue, newest, own) = tokio::join!(self.queue(None), self.submissions(), own);
        let gap = own.iter().find_map(|(_, gap)| gap.clone());
        let listed = newest?
            .data
            .into_iter()
            .chain(own.into_iter().flat_map(|(rows, _)| rows))
            .collect();
        Ok(Sightings {
            queue: queue
                .or_none(Absent::Endpoint)?
                .map(|queue| queue.data)
                .unwrap_or_default(),
            listed,
            gap,
        })
    }

    /// For a miner or pack that it does not know the server may answer 500, so neither record can be insisted on.
    async fn own_submissions(
        &self,
        hotkey: &Hotkey,
        hash: Option<&PackHash>,
    ) -> (Vec<Submission>, Option<Error>) {
        let (miner, record) = tokio::join!(self.miner(hotkey), async {
            self.pack_record(hotkey, hash?).await.ok()
        });
        let gap = miner
            .as_ref()
            .err()
            .filter(|error| !error.is_absent(Absent::Record))
            .cloned();
        let miner = self
            .tolerate(
                format!("the record of miner {hotkey}"),
                miner.or_none(Absent::Record),
            )
            .flatten();
        let record = record.map(|Reply { data: record, .. }| Submission {
            pack_hash: hash.cloned(),
            eval_status: record.eval_status,
            eval_reason: record.eval_reason,
            submitted_at: record.submitted_at,
            ..Submission::default()
        });
        let rows = miner
            .into_iter()
            .flat_map(|miner| miner.data.recent_submissions)
            .chain(record);
        (
            rows.map(|row| Submission {
                miner_hotkey: Some(hotkey.clone()),
                ..row
            })
            .collect(),
            gap,
        )
    }

    /// Asked afresh each time.
    pub async fn find_submission(
        &self,
        hotkey: &Hotkey,
        hash: &PackHash,
    ) -> Result<Option<Submission>> {
        Ok(self
            .sightings_of(std::slice::from_ref(hotkey), Some(hash))
            .await?
            .find(hotkey, hash))
    }

    /// A read-only query, though it is a POST.
    pub async fn pre_eval(&self, hotkey: &Hotkey, hash: &PackHash) -> Result<Opinion> {
        let url = self.url(&["v2", "miners", "pre-eval"], &[]);
        let mut response = self
            .http
            .query(&url, &json!({"miner_hotkey": hotkey, "pack_hash": hash}))
            .await?;
        let said = understand(&mut response);
        let is_verified = said
            .as_ref()
            .is_some_and(|said| said.verified == Some(true));
        let (is_registered, refusal) = match (response.status, said) {
            (
                StatusCode::OK,
                Some(Receipted {
                    allowed: Some(allowed),
                    reason,
                    ..
                }),
            ) => (
                Some(true),
                (!allowed).then(|| reason.unwrap_or("no reason given".to_owned())),
            ),
            (StatusCode::FORBIDDEN, Some(_)) => (Some(false), None),
            (StatusCode::NOT_FOUND | StatusCode::METHOD_NOT_ALLOWED, _) => (None, None),
            _ => {
                return Err(
                    Error::unavailable("the platform gave no opinion on the pack")
                        .cause(response.complaint()),
                );
            }
        };
        Ok(Opinion {
            is_registered,
            is_verified,
            refusal,
            server_time: response.date,
        })
    }

    pub async fn submit(&self, body: &Value) -> Answer {
        let mut response = match self
            .http
            .post(&self.url(&["v2", "miners", "submit"], &[]), body)
            .await
        {
            Ok(response) => response,
            Err(error) if error.kind == Kind::OutcomeUnknown => return Answer::Unclear(error),
            Err(error) => return Answer::Failed(error),
        };
        let (said, complaint) = (
            understand(&mut response).unwrap_or_default(),
            response.complaint(),
        );
        let refusal = |hint| {
            Error::refused("the platform refused the upload")
                .cause(&complaint)
                .hint(hint)
        };
        match response.status.as_u16() {
            200..300 if said.submission_id.is_some() && said.success != Some(false) => {
                let row = Submission {
                    id: said.submission_id,
                    eval_status: said.pre_eval_status,
                    ..Submission::default()
                };
                Answer::Stored(Box::new(row), said.pack_url)
            }
            200..300 if said.success != Some(false) => Answer::Unclear(Error::unavailable(
                "the platform's answer names no submission",
            )),
            400 if said.error.as_deref().is_some_and(is_about_receipt) => Answer::WantsReceipt(
                refusal("give the fee's place on chain as --receipt BLOCK-INDEX"),
            ),
            403 => Answer::Refused(refusal(
                "submissions may be closed; also check this machine's clock and the hotkey's registration",
            )),
            429 => Answer::Cooldown(said.next_upload_allowed_at),
            // A gateway gave up waiting, and the platform behind it may not have.
            502 | 504 | 520.. => Answer::Unclear(Error::unavailable(complaint)),
            500.. => Answer::Failed(
                Error::unavailable("the platform could not take the upload")
                    .cause(complaint)
                    .hint("run the same command again later"),
            ),
            _ => Answer::Refused(refusal(
                "submissions may be closed for now; run the same command again later",
            )),
        }
    }
}
