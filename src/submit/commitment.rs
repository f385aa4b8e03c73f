//! Submitting by a commitment on chain.

use std::time::Duration;

use super::live::SystemClock;
use super::tracking::{Fate, Tracker};
use super::{outcome_unknown, unregistered};
use crate::address::Address;
use crate::chain::commitments::{Commitment, PackCommitment};
use crate::chain::send::{ChainPosition, Signed};
use crate::chain::{Block, Chain};
use crate::error::{Absent, Error, Kind, Result};
use crate::interrupt;
use crate::wallet::Key;

const COMMIT_AGAIN: &str =
    "run the same command again; it sends nothing if the commitment is there";

/// A commitment that a hotkey wants to have on a subnet.
pub struct Intent<'a> {
    pub chain: &'a Chain,
    pub netuid: u16,
    pub hotkey: Address,
    pub wanted: &'a PackCommitment,
}

pub struct Standing {
    pub uid: u16,
    /// What a new commitment would replace.
    pub current: Option<Commitment>,
}

impl Intent<'_> {
    /// Everything that the chain can say beforehand. The node's own validation would pass an
    /// unregistered hotkey.
    pub async fn check(&self) -> Result<Standing> {
        let block = self.chain.finalized().await?;
        let (uid, current, space) = tokio::try_join!(
            block.uid(self.netuid, self.hotkey),
            block.commitment(self.netuid, self.hotkey),
            block.commitment_space(self.netuid, self.hotkey)
        )?;
        let Some(uid) = uid else {
            return Err(self.why_unregistered(&block).await);
        };

        let is_there = current.as_ref().is_some_and(|own| own.is(self.wanted));
        let cost = self.wanted.cost();
        if let Some(space) = space
            && space < cost
            && !is_there
        {
            return Err(Error::refused(format!(
                "the hotkey has {space} bytes of commitment space left, and this takes {cost}"
            ))
            .hint("the space is renewed at the subnet's next epoch, within about 72 minutes"));
        }
        Ok(Standing { uid, current })
    }

    async fn why_unregistered(&self, block: &Block) -> Error {
        match block.require_subnet(self.netuid).await {
            Ok(()) => unregistered(self.hotkey, self.netuid),
            Err(error) if error.is_absent(Absent::OnChain) => error.with_kind(Kind::Refused),
            Err(error) => error,
        }
    }

    /// With the final block's nonce, so that a second run cannot commit again behind the first and
    /// lose its earlier block.
    pub async fn sign(&self, key: &Key) -> Result<Signed> {
        let block = self.chain.finalized().await?;
        let nonce = self.chain.nonce(self.hotkey, block.number()).await?;
        block.sign(&self.wanted.call(self.netuid), key, nonce)
    }

    /// Sends it once, and follows it for up to `finality`.
    pub async fn send(
        &self,
        signed: &Signed,
        finality: Duration,
        progress: &dyn Fn(&str),
    ) -> Result<ChainPosition> {
        interrupt::leave_unsettled("interrupted after the commitment was sent", COMMIT_AGAIN);
        let objection = match self.chain.broadcast(signed).await {
            // Nothing is at stake, so the node's word will do: the next run sees it if it did land.
            Err(refusal) if refusal.kind == Kind::Refused => return Err(refusal),
            outcome => outcome.err(),
        };

        let mut tracker = Tracker::new(self.chain, signed);
        match tracker
            .follow(objection, finality, &SystemClock, progress)
            .await
        {
            Ok(Fate::Succeeded(position)) => Ok(position),
            Ok(Fate::Void(reason)) => Err(reason),
            Err(cause) => Err(outcome_unknown(
                format!(
                    "extrinsic {} was sent, and may take effect up to block {}",
                    signed.hash, signed.last_block
                ),
                cause,
                COMMIT_AGAIN,
            )),
        }
    }

    /// Whether `block` holds the commitment, as validators will read it.
    pub async fn is_in(&self, block: u64) -> Result<bool> {
        let block = self.chain.block(block).await?;
        let stored = block.commitment(self.netuid, self.hotkey).await?;
        Ok(stored.is_some_and(|stored| stored.is(self.wanted)))
    }
}
