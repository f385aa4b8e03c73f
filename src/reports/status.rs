//! Whether validators are at work, and how recent submissions fared.

use serde::Serialize;

use super::Report;
use super::audit::{self, WantedFindings};
use crate::analysis::audit::{Audit, Finding};
use crate::analysis::contest::Contest;
use crate::analysis::liveness::{self, StatusSummary, ValidatorState};
use crate::gaps::Gaps;
use crate::subnet::dossiers::VerbatimLists;
use crate::subnet::miners::Submission;
use crate::subnet::validators::Validator;
use crate::subnet::{Reply, Subnet};

#[derive(Serialize)]
pub struct Status {
    pub validators: Reply<Vec<Validator>>,
    pub submissions: Reply<Vec<Submission>>,
    pub summary: StatusSummary,
    /// The audit's, over the last day. `None` if there could be no audit.
    pub findings: Option<Vec<Finding>>,
    /// The audit had no epoch, and so could not tell a faulty validator from one that is scoring.
    #[serde(skip)]
    pub are_scores_unaudited: bool,
    /// For the page. The report's JSON has it already.
    #[serde(skip)]
    pub contest: Contest,
}

pub fn status(subnet: &Subnet, lists: VerbatimLists, wanted: &WantedFindings) -> Report<Status> {
    let mut gaps = Gaps::default();
    let audit = audit::optional(subnet, &mut gaps);
    let states = states(subnet, &lists.validators, audit.as_ref());

    let status = Status {
        are_scores_unaudited: audit.as_ref().is_some_and(|audit| audit.epochs == 0),
        findings: audit.and_then(|audit| audit::findings(subnet, audit, wanted, &mut gaps)),
        summary: liveness::summary(states, &lists.submissions),
        validators: lists.validators,
        submissions: lists.submissions,
        contest: Contest::of(subnet),
    };
    Report::of(subnet, status).and(gaps)
}

/// The state of each of `validators`, in their order.
pub fn validator_states(subnet: &Subnet, validators: &[Validator]) -> Report<Vec<ValidatorState>> {
    let mut gaps = Gaps::default();
    let audit = audit::optional(subnet, &mut gaps);
    Report::of(subnet, states(subnet, validators, audit.as_ref())).and(gaps)
}

pub(super) fn states(
    subnet: &Subnet,
    validators: &[Validator],
    audit: Option<&Audit>,
) -> Vec<ValidatorState> {
    let mut states = liveness::states(validators, subnet.now);

    // The audit has read the votes, which say more than a heartbeat does.
    let judged = audit.map_or(&[][..], |audit| &audit.validators);
    for row in &mut states {
        let own = judged
            .iter()
            .find(|conduct| conduct.validator.hotkey == row.validator.hotkey);
        if let Some(state) = own.and_then(|conduct| conduct.state) {
            row.state = state;
        }
    }
    states
}
