//! A subnet's pool and its standing among the others. Older runtimes lack several of these.

use std::collections::HashMap;

use scale_decode::DecodeAsType;

use super::{Alpha, Block, SUBTENSOR, StorageKey, Tao, UNIT, undecodable};
use crate::error::{Error, Result};

const INFO_API: &str = "SubnetInfoRuntimeApi";
const SWAP_API: &str = "SwapRuntimeApi";

#[derive(Clone, DecodeAsType)]
pub struct Subnet {
    pub netuid: u16,
    pub tao_in: u64,
    pub alpha_in: u64,
    /// The TAO that is put into its pool each block, which is only a part of its emission.
    pub tao_in_emission: u64,
    pub network_registered_at: u64,
    pub moving_price: Fixed,
}

/// A signed number with 64 binary places.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, DecodeAsType)]
pub struct Fixed {
    bits: i128,
}

/// The chain's own moving average of the TAO that is staked less the TAO that is unstaked. The main
/// network stopped updating it in June 2026.
#[derive(Clone, Copy)]
pub struct FlowAverage {
    pub tao_per_block: f64,
    pub updated_at: u64,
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

    pub(super) fn has_price(&self) -> bool {
        self.has_api(SWAP_API, "current_alpha_price")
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

    /// By netuid, the rest of each subnet's emission: TAO that buys alpha from its pool.
    pub async fn excess_emission(&self) -> Result<HashMap<u16, Tao>> {
        const ENTRY: &str = "SubnetExcessTao";
        if !self.has_storage(SUBTENSOR, ENTRY) {
            return Err(self.lacks(ENTRY));
        }

        let mut excess = HashMap::new();
        for (netuid, amount) in self.entries(SUBTENSOR, ENTRY, ()).await? {
            let amount = amount.ok_or_else(|| undecodable(ENTRY, "a row does not decode"))?;
            excess.insert(netuid, Tao(amount));
        }
        Ok(excess)
    }

    /// `None` for a subnet that has never had one.
    pub async fn flow_average(&self, netuid: u16) -> Result<Option<FlowAverage>> {
        let stored: Option<(u64, Fixed)> =
            self.optional_figure("SubnetEmaTaoFlow", (netuid,)).await?;
        Ok(stored.map(|(updated_at, average)| FlowAverage {
            tao_per_block: average.bits as f64 / 2_f64.powi(64) / UNIT as f64,
            updated_at,
        }))
    }

    /// The billionths of TAO staked less those unstaked, since the average was last updated: each
    /// update sets this back to 0.
    pub async fn flow_count(&self, netuid: u16) -> Result<i64> {
        self.figure("SubnetTaoFlow", (netuid,)).await
    }

    pub async fn pool_tao(&self, netuid: u16) -> Result<Tao> {
        self.figure("SubnetTAO", (netuid,)).await.map(Tao)
    }

    /// A stored value that some runtimes do not have.
    pub(super) async fn figure<K: StorageKey, V: DecodeAsType>(
        &self,
        entry: &str,
        key: K,
    ) -> Result<V> {
        let stored = self.optional_figure(entry, key).await?;
        stored.ok_or_else(|| Error::unavailable(format!("the chain has no {entry} yet")))
    }

    async fn optional_figure<K: StorageKey, V: DecodeAsType>(
        &self,
        entry: &str,
        key: K,
    ) -> Result<Option<V>> {
        if !self.has_storage(SUBTENSOR, entry) {
            return Err(self.lacks(entry));
        }
        self.storage(SUBTENSOR, entry, key).await
    }
}
