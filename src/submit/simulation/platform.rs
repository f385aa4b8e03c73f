//! The platform as its documentation has it, and the lists through which it is seen.

use std::rc::Rc;
use std::sync::LazyLock;

use futures_util::FutureExt;
use serde_json::json;

use super::wire::Wire;
use super::world::{FEE, HOTKEYS, HOUR, Happening, MINUTE, World};
use crate::address::Address;
use crate::analysis::contest::{Contest, ContestState};
use crate::api::Api;
use crate::api::uploads::{Answer, Demand, Opinion};
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::danger::{Danger, DangerKind};
use crate::dice::Dice;
use crate::error::{Error, Result};
use crate::http::{Http, Recording};
use crate::ids::{Hotkey, PackHash};
use crate::load::Sources;
use crate::pack::copies::CopyCheck;
use crate::submit::ports::{Platform, Survey};
use crate::subnet::challenge::Challenge;
use crate::subnet::miners::{Roster, RosterRow, Submission};
use crate::subnet::statuses::SubmissionStatus;
use crate::subnet::submissions::{Listings, Queued};

const USUAL_DEMAND: &str = "recycle receipt missing, malformed, or already consumed";
const TOO_SMALL: [&str; 2] = ["recycled amount below fee", "Insufficient submission fee"];

/// Encoding an address is slow enough to matter here.
static NAMES: LazyLock<[Hotkey; 2]> = LazyLock::new(|| HOTKEYS.map(Hotkey::from));

pub fn name_of(hotkey: Address) -> Hotkey {
    NAMES[usize::from(hotkey == HOTKEYS[1])].clone()
}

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
    let sources = Sources::new(
        Rc::new(Http::replay(recording)),
        base,
        Ok(None),
        Default::default(),
    );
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

#[derive(Clone, Copy)]
pub struct Upload {
    hotkey: Address,
    pack: u64,
    receipt: Option<ChainPosition>,
    /// What its sender took the fee to be.
    believed_fee: Alpha,
}

/// How the platform asks for a fee.
#[derive(Clone, Copy, PartialEq)]
pub enum Wording {
    Usual,
    New,
    NewWithAmount,
}

struct Row {
    hotkey: Address,
    pack: u64,
    receipt: Option<ChainPosition>,
    believed_fee: Alpha,
    /// When it was last in its checks.
    checked_at: u64,
    is_free: bool,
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
            miner_hotkey: Some(name_of(self.hotkey)),
            pack_hash: Some(hash_of(self.pack)),
            eval_status: Some(status),
            eval_reason: reason.map(str::to_owned),
            submitted_at: Some(self.submitted_at),
        }
    }
}

pub struct PlatformState {
    /// 0 while it is switched off.
    pub fee: Alpha,
    pub has_fee_changed: bool,
    pub wording: Wording,
    pub stopped_since: Option<u64>,
    /// A pack that is too like the winner's.
    pub copied_pack: Option<u64>,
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
            fee: FEE,
            has_fee_changed: false,
            wording: Wording::Usual,
            stopped_since: None,
            copied_pack: dice.chance(5).then(|| dice.roll(0..2)),
            failure_rate: dice.rate(50),
            does_roster_name_packs: dice.chance(50),
            rows: Vec::new(),
            spent: Vec::new(),
        }
    }

    fn rows_of(&self, hotkey: Address) -> impl DoubleEndedIterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.hotkey == hotkey)
    }

    pub fn has_a_waiting_pack(&self, hotkey: Address) -> bool {
        let is_waiting = |row: &Row| matches!(row.status, RowStatus::Checking | RowStatus::Queued);
        self.rows_of(hotkey).any(is_waiting)
    }

    /// Whether the hotkey has sent a pack while the fee was off.
    pub fn has_had_a_free_pack(&self, hotkey: Address) -> bool {
        self.rows_of(hotkey).any(|row| row.is_free)
    }

    /// Whether a pack that was sent with `receipt` has been in its checks since `time`.
    pub fn was_in_use_since(&self, receipt: ChainPosition, time: u64) -> bool {
        let mut rows = self.rows.iter();
        rows.any(|row| row.receipt == Some(receipt) && row.checked_at >= time)
    }

    fn demand(&self) -> Demand {
        let words = match self.wording {
            Wording::Usual => USUAL_DEMAND.to_owned(),
            Wording::New => "recycle receipt is absent, or already consumed".to_owned(),
            Wording::NewWithAmount => format!("{USUAL_DEMAND}: the fee is {} alpha", self.fee),
        };
        Demand {
            refusal: Error::refused(&words),
            words,
        }
    }

    pub fn has_queued(&self, pack: u64) -> bool {
        let row = self.rows.iter().find(|row| row.pack == pack);
        row.is_some_and(|row| matches!(row.status, RowStatus::Queued | RowStatus::Scored))
    }

    fn row(&mut self, pack: u64) -> &mut Row {
        self.rows.iter_mut().find(|row| row.pack == pack).unwrap()
    }

    fn newest(&self) -> Vec<Submission> {
        self.rows.iter().rev().map(Row::listed).collect()
    }

    fn recent_of(&self, hotkey: Address) -> Vec<Submission> {
        let newest = self.rows_of(hotkey).rev();
        newest.take(5).map(Row::listed).collect()
    }

    fn queue(&self) -> Vec<Queued> {
        let queued = self
            .rows
            .iter()
            .filter(|row| row.status == RowStatus::Queued);
        let entry = |row: &Row| Queued {
            miner_hotkey: Some(name_of(row.hotkey)),
            pack_hash: Some(hash_of(row.pack)),
            submitted_at: Some(row.submitted_at),
            submission_id: None,
            miner_uid: None,
            eligible_now: None,
        };
        queued.map(entry).collect()
    }

    fn roster(&self) -> Vec<RosterRow> {
        let entry = |(hotkey, uid)| {
            let last = self.rows_of(hotkey).next_back();
            let named = last.filter(|_| self.does_roster_name_packs);
            RosterRow {
                uid: Some(uid),
                hotkey: name_of(hotkey),
                pack_hash: named.map(|row| hash_of(row.pack)),
                is_active: None,
                qualified: None,
                incentive: None,
            }
        };
        HOTKEYS.into_iter().zip(1..).map(entry).collect()
    }
}

