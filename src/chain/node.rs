//! An open connection, with what subxt needs of it.

use std::sync::Arc;
use std::time::Duration;

use subxt::backend::LegacyBackend;
use subxt::config::RpcConfigFor;
use subxt::config::substrate::SubstrateConfigBuilder;
use subxt::rpcs::{LegacyRpcMethods, RpcClient};
use subxt::utils::H256;
use subxt::{OnlineClient, SubstrateConfig};

use super::connection::{Connection, Greeting};
use super::{AskedTo, Network};
use crate::error::Result;
use crate::patience::Pulse;

pub const READ_NEWEST: &str = "read the newest final block";

#[derive(Clone)]
pub struct Node {
    pub client: RpcClient,
    pub rpc: LegacyRpcMethods<RpcConfigFor<SubstrateConfig>>,
    pub genesis: H256,
    /// The newest final block when the connection was made, if the greeting learnt it.
    pub first_head: Option<H256>,
}

impl Node {
    /// `timeout` is for each request.
    pub async fn connect(
        network: &Network,
        timeout: Duration,
        greeting: Greeting,
        pulse: Pulse,
    ) -> Result<Self> {
        let opened = Connection::open(network, timeout, greeting, pulse).await;
        let opened = opened.asked_to(&format!("connect to {network}"));
        let (connection, genesis) = opened.map_err(|error| match Connection::proxy(network) {
            Some(proxy) => error.hint(proxy.advice()),
            None => error,
        })?;

        let first_head = connection.first_head();
        let client = RpcClient::new(connection);
        Ok(Self {
            rpc: LegacyRpcMethods::new(client.clone()),
            client,
            genesis,
            first_head,
        })
    }

    /// It asks the node for whatever `config` does not say.
    pub async fn subxt(
        &self,
        config: SubstrateConfigBuilder,
    ) -> Result<OnlineClient<SubstrateConfig>> {
        // Every kind of node and proxy answers the legacy methods.
        let backend = LegacyBackend::builder().build(self.client.clone());
        let config = config.set_genesis_hash(self.genesis).build();
        let client = OnlineClient::from_backend_with_config(config, Arc::new(backend)).await;
        client.asked_to("prepare to read the chain")
    }

    pub async fn final_head(&self) -> Result<H256> {
        let hash = self.rpc.chain_get_finalized_head().await;
        hash.asked_to(READ_NEWEST)
    }

    pub async fn number_of_head(&self, head: H256) -> Result<u64> {
        let header = self.rpc.chain_get_header(Some(head)).await;
        let header = header.asked_to(READ_NEWEST)?;
        let header = header.ok_or("the node has lost its header");
        Ok(header.asked_to(READ_NEWEST)?.number)
    }

    pub async fn hash_of(&self, number: u64) -> Result<H256> {
        let action = format!("find block {number}");
        let hash = self.rpc.chain_get_block_hash(Some(number.into())).await;
        let hash = hash.asked_to(&action)?;
        hash.ok_or("the node does not have it").asked_to(&action)
    }
}
