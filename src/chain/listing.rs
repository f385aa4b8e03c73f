//! Reading many storage entries in one call. subxt's own ways cost a call for each value, and one
//! more page after a short one.

use std::collections::BTreeMap;

use scale_decode::DecodeAsType;
use subxt::ext::frame_decode::storage::{
    IntoEncodableValues, StorageTypeInfo, decode_storage_key, decode_storage_value,
    encode_storage_key, encode_storage_key_prefix,
};

use super::{AskedTo, Block, SUBTENSOR, undecodable};
use crate::error::Result;

/// Nodes give up to 1,000.
const PAGE_SIZE: u32 = 512;
/// Enough for a subnet of 1,024 UIDs, and its commits.
const MOST_KEYS_A_CALL: usize = 2048;

/// Some entries of a block, by key. One that has no value is left out.
pub(super) struct StoredValues<'a> {
    block: &'a Block,
    values: BTreeMap<Vec<u8>, Vec<u8>>,
}

impl Block {
    /// The key of an entry, or the start of some. `None` on a runtime that lacks it.
    pub(super) fn key(
        &self,
        pallet: &str,
        entry: &str,
        parts: impl IntoEncodableValues,
    ) -> Option<Vec<u8>> {
        let metadata = self.at.metadata_ref();
        encode_storage_key(pallet, entry, parts, metadata, metadata.types()).ok()
    }

    /// The keys of a map that start with `parts`.
    pub(super) async fn keys(
        &self,
        pallet: &str,
        entry: &str,
        parts: impl IntoEncodableValues,
    ) -> Result<Vec<Vec<u8>>> {
        let prefix = self.key(pallet, entry, parts);
        let prefix = prefix.ok_or_else(|| self.lacks(entry))?;
        let (rpc, at) = (&self.node.rpc, Some(self.at.block_hash()));

        let mut keys: Vec<Vec<u8>> = Vec::new();
        loop {
            let after = keys.last().map(Vec::as_slice);
            let page = rpc
                .state_get_keys_paged(&prefix, PAGE_SIZE, after, at)
                .await;
            let mut page = page.asked_to(&format!("list {pallet}.{entry}"))?;
            let is_last_page = page.len() < PAGE_SIZE as usize;

            // A light client gives the key that it was to start after.
            page.retain(|key| Some(key) > keys.last());
            let is_done = is_last_page || page.is_empty();
            keys.append(&mut page);
            if is_done {
                return Ok(keys);
            }
        }
    }

    pub(super) async fn values(&self, keys: Vec<Vec<u8>>) -> Result<StoredValues<'_>> {
        const ACTION: &str = "read the chain's storage";
        let (rpc, at) = (&self.node.rpc, Some(self.at.block_hash()));

