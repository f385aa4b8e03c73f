//! The chain for reports: in few round trips, and with metadata that may come from the cache.
//! Nothing here can send, and [`Chain`](super::Chain), which can, uses nothing here.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;
use subxt::SubstrateConfig;
use subxt::config::substrate::SpecVersionForRange;
use subxt::utils::H256;
use tokio::time::Instant;

use super::connection::Greeting;
use super::node::READ_NEWEST;
use super::runtime::{Runtime, Runtimes};
use super::{AskedTo, Block, Network, Node, STALE_AFTER_SECONDS};
use crate::cache::Cache;
use crate::error::{Error, Kind, Result};
use crate::patience::Pulse;
use crate::time;

/// A node that is silent for this long as we connect gives way to the network's next one.
const GIVE_WAY_AFTER: Duration = Duration::from_secs(4);

#[derive(Clone)]
pub struct ChainReader {
    pub network: Network,
    /// When a node last answered.
    pub pulse: Pulse,
    /// For each request.
    timeout: Duration,
    cache: Option<Cache>,
}

/// One final block, and a way to those before it.
pub struct ChainLook {
    pub block: Block,
    node: Node,
    runtimes: Runtimes,
    misfit: Rc<Cell<bool>>,
}

#[derive(Clone, Copy)]
pub struct BlockId {
    number: u64,
    hash: H256,
}

impl ChainReader {
    pub fn new(network: Network, timeout: Duration, cache: Option<Cache>) -> Self {
        Self {
            network,
            pulse: Pulse::default(),
            timeout,
            cache,
        }
    }

    /// Runs `read` on the newest final block. A node that fails or is behind gives way to the
    /// network's next one, and if all are behind, the outcome is that of the least behind.
    pub async fn read<T>(&self, read: impl AsyncFn(&ChainLook) -> Result<T>) -> Result<T> {
        let mut nodes = self.network.by_endpoint().peekable();
        let mut best = Err(Error::unavailable("the network has no endpoint"));

        while let Some(network) = nodes.next() {
            let has_next = nodes.peek().is_some();
            match Box::pin(self.read_from(&network, has_next, &read)).await {
                Ok((made_at, value)) if is_recent(made_at) => return Ok(value),
                Ok(read) if best.as_ref().is_ok_and(|(at, _)| *at >= read.0) => {}
                Ok(read) => best = Ok(read),
                Err(error) if error.kind != Kind::Unavailable => return Err(error),
                Err(error) => best = best.or(Err(error)),
            }
            self.pulse.beat();
        }
        best.map(|(_, value)| value)
    }

    /// Reads once more if the cached metadata turns out not to fit the replies: what did decode
    /// with it is then no more to be believed than what did not.
    async fn read_from<T>(
        &self,
        network: &Network,
        may_give_way: bool,
        read: impl AsyncFn(&ChainLook) -> Result<T>,
    ) -> Result<(Option<Timestamp>, T)> {
        let pulse = self.pulse.clone();
        let node = tokio::select! {
            node = Node::connect(network, self.timeout, Greeting::GenesisAndHead, pulse) => node?,
            () = self.pulse.until_silent(GIVE_WAY_AFTER, Instant::now()), if may_give_way => {
                return Err(Error::unavailable(format!("{network} does not answer")));
            }
        };

        let mut look = ChainLook::open(node.clone(), self.cache.clone()).await?;
        let mut outcome = read(&look).await;
        if look.misfit.get() {
            look = ChainLook::open(node, self.cache.as_ref().map(Cache::refreshing)).await?;
            outcome = read(&look).await;
        }
        let value = outcome?;
        Ok((look.block.time().await.ok(), value))
    }
}

fn is_recent(made_at: Option<Timestamp>) -> bool {
    made_at.is_some_and(|at| time::seconds_between(at, Timestamp::now()) <= STALE_AFTER_SECONDS)
}

impl ChainLook {
    async fn open(node: Node, cache: Option<Cache>) -> Result<Self> {
        let hash = match node.first_head {
            Some(hash) => hash,
            None => node.final_head().await?,
        };

        let runtimes = Runtimes::new(node.clone(), cache);
        let (number, runtime) = tokio::try_join!(
            node.number_of_head(hash),
            runtimes.first_at(hash, READ_NEWEST)
        )?;

        let misfit = Rc::default();
        Ok(Self {
            block: open_block(&node, BlockId { number, hash }, runtime, &misfit).await?,
            node,
            runtimes,
            misfit,
        })
    }

    /// Any node can, whatever state it has pruned.
    pub async fn find(&self, number: u64) -> Result<BlockId> {
        let hash = self.node.hash_of(number).await?;
        Ok(BlockId { number, hash })
    }

    /// The block of that number. A development chain that skips numbers gives the one before.
    pub async fn numbered(&self, number: u64) -> Result<Block> {
        let hash = self.node.hash_of(number).await?;
        let number = self.node.number_of_head(hash).await?;
        self.earlier(BlockId { number, hash }).await
    }

    /// Only an archive keeps the state of a block that is older than an hour or so.
    pub async fn earlier(&self, id: BlockId) -> Result<Block> {
        let runtime = self.runtimes.at(id.hash, &id.action()).await?;
        open_block(&self.node, id, runtime, &self.misfit).await
    }
}

impl BlockId {
    fn action(self) -> String {
        format!("read the state of block {}", self.number)
    }
}

/// Asks the node nothing, unless `runtime` has no metadata.
async fn open_block(
    node: &Node,
    id: BlockId,
    runtime: Runtime,
    misfit: &Rc<Cell<bool>>,
) -> Result<Block> {
    let version = SpecVersionForRange {
        block_range: 0..u64::MAX,
        spec_version: runtime.spec_version,
        transaction_version: runtime.transaction_version,
    };
    let metadata = runtime.metadata.map(|it| (runtime.spec_version, it));
    let config = SubstrateConfig::builder()
        .set_spec_version_for_block_ranges([version])
        .set_metadata_for_spec_versions(metadata);

    let client = node.subxt(config).await?;
    let at = client.at_block_hash_and_number(id.hash, id.number).await;
    Ok(Block {
        at: at.asked_to(&id.action())?,
        node: node.clone(),
        misfit: runtime.is_presumed.then(|| misfit.clone()),
        made_at: Default::default(),
    })
}
