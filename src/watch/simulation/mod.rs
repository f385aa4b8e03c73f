//! A search for a schedule that breaks a promise of [`memory`](super::memory).
//!
//! Each seed makes a world in which validators fail, recover, leave and swap hotkeys, while each
//! source fails, flaps, goes stale or loses fields. Every look goes through the real audit, memory
//! and outbox. What arrives must be what [`witness`] expects, which knows the truth and what each
//! source showed of it. `TRAJRL_SCHEDULES` runs more seeds.

mod witness;
mod world;

use std::cell::RefCell;
use std::collections::BTreeMap;

use futures_util::FutureExt;
use serde_json::Value;
use witness::Witness;
use world::World;

use super::alerts::outbox::Outbox;
use super::events::Event;
use super::memory::Look;
use crate::dice::Dice;
use crate::error::Error;
use crate::reports::audit::WantedFindings;
use crate::reports::snapshot::snapshot;
use crate::subnet::source::Source;

const SCHEDULES: u64 = 80;
const LOOKS: usize = 40;

/// An event as the witness words it: when, what, and of which source and validator.
fn in_brief(event: &Value) -> String {
    let part = if event["is_partial"] == true {
        "part of "
    } else {
        ""
    };
    let words = ["at", "event", "source", "name"].map(|key| event[key].as_str().unwrap_or("-"));
    let [at, event, source, name] = words;
    format!("{at} {event} {part}{source} {name}")
}

/// What should have arrived, and what did.
fn run(seed: u64) -> (Vec<String>, Vec<String>) {
    let mut world = World::new(Dice(seed));
    let mut witness = Witness::default();
    let dice = RefCell::new(Dice(!seed));
    let failure_rate = dice.borrow_mut().rate(60);
    let (arrived, disk) = (RefCell::new(Vec::new()), RefCell::new(String::new()));
    let mut outbox = Outbox::default();

    for number in 0..LOOKS {
        let subnet = world.subnet();
        witness.watch(&world);
        let look = Look {
            began_at: subnet.now,
            sources: Source::BOTH.into(),
            outcome: snapshot(&subnet, &WantedFindings::default()),
            statement: None,
        };
        let save = |outbox: &Outbox| {
            disk.replace(serde_json::to_string(outbox).unwrap());
            Ok(())
        };
        outbox.learn(
            &look,
            |it: &Event| it.kind.is_usual() && !it.is_echo,
            subnet.now,
        );
        save(&outbox).unwrap();

        let send = async |event: &Value| {
            if number + 1 < LOOKS && dice.borrow_mut().chance(failure_rate) {
                return Err(Error::unavailable("the webhook is down").into());
            }
            arrived.borrow_mut().push(in_brief(event));
            Ok(())
        };
        outbox
            .send_pending(send, save)
            .now_or_never()
            .unwrap()
            .unwrap();

        if dice.borrow_mut().chance(30) {
            outbox = serde_json::from_str(&disk.borrow()).unwrap();
        }
        world.advance(&subnet);
    }
    (witness.expected, arrived.take())
}

#[test]
fn no_schedule_breaks_a_promise() {
    let asked = std::env::var("TRAJRL_SCHEDULES").map(|count| count.parse().unwrap());
    let mut counts = BTreeMap::<String, usize>::new();

    let seeds = 0..asked.unwrap_or(SCHEDULES);
    let half = |parity: u64| -> Vec<_> {
        let seeds = seeds.clone().filter(|seed| seed % 2 == parity);
        seeds.map(|seed| (seed, run(seed))).collect()
    };
    let runs = std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        [half(0), odd.join().unwrap()].concat()
    });

    for (seed, (mut expected, mut arrived)) in runs {
        assert!(
            arrived.is_sorted_by_key(|it| it.split(' ').next()),
            "seed {seed}: {arrived:#?}"
        );
        expected.sort();
        arrived.sort();
        let only_in = |one: &[String], other: &[String]| -> Vec<String> {
            one.iter()
                .filter(|it| !other.contains(it))
                .cloned()
                .collect()
        };
        assert!(
            expected == arrived,
            "seed {seed}: untold {:?}; wrongly told {:?}; all that arrived: {arrived:#?}",
            only_in(&expected, &arrived),
            only_in(&arrived, &expected)
        );
        for event in expected {
            *counts
                .entry(event.split_once(' ').unwrap().1.to_owned())
                .or_default() += 1;
        }
    }

    // A world in which little happens would prove little.
    assert!(
        counts.len() >= 14 && counts.values().all(|count| *count >= 10),
        "{counts:#?}"
    );
}
