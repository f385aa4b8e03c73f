//! A page says that there is nothing only when that is known.

use crate::support::healthy::{self, ENDED, epoch_path};
use crate::support::*;

const UNKNOWN: &str = "Unknown: the API's answer is not reliable.";

fn fallback(key: &str) -> Value {
    json!({key: [], "message": "Database unavailable"})
}

#[test]
fn a_fallback_is_not_an_empty_list() {
    for (command, path, key) in [
        ("queue", "/api/queue", "queue"),
        ("submissions", "/api/submissions", "submissions"),
        ("validators", "/api/validators", "validators"),
        ("validators --detail", "/api/validators", "validators"),
        ("status", "/api/submissions", "submissions"),
    ] {
        let server = healthy::server();
        server.set(path, fallback(key));

        for format in ["table", "markdown"] {
            let run = User::of(&server).run(&format!("{command} --format {format}"));
            assert_says(&run.stdout, &[UNKNOWN]);
        }
    }
}

#[test]
fn status_does_not_count_validators_that_it_was_not_given() {
    let server = healthy::server();
    server.set("/api/validators", fallback("validators"));
    let user = User::of(&server);

    assert_eq!(user.run("status").json()["summary"]["alive"], Value::Null);
    assert!(!user.run("status --table").stdout.contains("0 alive"));
}

#[test]
fn status_says_when_it_had_no_epoch_to_judge_scores_by() {
    let server = healthy::server();
    let says_so = || {
        User::of(&server)
            .run("status --table")
            .stdout
            .contains("may still be faulty")
    };
    assert!(!says_so());

    ENDED.for_each(|id| server.set(&epoch_path(id), Answer::new(403, "")));
    assert!(says_so());
}

#[test]
fn eligible_packs_keep_their_places_and_the_rest_are_counted() {
    let server = healthy::server();
    let row = |uid: u8, is_eligible: bool| {
        json!({
            "miner_uid": uid, "miner_hotkey": subnet::hotkey(uid),
            "pack_hash": subnet::hash(uid.into()), "eligible_now": is_eligible,
        })
    };
    let user = User::of(&server);
    let page = || user.run("queue --eligible-only --table").stdout;

    server.set(
        "/api/queue",
        json!({"queue": [row(41, false), row(42, true)]}),
    );
    assert_says(&page(), &["2 42", "Left out by --eligible-only: 1 pack."]);

    server.set("/api/queue", json!({"queue": [row(41, false)]}));
    assert_says(&page(), &["No pack could be picked now."]);
}
