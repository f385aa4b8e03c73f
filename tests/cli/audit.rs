use crate::support::subnet::{self, hash, hotkey, hours_ago};
use crate::support::*;

const BALLOT: &str = "challenger";

/// Twelve faultless epochs of three validators, after `spoil` has had each.
fn subnet_with(spoil: fn(u64, &mut Value)) -> Server {
    let server = subnet::v6();
    server.edit("/api/validators", |reply| {
        reply["validators"][2]["weightTargets"] = json!([7])
    });
    server.set(
        "/api/challenge/state",
        json!({"current_epoch": {"id": 32, "status": "in_progress"}}),
    );

    let holding =
        json!({"epoch_id": 19, "winner_hotkey": hotkey(7), "recorded_at": hours_ago(30.0)});
    server.set("/api/winner/history", json!({"history": [holding]}));
    for id in 20..32 {
        let quality = 0.8 + (id - 20) as f64 / 64.0;
        let votes =
            subnet::VALIDATORS.map(|validator| subnet::vote(validator, id, Some([quality; 2])));
        let mut reply = subnet::epoch(id, 1.0, 8, Some(2.0 * quality), "winner_held", votes.into());
        spoil(id, &mut reply);
        server.set(&format!("/api/epoch/{id}"), reply);
    }
    server
}

#[track_caller]
fn assert_finds(server: &Server, expected: Value) {
    let report = User::of(server)
        .run("audit")
        .document(if expected == json!([]) { 0 } else { 4 });
    let found = report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["kind"], row["epoch"], row["hotkey"]]));
    assert_eq!(found.collect::<Value>(), expected);
}

fn set_score(reply: &mut Value, score: f64) {
    (
        reply["submissions"][1][BALLOT]["score"],
        reply["epoch"]["consensus_score"],
    ) = (score.into(), Value::Null);
}

#[test]
fn a_faultless_subnet_has_no_findings_and_shows_its_headroom() {
    let server = subnet_with(|_, _| {});
    assert_finds(&server, json!([]));
    let quorum = &User::of(&server).run("audit").json()["quorum"];
    assert_eq!(
        (&quorum["headroom"], &quorum["largest_voters_to_spare"]),
        (&json!(0.6), &json!(1))
    );
}

#[test]
fn faults_of_single_epochs() {
    let server = subnet_with(|id, reply| match id {
        20 => reply["epoch"]["consensus_score"] = json!(1.609),
        21 => reply["epoch"]["consensus_score"] = json!(1.6),
        22 => reply["epoch"]["status"] = json!("aborted_quorum"),
        23 => reply["submissions"][0][BALLOT]["scenario_results"] = json!({"alpha": {"score": 1}}),
        24 => reply["submissions"][1][BALLOT]["pack_hash"] = json!(hash(1)),
        25 => {
            (
                reply["submissions"][2][BALLOT]["score"],
                reply["submissions"][2]["submitted_at"],
            ) = (json!(1), json!(hours_ago(0.5)))
        }
        _ => {}
    });
    let expected = json!([
        ["consensus_mismatch", 21, null],
        ["quorum_missed", 22, null],
        ["incomplete_vote", 23, hotkey(0)],
        ["wrong_pack_vote", 24, hotkey(5)]
    ]);
    assert_finds(&server, expected);
}

#[test]
fn faults_of_validators() {
    let biased = subnet_with(|id, reply| set_score(reply, 0.9 + (id - 20) as f64 / 30.0));
    assert_finds(&biased, json!([["biased_validator", null, hotkey(5)]]));
    assert_finds(
        &subnet_with(|_, reply| set_score(reply, 0.375)),
        json!([["stuck_validator", 20, hotkey(5)]]),
    );
    assert_finds(
        &subnet_with(|id, reply| set_score(reply, 1.3 + (id - 20) as f64 / 30.0)),
        json!([]),
    );
    let silent = subnet_with(|id, reply| {
        reply["submissions"]
            .as_array_mut()
            .unwrap()
            .truncate(if id > 28 { 2 } else { 3 })
    });
    assert_finds(&silent, json!([["silent_validator", null, hotkey(6)]]));
    assert_says(
        &User::of(&silent).run("audit --table").stdout,
        &["may only be setting weights"],
    );
}

#[test]
fn faults_of_the_seat() {
    let server = subnet_with(|_, _| {});
    server.edit("/api/miners", |roster| {
        roster["miners"][7]["hotkey"] = json!(hotkey(99))
    });
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["weightTargets"] = json!([74])
    });
    assert_finds(
        &server,
        json!([
            ["seat_uid_reassigned", null, hotkey(7)],
            ["weights_off_seat", null, hotkey(0)]
        ]),
    );
    server.edit("/api/validators", |reply| {
        (0..3).for_each(|place| reply["validators"][place]["weightTargets"] = json!([74]))
    });
    assert_finds(&server, json!([["seat_uid_reassigned", null, hotkey(7)]]));
}

#[test]
fn an_audit_that_could_not_check_everything_does_not_pass() {
    let server = subnet_with(|_, _| {});
    server.set("/api/validators", Answer::new(403, ""));
    assert_eq!(
        column(
            &User::of(&server).run("audit").document(3)["missing"],
            "what"
        ),
        json!(["the validator list"])
    );
}
