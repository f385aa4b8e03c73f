//! The real platform, as one hotkey with one pack meets it.

use std::cell::Cell;
use std::slice;

use jiff::Timestamp;
use serde_json::{Value, json};

use crate::api::uploads::Answer;
use crate::chain::send::ChainPosition;
use crate::error::{Absent, Error, OrNone, Result};
use crate::gaps::Subject;
use crate::ids::{Hotkey, PackHash};
use crate::load::{self, Sources, copies, logs, miners};
use crate::pack::Pack;
use crate::pack::copies::CopyCheck;
use crate::pack::kept::KeptPacks;
use crate::reports::copy_check;
use crate::rules::queue::MAX_REQUEST_BYTES;
use crate::submit::ports::{Platform, Survey};
use crate::submit::stoppage;
use crate::subnet::logs::LogFilter;
use crate::subnet::miners::Submission;
use crate::subnet::submissions::Listings;
use crate::wallet::Key;

pub struct LivePlatform<'a> {
    sources: &'a Sources,
    pack: &'a Pack,
    hotkey: &'a Key,
    kept: KeptPacks,
    /// The first survey shares its replies with the rest of the command, and no later one may.
    has_surveyed: Cell<bool>,
}

impl<'a> LivePlatform<'a> {
    /// Refuses what the platform would, without asking it.
    pub fn new(
        sources: &'a Sources,
        pack: &'a Pack,
        hotkey: &'a Key,
        kept: KeptPacks,
    ) -> Result<Self> {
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
            kept,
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
        let (opinion, listings, roster, challenge, logs, contest, validators) = tokio::join!(
            sources.api.pre_eval(&own, &hash),
            miners::listings(sources, slice::from_ref(&own), Some(&hash)),
            sources.roster(),
            sources.challenge(),
            logs::list(sources, of_pack, 1),
            load::contest(sources),
            sources.validators()
        );

        let roster = roster.certain().map(|reply| reply.data.clone());
        let challenge = challenge.certain().map(|reply| reply.data.clone());
        let logs = sources.optional(Subject::PacksLogs, logs.believed());
        let logs = logs.into_iter().flat_map(|logs| logs.data);
        let validators = validators.certain();
        let listed = validators.iter().flat_map(|all| all.iter());
        Ok(Survey {
            validators: listed.map(|it| it.hotkey.clone()).collect(),
            opinion: opinion?,
            listings: listings?,
            roster: roster.or_none(Absent::Endpoint),
            challenge: challenge.or_none(Absent::Endpoint),
            evaluated_for: logs.filter_map(|log| log.miner_hotkey).collect(),
            contest,
            is_seat_unpaid: validators.map(|it| stoppage::is_seat_unpaid(it)),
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

    async fn check_for_copies(&self) -> CopyCheck {
        let own = Hotkey::from(self.hotkey.address());
        let hash = self.pack.hash();
        let earlier = copies::earlier_packs(self.sources, &self.kept, &hash, &own).await;
        copy_check::check(self.pack, &earlier)
    }

    async fn listings(&self, hotkeys: &[Hotkey]) -> Result<Listings> {
        miners::listings(&self.sources.renewed(), hotkeys, None).await
    }

    async fn find(&self, pack_hash: &PackHash) -> Result<Option<Submission>> {
        let own = Hotkey::from(self.hotkey.address());
        miners::find_submission(&self.sources.renewed(), &own, pack_hash).await
    }

    async fn upload(&self, receipt: Option<ChainPosition>) -> Answer {
        self.sources.api.submit(&self.body(receipt)).await
    }
}
