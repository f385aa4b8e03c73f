//! The epoch in progress, and whether the server has epochs at all.

use jiff::Timestamp;
use serde_json::Value;

use super::epochs::EpochRow;
use super::request::understand;
use super::{Api, Reply};
use crate::error::{Absent, Error, Result};
use crate::gaps::WarningKind;
use crate::ids::Hotkey;
use crate::lenient::{self, FromJson, record};

/// The server's 404 between epochs, as opposed to a 404 for an endpoint that it lacks.
const BETWEEN_EPOCHS: &str = "no epoch in progress";

record! {
    #[derive(Default)]
    pub struct Challenge {
        current_epoch: Option<EpochRow>,
        current_block: Option<u64>,
        current_submissions: Vec<LiveVote>,
        config: ChallengeConfig,
    }

    pub struct LiveVote one per (validator_hotkey) {
        validator_hotkey: Option<Hotkey> = expected,
        validator_name: Option<String>,
        challenger_score: Option<f64>,
        challenger_qualified: Option<bool>,
        winner_score: Option<f64>,
        created_at: Option<Timestamp>,
    }

    #[derive(Default)]
    pub struct ChallengeConfig {
        epoch_length_blocks: Option<u64>,
        quorum_fraction: Option<f64>,
        winner_protection_margin: Option<f64>,
        miner_cooldown_hours: Option<f64>,
    }
}

/// An epoch can close before its last block, once every validator has voted.
#[derive(Clone, Copy, serde::Serialize)]
pub struct EpochProgress {
    pub elapsed_blocks: u64,
    pub length_blocks: u64,
}

impl Challenge {
    pub fn running(&self) -> Option<&EpochRow> {
        self.current_epoch
            .as_ref()
            .filter(|epoch| !epoch.has_ended())
    }

    pub fn progress(&self) -> Option<EpochProgress> {
        let epoch = self.running()?;
        let start = epoch.start_block?;
        Some(EpochProgress {
            elapsed_blocks: self.current_block?.saturating_sub(start),
            length_blocks: epoch.end_block?.saturating_sub(start),
        })
    }
}

impl Api {
    /// The state of the challenge. It is [`Absent::Endpoint`] only on a server without epochs.
    pub async fn challenge(&self) -> Result<&Challenge> {
        match self.challenge_reply().await {
            Ok(reply) => Ok(&reply.data),
            Err(error) if error.is_absent(Absent::Endpoint) => {
                Box::pin(self.challenge_from_elsewhere()).await
            }
            Err(error) => Err(error),
        }
    }

    /// The reply of `challenge/state` itself.
    pub async fn challenge_verbatim(&self) -> Result<&Reply<Challenge>> {
        self.of_v6(self.challenge_reply().await).await
    }

    async fn challenge_reply(&self) -> Result<&Reply<Challenge>> {
        let load = async {
            let reply: Reply<Challenge> =
                self.unvetted_record(&["challenge", "state"], &[]).await?;
            let has_null_votes =
                lenient::member(&reply.raw, "current_submissions").is_some_and(Value::is_null);
            if has_null_votes && reply.running().is_some() {
                self.warn(
                    WarningKind::UnknownValue,
                    "the server does not say who has voted in this epoch",
                );
            }

            let is_silent = lenient::member(&reply.raw, "current_epoch").is_none();
            Ok(reply.doubted_if(
                is_silent,
                "the server does not say whether an epoch is in progress",
            ))
        };
        self.once(&self.look.challenge, load).await
    }

    /// Whether the server is of the v6 era. One that cannot be reached is taken to be.
    pub async fn has_epochs(&self) -> bool {
        !self
            .challenge()
            .await
            .is_err_and(|error| error.is_absent(Absent::Endpoint))
    }

    /// `challenge/state` is not documented, so its 404 alone does not show a server of the v5 era.
    async fn challenge_from_elsewhere(&self) -> Result<&Challenge> {
        let documented = self.look.current_epoch.get(self.current_epoch());
        let (documented, winner) = tokio::join!(documented, self.winner_reply());

        let failures = match (documented, winner) {
            (Ok(challenge), _) => {
                self.note_missing(
                    "the votes and rules of the epoch in progress",
                    "/api/challenge/state answered 404",
                );
                return Ok(challenge);
            }
            (Err(error), Ok(_)) => {
                let cause = error.to_string();
                return Err(
                    Error::unavailable("the server has a seat, but no current epoch").cause(cause),
                );
            }
            (Err(first), Err(second)) => [first, second],
        };

        if let Some(error) = failures
            .iter()
            .find(|error| !error.is_absent(Absent::Endpoint))
        {
            self.note_missing("proof that this server has no epochs", error);
        }
        Err(no_epochs())
    }

    /// The documented endpoint, which has the epoch but neither its votes nor the rules.
    async fn current_epoch(&self) -> Result<Challenge> {
        let url = self.url(&["v2", "epoch", "current"], &[]);
        let body = match self.fetch(&url).await {
            Ok(body) => body,
            Err(error) if error.to_string().contains(BETWEEN_EPOCHS) => {
                return Ok(Challenge::default());
            }
            Err(error) => return Err(error),
        };

        let reply = understand(&url, &body, &["epoch"], |value: &Value| {
            let mut epoch = EpochRow::from_json(&value["epoch"])?;
            epoch.id = FromJson::from_json(&value["epoch"]["challenge_epoch_id"])?;
            Ok(Challenge {
                current_epoch: Some(epoch),
                current_block: FromJson::from_json(&value["current_block"])?,
                ..Challenge::default()
            })
        })?;
        match reply.doubt {
            Some(reason) => Err(reason),
            None => Ok(reply.data),
        }
    }

    /// For an endpoint that only servers with epochs have. Its 404 is the era's doing on a server
    /// without them, and an outage on one with.
    pub(super) async fn of_v6<T>(&self, outcome: Result<T>) -> Result<T> {
        let error = match outcome {
            Err(error) if error.is_absent(Absent::Endpoint) => error,
            other => return other,
        };

        if !Box::pin(self.has_epochs()).await {
            return Err(no_epochs());
        }
        Err(if self.is_verbatim {
            error
        } else {
            Error::unavailable(error.to_string())
        })
    }
}

fn no_epochs() -> Error {
    Error::absent(
        Absent::Endpoint,
        "this server has no challenger epochs, and no seat",
    )
    .hint("it is from the v5 era, or not a TrajectoryRL API; `trajrl config` shows which is in use")
}
