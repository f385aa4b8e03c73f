//! Whether the subnet is paying, and how its validators stand, by the chain.

use schemars::JsonSchema;
use serde::Serialize;

use super::chain_block::BlockAge;
use crate::analysis::lineup::Lineup;
use crate::analysis::payout::Payout;
use crate::analysis::standing::{self, Standing};
use crate::chain::Tao;
use crate::gaps::Gaps;
use crate::subnet::Subnet;

#[derive(Clone, Serialize, JsonSchema)]
pub struct ChainSummary {
    /// The subnet's number.
    pub netuid: u16,
    /// The subnet's name, as its owner has set it.
    pub name: Option<String>,
    /// The number of the block that was read.
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// The block at which this tempo ends, and emission is next paid.
    pub next_tempo_block: Option<u64>,
    /// How long a validator stays active after it last set or committed weights, in blocks.
    pub activity_cutoff: u64,
    /// The price of one alpha, in TAO.
    pub price: Option<Tao>,
    #[serde(flatten)]
    pub payout: Payout,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct ChainOverview {
    #[serde(flatten)]
    pub summary: ChainSummary,
    /// How each validator stands on chain, largest stake first.
    pub validators: Vec<Standing>,
}

impl ChainSummary {
    /// `None` if the chain was not read.
    pub fn of(subnet: &Subnet) -> Option<Self> {
        let chain = subnet.chain()?;
        Some(Self {
            netuid: chain.netuid,
            name: chain.name.clone(),
            block: chain.block,
            // A block that is not recent is among the subnet's gaps, or the report warns of it.
            age: BlockAge::new(chain.made_at, subnet.now, &mut Gaps::default()),
            next_tempo_block: chain.next_tempo_block,
            activity_cutoff: chain.settings.activity_cutoff,
            price: chain.price,
            payout: Payout::of(chain, &Lineup::of(subnet)),
        })
    }
}

impl ChainOverview {
    /// `lineup` has the validators to list.
    pub fn of(subnet: &Subnet, lineup: &Lineup<'_>) -> Option<Self> {
        Some(Self {
            summary: ChainSummary::of(subnet)?,
            validators: standing::of_all(subnet.chain()?, lineup),
        })
    }
}
