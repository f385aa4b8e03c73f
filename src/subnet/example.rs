//! A subnet with nothing wrong and nothing left out, built by hand for the reports' tests to spoil.
//!
//! Five validators score epochs 20 to 31, each half an hour long, and 32 is in progress. UID 7 took
//! the seat in epoch 20, UID 8 is the challenger in the rest, and UID 9 has a pack in the queue.

use std::ops::Range;
use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, json};

use super::epochs::{Ballot, Epoch, EpochWindow, Vote};
use super::miners::Roster;
use super::{Fact, LastEpoch, Reply, Subnet};
use crate::error::Error;
use crate::gaps::Subject;
use crate::http::PackedBody;
use crate::ids::{Hotkey, PackHash};
use crate::lenient::FromJson;
use crate::time::{self, HOUR};

pub const ENDED: Range<u64> = 20..32;
/// Each with its UID. Their stakes are 700,000, 600,000, 500,000, 200,000 and 100,000.
pub const VALIDATORS: [(u16, &str); 5] = [
    (0, "Aster"),
    (1, "Birch"),
    (2, "Cedar"),
    (5, "Dune"),
    (6, "Elm"),
];
/// Birch's place in [`VALIDATORS`], and among the votes of each epoch.
pub const BIRCH: usize = 1;
const SEAT_SCORE: f64 = 1.9;

pub fn hotkey(uid: u16) -> Hotkey {
    Hotkey::new(format!("hotkey of {uid}"))
}

/// The hash of the pack that runs in an epoch.
pub fn hash(epoch: u64) -> PackHash {
    PackHash::new(format!("{epoch:064}"))
}

pub fn hours_ago(hours: f64) -> Timestamp {
    time::shift("2026-09-21T12:00:00Z".parse().unwrap(), -hours * HOUR)
}

/// A row or a record, from the fields that matter to a test.
pub fn read<T: FromJson>(fields: Value) -> T {
    T::from_json(&fields).unwrap_or_else(|_| panic!("cannot read {fields}"))
}

pub fn reply<T: FromJson>(fields: Value) -> Reply<T> {
    Reply {
        raw: Default::default(),
        data: read(fields),
    }
}

pub fn missing<T>(what: Subject) -> Fact<T> {
    Fact::of(what, Err(Error::unavailable("no answer")))
}

/// A ballot with a score for each of the two scenarios, or else a rejection.
pub fn ballot(epoch: u64, scores: Option<[f64; 2]>) -> Ballot {
    let result = |score: f64| json!({"score": score, "judge": {"cost_usd": 0.25}});
    read(json!({
        "pack_hash": hash(epoch),
        "score": scores.map_or(0.0, |[a, b]| a + b),
        "qualified": scores.is_some(),
        "rejected": scores.is_none(),
        "rejection_detail": scores.is_none().then_some("s1_eval_error"),
        "scenario_results": scores.map(|[a, b]| json!({"alpha": result(a), "beta": result(b)})),
    }))
}

/// Validators are a little apart, and each pack is a little better than the last.
pub fn qualities(id: u64, place: usize) -> [f64; 2] {
    let base = if id == ENDED.start {
        0.95
    } else {
        0.5 + (id - ENDED.start) as f64 / 64.0
    };
    let offset = ((id as usize + place) % 5) as f64 / 128.0 - 2.0 / 128.0;
    [base + offset, base]
}

fn hours_since_end(id: u64) -> f64 {
    (ENDED.end - id) as f64 * 0.5 - 0.3
}

pub fn epoch(id: u64) -> Epoch {
    let votes = VALIDATORS.iter().enumerate().map(|(place, (uid, _))| Vote {
        validator_hotkey: hotkey(*uid),
        submitted_at: None,
        challenger: ballot(id, Some(qualities(id, place))),
    });
    let took_seat = id == ENDED.start;
    let row = json!({
        "id": id,
        "outcome": if took_seat { "winner_replaced" } else { "winner_held" },
        "spec_number": 26,
        "challenger_hotkey": hotkey(if took_seat { 7 } else { 8 }),
        "challenger_pack_hash": hash(id),
        "consensus_score": 2.0 * qualities(id, 0)[1],
        "consensus_qualified": true,
        "winner_score": (!took_seat).then_some(SEAT_SCORE),
        "created_at": hours_ago(hours_since_end(id) + 0.5),
        "finalized_at": hours_ago(hours_since_end(id)),
    });

    Epoch {
        id,
        row: read(row),
        votes: votes.collect(),
        has_whole_votes: true,
        body: Arc::new(PackedBody::of(b"{}")),
    }
}

