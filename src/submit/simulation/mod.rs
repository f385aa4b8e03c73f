//! The real state machine in a made-up world, through seeded schedules of faults.
//!
//! Time is virtual, and each schedule follows from its seed alone. Runs start on two machines, at
//! once or hours apart, for either of two hotkeys, and crash at any step. The contest halts, and
//! the fee and its wording change. Then the faults stop, and a user runs the command again and does
//! what its errors say. The world itself watches the money: see [`audit`].

mod audit;
mod chain;
mod machine;
mod platform;
mod scheduler;
mod wire;
mod world;

use std::collections::BTreeMap;
use std::ops::Range;

use self::scheduler::{Ending, Request, Scheduler};
use self::world::{HOTKEYS, HOUR, MINUTE, SECOND};
use crate::chain::send::ChainPosition;
use crate::danger::DangerKind;
use crate::error::{Error, Kind};

const MOST_RERUNS: usize = 40;

/// Each of these must happen in some schedules, or the simulation has stopped testing it.
const SITUATIONS: [&str; 23] = [
    "a run crashed",
    "two runs overlapped",
    "a journal with an unspent fee was lost",
    "a fee was found on chain and used",
    "a busy coldkey's fee was found",
    "a coldkey was too busy to search",
    "a spent receipt was offered first",
    "a receipt that seemed spent was good",
    "a burn that was passed over was accepted",
    "another hotkey's fee stopped a run",
    "a halt stopped a run",
    "a copy stopped a run",
    "new words stopped a run",
    "a pack failed for a fee that had risen",
    "a payment that was called refused landed",
    "a payment was sent again",
    "a payment lapsed",
    "a payment lost its nonce",
    "a fallback hid a waiting pack",
    "a read was rate limited",
    "a read was of pruned state",
    "a pack failed its review",
    "a second pack was queued",
];

// Two tests, so that two cores can share them.
#[test]
fn one_fee_for_each_pack_in_the_first_2500_schedules() {
    simulate(0..2500);
}

#[test]
fn one_fee_for_each_pack_in_the_next_2500_schedules() {
    simulate(2500..5000);
}

fn simulate(seeds: Range<u64>) {
    let mut situations = BTreeMap::<&str, usize>::new();
    let mut violations = BTreeMap::<&str, Vec<u64>>::new();
    let mut first_story = None;

    for seed in seeds {
        let mut scheduler = Scheduler::new(seed);
        let last = go_through_faults(&mut scheduler);
        recover(&mut scheduler, last);

        let audit = scheduler.finish();
        for situation in &audit.situations {
            *situations.entry(situation).or_default() += 1;
        }
        for violation in &audit.violations {
            violations.entry(violation).or_default().push(seed);
            first_story.get_or_insert_with(|| format!("seed {seed}:\n{}", audit.story.join("\n")));
        }
    }

    let summary: Vec<_> = violations
        .iter()
        .map(|(what, seeds)| format!("{what}: {} schedules, first {}", seeds.len(), seeds[0]))
        .collect();
    assert!(
        summary.is_empty(),
        "{}\n\n{}",
        summary.join("\n"),
        first_story.unwrap_or_default()
    );
    for situation in SITUATIONS {
        let count = situations.get(situation).copied().unwrap_or(0);
        assert!(count >= 5, "`{situation}` is too rare in {situations:#?}");
    }
}

/// Returns the last request of each hotkey that was used.
fn go_through_faults(scheduler: &mut Scheduler) -> Vec<Request> {
    let has_two_hotkeys = scheduler.chance(25);
    let is_unsteady = scheduler.chance(25);
    let mut last: Vec<Request> = Vec::new();
    let mut pack = 0;

    for _ in 0..scheduler.roll(2..9) {
        if scheduler.chance(25) {
            pack += 1;
        }
        let machine = scheduler.roll(0..2) as usize;
        let hotkey = HOTKEYS[usize::from(has_two_hotkeys && scheduler.chance(50))];
        if scheduler.chance(20) {
            scheduler.lose_journal(machine);
        }
        if scheduler.chance(20) {
            scheduler.use_coldkey_elsewhere(hotkey);
        }

        let is_informed = is_unsteady && scheduler.chance(30);
        let kinds = [
            DangerKind::Stopped,
            DangerKind::Copy,
            DangerKind::EarlierFee,
        ];
        let kind = kinds[scheduler.roll(0..3) as usize];
        let request = Request {
            machine,
            hotkey,
            pack,
            crash_after: scheduler.chance(45).then(|| scheduler.roll(1..140)),
            fee_flag: is_informed.then(|| scheduler.true_fee()),
            allowed: scheduler.chance(25).then_some(kind),
            accepts_dangers: scheduler.chance(25),
        };
        scheduler.start(request);
        last.retain(|earlier| earlier.hotkey != hotkey);
        last.push(request);

        let longest = [SECOND, 20 * SECOND, 2 * MINUTE, 30 * MINUTE, 3 * HOUR];
        let longest = longest[scheduler.roll(0..5) as usize];
        let pause = scheduler.roll(0..longest);
        scheduler.pass(pause);

        if is_unsteady && scheduler.chance(30) {
            scheduler.change_fee();
        }
        if is_unsteady {
            scheduler.set_stopped(scheduler.chance(25));
        }
    }
    last
}

/// With no more faults, a user who follows each error's advice must get a pack into the queue for
/// each hotkey.
fn recover(scheduler: &mut Scheduler, last: Vec<Request>) {
    scheduler.end_faults();
    let mut unused_pack = 100;

    'hotkeys: for request in last {
        let mut request = Request {
            machine: scheduler.roll(0..2) as usize,
            crash_after: None,
            fee_flag: None,
            allowed: None,
            accepts_dangers: false,
            ..request
        };
        for _ in 0..MOST_RERUNS {
            let Ending::Failed(error) = scheduler.run_to_end(request) else {
                scheduler.confirm_queued(request.pack);
                continue 'hotkeys;
            };
            if error.next_step().contains("change the pack") {
                unused_pack += 1;
                request.pack = unused_pack;
            } else {
                take_advice(&error, &mut request, scheduler);
            }
        }
        scheduler.violate("running again never ended with a queued pack");
    }
}

fn take_advice(error: &Error, request: &mut Request, scheduler: &mut Scheduler) {
    let advice = error.next_step();
    let says = |words: &str| advice.contains(words);

    if says("--allow stopped") {
        scheduler.set_stopped(false);
    } else if says("btcli stake add") {
        scheduler.add_stake();
    } else if says("archive node") && (error.kind == Kind::OutcomeUnknown || scheduler.chance(50)) {
        scheduler.use_archive();
    } else if says("--allow earlier-fee") {
        request.allowed = Some(DangerKind::EarlierFee);
    } else if let Some(position) = receipt_to_give_up(advice) {
        scheduler.give_up(position);
    } else if says("--fee ALPHA") {
        request.fee_flag = Some(scheduler.true_fee());
    } else if says("submit once that one has been scored") {
        scheduler.pass(HOUR);
    } else if says("run the same command") || says("wait for it to finish") || says("it lapses") {
        scheduler.pass(5 * MINUTE);
    } else {
        scheduler.violate("an error named no way out");
    }
}

fn receipt_to_give_up(advice: &str) -> Option<ChainPosition> {
    let (_, rest) = advice.rsplit_once("--pay-again ")?;
    let (block, index) = rest.split([' ', ';']).next()?.split_once('-')?;
    Some(ChainPosition {
        block: block.parse().ok()?,
        index: index.parse().ok()?,
    })
}
