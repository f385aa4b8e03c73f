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
use super::platform::{Wording, hash_of, name_of};
use super::wire::Wire;
use super::world::{FEE, Faults, HOTKEYS, HOUR, Happening, MINUTE, SECOND, World};
use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::danger::{Accepted, DangerKind};
use crate::error::{Error, Result};
use crate::submit::fee::Fee;
use crate::submit::guard::Route;
use crate::submit::plan::Instructions;
use crate::submit::ports::{Clock, Ports};
use crate::submit::web::{Prepared, WebRun};

/// What an error's next step names, and what that shows to have happened.
const STOPS: [(&str, &str); 5] = [
    ("--allow stopped", "a halt stopped a run"),
    ("--allow copy", "a copy stopped a run"),
    (
        "submit with that hotkey",
        "another hotkey's fee stopped a run",
    ),
    ("read the platform's message", "new words stopped a run"),
    (
        "if you paid before that",
        "a coldkey was too busy to search",
    ),
];

/// One command line.
#[derive(Clone, Copy)]
pub struct Request {
    pub machine: usize,
    pub hotkey: Address,
    pub pack: u64,
    /// How many waits it lives through.
    pub crash_after: Option<u64>,
    pub fee_flag: Option<Alpha>,
    pub allowed: Option<DangerKind>,
    /// Whether somebody at a terminal says yes to each danger.
    pub accepts_dangers: bool,
}

impl Request {
    pub fn amount(self) -> Alpha {
        self.fee_flag.unwrap_or(FEE)
    }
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
    given_up: Vec<ChainPosition>,
}

/// What `submit --web --wait` does.
async fn submit(wire: Rc<Wire>, machine: Rc<Machine>, order: Instructions) -> Result<()> {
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
                .set(plan.receipt.is_some() && plan.searched.is_some());
            if let Some(reach) = plan.searched.filter(|reach| !reach.is_complete) {
                wire.searched_after.set(reach.after_block);
            }

            let mut accepted = Accepted {
                kinds: Vec::from_iter(wire.request.allowed),
                answered: Vec::new(),
            };
            if wire.request.accepts_dangers {
                accepted.answered = plan.dangers;
            }
            let answered = accepted.answered.iter().map(|danger| danger.kind);
            wire.accepted
                .replace(answered.chain(wire.request.allowed).collect());

            // The user may take long over the question.
            let is_away = wire.world().dice.chance(15);
            let longest = if is_away { 45 * MINUTE } else { SECOND };
            let thought = wire.world().dice.roll(0..longest);
            wire.wait(thought).await;
            attempt.carry_out(&accepted).await?
        }
    };

    let delivery = delivery.wait(&order, &ports).await?;
    delivery.failure(&order, wire.now()).map_or(Ok(()), Err)
}

fn order(request: Request, given_up: &[ChainPosition]) -> Instructions {
    let others = HOTKEYS.into_iter().filter(|it| *it != request.hotkey);
    Instructions {
        fee: Fee {
            amount: request.amount(),
            hotkey: request.hotkey,
            netuid: 11,
        },
        is_fee_from_flag: request.fee_flag.is_some(),
        pack_hash: hash_of(request.pack),
        route: Route {
            is_usual_platform: false,
            is_network_from_flag: true,
            is_named_main: false,
            netuid: 11,
        },
        receipt: None,
        pay_again: given_up.to_vec(),
        is_dry_run: false,
        is_copy_allowed: false,
        other_hotkeys: others.map(name_of).collect(),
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
            given_up: Vec::new(),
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
            "run {number} starts on machine {machine} with pack {pack}, hotkey {:.4}, fee {:?}, \
             allowing {:?}, accepting {}",
            name_of(request.hotkey),
            request.fee_flag,
            request.allowed,
            request.accepts_dangers
        ));
        if !self.runs.is_empty() {
            world.note("two runs overlapped");
        }

        let wire = Rc::new(Wire::new(self.world.clone(), request));
        let future = Box::pin(submit(
            wire.clone(),
            self.machines[machine].clone(),
            order(request, &self.given_up),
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
                    for (flag, situation) in STOPS {
                        if error.next_step().contains(flag) {
                            world.note(situation);
                        }
                    }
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
        let lost = self.machines[machine].journals.take();
        if !lost.is_empty() && !world.unspent_burns().is_empty() {
            world.note("a journal with an unspent fee was lost");
        }
    }

    pub fn use_coldkey_elsewhere(&self, hotkey: Address) {
        let actions = [
            (Action::FeeByHand, "a fee by hand"),
            (Action::BatchedBurn, "a batched burn"),
            (Action::Unstake, "an unstaking"),
            (Action::Transfer, "a transfer"),
        ];
        let (action, name) = actions[self.roll(0..4) as usize];
        let amount = if self.chance(20) {
            Alpha(FEE.0 / 2)
        } else {
            FEE
        };
        let hash = format!("{name} ({})", self.started);
        let extrinsic = Extrinsic::elsewhere(hash, action, hotkey, amount);

        let delay = self.roll(0..MINUTE);
        self.world
            .borrow_mut()
            .cause(delay, Happening::ReachPool(extrinsic));
    }

    /// The platform switches its fee off, halves it or raises it, perhaps with new words.
    pub fn change_fee(&self) {
        let fee = Alpha(self.roll(0..4) * FEE.0 / 2);
        let wordings = [Wording::Usual, Wording::New, Wording::NewWithAmount];
        let wording = wordings[self.roll(0..3) as usize];

        let mut world = self.world.borrow_mut();
        world.tell(format_args!("the fee is now {fee}"));
        world.platform.fee = fee;
        world.platform.has_fee_changed = true;
        world.platform.wording = wording;
    }

    /// What a user who asks the operators is told.
    pub fn true_fee(&self) -> Alpha {
        let fee = self.world.borrow().platform.fee;
        if fee == Alpha::ZERO { FEE } else { fee }
    }

    pub fn set_stopped(&self, is_stopped: bool) {
        let mut world = self.world.borrow_mut();
        let since = world.platform.stopped_since.or(Some(world.now));
        world.platform.stopped_since = since.filter(|_| is_stopped);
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

    /// From now on each run has `--pay-again` for it. Only a fee that has changed is a reason to
    /// give up one that is unspent.
    pub fn give_up(&mut self, receipt: ChainPosition) {
        let mut world = self.world.borrow_mut();
        let burn = world
            .unspent_burns()
            .into_iter()
            .find(|it| it.position == receipt);
        if burn.is_some_and(|burn| burn.amount >= FEE) && !world.platform.has_fee_changed {
            world.violate("the user was told to give up an unspent receipt");
        }
        world.audit.forgone.insert(receipt.block);
        self.given_up.push(receipt);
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
