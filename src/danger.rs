//! Dangers: whatever would publish a secret, or waste a fee or a single upload.
//!
//! A danger stops the run until the user accepts it. `--yes` accepts none, because a script gives
//! that before it can know of any.

use std::fmt::{self, Display};

use schemars::JsonSchema;
use serde::Serialize;

use crate::error::{Error, Result};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, Serialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum DangerKind {
    /// A key, a password or a recovery phrase would become public
    Secret,
    /// A fee would be paid while the contest has stopped, or while the seat earns nothing
    Stopped,
    /// An earlier fee may still be usable, or a receipt may be no good
    EarlierFee,
    /// A fee would be paid for a copy of another miner's pack
    Copy,
    /// The pack would go without its policy, or without a file that the policy uses
    LeftOutPolicy,
    /// The policy would exit at its start, and score 0
    BrokenPolicy,
    /// SOMA's one upload would be spent on a file that may not run
    Syntax,
}

/// As `--allow` takes it.
impl Display for DangerKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = clap::ValueEnum::to_possible_value(self).ok_or(fmt::Error)?;
        f.pad(value.get_name())
    }
}

// One danger. Its words hold no secret, and no time that is relative to now: a danger that is
// found again just before signing is known by them.
/// Something that would publish a secret, or waste a fee or a single upload.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Danger {
    /// The kind of danger, as `--allow` takes it.
    pub kind: DangerKind,
    /// What the danger is, in words.
    pub message: String,
    /// How to avoid it.
    pub next_step: String,
}

impl Danger {
    pub fn new(kind: DangerKind, message: impl Into<String>, next_step: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            next_step: next_step.into(),
        }
    }
}

/// The dangers that the user has accepted.
#[derive(Clone, Default)]
pub struct Accepted {
    /// Named with `--allow`.
    pub kinds: Vec<DangerKind>,
    /// Answered with a yes, one by one.
    pub answered: Vec<Danger>,
}

impl Accepted {
    pub fn covers(&self, danger: &Danger) -> bool {
        self.kinds.contains(&danger.kind) || self.answered.contains(danger)
    }

    /// Fails unless all of `dangers` are accepted, and names those that are not.
    pub fn require(&self, dangers: &[Danger]) -> Result<()> {
        let standing: Vec<_> = dangers.iter().filter(|it| !self.covers(it)).collect();
        let mut refusal = match standing[..] {
            [] => return Ok(()),
            [only] => Error::refused(&only.message),
            _ => Error::refused(format!("{} dangers stop this run", standing.len())),
        };

        let mut steps = Vec::new();
        let mut flags = Vec::new();
        for danger in &standing {
            if standing.len() > 1 {
                refusal = refusal.cause(&danger.message);
            }
            let flag = format!("--allow {}", danger.kind);
            if !flags.contains(&flag) {
                flags.push(flag);
                steps.push(danger.next_step.as_str());
            }
        }
        let (steps, flags) = (steps.join("; "), flags.join(" "));
        Err(refusal.hint(format!("{steps}. To go ahead all the same, add {flags}")))
    }
}
