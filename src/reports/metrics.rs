//! The figures that a monitor follows, from one look at the API.

use super::audit::{ChainAccess, WantedFindings};
use super::gather::if_offered;
use super::{Report, contest, monitored_audit, target};
use crate::analysis::audit::Audit;
use crate::analysis::liveness::{self, ValidatorState};
use crate::analysis::position;
use crate::analysis::target::Target;
use crate::api::Api;
use crate::api::validators::Validator;
use crate::error::Result;

/// A part is `None` or empty if it could not be loaded, or if this era of the API has none.
pub struct Readings {
    pub audit: Result<Option<Report<Audit>>>,
    pub validators: Vec<(Validator, ValidatorState)>,
    pub target: Option<Target>,
    pub queue_length: Option<usize>,
}

/// Fails only if neither of the main endpoints answers.
pub async fn load(
    api: &Api,
    wanted: &WantedFindings,
    chain: Option<&ChainAccess>,
) -> Result<Report<Readings>> {
    let (audit, validators, challenge, queue) = tokio::join!(
        monitored_audit::load(api, wanted, chain),
        api.validators(),
        api.challenge(),
        api.whole_queue(),
    );
    if let (Err(error), Err(_)) = (&validators, &challenge) {
        return Err(error.clone());
    }
    let (target, contest) = tokio::join!(Box::pin(target::load(api, &[])), contest::load(api));

    let validators = api.validators_if_available().await;
    let states = liveness::states(validators, api.now());
    let challenge = if_offered(api, "the epoch in progress", challenge);
    let queue = if_offered(api, "the queue", queue);

    let readings = Readings {
        audit,
        validators: validators.iter().cloned().zip(states).collect(),
        target: if_offered(api, "the seat", target).map(|report| report.body),
        queue_length: queue
            .zip(challenge)
            .map(|(queue, challenge)| position::waiting(queue, Some(challenge)).len()),
    };
    Ok(Report::new(api, readings).during(contest))
}
