//! Starts runs, lets virtual time pass, and does what a user might between runs.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use futures_util::future::LocalBoxFuture;

use super::audit::Oversight;
use super::chain::{Action, Extrinsic};
use super::machine::Machine;
use super::platform::hash_of;
use super::wire::Wire;
use super::world::{FEE, Faults, HOTKEY, HOUR, Happening, MINUTE, SECOND, World};
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::error::{Error, Result};
use crate::submit::fee::Fee;
use crate::submit::guard::Route;
use crate::submit::plan::Instructions;
use crate::submit::ports::Ports;
use crate::submit::web::{Prepared, WebRun};

#[derive(Clone, Copy)]
pub struct Request {
    pub machine: usize,
    pub pack: u64,
    /// How many waits it lives through.
    pub crash_after: Option<u64>,
    pub pay_again: Option<ChainPosition>,
}

pub enum Ending {
    Queued,
    Failed(Error),
}

struct Run {
    number: usize,
    wire: Rc<Wire>,
    future: LocalBoxFuture<'static, Result<()>>,
}

pub struct Scheduler {
    world: Rc<RefCell<World>>,
    machines: [Rc<Machine>; 2],
    runs: Vec<Run>,
    started: usize,
    /// Of the run that was started last.
    ending: Option<Ending>,
    pub last_pack: u64,
}

/// What `submit --web --wait` does.
async fn submit(wire: Rc<Wire>, machine: Rc<Machine>, request: Request) -> Result<()> {
    let order = order(request);
    let ports = Ports {
        platform: &*wire,
        clock: &*wire,
        user: &*wire,
        journals: &*machine,
    };

    let delivery = match WebRun::prepare(&order, &ports, async || Ok(&*wire)).await? {
        Prepared::AlreadyIn(delivery) => delivery,
        Prepared::Ready(attempt) => {
            let plan = attempt.plan();
            wire.may_burn.set(plan.may_burn);
            wire.has_found_a_fee
                .set(plan.payment.contains("found on chain"));
            if let Some(reach) = plan.searched.filter(|reach| !reach.is_complete) {
                wire.searched_after.set(reach.after_block);
            }

            // The user may take long over the question.
            let is_away = wire.world().dice.chance(15);
            let longest = if is_away { 45 * MINUTE } else { SECOND };
            let thought = wire.world().dice.roll(0..longest);
            wire.wait(thought).await;
            attempt.carry_out().await?
        }
    };

    let delivery = delivery.wait(&order, &ports).await?;
    delivery.failure(&order).map_or(Ok(()), Err)
}

fn order(request: Request) -> Instructions {
    Instructions {
        fee: Fee {
            amount: FEE,
            hotkey: HOTKEY,
            netuid: 11,
        },
        is_fee_from_flag: false,
        pack_hash: hash_of(request.pack),
        route: Route {
            is_usual_platform: false,
            is_network_from_flag: true,
            is_named_main: false,
            netuid: 11,
        },
        receipt: None,
        pay_again: request.pay_again.into_iter().collect(),
        is_dry_run: false,
        is_strict: false,
        finality: Duration::from_secs(120),
    }
}

impl Scheduler {
    pub fn new(seed: u64) -> Self {
        let world = Rc::new(RefCell::new(World::new(seed)));
        Self {
            machines: [(); 2].map(|()| Rc::new(Machine::new(world.clone()))),
            world,
            runs: Vec::new(),
            started: 0,
            ending: None,
            last_pack: 0,
        }
    }

    pub fn roll(&self, range: Range<u64>) -> u64 {
        self.world.borrow_mut().dice.roll(range)
    }

    pub fn chance(&self, percent: u64) -> bool {
        self.world.borrow_mut().dice.chance(percent)
    }

    pub fn violate(&self, what: &'static str) {
        self.world.borrow_mut().violate(what);
    }

    pub fn start(&mut self, request: Request) {
        self.started += 1;
        self.ending = None;

        let Request { machine, pack, .. } = request;
        let mut world = self.world.borrow_mut();
        let number = self.started;
        world.tell(format_args!(
            "run {number} starts on machine {machine} with pack {pack}"
        ));
        if !self.runs.is_empty() {
            world.note("two runs overlapped");
        }

        let wire = Rc::new(Wire::new(self.world.clone(), pack, request.crash_after));
        let future = Box::pin(submit(
            wire.clone(),
            self.machines[machine].clone(),
            request,
        ));
        self.runs.push(Run {
            number,
            wire,
            future,
        });
    }

