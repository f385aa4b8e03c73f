//! What `watch` tells of the chain, with only a webhook set and the API gone.

use crate::support::hook::Hook;
use crate::support::neurons::Metagraph;
use crate::support::node::FIRST_HEIGHT;
use crate::support::scene::Scene;
use crate::support::*;

/// A watch that has told of the API's outage, and has nothing more to tell.
fn watching() -> (Scene, Hook) {
    let hook = Hook::new();
    let scene = Scene::without_api().with_variable("TRAJRL_WEBHOOK", hook.url());
    assert_eq!(look(&scene, &hook), [""; 0]);
    assert_says(
        &look(&scene, &hook).concat(),
        &["Outage: the API cannot be read"],
    );
    (scene, hook)
}

/// The messages that one look sends.
fn look(scene: &Scene, hook: &Hook) -> Vec<String> {
    scene.user.run("watch --once").json();
    let summary = |event: Value| event["summary"].as_str().unwrap().to_owned();
    hook.take().into_iter().map(summary).collect()
}

#[test]
fn each_fault_is_one_message_and_its_end_is_another() {
    type Fault = fn(&mut Metagraph);
    let cases: [(Fault, &str, &str); 4] = [
        (
            |it| it.neurons[5].last_update -= 2000,
            "will be inactive in 9h 40m",
            "set weights 20m ago",
        ),
        (
            |it| it.validator(5, 200_000, &[(9, 1)]).validator_trust = 0.0,
            "its vtrust is 0.00",
            "has a vtrust of 1.00",
        ),
        (
            |it| it.neurons[5].validator_permit = false,
            "no validator permit",
            "has a permit",
        ),
        (|it| it.evict(5), "was deregistered", "is registered again"),
    ];
    let (scene, hook) = watching();
    for (fault, start, end) in cases {
        scene.chain(fault);
        let told = [look(&scene, &hook), look(&scene, &hook)].concat();
        scene.chain(|_| {});
        let over = [look(&scene, &hook), look(&scene, &hook)].concat();

        assert_eq!((told.len(), over.len()), (1, 1), "{told:?} {over:?}");
        assert_says(&told[0], &["the chain shows", start, "Next step"]);
        assert_says(&over[0], &["Resolved after", "the chain shows", end]);
    }
}

#[test]
fn a_new_payee_a_setting_and_a_runtime_are_each_told_once() {
    let (scene, hook) = watching();
    scene.chain(|subnet| {
        subnet.pay(3);
        subnet.immunity_period = 3600;
    });
    scene.node.state().runtime.upgrades = vec![FIRST_HEIGHT];

    let told = [look(&scene, &hook), look(&scene, &hook)].concat();
    assert_eq!(told.len(), 3, "{told:?}");
    assert_says(&told[0], &["from version 400 to 401"]);
    assert_says(
        &told[1],
        &["immunity_period went from 7,200 blocks (1d) to 3,600"],
    );
    assert_says(&told[2], &["No miner is paid", "Before, UID 7 was paid."]);
}

#[test]
fn a_miner_of_ones_own_that_loses_its_uid_is_told_of() {
    let (scene, hook) = watching();
    let scene = scene.with_variable("TRAJRL_HOTKEYS", subnet::hotkey(25));
    look(&scene, &hook);

    scene.chain(|subnet| subnet.evict(25));
    assert_says(
        &look(&scene, &hook).concat(),
        &["another hotkey now holds UID 25"],
    );
}

#[test]
fn no_ping_is_sent_while_a_named_validator_cannot_be_looked_up() {
    let service = Server::new();
    service.set("/ping", Answer::new(200, "OK"));
    let scene = Scene::without_api().with_variable("TRAJRL_PING", format!("{}/ping", service.url));

    for (validator, pings) in [("Birch", 0), ("0", 1)] {
        scene
            .user
            .run(&format!("watch --once --validator {validator}"));
        assert_eq!(service.requests("/ping").len(), pings);
    }
}
