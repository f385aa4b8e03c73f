//! The contents of packs that have been revealed.

use super::Api;
use super::lookup::PackId;
use super::miners::PackRecord;
use crate::error::{Absent, Error, Kind, Result};
use crate::http::Limit;
use crate::pack::{self, Pack};
use crate::{rules, text, time};

const PACK: Limit = Limit {
    bytes: pack::MAX_SOURCE,
    of: "a pack",
    kind: Kind::Refused,
};

impl Api {
    pub async fn pack(&self, id: &PackId) -> Result<Option<Pack>> {
        self.revealed_pack(
            &self.pack_record(&id.hotkey, &id.hash).await?.data,
            &id.hash,
        )
        .await
    }

    pub async fn winners_id(&self) -> Result<PackId> {
        let seat = self.winner().await?.winner.clone().unwrap_or_default();
        let empty = || {
            Error::absent(Absent::Record, "the seat is empty")
                .hint("`trajrl subnet winners` lists earlier winners")
        };
        Ok(PackId {
            hash: seat.pack_hash.ok_or_else(empty)?,
            hotkey: seat.hotkey,
        })
    }

    /// `None` while it is still hidden.
    pub async fn winners_pack(&self) -> Result<Option<Pack>> {
        let id = self.winners_id().await?;
        match self
            .winner()
            .await?
            .winner
            .as_ref()
            .and_then(|seat| seat.pack_url.clone())
        {
            Some(url) => {
                self.revealed_pack(
                    &PackRecord {
                        gcs_pack_url: Some(url),
                        ..PackRecord::default()
                    },
                    &id.hash,
                )
                .await
            }
            None => self.pack(&id).await,
        }
    }

    /// The pack that `record` describes, if it has the hash `expected`; `None` while it is still hidden.
    pub async fn revealed_pack(&self, record: &PackRecord, expected: &str) -> Result<Option<Pack>> {
        let Some(address) = &record.gcs_pack_url else {
            return Ok(None);
        };
        let is_old = |at| time::seconds_between(at, self.now()) > rules::REVEAL_HOURS * 3600.0;
        let bytes = match self.stored(address, PACK).await {
            Err(error)
                if error.is_absent(Absent::StoredFile)
                    && !record.submitted_at.is_some_and(is_old) =>
            {
                return Ok(None);
            }
            Err(error) if error.is_absent(Absent::StoredFile) => {
                return Err(error
                    .context("the pack is no longer served")
                    .hint("its validators' logs hold its SKILL.md"));
            }
            stored => stored?.bytes()?,
        };
        let refused = |cause: String| {
            Error::refused(format!("storage does not hold pack {expected:.12}"))
                .cause(cause)
                .hint("nothing was saved; try again later, and tell the subnet's operators if it persists")
        };
        let text = text::decode(&bytes).map_err(|fault| refused(fault.to_string()))?;
        let pack = Pack::parse(&text)
            .map_err(|fault| refused(format!("the file there is not JSON: {fault}")))?;
        if pack.hash() != expected {
            return Err(refused(format!(
                "the file there has the hash {}",
                pack.hash()
            )));
        }
        Ok(Some(pack))
    }
}
