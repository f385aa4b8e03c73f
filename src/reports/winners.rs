//! Every takeover of the seat, with the pack that made it.

use std::collections::HashMap;

use serde::Serialize;

use super::gather;
use crate::api::seat::Takeovers;
use crate::api::{Api, Reply};
use crate::error::Result;
use crate::ids::PackHash;

/// Each costs a request the first time.
const MOST_EPOCHS_READ: usize = 64;

/// Its JSON is the server's reply, which names no pack.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Winners {
    pub reply: Reply<Takeovers>,
    /// By epoch.
    #[serde(skip)]
    pub packs: HashMap<u64, PackHash>,
}

pub async fn without_packs(api: &Api) -> Result<Winners> {
    Ok(Winners {
        reply: api.verbatim().takeovers().await?.clone(),
        packs: HashMap::new(),
    })
}

pub async fn load(api: &Api) -> Result<Winners> {
    let (winners, history) = tokio::join!(without_packs(api), api.history());
    let mut winners = winners?;
    for row in gather::if_offered(api, "the winner history", history).unwrap_or_default() {
        let seated = row.epoch_id.zip(row.winner_pack_hash.clone());
        winners.packs.extend(seated);
    }

    // The history is short, and before it only an epoch itself names its pack.
    let takeovers = winners.reply.takeovers.iter();
    let mut older: Vec<u64> = takeovers.filter_map(|row| row.epoch_id).collect();
    older.retain(|id| !winners.packs.contains_key(id));
    older.sort_unstable();

    let newest = older.into_iter().rev().take(MOST_EPOCHS_READ);
    let epochs = gather::epochs_that_exist(api, newest).await;
    for epoch in epochs.into_iter().filter(|epoch| epoch.took_seat()) {
        let pack = epoch.row.challenger_pack_hash.map(|hash| (epoch.id, hash));
        winners.packs.extend(pack);
    }
    Ok(winners)
}
