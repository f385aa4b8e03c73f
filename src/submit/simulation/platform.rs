//! The platform as its documentation has it, and the lists through which it is seen.

use std::rc::Rc;
use std::sync::LazyLock;

use futures_util::FutureExt;
use serde_json::json;

use super::dice::Dice;
use super::wire::Wire;
use super::world::{HOTKEY, HOUR, Happening, MINUTE, World};
use crate::api::Api;
use crate::api::uploads::{Answer, Demand, Opinion};
use crate::chain::send::ChainPosition;
use crate::error::{Error, Result};
use crate::http::{Http, Recording};
use crate::ids::{Hotkey, PackHash};
use crate::load::Sources;
use crate::submit::ports::{Platform, Survey};
use crate::subnet::challenge::Challenge;
use crate::subnet::miners::{Roster, RosterRow, Submission};
use crate::subnet::statuses::SubmissionStatus;
use crate::subnet::submissions::{Listings, Queued};

static OWN: LazyLock<Hotkey> = LazyLock::new(|| HOTKEY.into());

/// What the real client makes of a list that is empty and comes with a message.
static FALLBACK: LazyLock<Result<()>> = LazyLock::new(|| {
    let body = json!({"submissions": [], "message": "Database unavailable"}).to_string();
    let recording = json!({
        "format": "trajrl-recording",
        "version": 1,
        "base_url": "http://127.0.0.1:1/",
        "now": "2026-09-21T12:00:00Z",
        "replies": {"http://127.0.0.1:1/api/submissions": {"text": {"status": 200, "body": body}}},
    });
    let recording = Recording::parse("fallback".as_ref(), recording.to_string().into()).unwrap();

    let base = recording.base_url().unwrap();
    let sources = Sources::new(Rc::new(Http::replay(recording)), base, Ok(None));
    let claim = sources.ask(Api::submissions).now_or_never().unwrap();
    claim.certain().map(drop)
});

pub fn hash_of(pack: u64) -> PackHash {
    PackHash::new(format!("pack {pack}"))
}

#[derive(Clone, Copy, PartialEq)]
enum RowStatus {
    Checking,
    Failed(&'static str),
    Skipped,
    Queued,
    Scored,
}

struct Row {
    pack: u64,
    receipt: Option<ChainPosition>,
    status: RowStatus,
    stored_at: u64,
    submitted_at: jiff::Timestamp,
}

impl Row {
    fn listed(&self) -> Submission {
        let (status, reason) = match self.status {
            RowStatus::Checking => (SubmissionStatus::PendingPreEval, None),
            RowStatus::Failed(reason) => (SubmissionStatus::Failed, Some(reason)),
            RowStatus::Skipped => (SubmissionStatus::Skipped, None),
            RowStatus::Queued => (SubmissionStatus::PendingEval, None),
            RowStatus::Scored => (SubmissionStatus::Completed, None),
        };
        Submission {
            id: Some(self.pack.to_string()),
            miner_hotkey: Some(OWN.clone()),
            pack_hash: Some(hash_of(self.pack)),
            eval_status: Some(status),
            eval_reason: reason.map(str::to_owned),
            submitted_at: Some(self.submitted_at),
        }
    }
}

pub struct PlatformState {
    pub is_fee_on: bool,
    /// The percentage of packs that fail their review.
    pub failure_rate: u64,
    does_roster_name_packs: bool,
    /// Oldest first.
    rows: Vec<Row>,
    pub spent: Vec<ChainPosition>,
}

impl PlatformState {
    pub fn new(dice: &mut Dice) -> Self {
        Self {
            is_fee_on: dice.chance(97),
            failure_rate: dice.rate(50),
            does_roster_name_packs: dice.chance(50),
            rows: Vec::new(),
            spent: Vec::new(),
        }
    }

    pub fn has_a_waiting_pack(&self) -> bool {
        let is_waiting = |row: &Row| matches!(row.status, RowStatus::Checking | RowStatus::Queued);
        self.rows.iter().any(is_waiting)
    }