        let mut values = BTreeMap::new();
        for keys in keys.chunks(MOST_KEYS_A_CALL) {
            let sets = rpc.state_query_storage_at(keys.iter().map(Vec::as_slice), at);
            let sets = sets.await.asked_to(ACTION)?;
            if sets.is_empty() {
                return Err("the node gives no entry at all").asked_to(ACTION);
            }
            let changes = sets.into_iter().flat_map(|set| set.changes);
            values.extend(changes.filter_map(|(key, value)| Some((key.0, value?.0))));
        }
        Ok(StoredValues {
            block: self,
            values,
        })
    }

    /// The entries of a map that start with `parts`, each by the last part of its key. A value that
    /// does not decode is `None`.
    pub(super) async fn entries<K: DecodeAsType, V: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
        parts: impl IntoEncodableValues,
    ) -> Result<Vec<(K, Option<V>)>> {
        let keys = self.keys(pallet, entry, parts).await?;
        let count = keys.len();
        let stored = self.values(keys).await?;
        if stored.values.len() < count {
            let action = format!("list {pallet}.{entry}");
            return Err("the node lists entries that it does not give").asked_to(&action);
        }

        let row = |(key, value): (&Vec<u8>, &Vec<u8>)| {
            let key = self.decode_key(pallet, entry, key)?;
            Ok((key, self.decode_value(pallet, entry, value).ok()))
        };
        stored.values.iter().map(row).collect()
    }

    /// The last part of `key`.
    fn decode_key<K: DecodeAsType>(&self, pallet: &str, entry: &str, key: &[u8]) -> Result<K> {
        let metadata = self.at.metadata_ref();
        let types = metadata.types();
        let decode = || {
            let mut rest = key;
            let whole = decode_storage_key(pallet, entry, &mut rest, metadata, types).ok()?;
            let part = whole.parts().last()?.value().filter(|_| rest.is_empty())?;
            K::decode_as_type(&mut &key[part.range()], *part.ty(), types).ok()
        };
        self.fitting(entry, decode())
    }

    fn decode_value<V: DecodeAsType>(&self, pallet: &str, entry: &str, bytes: &[u8]) -> Result<V> {
        let metadata = self.at.metadata_ref();
        let (types, visitor) = (metadata.types(), V::into_visitor());
        let mut rest = bytes;
        let value = decode_storage_value(pallet, entry, &mut rest, metadata, types, visitor);
        self.fitting(entry, value.ok().filter(|_| rest.is_empty()))
    }

    fn fitting<T>(&self, entry: &str, decoded: Option<T>) -> Result<T> {
        decoded.ok_or_else(|| {
            self.note_misfit();
            undecodable(entry, "a row does not decode")
        })
    }
}

impl StoredValues<'_> {
    fn under(&self, pallet: &str, entry: &str) -> impl Iterator<Item = (&Vec<u8>, &Vec<u8>)> {
        let prefix = encode_storage_key_prefix(pallet, entry);
        let values = self.values.iter();
        values.filter(move |(key, _)| key.starts_with(&prefix))
    }

    /// Those of one map, each by the last part of its key.
    pub fn rows<K: DecodeAsType, V: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
    ) -> Result<Vec<(K, V)>> {
        let row = |(key, value): (&Vec<u8>, &Vec<u8>)| {
            let key = self.block.decode_key(pallet, entry, key)?;
            Ok((key, self.block.decode_value(pallet, entry, value)?))
        };
        self.under(pallet, entry).map(row).collect()
    }

    /// The value of an entry that was asked for once.
    pub fn only_if_stored<V: DecodeAsType>(&self, pallet: &str, entry: &str) -> Result<Option<V>> {
        let stored = self.under(pallet, entry).next();
        let decode = |(_, value): (_, &Vec<u8>)| self.block.decode_value(pallet, entry, value);
        stored.map(decode).transpose()
    }

    /// The same, or else the entry's default. `None` on a runtime that lacks the entry.
    pub fn only<V: DecodeAsType>(&self, pallet: &str, entry: &str) -> Result<Option<V>> {
        if let Some(value) = self.only_if_stored(pallet, entry)? {
            return Ok(Some(value));
        }
        self.default_of(pallet, entry)
    }

    /// The value of one of Subtensor's entries under `key`, or else its default. `None` if there is
    /// no key, as on a runtime that lacks the entry.
    pub fn at<V: DecodeAsType>(&self, entry: &str, key: Option<Vec<u8>>) -> Result<Option<V>> {
        match key.map(|key| self.values.get(&key)) {
            Some(Some(bytes)) => self.block.decode_value(SUBTENSOR, entry, bytes).map(Some),
            Some(None) => self.default_of(SUBTENSOR, entry),
            None => Ok(None),
        }
    }

    fn default_of<V: DecodeAsType>(&self, pallet: &str, entry: &str) -> Result<Option<V>> {
        let info = self.block.at.metadata_ref().storage_info(pallet, entry);
        let default = info.ok().and_then(|info| info.default_value);
        let decode = |bytes: &[u8]| self.block.decode_value(pallet, entry, bytes);
        default.as_deref().map(decode).transpose()
    }
}
