//! Whether validators are at work, and how recent submissions fared.

use serde::Serialize;

use super::{Report, contest};
use crate::analysis::liveness::{self, StatusSummary, ValidatorState};
use crate::api::miners::Submission;
use crate::api::validators::Validator;
use crate::api::{Api, Reply};
use crate::error::Result;

#[derive(Serialize)]
pub struct Status {
    pub validators: Reply<Vec<Validator>>,
    pub submissions: Reply<Vec<Submission>>,
    pub summary: StatusSummary,
}

pub async fn load(api: &Api) -> Result<Report<Status>> {
    let verbatim = api.verbatim();
    let contest = async { Ok(contest::load(api).await) };
    let (validators, submissions, contest) = tokio::try_join!(
        verbatim.validators(),
        verbatim.newest_submissions(),
        contest
    )?;

    let states = validator_states(api, validators).await;
    let status = Status {
        summary: liveness::summary(states, submissions),
        validators: validators.clone(),
        submissions: submissions.clone(),
    };
    Ok(Report::new(api, status).during(contest))
}

/// In the order of `validators`.
pub async fn validator_states(api: &Api, validators: &[Validator]) -> Vec<ValidatorState> {
    liveness::states(validators, api.now())
}
