//! Listing a storage map. subxt's own iterator asks for one more page after a short one, which
//! costs a request and a round trip.

use scale_decode::DecodeAsType;
use subxt::ext::frame_decode::storage::{
    IntoEncodableValues, decode_storage_key, decode_storage_value, encode_storage_key,
};

use super::{AskedTo, Block};
use crate::error::Result;

/// Nodes give up to 1,000.
const PAGE_SIZE: u32 = 512;

/// Each half is `None` if it does not decode.
pub(super) struct MapRow<K, V> {
    /// The last part of its key.
    pub key: Option<K>,
    pub value: Option<V>,
}

impl Block {
    /// A subnet's entries in a map keyed by netuid and then `K`. A value that does not decode is
    /// `None`.
    pub(super) async fn entries<K: DecodeAsType, V: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
        netuid: u16,
    ) -> Result<Vec<(K, Option<V>)>> {
        let rows = self.rows(pallet, entry, (netuid,)).await?.into_iter();
        Ok(rows.filter_map(|row| Some((row.key?, row.value))).collect())
    }

    /// Those whose keys start with `prefix`.
    pub(super) async fn rows<K: DecodeAsType, V: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
        prefix: impl IntoEncodableValues,
    ) -> Result<Vec<MapRow<K, V>>> {
        let action = format!("list {pallet}.{entry}");
        let metadata = self.at.metadata_ref();
        let prefix = encode_storage_key(pallet, entry, prefix, metadata, metadata.types());
        let prefix = prefix.asked_to(&action)?;

        let mut rows = Vec::new();
        for (key, value) in self.stored_under(&prefix, &action).await? {
            let row = MapRow {
                key: self.last_part_of_key(pallet, entry, &key),
                value: self.whole_value(pallet, entry, &value),
            };
            if row.key.is_none() || row.value.is_none() {
                self.note_misfit();
            }
            rows.push(row);
        }
        Ok(rows)
    }

    async fn stored_under(&self, prefix: &[u8], action: &str) -> Result<Vec<(Vec<u8>, Vec<u8>)>> {
        let rpc = &self.node.rpc;
        let at = Some(self.at.block_hash());

        let mut stored = Vec::new();
        let mut after: Option<Vec<u8>> = None;
        loop {
            let page = rpc.state_get_keys_paged(prefix, PAGE_SIZE, after.as_deref(), at);
            let mut keys = page.await.asked_to(action)?;
            let is_last_page = keys.len() < PAGE_SIZE as usize;

            // A light client gives the key that it was to start after.
            keys.retain(|key| Some(key) > after.as_ref());
            if keys.is_empty() {
                return Ok(stored);
            }

            let values = rpc.state_query_storage_at(keys.iter().map(Vec::as_slice), at);
            let sets = values.await.asked_to(action)?;
            let changes = sets.into_iter().flat_map(|set| set.changes);
            let rows: Vec<_> = changes
                .filter_map(|(key, value)| Some((key.0, value?.0)))
                .collect();
            if rows.len() < keys.len() {
                return Err("the node lists entries that it does not give").asked_to(action);
            }

            stored.extend(rows);
            if is_last_page {
                return Ok(stored);
            }
            after = keys.pop();
        }
    }

    fn last_part_of_key<K: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
        key: &[u8],
    ) -> Option<K> {
        let metadata = self.at.metadata_ref();
        let types = metadata.types();
        let mut rest = key;
        let whole = decode_storage_key(pallet, entry, &mut rest, metadata, types).ok()?;
        if !rest.is_empty() {
            return None;
        }

        let part = whole.parts().last()?.value()?;
        K::decode_as_type(&mut &key[part.range()], *part.ty(), types).ok()
    }

    fn whole_value<V: DecodeAsType>(&self, pallet: &str, entry: &str, bytes: &[u8]) -> Option<V> {
        let metadata = self.at.metadata_ref();
        let types = metadata.types();
        let mut rest = bytes;
        let visitor = V::into_visitor();
        let value =
            decode_storage_value(pallet, entry, &mut rest, metadata, types, visitor).ok()?;
        rest.is_empty().then_some(value)
    }
}
