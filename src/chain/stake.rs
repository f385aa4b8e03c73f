//! What a coldkey owns, and burning some of it.

use std::collections::BTreeMap;

use scale_decode::DecodeAsType;

use super::send::{Call, Events};
use super::{Alpha, Block, SUBTENSOR, Tao};
use crate::address::Address;
use crate::error::Result;

const STAKE_API: &str = "StakeInfoRuntimeApi";

#[derive(DecodeAsType)]
struct StakeInfo {
    stake: u64,
}

#[derive(DecodeAsType)]
struct Availability {
    available: u64,
}

#[derive(DecodeAsType)]
struct Account {
    data: Balance,
}

#[derive(DecodeAsType)]
struct Balance {
    free: u64,
    frozen: u64,
}

impl Block {
    pub async fn owner(&self, hotkey: Address) -> Result<Option<Address>> {
        // The entry's default, for a hotkey that nobody owns, is the account of all zeros.
        let owner: Option<[u8; 32]> = self.storage(SUBTENSOR, "Owner", (hotkey.0,)).await?;
        Ok(owner.filter(|key| *key != [0; 32]).map(Address))
    }

    /// The alpha that `coldkey` has staked to `hotkey` and could burn now.
    pub async fn available_stake(
        &self,
        coldkey: Address,
        hotkey: Address,
        netuid: u16,
    ) -> Result<Alpha> {
        const AVAILABILITY: &str = "get_stake_availability_for_coldkeys";
        let info: Option<StakeInfo> = self
            .call(
                STAKE_API,
                "get_stake_info_for_hotkey_coldkey_netuid",
                (hotkey.0, coldkey.0, netuid),
            )
            .await?;
        let staked = info.map_or(0, |info| info.stake);
        if !self.has_api(STAKE_API, AVAILABILITY) {
            return Ok(Alpha(staked));
        }
        // Locks are on a coldkey's whole stake in the subnet, whichever hotkeys it is with.
        type ByColdkey = Vec<([u8; 32], Vec<(u16, Availability)>)>;
        let unlocked: ByColdkey = self
            .call(
                STAKE_API,
                AVAILABILITY,
                (vec![coldkey.0], Some(vec![netuid])),
            )
            .await?;
        let by_subnet: BTreeMap<_, _> = unlocked
            .into_iter()
            .flat_map(|(_, subnets)| subnets)
            .collect();
        Ok(Alpha(
            by_subnet
                .get(&netuid)
                .map_or(staked, |subnet| subnet.available.min(staked)),
        ))
    }

    /// The TAO that `account` could pay a transaction fee with, and still exist.
    pub async fn spendable_tao(&self, account: Address) -> Result<Tao> {
        let deposit = self.at.constants().entry(subxt::dynamic::constant::<u64>(
            "Balances",
            "ExistentialDeposit",
        ));
        let account: Option<Account> = self.storage("System", "Account", (account.0,)).await?;
        Ok(Tao(account.map_or(0, |Account { data }| {
            data.free
                .saturating_sub(data.frozen.max(deposit.unwrap_or(0)))
        })))
    }
}

/// Destroys staked alpha, for good. The coldkey signs. A runtime may lower `amount` to the stake and still succeed.
pub fn recycle_alpha(hotkey: Address, amount: Alpha, netuid: u16) -> Call {
    use subxt::dynamic::Value;
    let arguments = vec![
        Value::from_bytes(hotkey.0),
        Value::u128(amount.0.into()),
        Value::u128(netuid.into()),
    ];
    subxt::dynamic::tx(SUBTENSOR, "recycle_alpha", arguments)
}

/// Whose alpha an extrinsic really destroyed on `hotkey`, and how much; `None` if it has no such event.
pub fn recycled(events: &Events, hotkey: Address, netuid: u16) -> Result<Option<(Address, Alpha)>> {
    let burns: Vec<([u8; 32], [u8; 32], u64, u16)> = events.all(SUBTENSOR, "AlphaRecycled")?;
    let own = burns
        .into_iter()
        .filter(|(_, staked_to, _, subnet)| *staked_to == hotkey.0 && *subnet == netuid);
    Ok(own
        .map(|(coldkey, _, amount, _)| (Address(coldkey), Alpha(amount)))
        .max_by_key(|(_, amount)| *amount))
}
