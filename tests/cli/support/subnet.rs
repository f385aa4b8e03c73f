//! A subnet small enough to work its reports out by hand.
//!
//! | Epoch | Ended | Spec | Miner | Aster | Birch | Cedar | Consensus | Seat |
//! |---|---|---|---|---|---|---|---|---|
//! | 10 | 30 h ago | 23 | 9 | 2.0 | 2.0 | | 2.0 | taken |
//! | 11 | 5 h ago | 23 | 8 | 1.0 | 1.0 | | 1.0 | held |
//! | 12 | 4 h ago | 26 | 7 | 1.8 | 1.6 | 1.4 | 1.6 | taken |
//! | 13 | 3 h ago | 26 | 8 | 1.0 | 0.5 | rejected | 0.75 | held |
//! | 14 | 2 h ago | 26 | 9 | | | 1.2 | | no quorum |
//! | 15 | running | 26 | 8 | | | | | |

use std::io::Write;

use blake2::Blake2b512;
use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use super::{Answer, Server, Value, json};

pub const VALIDATORS: [u8; 3] = [0, 5, 6];

pub fn ss58(key: [u8; 32]) -> String {
    let body = [&[42][..], &key].concat();
    let checksum = Blake2b512::digest([b"SS58PRE", &body[..]].concat());
    bs58::encode([&body[..], &checksum[..2]].concat()).into_string()
}

pub fn hotkey(uid: u8) -> String {
    ss58([uid + 1; 32])
}

pub fn hours_ago(hours: f64) -> String {
    (Timestamp::now() - SignedDuration::from_secs_f64(hours * 3600.0)).to_string()
}

/// The canonical JSON of the pack that ran in an epoch.
pub fn pack(epoch: u64) -> String {
    format!(
        r##"{{"files": {{"SKILL.md": "# Caf\u00e9 {epoch}\n", "prompts/a.txt": "x"}}, "schema_version": 1}}"##
    )
}

pub fn sha256(text: &str) -> String {
    hex::encode(Sha256::digest(text))
}

