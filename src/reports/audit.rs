//! The audit of today's validators, and of a window's epochs.

use super::Report;
use crate::analysis::audit::chain::{self, OnChain};
use crate::analysis::audit::{
    self, Audit, AuditInputs, Finding, FindingFilter, FindingKind, Focus,
};
use crate::analysis::contest::Contest;
use crate::analysis::lineup::Lineup;
use crate::analysis::seat::SeatHistory;
use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::gaps::{Gaps, Subject, WarningKind};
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

/// The subnet's validators, with those that the user has asked about among them.
pub(super) struct Followed<'a> {
    pub lineup: Lineup<'a>,
    pub filter: FindingFilter,
    /// Why each of the others could not be found.
    pub unknown: Vec<(WhichValidator, Error)>,
}

impl<'a> Followed<'a> {
    pub fn of(subnet: &'a Subnet, wanted: &WantedFindings) -> Self {
        let mut lineup = Lineup::of(subnet);
        let (mut hotkeys, mut unknown) = (Vec::new(), Vec::new());
        for which in &wanted.validators {
            let asked = lineup.hotkey_of(which);
            match asked.and_then(|asked| Ok([lineup.ask_about(&asked)?, asked])) {
                Ok(present_and_asked) => hotkeys.extend(present_and_asked),
                Err(error) => unknown.push((which.clone(), error)),
            }
        }

        let filter = FindingFilter {
            validators: Some(hotkeys).filter(|_| !wanted.validators.is_empty()),
            ignored: wanted.ignored.clone(),
        };
        Self {
            lineup,
            filter,
            unknown,
        }
    }

    /// The filter, unless a validator could not be found.
    pub fn require_all(&self) -> Result<&FindingFilter> {
        match self.unknown.first() {
            Some((_, error)) => Err(error.clone()),
            None => Ok(&self.filter),
        }
    }

    /// The wanted findings of `audit`. `None`, with a gap, if a validator could not be found.
    pub fn findings(&self, audit: Audit, gaps: &mut Gaps) -> Option<Vec<Finding>> {
        let filter = Fact::of(Subject::WantedValidators, self.require_all()).or_note(gaps)?;
        Some(audit.filtered(filter).findings)
    }
}

/// An audit with every finding, and what other reports need to know of how it was made.
pub(super) struct FullAudit {
    pub audit: Audit,
    pub focus: Focus,
    /// What it could not judge, beyond what the subnet lacks.
    pub gaps: Gaps,
}

pub fn audit(subnet: &Subnet, wanted: &WantedFindings) -> Result<Report<Audit>> {
    subnet.require_a_source()?;
    let followed = Followed::of(subnet, wanted);
    filtered(subnet, &full(subnet, &followed.lineup), &followed)
}

/// The audit as a monitor has it, beside other reports on the same subnet. `None` on a server of
/// the v5 era, which has nothing to audit.
///
/// Its gaps are only those that bear on the audit.
pub(super) fn for_monitor(
    subnet: &Subnet,
    full: &Result<FullAudit>,
    followed: &Followed<'_>,
) -> Result<Option<Report<Audit>>> {
    let Some(mut report) = filtered(subnet, full, followed).or_none(Absent::Endpoint)? else {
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
    followed: &Followed<'_>,
) -> Result<Report<Audit>> {
    let filter = followed.require_all()?;
    let full = full.as_ref().map_err(Clone::clone)?;
    let audit = full.audit.clone().filtered(filter);
    Ok(Report::of_sources(subnet, audit).and(full.gaps.clone()))
}

/// The audit, for a report that shows its verdicts beside other things and can do without them.
pub(super) fn optional(subnet: &Subnet, lineup: &Lineup<'_>, gaps: &mut Gaps) -> Option<Audit> {
    let full = Fact::if_offered(Subject::Audit, full(subnet, lineup)).or_note(gaps)?;
    gaps.merge(full.gaps);
    Some(full.audit)
}

pub(super) fn full(subnet: &Subnet, lineup: &Lineup<'_>) -> Result<FullAudit> {
    let contest = Contest::of(subnet);
    let focus = focus(subnet, &contest);
    require_something_to_judge(subnet, focus)?;

    let mut gaps = Gaps::default();
    for epoch in subnet.epochs().iter().filter(|it| !it.has_whole_votes) {
        let why = "a vote has no score or no validator, so consensus cannot be worked out again";
        gaps.add_missing(Subject::Votes(epoch.id), why);
    }

    let quorum_fraction = subnet.challenge().and_then(|it| it.config.quorum_fraction);
    let seats = SeatHistory::of(subnet);
    let inputs = AuditInputs {
        focus,
        contest: &contest,
        epochs: subnet.epochs(),
        validators: subnet.validators(),
        roster: subnet.roster(),
        seat: subnet.seat(),
        changes: seats.changes(),
        chain: subnet.chain().map(|state| OnChain {
            state,
            lineup,
            own_hotkeys: &subnet.own_hotkeys,
        }),
        is_chain_on: subnet.chain.is_offered(),
        quorum_fraction: quorum_fraction.unwrap_or(QUORUM),
        now: subnet.now,
    };
    if let Some(message) = chain::api_behind(&inputs) {
        gaps.add_warning(WarningKind::ApiBehind, message);
    }

    let audit = audit::audit(&inputs);
    Ok(FullAudit { audit, focus, gaps })
}

/// The chain, heartbeats and weights can be judged without epochs, and are most wanted when those
/// fail. But they say nothing of a period that is past.
fn require_something_to_judge(subnet: &Subnet, focus: Focus) -> Result<()> {
    let Err(error) = subnet.window.require() else {
        return Ok(());
    };
    match subnet.chain() {
        Some(_) if focus != Focus::Past => Ok(()),
        Some(_) if !subnet.has_api() => {
            let message = "only the API can tell of a past period, and it was not read";
            Err(Error::unavailable(message).hint("leave out the period to judge the present"))
        }
        _ if subnet.validators().is_empty() || error.kind != Kind::Unavailable => Err(error),
        _ => Ok(()),
    }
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
