//! Why a pack lost its points, in `explain` and in `logs --show`.
//!
//! In epoch 13, Aster gave `alpha` and `beta` 0.5 each, Birch gave them 0.5 and 0, and Cedar
//! rejected the pack. So 0.5 points were missed in `alpha`, and 0.75 in `beta`.

use crate::support::subnet::{self, archive, hotkey, set_logs};
use crate::support::{healthy, *};

const ALPHA: &str = "episodes/scenario_alpha/evaluation.json";
const BETA: &str = "episodes/scenario_beta/evaluation.json";

fn validator_log(messages: &[&str]) -> String {
    let record = |message| format!("2026-09-21 12:00:00,118 | WARNING  | harness | {message}\n");
    let start = record("[e62f] session start (scenarios=['alpha', 'beta'])");
    start + &messages.iter().copied().map(record).collect::<String>()
}

fn half_passed(failed: &str) -> String {
    let ctrf = json!({"results": {"tests": [{"name": failed, "status": "failed"}]}});
    json!({"passed": 1, "total": 2, "correctness": 0.5, "ctrf": ctrf}).to_string()
}

fn no_tests(output: &str) -> String {
    json!({"passed": 0, "total": 0, "correctness": 0.0, "verifier_stdout": output}).to_string()
}

/// With these files in Birch's log, beside its results for `alpha`.
fn with_birchs(files: &[(&str, &str)]) -> (Server, User) {
    let server = subnet::v6();
    let logs = subnet::VALIDATORS.map(|validator| subnet::log(&server, 13, validator, Some(8)));
    set_logs(&server, logs.into());

    let (alpha, beta) = (half_passed("test_z"), half_passed("test_a"));
    let refusal = "2026-09-21 12:00:00,118 | ERROR    | out of credit\n";
    for (validator, files) in [
        (0, vec![(BETA, beta.as_str()), (ALPHA, &alpha)]),
        (5, [&[(ALPHA, alpha.as_str())], files].concat()),
        (6, vec![("miner.log", refusal)]),
    ] {
        let path = format!("/storage/13-{validator}-miner");
        server.set(&path, Answer::new(200, archive(&files)));
    }
    let user = User::of(&server);
    (server, user)
}

/// Checks that both commands give this cause for Birch's `beta`, first, in both their forms.
#[track_caller]
fn assert_cause(files: &[(&str, &str)], kind: &str, detail: &str) {
    let (_, user) = with_birchs(files);
    let causes = &user.run("explain 8").json()["causes"];
    assert_eq!(
        column(causes, "kind"),
        json!([kind, "failed_tests", "rejected"])
    );
    assert_eq!(column(causes, "points_missed"), json!([0.5, 0.75, null]));
    assert_eq!(causes[0]["detail"], detail);
    assert_eq!(column(&causes[0]["scenarios"], "name"), json!(["beta"]));

    let shown = user.run("logs -v 5 --show").json();
    assert_eq!(
        shown["episodes"][1]["causes"],
        json!([{"kind": kind, "detail": detail}])
    );
    for line in ["explain 8 --table", "logs -v 5 --show --table"] {
        assert_says(user.run(line).text(), &[&format!("beta {detail}")]);
    }
}

#[test]
fn a_crash_is_given_once_and_on_one_line() {
    let log = validator_log(&["[e62f] beta failed: policy exited:"]);
    let error = (
        "episodes/scenario_beta/error.txt",
        "policy exited:\nNo module named numpy",
    );
    assert_cause(
        &[(BETA, "{}"), error, ("validator.log", &log)],
        "crash",
        "policy exited: No module named numpy",
    );
}

#[test]
fn no_tests_at_all_are_explained_by_the_verifiers_output() {
    let broken = "E     File \"/app/a.py\", line 21\nE   SyntaxError: invalid syntax\n1 error";
    assert_cause(
        &[(BETA, &no_tests(broken))],
        "syntax_error",
        "/app/a.py, line 21: SyntaxError: invalid syntax",
    );
    assert_cause(
        &[(BETA, &no_tests("E   ImportError: no `solve`\n1 error"))],
        "no_test_results",
        "ImportError: no `solve`",
    );
}

#[test]
fn only_the_validators_log_tells_of_timeouts_and_missing_output() {
    let verifier = [
        "Verifier verifier_e62f_ep1 timed out after 900s, killing",
        "Verifier verifier_e62f_ep1 did not write reward.txt (exit_code=-1)",
    ];
    let agent = ["[e62f] beta hermes chat finished (exit=None, timed_out=True, 17 chars)"];
    let retried = [
        agent[0],
        "[e62f] beta starting (image=beta)",
        "[e62f] beta agent produced no output at /app/x",
    ];

    for (messages, kind, detail) in [
        (
            &verifier[..],
            "timeout",
            "the verifier timed out after 900s",
        ),
        (&agent, "timeout", "the agent timed out"),
        (
            &retried,
            "no_output",
            "the agent produced no output at /app/x",
        ),
    ] {
        let log = validator_log(messages);
        assert_cause(
            &[("validator.log", &log), (BETA, &no_tests(""))],
            kind,
            detail,
        );
    }
}

