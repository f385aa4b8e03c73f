//! Checking the server's consensus and the validators' conduct against the rules.
//!
//! One fault makes one finding: a validator that is offline is not also called silent, and when all
//! are, the subnet is halted and none is accused.

mod attendance;
pub mod chain;
pub mod checks;
pub mod clearance;
mod epochs;
mod figures;
mod finding;
mod inputs;
mod pruning;
pub mod quorum;
pub mod releases;
mod scoring;
mod weights;

use clearance::Clearances;
pub use finding::{Finding, FindingFilter, FindingKind, Severity};
pub use inputs::{AuditInputs, Focus};
use schemars::JsonSchema;
use serde::Serialize;

use super::evidence::Verdict;
use super::liveness::Liveness;
use super::soundness;
use super::standing::{self, Standing};
use super::sync::{self, Agreement, LEAST_VOTES};
use super::votes::Identity;
use crate::subnet::validators;

/// The server's consensus and the validators' conduct, checked against the rules.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Audit {
    // `None` if the API gave nothing to audit.
    #[serde(flatten)]
    pub window: Option<AuditedWindow>,
    /// What is wrong: errors first, and then by kind and epoch.
    pub findings: Vec<Finding>,
    /// The number of findings left out, as being of an ignored kind or about other validators.
    pub filtered_out: usize,
    /// The validators that the API lists or that voted, furthest from their peers' scores first.
    pub validators: Vec<Conduct>,
    /// How each validator stands on chain, largest stake first.
    /// Absent if the chain was not read, or the period is in the past.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chain_validators: Option<Vec<Standing>>,
    /// Remarks on what the audit could and could not judge, in sentences.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub cleared: Clearances,
}

/// The epochs that were audited.
#[derive(Clone, Serialize, JsonSchema)]
pub struct AuditedWindow {
    /// The number of the oldest epoch audited. Null if there was none.
    pub first_epoch: Option<u64>,
    /// The number of the newest epoch audited. Null if there was none.
    pub last_epoch: Option<u64>,
    /// The number of epochs audited.
    pub epochs: usize,
    /// How near those epochs came to missing quorum, by today's stakes.
    pub quorum: quorum::Headroom,
}

/// How one validator voted in the audited epochs.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Conduct {
    #[serde(flatten)]
    pub validator: Identity,
    /// Whether it is running and scoring now.
    /// Null if the API does not list it, or for a past period.
    pub state: Option<Liveness>,
    /// The number of votes that it cast in the audited epochs, rejections included.
    pub votes: usize,
    /// The number of its votes that were rejections.
    pub rejected: usize,
    /// The mean of its score less its peers' median, as a share of the ceiling: negative if lower.
    /// Votes that show a fault are left out. Null with fewer than 8 votes to judge by.
    pub bias: Option<f64>,
    /// The standard error of `bias`, as a share of the ceiling. Null when `bias` is.
    pub standard_error: Option<f64>,
}

pub fn audit(inputs: &AuditInputs<'_>) -> Audit {
    let sifted = soundness::sift(inputs.epochs);
    let verdicts: Vec<_> = inputs.epochs.iter().flat_map(Verdict::all_of).collect();
    let agreement = sync::agreement(&verdicts, &sifted.sound, inputs.validators);

    let mut findings = Vec::new();
    if inputs.focus != Focus::Past {
        findings.extend(chain::check(inputs));
    }
    if inputs.focus != Focus::Past && !inputs.is_left_to_chain() {
        findings.extend(attendance::check_heartbeats(inputs));
        findings.extend(weights::check(inputs));
        findings.extend(releases::check(inputs));
    }
    if inputs.focus != Focus::ValidatorsAlone {
        findings.extend(epochs::check(inputs, &sifted));
        findings.extend(attendance::check_voting(inputs));
        findings.extend(scoring::check(inputs, &sifted, &agreement));
    }
    for finding in &mut findings {
        finding.is_past = inputs.focus == Focus::Past;
    }
    findings.sort_by_key(|finding| (finding.severity, finding.kind, finding.epoch));

    let validators = agreement.into_iter();
    let validators: Vec<_> = validators
        .map(|row| conduct(row, &findings, inputs))
        .collect();
    let has_api =
        inputs.chain.is_none() || !inputs.validators.is_empty() || !inputs.epochs.is_empty();
    let chain = inputs.chain.filter(|_| inputs.focus != Focus::Past);
    Audit {
        window: has_api.then(|| AuditedWindow {
            first_epoch: inputs.epochs.first().map(|epoch| epoch.id),
            last_epoch: inputs.epochs.last().map(|epoch| epoch.id),
            epochs: inputs.epochs.len(),
            quorum: quorum::headroom(inputs),
        }),
        cleared: Clearances::of(inputs, &findings, &validators),
        validators,
        chain_validators: chain.map(|chain| standing::of_all(chain.state, chain.lineup)),
        findings,
        filtered_out: 0,
        notes: if has_api { notes(inputs) } else { Vec::new() },
    }
}

fn conduct(row: Agreement, findings: &[Finding], inputs: &AuditInputs<'_>) -> Conduct {
    let hotkey = &row.validator.hotkey;
    let mut own = findings
        .iter()
        .filter(|finding| finding.hotkey.as_ref() == Some(hotkey));
    let is_faulty = own.any(Finding::spoils_scores);
    let state =
        validators::find(inputs.validators, hotkey).map(|known| {
            match Liveness::given_votes(known, inputs.epochs, inputs.now) {
                Liveness::Scoring if is_faulty => Liveness::Faulty,
                state => state,
            }
        });

    Conduct {
        state: state.filter(|_| inputs.focus != Focus::Past),
        votes: row.votes,
        rejected: row.rejected,
        bias: row.bias,
        standard_error: row.standard_error,
        validator: row.validator,
    }
}

fn notes(inputs: &AuditInputs<'_>) -> Vec<String> {
    let mut notes = Vec::new();
    if inputs.focus == Focus::ValidatorsAlone && inputs.is_chain_on {
        notes.push("With the contest over, validators are judged by the chain alone.".to_owned());
    } else if inputs.focus == Focus::ValidatorsAlone {
        notes.push(
            "With the contest over, only heartbeats, weights and releases are judged.".to_owned(),
        );
    } else if inputs.epochs.len() < LEAST_VOTES {
        let note = "These are too few epochs to measure a validator's bias. Finding a stuck or \
                    silent validator takes at least 3.";
        notes.push(note.to_owned());
    }
    if inputs.focus == Focus::Past {
        notes.push(
            "This period is in the past, so only its epochs are checked, not the validators' \
             present state."
                .to_owned(),
        );
    } else if inputs.chain.is_none() {
        notes.extend(weights::notes(inputs));
    }
    notes
}

impl Audit {
    pub fn filtered(mut self, filter: &FindingFilter) -> Self {
        let before = self.findings.len();
        self.findings.retain(|finding| filter.keeps(finding));
        self.filtered_out += before - self.findings.len();
        self
    }
}
