//! Reports on the subnet's signed statements. This file checks one; `stretch` audits many.

pub mod earnings;
pub mod following;
pub mod latest;
pub mod stretch;

use following::Following;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::Report;
use crate::address::Address;
use crate::error::Result;
use crate::gaps::{Gaps, Subject, WarningKind};
use crate::statement::TEMPO_LENGTH;
use crate::statement::continuity::Earlier;
use crate::statement::envelope::Envelope;
use crate::statement::served::ServedStatement;
use crate::statement::trust::Trust;
use crate::statement::verdict::{self, Figures, StatementVerdict};
use crate::subnet::dossiers::{Predecessor, StatementDossier};
use crate::time;

/// A statement follows its tempo's end, and a gap is normal, so two tempos' age is no alarm.
pub const STALE_AFTER: f64 = 3.0 * TEMPO_LENGTH;

#[derive(Serialize, JsonSchema)]
pub struct StatementReport {
    #[serde(flatten)]
    pub verdict: StatementVerdict,
    #[serde(flatten)]
    pub recency: Recency,
    /// Whether validators' weights on chain follow the recent statements. Null without `--chain`.
    pub chain: Option<Following>,
    /// The figures as trajrl works them out from the statement's inputs: from its `allocation` if
    /// that applies. Null if nothing can be derived.
    pub derived: Option<Figures>,
    /// The statement itself, parsed from the envelope's `result_json`. Null if the envelope fails.
    pub result: Option<Value>,
}

/// Whether what the provider serves as its latest statement is up to date.
#[derive(Clone, Copy, Default, Serialize, JsonSchema)]
pub struct Recency {
    /// Whether its tempo ended over three tempos (216 minutes) ago, or a newer one was seen before.
    /// Null if that is not known, or if the statement was not asked for as the latest.
    pub is_stale: Option<bool>,
    /// A later tempo that the provider has served before, though it now gives this one as its
    /// latest. Null if there is none.
    pub newer_tempo_seen: Option<u64>,
}

pub fn check(dossier: StatementDossier, trust: &Trust) -> Result<Report<StatementReport>> {
    let StatementDossier {
        envelope,
        predecessor,
        mut gaps,
    } = dossier;
    let earlier = match predecessor {
        Predecessor::Given(earlier) => given_earlier(&earlier, &envelope, &mut gaps),
        Predecessor::NotGiven => Earlier::Unknown("no --prev FILE was given".to_owned()),
        Predecessor::Served(fact) => match fact.or_note(&mut gaps) {
            Some(Some(earlier)) => Earlier::from_envelope(&earlier),
            Some(None) => none_earlier(),
            None => unloaded_earlier(),
        },
    };

    let checked = verdict::check(&envelope, &earlier, trust)?;
    gaps.warnings.extend(checked.doubts);
    warn_of_weak_pins(trust, &mut gaps);

    let report = StatementReport {
        verdict: checked.verdict,
        recency: Recency::default(),
        chain: None,
        derived: checked.figures,
        result: envelope.content.ok(),
    };
    Ok(Report::with_gaps(report, gaps))
}

/// As [`check`], for the latest statement, whose [`recency`] has been judged.
pub fn check_latest(
    dossier: StatementDossier,
    trust: &Trust,
    mut recency: Report<Recency>,
) -> Result<Report<StatementReport>> {
    let mut report = check(dossier, trust)?;
    report.body.recency = recency.body;
    report.gaps.warnings.append(&mut recency.gaps.warnings);
    Ok(report)
}

fn given_earlier(earlier: &Envelope, later: &Envelope, gaps: &mut Gaps) -> Earlier {
    let problem = match Earlier::from_envelope(earlier) {
        Earlier::Known(handover) if later.tempo.is_none_or(|tempo| handover.tempo < tempo) => {
            return Earlier::Known(handover);
        }
        Earlier::Known(handover) => {
            format!("--prev is tempo {}, which is not earlier", handover.tempo)
        }
        Earlier::Unknown(reason) => reason,
    };

    gaps.add_missing(Subject::GivenStatement, &problem);
    Earlier::Unknown(problem)
}

fn none_earlier() -> Earlier {
    Earlier::Unknown("the tempos before it have no statement".to_owned())
}

fn unloaded_earlier() -> Earlier {
    Earlier::Unknown("the previous statement could not be loaded".to_owned())
}

pub fn recency(latest: &ServedStatement, now: Timestamp) -> Report<Recency> {
    let mut gaps = Gaps::default();
    latest.warn_if_older(&mut gaps);
    let is_stale = match latest.newer_tempo_seen {
        Some(_) => Some(true),
        None => judge_age(latest.envelope.ended_at(), now, &mut gaps),
    };

    let recency = Recency {
        is_stale,
        newer_tempo_seen: latest.newer_tempo_seen,
    };
    Report::with_gaps(recency, gaps)
}

/// Whether the latest statement is too old. Validators never check, and keep to its weights for as
/// long as no other comes.
fn judge_age(ended_at: Option<Timestamp>, now: Timestamp, gaps: &mut Gaps) -> Option<bool> {
    let age = time::seconds_between(ended_at?, now);
    if age > STALE_AFTER {
        let message = format!(
            "the latest statement is stale: its tempo ended {} ago, and one is due every {}",
            time::length(age),
            time::length(TEMPO_LENGTH)
        );
        gaps.add_warning(WarningKind::StaleStatement, message);
    }
    Some(age > STALE_AFTER)
}

fn warn_of_weak_pins(trust: &Trust, gaps: &mut Gaps) {
    if trust.master.is_none() {
        let message = "no signer is pinned, so anyone may have written this; give the operators' \
                       key with --master-hotkey";
        gaps.add_warning(WarningKind::UnpinnedSigner, message);
    }
    for key in &trust.team {
        if key.parse::<Address>().is_err() {
            let message = format!("the team key `{key}` is not an address");
            gaps.add_warning(WarningKind::UnknownSetting, message);
        }
    }
}
