//! From a miner or a validator as the user names it to its hotkey.

use futures_util::future::try_join_all;

use super::{Sources, Wanted};
use crate::analysis::lineup::Lineup;
use crate::error::{Error, Kind, Result};
use crate::ids::Hotkey;
use crate::subnet::lookup::{WhichValidator, Who};
use crate::subnet::{Fact, neither_source};

impl Sources {
    /// The chain, or else the roster, is asked for only if `who` is a UID.
    pub async fn miner_hotkey(&self, who: Who) -> Result<Hotkey> {
        let uid = match who {
            Who::Hotkey(address) => return Ok(address.into()),
            Who::Uid(uid) => uid,
        };
        let holder = match self.chain().await {
            Fact::Known(chain) => chain.neuron(uid).map(|neuron| neuron.hotkey.into()),
            Fact::Missing(gap) if !self.choice.reads_api => return Err(gap.error),
            chain => match (self.roster().await.believed(), chain.gap()) {
                (Err(api), Some(chain)) if api.kind == Kind::Unavailable => {
                    return Err(neither_source(&api, &chain.error));
                }
                (roster, _) => roster?.hotkey(uid).cloned(),
            },
        };
        holder.ok_or_else(|| {
            Error::not_found(format!("nobody holds UID {uid}"))
                .hint("check the number, or give the hotkey")
        })
    }

    pub async fn miner_hotkeys(&self, miners: &[Who]) -> Result<Vec<Hotkey>> {
        try_join_all(miners.iter().map(|who| self.miner_hotkey(*who))).await
    }

    pub async fn miner_hotkey_if_named(&self, who: Option<Who>) -> Result<Option<Hotkey>> {
        Ok(self.miner_hotkeys(who.as_slice()).await?.pop())
    }

    /// The list of validators is asked for only if `which` is a UID or a name.
    pub async fn validator_hotkey(&self, which: &WhichValidator) -> Result<Hotkey> {
        if let WhichValidator::Exactly(Who::Hotkey(address)) = which {
            return Ok((*address).into());
        }
        let subnet = Box::pin(super::subnet(self, Wanted::validators())).await;
        subnet.require_a_source()?;
        Lineup::of(&subnet).hotkey_of(which)
    }

    pub async fn validator_hotkey_if_named(
        &self,
        which: Option<&WhichValidator>,
    ) -> Result<Option<Hotkey>> {
        match which {
            Some(which) => self.validator_hotkey(which).await.map(Some),
            None => Ok(None),
        }
    }
}