    pub fn has_queued(&self, pack: u64) -> bool {
        let row = self.rows.iter().find(|row| row.pack == pack);
        row.is_some_and(|row| matches!(row.status, RowStatus::Queued | RowStatus::Scored))
    }

    fn row(&mut self, pack: u64) -> &mut Row {
        self.rows.iter_mut().find(|row| row.pack == pack).unwrap()
    }

    fn newest(&self, count: usize) -> Vec<Submission> {
        self.rows
            .iter()
            .rev()
            .take(count)
            .map(Row::listed)
            .collect()
    }

    fn queue(&self) -> Vec<Queued> {
        let queued = self
            .rows
            .iter()
            .filter(|row| row.status == RowStatus::Queued);
        let entry = |row: &Row| Queued {
            miner_hotkey: Some(OWN.clone()),
            pack_hash: Some(hash_of(row.pack)),
            submitted_at: Some(row.submitted_at),
            submission_id: None,
            miner_uid: None,
            eligible_now: None,
        };
        queued.map(entry).collect()
    }

    fn roster(&self) -> Vec<RosterRow> {
        let named = self.rows.last().filter(|_| self.does_roster_name_packs);
        vec![RosterRow {
            uid: Some(1),
            hotkey: OWN.clone(),
            pack_hash: named.map(|row| hash_of(row.pack)),
            is_active: None,
            qualified: None,
            incentive: None,
        }]
    }
}

impl World {
    pub fn take_upload(&mut self, pack: u64, receipt: Option<ChainPosition>) -> Answer {
        let is_spent = receipt.is_some_and(|receipt| self.platform.spent.contains(&receipt));
        if self.platform.is_fee_on && (receipt.is_none() || is_spent) {
            return Answer::WantsReceipt(Demand {
                refusal: Error::refused("recycle receipt missing, malformed, or already consumed"),
                may_be_spent: true,
            });
        }

        let rows = &self.platform.rows;
        if rows
            .last()
            .is_some_and(|row| self.now < row.stored_at + 20 * MINUTE)
        {
            return Answer::Cooldown(None);
        }
        if rows.iter().all(|row| row.pack != pack) {
            self.store(pack, receipt);
        }
        Answer::Stored(Box::new(self.platform.row(pack).listed()), None)
    }

    fn store(&mut self, pack: u64, receipt: Option<ChainPosition>) {
        self.tell(format_args!("pack {pack} stored with {receipt:?}"));
        let mut status = RowStatus::Skipped;
        if !self.platform.has_a_waiting_pack() {
            status = RowStatus::Checking;
            let delay = self.dice.roll(0..5 * MINUTE);
            self.cause(delay, Happening::Check(pack));
        }

        self.platform.rows.push(Row {
            pack,
            receipt,
            status,
            stored_at: self.now,
            submitted_at: self.timestamp(),
        });
    }

    pub fn check(&mut self, pack: u64) {
        let receipt = self.platform.row(pack).receipt;
        let is_a_fee = self.chain.fees().any(|(_, fee)| Some(fee) == receipt);

        let status = if self.platform.is_fee_on && !is_a_fee {
            self.violate("a pack was uploaded with a receipt that ended its hash");
            RowStatus::Failed("recycled amount below fee")
        } else if self.dice.chance(self.platform.failure_rate) {
            self.tell(format_args!("pack {pack} failed its review"));
            self.note("a pack failed its review");
            RowStatus::Failed("The skill recycles the winner's text, receipt and all")
        } else {
            self.tell(format_args!("pack {pack} queued"));
            self.platform.spent.extend(receipt);
            let delay = self.dice.roll(25 * MINUTE..2 * HOUR);
            self.cause(delay, Happening::Score(pack));
            RowStatus::Queued
        };

        self.platform.row(pack).status = status;
        if self.platform.spent.len() > 1 {
            self.note("a second pack was queued");
        }
    }

