//! The signed upload, and following it into the queue.

use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::{outcome_unknown, preflight};
use crate::api::Api;
use crate::api::miners::Submission;
use crate::api::submissions::Answer;
use crate::chain::send::Position;
use crate::error::{Error, Kind, Result};
use crate::pack::Pack;
use crate::rules::queue::{MAX_REQUEST_BYTES, Stage};
use crate::wallet::Key;

const PAUSES: [Duration; 2] = [Duration::from_millis(500), Duration::from_millis(1500)];
const LONGEST_WAIT: Duration = Duration::from_secs(30 * 60);

pub struct Upload<'a> {
    api: &'a Api,
    pack: &'a Pack,
    hotkey: &'a Key,
}

pub enum Outcome {
    /// With the pack's secret address, if the platform's answer reached us.
    Stored(Box<Submission>, Option<String>),
    /// The platform's one answer to a receipt that is missing, malformed or spent.
    WantsReceipt(Error),
}

impl<'a> Upload<'a> {
    /// Refuses what the platform would, without asking it.
    pub fn new(api: &'a Api, pack: &'a Pack, hotkey: &'a Key) -> Result<Self> {
        if !hotkey.is_sr25519() {
            return Err(Error::refused(
                "the platform takes only sr25519 signatures, and this hotkey is ed25519",
            )
            .hint("register an sr25519 hotkey, which is what btcli makes by default"));
        }
        let upload = Self { api, pack, hotkey };
        let size = upload
            .body(Some(Position {
                block: u32::MAX.into(),
                index: 99_999,
            }))
            .to_string()
            .len();
        if size > MAX_REQUEST_BYTES {
            return Err(Error::refused(format!(
                "the request would be {size} bytes, over the platform's limit of 64 KB"
            ))
            .hint("each quote and backslash in the pack takes 4 bytes of the request; use fewer"));
        }
        Ok(upload)
    }

    fn body(&self, receipt: Option<Position>) -> Value {
        let (hotkey, timestamp) = (self.hotkey.address(), Timestamp::now().as_second());
        let signature = self
            .hotkey
            .sign(format!("trajectoryrl-miner-submit:{hotkey}:{timestamp}").as_bytes());
        let mut body = json!({
            "miner_hotkey": hotkey,
            "timestamp": timestamp,
            "signature": format!("0x{}", hex::encode(signature)),
            "pack_hash": self.pack.hash(),
            "pack_content": self.pack.canonical(),
        });
        if let Some(Position { block, index }) = receipt {
            (body["recycle_block"], body["recycle_extrinsic_index"]) = (block.into(), index.into());
        }
        body
    }

    async fn look_up(&self) -> Result<Option<Submission>> {
        self.api
            .find_submission(&self.hotkey.address().into(), &self.pack.hash())
            .await
    }

    /// Uploads, signing afresh for each try. After any answer that leaves room for doubt, the pack is looked up.
    pub async fn send(&self, receipt: Option<Position>) -> Result<Outcome> {
        let (mut pauses, mut doubt) = (PAUSES.into_iter(), None);
        loop {
            let answer = self.api.submit(&self.body(receipt)).await;
            if let Answer::Stored(row, url) = answer {
                // The answer does not tell a queued pack from a skipped one, nor why one failed.
                let listed = self.look_up().await.ok().flatten().filter(|listed| {
                    row.stage() != Stage::Failed || listed.stage() == Stage::Failed
                });
                return Ok(Outcome::Stored(
                    Box::new(listed.map_or(*row.clone(), |listed| Submission {
                        id: row.id.or(listed.id),
                        ..listed
                    })),
                    url,
                ));
            }
            if let Answer::Unclear(error) = &answer {
                doubt = Some(error.clone());
            }
            let may_be_in =
                doubt.is_some() || receipt.is_some() || matches!(answer, Answer::Failed(_));
            match if may_be_in {
                self.look_up().await
            } else {
                Ok(None)
            } {
                Ok(Some(row)) => return Ok(Outcome::Stored(Box::new(row), None)),
                Err(error) if matches!(answer, Answer::Failed(_)) => doubt = Some(error),
                _ => {}
            }
            let error = match (answer, pauses.next()) {
                (Answer::WantsReceipt(error), _) if doubt.is_none() || receipt.is_none() => {
                    return Ok(Outcome::WantsReceipt(error));
                }
                (Answer::Unclear(_) | Answer::Failed(_), Some(pause)) => {
                    tokio::time::sleep(pause).await;
                    continue;
                }
                (Answer::Cooldown(Some(end)), _) => preflight::cooling_down(end, Timestamp::now()),
                (answer, _) => answer.into_error(),
            };
            let settle =
                "run the same command again; it finds out what happened, and does not pay twice";
            return Err(match doubt {
                Some(doubt) => outcome_unknown(
                    "the upload may or may not have been stored".to_owned(),
                    &doubt,
                    settle,
                ),
                None => error,
            });
        }
    }

    /// Follows a submission until the platform has queued or refused it.
    pub async fn wait(&self, mut row: Submission) -> Result<Submission> {
        let (started, mut pause) = (tokio::time::Instant::now(), Duration::from_secs(1));
        while matches!(row.stage(), Stage::Checking | Stage::Unknown) {
            if started.elapsed() > LONGEST_WAIT {
                return Err(Error::new(
                    Kind::OutcomeUnknown,
                    "the pack is stored, but was not checked within 30 minutes",
                )
                .hint("`trajrl subnet position` shows where it stands"));
            }
            tokio::time::sleep(pause).await;
            pause = (pause * 2).min(Duration::from_secs(30));
            if let Ok(Some(listed)) = self.look_up().await {
                row = Submission {
                    id: row.id.or(listed.id),
                    ..listed
                };
            }
        }
        Ok(row)
    }
}
