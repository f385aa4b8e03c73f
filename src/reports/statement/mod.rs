//! Reports on the subnet's signed statements. This file checks one; `stretch` audits many.

pub mod earnings;
pub mod following;
pub mod latest;
pub mod stretch;

use std::path::Path;

use following::Following;
use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use super::Report;
use crate::address::Address;
use crate::error::{Error, Result};
use crate::gaps::{Gaps, WarningKind};
use crate::provider::{Provider, STATEMENT_LIMIT, ServedStatement};
use crate::statement::TEMPO_LENGTH;
use crate::statement::continuity::Earlier;
use crate::statement::envelope::Envelope;
use crate::statement::trust::Trust;
use crate::statement::verdict::{self, Figures, StatementVerdict};
use crate::{files, pyjson, time};

/// A statement follows its tempo's end, and a gap is normal, so two tempos' age is no alarm.
pub const STALE_AFTER: f64 = 3.0 * TEMPO_LENGTH;
/// How far back the statement before is looked for.
const LONGEST_GAP: u64 = 8;

#[derive(Serialize)]
pub struct StatementReport {
    #[serde(flatten)]
    pub verdict: StatementVerdict,
    #[serde(flatten)]
    pub recency: Recency,
    pub chain: Option<Following>,
    pub derived: Option<Figures>,
    /// The statement itself, unless its envelope fails.
    pub result: Option<Value>,
}

/// Whether what the provider serves as its latest statement is up to date.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Recency {
    /// Whether it is too old, or older than one already seen. `None` if that is not known, or if
    /// the statement was not asked for as the latest.
    pub is_stale: Option<bool>,
    pub newer_tempo_seen: Option<u64>,
}

/// `earlier` takes the place of the provider's own statement before.
pub async fn check_served(
    provider: &Provider<'_>,
    served: ServedStatement,
    earlier: Option<Envelope>,
) -> Result<Report<StatementReport>> {
    let mut gaps = Gaps::default();
    let earlier = match earlier {
        Some(earlier) => given_earlier(&earlier, &served.envelope, &mut gaps),
        None => find_earlier(provider, served.tempo, &mut gaps).await,
    };

    provider.remember_digests(&mut gaps);
    check(served.envelope, &earlier, &provider.trust, gaps)
}

/// As [`check_served`], for a statement that should also be recent.
pub async fn check_latest(
    provider: &Provider<'_>,
    latest: ServedStatement,
    earlier: Option<Envelope>,
) -> Result<Report<StatementReport>> {
    let mut gaps = Gaps::default();
    let recency = judge_recency(&latest, provider.now(), &mut gaps);

    let mut report = check_served(provider, latest, earlier).await?;
    report.body.recency = recency;
    report.gaps.warnings.append(&mut gaps.warnings);
    Ok(report)
}

/// Asks no server: `provider` is only for the digests that it has served before.
pub fn check_saved(
    envelope: Envelope,
    earlier: Option<Envelope>,
    trust: &Trust,
    provider: Option<&Provider>,
) -> Result<Report<StatementReport>> {
    let mut gaps = Gaps::default();
    if let Some(provider) = provider {
        provider.compare_digest(&envelope, &mut gaps);
    }

    let earlier = match earlier {
        Some(earlier) => given_earlier(&earlier, &envelope, &mut gaps),
        None => Earlier::Unknown("no --prev FILE was given".to_owned()),
    };
    check(envelope, &earlier, trust, gaps)
}

pub fn read_saved(path: &Path, trust: &Trust) -> Result<Envelope> {
    let text = files::read_text(path, STATEMENT_LIMIT.bytes)?;
    let not_one = || {
        Error::invalid(format!("{} is not a saved statement", path.display()))
            .hint("`trajrl statement TEMPO --save FILE` saves one as the provider sent it")
    };

    let envelope = pyjson::parse_value(text.as_bytes()).map_err(|error| not_one().cause(error))?;
    if !envelope["unchecked"].is_null() && envelope["result_json"].is_null() {
        return Err(not_one().cause("it is a report on one, which lacks the signed text"));
    }
    Ok(Envelope::open(&envelope, trust))
}

fn check(
    envelope: Envelope,
    earlier: &Earlier,
    trust: &Trust,
    mut gaps: Gaps,
) -> Result<Report<StatementReport>> {
    let checked = verdict::check(&envelope, earlier, trust)?;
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

    gaps.add_missing("the statement before", &problem);
    Earlier::Unknown(problem)
}

async fn find_earlier(provider: &Provider<'_>, tempo: u64, gaps: &mut Gaps) -> Earlier {
    match last_before(provider, tempo).await {
        Ok(Some(envelope)) => Earlier::from_envelope(&envelope),
        Ok(None) => none_earlier(),
        Err(error) => {
            gaps.add_missing(format!("the statement before tempo {tempo}"), error);
            unloaded_earlier()
        }
    }
}

async fn last_before(provider: &Provider<'_>, tempo: u64) -> Result<Option<Envelope>> {
    for earlier in (tempo.saturating_sub(LONGEST_GAP)..tempo).rev() {
        if let Some(envelope) = provider.statement(earlier).await? {
            return Ok(Some(envelope));
        }
    }
    Ok(None)
}

fn none_earlier() -> Earlier {
    Earlier::Unknown("the tempos before it have no statement".to_owned())
}

fn unloaded_earlier() -> Earlier {
    Earlier::Unknown("the statement before could not be loaded".to_owned())
}

fn judge_recency(latest: &ServedStatement, now: Timestamp, gaps: &mut Gaps) -> Recency {
    latest.warn_if_older(gaps);
    let is_stale = match latest.newer_tempo_seen {
        Some(_) => Some(true),
        None => judge_age(latest.envelope.ended_at(), now, gaps),
    };
    Recency {
        is_stale,
        newer_tempo_seen: latest.newer_tempo_seen,
    }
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
