//! What a sync stores, and what it leaves for the next.

use std::process::Stdio;
use std::time::Duration;

use crate::support::healthy::{self, epoch_path};
use crate::support::history::{query, synced, user_of, value};
use crate::support::subnet::{self, hash, hotkey};
use crate::support::*;

#[test]
fn a_sync_stores_the_subnet() {
    let user = user_of(&subnet::v6());
    let report = user.run("history sync").json();

    let added = json!({
        "epochs": 5, "votes": 11, "submissions": 4, "takeovers": 1, "heartbeats": 3, "logs": 0,
        "packs": 0, "statements": 0, "tempos": 0,
    });
    assert_eq!(report["added"], added);
    assert_eq!(column(&report["specs"], "first_epoch"), json!([10, 12]));
    assert_eq!(
        query(
            &user,
            "SELECT id, spec, score, outcome, challenger FROM epochs WHERE id > 12"
        ),
        json!([
            [13, 26, 0.75, "winner_held", hotkey(8)],
            [14, 26, null, "aborted_quorum", hotkey(9)]
        ])
    );
    assert_eq!(
        query(
            &user,
            "SELECT score, rejected, cost_usd FROM votes WHERE epoch = 13"
        ),
        json!([[1.0, 0, 0.5], [0.5, 0, 0.5], [null, 1, null]])
    );
    let sql = "SELECT scenario, score FROM scenario_results JOIN validators USING (validator)
               WHERE epoch = 12 AND name = 'Birch'";
    assert_eq!(query(&user, sql), json!([["alpha", 1.0], ["beta", 0.6]]));

    let reply = value(&user, "SELECT reply FROM epoch_replies WHERE epoch = 12");
    let reply: Value = reply.as_str().unwrap().parse().unwrap();
    assert_eq!(reply, user.run("epoch 12 --no-cache --raw").json());
}

#[test]
fn a_later_sync_asks_only_for_what_is_new() {
    let server = long::server();
    long::set_newest(&server, 697);
    let user = synced(&server);
    let asked_before = long::epochs_asked_for(&server).len();

    long::set_newest(&server, 700);
    let report = user.run("history sync").json();

    let mut asked = long::epochs_asked_for(&server).split_off(asked_before);
    asked.sort();
    assert_eq!(asked, [100, 698, 699, 700]);
    assert_eq!([&report["added"]["epochs"], &report["epochs"]], [3, 600]);
    assert_eq!(
        [&report["added"]["heartbeats"], &report["heartbeats"]],
        [3, 6]
    );
    assert_eq!(report["added"]["submissions"], 0);
}

#[test]
fn a_doubtful_epoch_is_a_gap_until_it_comes_right() {
    let spoilers: [fn(Answer) -> Answer; 6] = [
        |_| Answer::new(403, ""),
        |_| Answer::new(404, ""),
        |answer| answer.edited(|reply| reply["submissions"] = json!([])),
        |answer| answer.edited(|reply| reply["epoch"]["id"] = json!(26)),
        |answer| answer.edited(|reply| reply["message"] = json!("Database unavailable")),
        |answer| answer.edited(|reply| reply["epoch"]["outcome"] = json!("winner_replaced")),
    ];
    for spoil in spoilers {
        let server = healthy::server();
        let user = user_of(&server);
        server.tamper(&epoch_path(25), spoil);

        let report = user.run("history sync").document(3);
        assert_eq!(column(&report["missing"], "what"), json!(["epoch 25"]));
        assert_eq!(report["epochs"], 11);
        let status = user.run("history status --strict").document(3);
        assert_eq!(column(&status["gaps"], "first"), json!([25]));

        server.stop_tampering();
        let report = user.run("history sync").json();
        assert_eq!(
            [&report["epochs"], &report["gaps"]],
            [&json!(12), &json!([])]
        );
    }
}

