//! A subnet's pool and its standing among the others. Older runtimes lack several of these.

use scale_decode::DecodeAsType;

use super::{Amount, Block, SUBTENSOR};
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

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, DecodeAsType)]
pub struct Fixed {
    bits: i128,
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

    /// In TAO for one alpha. The pool is weighted, so the ratio of its two sides need not be this.
    pub async fn price(&self, netuid: u16) -> Result<Amount> {
        self.call(SWAP_API, "current_alpha_price", (netuid,))
            .await
            .map(Amount)
    }

    pub async fn alpha_for(&self, netuid: u16, tao: Amount) -> Result<Amount> {
        let quote: Quote = self
            .call(SWAP_API, "sim_swap_tao_for_alpha", (netuid, tao.0))
            .await?;
        Ok(Amount(quote.alpha_amount))
    }

    pub async fn tao_for(&self, netuid: u16, alpha: Amount) -> Result<Amount> {
        let quote: Quote = self
            .call(SWAP_API, "sim_swap_alpha_for_tao", (netuid, alpha.0))
            .await?;
        Ok(Amount(quote.tao_amount))
    }

    pub async fn immunity_blocks(&self) -> Result<u64> {
        self.figure("NetworkImmunityPeriod", ()).await
    }

    /// The subnet that the next registration would replace, if any can be.
    pub async fn next_to_deregister(&self) -> Result<Option<u16>> {
        self.call(INFO_API, "get_subnet_to_prune", ()).await
    }

    /// A moving average of TAO in less TAO out, and the block at which it was last updated.
    pub async fn flow(&self, netuid: u16) -> Result<(u64, f64)> {
        let (block, average): (u64, Fixed) = self.figure("SubnetEmaTaoFlow", (netuid,)).await?;
        Ok((block, average.bits as f64 / 2_f64.powi(64) / 1e9))
    }

    pub async fn pool_tao(&self, netuid: u16) -> Result<Amount> {
        self.figure("SubnetTAO", (netuid,)).await.map(Amount)
    }

    async fn figure<K: super::StorageKey, V: DecodeAsType>(
        &self,
        entry: &str,
        key: K,
    ) -> Result<V> {
        if !self.has_storage(SUBTENSOR, entry) {
            return Err(self.lacks(entry));
        }
        self.storage(SUBTENSOR, entry, key).await?.ok_or_else(|| {
            Error::not_found(format!("the chain has no {entry} for this subnet yet"))
        })
    }
}
