//! What the subnet's owner and the chain's governors have chosen.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Map, Value};

use super::Report;
use super::chain_block::BlockAge;
use crate::analysis::owner_settings;
use crate::analysis::payout::{Emission, EmissionSplit};
use crate::error::{Error, Result};
use crate::subnet::Subnet;

#[derive(Serialize, JsonSchema)]
pub struct ChainSettings {
    pub netuid: u16,
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    pub runtime: u32,
    /// A setting is null on a runtime that has no such rule.
    pub settings: Map<String, Value>,
    /// As the last tempo paid it.
    pub emission_split: Option<EmissionSplit>,
}

pub fn settings(subnet: &Subnet) -> Result<Report<ChainSettings>> {
    let chain = subnet.chain.require()?;
    let Some(settings) = owner_settings::of(chain) else {
        let why = chain.unread.values().next();
        let error = Error::unavailable("the subnet's settings could not all be read");
        return Err(error.cause(why.map_or("the recording does not hold them", String::as_str)));
    };

    let mut gaps = subnet.gaps();
    let body = ChainSettings {
        netuid: chain.netuid,
        block: chain.block,
        age: BlockAge::new(chain.made_at, subnet.now, &mut gaps),
        runtime: chain.runtime,
        settings,
        emission_split: Emission::of(chain).split(),
    };
    Ok(Report::with_gaps(body, gaps))
}
