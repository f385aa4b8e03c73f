//! The audit of a window's epochs and of today's validators.

use super::Report;
use super::chain_weights::{self, ChainWeights};
use crate::analysis::audit::chain::{ChainRecord, ChainStanding};
use crate::analysis::audit::{
    self, Audit, AuditInputs, Finding, FindingFilter, FindingKind, Focus,
};
use crate::analysis::contest::Contest;
use crate::analysis::seat::SeatHistory;
use crate::error::{Absent, Kind, OrNone, Result};
use crate::gaps::{Gaps, Subject};
use crate::rules::consensus::QUORUM;
use crate::subnet::lookup::WhichValidator;
use crate::subnet::span::Span;
use crate::subnet::{Fact, Subnet};

/// Which findings are wanted, as a user says it.
#[derive(Clone, Default)]
pub struct WantedFindings {
    /// With none, all.
    pub validators: Vec<WhichValidator>,
    pub ignored: Vec<FindingKind>,
}

impl WantedFindings {
    pub fn resolve(&self, subnet: &Subnet) -> Result<FindingFilter> {
        let hotkeys = self
            .validators
            .iter()
            .map(|which| subnet.validator_hotkey(which));
        Ok(FindingFilter {
            validators: hotkeys.collect::<Result<_>>()?,
            ignored: self.ignored.clone(),
        })
    }
}

/// An audit with every finding, and what other reports need to know of how it was made.
pub(super) struct FullAudit {
    pub audit: Audit,
    pub focus: Focus,
    pub chain: Option<ChainRecord>,
    /// What it could not judge, beyond what the subnet lacks.
    pub gaps: Gaps,
}

pub fn audit(subnet: &Subnet, wanted: &WantedFindings) -> Result<Report<Audit>> {
    filtered(subnet, &full(subnet), wanted)
}

/// The audit as a monitor has it, beside other reports on the same subnet. `None` on a server of
/// the v5 era, which has nothing to audit.
///
/// Its gaps are only those that bear on the audit, since any of them keeps a finding from closing.
pub(super) fn for_monitor(
    subnet: &Subnet,
    full: &Result<FullAudit>,
    wanted: &WantedFindings,
) -> Result<Option<Report<Audit>>> {
    let Some(mut report) = filtered(subnet, full, wanted).or_none(Absent::Endpoint)? else {
        return Ok(None);
    };

    let is_between_epochs = subnet.challenge().is_some_and(|it| it.running().is_none());
    report.gaps.missing.retain(|gap| match gap.what {
        Subject::Leaderboard | Subject::Submissions | Subject::Totals | Subject::MinerRecord(_) => {
            false
        }
        Subject::Queue => is_between_epochs,
        _ => true,
    });
    Ok(Some(report))
}

/// Passes on what a monitor's `audit` lacks, or that it failed, to the report that it is part of.
pub(super) fn note_gaps(audit: &Result<Option<Report<Audit>>>, gaps: &mut Gaps) {
    match audit {
        Ok(Some(report)) => gaps.merge(report.gaps.clone()),
        Ok(None) => {}
        Err(error) => gaps.add_missing(Subject::Audit, error),
    }
}

fn filtered(
    subnet: &Subnet,
    full: &Result<FullAudit>,
    wanted: &WantedFindings,
) -> Result<Report<Audit>> {
    let filter = wanted.resolve(subnet)?;
    let full = full.as_ref().map_err(Clone::clone)?;

    // A filter on a hotkey that no finding can be about would pass for ever.
    if subnet.validators.known().is_some() {
        for hotkey in &filter.validators {
            subnet.require_validator(hotkey)?;
        }
    }
    Ok(Report::of(subnet, full.audit.clone().filtered(&filter)).and(full.gaps.clone()))
}

/// The audit, for a report that shows its verdicts beside other things and can do without them.
pub(super) fn optional(subnet: &Subnet, gaps: &mut Gaps) -> Option<Audit> {
    let full = Fact::if_offered(Subject::Audit, full(subnet)).or_note(gaps)?;
    gaps.merge(full.gaps);
    Some(full.audit)
}

/// The `wanted` findings of an audit. `None` if the validators that they name cannot be found.
pub(super) fn findings(
    subnet: &Subnet,
    audit: Audit,
    wanted: &WantedFindings,
    gaps: &mut Gaps,
) -> Option<Vec<Finding>> {
    let filter = Fact::of(Subject::WantedValidators, wanted.resolve(subnet)).or_note(gaps)?;
    Some(audit.filtered(&filter).findings)
}

pub(super) fn full(subnet: &Subnet) -> Result<FullAudit> {
    // Heartbeats and weights can be judged without epochs, and are most wanted when those fail.
    if let Err(error) = subnet.window.require()
        && (subnet.validators().is_empty() || error.kind != Kind::Unavailable)
    {
        return Err(error);
    }

    let mut gaps = Gaps::default();
    for epoch in subnet.epochs().iter().filter(|it| !it.has_whole_votes) {
        let why = "a vote has no score or no validator, so consensus cannot be worked out again";
        gaps.add_missing(Subject::Votes(epoch.id), why);
    }

    let contest = Contest::of(subnet);
    let focus = focus(subnet, &contest);
    let chain = chain_record(subnet, &mut gaps);
    let quorum_fraction = subnet.challenge().and_then(|it| it.config.quorum_fraction);
    let audit = audit::audit(&AuditInputs {
        focus,
        contest: &contest,
        epochs: subnet.epochs(),
        validators: subnet.validators(),
        roster: subnet.roster(),
        seat: subnet.seat(),
        changes: SeatHistory::of(subnet).changes(),
        chain: chain.as_ref(),
        quorum_fraction: quorum_fraction.unwrap_or(QUORUM),
        now: subnet.now,
    });
    Ok(FullAudit {
        audit,
        focus,
        chain,
        gaps,
    })
}

fn focus(subnet: &Subnet, contest: &Contest) -> Focus {
    if subnet.span == Span::Recent && contest.is_closed() {
        return Focus::ValidatorsAlone;
    }

    // The spec that is in force has not ended, for all that it was named.
    let reaches_newest = subnet.window.known().is_some_and(|it| it.reaches_newest);
    if subnet.span.ends_now() || (reaches_newest && !contest.has_stopped()) {
        Focus::Present
    } else {
        Focus::Past
    }
}

fn chain_record(subnet: &Subnet, gaps: &mut Gaps) -> Option<ChainRecord> {
    let report = chain_weights::weights(subnet).ok()?;
    for gap in report.gaps.missing {
        gaps.add(gap);
    }

    // An old block would clear a validator that has failed since, or accuse one that has mended.
    if report.body.age.block_is_stale != Some(false) {
        let why = "the node's newest final block is not known to be recent";
        gaps.add_missing(Subject::Chain, why);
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
