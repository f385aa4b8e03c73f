//! UIDs by the validator stake behind them.

use serde::Serialize;

use super::Report;
use crate::analysis::backing::{self, Backed, Backer};
use crate::analysis::concentration::{self, Concentration};
use crate::analysis::votes::Identity;
use crate::analysis::weights::WeightSource;
use crate::api::Api;
use crate::chain::{Alpha, Chain};
use crate::error::Result;
use crate::ids::Hotkey;
use crate::rules;

#[derive(Clone, Serialize)]
pub struct Backing {
    pub source: WeightSource,
    pub block: Option<u64>,
    pub backing: Vec<Backed>,
    pub concentration: Option<Concentration>,
}

impl Backing {
    fn new(source: WeightSource, block: Option<u64>, backing: Vec<Backed>) -> Self {
        let concentration = concentration::of(backing.iter().filter_map(|row| row.share));
        Self {
            source,
            block,
            backing,
            concentration,
        }
    }
}

pub async fn from_targets(api: &Api) -> Result<Report<Backing>> {
    let (validators, roster) = tokio::join!(api.validators(), api.roster_if_available());
    let backed = backing::by_targets(validators?, roster);
    Ok(Report::new(
        api,
        Backing::new(WeightSource::WeightTargets, None, backed),
    ))
}

/// The API gives only the validators' names.
pub async fn from_chain(api: &Api, chain: &Chain, netuid: u16) -> Result<Report<Backing>> {
    let block = chain.finalized().await?;
    let (neurons, weights, named) = tokio::join!(
        block.neurons(netuid),
        block.weights(netuid),
        api.validators_if_available()
    );
    let neurons = neurons?;
    let neuron = |uid: u16| neurons.get(usize::from(uid));

    let mut backers = Vec::new();
    for (uid, parts) in weights? {
        // Weights stay in storage after their setter has lost its permit, and count for nothing.
        let Some(setter) = neuron(uid).filter(|setter| setter.validator_permit != Some(false))
        else {
            continue;
        };
        backers.push(Backer {
            validator: Identity {
                uid: Some(uid),
                ..Identity::of(&setter.hotkey.into(), named)
            },
            stake: setter.stake.map(Alpha::whole),
            parts,
        });
    }

    let mut backed = backing::by_parts(&backers, |uid| Some(Hotkey::from(neuron(uid)?.hotkey)));
    for row in &mut backed {
        // Only our own subnet's burn UID is known.
        row.is_burn &= netuid == rules::NETUID;
    }
    Ok(Report::new(
        api,
        Backing::new(WeightSource::Chain, Some(block.number()), backed),
    ))
}
