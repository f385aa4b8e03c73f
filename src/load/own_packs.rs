//! Finding a pack among those that were sent from here, before asking the API for it.

use super::{Sources, pack_names};
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::ids::Hotkey;
use crate::pack::kept::{KeptPack, KeptPacks};
use crate::subnet::lookup::{HashPrefix, PackId, WhichPack};

/// Whose pack `which` is, and the copy of it if one was kept.
pub async fn locate(
    sources: &Sources,
    kept: &KeptPacks,
    which: &WhichPack,
) -> Result<(PackId, Option<KeptPack>)> {
    if let WhichPack::ByHash(prefix, who) = which {
        let miner = sources.miner_hotkey_if_named(*who).await?;
        if let Some(own) = by_prefix(sources, kept, prefix, miner.as_ref())? {
            let id = PackId {
                hotkey: own.hotkey.clone(),
                hash: own.pack.hash(),
            };
            return Ok((id, Some(own)));
        }
    }

    let id = pack_names::identify(sources, which).await?;
    let own = copy_of(sources, kept, &id);
    Ok((id, own))
}

/// The copy of a pack, if one was kept. A damaged one is noted as missing.
pub fn copy_of(sources: &Sources, kept: &KeptPacks, id: &PackId) -> Option<KeptPack> {
    sources.optional(Subject::KeptPack, kept.get(&id.hotkey, &id.hash))?
}

fn by_prefix(
    sources: &Sources,
    kept: &KeptPacks,
    prefix: &HashPrefix,
    miner: Option<&Hotkey>,
) -> Result<Option<KeptPack>> {
    let found = kept.starting_with(prefix.as_str()).into_iter();
    let mut packs: Vec<_> = found
        .filter_map(|own| sources.optional(Subject::KeptPack, own))
        .collect();
    packs.retain(|own| miner.is_none_or(|miner| *miner == own.hotkey));

    let start_of = |own: &KeptPack| format!("{:.16}", own.pack.hash());
    let mut starts: Vec<_> = packs.iter().map(start_of).collect();
    starts.sort();
    starts.dedup();
    if starts.len() > 1 {
        let starts = starts.join(", ");
        let message = format!("{prefix} is the start of several packs of yours: {starts}");
        return Err(Error::invalid(message).hint("give more of the hash"));
    }

    // The oldest, as a hash belongs to the first hotkey that sent it.
    Ok(packs.pop())
}