impl World {
    pub fn take_upload(&mut self, upload: Upload) -> Answer {
        let platform = &self.platform;
        let is_unspent = |receipt| !platform.spent.contains(&receipt);
        if platform.fee > Alpha::ZERO && !upload.receipt.is_some_and(is_unspent) {
            return Answer::WantsReceipt(platform.demand());
        }

        let last = platform.rows_of(upload.hotkey).next_back();
        if last.is_some_and(|row| self.now < row.stored_at + 20 * MINUTE) {
            return Answer::Cooldown(None);
        }
        if platform.rows.iter().all(|row| row.pack != upload.pack) {
            self.store(upload);
        }

        let row = self.platform.row(upload.pack);
        if row.hotkey != upload.hotkey {
            return Answer::Refused(Error::refused("it is another's").hint("change the pack"));
        }
        Answer::Stored(Box::new(row.listed()), None)
    }

    fn store(&mut self, upload: Upload) {
        let Upload { pack, receipt, .. } = upload;
        self.tell(format_args!("pack {pack} stored with {receipt:?}"));
        let (mut status, mut delay) = (RowStatus::Skipped, 0);
        if !self.platform.has_a_waiting_pack(upload.hotkey) {
            status = RowStatus::Checking;
            delay = self.dice.roll(0..5 * MINUTE);
            self.cause(delay, Happening::Check(pack));
        }

        self.platform.rows.push(Row {
            hotkey: upload.hotkey,
            pack,
            receipt,
            believed_fee: upload.believed_fee,
            checked_at: self.now + delay,
            is_free: self.platform.fee == Alpha::ZERO,
            status,
            stored_at: self.now,
            submitted_at: self.timestamp(),
        });
    }

