//! How validators are judged on chain, and followed from one hotkey to the next.

use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, has_storage};
use crate::support::scene::Scene;
use crate::support::subnet::{hotkey, hours_ago, ss58};
use crate::support::*;

const NONE: [&str; 0] = [];

type Fault = fn(&mut Metagraph);

/// Each of Birch, with its finding and some of that finding's words.
const FAULTS: [(Fault, &str, &str); 8] = [
    (
        |it| it.neurons[1].last_update = FIRST_HEIGHT - 4793,
        "warning stale_weights 1",
        "will be inactive in 41m",
    ),
    (
        |it| it.neurons[1].last_update = FIRST_HEIGHT - 5001,
        "error inactive_on_chain 1",
        "consensus ignores its stake",
    ),
    (
        |it| {
            it.neurons[1].weights = vec![(9, 1)];
            it.neurons[1].validator_trust = 0.0;
        },
        "error low_vtrust 1",
        "on UID 9, which is paid nothing",
    ),
    (
        |it| {
            it.neurons[1].stake = 5;
            it.neurons[1].validator_permit = false;
        },
        "error inactive_on_chain 1",
        "its stake is 5, and a permit takes 10",
    ),
    (
        |it| it.neurons[1].stake = 5,
        "warning permit_at_risk 1",
        "will lose its permit",
    ),
    (
        |it| it.neurons[1].weights = vec![(9, 1)],
        "warning unpaid_weights 1",
        "on UID 9, which is paid nothing",
    ),
    (
        |it| {
            it.neurons[1].last_update = FIRST_HEIGHT - 500;
            it.neurons[7].registered_at = FIRST_HEIGHT - 400;
        },
        "warning unpaid_weights 1",
        "the chain ignores that weight",
    ),
    (
        |it| {
            it.reveal_period = Some(1);
            it.neurons[1].pending_commits = vec![FIRST_HEIGHT - 1500];
        },
        "warning unrevealed_commit 1",
        "have not been revealed",
    ),
];

#[test]
fn each_fault_is_one_finding_with_no_api() {
    let scene = Scene::without_api();
    assert_eq!(scene.found(""), NONE);

    for (fault, finding, words) in FAULTS {
        assert_eq!(scene.chain(fault).found(""), [finding]);
        let page = scene.user.run("validator 1 --table");
        assert_eq!(page.code, Some(4), "{finding}");
        assert_says(&page.stdout, &["needs attention", words]);
    }
}

#[test]
fn the_chain_overrules_an_api_that_calls_a_validator_healthy() {
    let scene = Scene::healthy();
    assert_eq!(scene.user.run("validator Birch").json()["healthy"], true);

    scene.chain(FAULTS[0].0);
    let report = scene.user.run("validator Birch").document(4);
    assert_eq!(report["chain"]["blocks_until_inactive"], 207);

    scene.chain(FAULTS[3].0);
    let stake = format!(
        "stake{{hotkey=\"{}\",uid=\"1\",name=\"Birch\"}} 5 ",
        hotkey(1)
    );
    assert_says(scene.user.run("metrics").text(), &[&stake]);

    let unread = scene.user.run("validator Birch --no-chain --table");
    assert_says(
        unread.text(),
        &["according to the API alone", "chain was not read"],
    );
}

#[test]
fn an_api_that_is_behind_accuses_nobody_and_is_not_repeated() {
    let scene = Scene::with(healthy::stopped(47.0));
    // Validators that follow statements send no heartbeat.
    healthy::age(&scene.api, 48.0);
    assert_eq!(scene.found(""), NONE);

    for line in ["status", "audit", "validator Birch", "watch --once"] {
        let run = scene.user.run(&format!("{line} --table"));
        assert_says(run.text(), &["UID 7 is paid all", "Nothing is burned"]);
        assert_says(&run.stderr, &["the API is behind", "back UID 7"]);
        assert!(!run.text().contains("being burned"), "{line}");
    }
    assert_eq!(
        scene.user.run("status").json()["contest"]["burned_share"],
        0.0
    );
}

#[test]
fn one_that_is_deregistered_is_an_error_that_says_when_and_to_whom() {
    let scene = Scene::healthy();
    scene.chain(|subnet| subnet.evict(5));

    for name in ["Dune", "5", &hotkey(5)] {
        let report = scene.user.run(&format!("validator {name}")).document(4);
        let finding = &report["findings"][0];
        assert_eq!(finding["kind"], "deregistered");
        assert_eq!(
            finding["evidence"],
            json!({"block": FIRST_HEIGHT - 50, "holder": ss58([99; 32])})
        );
    }

    // Its name and its UID are remembered.
    assert_eq!(scene.found("--no-api"), ["error deregistered 5"]);
    scene.user.run("validator Dune --no-api").document(4);

    // After a day it is news only to those who ask.
    scene.node.state().height += 7200;
    let later = |subnet: &mut Metagraph| {
        subnet
            .neurons
            .iter_mut()
            .for_each(|it| it.last_update += 7200);
        subnet.evict(5);
    };
    assert_eq!(scene.chain(later).found("--no-api"), NONE);
    let asked = scene.found("--no-api --validator Dune");
    assert_eq!(asked, ["error deregistered 5"]);
}

