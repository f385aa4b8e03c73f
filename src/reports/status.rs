//! Whether validators are at work, and how recent submissions fared.

use serde::Serialize;

use super::audit::{self, WantedFindings};
use super::{Report, contest};
use crate::analysis::audit::{Audit, Finding};
use crate::analysis::contest::Contest;
use crate::analysis::liveness::{self, StatusSummary, ValidatorState};
use crate::api::miners::Submission;
use crate::api::validators::Validator;
use crate::api::window::Span;
use crate::api::{Api, Reply};
use crate::error::Result;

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

pub async fn load(api: &Api, wanted: &WantedFindings) -> Result<Report<Status>> {
    let verbatim = api.verbatim();
    let verdicts = async {
        Ok(tokio::join!(
            audit::beside(api, Span::Recent),
            contest::load(api)
        ))
    };
    let ((audit, contest), validators, submissions) = tokio::try_join!(
        verdicts,
        verbatim.validators(),
        verbatim.newest_submissions()
    )?;

    let states = states(api, validators, audit.as_ref());
    let status = Status {
        are_scores_unaudited: audit.as_ref().is_some_and(|audit| audit.epochs == 0),
        findings: audit::findings_of(api, audit, wanted).await,
        summary: liveness::summary(states, submissions),
        validators: validators.clone(),
        submissions: submissions.clone(),
        contest: contest.clone(),
    };
    Ok(Report::new(api, status).during(contest))
}

/// In the order of `validators`.
pub async fn validator_states(api: &Api, validators: &[Validator]) -> Vec<ValidatorState> {
    let audit = audit::beside(api, Span::Recent).await;
    states(api, validators, audit.as_ref())
}

fn states(api: &Api, validators: &[Validator], audit: Option<&Audit>) -> Vec<ValidatorState> {
    let mut states = liveness::states(validators, api.now());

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
