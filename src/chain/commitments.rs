//! Commitments: a short text that each hotkey can keep on a subnet. A miner's is
//! `<pack hash>|<pack URL>`.

use std::collections::HashMap;

use scale_decode::DecodeAsType;
use schemars::JsonSchema;
use serde::Serialize;
use subxt::dynamic::{self, Value};
use subxt::ext::scale_value::ValueDef;

use super::send::Call;
use super::{Block, SUBTENSOR};
use crate::address::Address;
use crate::error::{Error, Result};

const PALLET: &str = "Commitments";
/// The chain takes more, in several fields or a big one, but validators' library reads only one
/// plain field.
const MAX_BYTES: usize = 128;
/// The least that a commitment takes of a hotkey's space for the epoch.
const LEAST_COST: u64 = 100;

/// The text of a pack's commitment, known to fit and to read back.
pub struct PackCommitment(String);

impl PackCommitment {
    pub fn new(hash: &str, url: &str) -> Result<Self> {
        let text = format!("{hash}|{url}");
        if text.len() > MAX_BYTES {
            let room = MAX_BYTES.saturating_sub(hash.len() + 1);
            return Err(Error::refused(format!(
                "the URL is {} bytes, and a commitment of {MAX_BYTES} leaves room for {room}",
                url.len()
            ))
            .hint("host the pack at a shorter address; validators follow redirects"));
        }

        if !url.bytes().all(|byte| byte.is_ascii_graphic()) || split_pack(&text).is_none() {
            return Err(
                Error::refused("validators cannot read this URL from a commitment").hint(
                    "start it with https:// or http://, and percent-encode spaces and \
                 non-ASCII characters",
                ),
            );
        }
        Ok(Self(text))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn cost(&self) -> u64 {
        LEAST_COST.max(self.0.len() as u64)
    }

    /// The hotkey signs. It replaces the hotkey's earlier commitment.
    pub fn call(&self, netuid: u16) -> Call {
        let field =
            Value::unnamed_variant(format!("Raw{}", self.0.len()), [Value::from_bytes(&self.0)]);
        let info = Value::named_composite([("fields", Value::unnamed_composite([field]))]);
        dynamic::tx(
            PALLET,
            "set_commitment",
            vec![Value::u128(netuid.into()), info],
        )
    }
}

fn split_pack(text: &str) -> Option<(&str, &str)> {
    let (hash, url) = text.split_once('|')?;
    let is_hash = hash.len() == 64
        && hash
            .bytes()
            .all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
    let is_url = (url.starts_with("https://") || url.starts_with("http://"))
        && !url.contains(char::is_whitespace);
    (is_hash && is_url).then_some((hash, url))
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ContentKind {
    /// A pack's hash and URL, in the form that validators read.
    Pack,
    /// Text that starts with `consensus:`, which validators once wrote here.
    Consensus,
    /// Any other text.
    Text,
    /// Data that is not plain text, or a commitment that could not be decoded.
    #[default]
    Bytes,
    /// Encrypted until a set time.
    Sealed,
    /// It holds no data.
    Empty,
}

#[derive(Debug, Default, Serialize, JsonSchema)]
pub struct Content {
    /// What the commitment holds.
    pub kind: ContentKind,
    /// The pack's hash. Null unless `kind` is `pack`.
    pub pack_hash: Option<String>,
    /// The address at which the pack is hosted. Null unless `kind` is `pack`.
    pub pack_url: Option<String>,
    /// The whole commitment as text. Null unless `kind` is `pack`, `consensus` or `text`.
    pub text: Option<String>,
    /// The commitment's bytes in hex, after `0x`. Null unless `kind` is `bytes` and they were read.
    pub hex: Option<String>,
}

impl Content {
    /// From each field's variant name and bytes.
    pub fn of_fields(fields: &[(String, Vec<u8>)]) -> Self {
        let only = |kind| Self {
            kind,
            ..Self::default()
        };
        if fields.iter().any(|(name, _)| name.starts_with("Timelock")) {
            return only(ContentKind::Sealed);
        }

        let bytes: Vec<u8> = fields.iter().flat_map(|(_, bytes)| bytes.clone()).collect();
        if bytes.is_empty() {
            return only(ContentKind::Empty);
        }

        let is_raw = |(name, bytes): &(String, Vec<u8>)| name.contains("Raw") || bytes.is_empty();
        let text = match std::str::from_utf8(&bytes) {
            Ok(text) if fields.iter().all(is_raw) => text,
            _ => {
                return Self {
                    hex: Some(format!("0x{}", hex::encode(bytes))),
                    ..only(ContentKind::Bytes)
                };
            }
        };

        let mut content = only(ContentKind::Text);
        content.text = Some(text.to_owned());
        if let Some((hash, url)) = pack_as_validators_read_it(fields) {
            content.kind = ContentKind::Pack;
            content.pack_hash = Some(hash.to_owned());
            content.pack_url = Some(url.to_owned());
        } else if text.starts_with("consensus:") {
            content.kind = ContentKind::Consensus;
        }
        content
    }
}

/// They look at the first field alone, and only if it is a plain one.
fn pack_as_validators_read_it(fields: &[(String, Vec<u8>)]) -> Option<(&str, &str)> {
    let (name, bytes) = fields.first()?;
    if !name.starts_with("Raw") {
        return None;
    }
    split_pack(std::str::from_utf8(bytes).ok()?)
}

#[derive(Serialize, JsonSchema)]
pub struct Commitment {
    /// The hotkey's UID now. Null if it has none.
    pub uid: Option<u16>,
    /// The hotkey that made the commitment.
    pub hotkey: Address,
    /// The block at which it was made. Null if the commitment could not be decoded.
    pub block: Option<u64>,
    #[serde(flatten)]
    pub content: Content,
}

#[derive(DecodeAsType)]
struct StoredCommitment {
    block: u64,
    info: Value,
}

#[derive(DecodeAsType)]
struct UsedSpace {
    last_epoch: u64,
    used_space: u64,
}

impl Commitment {
    fn new(hotkey: Address, uid: Option<u16>, stored: Option<StoredCommitment>) -> Self {
        let content = stored
            .as_ref()
            .map(|stored| Content::of_fields(&fields(&stored.info)))
            .unwrap_or_default();
        Self {
            uid,
            hotkey,
            block: stored.map(|stored| stored.block),
            content,
        }
    }

    pub fn is(&self, wanted: &PackCommitment) -> bool {
        self.content.kind == ContentKind::Pack
            && self.content.text.as_deref() == Some(wanted.text())
    }
}

/// The variants inside `value`, however many wrappers a runtime puts around them.
fn fields(value: &Value) -> Vec<(String, Vec<u8>)> {
    match &value.value {
        ValueDef::Composite(inner) => inner.values().flat_map(fields).collect(),
        ValueDef::Variant(variant) => {
            let bytes = variant.values.values().flat_map(bytes).collect();
            vec![(variant.name.clone(), bytes)]
        }
        _ => Vec::new(),
    }
}

fn bytes(value: &Value) -> Vec<u8> {
    if let ValueDef::Composite(inner) = &value.value {
        return inner.values().flat_map(bytes).collect();
    }
    match value.as_u128().map(u8::try_from) {
        Some(Ok(byte)) => vec![byte],
        _ => Vec::new(),
    }
}

impl Block {
    pub async fn commitment(&self, netuid: u16, hotkey: Address) -> Result<Option<Commitment>> {
        let (stored, uid) = tokio::try_join!(
            self.storage(PALLET, "CommitmentOf", (netuid, hotkey.0)),
            self.uid(netuid, hotkey)
        )?;
        Ok(stored.map(|stored| Commitment::new(hotkey, uid, Some(stored))))
    }

    /// By UID, and then those whose hotkeys have none.
    pub async fn commitments(&self, netuid: u16) -> Result<Vec<Commitment>> {
        let (stored, uids) = tokio::try_join!(
            self.entries(PALLET, "CommitmentOf", (netuid,)),
            self.entries(SUBTENSOR, "Uids", (netuid,))
        )?;
        let uids: HashMap<[u8; 32], Option<u16>> = uids.into_iter().collect();

        let describe = |(key, stored)| {
            Commitment::new(Address(key), uids.get(&key).copied().flatten(), stored)
        };
        let mut commitments: Vec<_> = stored.into_iter().map(describe).collect();
        commitments.sort_by_key(|commitment| {
            (commitment.uid.is_none(), commitment.uid, commitment.hotkey)
        });
        Ok(commitments)
    }

    /// The bytes that `hotkey` may still commit in this subnet epoch; `None` where the runtime
    /// does not number epochs.
    pub async fn commitment_space(&self, netuid: u16, hotkey: Address) -> Result<Option<u64>> {
        if !self.has_storage(SUBTENSOR, "SubnetEpochIndex")
            || !self.has_storage(PALLET, "UsedSpaceOf")
        {
            return Ok(None);
        }

        let (epoch, most, usage): (Option<u64>, Option<u64>, Option<UsedSpace>) = tokio::try_join!(
            self.storage(SUBTENSOR, "SubnetEpochIndex", (netuid,)),
            self.storage(PALLET, "MaxSpace", ()),
            self.storage(PALLET, "UsedSpaceOf", (netuid, hotkey.0)),
        )?;

        // What was used in an earlier epoch no longer counts.
        let used = usage
            .filter(|usage| Some(usage.last_epoch) == epoch)
            .map_or(0, |usage| usage.used_space);
        Ok(most.map(|most| most.saturating_sub(used)))
    }
}