    pub fn pass(&mut self, length: u64) {
        let end = self.world.borrow().now + length;
        loop {
            let next = self.poll_runs().min(end);
            self.world.borrow_mut().advance_to(next);
            if next == end {
                return;
            }
        }
    }

    /// Lets every run do what it can now. Returns when one next can.
    fn poll_runs(&mut self) -> u64 {
        self.world.borrow_mut().next_wake = u64::MAX;

        for mut run in std::mem::take(&mut self.runs) {
            let outcome = run
                .future
                .as_mut()
                .poll(&mut Context::from_waker(Waker::noop()));
            let mut world = self.world.borrow_mut();
            let ending = match outcome {
                Poll::Pending if run.wire.has_crashed() => {
                    world.tell(format_args!("run {} crashes", run.number));
                    world.note("a run crashed");
                    continue;
                }
                Poll::Pending => {
                    self.runs.push(run);
                    continue;
                }
                Poll::Ready(Ok(())) => {
                    world.tell(format_args!("run {} succeeds", run.number));
                    Ending::Queued
                }
                Poll::Ready(Err(error)) => {
                    world.tell(format_args!(
                        "run {}: {error}; {}",
                        run.number,
                        error.next_step()
                    ));
                    Ending::Failed(error)
                }
            };
            if run.number == self.started {
                self.ending = Some(ending);
            }
        }

        let next_wake = self.world.borrow().next_wake;
        assert!(
            self.runs.is_empty() || next_wake < u64::MAX,
            "a run waits for nothing"
        );
        next_wake
    }

    pub fn run_to_end(&mut self, request: Request) -> Ending {
        self.start(request);
        loop {
            self.pass(10 * SECOND);
            if let Some(ending) = self.ending.take() {
                return ending;
            }
        }
    }

    pub fn lose_journal(&self, machine: usize) {
        let mut world = self.world.borrow_mut();
        world.tell(format_args!("machine {machine} loses its journal"));
        if self.machines[machine].journal.take().is_some() && !world.unspent_fees().is_empty() {
            world.note("a journal with an unspent fee was lost");
        }
    }

    pub fn use_coldkey_elsewhere(&self) {
        let actions = [
            (Action::FeeByHand, "a fee by hand"),
            (Action::BatchedBurn, "a batched burn"),
            (Action::Unstake, "an unstaking"),
            (Action::Transfer, "a transfer"),
        ];
        let (action, name) = actions[self.roll(0..4) as usize];
        let extrinsic = Extrinsic {
            hash: format!("{name} ({})", self.started),
            action,
            nonce: None,
            last_block: u64::MAX,
            searched_after: 0,
            was_called_refused: false,
        };

        let delay = self.roll(0..MINUTE);
        self.world
            .borrow_mut()
            .cause(delay, Happening::ReachPool(extrinsic));
    }

    /// Messages that are already astray still arrive. Returns when the runs under way have ended.
    pub fn end_faults(&mut self) {
        let mut world = self.world.borrow_mut();
        world.tell("the faults stop");
        world.faults = Faults::default();
        world.chain.failure_rate = 0;
        world.platform.failure_rate = 0;
        drop(world);

        while !self.runs.is_empty() {
            self.pass(MINUTE);
        }
    }

    pub fn add_stake(&self) {
        self.world.borrow_mut().chain.gift = Alpha(10 * FEE.0);
    }

    pub fn use_archive(&self) {
        self.world.borrow_mut().chain.is_pruned = false;
    }

    pub fn confirm_spent(&self, receipt: ChainPosition) {
        if !self.world.borrow().platform.spent.contains(&receipt) {
            self.violate("the user was told to give up an unspent receipt");
        }
    }

    pub fn confirm_queued(&self, pack: u64) {
        if !self.world.borrow().platform.has_queued(pack) {
            self.violate("a run succeeded, and its pack was not queued");
        }
    }

    pub fn finish(mut self) -> Oversight {
        self.pass(HOUR);
        let mut world = self.world.borrow_mut();
        world.close_audit();
        std::mem::take(&mut world.audit)
    }
}
