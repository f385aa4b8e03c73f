//! The audit of a window's epochs and of today's validators.

use futures_util::future::try_join_all;

use super::chain_weights::{self, ChainWeights};
use super::{Report, contest, gather};
use crate::analysis::audit::chain::{ChainRecord, ChainStanding};
use crate::analysis::audit::{
    self, Audit, AuditInputs, Finding, FindingFilter, FindingKind, Focus,
};
use crate::analysis::contest::Contest;
use crate::api::Api;
use crate::api::epochs::Epoch;
use crate::api::lookup::WhichValidator;
use crate::api::window::Span;
use crate::chain::ChainReader;
use crate::error::{Kind, Result};
use crate::rules::consensus::QUORUM;

/// What is listed as missing when none of the chain's checks could run.
pub(super) const THE_CHAIN: &str = "the chain";

/// Which findings are wanted, as a user says it.
#[derive(Clone, Default)]
pub struct WantedFindings {
    /// With none, all.
    pub validators: Vec<WhichValidator>,
    pub ignored: Vec<FindingKind>,
}

impl WantedFindings {
    pub async fn resolve(&self, api: &Api) -> Result<FindingFilter> {
        let hotkeys = self
            .validators
            .iter()
            .map(|which| api.validator_hotkey(which));
        Ok(FindingFilter {
            validators: try_join_all(hotkeys).await?,
            ignored: self.ignored.clone(),
        })
    }
}

/// A subnet on a chain.
pub struct ChainAccess {
    pub chain: ChainReader,
    pub netuid: u16,
}

pub struct AuditOptions<'a> {
    pub span: Span,
    pub filter: &'a WantedFindings,
    pub chain: Option<&'a ChainAccess>,
}

/// An audit with every finding, and what other reports need of its sources.
pub(super) struct FullAudit {
    pub audit: Audit,
    pub focus: Focus,
    pub contest: Contest,
    /// `None` if none could be loaded.
    pub epochs: Option<Vec<Epoch>>,
    pub chain: Option<ChainRecord>,
}

pub async fn load(api: &Api, options: &AuditOptions<'_>) -> Result<Report<Audit>> {
    let (filter, full) = tokio::try_join!(
        options.filter.resolve(api),
        full(api, options.span, options.chain)
    )?;

    // A filter on a hotkey that no finding can be about would pass for ever.
    if api.validators().await.is_ok() {
        for hotkey in &filter.validators {
            gather::require_validator(api, hotkey, full.epochs.as_deref().unwrap_or_default())
                .await?;
        }
    }
    Ok(Report::new(api, full.audit.filtered(&filter)).during(full.contest))
}

/// For a report that shows the audit's verdicts beside its own matter. A server of the v5 era has
/// no audit, and any other failure is noted as missing.
pub(super) async fn beside(api: &Api, span: Span) -> Option<Audit> {
    let full = gather::if_offered(api, "the audit", Box::pin(full(api, span, None)).await)?;
    Some(full.audit)
}

/// `None` if there is no audit, or if the validators that are `wanted` cannot be found.
pub(super) async fn findings_of(
    api: &Api,
    audit: Option<Audit>,
    wanted: &WantedFindings,
) -> Option<Vec<Finding>> {
    let audit = audit?;
    let filter = api.tolerate(
        "the validators whose findings are wanted",
        wanted.resolve(api).await,
    )?;
    Some(audit.filtered(&filter).findings)
}

/// Join this before anything else. It asks first for what names the epochs, since HTTP/1.1 may
/// start with one connection.
pub(super) async fn full(api: &Api, span: Span, chain: Option<&ChainAccess>) -> Result<FullAudit> {
    let (epochs, contest, validators, roster, winner, seats, chain) = tokio::join!(
        api.window(span),
        contest::load(api),
        api.validators_if_available(),
        api.roster_if_available(),
        api.winner(),
        gather::seat_history(api),
        chain_record(api, chain),
    );
    // Heartbeats and weights can be judged without epochs, and are most wanted when those fail.
    let epochs = match epochs {
        Err(error) if validators.is_empty() || error.kind != Kind::Unavailable => {
            return Err(error);
        }
        epochs => api.tolerate("recent epochs", epochs),
    };
    let winner = api.tolerate("the seated winner", winner);
    let challenge = api.challenge().await.ok();

    for epoch in epochs
        .iter()
        .flatten()
        .filter(|epoch| !epoch.has_whole_votes)
    {
        let why = "a vote has no score or no validator, so consensus cannot be worked out again";
        api.note_missing(format!("the votes of epoch {}", epoch.id), why);
    }

    let focus = focus_of(api, span, &contest, epochs.as_deref()).await;
    let audit = audit::audit(&AuditInputs {
        focus,
        contest: &contest,
        epochs: epochs.as_deref().unwrap_or_default(),
        validators,
        roster,
        seat: winner.and_then(|reply| reply.winner.as_ref()),
        changes: seats.changes(),
        chain: chain.as_ref(),
        quorum_fraction: challenge
            .and_then(|state| state.config.quorum_fraction)
            .unwrap_or(QUORUM),
        now: api.now(),
    });
    Ok(FullAudit {
        audit,
        focus,
        contest,
        epochs,
        chain,
    })
}

async fn focus_of(api: &Api, span: Span, contest: &Contest, epochs: Option<&[Epoch]>) -> Focus {
    if span == Span::Recent && contest.is_closed() {
        return Focus::ValidatorsAlone;
    }
    if span.ends_now() {
        return Focus::Present;
    }

    // The spec that is in force has not ended, for all that it was named.
    let last = epochs.and_then(<[Epoch]>::last).map(|epoch| epoch.id);
    let newest = api.newest_ended_epoch().await.ok().flatten();
    if last == newest && !contest.has_stopped() {
        Focus::Present
    } else {
        Focus::Past
    }
}

async fn chain_record(api: &Api, access: Option<&ChainAccess>) -> Option<ChainRecord> {
    let ChainAccess { chain, netuid } = access?;
    let report = api.tolerate(
        THE_CHAIN,
        Box::pin(chain_weights::load(api, chain, *netuid)).await,
    )?;

    for gap in &report.gaps.missing {
        api.note_missing(&gap.what, &gap.error);
    }
    // An old block would clear a validator that has failed since, or accuse one that has mended.
    if report.body.age.block_is_stale != Some(false) {
        api.note_missing(
            THE_CHAIN,
            "the node's newest final block is not known to be recent",
        );
        return None;
    }
    Some(record_of(report.body))
}

fn record_of(weights: ChainWeights) -> ChainRecord {
    let validators = weights.validators.into_iter().map(|row| ChainStanding {
        hotkey: row.hotkey.into(),
        has_permit: row.validator_permit,
        is_active: row.active,
        vtrust: row.validator_trust,
        blocks_since_update: row.blocks_since_update,
        has_pending_commit: row
            .pending_commits
            .is_some_and(|commits| !commits.is_empty()),
        weights: row
            .weights
            .iter()
            .map(|target| (target.weight.uid, target.weight.share))
            .collect(),
    });

    let commit_reveal = weights.commit_reveal;
    ChainRecord {
        tempo: weights.tempo,
        activity_cutoff: weights.activity_cutoff,
        reveal_tempos: if commit_reveal.enabled {
            commit_reveal.period
        } else {
            0
        },
        validators: validators.collect(),
    }
}