#[test]
fn a_lasting_gap_is_warned_of_and_no_longer_fails_the_sync() {
    let server = healthy::server();
    server.set(&epoch_path(25), Answer::new(404, ""));
    let user = user_of(&server);

    let codes = [(); 3].map(|()| user.run("history sync").code);
    assert_eq!(codes, [Some(3); 3]);
    let report = user.run("history sync").json();
    assert_eq!(column(&report["warnings"], "kind"), json!(["lasting_gap"]));
    assert_eq!(column(&report["gaps"], "last"), json!([25]));
}

#[test]
fn after_an_outage_one_sync_fills_every_gap() {
    let server = long::server();
    (300..=420).for_each(|id| server.once(&epoch_path(id), Answer::new(404, "")));
    let user = user_of(&server);

    let report = user.run("history sync").document(3);
    assert_eq!(
        column(&report["missing"], "what"),
        json!(["epochs 300 to 420"])
    );
    assert_eq!(user.run("history sync").json()["epochs"], 600);
}

#[test]
fn a_server_that_fails_is_not_asked_for_everything() {
    let server = long::server();
    server.tamper("/api/epoch/", |_| Answer::new(403, ""));
    let user = user_of(&server);

    let report = user.run("history sync").document(3);
    assert_eq!(report["reaches_start"], false);
    assert!(long::epochs_asked_for(&server).len() < 100);

    server.stop_tampering();
    assert_eq!(user.run("history sync").json()["epochs"], 600);
}

#[test]
fn an_epoch_with_a_value_unknown_is_stored_and_then_completed() {
    let server = healthy::server();
    let forget = |reply: &mut Value| reply["submissions"][0]["challenger"]["score"] = Value::Null;
    server.tamper(&epoch_path(25), move |answer| answer.edited(forget));
    let user = synced(&server);
    let sql = "SELECT is_complete, count(votes.score) FROM epochs JOIN votes ON epoch = epochs.id
               WHERE epoch = 25";
    assert_eq!(query(&user, sql), json!([[0, 4]]));

    server.stop_tampering();
    assert_eq!(user.run("analyze").json()["warnings"], json!([]));
    user.run("history sync").json();
    assert_eq!(query(&user, sql), json!([[1, 5]]));
}

#[test]
fn an_amended_epoch_is_taken_and_the_old_reply_kept() {
    let server = healthy::server();
    let user = synced(&server);
    server.edit(&epoch_path(20), |reply| {
        reply["epoch"]["consensus_score"] = json!(1.5)
    });
    server.edit("/api/winner/history", |reply| {
        reply["history"][11]["winner_score"] = json!(1.5)
    });

    let report = user.run("history sync").json();

    assert_eq!(
        column(&report["warnings"], "kind"),
        json!(["epoch_changed"])
    );
    assert_eq!([&report["epochs"], &report["votes"]], [12, 60]);
    assert_eq!(value(&user, "SELECT score FROM epochs WHERE id = 20"), 1.5);
    assert_eq!(
        query(&user, "SELECT epoch FROM replaced_epochs"),
        json!([[20]])
    );
    assert_eq!(value(&user, "SELECT count(*) FROM scenario_scores"), 120);
}

#[test]
fn no_row_goes_when_the_server_forgets() {
    let server = healthy::server();
    let user = synced(&server);
    let tables = ["epochs", "votes", "submissions", "takeovers", "logs"];
    let rows = || tables.map(|table| query(&user, &format!("SELECT * FROM {table}")));
    let before = rows();

    healthy::ENDED.for_each(|id| server.set(&epoch_path(id), Answer::new(404, "")));
    server.set("/api/submissions", json!({"submissions": []}));
    server.set("/api/winners", json!({"takeovers": []}));
    server.set(
        "/api/validators",
        json!({"validators": [], "message": "Database unavailable"}),
    );
    subnet::set_logs(&server, Vec::new());
    let report = user.run("history sync").document(3);

    let doubted = ["/api/submissions", "/api/validators", "/api/winners"];
    assert_eq!(column(&report["missing"], "what"), json!(doubted));
    assert_eq!(rows(), before);
    assert_eq!(report["added"]["heartbeats"], 0);
    assert_eq!(user.run("analyze --offline").json()["missing"], json!([]));
    assert_eq!(
        user.run("epochs --limit 12").json()["epochs"][11]["epoch"],
        20
    );
}

