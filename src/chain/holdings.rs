//! Whose stake is on some hotkeys. It takes one call, and one more for each coldkey.

use std::collections::BTreeSet;

use futures_util::future::try_join_all;
use scale_decode::DecodeAsType;

use super::metagraph::fraction;
use super::state::{ChainState, Holding};
use super::{Alpha, Block, SUBTENSOR};
use crate::address::Address;
use crate::error::Result;

#[derive(DecodeAsType)]
struct StakeInfo {
    hotkey: [u8; 32],
    netuid: u16,
    stake: u64,
}

#[derive(DecodeAsType)]
struct Collateral {
    locked: u64,
}

impl Block {
    pub async fn holdings(&self, state: &ChainState, hotkeys: &[Address]) -> Result<Vec<Holding>> {
        let netuid = state.netuid;
        let coldkey_of = |hotkey: &Address| state.neuron_of(*hotkey)?.coldkey;
        let keys_of = |hotkey: &Address| {
            let pair = coldkey_of(hotkey).map(|coldkey| (netuid, hotkey.0, coldkey.0));
            [
                self.key(SUBTENSOR, "TotalHotkeyAlpha", (hotkey.0, netuid)),
                self.key(SUBTENSOR, "Delegates", (hotkey.0,)),
                pair.and_then(|pair| self.key(SUBTENSOR, "MinerCollateral", pair)),
            ]
        };
        let stakes_of = async |coldkey: Address| {
            let method = "get_stake_info_for_coldkey";
            let call = self.call("StakeInfoRuntimeApi", method, (coldkey.0,));
            call.await.map(|stakes: Vec<StakeInfo>| (coldkey, stakes))
        };

        let coldkeys: BTreeSet<_> = hotkeys.iter().filter_map(coldkey_of).collect();
        let (values, stakes) = tokio::try_join!(
            self.values(hotkeys.iter().flat_map(keys_of).flatten().collect()),
            try_join_all(coldkeys.into_iter().map(stakes_of))
        )?;

        let holding = |hotkey: &Address| {
            let [total, take, collateral] = keys_of(hotkey);
            let own = stakes
                .iter()
                .find(|(it, _)| Some(*it) == coldkey_of(hotkey));
            let own = own.map(|(_, stakes)| {
                let mut stakes = stakes.iter();
                let here = stakes.find(|it| it.hotkey == hotkey.0 && it.netuid == netuid);
                Alpha(here.map_or(0, |it| it.stake))
            });
            let collateral: Option<Collateral> = values.at("MinerCollateral", collateral)?;
            Ok(Holding {
                hotkey: *hotkey,
                alpha: values.at("TotalHotkeyAlpha", total)?.map(Alpha),
                own_alpha: own,
                take: values.at("Delegates", take)?.map(fraction),
                collateral: collateral.map(|it| Alpha(it.locked)),
            })
        };
        hotkeys.iter().map(holding).collect()
    }
}