fn validator_rows() -> Value {
    json!(VALIDATORS.map(|(uid, name)| json!({
        "hotkey": hotkey(uid),
        "uid": uid,
        "name": name,
        "stake": 1e5 * f64::from(7 - uid),
        "weightTargets": [7],
        "version": "0.7.4",
        "benchVersion": "v4.2.0",
        "llmModel": "m-2",
        "lastSeen": hours_ago(0.1),
        "lastEvalAt": hours_ago(0.2),
        "lastSetWeightsAt": hours_ago(0.5),
    })))
}

pub fn subnet() -> Subnet {
    let running = json!({
        "id": 32,
        "status": "in_progress",
        "spec_number": 26,
        "challenger_hotkey": hotkey(4),
        "challenger_pack_hash": hash(32),
        "created_at": hours_ago(0.2),
    });
    let seat = json!({
        "hotkey": hotkey(7),
        "uid": 7,
        "pack_hash": hash(20),
        "score": SEAT_SCORE,
        "since_epoch_id": 20,
    });
    let holding = |id| {
        read(json!({
            "epoch_id": id,
            "winner_uid": 7,
            "winner_hotkey": hotkey(7),
            "winner_score": SEAT_SCORE,
            "changed_from_prev": id == ENDED.start,
            "recorded_at": hours_ago(hours_since_end(id)),
        }))
    };
    let takeover = json!({
        "epoch_id": 20,
        "winner_uid": 7,
        "winner_hotkey": hotkey(7),
        "winner_score": SEAT_SCORE,
        "spec_number": 26,
    });
    let waiting = json!({
        "miner_hotkey": hotkey(9),
        "pack_hash": hash(33),
        "eval_status": "pending_eval",
        "submitted_at": hours_ago(1.0),
    });
    let standing = json!({"hotkey": hotkey(8), "last_epoch_id": 31, "last_score": 1.34375});
    let roster = (0..10).map(|uid| read(json!({"uid": uid, "hotkey": hotkey(uid)})));

    Subnet {
        now: hours_ago(0.0),
        api: Fact::Known(()),
        challenge: Fact::Known(reply(
            json!({"current_epoch": running, "config": {"epoch_length_blocks": 150}}),
        )),
        last_epoch: Fact::Known(LastEpoch {
            id: Some(31),
            ended_at: Some(hours_ago(0.2)),
        }),
        validators: Fact::Known(reply(validator_rows())),
        roster: Fact::Known(Roster::new(roster.collect())),
        winner: Fact::Known(read(json!({"winner": seat}))),
        winner_history: Fact::Known(ENDED.rev().map(holding).collect()),
        takeovers: Fact::Known(vec![read(takeover)]),
        leaderboard: Fact::Known(reply(json!({"winner": seat, "miners": [standing]}))),
        queue: Fact::Known(reply(json!([waiting]))),
        submissions: Fact::Known(reply(json!([waiting]))),
        window: Fact::Known(EpochWindow {
            epochs: ENDED.map(epoch).collect(),
            other_specs: Vec::new(),
            reaches_newest: true,
        }),
        ..Subnet::default()
    }
}

/// The subnet, with these fields changed in Birch's row of the list of validators.
pub fn with_birch(changes: Value) -> Subnet {
    let mut rows = validator_rows();
    for (key, value) in changes.as_object().unwrap() {
        rows[BIRCH][key] = value.clone();
    }
    Subnet {
        validators: Fact::Known(reply(rows)),
        ..subnet()
    }
}

impl Subnet {
    /// Changes the votes of each of the window's epochs that is in `ids`.
    pub fn edit_votes(
        &mut self,
        ids: impl IntoIterator<Item = u64>,
        edit: impl Fn(u64, &mut Vec<Vote>),
    ) {
        let Fact::Known(window) = &mut self.window else {
            panic!("there is no window to edit");
        };
        for id in ids {
            let epoch = &mut window.epochs[(id - ENDED.start) as usize];
            let mut votes = epoch.votes.to_vec();
            edit(id, &mut votes);
            epoch.votes = votes.into();
        }
    }
}
