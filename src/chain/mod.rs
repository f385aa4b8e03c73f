//! Subtensor, through subxt's dynamic API.
//!
//! Everything is found by name in the node's own metadata, and decoded into plain integers and structs that name only
//! the fields we want. That reads the runtimes that wrap integers in newtypes as well as those that do not.

mod amount;
mod clock;
pub mod commitments;
pub mod economy;
mod failure;
pub mod metagraph;
mod network;
pub mod send;
pub mod stake;
pub mod weights;

use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

pub use amount::{Alpha, Tao, UNIT};
pub use network::Network;
use scale_decode::DecodeAsType;
use subxt::backend::LegacyBackend;
use subxt::client::OnlineClientAtBlock;
use subxt::config::RpcConfigFor;
use subxt::ext::frame_decode::storage::{IntoDecodableValues, IntoEncodableValues};
use subxt::rpcs::{LegacyRpcMethods, RpcClient};
use subxt::utils::H256;
use subxt::{OnlineClient, SubstrateConfig, dynamic};

use crate::address::Address;
use crate::error::{Absent, Error, Result};

pub const BLOCK_SECONDS: f64 = 12.0;
pub const BLOCKS_A_DAY: u64 = 7200;
const MAIN_GENESIS: &str = "0x2f0555cc76fc2840a25a6ea3b9637146806f1f44b090c175ffde2a7e5ab36c03";
const SUBTENSOR: &str = "SubtensorModule";

#[derive(Clone, Copy)]
pub struct Timeouts {
    pub request: Duration,
    /// To see an extrinsic through.
    pub extrinsic: Duration,
}

pub struct Chain {
    pub network: Network,
    timeouts: Timeouts,
    rpc: LegacyRpcMethods<RpcConfigFor<SubstrateConfig>>,
    client: OnlineClient<SubstrateConfig>,
}

/// The chain as of one block. Every read through it sees the same state.
pub struct Block {
    at: OnlineClientAtBlock<SubstrateConfig>,
    timeout: Duration,
}

/// subxt sets no deadline of its own, so every request goes through here.
async fn within<T, E: Display>(
    timeout: Duration,
    action: &str,
    request: impl Future<Output = Result<T, E>>,
) -> Result<T> {
    let failed = Error::unavailable(format!("could not {action}"))
        .hint("try again, or choose another node with --network");
    match tokio::time::timeout(timeout, request).await {
        Ok(outcome) => {
            outcome.map_err(|error| failed.cause(format_args!("{:.300}", error.to_string())))
        }
        Err(_) => Err(failed.cause(format_args!(
            "the node did not answer within {} s",
            timeout.as_secs_f64()
        ))),
    }
}

fn undecodable(what: &str, cause: impl Display) -> Error {
    Error::unavailable(format!(
        "this runtime's {what} is not in a form that we know"
    ))
    .cause(cause)
    .hint("check that --network is a Bittensor node, and that trajrl is up to date")
}

pub fn no_subnet(netuid: u16) -> Error {
    Error::absent(
        Absent::OnChain,
        format!("this chain has no subnet {netuid}"),
    )
    .hint("check --netuid and --network")
}

trait StorageKey: IntoEncodableValues + IntoDecodableValues {}
impl<K: IntoEncodableValues + IntoDecodableValues> StorageKey for K {}

impl Chain {
    pub async fn connect(network: &Network, timeouts: Timeouts) -> Result<Self> {
        let mut outcome = Err(Error::unavailable("the network has no endpoint"));
        for endpoint in &network.endpoints {
            outcome = within(timeouts.request, &format!("connect to {network}"), async {
                // The secure form refuses plain ws:// to a node on the user's own network.
                let rpc = RpcClient::from_insecure_url(endpoint)
                    .await
                    .map_err(|error| error.to_string())?;
                // Every kind of node and proxy answers the legacy methods.
                let backend = LegacyBackend::builder()
                    .storage_page_size(512)
                    .build(rpc.clone());
                let client = OnlineClient::from_backend(Arc::new(backend))
                    .await
                    .map_err(|error| error.to_string())?;
                Ok::<_, String>(Self {
                    network: network.clone(),
                    timeouts,
                    rpc: LegacyRpcMethods::new(rpc),
                    client,
                })
            })
            .await;
            if outcome.is_ok() {
                break;
            }
        }
        outcome
    }

    /// A new connection to the same chain. A node may drop one that sat idle while the user thought.
    pub async fn reconnect(&self) -> Result<Self> {
        let fresh = Self::connect(&self.network, self.timeouts).await?;
        if fresh.genesis() != self.genesis() {
            return Err(Error::unavailable(format!(
                "{} now answers for another chain",
                self.network
            )));
        }
        Ok(fresh)
    }

