//! The epoch in progress, and whose votes it still needs.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::audit::quorum::{self, Turnout};
use crate::analysis::contest::Contest;
use crate::analysis::votes::Names;
use crate::subnet::challenge::Challenge;
use crate::subnet::{Reply, Subnet};

#[derive(Serialize, JsonSchema)]
pub struct CurrentEpoch {
    #[serde(flatten)]
    pub reply: Reply<Challenge>,
    /// How near the epoch is to quorum, and whose votes it still needs. Null if no epoch is in
    /// progress, or if that is not known.
    pub turnout: Option<Turnout>,
    #[serde(skip)]
    pub is_stalled: bool,
    #[serde(skip)]
    pub is_believed: bool,
    #[serde(skip)]
    pub names: Names,
}

/// `reply` is the server's as it came, whether or not it can be believed.
pub fn current_epoch(subnet: &Subnet, reply: Reply<Challenge>) -> Report<CurrentEpoch> {
    let epoch = CurrentEpoch {
        reply,
        turnout: turnout(subnet),
        is_stalled: Contest::of(subnet).is_halted(),
        is_believed: subnet.challenge().is_some(),
        names: Names::of(subnet.validators()),
    };
    Report::of(subnet, epoch)
}

pub(super) fn turnout(subnet: &Subnet) -> Option<Turnout> {
    let preceding = subnet.preceding_epochs.known()?;
    Some(quorum::turnout(
        subnet.challenge()?,
        preceding,
        subnet.validators.known()?,
    ))
}
