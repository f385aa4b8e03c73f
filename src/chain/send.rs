//! The one path by which an extrinsic is signed, sent and followed.
//!
//! It is signed once. What became of it is read from final blocks, by its hash, and never taken from the node's
//! word, so the same code serves a normal run, a dropped socket and a run after a crash.

use std::time::Duration;

use blake2::digest::consts::U32;
use blake2::{Blake2b, Digest};
use futures_util::future::try_join_all;
use scale_decode::DecodeAsFields;
use serde::{Deserialize, Serialize};
use subxt::SubstrateConfig;
use subxt::config::SubstrateExtrinsicParamsBuilder;
use subxt::dynamic::Value;
use subxt::error::DispatchError;
use subxt::events::{Event, Phase};
use subxt::rpcs::client::RpcSubscription;
use subxt::rpcs::methods::legacy::TransactionStatus;
use subxt::transactions::DynamicPayload;
use subxt::utils::{AccountId32, H256, MultiSignature};
use tokio::time::{Instant, timeout, timeout_at};

use super::{Block, Chain, Tao, failure, undecodable, within};
use crate::address::Address;
use crate::error::{Error, Result};
use crate::wallet::Key;

/// About 13 minutes. After that no block can hold the extrinsic, which is what lets a lost one be written off.
const LIFETIME_BLOCKS: u64 = 64;
const POLL: Duration = Duration::from_secs(2);

type Watch = RpcSubscription<TransactionStatus<H256>>;

pub type Call = DynamicPayload<Vec<Value>>;

/// A signed extrinsic. Its nonce lets the chain apply it at most once, however often it is sent.
#[derive(Clone, Serialize, Deserialize)]
pub struct Signed {
    pub hash: String,
    /// The final block when it was signed.
    pub first_block: u64,
    pub last_block: u64,
    #[serde(with = "hex")]
    bytes: Vec<u8>,
}

/// A place in the chain.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Position {
    pub block: u64,
    pub index: u32,
}

impl std::fmt::Display for Position {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.block, self.index)
    }
}

pub enum Fate {
    Succeeded(Position, Events),
    /// It is in a final block, and the call failed.
    Failed(Error),
    /// Its lifetime is over and no block holds it.
    Expired,
    /// The node would not take it. If it was ever sent before, that copy may still land.
    TurnedAway(Error),
    /// It may have landed, or may yet.
    Unknown(Error),
}

/// The events of one extrinsic.
pub struct Events {
    of_block: subxt::events::Events<SubstrateConfig>,
    index: u32,
    metadata: subxt::ArcMetadata,
}

impl Events {
    fn named(&self, pallet: &str, name: &str) -> Result<Vec<Event<'_, SubstrateConfig>>> {
        let all: Result<Vec<_>, _> = self.of_block.iter().collect();
        let mut events = all.map_err(|error| undecodable("list of events", error))?;
        events.retain(|event| {
            event.phase() == Phase::ApplyExtrinsic(self.index)
                && event.pallet_name() == pallet
                && event.event_name() == name
        });
        Ok(events)
    }

    /// Every block has some events, so none means that the node has pruned them.
    pub fn are_kept(&self) -> bool {
        !self.of_block.is_empty()
    }

    pub(super) fn all<T: DecodeAsFields>(&self, pallet: &str, name: &str) -> Result<Vec<T>> {
        let decode = |event: &Event<'_, _>| {
            event
                .decode_fields_unchecked_as()
                .map_err(|error| undecodable(name, error))
        };
        self.named(pallet, name)?.iter().map(decode).collect()
    }

    /// Being in a block is not success. Neither is a lack of events, which is what a node that has pruned them gives.
    pub fn failure(&self) -> Result<Option<Error>> {
        if let Some(event) = self.named("System", "ExtrinsicFailed")?.first() {
            return Ok(Some(
                match DispatchError::decode_from(event.field_bytes(), self.metadata.clone()) {
                    Ok(error) => failure::of_dispatch(&error),
                    Err(error) => Error::refused("the chain refused the call").cause(error),
                },
            ));
        }
        match self.named("System", "ExtrinsicSuccess")?.is_empty() {
            true => Err(Error::unavailable(
                "the node has no events for that extrinsic",
            )),
            false => Ok(None),
        }
    }
}

fn hash(extrinsic: &[u8]) -> String {
    format!("0x{}", hex::encode(Blake2b::<U32>::digest(extrinsic)))
}

