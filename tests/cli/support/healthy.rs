//! A subnet with nothing wrong and nothing left out, for tests to spoil.
//!
//! Five validators score epochs 20 to 31, each half an hour long, and 32 is in progress. UID 7 took
//! the seat in epoch 20, UID 8 is the challenger in the rest, and UID 9 has a pack in the queue.

use std::ops::Range;

use super::subnet::{self, archive, hash, hotkey, hours_ago, submission};
use super::{Answer, Server, Value, json};

pub const ENDED: Range<u64> = 20..32;
pub const VALIDATORS: [(u8, &str); 5] = [
    (0, "Aster"),
    (1, "Birch"),
    (2, "Cedar"),
    (5, "Dune"),
    (6, "Elm"),
];
const SEAT_SCORE: f64 = 1.9;

pub fn epoch_path(id: u64) -> String {
    format!("/api/epoch/{id}")
}

fn hours_since_end(id: u64) -> f64 {
    (ENDED.end - id) as f64 * 0.5 - 0.3
}

/// Validators are a little apart, and each pack is a little better than the last.
fn qualities(id: u64, place: usize) -> [f64; 2] {
    let base = if id == ENDED.start {
        0.95
    } else {
        0.5 + (id - 20) as f64 / 64.0
    };
    let offset = ((id as usize + place) % 5) as f64 / 128.0 - 2.0 / 128.0;
    [base + offset, base]
}

fn epoch(id: u64) -> Value {
    let votes = VALIDATORS
        .iter()
        .enumerate()
        .map(|(place, (uid, _))| subnet::vote(*uid, id, Some(qualities(id, place))));
    let (miner, outcome) = if id == ENDED.start {
        (7, "winner_replaced")
    } else {
        (8, "winner_held")
    };

    let consensus = 2.0 * qualities(id, 0)[1];
    let mut reply = subnet::epoch(
        id,
        hours_since_end(id),
        miner,
        Some(consensus),
        outcome,
        votes.collect(),
    );
    reply["epoch"]["winner_score"] = json!((id != ENDED.start).then_some(SEAT_SCORE));
    reply
}

pub fn server() -> Server {
    let server = subnet::v6();
    (10..=15).for_each(|id| server.set(&epoch_path(id), Answer::new(404, "")));
    ENDED.for_each(|id| server.set(&epoch_path(id), epoch(id)));
    set_validators(&server);
    set_seat(&server);
    set_packs(&server);

    let running = json!({
        "id": 32, "status": "in_progress", "spec_number": 26, "challenger_hotkey": hotkey(4),
        "challenger_pack_hash": hash(32), "start_block": 1000, "end_block": 1150,
        "created_at": hours_ago(0.2),
    });
    let vote = json!({"validator_hotkey": hotkey(0), "challenger_score": 1.0});
    server.edit("/api/challenge/state", move |state| {
        state["current_epoch"] = running.clone();
        state["current_submissions"] = json!([vote]);
    });
    server
}

fn set_validators(server: &Server) {
    let rows = VALIDATORS.map(|(uid, name)| {
        json!({
            "hotkey": hotkey(uid), "uid": uid, "name": name, "stake": 1e5 * f64::from(7 - uid),
            "weightTargets": [7], "version": "0.7.4", "benchVersion": "v4.2.0", "llmModel": "m-2",
            "lastSeen": hours_ago(0.1), "lastEvalAt": hours_ago(0.2),
            "lastSetWeightsAt": hours_ago(0.5),
        })
    });
    server.set("/api/validators", json!({"validators": rows}));
}

