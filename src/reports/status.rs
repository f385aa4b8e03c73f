//! Whether the subnet is paying, whether validators are at work, and how recent submissions fared.

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::audit::{self, Followed, WantedFindings};
use super::chain_overview::ChainOverview;
use crate::analysis::audit::{Audit, Finding};
use crate::analysis::contest::Contest;
use crate::analysis::lineup::Lineup;
use crate::analysis::liveness::{self, Liveness, StatusSummary, ValidatorState};
use crate::gaps::Gaps;
use crate::subnet::dossiers::VerbatimLists;
use crate::subnet::miners::Submission;
use crate::subnet::validators::{Validator, ValidatorRow};
use crate::subnet::{Extended, Reply, RowKeys, Subnet};

#[derive(Serialize, JsonSchema)]
pub struct Status {
    /// Whom the subnet pays, and how its validators stand on chain. Null if the chain was not read.
    pub chain: Option<ChainOverview>,
    /// `None` if the API's lists were not read.
    #[serde(flatten)]
    pub listed: Option<Listed>,
    /// The audit's findings over the last day, errors first. Null if there could be no audit.
    pub findings: Option<Vec<Finding>>,
    /// For the page. The report's JSON has it already.
    #[serde(skip)]
    pub contest: Contest,
}

#[derive(Serialize, JsonSchema)]
pub struct Listed {
    /// The API's reply that lists the validators, with a `state` added to each.
    pub validators: ValidatorList,
    /// The API's reply that lists recent submissions, as it was sent.
    pub submissions: Reply<Vec<Submission>>,
    /// Whether the validators are at work, and how recent submissions fared.
    pub summary: StatusSummary,
    /// The audit had no epoch, and so could not tell a faulty validator from one that is scoring.
    #[serde(skip)]
    pub are_scores_unaudited: bool,
}

/// The API's list of validators, with the state of each.
pub type ValidatorList = Extended<Vec<Validator>, RowState>;

#[derive(Clone, Serialize, JsonSchema)]
pub struct RowState {
    /// Whether it is at work, by its heartbeat and its votes.
    state: Liveness,
}

impl RowKeys for RowState {
    type Row = ValidatorRow;
    const LIST: &str = "validators";
}

pub fn with_states(
    reply: Reply<Vec<Validator>>,
    states: &[ValidatorState],
    now: Timestamp,
) -> ValidatorList {
    Extended::new(reply, |row| RowState {
        state: liveness::state_of(row, states, now),
    })
}

pub fn status(
    subnet: &Subnet,
    lists: Option<VerbatimLists>,
    wanted: &WantedFindings,
) -> Report<Status> {
    let mut gaps = Gaps::default();
    let followed = Followed::of(subnet, wanted);
    let audit = audit::optional(subnet, &followed.lineup, &mut gaps);

    let listed = lists.map(|lists| {
        let states = states(subnet, &lists.validators, audit.as_ref());
        Listed {
            are_scores_unaudited: audit.is_some() && subnet.epochs().is_empty(),
            validators: with_states(lists.validators, &states, subnet.now),
            summary: liveness::summary(states, &lists.submissions),
            submissions: lists.submissions,
        }
    });
    let status = Status {
        chain: ChainOverview::of(subnet, &followed.lineup),
        listed,
        findings: audit.and_then(|audit| followed.findings(audit, &mut gaps)),
        contest: Contest::of(subnet),
    };
    Report::of_sources(subnet, status).and(gaps)
}

/// The state of each of `validators`, in their order.
pub fn validator_states(subnet: &Subnet, validators: &[Validator]) -> Report<Vec<ValidatorState>> {
    let mut gaps = Gaps::default();
    let audit = audit::optional(subnet, &Lineup::of(subnet), &mut gaps);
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
