//! The contents of packs that have been revealed.

use super::{Sources, logs, miners, offline, pack_names};
use crate::error::{Absent, Error, Kind, Result};
use crate::http::Limit;
use crate::ids::PackHash;
use crate::pack::{self, Pack};
use crate::subnet::lookup::{PackId, WhichPack};
use crate::subnet::miners::PackRecord;
use crate::{rules, text, time};

const PACK: Limit = Limit {
    bytes: pack::MAX_SOURCE,
    of: "a pack",
    kind: Kind::Refused,
};

/// A pack's contents. `None` while it is still hidden.
pub async fn by_id(sources: &Sources, id: &PackId) -> Result<Option<Pack>> {
    let record = miners::pack_record(sources, &id.hotkey, &id.hash)
        .await
        .believed()?;
    by_record(sources, &record, &id.hash).await
}

/// The seated winner's pack. `None` while it is still hidden.
pub async fn of_winner(sources: &Sources) -> Result<Option<Pack>> {
    let id = pack_names::identify(sources, &WhichPack::Winners).await?;
    let seat = sources.winner().await.believed()?.winner.as_ref();
    let Some(url) = seat.and_then(|seat| seat.pack_url.clone()) else {
        return by_id(sources, &id).await;
    };

    let record = PackRecord {
        gcs_pack_url: Some(url),
        ..PackRecord::default()
    };
    by_record(sources, &record, &id.hash).await
}

/// The pack that `record` describes, which must have the hash `expected`. `None` while it is still
/// hidden.
pub async fn by_record(
    sources: &Sources,
    record: &PackRecord,
    expected: &PackHash,
) -> Result<Option<Pack>> {
    // A recording needs the request.
    if let Some(Some(json)) = sources.read_history(|history| history.pack(expected))
        && let Ok(pack) = verified(json.as_bytes(), expected)
        && !sources.api.http.is_recording()
    {
        return Ok(Some(pack));
    }
    if sources.is_offline() {
        let hint = "leave out --offline, or run `trajrl history sync --packs` first";
        return Err(offline::lacks(format_args!("pack {expected:.12}")).hint(hint));
    }

    let Some(address) = &record.gcs_pack_url else {
        return Ok(None);
    };
    let age = record
        .submitted_at
        .map(|at| time::seconds_between(at, sources.now()));
    let is_past_embargo = age.is_some_and(|age| age > rules::REVEAL_HOURS * time::HOUR);

    match sources
        .api
        .stored_file(&logs::storage_url(address)?, PACK)
        .await
    {
        Ok(mut response) => verified(&response.bytes()?, expected).map(Some),
        Err(error) if !error.is_absent(Absent::StoredFile) => Err(error),
        Err(error) if is_past_embargo => Err(error
            .context("the pack is no longer served")
            .hint("its validators' logs hold its SKILL.md")),
        Err(_) => Ok(None),
    }
}

fn verified(bytes: &[u8], expected: &PackHash) -> Result<Pack> {
    let refused = |cause: String| {
        Error::refused(format!("storage does not hold pack {expected:.12}"))
            .cause(cause)
            .hint(
                "nothing was saved; try again later, \
                 and tell the subnet's operators if it persists",
            )
    };

    let text = text::decode(bytes).map_err(|fault| refused(fault.to_string()))?;
    let pack = Pack::parse(&text)
        .map_err(|fault| refused(format!("the file there is not JSON: {fault}")))?;
    if pack.hash() != *expected {
        return Err(refused(format!(
            "the file there has the hash {}",
            pack.hash()
        )));
    }
    Ok(pack)
}
