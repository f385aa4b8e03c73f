//! Arguments that several commands share.

use jiff::Timestamp;

use crate::api::lookup::{HashPrefix, WhichPack, Who};
use crate::api::window::{MAX_EPOCHS, Span};
use crate::error::{Error, Result};
use crate::time;

/// The miner whose position the demo shows, since the user's own hotkeys are not in it.
pub const DEMO_MINER: Who = Who::Uid(63);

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
    pub fn which(self) -> Result<WhichPack> {
        if self.winner {
            return Ok(WhichPack::Winners);
        }
        let Some(word) = self.hotkey else {
            let unnamed = Error::usage("no pack was named")
                .hint("give a miner's hotkey, --uid N, or a pack hash");
            return self
                .uid
                .map(|uid| WhichPack::Current(Who::Uid(uid)))
                .ok_or(unnamed);
        };
        let invalid = |problem: String| Error::usage(format!("invalid value '{word}': {problem}"));

        // With --uid naming the miner, the first word is the hash.
        if let Some(uid) = self.uid {
            let prefix = word.parse().map_err(invalid)?;
            return Ok(WhichPack::ByHash(prefix, Some(Who::Uid(uid))));
        }
        match (word.parse(), self.pack_hash) {
            (Ok(who), Some(prefix)) => Ok(WhichPack::ByHash(prefix, Some(who))),
            (Ok(who), None) => Ok(WhichPack::Current(who)),
            (Err(problem), Some(_)) => Err(invalid(problem)),
            (Err(problem), None) => match word.parse() {
                Ok(prefix) => Ok(WhichPack::ByHash(prefix, None)),
                Err(_) => Err(invalid(problem)),
            },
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
    pub fn span(&self) -> Span {
        match (self.epochs, self.last) {
            (Some(count), _) => Span::Epochs(count),
            (None, Some(hours)) => Span::Hours(hours),
            (None, None) => Span::Recent,
        }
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
