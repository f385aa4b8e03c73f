//! Epochs: in each, every validator scores one challenger.

use jiff::Timestamp;

use super::validators::ScenarioResult;
use super::{Api, Reply, shared, when_absent};
use crate::error::{Absent, OrNone, Result};
use crate::lenient::{FromJson, Named, record};

record! {
    pub struct Challenge {
        current_epoch: Option<EpochRow>,
        current_block: Option<u64>,
        current_submissions: Vec<LiveVote>,
        config: Config,
    }

    pub struct LiveVote {
        validator_hotkey: String,
        validator_name: Option<String>,
        challenger_score: Option<f64>,
        challenger_qualified: Option<bool>,
        winner_score: Option<f64>,
        created_at: Option<Timestamp>,
    }

    pub struct Config {
        epoch_length_blocks: Option<u64>,
        quorum_fraction: Option<f64>,
        winner_protection_margin: Option<f64>,
        miner_cooldown_hours: Option<f64>,
    }

    pub struct EpochRow {
        id: Option<u64>,
        status: Option<String>,
        outcome: Option<String>,
        spec_number: Option<u64>,
        challenger_hotkey: String,
        challenger_pack_hash: Option<String>,
        consensus_score: Option<f64>,
        consensus_qualified: Option<bool>,
        /// What the seated winner had to defend.
        winner_score: Option<f64>,
        start_block: Option<u64>,
        end_block: Option<u64>,
        created_at: Option<Timestamp>,
        finalized_at: Option<Timestamp>,
    }

    pub struct Epoch {
        epoch: EpochRow,
        submissions: Vec<Vote>,
    }

    pub struct Vote {
        validator_hotkey: String,
        submitted_at: Option<Timestamp>,
        challenger: Ballot,
    }

    pub struct Ballot {
        pack_hash: Option<String>,
        score: Option<f64>,
        qualified: bool,
        rejected: bool,
        rejection_detail: Option<String>,
        scenario_results: Named<ScenarioResult>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    InProgress,
    Held,
    Taken,
    NoQuorum,
    Unknown,
}

/// An epoch can close before its last block, once every validator has voted.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Progress {
    pub elapsed_blocks: u64,
    pub length_blocks: u64,
}

impl Challenge {
    pub fn progress(&self) -> Option<Progress> {
        let epoch = self.running()?;
        let since_start = |block: Option<u64>| Some(block?.saturating_sub(epoch.start_block?));
        Some(Progress {
            elapsed_blocks: since_start(self.current_block)?,
            length_blocks: since_start(epoch.end_block)?,
        })
    }

    pub fn running(&self) -> Option<&EpochRow> {
        self.current_epoch
            .as_ref()
            .filter(|epoch| !epoch.has_ended())
    }
}

impl EpochRow {
    pub fn outcome(&self) -> Outcome {
        match (self.status.as_deref(), self.outcome.as_deref()) {
            (Some("aborted_quorum"), _) | (_, Some("aborted_quorum")) => Outcome::NoQuorum,
            (_, Some("winner_replaced")) => Outcome::Taken,
            (_, Some("winner_held")) => Outcome::Held,
            (Some("in_progress"), _) => Outcome::InProgress,
            _ => Outcome::Unknown,
        }
    }

    /// A status that we do not know counts as an end only beside a time for it.
    pub fn has_ended(&self) -> bool {
        match self.outcome() {
            Outcome::InProgress => false,
            Outcome::Unknown => {
                self.status.as_deref() == Some("finalized") || self.finalized_at.is_some()
            }
            _ => true,
        }
    }

    /// The outcome in a word or two, or in the server's own if we do not know it.
    pub fn outcome_words(&self) -> Option<&str> {
        match self.outcome() {
            Outcome::InProgress => Some("in progress"),
            Outcome::Held => Some("held"),
            Outcome::Taken => Some("taken"),
            Outcome::NoQuorum => Some("no quorum"),
            Outcome::Unknown => self.outcome.as_deref().or(self.status.as_deref()),
        }
    }
}

impl Epoch {
    /// Always known for an epoch that [`Api::epoch`] returned.
    pub fn id(&self) -> u64 {
        self.epoch.id.unwrap_or_default()
    }

    /// When it ended, or failing that the last that is known of it.
    pub fn ended_at(&self) -> Option<Timestamp> {
        let last_vote = || {
            self.submissions
                .iter()
                .filter_map(|vote| vote.submitted_at)
                .max()
        };
        self.epoch
            .finalized_at
            .or_else(last_vote)
            .or(self.epoch.created_at)
    }
}

impl Api {
    pub async fn challenge(&self) -> Result<&Reply<Challenge>> {
        shared(&self.challenge, async {
            self.record(&["challenge", "state"], &[])
                .await
                .map_err(super::not_v6)
        })
        .await
    }

    /// Whether the server is of the v6 era. Only a 404 says that it is not.
    pub async fn has_epochs(&self) -> bool {
        !matches!(self.challenge().await.or_none(Absent::Endpoint), Ok(None))
    }

    /// An epoch that has ended never changes, so it is asked for only once, ever.
    pub async fn epoch(&self, id: u64) -> Result<Reply<Epoch>> {
        let url = self.url(&["epoch", &id.to_string()], &[]);
        let read = |body: &[u8]| {
            self.read(&url, body, &["epoch"], Epoch::from_json)
                .map(|mut reply| {
                    reply.data.epoch.id = Some(id);
                    reply
                })
        };
        if let Some(reply) = self.http.kept(&url).and_then(|body| read(&body).ok()) {
            return Ok(reply);
        }
        let absent = |error| {
            when_absent(
                error,
                format!("there is no epoch {id}"),
                "`trajrl subnet epochs` lists recent ones",
            )
        };
        let body = self.fetch(&url).await.map_err(absent)?;
        let reply = read(&body)?;
        if reply.raw.get("epoch").is_some_and(|row| row.is_null()) {
            return Err(absent(crate::error::Error::absent(Absent::Endpoint, "")));
        }
        // A reply with a message may be the server's fallback, not the epoch.
        if reply.epoch.has_ended() && !reply.raw.contains_key("message") {
            self.http.keep(&url, &body);
        }
        Ok(reply)
    }
}