#[test]
fn with_no_server_a_sync_fails_and_there_is_nothing_to_report_on() {
    let user = User::new();
    user.run("history sync")
        .fails("unavailable", "nothing could be synced");
    user.run("analyze --offline")
        .fails("not_found", "trajrl history sync");
}

#[test]
fn a_sync_killed_at_any_point_loses_and_doubles_nothing() {
    let server = long::server();
    let logs = long::ENDED
        .rev()
        .map(|id| subnet::log(&server, id, 0, Some(8)));
    subnet::set_logs(&server, logs.collect());
    let contents = |user: &User| {
        [
            "SELECT * FROM epochs ORDER BY id",
            "SELECT epoch, validator, score FROM votes ORDER BY 1, 2",
            "SELECT count(*), total(score) > 0 FROM scenario_results GROUP BY epoch",
            "SELECT count(*) FROM scenario_scores",
            "SELECT id FROM logs ORDER BY id",
            "SELECT * FROM submissions",
            "SELECT * FROM gaps",
        ]
        .map(|sql| query(user, sql))
    };
    let expected = contents(&synced(&server));

    let user = user_of(&server);
    let mut dice: u64 = 11;
    for _ in 0..20 {
        dice = dice.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let last_request = server.requests("/").len() + (dice >> 33) as usize % 90;
        let mut command = user.command("history sync");
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        while server.requests("/").len() < last_request && child.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_micros(500));
        }
        child.kill().unwrap();
        child.wait().unwrap();
    }
    assert!(user.run("history status").json()["epochs"].as_u64() > Some(0));

    user.run("history sync").json();
    assert_eq!(contents(&user), expected);
}

#[test]
fn two_syncs_at_once_fetch_each_epoch_once() {
    let server = long::server();
    let user = user_of(&server);

    let start = || {
        user.command("history sync")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
    };
    let children = [start().unwrap(), start().unwrap()];
    let reports = children.map(|child| Run::of("sync", child.wait_with_output().unwrap()).json());

    assert!(reports.iter().all(|report| report["epochs"] == 600));
    let mut asked = long::epochs_asked_for(&server);
    asked.retain(|id| long::ENDED.contains(id));
    assert_eq!(asked.len(), 600);
}

#[test]
fn a_walk_down_the_logs_goes_on_from_where_it_failed() {
    let server = healthy::server();
    let log = |id| {
        let mut log = subnet::log(&server, id, 0, Some(8));
        log["createdAt"] = json!(format!("{:.3}", long::end_of(id)));
        log
    };
    let logs: Vec<Value> = long::ENDED.rev().map(log).collect();
    server.route("/api/eval-logs", move |request| {
        let (from, to) = (request.query("from"), request.query("to"));
        if request.query("offset").is_some() && to.is_none() {
            return Answer::new(403, "");
        }
        let is_within = |log: &&Value| {
            let at = log["createdAt"].as_str();
            at >= from.as_deref() && (to.is_none() || at <= to.as_deref())
        };
        let offset = request
            .query("offset")
            .map_or(0, |offset| offset.parse().unwrap());
        json!({"logs": logs.iter().filter(is_within).skip(offset).take(200).collect::<Vec<_>>()})
            .into()
    });
    let user = user_of(&server);

    assert_eq!(user.run("history sync").document(3)["logs"], 200);
    user.run("logs --offline")
        .fails("unavailable", "whole list of logs");
    assert_eq!(user.run("history sync").json()["logs"], 600);

    let asked_before = server.requests("/api/eval-logs").len();
    user.run("history sync").json();
    assert_eq!(server.requests("/api/eval-logs").len(), asked_before + 1);
}

