//! The chain for reports: in few round trips, and with metadata that may come from the cache.
//! Nothing here can send, and [`Chain`](super::Chain), which can, uses nothing here.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use subxt::SubstrateConfig;
use subxt::config::substrate::SpecVersionForRange;
use subxt::utils::H256;
use tokio::sync::OnceCell;

use super::connection::Greeting;
use super::node::READ_NEWEST;
use super::runtime::{Runtime, Runtimes};
use super::{AskedTo, Block, Network, Node};
use crate::cache::Cache;
use crate::error::Result;

/// It connects on first use, and stays on the block that was the newest final one then.
pub struct ChainReader {
    network: Network,
    /// For each request.
    timeout: Duration,
    cache: Option<Cache>,
    first: OnceCell<Result<ChainLook>>,
    /// With new metadata, for when the first finds that the cache's is not the runtime's.
    second: OnceCell<Result<ChainLook>>,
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
            timeout,
            cache,
            first: OnceCell::new(),
            second: OnceCell::new(),
        }
    }

    /// Runs `read`, and once more if the cached metadata turns out not to fit the replies: what did
    /// decode with it is then no more to be believed than what did not.
    pub async fn read<T>(&self, read: impl AsyncFn(&ChainLook) -> Result<T>) -> Result<T> {
        let look = self.look(&self.first, self.cache.clone()).await?;
        let outcome = read(look).await;
        if !look.misfit.get() {
            return outcome;
        }

        let cache = self.cache.as_ref().map(Cache::refreshing);
        read(self.look(&self.second, cache).await?).await
    }

    async fn look<'a>(
        &self,
        slot: &'a OnceCell<Result<ChainLook>>,
        cache: Option<Cache>,
    ) -> Result<&'a ChainLook> {
        let open = || Box::pin(ChainLook::open(&self.network, self.timeout, cache));
        slot.get_or_init(open).await.as_ref().map_err(Clone::clone)
    }
}

impl ChainLook {
    async fn open(network: &Network, timeout: Duration, cache: Option<Cache>) -> Result<Self> {
        let node = Node::connect(network, timeout, Greeting::GenesisAndHead).await?;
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
    })
}
