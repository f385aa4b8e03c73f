//! From a miner or a validator as the user names it to its hotkey.

use futures_util::future::try_join_all;

use super::Sources;
use crate::error::{Error, Result};
use crate::ids::Hotkey;
use crate::subnet::lookup::{WhichValidator, Who};

impl Sources {
    /// The roster is asked for only if `who` is a UID.
    pub async fn miner_hotkey(&self, who: Who) -> Result<Hotkey> {
        let uid = match who {
            Who::Hotkey(address) => return Ok(address.into()),
            Who::Uid(uid) => uid,
        };
        let holder = self.roster().await.believed()?.hotkey(uid);
        holder.cloned().ok_or_else(|| {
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
        let validators = self.validators().await.believed();
        which.hotkey(validators.map(|reply| reply.as_slice()))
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
