//! Which runtime a block has, and that runtime's metadata: from the cache, or else from the node.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use serde::Deserialize;
use subxt::ext::codec::{Decode, Encode};
use subxt::rpcs::client::rpc_params;
use subxt::utils::H256;
use subxt::{ArcMetadata, Metadata, rpcs};
use tokio::sync::OnceCell;

use super::connection::answer_in;
use super::{AskedTo, Node};
use crate::cache::{Cache, Shelf};
use crate::error::Result;

/// The oldest that describes the runtime's calls. Asking which others there are would cost a round
/// trip, and none tells us more.
const METADATA_VERSION: u32 = 15;
/// `:code`, under which every chain stores its runtime.
const CODE_KEY: &str = "0x3a636f6465";

#[derive(Deserialize, Encode)]
#[codec(crate = subxt::ext::codec)]
#[serde(rename_all = "camelCase")]
struct RuntimeVersion {
    spec_name: String,
    spec_version: u32,
    impl_version: u32,
    transaction_version: u32,
    apis: Vec<(String, u32)>,
}

#[derive(Clone)]
pub struct Runtime {
    pub spec_version: u32,
    pub transaction_version: u32,
    /// `None` if the node has none of the version that we ask for.
    pub metadata: Option<ArcMetadata>,
    /// Whether the metadata came from the cache on the strength of the version alone, which a
    /// development chain keeps from one build to the next.
    pub is_presumed: bool,
}

/// The runtimes of one chain. Blocks that share one share its download.
pub struct Runtimes {
    node: Node,
    cache: Option<Cache>,
    loaded: RefCell<HashMap<String, Rc<OnceCell<Runtime>>>>,
}

/// A runtime as the node names it.
struct RuntimeIdentity {
    version: RuntimeVersion,
    code_hash: Option<H256>,
    /// The chain, and all that the node says of the runtime.
    key: String,
}

impl Runtimes {
    pub fn new(node: Node, cache: Option<Cache>) -> Self {
        Self {
            node,
            cache,
            loaded: RefCell::default(),
        }
    }

    /// As [`Runtimes::at`], but a download that is sure to be needed does not wait for the version.
    pub async fn first_at(&self, block: H256, action: &str) -> Result<Runtime> {
        let cache = self.cache.as_ref();
        if cache.is_some_and(|cache| cache.has_entries(Shelf::Runtimes)) {
            return self.at(block, action).await;
        }

        let (identity, bytes) =
            tokio::try_join!(self.identify(block, action), self.download(block, action))?;
        self.once(&identity, async { self.keep(&identity, bytes, action) })
            .await
    }

    pub async fn at(&self, block: H256, action: &str) -> Result<Runtime> {
        let identity = self.identify(block, action).await?;
        self.once(&identity, self.load(&identity, block, action))
            .await
    }

    async fn once(
        &self,
        identity: &RuntimeIdentity,
        load: impl Future<Output = Result<Runtime>>,
    ) -> Result<Runtime> {
        let key = identity.key.clone();
        let slot = self.loaded.borrow_mut().entry(key).or_default().clone();
        slot.get_or_try_init(|| load).await.cloned()
    }

    async fn identify(&self, block: H256, action: &str) -> Result<RuntimeIdentity> {
        let client = &self.node.client;
        let version = client.request("state_getRuntimeVersion", rpc_params![block]);
        let code_hash = client.request("state_getStorageHash", rpc_params![CODE_KEY, block]);
        let replies = tokio::try_join!(version, if_offered(code_hash));
        let (version, code_hash): (RuntimeVersion, Option<Option<H256>>) =
            replies.asked_to(action)?;

        let code_hash = code_hash.flatten();
        Ok(RuntimeIdentity {
            key: hex::encode((self.node.genesis, &version, code_hash).encode()),
            version,
            code_hash,
        })
    }

    async fn load(&self, identity: &RuntimeIdentity, block: H256, action: &str) -> Result<Runtime> {
        if let Some(cache) = &self.cache
            && let Some(bytes) = cache.read(Shelf::Runtimes, &identity.key)
            && let Ok(metadata) = Metadata::decode(&mut &bytes[..])
        {
            return Ok(Runtime {
                is_presumed: identity.code_hash.is_none(),
                ..identity.with(Some(metadata))
            });
        }
        self.keep(identity, self.download(block, action).await?, action)
    }

    async fn download(&self, block: H256, action: &str) -> Result<Option<Vec<u8>>> {
        const METHOD: &str = "Metadata_metadata_at_version";
        let version = METADATA_VERSION.encode();
        let reply = self
            .node
            .rpc
            .state_call(METHOD, Some(&version), Some(block));

        let Some(reply) = if_offered(reply).await.asked_to(action)? else {
            return Ok(None);
        };
        Decode::decode(&mut &reply[..]).asked_to(action)
    }

    fn keep(
        &self,
        identity: &RuntimeIdentity,
        bytes: Option<Vec<u8>>,
        action: &str,
    ) -> Result<Runtime> {
        let Some(bytes) = bytes else {
            return Ok(identity.with(None));
        };

        let metadata = Metadata::decode(&mut &bytes[..]).asked_to(action)?;
        if let Some(cache) = &self.cache {
            cache.write(Shelf::Runtimes, &identity.key, &bytes);
        }
        Ok(identity.with(Some(metadata)))
    }
}

impl RuntimeIdentity {
    fn with(&self, metadata: Option<Metadata>) -> Runtime {
        Runtime {
            spec_version: self.version.spec_version,
            transaction_version: self.version.transaction_version,
            metadata: metadata.map(Arc::new),
            is_presumed: false,
        }
    }
}

/// `None` if the node answers with an error, as it does to a method that it does not have.
async fn if_offered<T>(
    request: impl Future<Output = Result<T, rpcs::Error>>,
) -> Result<Option<T>, rpcs::Error> {
    match request.await {
        Err(error) if answer_in(&error).is_some() => Ok(None),
        outcome => outcome.map(Some),
    }
}
