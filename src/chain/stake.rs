//! What a coldkey owns, and burning some of it.

use scale_decode::DecodeAsType;
use subxt::dynamic::{self, Value};

use super::send::{self, Call, ChainPosition};
use super::{Alpha, Block, Chain, SUBTENSOR, Tao, undecodable};
use crate::address::Address;
use crate::error::Result;

const STAKE_API: &str = "StakeInfoRuntimeApi";
const RECYCLE: &str = "recycle_alpha";

/// The alpha that one coldkey has staked to one hotkey.
#[derive(Clone, Copy)]
pub struct Stake {
    pub total: Alpha,
    /// What is neither locked nor held as collateral.
    pub available: Alpha,
}

/// Alpha that an extrinsic destroyed, as its event tells.
#[derive(Clone)]
pub struct Recycling {
    pub position: ChainPosition,
    pub extrinsic_hash: String,
    /// Whose alpha it was.
    pub payer: Address,
    /// Whom it was staked to.
    pub hotkey: Address,
    pub amount: Alpha,
    /// Whether the extrinsic itself is `recycle_alpha`, and not a batch or a proxy's call around
    /// one. The payer is then its signer, in whichever form the extrinsic names its sender.
    pub is_direct: bool,
}

#[derive(DecodeAsType)]
struct StakeInfo {
    stake: u64,
}

#[derive(DecodeAsType)]
struct Availability {
    available: u64,
}

#[derive(DecodeAsType)]
struct Collateral {
    locked: u64,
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

    pub async fn stake(&self, coldkey: Address, hotkey: Address, netuid: u16) -> Result<Stake> {
        const METHOD: &str = "get_stake_info_for_hotkey_coldkey_netuid";
        let (info, unlocked, collateral): (Option<StakeInfo>, _, _) = tokio::try_join!(
            self.call(STAKE_API, METHOD, (hotkey.0, coldkey.0, netuid)),
            self.unlocked_stake(coldkey, netuid),
            self.collateral(coldkey, hotkey, netuid)
        )?;

        let total = info.map_or(0, |info| info.stake);
        let free = total.saturating_sub(collateral);
        Ok(Stake {
            total: Alpha(total),
            available: Alpha(free.min(unlocked.unwrap_or(free))),
        })
    }

    /// Locks are on a coldkey's whole stake in the subnet, whichever hotkeys it is with. `None`
    /// where the runtime has no locks.
    async fn unlocked_stake(&self, coldkey: Address, netuid: u16) -> Result<Option<u64>> {
        const METHOD: &str = "get_stake_availability_for_coldkeys";
        if !self.has_api(STAKE_API, METHOD) {
            return Ok(None);
        }

        type BySubnet = Vec<(u16, Availability)>;
        let arguments = (vec![coldkey.0], Some(vec![netuid]));
        let by_coldkey: Vec<([u8; 32], BySubnet)> = self.call(STAKE_API, METHOD, arguments).await?;

        let mut subnets = by_coldkey.into_iter().flat_map(|(_, subnets)| subnets);
        let own = subnets.find(|(subnet, _)| *subnet == netuid);
        Ok(own.map(|(_, stake)| stake.available))
    }

    /// The part of a miner's stake that its registration holds.
    async fn collateral(&self, coldkey: Address, hotkey: Address, netuid: u16) -> Result<u64> {
        const ENTRY: &str = "MinerCollateral";
        if !self.has_storage(SUBTENSOR, ENTRY) {
            return Ok(0);
        }

        let key = (netuid, hotkey.0, coldkey.0);
        let collateral: Option<Collateral> = self.storage(SUBTENSOR, ENTRY, key).await?;
        Ok(collateral.map_or(0, |collateral| collateral.locked))
    }

    /// What `account` could pay a transaction fee with, and still exist.
    pub async fn spendable_tao(&self, account: Address) -> Result<Tao> {
        let account: Option<Account> = self.storage("System", "Account", (account.0,)).await?;
        let Some(Account { data: balance }) = account else {
            return Ok(Tao::ZERO);
        };

        let deposit = dynamic::constant::<u64>("Balances", "ExistentialDeposit");
        let deposit = self.at.constants().entry(deposit).unwrap_or(0);
        Ok(Tao(balance
            .free
            .saturating_sub(balance.frozen.max(deposit))))
    }
}

/// Destroys staked alpha, for good. The coldkey signs. A runtime may lower `amount` to the stake
/// and still succeed.
pub fn recycle_alpha(hotkey: Address, amount: Alpha, netuid: u16) -> Call {
    let arguments = vec![
        Value::from_bytes(hotkey.0),
        Value::u128(amount.0.into()),
        Value::u128(netuid.into()),
    ];
    dynamic::tx(SUBTENSOR, RECYCLE, arguments)
}

impl Chain {
    /// The alpha that was destroyed in `block` out of stakes on the subnet.
    pub async fn burns(&self, block: u64, netuid: u16) -> Result<Vec<Recycling>> {
        let block = self.block(block).await?;

        type Recycled = ([u8; 32], [u8; 32], u64, u16);
        let events = block.events().await?;
        let mut recycled = events.fields::<Recycled>(SUBTENSOR, "AlphaRecycled")?;
        recycled.retain(|(_, (.., subnet))| *subnet == netuid);
        if recycled.is_empty() {
            return Ok(Vec::new());
        }

        let extrinsics = self.extrinsics(block.number()).await?;
        let mut burns = Vec::new();
        for (index, (payer, hotkey, amount, _)) in recycled {
            let Some(bytes) = extrinsics.get(index as usize) else {
                return Err(undecodable("block", "an event has no extrinsic"));
            };
            let extrinsic = block.summarize(bytes)?;

            burns.push(Recycling {
                position: ChainPosition {
                    block: block.number(),
                    index,
                },
                extrinsic_hash: send::hash(bytes),
                payer: Address(payer),
                hotkey: Address(hotkey),
                amount: Alpha(amount),
                is_direct: extrinsic.pallet == SUBTENSOR && extrinsic.call == RECYCLE,
            });
        }
        Ok(burns)
    }
}
