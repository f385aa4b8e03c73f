//! UIDs by the validator stake behind them.

use schemars::JsonSchema;
use serde::Serialize;

use super::Report;
use super::chain_block::BlockAge;
use super::chain_weights::require_weights;
use crate::analysis::backing::{self, Backed};
use crate::analysis::concentration::{self, Concentration};
use crate::analysis::lineup::Lineup;
use crate::analysis::standing::Activity;
use crate::analysis::votes::Identity;
use crate::analysis::weights::WeightSource;
use crate::chain::state::ChainState;
use crate::error::Result;
use crate::gaps::{Gaps, WarningKind};
use crate::subnet::Subnet;
use crate::subnet::validators::Validator;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Backing {
    /// Where the validators' weights were read from.
    pub source: WeightSource,
    /// The block that was read. Null if the weights are the API's.
    pub block: Option<u64>,
    #[serde(flatten)]
    pub on_chain: Option<BackingOnChain>,
    /// The UIDs that validators give weight to, largest share of stake first.
    pub backing: Vec<Backed>,
    /// How much of the backing goes to the top few UIDs. Null if no UID has a known share.
    pub concentration: Option<Concentration>,
}

/// What only the chain can tell.
#[derive(Clone, Serialize, JsonSchema)]
pub struct BackingOnChain {
    #[serde(flatten)]
    pub age: BlockAge,
    /// The validators that the chain counts as inactive. Their stake is in the figures, but
    /// consensus ignores it until they set weights again.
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

/// By the weights on chain, or else by the UIDs that each validator tells the API it backs.
pub fn backing(subnet: &Subnet) -> Result<Report<Backing>> {
    subnet.require_a_source()?;
    let mut gaps = Gaps::default();

    let body = match subnet.chain() {
        Some(chain) if chain.weights.is_some() || !subnet.has_api() => {
            require_weights(chain)?;
            on_chain(subnet, chain, &mut gaps)
        }
        _ => {
            let validators = subnet.validators.require()?;
            warn_of_unreported_targets(validators, &mut gaps);
            let backed = backing::by_targets(validators, subnet.roster());
            Backing::new(WeightSource::WeightTargets, backed)
        }
    };
    Ok(Report::of_sources(subnet, body)
        .with_opening_in_json()
        .and(gaps))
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

fn on_chain(subnet: &Subnet, chain: &ChainState, gaps: &mut Gaps) -> Backing {
    let lineup = Lineup::of(subnet);
    let inactive = chain.neurons.iter().filter(|neuron| {
        chain.validates(neuron) && Activity::of(neuron, chain) == Some(Activity::Inactive)
    });

    let backed = backing::on_chain(chain, &lineup, |_| true);
    Backing {
        block: Some(chain.block),
        on_chain: Some(BackingOnChain {
            age: BlockAge::new(chain.made_at, subnet.now, gaps),
            inactive_validators: inactive.map(|it| lineup.identity_of(it)).collect(),
        }),
        ..Backing::new(WeightSource::Chain, backed)
    }
}
