//! The packs that a new one may be refused as a copy of: recent winners', and its author's own.

use futures_util::future::join_all;

use super::{Sources, miners, own_packs, pack_names, packs};
use crate::error::{Absent, Error, OrNone, Result};
use crate::gaps::Subject;
use crate::ids::{Hotkey, PackHash};
use crate::pack::Pack;
use crate::pack::kept::KeptPacks;
use crate::subnet::dossiers::{Author, EarlierPack, EarlierPacks};
use crate::subnet::lookup::{PackId, WhichPack};
use crate::{rules, time};

/// How many packs are downloaded of former winners, and again of your own.
const MOST_FETCHED: usize = 5;
const MOST_KEPT: usize = 20;

/// The packs before the one with `hash`, which `hotkey` means to send.
pub async fn earlier_packs(
    sources: &Sources,
    kept: &KeptPacks,
    hash: &PackHash,
    hotkey: &Hotkey,
) -> EarlierPacks {
    let (seated, former, own) = tokio::join!(
        pack_names::identify(sources, &WhichPack::Winners),
        pack_names::winning_packs(sources),
        // Those sent from another machine, or by another program, were never kept.
        pack_names::sent_by(sources, hotkey)
    );
    let seated = seated
        .map(|id| vec![id])
        .or_none(Absent::Record)
        .or_none(Absent::Endpoint)
        .map(Option::flatten);
    let own = match own {
        // This too is the server's answer for a miner that has never had a pack.
        Err(error) if error.http_status == Some(500) => Ok(None),
        own => own.or_none(Absent::Record),
    };

    let mut unlisted = Vec::new();
    let mut ids: Vec<(Author, PackId)> = Vec::new();
    for (author, listing) in [
        (Author::SeatedWinner, seated),
        (Author::FormerWinner, former.or_none(Absent::Endpoint)),
        (Author::You, own),
    ] {
        let listed = listing.unwrap_or_else(|error| {
            unlisted.push((author, error));
            None
        });
        let most = ids.len() + MOST_FETCHED;
        for id in listed.into_iter().flatten() {
            let is_new = id.hash != *hash && ids.iter().all(|(_, old)| old.hash != id.hash);
            if is_new && ids.len() < most {
                let is_own = id.hotkey == *hotkey;
                ids.push((if is_own { Author::You } else { author }, id));
            }
        }
    }

    let load = async |(author, id): (Author, PackId)| {
        let pack = match own_packs::copy_of(sources, kept, &id) {
            Some(own) => Ok(own.pack),
            None => fetch_if_public(sources, &id).await,
        };
        EarlierPack {
            author,
            hash: id.hash,
            pack,
        }
    };
    let mut packs = join_all(ids.into_iter().map(load)).await;

    // The kept packs are those of any of your hotkeys.
    let readable = kept.starting_with("").into_iter();
    let readable = readable.filter_map(|own| sources.optional(Subject::KeptPack, own));
    for own in readable.take(MOST_KEPT) {
        let own_hash = own.pack.hash();
        if own_hash != *hash && packs.iter().all(|known| known.hash != own_hash) {
            packs.push(EarlierPack {
                author: Author::You,
                hash: own_hash,
                pack: Ok(own.pack),
            });
        }
    }
    EarlierPacks { packs, unlisted }
}

/// Only the pack's own record is asked for its address: other replies have shown it too early.
async fn fetch_if_public(sources: &Sources, id: &PackId) -> Result<Pack> {
    let hidden = || Error::not_found("it is not revealed yet");
    let record = miners::pack_record(sources, &id.hotkey, &id.hash)
        .await
        .believed()?;

    if let Some(sent) = record.submitted_at
        && time::seconds_between(sent, sources.now()) < rules::EMBARGO_HOURS * time::HOUR
    {
        return Err(hidden());
    }
    let pack = packs::by_record(sources, &record, &id.hash).await?;
    pack.ok_or_else(hidden)
}
