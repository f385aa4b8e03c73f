//! Submitting by a commitment on chain.

use super::{outcome_unknown, unregistered};
use crate::address::Address;
use crate::chain::commitments::{Commitment, PackCommitment};
use crate::chain::send::{Fate, Position, Signed};
use crate::chain::{Block, Chain};
use crate::error::{Absent, Error, Result};

pub struct Standing {
    pub uid: u16,
    /// What a new commitment would replace.
    pub current: Option<Commitment>,
}

/// Everything that the chain can say beforehand. The node's own validation would pass an unregistered hotkey.
pub async fn check(
    block: &Block,
    netuid: u16,
    hotkey: Address,
    wanted: &PackCommitment,
) -> Result<Standing> {
    let (uid, current, space) = tokio::try_join!(
        block.uid(netuid, hotkey),
        block.commitment(netuid, hotkey),
        block.commitment_space(netuid, hotkey)
    )?;
    let Some(uid) = uid else {
        block.require_subnet(netuid).await.map_err(|error| {
            match error.is_absent(Absent::OnChain) {
                true => error.with_kind(crate::error::Kind::Refused),
                false => error,
            }
        })?;
        return Err(unregistered(hotkey, netuid));
    };
    let is_there = current.as_ref().is_some_and(|current| current.is(wanted));
    if let Some(space) = space.filter(|space| *space < wanted.cost() && !is_there) {
        return Err(Error::refused(format!(
            "the hotkey has {space} bytes of commitment space left, and this takes {}",
            wanted.cost()
        ))
        .hint("the space is renewed at the subnet's next epoch, within about 72 minutes"));
    }
    Ok(Standing { uid, current })
}

pub async fn send(chain: &Chain, signed: &Signed, progress: &dyn Fn(&str)) -> Result<Position> {
    match chain.send(signed, progress).await {
        Fate::Succeeded(position, _) => Ok(position),
        Fate::Failed(error) | Fate::TurnedAway(error) => Err(error),
        Fate::Expired => Err(
            Error::unavailable("the extrinsic expired without reaching a block")
                .hint("run the same command again"),
        ),
        Fate::Unknown(cause) => Err(outcome_unknown(
            format!(
                "extrinsic {} was sent, and may take effect up to block {}",
                signed.hash, signed.last_block
            ),
            &cause,
            "run the same command again; it sends nothing if the commitment is there",
        )),
    }
}

/// Whether `block` holds the commitment, as validators will read it.
pub async fn read_back(
    chain: &Chain,
    block: u64,
    netuid: u16,
    hotkey: Address,
    wanted: &PackCommitment,
) -> Result<bool> {
    let read = async |chain: &Chain| chain.block(block).await?.commitment(netuid, hotkey).await;
    let stored = match read(chain).await {
        Ok(stored) => stored,
        Err(_) => read(&chain.reconnect().await?).await?,
    };
    Ok(stored.is_some_and(|stored| stored.is(wanted)))
}
