//! Which sources are read, how long each is waited for, and how the chain is recorded.

use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, Node};
use crate::support::scene::Scene;
use crate::support::*;

fn sources(run: &Run) -> Value {
    let sources = &run.json()["sources"];
    json!([sources["api"], sources["chain"]])
}

#[test]
fn with_an_api_of_ones_own_the_chain_is_read_only_on_request() {
    let Scene { api, node, .. } = Scene::healthy();
    let user = User::of(&api).with("BT_NETWORK", &node.url);
    let network = format!("--network {}", node.url);

    for (flags, expected) in [
        ("", ["ok", "off"]),
        ("--chain", ["ok", "ok"]),
        (&network, ["ok", "ok"]),
        ("--no-api", ["off", "ok"]),
    ] {
        let run = user.run(&format!("status {flags}"));
        assert_eq!(sources(&run), json!(expected), "{flags}");
    }

    user.write(user.place("config_file"), "api = false\n");
    assert_eq!(sources(&user.run("status")), json!(["off", "ok"]));
    user.run("status --no-chain")
        .fails("usage", "nothing to read");
}

/// The proxy keeps every request for trajrl.com on this machine, and refuses it.
#[test]
fn trajrl_com_is_never_mixed_with_another_chain() {
    let Scene { node, .. } = Scene::healthy();
    let user = User::new()
        .with("TRAJRL_BASE_URL", "")
        .with("ALL_PROXY", format!("http://{NOWHERE}"))
        .with("BT_NETWORK", &node.url);

    // The variable may be for other work, so it is the chain that goes.
    let run = user.run("status");
    run.fails("unavailable", "trajrl.com");
    assert_says(&run.stderr, &["BT_NETWORK names", "the chain is left out"]);

    let run = user.run(&format!("status --network {}", node.url));
    assert_eq!(sources(&run), json!(["off", "ok"]));
    assert_eq!(run.json()["warnings"][0]["kind"], "source_left_out");
}

#[test]
fn a_command_fails_only_if_no_source_answers() {
    let scene = Scene::healthy();
    scene.node.state().fails_on = Some("chain_getFinalizedHead");
    for line in ["status", "analyze", "audit", "validator Birch", "backing"] {
        assert_eq!(sources(&scene.user.run(line)), json!(["ok", "unavailable"]));
        scene.user.run(&format!("{line} --strict")).document(3);
    }

    scene.api.tamper("/", |_| Answer::new(403, ""));
    for line in [
        "status",
        "analyze",
        "audit",
        "validator Birch",
        "me 1",
        "watch --once",
    ] {
        let run = scene.user.run(line);
        run.fails("unavailable", "neither the API nor the chain");
    }
}

#[test]
fn a_stale_block_is_never_shown_as_the_present() {
    let scene = Scene::healthy();
    scene.node.state().set_block_age(3600);

    let report = scene.user.run("status").json();
    assert_eq!(report["chain"], Value::Null);
    assert_eq!(report["sources"]["chain"], "unavailable");
    scene
        .user
        .run("status --no-api")
        .fails("unavailable", "1h old");
}

#[test]
fn a_node_that_is_down_or_stale_gives_way_to_the_next() {
    let [stale, staler, fresh] = [(900, 8), (3600, 9), (0, 7)].map(|(age, payee)| {
        let node = Node::new();
        let mut subnet = Metagraph::healthy();
        subnet.pay(payee);
        subnet.put_on(&node);
        node.state().set_block_age(age);
        node.url.rsplit(':').next().unwrap().to_owned()
    });
    let finney = |ports: String| {
        let user = User::new().with("BT_NETWORK", "finney");
        user.with("TRAJRL_TEST_FINNEY", ports)
    };

    let report = finney(format!("1,{stale},{fresh}")).run("status --no-api");
    assert_eq!(report.json()["chain"]["paid"][0]["uid"], 7);

    let report = finney(format!("{stale},{staler},1")).run("chain metagraph --uid 8");
    assert_eq!(report.json()["block_is_stale"], true);
    assert_eq!(report.json()["neurons"][0]["incentive"], 1.0);
}

/// With no such rule, each of these would wait for the 30 s of its timeout, and the API thrice.
#[test]
fn a_silent_source_is_given_up_once_the_other_has_answered() {
    let (silent_api, silent_node) = (Scene::healthy(), Scene::healthy());
    silent_api.api.tamper("/", |_| Answer::stalled());
    silent_node.node.state().is_silent = true;

    std::thread::scope(|scope| {
        for (scene, what) in [(silent_api, "the API"), (silent_node, "the chain")] {
            scope.spawn(move || {
                let missing = &scene.user.run("analyze --deep").json()["missing"];
                assert_eq!(column(missing, "what"), json!([what]));
                assert_says(&missing.to_string(), &["sent nothing for 5 s"]);
            });
        }
    });
}

#[test]
fn an_overloaded_node_is_asked_again() {
    let scene = Scene::without_api();
    scene.node.state().limit_code = Some(-32999);
    scene.node.state().limited = 1;
    scene.user.run("chain commitments").json();
}

#[test]
fn a_replay_gives_the_same_report_with_no_source_at_hand() {
    let scene = Scene::healthy();
    scene.chain(|subnet| subnet.neurons[1].last_update = FIRST_HEIGHT - 2000);

    for (number, line) in ["status", "status --no-api", "chain weights"]
        .iter()
        .enumerate()
    {
        let file = scene.user.path(format!("{number}.json"));
        let file = file.to_str().unwrap();
        let recorded = scene.user.run(&format!("{line} --record {file}")).json();

        let command = line.replace(" --no-api", "");
        let elsewhere = User::new().with("NETUID", 114);
        let replayed = elsewhere.run(&format!("{command} --replay {file}")).json();
        assert_eq!(replayed, recorded, "{line}");
    }
}

#[test]
fn a_recording_without_the_chain_lists_it_as_missing_only_if_it_is_asked_for() {
    let user = User::of(&healthy::server());
    user.run("status --record old.json").json();

    let replay = |flags: &str| sources(&user.run(&format!("status --replay old.json {flags}")));
    assert_eq!(replay(""), json!(["ok", "off"]));
    assert_eq!(replay("--chain"), json!(["ok", "unavailable"]));
}
