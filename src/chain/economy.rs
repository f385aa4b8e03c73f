//! A subnet's pool and its standing among the others. Older runtimes lack several of these.

use scale_decode::DecodeAsType;
use serde::Serialize;

use super::{Alpha, Block, SUBTENSOR, StorageKey, Tao, UNIT};
use crate::error::{Error, Result};

const INFO_API: &str = "SubnetInfoRuntimeApi";
const SWAP_API: &str = "SwapRuntimeApi";

#[derive(DecodeAsType)]
pub struct Subnet {
    pub netuid: u16,
    pub tao_in: u64,
    pub alpha_in: u64,
    /// The TAO that is put into its pool each block.
    pub tao_in_emission: u64,
    pub network_registered_at: u64,
    pub moving_price: Fixed,
}

/// A signed number with 64 binary places.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, DecodeAsType)]
pub struct Fixed {
    bits: i128,
}

/// A moving average of the TAO that is staked less the TAO that is unstaked.
#[derive(Serialize)]
pub struct Flow {
    pub tao_per_block: f64,
    /// When the chain last updated it.
    pub as_of_block: u64,
}

#[derive(DecodeAsType)]
struct Quote {
    tao_amount: u64,
    alpha_amount: u64,
}

impl Block {
    pub async fn subnets(&self) -> Result<Vec<Subnet>> {
        let subnets: Vec<Option<Subnet>> = self.call(INFO_API, "get_all_dynamic_info", ()).await?;
        Ok(subnets.into_iter().flatten().collect())
    }

    /// Of one alpha. The pool is weighted, so the ratio of its two sides need not be this.
    pub async fn price(&self, netuid: u16) -> Result<Tao> {
        let price = self
            .call(SWAP_API, "current_alpha_price", (netuid,))
            .await?;
        Ok(Tao(price))
    }

    /// What `tao` would buy now.
    pub async fn alpha_for(&self, netuid: u16, tao: Tao) -> Result<Alpha> {
        let quote: Quote = self
            .call(SWAP_API, "sim_swap_tao_for_alpha", (netuid, tao.0))
            .await?;
        Ok(Alpha(quote.alpha_amount))
    }

    /// What `alpha` would sell for now.
    pub async fn tao_for(&self, netuid: u16, alpha: Alpha) -> Result<Tao> {
        let quote: Quote = self
            .call(SWAP_API, "sim_swap_alpha_for_tao", (netuid, alpha.0))
            .await?;
        Ok(Tao(quote.tao_amount))
    }

    /// How long a new subnet is safe from deregistration.
    pub async fn immunity_blocks(&self) -> Result<u64> {
        self.figure("NetworkImmunityPeriod", ()).await
    }

    /// The subnet that the next registration would replace, if any can be.
    pub async fn next_to_deregister(&self) -> Result<Option<u16>> {
        self.call(INFO_API, "get_subnet_to_prune", ()).await
    }

    pub async fn flow(&self, netuid: u16) -> Result<Flow> {
        let (block, average): (u64, Fixed) = self.figure("SubnetEmaTaoFlow", (netuid,)).await?;
        let billionths = average.bits as f64 / 2_f64.powi(64);
        Ok(Flow {
            tao_per_block: billionths / UNIT as f64,
            as_of_block: block,
        })
    }

    pub async fn pool_tao(&self, netuid: u16) -> Result<Tao> {
        self.figure("SubnetTAO", (netuid,)).await.map(Tao)
    }

    /// A stored value that some runtimes, and some subnets, do not have.
    async fn figure<K: StorageKey, V: DecodeAsType>(&self, entry: &str, key: K) -> Result<V> {
        if !self.has_storage(SUBTENSOR, entry) {
            return Err(self.lacks(entry));
        }

        let stored = self.storage(SUBTENSOR, entry, key).await?;
        stored.ok_or_else(|| {
            Error::not_found(format!("the chain has no {entry} for this subnet yet"))
        })
    }
}