fn set_seat(server: &Server) {
    let history = ENDED.rev().map(|id| {
        json!({
            "epoch_id": id, "winner_uid": 7, "winner_hotkey": hotkey(7), "winner_score": SEAT_SCORE,
            "winner_pack_hash": hash(20), "changed_from_prev": id == ENDED.start,
            "recorded_at": hours_ago(hours_since_end(id)),
        })
    });
    server.set(
        "/api/winner/history",
        json!({"history": history.collect::<Vec<_>>()}),
    );

    let takeover = json!({
        "epoch_id": 20, "winner_hotkey": hotkey(7), "winner_uid": 7, "winner_score": SEAT_SCORE,
        "spec_number": 26,
    });
    server.set("/api/winners", json!({"takeovers": [takeover]}));

    let seat = json!({
        "hotkey": hotkey(7), "uid": 7, "pack_hash": hash(20), "score": SEAT_SCORE,
        "since_epoch_id": 20,
    });
    server.set(
        "/api/v2/winner/current",
        json!({"winner": seat, "submissions": []}),
    );

    let row = |uid, epoch, score| {
        json!({
            "uid": uid, "hotkey": hotkey(uid), "last_epoch_id": epoch, "last_score": score,
            "last_qualified": true, "is_winner": uid == 7,
        })
    };
    let miners = [row(7, 20, SEAT_SCORE), row(8, 31, 1.34375)];
    server.set(
        "/api/v2/leaderboard",
        json!({"winner": seat, "miners": miners}),
    );
}

fn set_packs(server: &Server) {
    let mut rows = Vec::new();
    for (uid, epoch, status, hours) in [
        (9, 33, "pending_eval", 1.0),
        (8, 31, "completed", 2.0),
        (7, 20, "completed", 9.0),
    ] {
        let row = submission(&hotkey(uid), &hash(epoch), status, None, hours);
        let path = format!("/api/miners/{}", hotkey(uid));
        let miner = json!({
            "hotkey": hotkey(uid), "uid": uid, "packHash": hash(epoch), "recentSubmissions": [row],
        });
        server.set(&path, miner);
        server.set(&format!("{path}/packs/{}", hash(epoch)), row.clone());
        rows.push(row);
    }

    let queued = json!({
        "submission_id": 1, "miner_hotkey": hotkey(9), "pack_hash": hash(33),
        "submitted_at": rows[0]["submittedAt"],
    });
    server.set("/api/queue", json!({"queue": [queued]}));
    server.set("/api/submissions", json!({"submissions": rows}));

    let tests = json!({"results": {"tests": [{"name": "test_a", "status": "failed"}]}}).to_string();
    let files = archive(&[("episodes/scenario_beta/ctrf.json", &tests)]);
    server.set("/storage/31-0-miner", Answer::new(200, files));
    subnet::set_logs(server, vec![subnet::log(server, 31, 0, Some(8))]);
}

/// Changes each ballot that the validator at `place` in [`VALIDATORS`] cast in `epochs`.
pub fn edit_ballots(
    server: &Server,
    place: usize,
    epochs: Range<u64>,
    change: fn(u64, &mut Value),
) {
    for id in epochs {
        server.edit(&epoch_path(id), move |reply| {
            change(id, &mut reply["submissions"][place]["challenger"])
        });
    }
}

/// Moves every time in every reply `hours` into the past, as if nothing had happened since.
pub fn age(server: &Server, hours: f64) {
    fn shift(value: &mut Value, hours: f64) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| shift(item, hours)),
            Value::Object(members) => members.values_mut().for_each(|item| shift(item, hours)),
            Value::String(text) => {
                if let Ok(at) = text.parse::<jiff::Timestamp>() {
                    *text = (at - jiff::SignedDuration::from_secs_f64(hours * 3600.0)).to_string();
                }
            }
            _ => {}
        }
    }

    let lists = [
        "validators",
        "winner/history",
        "queue",
        "submissions",
        "challenge/state",
    ];
    let paths = lists
        .iter()
        .map(|path| format!("/api/{path}"))
        .chain(ENDED.map(epoch_path));
    paths.for_each(|path| server.edit(&path, move |reply| shift(reply, hours)));
}

/// Ended `days` ago: no pack waits, and the validators are alive and burn all weight.
pub fn stopped(days: f64) -> Server {
    let server = server();
    age(&server, days * 24.0);
    server.edit("/api/challenge/state", |state| {
        state["current_epoch"] = Value::Null
    });
    server.set("/api/queue", json!({"queue": []}));
    server.edit("/api/submissions", |reply| {
        reply["submissions"][0]["evalStatus"] = json!("failed")
    });

    let now = hours_ago(0.1);
    server.edit("/api/validators", move |reply| {
        for row in reply["validators"].as_array_mut().unwrap() {
            row["lastSeen"] = json!(now);
            row["lastSetWeightsAt"] = json!(now);
            row["weightTargets"] = json!([74]);
        }
    });
    server
}
