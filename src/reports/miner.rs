//! One miner: the API's record, and its recent epochs.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use crate::analysis::votes::Attempt;
use crate::ids::Hotkey;
use crate::subnet::dossiers::MinerDossier;
use crate::subnet::miners::Miner;
use crate::subnet::{Reply, Subnet};

#[derive(Serialize, JsonSchema)]
pub struct Profile {
    #[serde(skip)]
    pub hotkey: Hotkey,
    #[serde(flatten)]
    pub reply: Reply<Miner>,
    /// The recent epochs in which this miner was the challenger, newest first. Use these under v6,
    /// where the API's own scores for a miner are empty or stale.
    pub recent_epochs: Vec<Attempt>,
}

pub fn profile(subnet: &Subnet, miner: MinerDossier) -> Report<Profile> {
    let attempt = |epoch| Attempt::of(epoch, subnet.validators());
    let profile = Profile {
        recent_epochs: miner.epochs.iter().map(attempt).collect(),
        hotkey: miner.hotkey,
        reply: miner.record,
    };
    Report::with_gaps(profile, subnet.gaps())
}
