//! What has changed between two blocks.

use crate::support::neurons::Metagraph;
use crate::support::node::FIRST_HEIGHT;
use crate::support::scene::Scene;
use crate::support::*;

/// The last block before the present tempo's end.
const BEFORE: u64 = FIRST_HEIGHT - 61;

/// A subnet that was healthy until its last tempo ended.
fn changed(change: impl FnOnce(&mut Metagraph)) -> Scene {
    let scene = Scene::without_api();
    scene.chain(change);
    Metagraph::healthy().put_before(&Metagraph::healthy(), &scene.node);
    scene
}

/// Each change as `kind UID`.
#[track_caller]
fn changes(scene: &Scene, flags: &str) -> Vec<String> {
    let report = scene.user.run(&format!("chain changes {flags}")).json();
    let in_words = |it: &Value| format!("{} {}", it["kind"], it["uid"]).replace('"', "");
    report["changes"]
        .as_array()
        .unwrap()
        .iter()
        .map(in_words)
        .collect()
}

#[test]
fn each_kind_is_found() {
    type Change = fn(&mut Metagraph);
    let cases: [(Change, &[&str]); 9] = [
        (|_| {}, &[]),
        (|it| it.evict(20), &["deregistered 20", "registered 20"]),
        (|it| it.neurons[1].hotkey = [77; 32], &["hotkey_swapped 1"]),
        (|it| it.neurons[1].validator_permit = false, &["permit 1"]),
        (|it| it.neurons[1].last_update -= 6000, &["activity 1"]),
        (|it| it.neurons[1].weights = vec![(9, 1)], &["weights 1"]),
        (|it| it.neurons[1].stake = 10, &["stake 1"]),
        (|it| it.neurons[1].stake += 2000, &[]),
        (|it| it.immunity_period = 100, &["setting null"]),
    ];
    for (change, expected) in cases {
        assert_eq!(
            changes(&changed(change), &format!("--from {BEFORE}")),
            expected
        );
    }
}

#[test]
fn a_burn_that_begins_and_a_new_runtime_are_told_in_words() {
    let scene = changed(|it| it.pay(3));
    scene.node.state().runtime.upgrades = vec![FIRST_HEIGHT - 10];

    assert_eq!(
        changes(&scene, "")[..3],
        ["runtime null", "burn null", "payee 7"]
    );
    assert_says(
        scene
            .user
            .run(&format!("chain changes --from {BEFORE} --table"))
            .text(),
        &[
            "100% of the miners' emission is now burned",
            "chiefly from UID 7 to 3",
        ],
    );
    let day = scene.user.run("chain changes").json();
    assert_eq!(day["from_block"], FIRST_HEIGHT - 7200);
}

#[test]
fn an_earlier_block_comes_from_the_history_and_is_never_guessed() {
    let scene = Scene::without_api();
    scene.user.run("history sync").json();
    scene.chain(|it| it.neurons[1].stake = 10);
    scene.node.state().height = FIRST_HEIGHT + 7300;
    scene.node.state().pruned_below = FIRST_HEIGHT + 7000;

    assert!(changes(&scene, "--last 24h").contains(&"stake 1".to_owned()));
    let run = scene.user.run("chain changes --last 12h");
    run.fails("unavailable", "neither this node nor the history");
}

#[test]
fn a_period_that_makes_no_sense_is_refused() {
    let user = &changed(|_| {}).user;
    user.run("chain changes --from 999999999")
        .fails("not_found", "newest final block");
    user.run("chain changes --from 200 --to 100")
        .fails("invalid_input", "is not before the end");
    user.run("chain changes --from yesterday")
        .fails("usage", "a block's number");
}

#[test]
fn a_figure_that_was_not_read_is_no_sign_that_nothing_changed() {
    let scene = changed(|_| {});
    scene.node.state().fails_on = Some("state_getKeysPaged");
    scene
        .node
        .state()
        .results
        .remove("get_subnet_hyperparams_v3");
    scene
        .node
        .state()
        .results
        .remove("get_subnet_hyperparams_v2");

    assert_says(
        scene.user.run("chain changes --table").text(),
        &["Unknown:"],
    );
    scene.user.run("chain changes --strict").document(3);
}