impl Block {
    /// Signs `call` with this block's nonce, to live from this block on.
    pub async fn sign(&self, call: &Call, key: &Key) -> Result<Signed> {
        let bytes = self.assemble(call, key.address(), |payload| match key.is_sr25519() {
            true => MultiSignature::Sr25519(key.sign(payload)),
            false => MultiSignature::Ed25519(key.sign(payload)),
        });
        let bytes = bytes.await?;
        Ok(Signed {
            hash: hash(&bytes),
            first_block: self.number(),
            last_block: self.number() + LIFETIME_BLOCKS,
            bytes,
        })
    }

    async fn assemble(
        &self,
        call: &Call,
        signer: Address,
        sign: impl FnOnce(&[u8]) -> MultiSignature,
    ) -> Result<Vec<u8>> {
        within(self.timeout, "prepare the extrinsic", async {
            let (account, lifetime) = (
                AccountId32(signer.0),
                SubstrateExtrinsicParamsBuilder::new().mortal(LIFETIME_BLOCKS),
            );
            let mut signable = self
                .at
                .tx()
                .create_signable(call, &account, lifetime.build())
                .await?;
            let signature = sign(&signable.signer_payload()?);
            signable
                .sign_with_account_and_signature(&account, &signature)
                .map(|signed| signed.into_encoded())
        })
        .await
    }

    /// The TAO that `call` would cost `signer`. Nothing is signed: the quote needs only a signature's length.
    pub async fn transaction_fee(&self, call: &Call, signer: Address) -> Result<Tao> {
        let mut input = self
            .assemble(call, signer, |_| MultiSignature::Sr25519([0; 64]))
            .await?;
        input.extend((input.len() as u32).to_le_bytes());
        // subxt's own estimate expects a 128-bit fee, and Subtensor's is the last 64 bits of the reply.
        let apis = self.at.runtime_apis();
        let reply = within(
            self.timeout,
            "quote the transaction fee",
            apis.call_raw("TransactionPaymentApi_query_info", Some(&input)),
        )
        .await?;
        reply
            .last_chunk()
            .map(|fee| Tao(u64::from_le_bytes(*fee)))
            .ok_or_else(|| undecodable("fee quote", "it is too short"))
    }
}

impl Chain {
    pub async fn events(&self, position: Position) -> Result<Events> {
        let block = self.block(position.block).await?;
        let events = block.at.events();
        let of_block = within(
            self.timeouts.request,
            &format!("read the events of block {}", position.block),
            events.fetch(),
        )
        .await?;
        Ok(Events {
            of_block,
            index: position.index,
            metadata: block.at.metadata(),
        })
    }

    /// What has become of `signed` so far; `None` if no final block holds it yet, but one still may.
    pub async fn look_for(&self, signed: &Signed) -> Result<Option<Fate>> {
        self.search(signed, &mut signed.first_block.clone()).await
    }

    /// Looks through the final blocks from `next` on, and moves `next` past those that do not hold `signed`.
    async fn search(&self, signed: &Signed, next: &mut u64) -> Result<Option<Fate>> {
        let head = within(
            self.timeouts.request,
            "read the newest final block",
            self.rpc.chain_get_finalized_head(),
        )
        .await?;
        let header = within(
            self.timeouts.request,
            "read the newest final block",
            self.rpc.chain_get_header(Some(head)),
        )
        .await?;
        let newest = header
            .map_or(0, |header| header.number)
            .min(signed.last_block);
        while *next <= newest {
            let numbers = *next..=newest.min(*next + 7);
            let found = try_join_all(
                numbers
                    .clone()
                    .map(|block| self.position_in(block, &signed.hash)),
            )
            .await?;
            if let Some(position) = found.into_iter().flatten().next() {
                let unread = |error: Error| {
                    error.context(format!(
                        "the extrinsic is at {position}, but its result could not be read"
                    ))
                };
                let events = self.events(position).await.map_err(unread)?;
                return Ok(Some(
                    events
                        .failure()
                        .map_err(unread)?
                        .map_or(Fate::Succeeded(position, events), Fate::Failed),
                ));
            }
            *next = numbers.end() + 1;
        }
        Ok((*next > signed.last_block).then_some(Fate::Expired))
    }

