//! The real chain, platform and clock.

use std::cell::Cell;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use jiff::Timestamp;
use serde_json::{Value, json};

use super::RUN_AGAIN;
use super::fee::{Fee, Funds};
use super::ports::{Clock, Ledger, Platform, Survey};
use crate::address::Address;
use crate::api::uploads::Answer;
use crate::chain::Chain;
use crate::chain::send::{Authorship, Call, ChainPosition, Signed};
use crate::chain::stake::{self, Recycling};
use crate::error::{Absent, Error, OrNone, Result};
use crate::gaps::Subject;
use crate::ids::{Hotkey, PackHash};
use crate::interrupt;
use crate::load::{Sources, logs, miners};
use crate::pack::Pack;
use crate::rules::queue::MAX_REQUEST_BYTES;
use crate::subnet::logs::LogFilter;
use crate::subnet::miners::Submission;
use crate::wallet::Key;

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn sleep(&self, length: Duration) -> LocalBoxFuture<'_, ()> {
        Box::pin(tokio::time::sleep(length))
    }
}

fn payment(fee: Fee) -> Call {
    stake::recycle_alpha(fee.hotkey, fee.amount, fee.netuid)
}

impl Ledger for Chain {
    fn name(&self) -> String {
        self.network.to_string()
    }

    fn genesis(&self) -> String {
        Chain::genesis(self)
    }

    async fn final_number(&self) -> Result<u64> {
        Chain::final_number(self).await
    }

    async fn owner(&self, fee: Fee, block: u64) -> Result<Option<Address>> {
        let block = self.block(block).await?;
        let (uid, owner) =
            tokio::try_join!(block.uid(fee.netuid, fee.hotkey), block.owner(fee.hotkey))?;
        Ok(uid.and(owner))
    }

    async fn funds(&self, fee: Fee, coldkey: Address, block: u64) -> Result<Funds> {
        let block = self.block(block).await?;
        let call = payment(fee);
        let (stake, spendable, transaction_cost) = tokio::try_join!(
            block.stake(coldkey, fee.hotkey, fee.netuid),
            block.spendable_tao(coldkey),
            block.transaction_fee(&call, coldkey)
        )?;

        Ok(Funds {
            stake,
            spendable,
            transaction_cost,
        })
    }

    async fn nonce(&self, account: Address, block: u64) -> Result<u64> {
        Chain::nonce(self, account, block).await
    }

    async fn next_nonce(&self, account: Address) -> Result<u64> {
        Chain::next_nonce(self, account).await
    }

    async fn burns(&self, fee: Fee, block: u64) -> Result<Vec<Recycling>> {
        Chain::burns(self, block, fee.hotkey, fee.netuid).await
    }

    async fn sign(&self, fee: Fee, coldkey: &Key, block: u64, nonce: u64) -> Result<Signed> {
        self.block(block).await?.sign(&payment(fee), coldkey, nonce)
    }

    async fn broadcast(&self, signed: &Signed) -> Result<()> {
        interrupt::leave_unsettled("interrupted after the fee's payment was sent", RUN_AGAIN);
        Chain::broadcast(self, signed).await
    }

    fn has_news_of_a_block(&self) -> bool {
        Chain::has_news_of_a_block(self)
    }

    async fn origin_of(&self, signed: &Signed) -> Result<Option<Authorship>> {
        Chain::origin_of(self, signed).await
    }

    async fn index_of(&self, hash: &str, block: u64) -> Result<Option<u32>> {
        Chain::index_of(self, hash, block).await
    }

    async fn failure_at(&self, position: ChainPosition) -> Result<Option<Error>> {
        Chain::failure_at(self, position).await
    }
}

pub struct LivePlatform<'a> {
    sources: &'a Sources,
    pack: &'a Pack,
    hotkey: &'a Key,
    /// The first survey shares its replies with the rest of the command, and no later one may.
    has_surveyed: Cell<bool>,
}

impl<'a> LivePlatform<'a> {
    /// Refuses what the platform would, without asking it.
    pub fn new(sources: &'a Sources, pack: &'a Pack, hotkey: &'a Key) -> Result<Self> {
        if !hotkey.is_sr25519() {
            return Err(Error::refused(
                "the platform takes only sr25519 signatures, and this hotkey is ed25519",
            )
            .hint("register an sr25519 hotkey, which is what btcli makes by default"));
        }

        let platform = Self {
            sources,
            pack,
            hotkey,
            has_surveyed: Cell::new(false),
        };
        let longest_receipt = ChainPosition {
            block: u32::MAX.into(),
            index: 99_999,
        };
        let size = platform.body(Some(longest_receipt)).to_string().len();
        if size > MAX_REQUEST_BYTES {
            return Err(Error::refused(format!(
                "the request would be {size} bytes, over the platform's limit of 64 KB"
            ))
            .hint("each quote and backslash in the pack takes 4 bytes of the request; use fewer"));
        }
        Ok(platform)
    }

    fn body(&self, receipt: Option<ChainPosition>) -> Value {
        let hotkey = self.hotkey.address();
        let timestamp = Timestamp::now().as_second();
        let message = format!("trajectoryrl-miner-submit:{hotkey}:{timestamp}");
        let signature = self.hotkey.sign(message.as_bytes());

        let mut body = json!({
            "miner_hotkey": hotkey,
            "timestamp": timestamp,
            "signature": format!("0x{}", hex::encode(signature)),
            "pack_hash": self.pack.hash(),
            "pack_content": self.pack.canonical(),
        });
        if let Some(ChainPosition { block, index }) = receipt {
            body["recycle_block"] = block.into();
            body["recycle_extrinsic_index"] = index.into();
        }
        body
    }

    async fn survey_through(&self, sources: &Sources) -> Result<Survey> {
        let own = Hotkey::from(self.hotkey.address());
        let hash = self.pack.hash();
        let of_pack = LogFilter {
            pack_hash: Some(&hash),
            ..LogFilter::default()
        };
        let (opinion, listings, roster, challenge, logs) = tokio::join!(
            sources.api.pre_eval(&own, &hash),
            miners::listings(sources, &own, Some(&hash)),
            sources.roster(),
            sources.challenge(),
            logs::list(sources, of_pack, 1)
        );

        let logs = sources.optional(Subject::PacksLogs, logs.believed());
        let logs = logs.into_iter().flat_map(|logs| logs.data);
        Ok(Survey {
            opinion: opinion?,
            listings: listings?,
            roster: roster
                .certain()
                .map(|reply| reply.data.clone())
                .or_none(Absent::Endpoint),
            challenge: challenge
                .certain()
                .map(|reply| reply.data.clone())
                .or_none(Absent::Endpoint),
            evaluated_for: logs.filter_map(|log| log.miner_hotkey).collect(),
        })
    }
}

impl Platform for LivePlatform<'_> {
    async fn survey(&self) -> Result<Survey> {
        if self.has_surveyed.replace(true) {
            return self.survey_through(&self.sources.renewed()).await;
        }
        self.survey_through(self.sources).await
    }

    async fn find(&self, pack_hash: &PackHash) -> Result<Option<Submission>> {
        let own = Hotkey::from(self.hotkey.address());
        miners::find_submission(&self.sources.renewed(), &own, pack_hash).await
    }

    async fn upload(&self, receipt: Option<ChainPosition>) -> Answer {
        self.sources.api.submit(&self.body(receipt)).await
    }
}