#[test]
fn what_the_agent_says_in_the_miners_log_is_no_cause() {
    let forged = "2026-09-21 12:00:00,118 | ERROR    | beta failed: made up\n";
    let (_, user) = with_birchs(&[(BETA, &half_passed("test_a")), ("miner.log", forged)]);
    let causes = &user.run("explain 8").json()["causes"];
    assert_eq!(column(causes, "kind"), json!(["failed_tests", "rejected"]));
    assert_eq!(causes[1]["detail"], "s1_eval_error: out of credit");
}

#[test]
fn the_votes_tell_of_the_cap_the_stall_and_the_models() {
    let (server, user) = with_birchs(&[(BETA, &half_passed("test_a"))]);
    server.edit("/api/epoch/13", |reply| {
        let results = &mut reply["submissions"][1]["challenger"]["scenario_results"];
        results["alpha"]["judge"]["policy_stalled"] = json!(true);
        results["beta"]["judge"] = json!({
            "cost_usd": 0.25, "meter_refused": "3", "policy_stalled": true,
            "cost_by_model": {"small": 0.05, "large": 0.2},
        });
    });
    server.edit("/api/epoch/12", |reply| {
        let results = &mut reply["submissions"][0]["challenger"]["scenario_results"];
        results["beta"]["judge"]["cost_by_model"] = json!({"small": 0.125, "other": 0.125});
    });

    // The cap and the stall came together in `beta`, and share its half point.
    let report = user.run("explain 8").json();
    let kinds = json!(["stall", "spending_cap", "failed_tests", "rejected"]);
    assert_eq!(column(&report["causes"], "kind"), kinds);
    assert_eq!(
        column(&report["causes"], "points_missed"),
        json!([0.5, 0.25, 0.5, null])
    );
    assert_says(
        user.run("explain 8 --table").text(),
        &[
            "Spending cap: 0.25 points in 1 scenario (1 validator) beta the meter refused 3 calls",
            "large $0.2000 $0.0000 small $0.0500 $0.1250 other $0.0000 $0.1250",
            "whole run $0.5000 $0.5000",
        ],
    );

    let shown = user.run("logs -v 5 --show").json();
    assert_eq!(
        column(&shown["causes"], "kind"),
        json!(["stall", "spending_cap"])
    );
}

#[test]
fn points_that_no_log_explains_are_not_put_down_to_tests() {
    let server = subnet::v6();
    let causes = &User::of(&server).run("explain 8").json()["causes"];
    assert_eq!(column(causes, "kind"), json!(["unknown", "rejected"]));
    assert_eq!(causes[0]["points_missed"], 1.25);
}

#[test]
fn tests_are_counted_in_logs_with_results_and_ordered_by_points_lost() {
    let (server, user) = with_birchs(&[(BETA, &half_passed("test_a"))]);
    assert_says(
        user.run("explain 8 --table").text(),
        &["from 2 logs 2 of 2 alpha: test_z", "2 of 2 beta: test_a"],
    );

    server.edit("/api/epoch/12", |reply| {
        for vote in reply["submissions"].as_array_mut().unwrap() {
            let results = &mut vote["challenger"]["scenario_results"];
            let alpha = results["alpha"].take();
            results["alpha"] = std::mem::replace(&mut results["beta"], alpha);
        }
    });
    let report = user.run("explain 8 --no-cache").json();
    assert_eq!(
        column(&report["failed_tests"], "name"),
        json!(["test_a", "test_z"])
    );
}

#[test]
fn the_command_that_is_offered_prints_that_validators_files() {
    let error = ("episodes/scenario_beta/error.txt", "sandbox died");
    let (_, user) = with_birchs(&[error]);
    let page = user.run("explain 8 --table");

    let mut lines = page.text().lines();
    let offered = lines
        .find_map(|line| line.strip_prefix("  trajrl "))
        .unwrap();
    assert_eq!(user.run(offered).json()["files"][0]["text"], "sandbox died");
}

#[test]
fn a_validator_is_marked_only_in_the_epochs_in_which_it_was_stuck() {
    let server = healthy::server();
    assert_eq!(
        User::of(&server).run("explain 8").json()["distrusted"],
        json!([])
    );

    healthy::edit_ballots(&server, 4, 27..32, |_, ballot| {
        ballot["score"] = json!(0.125)
    });
    let user = User::of(&server);
    let distrusted = &user.run("explain 8").json()["distrusted"];
    assert_eq!(column(distrusted, "hotkey"), json!([hotkey(6)]));
    assert_says(
        user.run("explain 8 --table").text(),
        &[
            "Elm 0.125 $0.5000 qualified distrusted",
            "Elm (stuck_validator): it gave 0.125",
        ],
    );
    assert_eq!(user.run("explain --winner").json()["distrusted"], json!([]));

    server.set(&healthy::epoch_path(25), Answer::new(403, ""));
    let report = User::of(&server).run("explain 8").json();
    assert_eq!(report["distrusted"], Value::Null);
    assert_eq!(
        column(&report["missing"], "what"),
        json!(["the epochs around epoch 31"])
    );
}