    pub fn genesis(&self) -> String {
        format!("{:#x}", self.client.genesis_hash())
    }

    pub fn is_main(&self) -> bool {
        self.genesis() == MAIN_GENESIS
    }

    pub async fn finalized(&self) -> Result<Block> {
        let at = within(
            self.timeouts.request,
            "read the newest final block",
            self.client.at_current_block(),
        )
        .await?;
        Ok(Block {
            at,
            timeout: self.timeouts.request,
        })
    }

    /// Only an archive node keeps the state of blocks older than an hour or so.
    pub async fn block(&self, number: u64) -> Result<Block> {
        let hash = self.hash_of(number).await?;
        let at = self.client.at_block_hash_and_number(hash, number);
        let at = within(
            self.timeouts.request,
            &format!("read the state of block {number}"),
            at,
        )
        .await?;
        Ok(Block {
            at,
            timeout: self.timeouts.request,
        })
    }

    async fn hash_of(&self, number: u64) -> Result<H256> {
        let hash = within(
            self.timeouts.request,
            "find a block",
            self.rpc.chain_get_block_hash(Some(number.into())),
        )
        .await?;
        hash.ok_or_else(|| Error::unavailable(format!("the node has no block {number}")))
    }
}

impl Block {
    pub fn number(&self) -> u64 {
        self.at.block_number()
    }

    fn has_storage(&self, pallet: &str, entry: &str) -> bool {
        let storage = self
            .at
            .metadata_ref()
            .pallet_by_name(pallet)
            .and_then(|pallet| pallet.storage());
        storage.is_some_and(|storage| storage.entry_by_name(entry).is_some())
    }

    fn has_api(&self, api: &str, method: &str) -> bool {
        self.at
            .metadata_ref()
            .runtime_api_trait_by_name(api)
            .is_some_and(|api| api.method_by_name(method).is_some())
    }

    fn lacks(&self, name: &str) -> Error {
        Error::unavailable(format!(
            "this runtime (spec {}) has no {name}",
            self.at.spec_version()
        ))
    }

    /// An absent entry gives its default where it has one, so only optional entries are ever `None`.
    async fn storage<K: StorageKey, V: DecodeAsType>(
        &self,
        pallet: &str,
        entry: &str,
        key: K,
    ) -> Result<Option<V>> {
        let (name, storage) = (format!("{pallet}.{entry}"), self.at.storage());
        let request = storage.try_fetch(dynamic::storage::<K, V>(pallet, entry), key);
        let stored = within(self.timeout, &format!("read {name}"), request).await?;
        stored
            .map(|stored| stored.decode().map_err(|error| undecodable(&name, error)))
            .transpose()
    }

    /// A subnet's entries in a map keyed by netuid and then `K`. One that does not decode is `None`.
    async fn entries<K, V>(
        &self,
        pallet: &str,
        entry: &str,
        netuid: u16,
    ) -> Result<Vec<(K, Option<V>)>>
    where
        K: DecodeAsType + subxt::ext::scale_encode::EncodeAsType,
        V: DecodeAsType,
    {
        within(self.timeout, &format!("list {pallet}.{entry}"), async {
            let (storage, mut rows) = (self.at.storage(), Vec::new());
            let address = dynamic::storage::<(u16, K), V>(pallet, entry);
            let mut stream = storage.iter(address, (netuid,)).await?;
            while let Some(row) = stream.next().await.transpose()? {
                let key = row
                    .key()
                    .ok()
                    .and_then(|key| key.part(1)?.decode_as().ok().flatten());
                rows.extend(key.map(|key| (key, row.value().decode().ok())));
            }
            Ok::<_, subxt::error::StorageError>(rows)
        })
        .await
    }

    async fn call<A: IntoEncodableValues, V: DecodeAsType>(
        &self,
        api: &str,
        method: &str,
        arguments: A,
    ) -> Result<V> {
        if !self.has_api(api, method) {
            return Err(self.lacks(method));
        }
        let apis = self.at.runtime_apis();
        within(
            self.timeout,
            &format!("call {method}"),
            apis.call(dynamic::runtime_api_call(api, method, arguments)),
        )
        .await
    }

    pub async fn require_subnet(&self, netuid: u16) -> Result<()> {
        match self.storage(SUBTENSOR, "NetworksAdded", (netuid,)).await? {
            Some(true) => Ok(()),
            _ => Err(no_subnet(netuid)),
        }
    }

    /// `None` if the hotkey is not registered.
    pub async fn uid(&self, netuid: u16, hotkey: Address) -> Result<Option<u16>> {
        self.storage(SUBTENSOR, "Uids", (netuid, hotkey.0)).await
    }
}
