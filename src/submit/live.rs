//! The real chain and clock.

use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use jiff::Timestamp;

use super::RUN_AGAIN;
use super::fee::{Fee, Funds};
use super::ports::{Clock, Ledger};
use crate::address::Address;
use crate::analysis::payout;
use crate::chain::Chain;
use crate::chain::send::{Authorship, Call, ChainPosition, Signed};
use crate::chain::stake::{self, Recycling};
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::interrupt;
use crate::wallet::Key;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn sleep(&self, length: Duration) -> LocalBoxFuture<'_, ()> {
        Box::pin(tokio::time::sleep(length))
    }
}

fn payment(fee: Fee) -> Call {
    stake::recycle_alpha(fee.hotkey, fee.amount, fee.netuid)
}

impl Ledger for Chain {
    fn name(&self) -> String {
        self.network.to_string()
    }

    fn genesis(&self) -> String {
        Chain::genesis(self)
    }

    async fn final_number(&self) -> Result<u64> {
        Chain::final_number(self).await
    }

    async fn owner(&self, fee: Fee, block: u64) -> Result<Option<Address>> {
        let block = self.block(block).await?;
        let (uid, owner) =
            tokio::try_join!(block.uid(fee.netuid, fee.hotkey), block.owner(fee.hotkey))?;
        Ok(uid.and(owner))
    }

    async fn funds(&self, fee: Fee, coldkey: Address, block: u64) -> Result<Funds> {
        let block = self.block(block).await?;
        let call = payment(fee);
        let (stake, spendable, transaction_cost) = tokio::try_join!(
            block.stake(coldkey, fee.hotkey, fee.netuid),
            block.spendable_tao(coldkey),
            block.transaction_fee(&call, coldkey)
        )?;

        Ok(Funds {
            stake,
            spendable,
            transaction_cost,
        })
    }

    async fn burns_everything(
        &self,
        netuid: u16,
        validators: &[Hotkey],
        block: u64,
    ) -> Result<bool> {
        let state = self.block(block).await?.state(netuid).await?;
        let mut hotkeys = state.neurons.iter().map(|it| Hotkey::from(it.hotkey));
        if !hotkeys.any(|it| validators.contains(&it)) {
            return Ok(false);
        }
        let burned = payout::burned_share(&state);
        let burned =
            burned.ok_or_else(|| Error::unavailable("the node does not say what is burned"))?;
        Ok(burned >= payout::ALL)
    }

    async fn nonce(&self, account: Address, block: u64) -> Result<u64> {
        Chain::nonce(self, account, block).await
    }

    async fn next_nonce(&self, account: Address) -> Result<u64> {
        Chain::next_nonce(self, account).await
    }

    async fn burns(&self, netuid: u16, block: u64) -> Result<Vec<Recycling>> {
        Chain::burns(self, block, netuid).await
    }

    async fn sign(&self, fee: Fee, coldkey: &Key, block: u64, nonce: u64) -> Result<Signed> {
        self.block(block).await?.sign(&payment(fee), coldkey, nonce)
    }

    async fn broadcast(&self, signed: &Signed) -> Result<()> {
        interrupt::leave_unsettled("interrupted after the fee's payment was sent", RUN_AGAIN);
        Chain::broadcast(self, signed).await
    }

    fn has_news_of_a_block(&self) -> bool {
        Chain::has_news_of_a_block(self)
    }

    async fn origin_of(&self, signed: &Signed) -> Result<Option<Authorship>> {
        Chain::origin_of(self, signed).await
    }

    async fn index_of(&self, hash: &str, block: u64) -> Result<Option<u32>> {
        Chain::index_of(self, hash, block).await
    }

    async fn failure_at(&self, position: ChainPosition) -> Result<Option<Error>> {
        Chain::failure_at(self, position).await
    }
}
