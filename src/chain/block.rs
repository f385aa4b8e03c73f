//! Reading storage and calling the runtime, by name.

use std::cell::Cell;
use std::rc::Rc;

use jiff::Timestamp;
use scale_decode::DecodeAsType;
use subxt::client::OnlineClientAtBlock;
use subxt::ext::frame_decode::runtime_apis::decode_runtime_api_response;
use subxt::ext::frame_decode::storage::{IntoDecodableValues, IntoEncodableValues};
use subxt::{SubstrateConfig, dynamic};
use tokio::sync::OnceCell;

use super::{AskedTo, Node, SUBTENSOR, no_subnet, no_uid, undecodable};
use crate::address::Address;
use crate::error::{Error, Result};

/// The chain as of one block. Every read through it sees the same state.
#[derive(Clone)]
pub struct Block {
    pub(super) at: OnlineClientAtBlock<SubstrateConfig>,
    pub(super) node: Node,
    /// Where the metadata is only presumed to be this runtime's, what to set if it does not fit.
    pub(super) misfit: Option<Rc<Cell<bool>>>,
    pub(super) made_at: OnceCell<Result<Timestamp>>,
}

pub(super) trait StorageKey: IntoEncodableValues + IntoDecodableValues {}
impl<K: IntoEncodableValues + IntoDecodableValues> StorageKey for K {}

impl Block {
    pub fn number(&self) -> u64 {
        self.at.block_number()
    }

    pub async fn require_subnet(&self, netuid: u16) -> Result<()> {
        match self.storage(SUBTENSOR, "NetworksAdded", (netuid,)).await? {
            Some(true) => Ok(()),
            _ => Err(no_subnet(netuid)),
        }
    }

    pub async fn require_uid(&self, netuid: u16, uid: u16) -> Result<()> {
        let count: u16 = self.figure("SubnetworkN", (netuid,)).await?;
        if uid >= count {
            return Err(no_uid(netuid, uid));
        }
        Ok(())
    }

    /// `None` if the hotkey is not registered.
    pub async fn uid(&self, netuid: u16, hotkey: Address) -> Result<Option<u16>> {
        self.storage(SUBTENSOR, "Uids", (netuid, hotkey.0)).await
    }

    pub(super) fn has_storage(&self, pallet: &str, entry: &str) -> bool {
        let pallet = self.at.metadata_ref().pallet_by_name(pallet);
        let storage = pallet.and_then(|pallet| pallet.storage());
        storage.is_some_and(|storage| storage.entry_by_name(entry).is_some())
    }

    pub(super) fn has_api(&self, api: &str, method: &str) -> bool {
        let api = self.at.metadata_ref().runtime_api_trait_by_name(api);
        api.is_some_and(|api| api.method_by_name(method).is_some())
    }

    pub(super) fn lacks(&self, name: &str) -> Error {
        let spec = self.at.spec_version();
        Error::unavailable(format!("this runtime (spec {spec}) has no {name}"))
    }

    /// An absent entry gives its default where it has one, so only optional entries are ever
    /// `None`.
    pub(super) async fn storage<K: StorageKey, V: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
        key: K,
    ) -> Result<Option<V>> {
        let name = format!("{pallet}.{entry}");
        let address = dynamic::storage::<K, V>(pallet, entry);
        let storage = self.at.storage();

        let stored = storage.try_fetch(address, key).await;
        let Some(stored) = stored.asked_to(&format!("read {name}"))? else {
            return Ok(None);
        };
        let value = stored.decode().inspect_err(|_| self.note_misfit());
        value.map(Some).map_err(|error| undecodable(&name, error))
    }

    pub(super) async fn call<A: IntoEncodableValues, V: DecodeAsType>(
        &self,
        api: &str,
        method: &str,
        arguments: A,
    ) -> Result<V> {
        if !self.has_api(api, method) {
            return Err(self.lacks(method));
        }

        let action = format!("call {method}");
        let call = dynamic::runtime_api_call::<A, V>(api, method, arguments);
        let apis = self.at.runtime_apis();
        let name = apis.encode_name(&call);
        let input = apis.encode_args(&call).asked_to(&action)?;
        let reply = apis.call_raw(&name, Some(&input)).await.asked_to(&action)?;

        let metadata = self.at.metadata_ref();
        let mut rest = &reply[..];
        let visitor = V::into_visitor();
        let value = decode_runtime_api_response(
            api,
            method,
            &mut rest,
            metadata,
            metadata.types(),
            visitor,
        );
        if value.is_err() || !rest.is_empty() {
            self.note_misfit();
        }
        value.asked_to(&action)
    }

    /// Says that a reply is not as the metadata describes it.
    pub(super) fn note_misfit(&self) {
        if let Some(misfit) = &self.misfit {
            misfit.set(true);
        }
    }
}
