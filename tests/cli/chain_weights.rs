use crate::support::miner::Miner;
use crate::support::neurons::Metagraph;
use crate::support::node::FIRST_HEIGHT;
use crate::support::subnet::hotkey;
use crate::support::*;

/// The API knows UIDs 0, 5 and 6 as Aster, Birch and Cedar. Cedar is inactive, UID 2 has lost its
/// permit, and UID 3 has one but is no validator.
fn subnet() -> Metagraph {
    let mut subnet = Metagraph::of(10);
    subnet.validator(5, 300_000, &[(7, 65535)]).dividends = 0.4;
    subnet.validator(0, 600_000, &[(8, 100), (9, 0), (7, 300)]);
    subnet.validator(2, 50, &[(9, 1)]).validator_permit = false;
    subnet.validator(3, 20, &[]);

    let cedar = subnet.validator(6, 100_000, &[(8, 65535)]);
    cedar.active = false;
    cedar.validator_trust = 0.2;
    cedar.last_update = FIRST_HEIGHT - 9000;
    subnet
}

fn on_chain(subnet: &Metagraph) -> Miner {
    let miner = Miner::new();
    subnet.put_on(&miner.node);
    miner
}

#[test]
fn each_validator_has_its_weights_and_standing() {
    let miner = on_chain(&subnet());
    let report = miner.user.run("chain weights --strict").json();
    let validators = &report["validators"];

    assert_eq!(report["tempo"], 360);
    assert_eq!(report["activity_cutoff"], 5000);
    for (key, values) in [
        ("uid", json!([0, 5, 6, 2])),
        ("name", json!(["Aster", "Birch", "Cedar", null])),
        ("validator_trust", json!([1.0, 1.0, 0.2, 1.0])),
        ("dividends", json!([0.0, 0.4, 0.0, 0.0])),
        ("active", json!([true, true, false, true])),
        ("blocks_since_update", json!([100, 100, 9000, 100])),
    ] {
        assert_eq!(column(validators, key), values, "{key}");
    }
    assert_eq!(
        validators[0]["weights"],
        json!([
            {"uid": 7, "share": 0.75, "raw": 300, "hotkey": hotkey(7), "is_ignored": false},
            {"uid": 8, "share": 0.25, "raw": 100, "hotkey": hotkey(8), "is_ignored": false},
        ])
    );

    assert_says(
        miner.user.run("chain weights --table").text(),
        &[
            "Cedar inactive",
            "no permit",
            "7:75.0% 8:25.0%",
            "Commit-reveal is off",
        ],
    );
}

#[test]
fn sealed_weights_show_as_pending() {
    let mut subnet = subnet();
    subnet.reveal_period = Some(2);
    subnet.neurons[5].pending_commits = vec![299_900, 299_700];
    subnet.neurons[9].pending_commits = vec![299_800];
    let miner = on_chain(&subnet);

    let report = miner.user.run("chain weights --strict").json();
    let validators = &report["validators"];
    assert_eq!(
        report["commit_reveal"],
        json!({"enabled": true, "period": 2})
    );
    assert_eq!(validators[0]["pending_commits"], json!([]));
    assert_eq!(
        column(&validators[1]["pending_commits"], "block"),
        json!([299_700, 299_900])
    );
    assert_eq!(validators[4]["uid"], 9);

    assert_says(
        miner.user.run("chain weights --table").text(),
        &[
            "7:100.0% (2 pending)",
            "none (1 pending)",
            "pending for up to 2 tempos (2h 24m)",
        ],
    );
}

#[test]
fn the_api_gives_only_names_and_only_for_its_own_subnet() {
    let mut subnet = subnet();
    let miner = on_chain(&subnet);
    let no_api = format!("--base-url http://{NOWHERE} --strict");

    let report = miner
        .user
        .run(&format!("chain weights {no_api}"))
        .document(3);
    assert_eq!(report["validators"][0]["name"], Value::Null);
    assert_eq!(report["validators"][0]["weights"][0]["share"], 0.75);
    assert_eq!(report["missing"][0]["what"], "the API");

    subnet.netuid = 114;
    subnet.put_on(&miner.node);
    for command in ["chain weights", "backing --chain"] {
        let report = miner.user.run(&format!("{command} --netuid 114 {no_api}"));
        assert_eq!(report.json()["missing"], json!([]));
    }
}

#[test]
fn backing_uses_the_weights_of_those_with_a_permit_and_marks_the_inactive() {
    let miner = on_chain(&subnet());
    let report = miner.user.run("backing --chain").json();

    assert_eq!(column(&report["backing"], "uid"), json!([7, 8]));
    assert_eq!(column(&report["backing"], "share"), json!([0.75, 0.25]));
    assert_eq!(column(&report["inactive_validators"], "uid"), json!([6]));
    assert_says(
        miner.user.run("backing --chain --table").text(),
        &["Aster, Cedar (inactive)", "consensus ignores it"],
    );
}

#[test]
fn commits_that_cannot_be_read_are_unknown_and_not_none() {
    let mut subnet = subnet();
    subnet.reveal_period = Some(1);
    let miner = on_chain(&subnet);
    subnet.spoil_commits(&miner.node);

    let report = miner.user.run("chain weights --strict").document(3);
    assert_eq!(report["validators"][0]["pending_commits"], Value::Null);
    assert_eq!(report["missing"][0]["what"], "pending commits");
    assert_says(
        miner.user.run("chain weights --table").text(),
        &["(pending unknown)"],
    );
}
