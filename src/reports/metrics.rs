//! The figures that a monitor follows.

use super::audit::{self, Followed, WantedFindings};
use super::chain_overview::ChainOverview;
use super::{Report, target};
use crate::analysis::audit::Audit;
use crate::analysis::liveness::{self, ValidatorState};
use crate::analysis::position;
use crate::analysis::target::Target;
use crate::error::{Error, Result};
use crate::gaps::{Gaps, Subject};
use crate::subnet::validators::Validator;
use crate::subnet::{Fact, Subnet};

/// A part is `None` or empty if it could not be loaded, or if this era of the API has none.
pub struct Readings {
    pub chain: Option<ChainOverview>,
    pub audit: Result<Option<Report<Audit>>>,
    /// What looks like a slip in the validators that the user has named.
    pub mistake: Option<Error>,
    pub validators: Vec<(Validator, ValidatorState)>,
    pub target: Option<Target>,
    pub queue_length: Option<usize>,
}

/// Fails only if neither the chain nor one of the API's main endpoints answered.
pub fn readings(subnet: &Subnet, wanted: &WantedFindings) -> Result<Report<Readings>> {
    subnet.require_a_source()?;
    if subnet.challenge().is_none() && subnet.chain().is_none() {
        subnet.validators.require()?;
    }

    let mut gaps = Gaps::default();
    let followed = Followed::of(subnet, wanted);
    let audit = audit::for_monitor(subnet, &audit::full(subnet, &followed.lineup), &followed);
    audit::note_gaps(&audit, &mut gaps);
    let target = Fact::if_offered(Subject::Seat, target::target(subnet, &[])).or_note(&mut gaps);
    let validators = subnet.validators();
    let states = liveness::states(validators, subnet.now);
    let queue = subnet.queue.known().zip(subnet.challenge());

    let readings = Readings {
        chain: ChainOverview::of(subnet, &followed.lineup),
        audit,
        mistake: followed.mistake(),
        validators: validators.iter().cloned().zip(states).collect(),
        target: target.map(|report| report.into_part(&mut gaps)),
        queue_length: queue
            .map(|(queue, challenge)| position::waiting(queue, Some(challenge)).len()),
    };
    Ok(Report::of_sources(subnet, readings).and(gaps))
}
