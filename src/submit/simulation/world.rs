//! All that is true in one schedule, and what is bound to happen next.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::audit::Oversight;
use super::chain::{ChainState, Extrinsic};
use super::platform::{PlatformState, Upload};
use crate::address::Address;
use crate::chain::{Alpha, UNIT};
use crate::dice::Dice;

/// Times are milliseconds since the schedule began.
pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;

/// What a run pays unless `--fee` says otherwise, and what the platform wants at first.
pub const FEE: Alpha = Alpha(50 * UNIT);
/// One coldkey owns both.
pub const HOTKEYS: [Address; 2] = [Address([1; 32]), Address([3; 32])];

/// Percentages, each of the occasions that it applies to.
#[derive(Default)]
pub struct Faults {
    pub lost_message: u64,
    pub slow_message: u64,
    /// Of payments and uploads: delivered much later, or once more.
    pub stray_delivery: u64,
    /// Of payments: the answer has nothing to do with what was done.
    pub lying_gateway: u64,
    pub stale_head: u64,
    pub rate_limit: u64,
    pub fallback: u64,
    /// Of surveys: one list is empty, with no message.
    pub empty_list: u64,
    pub server_error: u64,
    pub full_disk: u64,
}

pub enum Happening {
    ReachPool(Extrinsic),
    /// The next block is made, and this is tried in it.
    Apply(Extrinsic),
    ReachPlatform(Upload),
    Check(u64),
    Score(u64),
}

pub struct World {
    pub now: u64,
    pub dice: Dice,
    pub faults: Faults,
    pub chain: ChainState,
    pub platform: PlatformState,
    pub audit: Oversight,
    /// The earliest time that a sleeping run waits for.
    pub next_wake: u64,
    /// By time, and then in the order in which they were caused.
    events: BTreeMap<(u64, u64), Happening>,
    caused: u64,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let mut dice = Dice(seed);
        let faults = Faults {
            lost_message: dice.rate(4),
            slow_message: dice.rate(10),
            stray_delivery: dice.rate(60),
            lying_gateway: dice.rate(80),
            stale_head: dice.rate(30),
            rate_limit: dice.rate(3),
            fallback: dice.rate(40),
            empty_list: dice.rate(40),
            server_error: dice.rate(70),
            full_disk: dice.rate(15),
        };

        Self {
            now: 0,
            chain: ChainState::new(&mut dice),
            platform: PlatformState::new(&mut dice),
            dice,
            faults,
            audit: Oversight::default(),
            next_wake: u64::MAX,
            events: BTreeMap::new(),
            caused: 0,
        }
    }

    pub fn timestamp(&self) -> Timestamp {
        Timestamp::from_millisecond(1_790_000_000_000 + self.now as i64).unwrap()
    }

    pub fn tell(&mut self, what: impl std::fmt::Display) {
        let line = format!("{:>9.1} s  {what}", self.now as f64 / SECOND as f64);
        self.audit.story.push(line);
    }

    pub fn cause(&mut self, delay: u64, event: Happening) {
        self.caused += 1;
        self.events.insert((self.now + delay, self.caused), event);
    }

    pub fn advance_to(&mut self, time: u64) {
        while let Some(entry) = self.events.first_entry()
            && entry.key().0 <= time
        {
            self.now = entry.key().0;
            match entry.remove() {
                Happening::ReachPool(extrinsic) => self.take_into_pool(extrinsic),
                Happening::Apply(extrinsic) => self.apply(extrinsic),
                Happening::ReachPlatform(upload) => _ = self.take_upload(upload),
                Happening::Check(pack) => self.check(pack),
                Happening::Score(pack) => self.score(pack),
            }
        }
        self.now = time;
    }
}
