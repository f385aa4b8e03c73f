//! The packs that took the seat, which the list of takeovers does not name.

use std::collections::HashMap;

use super::Sources;
use crate::error::{Absent, OrNone, Result};
use crate::gaps::Subject;
use crate::ids::PackHash;
use crate::subnet::Reply;
use crate::subnet::seat::Takeovers;

/// How many epochs are read for their packs. Each costs a request the first time.
const MOST_EPOCHS_READ: usize = 64;

/// The takeovers as they came, and each one's pack by its epoch.
pub async fn with_packs(sources: &Sources) -> Result<(Reply<Takeovers>, HashMap<u64, PackHash>)> {
    let (reply, history) = tokio::join!(sources.takeovers(), sources.winner_history());
    let reply = reply.verbatim(sources)?;
    let history = history.believed().or_none(Absent::Endpoint);
    let history = sources.optional(Subject::WinnerHistory, history).flatten();

    let mut packs = HashMap::new();
    for row in history.into_iter().flat_map(|reply| reply.iter()) {
        packs.extend(row.epoch_id.zip(row.winner_pack_hash.clone()));
    }

    // The winner history is short, and before it only an epoch itself names its pack.
    let takeovers = reply.takeovers.iter();
    let mut older: Vec<u64> = takeovers.filter_map(|row| row.epoch_id).collect();
    older.retain(|id| !packs.contains_key(id));
    older.sort_unstable();

    let newest = older.into_iter().rev().take(MOST_EPOCHS_READ);
    for epoch in sources.epochs().ended_if_any(newest).await {
        if epoch.took_seat() {
            packs.extend(epoch.row.challenger_pack_hash.map(|hash| (epoch.id, hash)));
        }
    }
    Ok((reply.clone(), packs))
}