    async fn position_in(&self, block: u64, wanted: &str) -> Result<Option<Position>> {
        let request = self.rpc.chain_get_block(Some(self.hash_of(block).await?));
        let details = within(
            self.timeouts.request,
            &format!("read block {block}"),
            request,
        )
        .await?;
        let details = details
            .ok_or_else(|| Error::unavailable(format!("the node no longer has block {block}")))?;
        let index = details
            .block
            .extrinsics
            .iter()
            .position(|extrinsic| hash(&extrinsic.0) == wanted);
        Ok(index.map(|index| Position {
            block,
            index: index as u32,
        }))
    }

    /// Sends `signed` once and follows it until it is final, or the time for an extrinsic is up.
    pub async fn send(&self, signed: &Signed, progress: &dyn Fn(&str)) -> Fate {
        let deadline = Instant::now() + self.timeouts.extrinsic;
        let (watch, trouble) = match timeout(
            self.patience(),
            self.rpc.author_submit_and_watch_extrinsic(&signed.bytes),
        )
        .await
        {
            Ok(Ok(watch)) => (Some(watch), None),
            Ok(Err(subxt::rpcs::Error::User(error))) => match failure::of_submission(&error) {
                Some(refusal) => return Fate::TurnedAway(refusal),
                None => (
                    None,
                    Some(Error::unavailable(format!(
                        "the node answered: {:.300}",
                        error.message
                    ))),
                ),
            },
            _ => (
                None,
                Some(Error::unavailable("the node did not acknowledge it")),
            ),
        };
        self.follow_until(deadline, signed, watch, trouble, progress)
            .await
    }

    /// Follows an extrinsic that is already on its way.
    pub async fn wait_for(&self, signed: &Signed, trouble: Error, progress: &dyn Fn(&str)) -> Fate {
        self.follow_until(
            Instant::now() + self.timeouts.extrinsic,
            signed,
            None,
            Some(trouble),
            progress,
        )
        .await
    }

    /// For one step, leaving time to try another connection should this one have gone quiet.
    fn patience(&self) -> Duration {
        self.timeouts.request.min(self.timeouts.extrinsic / 3)
    }

    async fn follow_until(
        &self,
        deadline: Instant,
        signed: &Signed,
        watch: Option<Watch>,
        mut trouble: Option<Error>,
        progress: &dyn Fn(&str),
    ) -> Fate {
        timeout_at(deadline, self.follow(signed, watch, &mut trouble, progress))
            .await
            .unwrap_or_else(|_| {
                let seconds = self.timeouts.extrinsic.as_secs_f64();
                let late = Error::unavailable(format!(
                    "it was not seen in a final block within {seconds} s"
                ));
                Fate::Unknown(trouble.into_iter().fold(late, Error::cause))
            })
    }

    async fn follow(
        &self,
        signed: &Signed,
        mut watch: Option<Watch>,
        trouble: &mut Option<Error>,
        progress: &dyn Fn(&str),
    ) -> Fate {
        progress("Waiting for a block");
        let (mut next, mut replacement, mut dismissal) = (signed.first_block, None::<Chain>, None);
        loop {
            let chain = replacement.as_ref().unwrap_or(self);
            let searched = timeout(self.patience(), chain.search(signed, &mut next)).await;
            match searched.unwrap_or_else(|_| Err(Error::unavailable("the node has gone quiet"))) {
                Ok(Some(fate)) => return fate,
                Ok(None) => {
                    if let Some(dismissal) = dismissal {
                        return Fate::Unknown(dismissal);
                    }
                }
                Err(error) => {
                    progress("Lost the node; looking for the extrinsic");
                    *trouble = Some(error);
                    if let Ok(fresh) = self.reconnect().await {
                        replacement = Some(fresh);
                        tokio::time::sleep(POLL / 10).await;
                        continue;
                    }
                }
            }
            dismissal = dismissal.or(pause(&mut watch, progress).await);
        }
    }
}

/// Waits until it is worth looking again. Returns the node's news if that is that it has given the extrinsic up.
async fn pause(watch: &mut Option<Watch>, progress: &dyn Fn(&str)) -> Option<Error> {
    let Some(statuses) = watch else {
        tokio::time::sleep(POLL).await;
        return None;
    };
    match timeout(POLL, statuses.next()).await.ok()? {
        Some(Ok(TransactionStatus::InBlock(_))) => {
            progress("In a block; waiting for it to be final")
        }
        Some(Ok(
            TransactionStatus::Invalid | TransactionStatus::Dropped | TransactionStatus::Usurped(_),
        )) => {
            return Some(Error::unavailable(
                "the node has dropped it, though another may have it still",
            ));
        }
        Some(Ok(_)) => {}
        Some(Err(_)) | None => *watch = None,
    }
    None
}
