//! The contest period by period.

use crate::support::healthy::epoch_path;
use crate::support::history::{synced, user_of};
use crate::support::*;

#[test]
fn a_period_never_mixes_specs() {
    let user = user_of(&long::server());
    let periods = user.run("trend --by week").json()["periods"].take();

    let starts = [
        "2026-09-07T00:00:00Z",
        "2026-09-14T00:00:00Z",
        "2026-09-19T12:30:00Z",
        "2026-09-21T00:00:00Z",
        "2026-09-28T00:00:00Z",
    ];
    assert_eq!(column(&periods, "start"), json!(starts));
    assert_eq!(column(&periods, "spec"), json!([23, 23, 26, 26, 26]));
    assert_eq!(column(&periods, "epochs"), json!([168, 132, 36, 168, 96]));
    assert_eq!(column(&periods, "missed_quorum"), json!([1, 2, 0, 2, 1]));
}

#[test]
fn scores_are_shares_of_their_own_ceiling() {
    let user = user_of(&long::server());
    let periods = user.run("trend --by spec").json()["periods"].take();

    assert_eq!(column(&periods, "seat_score"), json!([13.0, 10.0]));
    assert_eq!(column(&periods, "ceiling"), json!([26.0, 20.0]));
    assert_eq!(column(&periods, "seat_share"), json!([0.5, 0.5]));
    assert_eq!(column(&periods, "median_score"), json!([5.251, 5.551]));
    assert_eq!(column(&periods, "challengers"), json!([3, 3]));
    assert_eq!(column(&periods, "takeovers"), json!([1, 1]));
}

#[test]
fn a_validators_figures_are_the_audits() {
    let user = synced(&long::server());
    let day = "--from 2026-09-22 --to 2026-09-23";
    let cedar = user.run(&format!("trend {day}")).json()["periods"][0]["validators"][2].take();

    assert_eq!(cedar["name"], "Cedar");
    assert_eq!(
        [&cedar["participation"], &cedar["bias"], &cedar["spend_usd"]],
        [1.0, -0.05, 12.0]
    );
    let audit = user.run(&format!("audit {day}")).document(4);
    assert_eq!(audit["validators"][0]["bias"], cedar["bias"]);
}

#[test]
fn a_validator_that_stops_voting_shows_as_absent() {
    let trend = user_of(&long::server()).run("trend").json();
    let cedar = &trend["periods"][25]["validators"][2];
    assert_eq!(
        [&cedar["participation"], &cedar["bias"]],
        [&json!(0.0), &Value::Null]
    );
}

#[test]
fn the_history_gives_the_same_figures_as_the_server() {
    let server = long::server();
    let online = user_of(&server).run("trend").json();
    let offline = synced(&server).run("trend --offline").json();
    assert_eq!(online["periods"], offline["periods"]);
    assert_eq!(online["validators"], offline["validators"]);
}

#[test]
fn a_hole_is_missing() {
    let server = long::server();
    (300..400).for_each(|id| server.set(&epoch_path(id), Answer::new(403, "")));
    let trend = user_of(&server).run("trend --strict").document(3);
    assert_eq!(
        column(&trend["missing"], "what"),
        json!(["epochs 300 to 399"])
    );
}

#[test]
fn the_page_has_axes_and_marks_the_change_of_spec() {
    insta::assert_snapshot!(user_of(&long::server()).run("trend --table").text());
}
