//! One run's link to the world. Every message takes time each way, and can be lost each way.

use std::cell::{Cell, RefCell, RefMut};
use std::future::poll_fn;
use std::rc::Rc;
use std::sync::LazyLock;
use std::task::Poll;
use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use jiff::Timestamp;
use sp_core::{Pair, sr25519};

use super::scheduler::Request;
use super::world::{MINUTE, SECOND, World};
use crate::address::Address;
use crate::chain::Alpha;
use crate::danger::DangerKind;
use crate::error::{Error, Result};
use crate::submit::ports::{Clock, User};
use crate::wallet::Key;

static COLDKEY: LazyLock<sr25519::Pair> = LazyLock::new(|| Pair::from_seed(&[2; 32]));

pub struct Wire {
    world: Rc<RefCell<World>>,
    pub request: Request,
    /// The waits that are left before it crashes.
    steps_left: Cell<u64>,
    limited_until: Cell<u64>,
    coldkey: Key,

    /// What its plan said.
    pub may_burn: Cell<Alpha>,
    pub searched_after: Cell<u64>,
    pub has_found_a_fee: Cell<bool>,
    /// By a flag, or by an answer.
    pub accepted: RefCell<Vec<DangerKind>>,

    /// What the platform's last demand said.
    pub has_read_new_words: Cell<bool>,
    pub stated_fee: Cell<Option<Alpha>>,

    pub has_signed: Cell<bool>,
    /// When its latest checks began, and what they were shown.
    pub checked_at: Cell<u64>,
    pub has_seen_a_fallback: Cell<bool>,
    pub has_listed_too_small_a_fee: Cell<bool>,
}

impl Wire {
    pub fn new(world: Rc<RefCell<World>>, request: Request) -> Self {
        Self {
            world,
            request,
            steps_left: request.crash_after.unwrap_or(u64::MAX).into(),
            limited_until: Cell::default(),
            coldkey: Key::Sr25519(Box::new(COLDKEY.clone())),
            may_burn: Cell::default(),
            searched_after: Cell::default(),
            has_found_a_fee: Cell::default(),
            accepted: RefCell::default(),
            has_read_new_words: Cell::default(),
            stated_fee: Cell::default(),
            has_signed: Cell::default(),
            checked_at: Cell::default(),
            has_listed_too_small_a_fee: Cell::default(),
            has_seen_a_fallback: Cell::default(),
        }
    }

    pub fn world(&self) -> RefMut<'_, World> {
        self.world.borrow_mut()
    }

    pub fn coldkey(&self) -> &Key {
        &self.coldkey
    }

    pub fn has_crashed(&self) -> bool {
        self.steps_left.get() == 0
    }

    /// A run that has crashed never wakes.
    pub async fn wait(&self, length: u64) {
        self.steps_left.set(self.steps_left.get().saturating_sub(1));
        let until = self.world().now + length;

        poll_fn(|context| {
            let mut world = self.world();
            if world.now >= until && !self.has_crashed() {
                return Poll::Ready(());
            }
            world.next_wake = world.next_wake.min(until);
            // The scheduler polls every run anyway, but a join within one may not.
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await;
    }

    async fn travel(&self) -> Result<()> {
        let (length, is_lost) = {
            let world = &mut *self.world();
            let is_slow = world.dice.chance(world.faults.slow_message);
            let longest = if is_slow { 15 * SECOND } else { SECOND / 2 };
            let is_lost = world.dice.chance(world.faults.lost_message);
            (world.dice.roll(1..longest), is_lost)
        };

        self.wait(length).await;
        if is_lost {
            return Err(Error::unavailable("no answer came"));
        }
        Ok(())
    }

    pub async fn exchange<T>(&self, serve: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        self.travel().await?;
        let answer = serve(&mut self.world());
        self.travel().await?;
        answer
    }

    /// A rate limit looks as it does from above the connection: a long wait, and perhaps a failure.
    pub async fn ask_node<T>(&self, serve: impl FnOnce(&mut World) -> Result<T>) -> Result<T> {
        let left = {
            let world = &mut *self.world();
            if world.dice.chance(world.faults.rate_limit) {
                world.note("a read was rate limited");
                self.limited_until
                    .set(world.now + world.dice.roll(0..2 * MINUTE));
            }
            self.limited_until.get().saturating_sub(world.now)
        };

        if left > 0 {
            self.wait(left.min(30 * SECOND)).await;
        }
        if left > 30 * SECOND {
            return Err(Error::unavailable("the node is limiting requests"));
        }
        self.exchange(serve).await
    }
}

impl Clock for Wire {
    fn now(&self) -> Timestamp {
        self.world().timestamp()
    }

    fn sleep(&self, length: Duration) -> LocalBoxFuture<'_, ()> {
        Box::pin(self.wait(length.as_millis() as u64))
    }
}

impl User for Wire {
    fn coldkey_address(&self) -> Result<Option<Address>> {
        Ok(Some(self.coldkey.address()))
    }

    fn unlock_coldkey(&self) -> Result<Key> {
        Ok(Key::Sr25519(Box::new(COLDKEY.clone())))
    }

    fn progress(&self, _: &str) {}

    fn note(&self, _: &str) {}
}
