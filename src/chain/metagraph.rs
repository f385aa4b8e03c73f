//! A subnet's neurons, and the settings that they live under.

use scale_decode::DecodeAsType;
use serde::Serialize;

use super::{Alpha, BLOCKS_A_DAY, Block, Tao, no_subnet};
use crate::address::Address;
use crate::error::{Error, Result};
use crate::stats::round;

/// The settings, then a list for each figure, by UID. Some come back empty, so none is indexed.
#[derive(DecodeAsType)]
struct RawMetagraph {
    owner_hotkey: [u8; 32],
    tempo: u64,
    activity_cutoff: u64,
    immunity_period: u64,
    burn: u64,
    commit_reveal_weights_enabled: bool,
    commit_reveal_period: u64,
    hotkeys: Vec<[u8; 32]>,
    coldkeys: Vec<[u8; 32]>,
    active: Vec<bool>,
    validator_permit: Vec<bool>,
    last_update: Vec<u64>,
    emission: Vec<u64>,
    dividends: Vec<u16>,
    incentives: Vec<u16>,
    consensus: Vec<u16>,
    block_at_registration: Vec<u64>,
    alpha_stake: Vec<u64>,
    tao_stake: Vec<u64>,
    total_stake: Vec<u64>,
}

pub struct Metagraph {
    /// The blocks from one payment of emission to the next.
    pub tempo: u64,
    /// The blocks after its last update for which a validator stays active. This is the one in
    /// force: newer runtimes work it out from the tempo, and ignore the `ActivityCutoff` entry.
    pub activity_cutoff: u64,
    /// The blocks for which a new neuron cannot be replaced.
    pub immunity_period: u64,
    pub registration_cost: Tao,
    pub commit_reveal: CommitReveal,
    /// By UID.
    pub neurons: Vec<Neuron>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct CommitReveal {
    pub enabled: bool,
    /// The tempos from a commit to its reveal.
    pub period: u64,
}

#[derive(Serialize)]
pub struct Neuron {
    pub uid: u16,
    pub hotkey: Address,
    pub coldkey: Option<Address>,
    /// What consensus weighs: its alpha, and its TAO at the root's weight.
    pub stake: Option<Alpha>,
    pub alpha_stake: Option<Alpha>,
    pub tao_stake: Option<Tao>,
    pub incentive: Option<f64>,
    pub dividends: Option<f64>,
    pub consensus: Option<f64>,
    /// In alpha, each tempo.
    pub emission: Option<Alpha>,
    /// If every tempo paid what the last one did.
    pub alpha_per_day: Option<Alpha>,
    pub validator_permit: Option<bool>,
    /// Whether its last update was within the activity cutoff when the last tempo ended.
    pub active: Option<bool>,
    pub last_update: Option<u64>,
    pub registered_at_block: Option<u64>,
    pub immune_until_block: Option<u64>,
    pub is_immune: Option<bool>,
    /// The subnet owner's hotkey stays immune after its period has ended.
    pub is_owner: bool,
}

impl Neuron {
    /// Miners set no weights, so nearly all of them are inactive too, and it means nothing.
    pub fn is_inactive_validator(&self) -> bool {
        self.validator_permit == Some(true) && self.active == Some(false)
    }
}

impl Metagraph {
    pub fn neuron(&self, uid: u16) -> Option<&Neuron> {
        self.neurons.get(usize::from(uid))
    }
}

impl RawMetagraph {
    fn neuron(&self, uid: u16, hotkey: [u8; 32], block: u64) -> Neuron {
        let row = usize::from(uid);
        let alpha = |column: &[u64]| column.get(row).copied().map(Alpha);
        let score = |column: &[u16]| column.get(row).copied().map(fraction);

        let emission = alpha(&self.emission);
        let registered_at = self.block_at_registration.get(row).copied();
        let immune_until = registered_at.map(|at| at.saturating_add(self.immunity_period));
        let is_owner = hotkey == self.owner_hotkey;

        Neuron {
            uid,
            hotkey: Address(hotkey),
            coldkey: self.coldkeys.get(row).copied().map(Address),
            stake: alpha(&self.total_stake),
            alpha_stake: alpha(&self.alpha_stake),
            tao_stake: self.tao_stake.get(row).copied().map(Tao),
            incentive: score(&self.incentives),
            dividends: score(&self.dividends),
            consensus: score(&self.consensus),
            emission,
            alpha_per_day: emission.and_then(|emission| per_day(emission, self.tempo)),
            validator_permit: self.validator_permit.get(row).copied(),
            active: self.active.get(row).copied(),
            last_update: self.last_update.get(row).copied(),
            registered_at_block: registered_at,
            immune_until_block: immune_until,
            is_immune: immune_until.map(|until| is_owner || block < until),
            is_owner,
        }
    }
}

/// The chain writes 1 as the largest `u16`.
fn fraction(score: u16) -> f64 {
    round(f64::from(score) / f64::from(u16::MAX))
}

fn per_day(each_tempo: Alpha, tempo: u64) -> Option<Alpha> {
    let billionths = each_tempo.0.checked_mul(BLOCKS_A_DAY)?.checked_div(tempo)?;
    Some(Alpha(billionths))
}

impl Block {
    pub async fn metagraph(&self, netuid: u16) -> Result<Metagraph> {
        let raw: Option<RawMetagraph> = self
            .call("SubnetInfoRuntimeApi", "get_metagraph", (netuid,))
            .await?;
        let raw = raw.ok_or_else(|| no_subnet(netuid))?;

        let neurons = (0..=u16::MAX)
            .zip(&raw.hotkeys)
            .map(|(uid, hotkey)| raw.neuron(uid, *hotkey, self.number()));
        Ok(Metagraph {
            tempo: raw.tempo,
            activity_cutoff: raw.activity_cutoff,
            immunity_period: raw.immunity_period,
            registration_cost: Tao(raw.burn),
            commit_reveal: CommitReveal {
                enabled: raw.commit_reveal_weights_enabled,
                period: raw.commit_reveal_period,
            },
            neurons: neurons.collect(),
        })
    }

    /// By UID: the part of each validator's weight that consensus upheld in the last tempo.
    pub async fn validator_trust(&self, netuid: u16) -> Result<Vec<f64>> {
        let scores: Vec<u16> = self.figure("ValidatorTrust", (netuid,)).await?;
        if scores.is_empty() {
            return Err(Error::unavailable("the chain has none for this subnet yet"));
        }
        Ok(scores.into_iter().map(fraction).collect())
    }
}