#[test]
fn a_hotkey_that_was_never_seen_and_holds_no_uid_is_an_error_too() {
    let run = Scene::without_api()
        .user
        .run(&format!("validator {}", hotkey(50)));
    assert_eq!(run.document(4)["findings"][0]["kind"], "deregistered");
}

#[test]
fn a_permit_alone_makes_no_validator() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        subnet.neurons[7].validator_permit = true;
        subnet.neurons[7].stake = 3000;
    });

    assert_eq!(scene.found(""), NONE);
    let report = scene.user.run("chain weights").json();
    assert_eq!(column(&report["validators"], "uid"), json!([0, 1, 2, 5, 6]));
    for name in ["7".to_owned(), hotkey(7)] {
        let run = scene.user.run(&format!("validator {name}"));
        run.fails("not_found", "not a validator");
    }
}

#[test]
fn a_name_is_the_apis_and_else_the_chains_and_else_the_last_seen() {
    let scene = Scene::healthy();
    let name = |flags: &str| scene.user.run(&format!("validator 1 {flags}")).json()["name"].clone();
    assert_eq!(name("--no-api"), Value::Null);

    scene.chain(|subnet| subnet.neurons[1].name = Some("Oak\u{a0}Labs\u{1b}[2J"));
    assert_eq!(name("--no-api"), "Oak\u{a0}Labs\u{1b}[2J");
    let page = scene.user.run("validator 'oak labs' --no-api --table");
    assert!(!page.text().contains('\u{1b}'));
    assert_eq!(name(""), "Birch");

    scene.chain(|_| {});
    assert_eq!(name("--no-api"), "Birch");
}

#[test]
fn a_validator_is_followed_through_a_swap_by_whatever_shows_it() {
    let swap = |subnet: &mut Metagraph| subnet.neurons[1].hotkey = [77; 32];
    let assert_followed = |scene: &Scene, flags: &str| {
        let report = scene.user.run(&format!("validator {} {flags}", hotkey(1)));
        let report = report.document(report.code.unwrap());
        assert_eq!(report["hotkey"], ss58([77; 32]), "{report}");
        assert_eq!(report["chain"]["former_hotkeys"], json!([hotkey(1)]));
        assert_eq!(scene.found(flags), NONE);
    };

    // The API says that it set weights after its UID's holder registered.
    assert_followed(Scene::healthy().chain(swap), "");

    // An earlier run saw the same registration.
    let scene = Scene::without_api();
    scene.user.run("status").json();
    assert_followed(scene.chain(swap), "--no-api");

    if has_storage("SubtensorModule", "HotkeySuccessor") {
        let scene = Scene::without_api();
        scene.chain(|subnet| {
            swap(subnet);
            subnet.swaps = vec![([2; 32], [76; 32]), ([76; 32], [77; 32])];
        });
        assert_followed(&scene, "--no-api");
    }
}

#[test]
fn a_uid_that_the_api_lists_twice_has_one_holder() {
    let server = healthy::server();
    server.edit("/api/validators", |reply| {
        let rows = reply["validators"].as_array_mut().unwrap();
        let mut old = rows[1].clone();
        old["hotkey"] = json!(hotkey(40));
        (old["lastSeen"], old["lastEvalAt"]) = (json!(hours_ago(2.0)), json!(hours_ago(2.0)));
        rows.insert(0, old);
    });
    let user = User::of(&server);

    let status = user.run("status").json();
    assert_eq!(status["summary"]["validators"], 5);
    assert_eq!(status["findings"], json!([]));
    assert_eq!(
        column(&status["warnings"], "kind"),
        json!(["hotkey_swapped"])
    );
    assert_eq!(
        user.run("backing").json()["backing"][0]["stake"],
        2_100_000.0
    );
    assert_eq!(user.run("validator 1").json()["hotkey"], hotkey(1));
}

#[test]
fn backing_stands_beside_what_is_paid_and_leaves_out_what_the_chain_ignores() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        subnet.neurons[1].weights = vec![(9, 1)];
        subnet.neurons[2].weights = vec![(8, 1)];
        subnet.neurons[8].registered_at = FIRST_HEIGHT - 100;
    });

    let report = scene.user.run("backing").json();
    assert_eq!(column(&report["backing"], "uid"), json!([7, 9]));
    assert_eq!(
        column(&report["backing"], "alpha_per_day"),
        json!([2000, 0])
    );
    let weights = scene.user.run("chain weights --table");
    assert_says(weights.text(), &["8:100.0% (ignored)"]);
}

#[test]
fn a_newcomer_that_gets_dividends_from_leftover_bonds_is_no_validator() {
    let scene = Scene::without_api();
    scene.chain(|subnet| {
        subnet.evict(20);
        subnet.neurons[20].dividends = 0.01;
    });
    assert_eq!(scene.found(""), [""; 0]);
}
