//! UIDs by the validator stake behind them.

use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use crate::analysis::backing::{self, Backed, Backer};
use crate::analysis::concentration::{self, Concentration};
use crate::analysis::votes::Identity;
use crate::analysis::weights::WeightSource;
use crate::chain::Alpha;
use crate::error::Result;
use crate::gaps::{Gaps, WarningKind};
use crate::ids::Hotkey;
use crate::rules;
use crate::subnet::Subnet;
use crate::subnet::validators::Validator;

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

/// By the UIDs that each validator tells the API it gives weight to.
pub fn from_targets(subnet: &Subnet) -> Result<Report<Backing>> {
    let validators = subnet.validators.require()?;
    let mut gaps = subnet.gaps();
    warn_of_unreported_targets(validators, &mut gaps);

    let backed = backing::by_targets(validators, subnet.roster());
    let body = Backing::new(WeightSource::WeightTargets, backed);
    Ok(Report::with_gaps(body, gaps.sorted()))
}

/// Shares that are worked out from targets leave out every validator that names none.
pub(super) fn warn_of_unreported_targets(validators: &[Validator], gaps: &mut Gaps) {
    let unreported: Vec<_> = validators
        .iter()
        .filter(|validator| validator.targets().is_empty())
        .map(|validator| Identity::of(&validator.hotkey, validators).label())
        .collect();

    if !unreported.is_empty() {
        let names = unreported.join(", ");
        let message =
            format!("the server gives no weight targets for {names}, whose stake is left out");
        gaps.add_warning(WarningKind::UnknownValue, message);
    }
}

/// By the weights on chain. The API gives only the validators' names.
pub fn from_chain(subnet: &Subnet) -> Result<Report<Backing>> {
    let chain = subnet.chain.require()?;
    let metagraph = &chain.metagraph;

    let mut backers = Vec::new();
    let mut inactive_validators = Vec::new();
    for &(uid, ref weights) in &chain.weights {
        let Some(setter) = metagraph.neuron(uid) else {
            continue;
        };
        // Weights stay in storage after their setter has lost its permit, and count for nothing.
        if weights.is_empty() || setter.validator_permit == Some(false) {
            continue;
        }

        let validator = Identity {
            uid: Some(uid),
            ..Identity::of(&setter.hotkey.into(), subnet.validators())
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
        row.is_burn &= chain.netuid == rules::NETUID;
    }

    let mut gaps = subnet.gaps();
    let on_chain = BackingOnChain {
        age: BlockAge::new(&chain.block, subnet.now, &mut gaps),
        inactive_validators,
    };
    let body = Backing {
        block: Some(chain.block.number),
        on_chain: Some(on_chain),
        ..Backing::new(WeightSource::Chain, backed)
    };
    Ok(Report::with_gaps(body, gaps))
}
