//! The contents of packs that have been revealed.

use super::lookup::PackId;
use super::miners::PackRecord;
use super::{Api, offline};
use crate::error::{Absent, Error, Kind, Result};
use crate::http::Limit;
use crate::ids::PackHash;
use crate::pack::{self, Pack};
use crate::{rules, text, time};

const PACK: Limit = Limit {
    bytes: pack::MAX_SOURCE,
    of: "a pack",
    kind: Kind::Refused,
};

impl Api {
    /// `None` while it is still hidden.
    pub async fn pack(&self, id: &PackId) -> Result<Option<Pack>> {
        let record = self.pack_record(&id.hotkey, &id.hash).await?;
        self.revealed_pack(&record, &id.hash).await
    }

    pub(super) async fn winners_id(&self) -> Result<PackId> {
        let Some(seat) = &self.winner().await?.winner else {
            return Err(Error::absent(Absent::Record, "the seat is empty")
                .hint("`trajrl subnet winners` lists earlier winners"));
        };
        PackId::if_known(seat.hotkey.as_ref(), seat.pack_hash.as_ref())
            .ok_or_else(|| Error::unavailable("the server does not say which pack holds the seat"))
    }

    /// `None` while it is still hidden.
    pub async fn winners_pack(&self) -> Result<Option<Pack>> {
        let id = self.winners_id().await?;
        let seat = self.winner().await?.winner.as_ref();
        let Some(url) = seat.and_then(|seat| seat.pack_url.clone()) else {
            return self.pack(&id).await;
        };

        let record = PackRecord {
            gcs_pack_url: Some(url),
            ..PackRecord::default()
        };
        self.revealed_pack(&record, &id.hash).await
    }

    /// The pack that `record` describes, which must have the hash `expected`. It is `None` while
    /// still hidden.
    pub async fn revealed_pack(
        &self,
        record: &PackRecord,
        expected: &PackHash,
    ) -> Result<Option<Pack>> {
        if let Some(pack) = self.remembered_pack(expected) {
            return Ok(Some(pack));
        }
        if self.http.offline_age().is_some() {
            let hint = "leave out --offline, or run `trajrl history sync --packs` first";
            return Err(offline::lacks(format_args!("pack {expected:.12}")).hint(hint));
        }

        let Some(address) = &record.gcs_pack_url else {
            return Ok(None);
        };
        let age = record
            .submitted_at
            .map(|at| time::seconds_between(at, self.now()));
        let is_past_embargo = age.is_some_and(|age| age > rules::REVEAL_HOURS * time::HOUR);

        match self.stored(address, PACK).await {
            Ok(mut response) => verified(&response.bytes()?, expected).map(Some),
            Err(error) if !error.is_absent(Absent::StoredFile) => Err(error),
            Err(error) if is_past_embargo => Err(error
                .context("the pack is no longer served")
                .hint("its validators' logs hold its SKILL.md")),
            Err(_) => Ok(None),
        }
    }

    /// A recording needs the request.
    fn remembered_pack(&self, hash: &PackHash) -> Option<Pack> {
        let json = self.recall(|history| history.pack(hash))??;
        verified(json.as_bytes(), hash)
            .ok()
            .filter(|_| !self.http.is_recording())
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
