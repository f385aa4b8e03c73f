//! `compare` on votes. The intervals were worked out with SciPy.

use crate::support::healthy::{self, edit_ballots, epoch_path};
use crate::support::subnet::{self, hash};
use crate::support::*;

fn reasons(side: &Value) -> String {
    column(&side["left_out"], "reason").to_string()
}

#[test]
fn one_side_is_set_against_the_winner_and_paired_by_validator() {
    let server = healthy::server();
    let user = User::of(&server);
    let report = user.run("compare 8").json();

    assert_eq!(report["a"]["pack_hash"], hash(20));
    assert_eq!(report["b"]["epoch"], 31);
    assert_eq!(report["paired"], true);
    assert_eq!(
        report["difference"],
        json!({"mean": -0.55625, "low": -0.577941, "high": -0.534559})
    );
    assert_eq!(report["verdict"], "a_better");
    assert_eq!(report["trials_needed"], 0);
    assert_eq!(report["b"]["chance_to_win"], 0.0);
    assert_eq!(report["warnings"], json!([]));

    let by_hash = user.run(&format!("compare {:.12} winner", hash(31))).json();
    assert_eq!(by_hash["difference"]["low"], 0.534559);
    assert_eq!(by_hash["verdict"], "b_better");
}

#[test]
fn votes_that_say_nothing_of_the_pack_are_left_out_and_named() {
    let server = healthy::server();
    edit_ballots(&server, 0, 31..32, |_, ballot| {
        *ballot = subnet::vote(0, 31, None)["challenger"].clone();
    });
    edit_ballots(&server, 1, 28..32, |id, ballot| {
        *ballot = subnet::vote(1, id, Some([0.1, 0.1]))["challenger"].clone();
    });

    let user = User::of(&server);
    let report = user.run("compare 8").json();
    assert_eq!([&report["a"]["trials"], &report["b"]["trials"]], [3, 3]);
    assert_says(&reasons(&report["b"]), &["s1_eval_error", "stuck"]);
    assert_says(&reasons(&report["a"]), &["did not vote on the other pack"]);
    assert_says(
        user.run("compare 8 --table").text(),
        &["Left out of B: Birch, as it was stuck"],
    );
}

#[test]
fn a_pack_with_no_usable_vote_is_an_error_that_says_why() {
    let server = healthy::server();
    let user = User::of(&server);
    user.run("compare 9").fails("not_found", "trajrl explain");

    for place in 0..5 {
        edit_ballots(&server, place, 31..32, |_, ballot| {
            *ballot = subnet::vote(0, 31, None)["challenger"].clone();
        });
    }
    user.run("compare 8 --no-cache")
        .fails("not_found", "Aster: it rejected the pack");
}

#[test]
fn a_miner_whose_newest_pack_waits_is_judged_by_its_last() {
    let server = healthy::server();
    server.edit(&format!("/api/miners/{}", subnet::hotkey(8)), |miner| {
        miner["packHash"] = json!(hash(40));
    });

    let report = User::of(&server).run("compare 8").json();
    assert_eq!(report["b"]["pack_hash"], hash(31));
    assert_eq!(column(&report["warnings"], "kind"), json!(["earlier_pack"]));
}

#[test]
fn a_pack_is_no_better_than_itself() {
    let server = healthy::server();
    let report = User::of(&server).run("compare 7").json();
    assert_eq!(report["verdict"], "inconclusive");
    assert_eq!(report["trials_needed"], Value::Null);
    assert_says(&report["warnings"].to_string(), &["same_pack"]);
}

#[test]
fn a_pack_of_an_old_spec_has_no_chance_given() {
    let server = healthy::server();
    server.edit(&epoch_path(31), |reply| {
        reply["epoch"]["spec_number"] = json!(25);
    });

    let report = User::of(&server).run("compare 8").json();
    assert_eq!(report["b"]["chance_to_win"], Value::Null);
    assert_eq!(
        report["b"]["why_no_chance"],
        "it ran under spec 25, and today's is 26"
    );
    assert_says(&report["warnings"].to_string(), &["different specs"]);
}

#[test]
fn a_closed_contest_still_compares_but_offers_no_chance() {
    let server = healthy::stopped(47.0);
    let report = User::of(&server).run("compare 8").json();
    assert_eq!(report["contest"]["state"], "closed");
    assert_eq!(report["verdict"], "a_better");
    assert_eq!(report["a"]["chance_to_win"], Value::Null);
}

#[test]
fn an_epoch_that_cannot_be_read_does_not_give_way_to_an_older_one() {
    let server = healthy::server();
    let logs = [31, 30].map(|id| subnet::log(&server, id, 0, Some(8)));
    subnet::set_logs(&server, logs.into());
    server.set(&epoch_path(31), Answer::new(403, ""));

    User::of(&server)
        .run("compare 8")
        .fails("unavailable", "epoch 31");
}
