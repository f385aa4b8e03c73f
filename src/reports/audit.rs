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
use crate::ids::Hotkey;
use crate::rules::consensus::QUORUM;
use crate::subnet::lookup::WhichValidator;
use crate::subnet::source::Source;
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
    /// Each that was asked for, and its present hotkey or why it could not be found.
    asked: Vec<(String, Result<Hotkey>)>,
    subnet: &'a Subnet,
}

impl<'a> Followed<'a> {
    pub fn of(subnet: &'a Subnet, wanted: &WantedFindings) -> Self {
        let mut lineup = Lineup::of(subnet);
        let (mut hotkeys, mut asked) = (Vec::new(), Vec::new());
        for which in &wanted.validators {
            let given = lineup.hotkey_of(which);
            let present = given.clone().and_then(|given| lineup.ask_about(&given));
            hotkeys.extend([given, present.clone()].into_iter().flatten());
            asked.push((which.to_string(), present));
        }

        let filter = FindingFilter {
            validators: Some(hotkeys).filter(|_| !wanted.validators.is_empty()),
            ignored: wanted.ignored.clone(),
        };
        Self {
            lineup,
            filter,
            asked,
            subnet,
        }
    }

    fn failures(&self) -> impl Iterator<Item = &Error> {
        self.asked
            .iter()
            .filter_map(|(_, found)| found.as_ref().err())
    }

    /// The filter, unless a validator could not be found.
    pub fn require_all(&self) -> Result<&FindingFilter> {
        self.failures()
            .next()
            .map_or(Ok(&self.filter), |error| Err(error.clone()))
    }

    /// What looks like a slip of the user's: a name that fits several, or that none was found.
    pub fn mistake(&self) -> Option<Error> {
        let absent = self.failures().filter(|it| it.is_absent(Absent::Match));
        let are_all_absent = absent.count() == self.asked.len();
        let mut failures = self.failures();
        failures
            .find(|it| are_all_absent || it.kind == Kind::InvalidInput)
            .cloned()
    }

    /// The wanted findings of `audit`. `None`, with a gap, if a validator could not be found.
    pub fn findings(&self, audit: Audit, gaps: &mut Gaps) -> Option<Vec<Finding>> {
        Fact::of(Subject::WantedValidators, self.require_all()).or_note(gaps)?;
        Some(self.narrow(audit).findings)
    }

    /// The audit of those that are followed, with a finding for each that is not there to audit.
    fn narrow(&self, audit: Audit) -> Audit {
        let mut audit = audit.filtered(&self.filter);
        let subnet = self.subnet;
        let source = match (&subnet.validators, &subnet.api) {
            (Fact::Known(_), _) => Source::Api,
            (_, Fact::NotOffered) => Source::Chain,
            _ => return audit,
        };

        let kind = FindingKind::UnlistedValidator;
        for (asked_for, found) in &self.asked {
            let who = found
                .as_ref()
                .ok()
                .map(|hotkey| self.lineup.identity(hotkey));
            // The chain speaks for one that it has, or has had.
            let is_there = who.as_ref().is_some_and(|who| {
                subnet.chain().is_some() || self.lineup.find(&who.hotkey).is_some()
            });
            if is_there {
                audit
                    .cleared
                    .add(source, kind.as_str(), asked_for, "is listed again");
            } else if subnet.chain.gap().is_none() && !self.filter.ignored.contains(&kind) {
                audit
                    .findings
                    .insert(0, Finding::unlisted(asked_for, who.as_ref(), source));
            }
        }
        audit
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
    followed.require_all()?;
    filtered(subnet, &full(subnet, &followed.lineup), &followed)
}

/// The audit as a monitor has it, beside other reports on the same subnet. `None` on a server of
/// the v5 era, which has nothing to audit.
///
/// A followed validator that cannot be found is a finding there, so that the others are still
/// watched. Its gaps are only those that bear on the audit.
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
    let full = full.as_ref().map_err(Clone::clone)?;
    let audit = followed.narrow(full.audit.clone());

    let mut gaps = full.gaps.clone();
    let is_named = audit
        .findings
        .iter()
        .any(|it| it.kind == FindingKind::UnlistedValidator);
    if let Some(error) = followed.failures().next().filter(|_| !is_named) {
        gaps.add_missing(Subject::WantedValidators, error);
    }
    Ok(Report::of_sources(subnet, audit)
        .with_opening_in_json()
        .and(gaps))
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
        has_every_epoch: gaps.missing.is_empty()
            && !subnet
                .gaps()
                .missing
                .iter()
                .any(|it| it.what.is_of_epochs()),
        has_seat_history: subnet.winner_history.gap().is_none() || subnet.takeovers.gap().is_none(),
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
            let message = "a past period can be audited only from the API, which was not read";
            Err(Error::unavailable(message).hint("leave out the period to audit the present"))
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