#[test]
fn packs_are_stored_when_asked_for_and_only_if_they_match_their_hash() {
    let server = subnet::v6();
    server.set("/storage/pack-13", Answer::new(200, subnet::pack(99)));
    let user = synced(&server);
    assert_eq!(server.requests("/storage/pack").len(), 0);
    user.run("download 7 --offline")
        .fails("unavailable", "--packs");

    let report = user.run("history sync --packs").document(3);

    assert_eq!(report["packs"], 2);
    assert_eq!(
        column(&report["missing"], "what"),
        json!([format!("pack {}", hash(13))])
    );
    let pack = user.run("download 7 --no-save --offline").json()["pack"].take();
    assert_eq!(pack, subnet::pack(12).parse::<Value>().unwrap());
}

#[test]
fn statements_are_stored_if_their_envelopes_are_sound() {
    let provider = statements::provider([95, 96, 98, 100]);
    statements::publish(&provider, statements::forged(&statements::statement(99)));
    let user = statements::trusting(User::of(&healthy::server()), &provider);

    let report = user.run("history sync").document(3);

    assert_eq!(column(&report["missing"], "what"), json!(["tempo 99"]));
    assert_eq!(column(&report["gaps"], "first"), json!([97, 99]));
    assert_eq!(
        query(
            &user,
            "SELECT tempo, signature FROM statements ORDER BY 1 DESC LIMIT 2"
        ),
        json!([[100, "verified"], [98, "verified"]])
    );
    let asked = provider.requests("/").len();
    assert_eq!(user.run("statement 96 --offline").json()["valid"], true);
    assert_eq!(provider.requests("/").len(), asked);

    let older = statements::sealed(&statements::statement(98));
    statements::publish_latest(&provider, older);
    let run = user.run("history sync");
    assert_says(&run.stderr, &["older than one already seen, of tempo 100"]);
    assert_eq!(user.run("statement --offline").json()["tempo"], 100);
}

/// Gives every epoch from `first` on another score, and has the winner history show a change.
fn rewrite(server: &Server, first: u64) {
    for id in (first..700).filter(|id| id % 100 != 0) {
        server.edit(&epoch_path(id), |reply| {
            reply["epoch"]["consensus_score"] = json!(1.0);
            reply["epoch"]["winner_score"] = json!(7.0);
        });
    }
    server.edit("/api/winner/history", |reply| {
        let rows = reply["history"].as_array_mut().unwrap();
        rows.iter_mut()
            .for_each(|row| row["winner_score"] = json!(7.0));
    });
}

#[test]
fn a_rewritten_past_is_noticed_beyond_the_winner_history() {
    let server = long::server();
    let user = synced(&server);
    rewrite(&server, 350);

    let run = user.run("epoch 360");
    assert_eq!(run.json()["epoch"]["consensus_score"], 1.0);
    assert_says(&run.stderr, &["the server has changed epochs"]);

    user.run("history sync").json();
    assert_eq!(
        query(
            &user,
            "SELECT min(id), count(*) FROM epochs WHERE score = 1"
        ),
        json!([[350, 347]])
    );
    assert_eq!(user.run("epoch 360").stderr, "");
}

#[test]
fn no_cache_asks_for_every_epoch_and_keeps_those_that_are_forgotten() {
    let server = healthy::server();
    let user = synced(&server);
    server.set(&epoch_path(22), Answer::new(404, ""));
    server.edit(&epoch_path(23), |reply| {
        reply["epoch"]["consensus_score"] = json!(0.5)
    });

    let report = user.run("history sync --no-cache").json();

    assert_eq!(
        [&report["epochs"], &report["gaps"]],
        [&json!(12), &json!([])]
    );
    assert_eq!(value(&user, "SELECT score FROM epochs WHERE id = 23"), 0.5);
}
