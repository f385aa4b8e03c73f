//! From a pack as the user names it, such as by the start of its hash, to its miner and whole hash.

use std::collections::BTreeMap;

use super::{Sources, logs, miners};
use crate::error::{Absent, Error, Result};
use crate::ids::{Hotkey, PackHash};
use crate::subnet::logs::{LogFilter, PAGE};
use crate::subnet::lookup::{HashPrefix, PackId, WhichPack};
use crate::subnet::statuses::LogKind;

pub async fn identify(sources: &Sources, which: &WhichPack) -> Result<PackId> {
    match which {
        WhichPack::Winners => {
            let Some(seat) = &sources.winner().await.believed()?.winner else {
                return Err(Error::absent(Absent::Record, "the seat is empty")
                    .hint("`trajrl winners` lists earlier winners"));
            };
            PackId::if_known(seat.hotkey.as_ref(), seat.pack_hash.as_ref()).ok_or_else(|| {
                Error::unavailable("the server does not say which pack holds the seat")
            })
        }
        WhichPack::Current(who) => {
            let hotkey = sources.miner_hotkey(*who).await?;
            let record = miners::record(sources, &hotkey).await.believed()?;
            match record
                .pack_hash
                .as_ref()
                .or(record.pack_hashes().next())
                .cloned()
            {
                Some(hash) => Ok(PackId { hotkey, hash }),
                None => Err(Error::not_found(format!("{hotkey} has submitted no pack"))
                    .hint("`trajrl submissions` lists miners that have")),
            }
        }
        WhichPack::ByHash(prefix, who) => {
            let miner = sources.miner_hotkey_if_named(*who).await?;
            Box::pin(find(sources, prefix, miner.as_ref())).await
        }
    }
}

/// The whole hash for a filter, where it does not matter who sent the pack.
pub async fn whole_hash(
    sources: &Sources,
    prefix: &HashPrefix,
    miner: Option<&Hotkey>,
) -> Result<PackHash> {
    match prefix.whole() {
        Some(hash) => Ok(hash),
        None => Ok(Box::pin(find(sources, prefix, miner)).await?.hash),
    }
}

/// The API matches only whole hashes, so a prefix is looked for wherever hashes are listed.
async fn find(sources: &Sources, prefix: &HashPrefix, miner: Option<&Hotkey>) -> Result<PackId> {
    if let Some(id) = PackId::if_known(miner, prefix.whole().as_ref()) {
        return Ok(id);
    }
    let is_wanted =
        |id: &PackId| prefix.matches(&id.hash) && miner.is_none_or(|it| *it == id.hotkey);

    let mut senders = BTreeMap::new();
    let mut failure = None;
    for listing in listed_packs(sources, prefix, miner).await {
        match listing {
            Ok(packs) => {
                let matching = packs.into_iter().filter(is_wanted);
                senders.extend(matching.map(|id| (id.hash, id.hotkey)));
            }
            Err(error) if error.is_absent(Absent::Endpoint) || error.is_absent(Absent::Record) => {}
            Err(error) => failure = Some(error),
        }
    }

    if senders.is_empty() {
        match sources.epochs().of_hash(prefix.as_str()).await {
            Ok(epochs) => {
                let matching = epochs
                    .iter()
                    .filter_map(|epoch| epoch.row.pack())
                    .filter(is_wanted);
                senders.extend(matching.map(|id| (id.hash, id.hotkey)));
            }
            Err(error) => failure = failure.or(Some(error)),
        }
    }

    if senders.len() > 1 {
        let starts: Vec<_> = senders.keys().map(|hash| format!("{hash:.16}")).collect();
        let message = format!(
            "{prefix} is the start of several packs: {}",
            starts.join(", ")
        );
        return Err(Error::invalid(message).hint("give more of the hash"));
    }
    if let Some((hash, hotkey)) = senders.pop_first() {
        return Ok(PackId { hotkey, hash });
    }

    let owner = miner
        .map(|miner| format!(" of {miner}"))
        .unwrap_or_default();
    let unmatched = Error::not_found(format!(
        "no recent pack{owner} has a hash that starts with {prefix}"
    ))
    .hint("for an older pack, run `trajrl history sync`, or give its miner and its whole hash");
    Err(failure.unwrap_or(unmatched))
}

/// The packs in each list that may have `prefix`. The more trustworthy lists are last: where two
/// hotkeys sent one pack, the one that was evaluated owns it.
async fn listed_packs(
    sources: &Sources,
    prefix: &HashPrefix,
    miner: Option<&Hotkey>,
) -> [Result<Vec<PackId>>; 6] {
    let whole = prefix.whole();
    let filter = LogFilter {
        miner,
        kind: Some(&LogKind::Miner),
        pack_hash: whole.as_ref(),
        ..LogFilter::default()
    };
    let of_miner = async {
        match miner {
            Some(miner) => sent_by(sources, miner).await,
            None => Ok(Vec::new()),
        }
    };
    let (roster, submissions, of_miner, logs, won) = tokio::join!(
        sources.roster(),
        sources.submissions(),
        of_miner,
        logs::list(sources, filter, PAGE),
        winning_packs(sources),
    );
    let stored = sources.read_history(|history| history.packs_starting_with(prefix.as_str()));
    let stored = stored.into_iter().flatten();

    [
        roster
            .believed()
            .map(|it| ids(&it.rows, |row| (Some(&row.hotkey), &row.pack_hash))),
        submissions
            .believed()
            .map(|rows| ids(rows, |row| (row.miner_hotkey.as_ref(), &row.pack_hash))),
        of_miner,
        Ok(stored
            .map(|(hotkey, hash)| PackId { hotkey, hash })
            .collect()),
        logs.believed()
            .map(|rows| ids(&rows, |row| (row.miner_hotkey.as_ref(), &row.pack_hash))),
        won,
    ]
}

/// The packs in a miner's own record.
pub(super) async fn sent_by(sources: &Sources, miner: &Hotkey) -> Result<Vec<PackId>> {
    let record = miners::record(sources, miner).await.believed()?;
    let id = |hash: &PackHash| PackId {
        hotkey: miner.clone(),
        hash: hash.clone(),
    };
    Ok(record.pack_hashes().map(id).collect())
}

/// The packs in the winner history, newest first and with repeats.
pub(super) async fn winning_packs(sources: &Sources) -> Result<Vec<PackId>> {
    let history = sources.winner_history().await.believed()?;
    Ok(ids(history, |row| {
        (Some(&row.winner_hotkey), &row.winner_pack_hash)
    }))
}

/// The packs of those `rows` that name both a miner and a hash.
fn ids<T>(rows: &[T], names: fn(&T) -> (Option<&Hotkey>, &Option<PackHash>)) -> Vec<PackId> {
    let named = rows.iter().map(names);
    named
        .filter_map(|(hotkey, hash)| PackId::if_known(hotkey, hash.as_ref()))
        .collect()
}
