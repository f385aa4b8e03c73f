//! Findings, from the API and the chain to the exit code. `src/reports/tests` has more kinds.

use crate::support::healthy::{self, ENDED, epoch_path};
use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, Node};
use crate::support::subnet::{hotkey, hours_ago};
use crate::support::*;

/// Birch, at place 1.
fn with_birch(change: Value) -> Server {
    let server = healthy::server();
    server.edit("/api/validators", move |reply| {
        for (key, value) in change.as_object().unwrap() {
            reply["validators"][1][key] = value.clone();
        }
    });
    server
}

/// Takes the votes of the validators at `places` out of `epochs`.
fn remove_votes(
    server: &Server,
    places: std::ops::Range<usize>,
    epochs: impl Iterator<Item = u64>,
) {
    for id in epochs {
        let places = places.clone();
        server.edit(&epoch_path(id), move |reply| {
            drop(
                reply["submissions"]
                    .as_array_mut()
                    .unwrap()
                    .drain(places.clone()),
            )
        });
    }
}

/// Each finding as `severity kind name`. A small change of consensus is not what is being tested.
#[track_caller]
fn found(run: &Run) -> Vec<String> {
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    let findings = report["findings"]
        .as_array()
        .unwrap_or_else(|| panic!("{run:#?}"));
    assert!(
        findings
            .iter()
            .all(|finding| finding["next_step"] != "" && finding["evidence"] != json!({}))
    );

    let words = |finding: &Value| {
        ["severity", "kind", "name"]
            .map(|key| finding[key].as_str().unwrap_or("-"))
            .join(" ")
    };
    findings
        .iter()
        .filter(|finding| finding["kind"] != "consensus_mismatch")
        .map(words)
        .collect()
}

fn audit(server: &Server) -> Vec<String> {
    found(&User::of(server).run("audit"))
}

#[test]
fn a_missed_quorum_names_who_was_absent() {
    let server = healthy::server();
    remove_votes(&server, 0..3, 31..32);
    server.edit(&epoch_path(31), |reply| {
        reply["epoch"]["status"] = json!("aborted_quorum")
    });
    server.edit("/api/winner/history", |reply| {
        drop(reply["history"].as_array_mut().unwrap().remove(0))
    });
    let user = User::of(&server);

    let run = user.run("audit");
    assert_eq!(found(&run), ["error quorum_missed -"]);
    let absent = &run.document(4)["findings"][0]["absent"];
    assert_eq!(column(absent, "name"), json!(["Aster", "Birch", "Cedar"]));
    assert_eq!(column(absent, "stake"), json!([7e5, 6e5, 5e5]));
    user.run("audit --validator Dune").json();
}

#[test]
fn the_epoch_in_progress_says_whose_votes_it_needs() {
    let user = User::of(&healthy::server());
    assert_eq!(user.run("challenge").json()["turnout"]["share"], 0.333333);
    assert_says(
        user.run("challenge --table").text(),
        &["700,000 of 2,100,000", "Yet to vote Birch (600,000), Cedar"],
    );
}

#[test]
fn a_halt_accuses_only_one_that_was_gone_before() {
    let earlier = hours_ago(10.0);
    let server = with_birch(json!({"lastSeen": earlier, "lastEvalAt": earlier}));
    healthy::age(&server, 72.0);
    assert_eq!(
        audit(&server),
        ["error subnet_halted -", "error offline_validator Birch"]
    );
}

#[test]
fn findings_can_be_narrowed_by_flag_or_setting() {
    let server = healthy::server();
    remove_votes(&server, 1..2, ENDED);
    let user = User::of(&server);
    assert!(found(&user.run("audit")).contains(&"warning silent_validator Birch".to_owned()));

    let ignore = "--ignore silent_validator --ignore consensus_mismatch";
    for flags in [ignore, "--validator aster", "--fail-on error"] {
        user.run(&format!("audit {flags}")).json();
    }
    user.run("audit --validator 1").document(4);
    user.run("audit --ignore silent")
        .fails("usage", "silent_validator");
    user.run(&format!("audit --validator {}", hotkey(8)))
        .fails("not_found", "not a validator");

    for setting in [
        "ignore = ['silent_validator', 'consensus_mismatch']",
        "validators = ['Aster', '2']",
        "fail_on = 'error'",
    ] {
        user.write(user.place("config_file"), format!("[audit]\n{setting}"));
        assert_eq!(user.run("audit").json()["warnings"], json!([]));
    }
    user.run("audit --fail-on warning").document(4);
}

/// All five agree with the API, until `spoil` has had the subnet.
fn node_with(spoil: impl Fn(&mut Metagraph)) -> Node {
    let mut subnet = Metagraph::of(10);
    for (uid, _) in healthy::VALIDATORS {
        subnet.validator(uid.into(), 100_000, &[(7, 65535)]);
    }
    spoil(&mut subnet);

    let node = Node::new();
    subnet.put_on(&node);
    node
}

fn audit_with_chain(server: &Server, node: &Node) -> Run {
    User::of(server)
        .with("BT_NETWORK", &node.url)
        .run("audit --chain")
}

#[test]
fn chain_faults_are_found() {
    let server = healthy::server();
    type Change = fn(&mut Metagraph);
    let cases: [(Change, &[&str]); 5] = [
        (|_| {}, &[]),
        (
            |subnet| subnet.neurons[1].validator_permit = false,
            &["error inactive_on_chain Birch"],
        ),
        (
            |subnet| {
                subnet.activity_cutoff = 500;
                subnet.neurons[1].last_update = FIRST_HEIGHT - 600;
            },
            &["error inactive_on_chain Birch"],
        ),
        (
            |subnet| subnet.neurons[1].validator_trust = 0.7,
            &["warning low_vtrust Birch"],
        ),
        (
            |subnet| subnet.neurons[1].weights = vec![(3, 65535)],
            &["error weights_mismatch Birch"],
        ),
    ];
    for (spoil, expected) in cases {
        let run = audit_with_chain(&server, &node_with(spoil));
        assert_eq!(found(&run), expected);
        assert_eq!(run.code, Some(if expected.is_empty() { 0 } else { 4 }));
    }
}

#[test]
fn chain_weights_may_lag_by_the_reveal_period() {
    // The seat changed hands from UID 3 almost five tempos ago.
    let server = healthy::server();
    let earlier =
        json!({"epoch_id": 2, "winner_hotkey": hotkey(3), "winner_uid": 3, "winner_score": 1});
    server.edit("/api/winners", move |reply| {
        reply["takeovers"]
            .as_array_mut()
            .unwrap()
            .push(earlier.clone())
    });

    for (reveal_period, findings) in [(Some(3), 0), (Some(1), 1), (None, 1)] {
        let node = node_with(|subnet| {
            subnet.reveal_period = reveal_period;
            subnet.validator(1, 100_000, &[(3, 65535)]).validator_trust = 0.0;
        });
        assert_eq!(found(&audit_with_chain(&server, &node)).len(), findings);
    }
}

#[test]
fn chain_checks_that_could_not_be_made_do_not_pass() {
    let server = healthy::server();
    let node = node_with(|_| {});
    node.state().set_block_age(30 * 86_400);

    for network in [&format!("ws://{NOWHERE}"), &node.url] {
        let user = User::of(&server).with("BT_NETWORK", network);
        let report = user.run("audit --chain --strict").document(3);
        assert_eq!(report["sources"]["chain"], "unavailable");
        assert_eq!(column(&report["missing"], "what"), json!(["the chain"]));
    }
}
