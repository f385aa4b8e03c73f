//! What can be wrong with a validator over many epochs.

use serde::Serialize;

use super::{AuditInputs, Finding, FindingKind};
use crate::analysis::evidence::Verdict;
use crate::analysis::liveness::{Liveness, silence};
use crate::analysis::soundness::{LARGE, Sifted};
use crate::analysis::sync;
use crate::analysis::votes::Identity;
use crate::api::validators;
use crate::text::plural;

/// A bias must be this many standard errors.
const SURE: f64 = 5.0;

#[derive(Serialize)]
pub struct Conduct {
    #[serde(flatten)]
    pub validator: Identity,
    pub state: Option<Liveness>,
    pub votes: usize,
    pub rejected: usize,
    /// The mean of its sound votes' distances from the peers' median, as a share of the ceiling.
    pub bias: Option<f64>,
    pub standard_error: Option<f64>,
}

pub fn judge(
    inputs: &AuditInputs<'_>,
    sifted: &Sifted<'_>,
    findings: &mut Vec<Finding>,
) -> Vec<Conduct> {
    let all: Vec<_> = inputs.epochs.iter().flat_map(Verdict::all_of).collect();

    let mut conduct = Vec::new();
    for row in sync::agreement(&all, &sifted.sound, inputs.validators) {
        let hotkey = &row.validator.hotkey;
        let sync::Agreement {
            bias,
            standard_error,
            ..
        } = row;
        if let Some(run) = sifted.stuck.iter().rfind(|run| run[0].validator == hotkey)
            && let (Some(score), Some(epoch)) = (run[0].score, run[0].epoch)
        {
            let detail = format!("it gave {score:.3} to {} packs in a row", run.len());
            findings.push(
                Finding::new(FindingKind::StuckValidator, detail)
                    .in_epoch(epoch)
                    .about(hotkey),
            );
        }
        if let Some((bias, error)) = bias.zip(standard_error)
            && bias.abs() > LARGE.max(SURE * error)
        {
            let direction = if bias < 0.0 { "below" } else { "above" };
            let detail = format!(
                "over {} votes it scores {:.1}% of the ceiling {direction} its peers' median",
                row.sound_votes,
                bias.abs() * 100.0
            );
            findings.push(Finding::new(FindingKind::BiasedValidator, detail).about(hotkey));
        }

        let state = validators::find(inputs.validators, hotkey)
            .map(|known| Liveness::of(known, inputs.now));
        if state.is_some_and(|state| state != Liveness::Offline)
            && let Some(missed) = silence(hotkey, inputs.epochs)
        {
            let detail = format!(
                "it is alive, but cast no vote in the last {}; it may only be setting weights",
                plural(missed, "epoch")
            );
            findings.push(Finding::new(FindingKind::SilentValidator, detail).about(hotkey));
        }

        conduct.push(Conduct {
            state,
            votes: row.votes,
            rejected: row.rejected,
            bias,
            standard_error,
            validator: row.validator,
        });
    }
    conduct
}
