//! The figures behind each kind of finding.

use std::collections::BTreeMap;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;

use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::state::PendingCommit;
use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;

#[derive(Clone, Serialize, JsonSchema)]
#[serde(untagged)]
#[schemars(extend("x-one-column" = true))]
pub enum Figures {
    /// For `subnet_halted`.
    Halt {
        /// The number of validators that send no heartbeat.
        offline: usize,
        /// The number of validators that the API lists.
        validators: usize,
    },
    /// For `seat_uid_reassigned`.
    Reassignment {
        /// The UID that the seat's weight goes to.
        uid: u16,
        /// The hotkey that holds it now.
        holder: Hotkey,
    },
    /// For `deregistered`.
    Deregistration {
        /// The block at which it lost its UID. Null if unknown.
        block: Option<u64>,
        /// The hotkey that holds that UID now. Null if unknown.
        holder: Option<Address>,
    },
    /// For `offline_validator`.
    LastHeartbeat {
        /// The time of its last heartbeat. Null if the API has none.
        #[schemars(with = "Option<Time>")]
        last_seen: Option<Timestamp>,
    },
    /// For `unlisted_validator`.
    Unlisted {
        /// The name, UID or hotkey that you gave.
        asked_for: String,
    },
    /// For `inactive_on_chain`, when it has no permit.
    NoPermit {
        /// Always false.
        validator_permit: bool,
        /// Its stake, in alpha. Null if unknown.
        stake: Option<Alpha>,
    },
    /// For `inactive_on_chain`, and for `stale_weights` from the chain.
    LastUpdate {
        /// The age of its last weights, in blocks.
        blocks_since_update: Option<u64>,
        /// The age at which weights stop counting, in blocks.
        activity_cutoff: u64,
    },
    /// For `stale_weights` from the API.
    LastWeights {
        /// When it last set weights, by its own report.
        #[schemars(with = "Time")]
        last_set_weights_at: Timestamp,
    },
    /// For `rejecting_validator`.
    Rejections {
        /// The number of packs in a row that it rejected and others scored.
        rejections: usize,
        /// The reason that it gave most often.
        reason: String,
    },
    /// For `degraded_validator`.
    Decline {
        /// The number of its latest votes that are low.
        votes: usize,
        /// Their mean distance from its peers' median, in points. It is negative.
        points: f64,
    },
    /// For `consensus_mismatch`.
    Recount {
        /// The server's consensus score, in points. Null if it has none.
        stated: Option<f64>,
        /// The score that the listed votes give, in points. Null if they give none.
        recounted: Option<f64>,
    },
    /// For `quorum_missed`.
    Turnout {
        /// The number of votes that did not reject the pack.
        valid_votes: usize,
    },
    /// For `incomplete_vote`.
    Incomplete {
        /// The number of scenarios that the vote has.
        scenarios: usize,
        /// The number that it should have.
        expected: usize,
    },
    /// For `wrong_pack_vote`.
    WrongPack {
        /// The hash of the pack that it voted on.
        voted: PackHash,
        /// The hash of the epoch's challenger.
        challenger: PackHash,
    },
    /// For `biased_validator`.
    Bias {
        /// Its mean distance from its peers' median, as a share of full marks: -0.01 is 1% below.
        bias: f64,
        /// The standard error of `bias`, as a share of full marks.
        standard_error: Option<f64>,
        /// The number of votes that it was measured on.
        votes: usize,
    },
    /// For `stuck_validator`.
    Stuck {
        /// The score that it gave each time, in points.
        score: f64,
        /// The number of packs in a row that got it.
        votes: usize,
    },
    /// For `blind_scenario`.
    Blind {
        /// The scenarios in which it alone keeps giving 0.
        scenarios: Vec<String>,
        /// The longest run of such votes.
        votes: usize,
    },
    /// For `silent_validator`.
    Silence {
        /// The number of epochs in a row without its vote.
        epochs_missed: usize,
    },
    /// For `flaky_validator`.
    Attendance {
        /// The number of epochs that it voted in.
        votes: usize,
        /// The number that it should have voted in.
        epochs: usize,
        /// The share of those that its median peer voted in, from 0 to 1.
        peers_rate: f64,
    },
    /// For `weights_off_seat` and `split_weights`.
    Targets {
        /// The UIDs that it tells the API that it backs.
        targets: Vec<u16>,
        /// The seat's UID.
        seat: u16,
    },
    /// For `weights_mismatch`.
    Mismatch {
        /// The UIDs that it tells the API that it backs.
        targets: Vec<u16>,
        /// Its weights on chain, as pairs of a UID and a share from 0 to 1.
        on_chain: Vec<(u16, f64)>,
    },
    /// For `low_vtrust`.
    Vtrust {
        /// Its vtrust, from 0 to 1.
        validator_trust: f64,
    },
    /// For `unpaid_weights`.
    Unpaid {
        /// The UID that gets most of its weight.
        uid: u16,
        /// The share of its weight that goes there, from 0 to 1.
        share: f64,
    },
    /// For `unrevealed_commit`: its oldest commit.
    Commit(PendingCommit),
    /// For `permit_at_risk`.
    Margin {
        /// Its stake, in alpha.
        stake: Option<Alpha>,
        /// The stake that a permit takes, in alpha.
        needed: f64,
    },
    /// For `pruning_risk`.
    Rank {
        /// Its place in the order in which UIDs are lost. The next registration takes number 1.
        pruning_rank: usize,
    },
    /// For `outdated_validator`: whichever of `release`, `bench` and `model` it is behind in.
    Outdated(BTreeMap<&'static str, Difference>),
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct Difference {
    /// What it runs.
    pub own: String,
    /// What most validators run.
    pub usual: String,
}
