//! Arguments that several commands share.

use jiff::Timestamp;

use crate::api::Api;
use crate::api::lookup::{HashPrefix, PackId, Who};
use crate::api::window::{MAX_EPOCHS, Span};
use crate::commands::Context;
use crate::error::{Error, Result};
use crate::time;

#[derive(clap::Args)]
pub struct Subject {
    /// A hotkey, or the UID that it holds
    hotkey: Option<Who>,
    /// The UID, in place of a hotkey
    #[arg(short, long, value_name = "N", conflicts_with = "hotkey")]
    uid: Option<u16>,
}

impl Subject {
    pub fn who(&self) -> Option<Who> {
        self.hotkey.or(self.uid.map(Who::Uid))
    }

    pub fn required(&self, role: &str) -> Result<Who> {
        self.who().ok_or_else(|| {
            Error::usage(format!("no {role} was named")).hint("give its hotkey, or --uid N")
        })
    }
}

#[derive(clap::Args)]
pub struct PackSubject {
    /// The miner's hotkey or UID; a pack hash alone will also do
    hotkey: Option<String>,
    /// The pack's hash, or its start [default: the miner's current pack]
    pack_hash: Option<HashPrefix>,
    /// The miner's UID, in place of a hotkey
    #[arg(short, long, value_name = "N", conflicts_with = "pack_hash")]
    uid: Option<u16>,
    /// The seated winner's pack
    #[arg(long, conflicts_with_all = ["hotkey", "uid"])]
    winner: bool,
}

impl PackSubject {
    pub async fn resolve(self, api: &Api) -> Result<PackId> {
        if self.winner {
            return api.winners_id().await;
        }
        let bad = |word: &str, problem: String| {
            Error::usage(format!("invalid value '{word}': {problem}"))
        };
        let (who, prefix) = match (self.uid, self.hotkey.as_deref(), self.pack_hash) {
            (Some(uid), word, _) => (
                Some(Who::Uid(uid)),
                word.map(|word| word.parse().map_err(|problem| bad(word, problem)))
                    .transpose()?,
            ),
            (None, Some(word), prefix) => {
                match (word.parse(), prefix.is_none().then(|| word.parse())) {
                    (Ok(who), _) => (Some(who), prefix),
                    (Err(_), Some(Ok(hash))) => (None, Some(hash)),
                    (Err(problem), _) => return Err(bad(word, problem)),
                }
            }
            (None, None, _) => (None, None),
        };
        let miner = match who {
            Some(who) => Some(api.miner_hotkey(who).await?),
            None => None,
        };
        match (miner, prefix) {
            (miner, Some(prefix)) => api.find_pack(&prefix, miner.as_deref()).await,
            (Some(miner), None) => api.current_pack(miner).await,
            (None, None) => Err(Error::usage("no pack was named")
                .hint("give a miner's hotkey, --uid N, or a pack hash")),
        }
    }
}

#[derive(clap::Args)]
pub struct WindowArgs {
    /// Cover the epochs that ended in this many hours [default: 24]
    #[arg(long, value_name = "HOURS", value_parser = hours)]
    last: Option<f64>,
    /// Cover the N newest ended epochs, whatever --last says
    #[arg(long, value_name = "N", value_parser = epoch_count)]
    epochs: Option<u64>,
}

impl WindowArgs {
    /// Says so if a window was asked for, and the scores that came have none.
    pub fn warn_if_unused(&self, source: &str, context: &Context) {
        if source != "epochs" && (self.last.is_some() || self.epochs.is_some()) {
            context
                .ui
                .warn("--last and --epochs have no effect here: this server keeps only each validator's latest scores");
        }
    }

    pub fn span(&self) -> Span {
        self.epochs
            .map(Span::Epochs)
            .or(self.last.map(Span::Hours))
            .unwrap_or(Span::Recent)
    }
}

fn hours(text: &str) -> Result<f64, &'static str> {
    let hours = text
        .trim_end_matches('h')
        .parse()
        .ok()
        .filter(|hours: &f64| hours.is_finite() && *hours > 0.0);
    hours.ok_or("expected a number of hours above 0")
}

pub fn epoch_count(text: &str) -> Result<u64, String> {
    let count = text
        .parse()
        .ok()
        .filter(|count| (1..=MAX_EPOCHS).contains(count));
    count.ok_or_else(|| format!("expected a number from 1 up to the limit of {MAX_EPOCHS} epochs"))
}

pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|count| *count > 0)
        .ok_or("expected a whole number above 0")
}

pub fn timestamp(text: &str) -> Result<Timestamp, &'static str> {
    time::parse(text).ok_or("expected a time such as 2026-05-21 or 2026-05-21T14:30:00Z")
}
