//! Subtensor, through subxt's dynamic API.
//!
//! Everything is found by name in the node's own metadata, and decoded into plain integers and
//! structs that name only the fields we want. That reads the runtimes that wrap integers in
//! newtypes as well as those that do not.

mod amount;
mod block;
mod clock;
pub mod commitments;
mod connection;
pub mod economy;
mod events;
mod failure;
pub mod metagraph;
mod network;
pub mod send;
pub mod stake;
pub mod weights;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use subxt::backend::LegacyBackend;
use subxt::config::RpcConfigFor;
use subxt::rpcs::{LegacyRpcMethods, RpcClient};
use subxt::utils::H256;
use subxt::{OnlineClient, SubstrateConfig};

pub use self::amount::{Alpha, Tao, UNIT};
pub use self::block::Block;
use self::block::StorageKey;
use self::connection::{Connection, PRUNED};
pub use self::network::Network;
use crate::error::{Absent, Error, Kind, Result};

pub const BLOCK_SECONDS: f64 = 12.0;
pub const BLOCKS_A_DAY: u64 = 7200;
pub const MAIN_GENESIS: &str = "0x2f0555cc76fc2840a25a6ea3b9637146806f1f44b090c175ffde2a7e5ab36c03";
const SUBTENSOR: &str = "SubtensorModule";

pub struct Chain {
    pub network: Network,
    rpc: LegacyRpcMethods<RpcConfigFor<SubstrateConfig>>,
    client: OnlineClient<SubstrateConfig>,
    /// Of final blocks, which never change.
    hashes: RefCell<HashMap<u64, H256>>,
    /// The one that was opened last, since several reads in a row tend to want it.
    last_block: RefCell<Option<Block>>,
    /// The node's news of the extrinsic that was sent last.
    watch: RefCell<Option<send::Watch>>,
}

impl Chain {
    /// `timeout` is for each request.
    pub async fn connect(network: &Network, timeout: Duration) -> Result<Self> {
        let action = format!("connect to {network}");
        let opened = Connection::open(network, timeout).await.asked_to(&action);
        let (connection, genesis) = opened.map_err(|error| match Connection::proxy(network) {
            Some(proxy) => error.hint(proxy.advice()),
            None => error,
        })?;
        let rpc = RpcClient::new(connection);

        // Every kind of node and proxy answers the legacy methods.
        let backend = LegacyBackend::builder()
            .storage_page_size(512)
            .build(rpc.clone());
        let config = SubstrateConfig::builder().set_genesis_hash(genesis).build();
        let client = OnlineClient::from_backend_with_config(config, Arc::new(backend))
            .await
            .asked_to(&action)?;

        Ok(Self {
            network: network.clone(),
            rpc: LegacyRpcMethods::new(rpc),
            client,
            hashes: RefCell::default(),
            last_block: RefCell::default(),
            watch: RefCell::default(),
        })
    }

    pub fn genesis(&self) -> String {
        format!("{:#x}", self.client.genesis_hash())
    }

    pub async fn finalized(&self) -> Result<Block> {
        self.block(self.final_number().await?).await
    }

    /// Of the newest final block.
    pub async fn final_number(&self) -> Result<u64> {
        const ACTION: &str = "read the newest final block";
        let hash = self.rpc.chain_get_finalized_head().await.asked_to(ACTION)?;
        let header = self.rpc.chain_get_header(Some(hash)).await;
        let header = header.asked_to(ACTION)?;
        let header = header
            .ok_or("the node has lost its header")
            .asked_to(ACTION)?;

        self.hashes.borrow_mut().insert(header.number, hash);
        Ok(header.number)
    }

    /// A final block. Only an archive keeps the state of one that is older than an hour or so.
    pub async fn block(&self, number: u64) -> Result<Block> {
        let last = self.last_block.borrow().clone();
        if let Some(block) = last.filter(|block| block.number() == number) {
            return Ok(block);
        }

        let hash = self.hash_of(number).await?;
        let at = self.client.at_block_hash_and_number(hash, number).await;
        let block = Block {
            at: at.asked_to(&format!("read the state of block {number}"))?,
        };
        self.last_block.replace(Some(block.clone()));
        Ok(block)
    }

    async fn hash_of(&self, number: u64) -> Result<H256> {
        if let Some(hash) = self.hashes.borrow().get(&number) {
            return Ok(*hash);
        }

        let action = format!("find block {number}");
        let hash = self.rpc.chain_get_block_hash(Some(number.into())).await;
        let hash = hash.asked_to(&action)?;
        let hash = hash.ok_or("the node does not have it").asked_to(&action)?;

        self.hashes.borrow_mut().insert(number, hash);
        Ok(hash)
    }
}

trait AskedTo<T> {
    /// Words a failure for the user, who wanted the node to do `action`.
    fn asked_to(self, action: &str) -> Result<T>;
}

impl<T, E: Display> AskedTo<T> for Result<T, E> {
    fn asked_to(self, action: &str) -> Result<T> {
        self.map_err(|error| {
            // Each layer of subxt puts its own name before the connection's words.
            let text = error.to_string();
            let cause = match text.split_once("RPC error: client error: ") {
                Some((_, own_words)) => own_words,
                None => &text,
            };

            let error = Error::unavailable(format!("could not {action}"));
            let error = error.cause(format_args!("{cause:.300}"));
            if cause == PRUNED {
                return error
                    .with_kind(Kind::NotFound(Absent::OldState))
                    .hint("give an archive node as --network");
            }
            error.hint("try again, or choose another node with --network")
        })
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
    let message = format!("this chain has no subnet {netuid}");
    Error::absent(Absent::OnChain, message).hint("check --netuid and --network")
}