pub fn hash(epoch: u64) -> String {
    sha256(&pack(epoch))
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// One member of a tar file, with its name written as given, however unsafe.
pub fn member(name: &str, kind: tar::EntryType, size: u64, content: &[u8]) -> Vec<u8> {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_entry_type(kind);
    header.set_size(size);
    header.set_cksum();
    [
        header.as_bytes(),
        content,
        &vec![0; content.len().next_multiple_of(512) - content.len()],
    ]
    .concat()
}

pub fn archive(files: &[(&str, &str)]) -> Vec<u8> {
    let members = files.iter().map(|(name, text)| {
        member(
            name,
            tar::EntryType::Regular,
            text.len() as u64,
            text.as_bytes(),
        )
    });
    gzip(&[members.collect::<Vec<_>>().concat(), vec![0; 1024]].concat())
}

pub fn vote(validator: u8, epoch: u64, scores: Option<[f64; 2]>) -> Value {
    let result =
        |score: f64| json!({"score": score, "qualified": score > 0.0, "judge": {"cost_usd": 0.25}});
    json!({"validator_hotkey": hotkey(validator), "winner": null, "challenger": {
        "pack_hash": hash(epoch), "score": scores.map_or(0.0, |[a, b]| a + b), "qualified": scores.is_some(),
        "rejected": scores.is_none(), "rejection_detail": scores.is_none().then_some("s1_eval_error"),
        "scenario_results": scores.map(|[a, b]| json!({"alpha": result(a), "beta": result(b)})),
    }})
}

pub fn epoch(
    id: u64,
    hours: f64,
    miner: u8,
    consensus: Option<f64>,
    outcome: &str,
    votes: Vec<Value>,
) -> Value {
    json!({"success": true, "submissions": votes, "epoch": {
        "id": id.to_string(), "status": if consensus.is_some() { "finalized" } else { outcome }, "outcome": outcome,
        "spec_number": if id < 12 { 23 } else { 26 }, "challenger_hotkey": hotkey(miner), "challenger_pack_hash": hash(id),
        "consensus_score": consensus.map(|score| score.to_string()), "consensus_qualified": consensus.map(|_| true),
        "winner_score": (id > 12).then_some("1.6"), "created_at": hours_ago(hours + 0.5), "finalized_at": hours_ago(hours),
    }})
}

pub fn submission(
    miner: &str,
    hash: &str,
    status: &str,
    reason: Option<&str>,
    hours: f64,
) -> Value {
    json!({"id": "8058428", "minerHotkey": miner, "packHash": hash, "evalStatus": status, "evalReason": reason,
           "submittedAt": hours_ago(hours)})
}

pub fn log(server: &Server, epoch: u64, validator: u8, miner: Option<u8>) -> Value {
    let id = format!(
        "{epoch}-{validator}-{}",
        if miner.is_some() { "miner" } else { "cycle" }
    );
    json!({"id": id, "validatorHotkey": hotkey(validator), "evalId": format!("20260921_120000_e{epoch}"),
           "logType": if miner.is_some() { "miner" } else { "cycle" }, "minerHotkey": miner.map(hotkey), "minerUid": -1,
           "packHash": miner.map(|_| hash(epoch)), "gcsUrl": format!("{}/storage/{id}?Signature=se%2Fcret", server.url),
           "sizeBytes": 900, "createdAt": hours_ago(1.0)})
}

pub fn set_logs(server: &Server, logs: Vec<Value>) {
    server.route("/api/eval-logs", move |request| {
        let filters =
            [("validator", "validatorHotkey"), ("miner", "minerHotkey"), ("type", "logType"), ("pack_hash", "packHash")];
        let passes = |log: &&Value| filters.iter().all(|(name, key)| request.query(name).is_none_or(|v| log[key] == v));
        let number = |name| request.query(name).map_or(0, |value| value.parse().unwrap());
        json!({"logs": logs.iter().filter(passes).skip(number("offset")).take(number("limit").min(200)).collect::<Vec<_>>()}).into()
    });
}

/// What both eras have.
fn common() -> Server {
    let server = Server::new();
    let validator = |uid, name, stake: f64, target: u8, scored: f64| {
        json!({"hotkey": hotkey(uid), "uid": uid, "name": name, "stake": stake, "weightTargets": [target],
               "version": "0.7.4", "lastSeen": hours_ago(0.1), "lastEvalAt": hours_ago(scored)})
    };
    let validators = [
        validator(0, "Aster", 6e5, 7, 1.0),
        validator(5, "Birch", 3e5, 7, 1.0),
        validator(6, "Cedar", 1e5, 74, 30.0),
    ];
    server.set("/api/validators", json!({"validators": validators}));
    let roster: Vec<_> = (0..10)
        .chain([74])
        .map(|uid| json!({"uid": uid, "hotkey": hotkey(uid)}))
        .collect();
    server.set("/api/miners", json!({"miners": roster}));
    server.set(
        "/api/stats",
        json!({"totalReports": "67527", "totalCostUsd": 4821.37, "totalTokens": "28419003117"}),
    );
    let mut submissions = Vec::new();
    for (uid, epoch, status) in [
        (9, 14, "exhausted"),
        (8, 13, "completed"),
        (7, 12, "completed"),
    ] {
        let mut row = submission(&hotkey(uid), &hash(epoch), status, None, 60.0);
        submissions.push(row.clone());
        let path = format!("/api/miners/{}", hotkey(uid));
        let miner = json!({"hotkey": hotkey(uid), "uid": uid, "packHash": hash(epoch), "validators": [], "recentSubmissions": [row]});
        server.set(&path, miner);
        (row["minerUid"], row["gcsPackUrl"]) = (
            uid.into(),
            format!("{}/storage/pack-{epoch}", server.url).into(),
        );
        server.set(&format!("{path}/packs/{}", hash(epoch)), row);
        server.set(
            &format!("/storage/pack-{epoch}"),
            Answer::new(200, pack(epoch)),
        );
    }
    let reason = "integrity review: instruction_override near [/app/run.py], see the notes on db-wal-recovery";
    submissions.push(submission(
        &hotkey(3),
        &hash(1),
        "failed",
        Some(reason),
        70.0,
    ));
    server.set("/api/submissions", json!({"submissions": submissions}));
    set_logs(&server, Vec::new());
    server
}

pub fn v6() -> Server {
    let server = common();
    let both = |id, score| vec![vote(0, id, Some([score; 2])), vote(5, id, Some([score; 2]))];
    let all = |id, scores: [Option<[f64; 2]>; 3]| {
        VALIDATORS
            .iter()
            .zip(scores)
            .map(|(v, s)| vote(*v, id, s))
            .collect()
    };
    let running = json!({"id": "15", "status": "in_progress", "spec_number": 26, "challenger_hotkey": hotkey(8),
        "challenger_pack_hash": hash(15), "start_block": 1000, "end_block": 1150, "created_at": hours_ago(0.2)});
    for reply in [
        epoch(10, 30.0, 9, Some(2.0), "winner_replaced", both(10, 1.0)),
        epoch(11, 5.0, 8, Some(1.0), "winner_held", both(11, 0.5)),
        epoch(
            12,
            4.0,
            7,
            Some(1.6),
            "winner_replaced",
            all(12, [Some([1.0, 0.8]), Some([1.0, 0.6]), Some([0.8, 0.6])]),
        ),
        epoch(
            13,
            3.0,
            8,
            Some(0.75),
            "winner_held",
            all(13, [Some([0.5, 0.5]), Some([0.5, 0.0]), None]),
        ),
        epoch(
            14,
            2.0,
            9,
            None,
            "aborted_quorum",
            vec![vote(6, 14, Some([0.6, 0.6]))],
        ),
        json!({"success": true, "epoch": running, "submissions": []}),
    ] {
        server.set(
            &format!("/api/epoch/{}", reply["epoch"]["id"].as_str().unwrap()),
            reply,
        );
    }
    let config = json!({"epoch_length_blocks": 150, "quorum_fraction": 0.4, "winner_protection_margin": 0.03});
    server.set(
        "/api/challenge/state",
        json!({"current_block": 1060, "current_epoch": running, "config": config}),
    );
    let history = [(13, 3.0, 7, 12, 1.6), (12, 4.0, 7, 12, 1.6), (11, 5.0, 9, 10, 2.0), (10, 30.0, 9, 10, 2.0)].map(
        |(id, hours, uid, since, score): (u64, f64, u8, u64, f64)| {
            json!({"epoch_id": id.to_string(), "winner_uid": uid, "winner_hotkey": hotkey(uid), "winner_score": score,
                   "winner_pack_hash": hash(since), "changed_from_prev": id == since, "recorded_at": hours_ago(hours)})
        },
    );
    server.set(
        "/api/winner/history",
        json!({"success": true, "history": history}),
    );
    let takeover =
        json!({"epoch_id": "2", "winner_hotkey": hotkey(3), "winner_uid": 3, "winner_score": 0.5});
    server.set(
        "/api/winners",
        json!({"takeover_count": 1, "takeovers": [takeover]}),
    );
    let seat = json!({"hotkey": hotkey(7), "uid": 7, "pack_hash": hash(12), "score": "1.6", "since_epoch_id": "12"});
    server.set(
        "/api/v2/winner/current",
        json!({"success": true, "winner": seat, "submissions": []}),
    );
    let standing = |uid, epoch, score| json!({"uid": uid, "hotkey": hotkey(uid), "last_epoch_id": epoch, "last_score": score});
    server.set(
        "/api/v2/leaderboard",
        json!({"winner": seat, "miners": [standing(7, 12, 1.6), standing(8, 13, 0.75)]}),
    );
    server.set("/api/queue", json!({"success": true, "queue": []}));
    server.route("/api/scores/by-validator", |request| {
        json!({"validator": request.query("validator"), "entries": []}).into()
    });
    server
}

/// Aster scores UID 7 at 0.9 and UID 8 at 0.3, and rejects UID 9. The others score 0.2 lower.
pub fn v5() -> Server {
    let server = common();
    server.route("/api/scores/by-validator", |request| {
        let scores = if request.query("validator") == Some(hotkey(0)) { [0.9, 0.3] } else { [0.7, 0.1] };
        let entry = |uid: u8, score: f64| {
            json!({"minerHotkey": hotkey(uid), "uid": uid, "packHash": hash(u64::from(uid) + 5), "score": score,
                   "qualified": score > 0.4, "costUsd": 0.05, "createdAt": "2026-03-24 06:00:12.123456+00",
                   "scenarioScores": {"brief": {"score": score, "qualified": score > 0.4}}})
        };
        let rejected = json!({"minerHotkey": hotkey(9), "uid": 9, "score": 0, "rejected": true,
                              "rejectionStage": "pack_fetch", "rejectionDetail": "timed out"});
        json!({"validator": request.query("validator"), "entries": [entry(8, scores[1]), entry(7, scores[0]), rejected]}).into()
    });
    server
}
