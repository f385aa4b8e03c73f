//! Checking the server's consensus and the validators' conduct against the rules.

mod epochs;
mod finding;
pub mod quorum;
mod seat;
pub mod validators;

pub use finding::{AuditInputs, Finding, FindingKind};
use serde::Serialize;

#[derive(Serialize)]
pub struct Audit {
    pub first_epoch: Option<u64>,
    pub last_epoch: Option<u64>,
    pub epochs: usize,
    pub findings: Vec<Finding>,
    pub validators: Vec<validators::Conduct>,
    pub quorum: quorum::Headroom,
    pub notes: Vec<String>,
}

pub fn audit(inputs: &AuditInputs<'_>) -> Audit {
    let mut notes = Vec::new();

    let sifted = super::soundness::sift(inputs.epochs);
    let mut findings = epochs::check(inputs, &sifted);
    let validators = validators::judge(inputs, &sifted, &mut findings);
    seat::check(inputs, &mut findings, &mut notes);
    findings.sort_by(|a, b| (&a.kind, a.epoch).cmp(&(&b.kind, b.epoch)));

    if inputs.epochs.len() < super::sync::LEAST_VOTES {
        let note = "So few epochs cannot show a validator's bias, \
                    and under 3 cannot show one that is stuck or silent.";
        notes.push(note.to_owned());
    }

    Audit {
        first_epoch: inputs.epochs.first().map(|epoch| epoch.id),
        last_epoch: inputs.epochs.last().map(|epoch| epoch.id),
        epochs: inputs.epochs.len(),
        findings,
        validators,
        quorum: quorum::headroom(inputs),
        notes,
    }
}