    pub fn score(&mut self, pack: u64) {
        self.platform.row(pack).status = RowStatus::Scored;
    }
}

/// What is wrong with the lists in one look at the platform.
#[derive(Clone, Copy)]
enum Outage {
    None,
    /// Each list is a fallback with this chance.
    Fallbacks(u64),
    /// This one of the lists is empty.
    EmptyList(u64),
}

impl Wire {
    fn outage(&self) -> Outage {
        let world = &mut *self.world();
        if world.dice.chance(world.faults.fallback) {
            return Outage::Fallbacks(if world.dice.chance(50) { 100 } else { 35 });
        }
        if world.dice.chance(world.faults.empty_list) {
            return Outage::EmptyList(world.dice.roll(0..3));
        }
        Outage::None
    }

    async fn list<T>(
        &self,
        number: u64,
        outage: Outage,
        rows: impl FnOnce(&PlatformState) -> Vec<T>,
    ) -> Result<Vec<T>> {
        self.exchange(|world| match outage {
            Outage::Fallbacks(percent) if world.dice.chance(percent) => {
                self.has_seen_a_fallback.set(true);
                if world.platform.has_a_waiting_pack() {
                    world.note("a fallback hid a waiting pack");
                }
                FALLBACK.clone().map(|()| Vec::new())
            }
            Outage::EmptyList(empty) if empty == number => Ok(Vec::new()),
            _ => Ok(rows(&world.platform)),
        })
        .await
    }

    /// They are asked at once, so their answers are of different moments in any order.
    async fn listings(&self, outage: Outage) -> Result<Listings> {
        let (queue, newest, own) = tokio::join!(
            self.list(0, outage, PlatformState::queue),
            self.list(1, outage, |platform| platform.newest(100)),
            self.list(2, outage, |platform| platform.newest(5))
        );
        Listings::of(queue, newest, vec![own])
    }
}

impl Platform for Wire {
    async fn survey(&self) -> Result<Survey> {
        self.has_seen_a_fallback.set(false);
        let outage = self.outage();
        let roster = self.list(3, outage, PlatformState::roster).await;
        let listings = self.listings(outage).await?;

        Ok(Survey {
            opinion: Opinion {
                is_registered: Some(true),
                is_verified: false,
                refusal: None,
                server_time: None,
            },
            listings,
            roster: roster.map(|rows| Some(Roster::new(rows))),
            challenge: Ok(Some(Challenge::default())),
            evaluated_for: Vec::new(),
        })
    }

    async fn find(&self, pack_hash: &PackHash) -> Result<Option<Submission>> {
        // Not one of the checks: a pack that it misses only leaves a receipt to be offered.
        let in_the_checks = self.has_seen_a_fallback.get();
        let listings = self.listings(self.outage()).await;
        self.has_seen_a_fallback.set(in_the_checks);
        Ok(listings?.find(&OWN, pack_hash))
    }

    async fn upload(&self, receipt: Option<ChainPosition>) -> Answer {
        let answer = self.exchange(|world| {
            // Its signature is good for five minutes.
            if world.dice.chance(world.faults.stray_delivery) {
                let delay = world.dice.roll(0..5 * MINUTE);
                world.cause(delay, Happening::ReachPlatform(self.pack, receipt));
                return Err(Error::unavailable("the gateway gave up waiting"));
            }

            if receipt.is_some() && world.dice.chance(world.faults.server_error) {
                if world.dice.chance(15) {
                    world.take_upload(self.pack, receipt);
                }
                return Ok(Answer::Failed(Error::unavailable("500")));
            }

            let answer = world.take_upload(self.pack, receipt);
            match (&answer, receipt) {
                _ if !self.has_found_a_fee.get() || self.has_signed.get() => {}
                (Answer::WantsReceipt(_), Some(_)) => world.note("a found fee was called spent"),
                (Answer::Stored(..), Some(_)) => world.note("a fee was found on chain and used"),
                _ => {}
            }
            Ok(answer)
        });
        answer.await.unwrap_or_else(Answer::Unclear)
    }
}
