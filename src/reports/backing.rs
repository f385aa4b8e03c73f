//! UIDs by the validator stake behind them.

use serde::Serialize;

use super::chain_block::BlockAge;
use super::chain_weights::with_names;
use super::{Report, gather};
use crate::analysis::backing::{self, Backed, Backer};
use crate::analysis::concentration::{self, Concentration};
use crate::analysis::votes::Identity;
use crate::analysis::weights::WeightSource;
use crate::api::Api;
use crate::chain::{Alpha, ChainLook, ChainReader};
use crate::error::Result;
use crate::ids::Hotkey;
use crate::rules;

#[derive(Clone, Serialize)]
pub struct Backing {
    pub source: WeightSource,
    pub block: Option<u64>,
    #[serde(flatten)]
    pub on_chain: Option<BackingOnChain>,
    pub backing: Vec<Backed>,
    pub concentration: Option<Concentration>,
}

/// What only the chain can tell.
#[derive(Clone, Serialize)]
pub struct BackingOnChain {
    #[serde(flatten)]
    pub age: BlockAge,
    /// Their stake is in the figures, but consensus ignores it until they set weights again.
    pub inactive_validators: Vec<Identity>,
}

impl Backing {
    fn new(source: WeightSource, backing: Vec<Backed>) -> Self {
        let concentration = concentration::of(backing.iter().filter_map(|row| row.share));
        Self {
            source,
            block: None,
            on_chain: None,
            backing,
            concentration,
        }
    }
}

pub async fn from_targets(api: &Api) -> Result<Report<Backing>> {
    let (validators, roster) = tokio::join!(api.validators(), api.roster_if_available());
    let validators = validators?;

    gather::warn_of_unreported_targets(api, validators);
    let backed = backing::by_targets(validators, roster);
    Ok(Report::new(
        api,
        Backing::new(WeightSource::WeightTargets, backed),
    ))
}

/// The API gives only the validators' names.
pub async fn from_chain(api: &Api, chain: &ChainReader, netuid: u16) -> Result<Report<Backing>> {
    let read = chain.read(async |ChainLook { block, .. }: &ChainLook| {
        let (metagraph, weights, time) =
            tokio::join!(block.metagraph(netuid), block.weights(netuid), block.time());
        Ok((block.number(), metagraph?, weights?, time))
    });
    let ((block, metagraph, weights, time), named) = with_names(api, netuid, read).await?;

    let mut backers = Vec::new();
    let mut inactive_validators = Vec::new();
    for (uid, weights) in weights {
        let Some(setter) = metagraph.neuron(uid) else {
            continue;
        };
        // Weights stay in storage after their setter has lost its permit, and count for nothing.
        if weights.is_empty() || setter.validator_permit == Some(false) {
            continue;
        }

        let validator = Identity {
            uid: Some(uid),
            ..Identity::of(&setter.hotkey.into(), named)
        };
        if setter.is_inactive_validator() {
            inactive_validators.push(validator.clone());
        }
        let parts = weights.iter().map(|weight| (weight.uid, weight.share));
        backers.push(Backer {
            validator,
            stake: setter.stake.map(Alpha::whole),
            parts: parts.collect(),
        });
    }

    let hotkey_of = |uid| Some(Hotkey::from(metagraph.neuron(uid)?.hotkey));
    let mut backed = backing::by_parts(&backers, hotkey_of);
    for row in &mut backed {
        // Only our own subnet's burn UID is known.
        row.is_burn &= netuid == rules::NETUID;
    }

    let mut gaps = api.gaps();
    let on_chain = BackingOnChain {
        age: BlockAge::new(time, api.now(), &mut gaps),
        inactive_validators,
    };
    let body = Backing {
        block: Some(block),
        on_chain: Some(on_chain),
        ..Backing::new(WeightSource::Chain, backed)
    };
    Ok(Report::with_gaps(body, gaps))
}
