//! One figure has one definition, in whichever command it stands.

use crate::support::healthy::{self, ENDED, epoch_path};
use crate::support::subnet::{self, hash, hotkey};
use crate::support::*;

/// Dune gives 0.1 at no cost in the last four epochs. It was the lowest or second lowest before.
fn with_stuck_validator() -> Server {
    let server = healthy::server();
    for id in 28..32 {
        server.edit(&epoch_path(id), move |reply| {
            let mut vote = subnet::vote(5, id, Some([0.1, 0.0]));
            for result in vote["challenger"]["scenario_results"]
                .as_object_mut()
                .unwrap()
                .values_mut()
            {
                result["judge"]["cost_usd"] = json!(0);
            }
            reply["submissions"][3] = vote;

            let votes = reply["submissions"].as_array().unwrap().iter();
            let mut scores: Vec<f64> = votes
                .map(|vote| vote["challenger"]["score"].as_f64().unwrap())
                .collect();
            scores.sort_by(f64::total_cmp);
            reply["epoch"]["consensus_score"] =
                json!((2.0 * scores[1] + scores[2] + 2.0 * scores[3]) / 5.0);
        });
    }
    server
}

fn sum(rows: &Value, key: &str) -> f64 {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[key].as_f64().unwrap())
        .sum()
}

#[track_caller]
fn assert_near(ours: f64, expected: &Value) {
    assert!(
        (ours - expected.as_f64().unwrap()).abs() < 1e-5,
        "{ours} is not {expected}"
    );
}

#[test]
fn scenarios_add_up_to_the_score_and_points_lost_to_the_gap() {
    let user = User::of(&with_stuck_validator());

    let explained = user.run("explain 8").json();
    let own = sum(&explained["scenarios"], "score");
    assert_near(own, &explained["score"]);
    assert_near(
        own + sum(&explained["scenarios"], "points_lost"),
        &explained["winner_score"],
    );

    for pack in user.run("analyze").json()["leaderboard"]
        .as_array()
        .unwrap()
    {
        assert_near(sum(&pack["scenarios"], "score"), &pack["score"]);
    }
}

#[test]
fn parts_that_do_not_add_up_say_so() {
    let server = healthy::server();
    server.edit(&epoch_path(31), |reply| {
        reply["epoch"]["consensus_score"] = json!(1.0)
    });
    let user = User::of(&server);

    assert_eq!(user.run("explain 8").json()["unaccounted"], -0.34375);
    assert_says(
        user.run("explain 8 --table").text(),
        &["0.344 less than its listed votes"],
    );
}

#[test]
fn the_matrix_ranks_as_consensus_does() {
    let server = with_stuck_validator();
    for (id, uid) in [(31, 3), (27, 4)] {
        server.edit(&epoch_path(id), move |reply| {
            reply["epoch"]["challenger_hotkey"] = json!(hotkey(uid))
        });
    }

    let rows = &User::of(&server).run("matrix").json()["rows"];
    assert_eq!(column(rows, "uid"), json!([7, 3, 4, 8]));
    assert!(rows[1]["mean"].as_f64() < rows[2]["mean"].as_f64());
}

#[test]
fn a_validator_has_one_bias() {
    let user = User::of(&with_stuck_validator());

    let analyzed = &user.run("analyze").json()["validator_sync"];
    let audited = &user.run("audit").document(4)["validators"];
    assert_eq!(column(analyzed, "bias"), column(audited, "bias"));

    let stuck = &analyzed[0];
    assert_eq!(stuck["name"], "Dune");
    assert_near(stuck["bias"].as_f64().unwrap() * 20.0, &stuck["mean_delta"]);
    assert!(
        stuck["mean_delta"].as_f64().unwrap().abs() < 0.02
            && stuck["mean_abs_delta"].as_f64() > Some(0.3)
    );
}

#[test]
fn a_stuck_validator_is_not_shown_as_well() {
    let user = User::of(&with_stuck_validator());

    let status = user.run("status").json();
    assert_eq!(
        (
            &status["summary"]["scoring"],
            &status["summary"]["states"][3]["state"]
        ),
        (&json!(4), &json!("faulty"))
    );
    assert_eq!(
        status["findings"],
        user.run("audit").document(4)["findings"]
    );
    assert_eq!(status["findings"], user.run("analyze").json()["findings"]);
    assert_says(user.run("validators --table").text(), &["Dune faulty"]);
}

#[test]
fn a_winner_that_improves_its_own_pack_keeps_its_age() {
    let server = healthy::server();
    server.edit(&epoch_path(29), |reply| {
        reply["epoch"]["challenger_hotkey"] = json!(hotkey(7));
        reply["epoch"]["outcome"] = json!("winner_replaced");
    });
    server.edit("/api/winner/history", |reply| {
        reply["history"][2]["changed_from_prev"] = json!(true);
        reply["history"][2]["winner_pack_hash"] = json!(hash(29));
    });
    server.edit("/api/v2/winner/current", |reply| {
        reply["winner"]["since_epoch_id"] = json!(29)
    });
    let user = User::of(&server);
    let target = user.run("target").json();
    assert_eq!(target["seat_age"], 12);

    // Once that epoch has ended, the list must show the bar that was announced for it.
    let votes = vec![subnet::vote(0, ENDED.end, Some([0.5; 2]))];
    let mut ended = subnet::epoch(ENDED.end, 0.0, 4, Some(1.0), "winner_held", votes);
    ended["epoch"]["winner_score"] = target["seat_score"].clone();
    server.set(&epoch_path(ENDED.end), ended);
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["id"] = json!(33)
    });
    assert_eq!(
        user.run("epochs --limit 1").json()["epochs"][0]["bar"],
        target["bar"]
    );
}
