//! The one path by which an extrinsic is signed and sent, and the reads that find it again.

use std::fmt::{self, Display};

use blake2::digest::consts::U32;
use blake2::{Blake2b, Digest};
use futures_util::FutureExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use subxt::config::SubstrateExtrinsicParamsBuilder;
use subxt::dynamic::Value;
use subxt::ext::codec::{Compact, Decode};
use subxt::ext::frame_decode::extrinsics::decode_extrinsic;
use subxt::rpcs::client::RpcSubscription;
use subxt::rpcs::methods::legacy::TransactionStatus;
use subxt::transactions::DynamicPayload;
use subxt::utils::{AccountId32, H256, MultiSignature};

use super::{AskedTo, Block, Chain, Tao, connection, failure, undecodable};
use crate::address::Address;
use crate::error::{Error, Result};
use crate::wallet::Key;

/// About 13 minutes. After that no block can hold the extrinsic, which is what lets a lost one be
/// written off.
pub const LIFETIME_BLOCKS: u64 = 64;

pub type Call = DynamicPayload<Vec<Value>>;

pub(super) type Watch = RpcSubscription<TransactionStatus<H256>>;

/// A signed extrinsic. Its nonce lets the chain apply it at most once, however often it is sent.
#[derive(Clone, Serialize, Deserialize)]
pub struct Signed {
    pub hash: String,
    /// The final block when it was signed.
    pub first_block: u64,
    pub last_block: u64,
    #[serde(with = "hex")]
    pub bytes: Vec<u8>,
}

/// Who signed an extrinsic, and how many of theirs came before it.
#[derive(Clone, Copy)]
pub struct Authorship {
    pub signer: Address,
    pub nonce: u64,
}

/// The place of a transaction in the chain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, Deserialize)]
pub struct ChainPosition {
    /// The number of the block that holds the transaction.
    pub block: u64,
    /// The transaction's place in that block, counting from 0.
    pub index: u32,
}

impl Display for ChainPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.block, self.index)
    }
}

/// What an extrinsic's bytes say of it.
pub(super) struct DecodedExtrinsic {
    /// `None` if nobody signed it.
    pub origin: Option<Authorship>,
    pub pallet: String,
    pub call: String,
}

pub(super) fn hash(extrinsic: &[u8]) -> String {
    format!("0x{}", hex::encode(Blake2b::<U32>::digest(extrinsic)))
}

impl Block {
    /// Signs `call` to live from this block on.
    pub fn sign(&self, call: &Call, key: &Key, nonce: u64) -> Result<Signed> {
        let origin = Authorship {
            signer: key.address(),
            nonce,
        };
        let bytes = self.assemble(call, origin, |payload| match key {
            Key::Sr25519(_) => MultiSignature::Sr25519(key.sign(payload)),
            Key::Ed25519(_) => MultiSignature::Ed25519(key.sign(payload)),
        })?;

        Ok(Signed {
            hash: hash(&bytes),
            first_block: self.number(),
            last_block: self.number() + LIFETIME_BLOCKS,
            bytes,
        })
    }

    fn assemble(
        &self,
        call: &Call,
        origin: Authorship,
        sign: impl FnOnce(&[u8]) -> MultiSignature,
    ) -> Result<Vec<u8>> {
        const ACTION: &str = "prepare the extrinsic";
        let params = SubstrateExtrinsicParamsBuilder::new()
            .nonce(origin.nonce)
            .mortal_from_unchecked(LIFETIME_BLOCKS, self.number(), self.at.block_hash())
            .build();
        let signable = self.at.tx().create_signable_offline(call, params);
        let mut signable = signable.asked_to(ACTION)?;

        let signature = sign(&signable.signer_payload().asked_to(ACTION)?);
        let account = AccountId32(origin.signer.0);
        let signed = signable.sign_with_account_and_signature(&account, &signature);
        Ok(signed.asked_to(ACTION)?.into_encoded())
    }

    /// What `call` would cost `signer`. Nothing is signed: the quote needs only the length.
    pub async fn transaction_fee(&self, call: &Call, signer: Address) -> Result<Tao> {
        // The longest nonce, so that the quote is never too low.
        let nonce = u32::MAX.into();
        let blank = |_: &[u8]| MultiSignature::Sr25519([0; 64]);
        let mut input = self.assemble(call, Authorship { signer, nonce }, blank)?;
        input.extend((input.len() as u32).to_le_bytes());

        // subxt's own estimate expects a 128-bit fee. Subtensor's is the last 64 bits of the reply.
        let apis = self.at.runtime_apis();
        let reply = apis
            .call_raw("TransactionPaymentApi_query_info", Some(&input))
            .await
            .asked_to("quote the transaction fee")?;
        match reply.last_chunk() {
            Some(fee) => Ok(Tao(u64::from_le_bytes(*fee))),
            None => Err(undecodable("fee quote", "it is too short")),
        }
    }

