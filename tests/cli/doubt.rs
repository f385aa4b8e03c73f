//! A sick server's replies are shown as doubt, never as fact.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::support::healthy::{self, ENDED, epoch_path};
use crate::support::subnet::hotkey;
use crate::support::*;

fn edit_epochs(server: &Server, change: fn(&mut Value)) {
    ENDED.for_each(|id| server.edit(&epoch_path(id), change));
}

fn repeat_first(rows: &mut Value) {
    let first = rows[0].clone();
    rows.as_array_mut().unwrap().insert(0, first);
}

#[test]
fn a_healthy_server_leaves_no_doubt() {
    let user = User::of(&healthy::server());
    for line in [
        "status",
        "analyze --deep",
        "audit",
        "target",
        "position 9",
        "explain 8",
    ] {
        let run = user.run(&format!("{line} --strict"));
        assert_eq!(
            [&run.json()["missing"], &run.json()["warnings"]],
            [&json!([]); 2],
            "{line}"
        );
        assert_eq!(run.json()["contest"]["state"], "running");
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_null_flag_is_worked_out_from_the_score_and_warned_of() {
    let server = healthy::server();
    for place in 0..5 {
        healthy::edit_ballots(&server, place, ENDED, |_, ballot| {
            ballot["qualified"] = Value::Null
        });
    }
    let user = User::of(&server);

    let report = user.run("analyze").json();
    assert_eq!(report["summary"]["qualification_rate"], 1.0);
    assert_eq!(
        column(&report["warnings"], "kind"),
        json!(["unknown_value"])
    );
    assert_says(
        &report["warnings"].to_string(),
        &["`qualified` in 60 places"],
    );
    assert_eq!(user.run("audit").json()["findings"], json!([]));
}

#[test]
fn a_flag_that_nothing_implies_stays_unknown() {
    let server = subnet::v5();
    server.edit("/api/scores/by-validator", |reply| {
        for entry in reply["entries"].as_array_mut().unwrap() {
            entry["qualified"] = Value::Null;
        }
    });
    assert_eq!(
        User::of(&server).run("analyze").json()["summary"]["qualification_rate"],
        Value::Null
    );
}

#[test]
fn an_unreadable_value_is_counted() {
    let server = healthy::server();
    healthy::edit_ballots(&server, 0, 30..32, |_, ballot| {
        ballot["score"] = json!("NaN")
    });

    let run = User::of(&server).run("audit");
    let report = run.document(3);
    assert_eq!(report["findings"], json!([]));
    assert_eq!(
        column(&report["warnings"], "kind"),
        json!(["unreadable_value"])
    );
    assert_says(
        &run.stderr,
        &[
            "2 values of `score` that cannot be read",
            "the votes of epoch 31",
        ],
    );
}

#[test]
fn an_empty_list_of_validators_clears_nothing() {
    let server = healthy::server();
    server.set("/api/validators", json!({"validators": []}));
    let user = User::of(&server);

    assert_eq!(
        column(&user.run("audit").document(3)["missing"], "what"),
        json!(["the validator list"])
    );
    assert_eq!(
        user.run("validators --raw").json(),
        json!({"validators": []})
    );
    assert_eq!(
        user.run("validators --raw --strict").document(3),
        json!({"validators": []})
    );
}

#[test]
fn a_seat_that_is_not_shown_is_not_an_empty_seat() {
    for (reply, words) in [
        (
            json!({"success": true, "submissions": []}),
            "does not say whether",
        ),
        (
            json!({"winner": null, "message": "Database unavailable"}),
            "Database unavailable",
        ),
        (json!({"winner": null}), "its winner history does"),
    ] {
        let server = healthy::server();
        server.set("/api/v2/winner/current", reply);
        let user = User::of(&server);

        user.run("target").fails("unavailable", words);
        assert!(!user.run("winner --table").text().contains("burned"));
    }
}

#[test]
fn a_message_beside_the_data_does_not_make_a_fallback() {
    for (server, message, warnings) in [
        (healthy::server(), "ok", json!([])),
        (healthy::server(), "OK", json!([])),
        (healthy::server(), "moving soon", json!(["server_message"])),
    ] {
        let user = User::of(&server);
        let bar = user.run("target").json()["bar"].clone();
        server.edit("/api/challenge/state", move |reply| {
            reply["message"] = json!(message)
        });

        let report = user.run("target --strict").json();
        assert_eq!(report["bar"], bar);
        assert_eq!(column(&report["warnings"], "kind"), warnings);
    }
}

#[test]
fn a_doubtful_epoch_is_missing_and_is_not_cached() {
    let spoilers: [fn(&mut Value); 3] = [
        |reply| reply["submissions"] = json!([]),
        |reply| reply["epoch"]["id"] = json!(3),
        |reply| reply["message"] = json!("from the cache"),
    ];
    for spoil in spoilers {
        let server = healthy::server();
        let user = User::of(&server);
        server.tamper(&epoch_path(25), move |answer| answer.edited(spoil));

        let report = user.run("audit").document(3);
        assert_eq!(column(&report["missing"], "what"), json!(["epoch 25"]));
        assert_eq!(report["findings"], json!([]));

        server.stop_tampering();
        assert_eq!(
            user.run("analyze --strict").json()["summary"]["evaluated"],
            60
        );
    }
}

#[test]
fn no_cache_mends_an_entry() {
    let server = healthy::server();
    let user = User::of(&server);
    let score = |line: &str| user.run(line).json()["epoch"]["consensus_score"].clone();

    let before = score("epoch 25");
    server.edit(&epoch_path(25), |reply| {
        reply["epoch"]["consensus_score"] = json!(0.1)
    });
    assert_eq!(score("epoch 25"), before);
    assert_eq!(
        [score("epoch 25 --no-cache"), score("epoch 25")],
        [0.1, 0.1]
    );
}

#[test]
fn a_cached_epoch_that_the_history_contradicts_is_asked_for_again() {
    let server = healthy::server();
    let user = User::of(&server);
    assert_eq!(user.run("epochs").json()["epochs"][0]["outcome"], "held");

    server.edit("/api/winner/history", |reply| {
        reply["history"][0]["changed_from_prev"] = json!(true);
        reply["history"][0]["winner_hotkey"] = json!(hotkey(8));
    });
    assert_eq!(
        column(&user.run("epochs").json()["missing"], "what"),
        json!(["a consistent account of epoch 31"])
    );

    server.edit(&epoch_path(31), |reply| {
        reply["epoch"]["outcome"] = json!("winner_replaced")
    });
    assert_eq!(
        user.run("epochs --strict").json()["epochs"][0]["outcome"],
        "taken"
    );
    assert_eq!(server.requests(&epoch_path(30)).len(), 1);
}

#[test]
fn one_404_does_not_make_a_server_of_the_old_era() {
    let server = healthy::server();
    server.set("/api/challenge/state", Answer::new(404, ""));
    let user = User::of(&server);

    let report = user.run("analyze").json();
    assert_eq!(
        (&report["source"], &report["summary"]["evaluated"]),
        (&json!("epochs"), &json!(60))
    );
    user.run("target").fails("unavailable", "no current epoch");

    let epoch = json!({"challenge_epoch_id": "32", "status": "in_progress", "spec_number": 26});
    server.set(
        "/api/v2/epoch/current",
        json!({"success": true, "epoch": epoch}),
    );
    assert_eq!(user.run("target").json()["seat_age"], 12);

    let between = json!({"success": false, "error": "no epoch in progress"});
    server.set("/api/v2/epoch/current", Answer::json(404, between));
    assert_eq!(user.run("target").json()["epoch"], 32);
}

#[test]
fn a_dump_does_without_the_old_scores_as_the_report_does() {
    let server = healthy::server();
    server.set("/api/scores/by-validator", Answer::new(404, ""));
    let user = User::of(&server);

    user.run("analyze --dump").json();
    let dump: Value = serde_json::from_str(&user.read("dump_subnet.json")).unwrap();
    assert_eq!(dump["scores"][0]["entries"], json!([]));
    assert_eq!(dump["epochs"].as_array().unwrap().len(), 12);
}

#[test]
fn a_repeated_row_counts_once_and_only_raw_prints_it_twice() {
    let server = healthy::server();
    edit_epochs(&server, |reply| repeat_first(&mut reply["submissions"]));
    server.edit("/api/validators", |reply| {
        repeat_first(&mut reply["validators"])
    });
    server.edit("/api/queue", |reply| repeat_first(&mut reply["queue"]));
    let user = User::of(&server);

    let audit = user.run("audit").json();
    assert_eq!(audit["findings"], json!([]));
    assert_eq!(
        column(&audit["warnings"], "kind"),
        json!(["repeated_row", "repeated_row"])
    );
    assert_eq!(user.run("backing").json()["backing"][0]["stake"], 2.1e6);
    assert_eq!(
        user.run("target").json()["if_submitted_now"]["queue_position"],
        2
    );
    let rows = |line| user.run(line).json()["queue"].as_array().unwrap().len();
    assert_eq!((rows("queue"), rows("queue --raw")), (1, 2));
}

#[test]
fn the_servers_clock_is_used_when_ours_is_off() {
    let server = healthy::server();
    healthy::age(&server, 1.0);
    let an_hour_ago = jiff::Timestamp::now() - jiff::SignedDuration::from_hours(1);
    let date = an_hour_ago
        .strftime("%a, %d %b %Y %H:%M:%S GMT")
        .to_string();
    server.tamper("/api/validators", move |answer| {
        answer.header("Date", &date)
    });
    let user = User::of(&server);

    let status = user.run("status --record run.json").json();
    assert_eq!(status["summary"]["scoring"], 5);
    assert_says(
        &status["warnings"].to_string(),
        &["clock_skew", "1h ahead of the server's"],
    );
    assert_eq!(
        user.run("status --replay run.json").json()["summary"]["scoring"],
        5
    );
}

/// Answers `per_second` requests for epochs in each second, and refuses the rest.
fn limit_rate(server: &Server, per_second: usize) {
    let second = Mutex::new((Instant::now(), 0));
    server.tamper("/api/epoch/", move |answer| {
        let (start, count) = &mut *second.lock().unwrap();
        if start.elapsed() >= Duration::from_secs(1) {
            (*start, *count) = (Instant::now(), 0);
        }
        *count += 1;
        if *count > per_second {
            Answer::new(429, "").header("Retry-After", 1)
        } else {
            answer
        }
    });
}

#[test]
fn a_rate_limit_slows_the_client_until_all_has_loaded() {
    let server = healthy::server();
    limit_rate(&server, 3);

    let run = User::of(&server).run("analyze --epochs 12 --strict");
    assert_eq!(run.json()["window"]["epochs"], 12);
    assert_says(&run.stderr, &["slowing down"]);
    assert!(server.requests("/api/epoch/").len() < 30);
}

#[test]
fn a_rate_limit_has_a_deadline() {
    let server = healthy::server();
    limit_rate(&server, 1);

    let report = User::of(&server)
        .run("analyze --epochs 12 --timeout 0.4")
        .json();
    assert_says(
        &report["missing"].to_string(),
        &["limited our requests for over 4s"],
    );
}

#[test]
fn one_refusal_does_not_set_a_deadline_for_the_whole_run() {
    let server = healthy::server();
    // The pause alone outlasts ten timeouts.
    let refusal = Answer::new(429, "").header("Retry-After", 4.5);
    server.once("/api/challenge/state", refusal);

    let run = User::of(&server).run("analyze --epochs 12 --timeout 0.4 --strict");
    assert_eq!(run.json()["window"]["epochs"], 12);
}

#[test]
fn a_deep_analysis_has_every_miners_logs() {
    let server = healthy::server();
    for id in 26..32 {
        server.edit(&epoch_path(id), move |reply| {
            reply["epoch"]["challenger_hotkey"] = json!(hotkey(id as u8))
        });
    }
    let logs = column(
        &User::of(&server).run("analyze --deep-n 8").json()["deep"],
        "eval_logs",
    );
    assert_eq!(
        logs.as_array()
            .unwrap()
            .iter()
            .filter(|logs| logs.is_array())
            .count(),
        8
    );
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn an_epoch_that_fails_to_load_once_is_not_news() {
    let server = healthy::server();
    let user = User::of(&server).with("TRAJRL_TEST_INTERVAL_MS", 20);
    let mut child = user
        .command("watch 8 --no-cache")
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut events = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
    assert_eq!(events.next().unwrap()["event"], "snapshot");

    let newest = epoch_path(31);
    server.once(&newest, Answer::new(403, ""));
    let enough = server.requests(&newest).len() + 4;
    while server.requests(&newest).len() < enough {
        std::thread::sleep(Duration::from_millis(20));
    }

    // A real change marks the end of what the failure could have caused.
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["spec_number"] = json!(27)
    });
    let before_it = events.take_while(|event| event["event"] != "spec_changed");
    let announced: Vec<_> = before_it
        .filter(|event| event["event"] == "epoch_ended")
        .collect();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(announced, Vec::<Value>::new());
}

#[cfg(target_os = "linux")]
#[test]
fn findings_that_cannot_be_written_are_a_write_error() {
    let server = healthy::server();
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["weightTargets"] = json!([3])
    });
    let user = User::of(&server);
    user.run("audit").document(4);

    let full_disk = std::fs::File::create("/dev/full").unwrap();
    let run = Run::of(
        "audit",
        user.command("audit").stdout(full_disk).output().unwrap(),
    );
    assert_eq!(run.code, Some(1));
    assert_says(&run.stderr, &["could not write the output"]);
}