    pub fn check(&mut self, pack: u64) {
        let fee = self.platform.fee;
        let row = self.platform.row(pack);
        let (hotkey, receipt, believed_fee) = (row.hotkey, row.receipt, row.believed_fee);
        let is_free = row.is_free;

        let burn = self.chain.burns().find(|it| Some(it.position) == receipt);
        let burn = burn.filter(|burn| burn.is_direct && burn.hotkey == hotkey);
        let burned = burn.map_or(Alpha::ZERO, |burn| burn.amount);
        if receipt.is_some() && burned < believed_fee {
            self.violate("a pack was uploaded with a receipt that ended its hash");
        }

        let status = if !is_free && burned < fee {
            self.tell(format_args!("pack {pack} failed for its fee"));
            self.note("a pack failed for a fee that had risen");
            RowStatus::Failed(TOO_SMALL[self.dice.roll(0..2) as usize])
        } else if self.dice.chance(self.platform.failure_rate) {
            self.tell(format_args!("pack {pack} failed its review"));
            self.note("a pack failed its review");
            RowStatus::Failed("The skill recycles the winner's text, receipt and all")
        } else {
            self.tell(format_args!("pack {pack} queued"));
            self.platform.spent.extend(receipt.filter(|_| !is_free));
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

    fn contest(&self) -> Contest {
        let state = match self.platform.stopped_since {
            Some(_) => ContestState::Halted,
            None => ContestState::Running,
        };
        Contest {
            state: Some(state),
            ..Contest::default()
        }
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
                if world.platform.has_a_waiting_pack(self.request.hotkey) {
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
    async fn lists_of(&self, hotkey: Address, outage: Outage) -> Result<Listings> {
        let (queue, newest, own) = tokio::join!(
            self.list(0, outage, PlatformState::queue),
            self.list(1, outage, PlatformState::newest),
            self.list(2, outage, |platform| platform.recent_of(hotkey))
        );
        Listings::of(queue, newest, vec![own])
    }

    /// Notes what the run has been told in answer to an upload.
    fn notice(&self, answer: &Answer, receipt: Option<ChainPosition>, world: &mut World) {
        if matches!(answer, Answer::WantsReceipt(_)) {
            let PlatformState { wording, fee, .. } = world.platform;
            self.has_read_new_words.set(wording != Wording::Usual);
            let is_stated = wording == Wording::NewWithAmount;
            self.stated_fee.set(is_stated.then_some(fee));
        }

        let Some(receipt) = receipt.filter(|_| !self.has_signed.get()) else {
            return;
        };
        let is_spare = self.may_burn.get() > Alpha::ZERO;
        match answer {
            Answer::WantsReceipt(_) if is_spare => world.note("a spent receipt was offered first"),
            Answer::Stored(..) if is_spare => world.note("a receipt that seemed spent was good"),
            Answer::Stored(..) if self.has_found_a_fee.get() => {
                world.note("a fee was found on chain and used");
                if world.chain.has_been_busy_since(receipt.block) {
                    world.note("a busy coldkey's fee was found");
                }
            }
            _ => {}
        }
    }

    /// Notes whether the run has been shown a pack that failed for too small a fee.
    fn notice_failures_in(&self, listings: &Listings, hotkey: Address) {
        let rows = listings.of_miner(&name_of(hotkey));
        let mut reasons = rows.into_iter().filter_map(|row| row.eval_reason);
        if reasons.any(|reason| TOO_SMALL.contains(&reason.as_str())) {
            self.has_listed_too_small_a_fee.set(true);
        }
    }

    /// As [`Wire::lists_of`], but not as one of the checks that a payment rests on.
    async fn look_up(&self, hotkey: Address) -> Result<Listings> {
        let in_the_checks = self.has_seen_a_fallback.get();
        let listings = self.lists_of(hotkey, self.outage()).await;
        self.has_seen_a_fallback.set(in_the_checks);
        listings
    }
}

impl Platform for Wire {
    async fn survey(&self) -> Result<Survey> {
        self.checked_at.set(self.world().now);
        self.has_seen_a_fallback.set(false);
        let outage = self.outage();
        let roster = self.list(3, outage, PlatformState::roster).await;
        let contest = self.exchange(|world| Ok(world.contest())).await?;
        let listings = self.lists_of(self.request.hotkey, outage).await?;
        self.has_listed_too_small_a_fee.set(false);
        self.notice_failures_in(&listings, self.request.hotkey);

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
            contest,
            is_seat_unpaid: Ok(false),
            validators: Vec::new(),
        })
    }

    async fn check_for_copies(&self) -> CopyCheck {
        let is_copy = self.world().platform.copied_pack == Some(self.request.pack);
        let danger = Danger::new(DangerKind::Copy, "it is a copy", "change the pack");
        CopyCheck {
            copies: Vec::from_iter(is_copy.then_some(danger)),
            ..CopyCheck::default()
        }
    }

    async fn listings(&self, hotkeys: &[Hotkey]) -> Result<Listings> {
        let other = HOTKEYS[usize::from(self.request.hotkey == HOTKEYS[0])];
        assert_eq!(hotkeys, [name_of(other)]);
        let listings = self.look_up(other).await?;
        self.notice_failures_in(&listings, other);
        Ok(listings)
    }

    async fn find(&self, pack_hash: &PackHash) -> Result<Option<Submission>> {
        let hotkey = self.request.hotkey;
        Ok(self
            .look_up(hotkey)
            .await?
            .find(&name_of(hotkey), pack_hash))
    }

    async fn upload(&self, receipt: Option<ChainPosition>) -> Answer {
        let upload = Upload {
            hotkey: self.request.hotkey,
            pack: self.request.pack,
            receipt,
            believed_fee: self.request.amount(),
        };
        let answer = self.exchange(|world| {
            // Its signature is good for five minutes.
            if world.dice.chance(world.faults.stray_delivery) {
                let delay = world.dice.roll(0..5 * MINUTE);
                world.cause(delay, Happening::ReachPlatform(upload));
                return Err(Error::unavailable("the gateway gave up waiting"));
            }

            if receipt.is_some() && world.dice.chance(world.faults.server_error) {
                if world.dice.chance(15) {
                    world.take_upload(upload);
                }
                return Ok(Answer::Failed(Error::unavailable("500")));
            }

            let answer = world.take_upload(upload);
            self.notice(&answer, receipt, world);
            Ok(answer)
        });
        answer.await.unwrap_or_else(Answer::Unclear)
    }
}