    pub(super) fn summarize(&self, extrinsic: &[u8]) -> Result<DecodedExtrinsic> {
        let metadata = self.at.metadata_ref();
        let parts = decode_extrinsic(&mut &*extrinsic, metadata, metadata.types())
            .map_err(|error| undecodable("extrinsic", error))?;

        let address = parts
            .signature_payload()
            .map(|signed| signed.address_range());
        let signer = address.and_then(|range| match &extrinsic[range] {
            [0, key @ ..] => key.try_into().ok().map(Address),
            _ => None,
        });

        let mut nonce = None;
        if let Some(extensions) = parts.transaction_extension_payload()
            && let Some(found) = extensions.iter().find(|part| part.name() == "CheckNonce")
            && let Ok(Compact(number)) = Compact::<u64>::decode(&mut &extrinsic[found.range()])
        {
            nonce = Some(number);
        }

        Ok(DecodedExtrinsic {
            origin: signer
                .zip(nonce)
                .map(|(signer, nonce)| Authorship { signer, nonce }),
            pallet: parts.pallet_name().to_owned(),
            call: parts.call_name().to_owned(),
        })
    }
}

impl Chain {
    /// Hands `signed` to the node. Neither answer proves anything: a gateway can deliver what it
    /// says that it refused, and a node can lose what it took.
    pub async fn broadcast(&self, signed: &Signed) -> Result<()> {
        let outcome = self
            .node
            .rpc
            .author_submit_and_watch_extrinsic(&signed.bytes)
            .await;
        if let Err(error) = &outcome
            && let Some(refusal) = connection::answer_in(error).and_then(failure::of_submission)
        {
            return Err(refusal);
        }

        self.watch
            .replace(Some(outcome.asked_to("hand it to the node")?));
        Ok(())
    }

    /// Whether the node has said, since this was last asked, that what it was handed is in a block.
    pub fn has_news_of_a_block(&self) -> bool {
        let mut watch = self.watch.borrow_mut();
        let Some(statuses) = watch.as_mut() else {
            return false;
        };

        while let Some(Some(Ok(status))) = statuses.next().now_or_never() {
            if matches!(status, TransactionStatus::InBlock(_)) {
                return true;
            }
        }
        false
    }

    /// `None` if today's runtime cannot read it.
    pub async fn origin_of(&self, signed: &Signed) -> Result<Option<Authorship>> {
        let last = self.last_block.borrow().clone();
        let block = match last {
            Some(block) => block,
            None => self.finalized().await?,
        };
        let summary = block.summarize(&signed.bytes).ok();
        Ok(summary.and_then(|summary| summary.origin))
    }

    /// How many extrinsics `account` had made by the end of `block`.
    pub async fn nonce(&self, account: Address, block: u64) -> Result<u64> {
        // Asked of the runtime, since a storage entry that is gone would read as a nonce of 0.
        const METHOD: &str = "AccountNonceApi_account_nonce";
        let hash = self.hash_of(block).await?;
        let reply = self
            .node
            .rpc
            .state_call(METHOD, Some(&account.0), Some(hash))
            .await;
        let reply = reply.asked_to(&format!("read an account at block {block}"))?;

        let nonce = u32::decode(&mut &reply[..]).map_err(|error| undecodable("nonce", error))?;
        Ok(nonce.into())
    }

    /// As [`Chain::nonce`], but counting what is not yet final, or only in the node's pool.
    pub async fn next_nonce(&self, account: Address) -> Result<u64> {
        let account = AccountId32(account.0);
        let reply = self.node.rpc.system_account_next_index(&account).await;
        reply.asked_to("count an account's pending extrinsics")
    }

    /// Where in `block` the extrinsic with this hash is, if it is there.
    pub async fn index_of(&self, wanted: &str, block: u64) -> Result<Option<u32>> {
        let extrinsics = self.extrinsics(block).await?;
        let found = (0..)
            .zip(extrinsics)
            .find(|(_, bytes)| hash(bytes) == wanted);
        Ok(found.map(|(index, _)| index))
    }

    /// Why the extrinsic at `position` failed, if it did.
    pub async fn failure_at(&self, position: ChainPosition) -> Result<Option<Error>> {
        let block = self.block(position.block).await?;
        block.events().await?.failure_of(position.index)
    }

    pub(super) async fn extrinsics(&self, block: u64) -> Result<Vec<Vec<u8>>> {
        let action = format!("read block {block}");
        let reply = self
            .node
            .rpc
            .chain_get_block(Some(self.hash_of(block).await?))
            .await;
        let details = reply.asked_to(&action)?;
        let details = details
            .ok_or("the node does not have it")
            .asked_to(&action)?;

        let extrinsics = details.block.extrinsics.into_iter();
        Ok(extrinsics.map(|bytes| bytes.0).collect())
    }
}
