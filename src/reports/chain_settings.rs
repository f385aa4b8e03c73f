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
    /// The subnet's number.
    pub netuid: u16,
    /// The number of the block that was read.
    pub block: u64,
    #[serde(flatten)]
    pub age: BlockAge,
    /// The version number of the chain's runtime.
    pub runtime: u32,
    /// The subnet's settings, by name. One is null on a runtime that has no such rule, and one that
    /// trajrl does not know is as the chain gives it.
    #[schemars(schema_with = "owner_settings::schema")]
    pub settings: Map<String, Value>,
    /// How the last tempo's emission was shared among the owner, the miners and the validators.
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
