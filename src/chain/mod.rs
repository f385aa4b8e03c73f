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
mod holdings;
mod hyperparameters;
mod listing;
mod metagraph;
mod network;
mod node;
mod reader;
mod runtime;
pub mod send;
pub mod stake;
pub mod state;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Display;
use std::time::Duration;

use subxt::utils::H256;
use subxt::{OnlineClient, SubstrateConfig};

pub use self::amount::{Alpha, Tao, UNIT};
pub use self::block::Block;
use self::block::StorageKey;
pub use self::clock::STALE_AFTER_SECONDS;
use self::connection::{Greeting, PRUNED};
pub use self::network::Network;
use self::node::Node;
pub use self::reader::{BlockId, ChainLook, ChainReader};
use crate::error::{Absent, Error, Kind, Result};
use crate::patience::Pulse;
use crate::time;

pub const BLOCK_SECONDS: f64 = 12.0;
pub const BLOCKS_A_DAY: u64 = 7200;
pub const MAIN_GENESIS: &str = "0x2f0555cc76fc2840a25a6ea3b9637146806f1f44b090c175ffde2a7e5ab36c03";
const SUBTENSOR: &str = "SubtensorModule";

/// The time that some blocks take, in words.
pub fn length_of(blocks: u64) -> String {
    time::length(blocks as f64 * BLOCK_SECONDS)
}

/// The chain for whatever signs, sends or looks for a payment. Its metadata always comes from the
/// node.
pub struct Chain {
    pub network: Network,
    node: Node,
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
        let node = Node::connect(network, timeout, Greeting::Genesis, Pulse::default()).await?;
        let client = node.subxt(SubstrateConfig::builder()).await?;

        Ok(Self {
            network: network.clone(),
            node,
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
        let hash = self.node.final_head().await?;
        let number = self.node.number_of_head(hash).await?;
        self.hashes.borrow_mut().insert(number, hash);
        Ok(number)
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
            node: self.node.clone(),
            misfit: None,
            made_at: Default::default(),
        };
        self.last_block.replace(Some(block.clone()));
        Ok(block)
    }

    async fn hash_of(&self, number: u64) -> Result<H256> {
        if let Some(hash) = self.hashes.borrow().get(&number) {
            return Ok(*hash);
        }

        let hash = self.node.hash_of(number).await?;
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

pub fn no_uid(netuid: u16, uid: u16) -> Error {
    Error::not_found(format!("subnet {netuid} has no UID {uid}"))
        .hint("leave the UID out to list them all")
}
