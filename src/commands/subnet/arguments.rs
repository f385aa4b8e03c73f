//! Arguments that several commands share.

use clap::builder::PossibleValuesParser;
use jiff::Timestamp;

use crate::analysis::audit::{FindingKind, Severity};
use crate::commands::Context;
use crate::error::{Error, Result};
use crate::reports::audit::WantedFindings;
use crate::settings;
use crate::subnet::lookup::{HashPrefix, WhichPack, WhichValidator, Who};
use crate::time;

/// The demo shows these as the user's own, since the real ones are not in it.
pub const DEMO_MINER: Who = Who::Uid(63);
pub const DEMO_VALIDATOR_UID: u16 = 0;
pub const DEMO_VALIDATOR: WhichValidator = WhichValidator::Exactly(Who::Uid(DEMO_VALIDATOR_UID));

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
pub struct ValidatorSubject {
    /// A validator's name, UID or hotkey
    #[arg(value_name = "VALIDATOR")]
    hotkey: Option<WhichValidator>,
    /// The UID, in place of a hotkey
    #[arg(short, long, value_name = "N", conflicts_with = "hotkey")]
    uid: Option<u16>,
}

impl ValidatorSubject {
    pub fn which(&self) -> Option<WhichValidator> {
        let by_uid = self.uid.map(|uid| WhichValidator::Exactly(Who::Uid(uid)));
        self.hotkey.clone().or(by_uid)
    }
}

#[derive(clap::Args, Default)]
pub struct IgnoreArg {
    /// Leave out findings of this kind; repeat it for several
    #[arg(
        long,
        value_name = "KIND",
        value_delimiter = ',',
        hide_possible_values = true
    )]
    #[arg(value_parser = PossibleValuesParser::new(FindingKind::NAMES))]
    ignore: Vec<String>,
}

impl IgnoreArg {
    pub fn kinds(&self, context: &Context) -> Result<Vec<FindingKind>> {
        let given = Some(self.ignore.join(",")).filter(|list| !list.is_empty());
        let kinds =
            context
                .settings
                .optional(&settings::AUDIT_IGNORE, given.as_deref(), finding_kinds)?;
        Ok(kinds.map(|kinds| kinds.value).unwrap_or_default())
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',')
        .map(str::trim)
        .filter(|item| !item.is_empty())
}

fn finding_kinds(list: &str) -> Result<Vec<FindingKind>, String> {
    let known = |word: &str| {
        let names = FindingKind::NAMES.join(", ");
        FindingKind::named(word).ok_or(format!("no finding is called `{word}`; there are: {names}"))
    };
    items(list).map(known).collect()
}

// Its default has no flags, so that the settings alone decide.
#[derive(clap::Args, Default)]
pub struct FindingArgs {
    /// Only findings that concern this validator, by name, UID or hotkey; repeat it for several
    #[arg(long = "validator", value_name = "VALIDATOR")]
    validators: Vec<WhichValidator>,
    #[command(flatten)]
    ignore: IgnoreArg,
}

impl FindingArgs {
    pub fn wanted(&self, context: &Context) -> Result<WantedFindings> {
        let mut validators = self.validators.clone();
        if validators.is_empty() {
            let parse = |list: &str| items(list).map(str::parse).collect();
            let listed = context
                .settings
                .optional(&settings::AUDIT_VALIDATORS, None, parse)?;
            validators = listed.map(|listed| listed.value).unwrap_or_default();
        }
        Ok(WantedFindings {
            validators,
            ignored: self.ignore.kinds(context)?,
        })
    }
}

#[derive(clap::Args)]
pub struct JudgementArgs {
    /// Exit 4 if a finding is at least this severe [default: warning]
    #[arg(long, value_name = "SEVERITY", value_parser = ["warning", "error"])]
    fail_on: Option<String>,
}

impl JudgementArgs {
    pub fn fail_on(&self, context: &Context) -> Result<Severity> {
        let parse = |word: &str| match word.to_lowercase().as_str() {
            "warning" => Ok(Severity::Warning),
            "error" => Ok(Severity::Error),
            _ => Err("expected warning or error".to_owned()),
        };
        Ok(context
            .settings
            .get(&settings::AUDIT_FAIL_ON, self.fail_on.as_deref(), parse)?
            .value)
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
    pub fn is_given(&self) -> bool {
        self.hotkey.is_some() || self.uid.is_some() || self.winner
    }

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

pub fn positive(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|count| *count > 0)
        .ok_or("expected a whole number above 0")
}

pub fn timestamp(text: &str) -> Result<Timestamp, &'static str> {
    time::parse(text).ok_or("expected a time such as 2026-05-21 or 2026-05-21T14:30:00Z")
}
