//! A subnet with a long past, whose figures can still be worked out by hand.
//!
//! Epochs 101 to 700 last an hour each, and the first ended at 00:30 on Monday 7 September 2026.
//! Those from 401 have spec 26, which UID 7 wins at once with 10; before, UID 9 holds spec 23 with
//! 13. Each other challenger scores 5 and some thousandths. Every 50th epoch is UID 3's, and every
//! 100th misses quorum. Cedar scores 1 less than Aster and Birch, and stops voting after epoch 660.

use std::ops::RangeInclusive;

use jiff::{SignedDuration, Timestamp};

use super::healthy::epoch_path;
use super::subnet::{self, hash, hotkey};
use super::{Answer, Server, Value, json};

pub const ENDED: RangeInclusive<u64> = 101..=700;
pub const FIRST_OF_SPEC_26: u64 = 401;

pub fn end_of(id: u64) -> Timestamp {
    let first: Timestamp = "2026-09-07T00:30:00Z".parse().unwrap();
    first + SignedDuration::from_hours(id as i64 - 101)
}

/// The epoch that won it, its holder's UID and its score.
fn seat_after(id: u64) -> (u64, u8, f64) {
    if id < FIRST_OF_SPEC_26 {
        (101, 9, 13.0)
    } else {
        (FIRST_OF_SPEC_26, 7, 10.0)
    }
}

fn spec_of(id: u64) -> u64 {
    if id < FIRST_OF_SPEC_26 { 23 } else { 26 }
}

fn has_quorum(id: u64) -> bool {
    !id.is_multiple_of(100)
}

pub fn epoch(id: u64) -> Value {
    let (won_in, holder, seat_score) = seat_after(id);
    let (miner, score) = match id {
        _ if id == won_in => (holder, seat_score),
        _ if id.is_multiple_of(50) => (3, 5.0 + id as f64 / 1000.0),
        _ => (8, 5.0 + id as f64 / 1000.0),
    };

    let mut scores = vec![(0, score), (5, score), (6, score - 1.0)];
    scores.truncate(if id > 660 { 2 } else { 3 });
    scores.truncate(if has_quorum(id) { 3 } else { 1 });
    let vote = |(uid, score): (u8, f64)| subnet::vote(uid, id, Some([score / 2.0; 2]));

    let outcome = match id {
        _ if id == won_in => "winner_replaced",
        _ if has_quorum(id) => "winner_held",
        _ => "aborted_quorum",
    };
    let consensus = has_quorum(id).then_some(score);
    let votes = scores.into_iter().map(vote).collect();
    let mut reply = subnet::epoch(id, 0.0, miner, consensus, outcome, votes);

    let row = &mut reply["epoch"];
    row["spec_number"] = json!(spec_of(id));
    row["winner_score"] = json!((id != won_in).then_some(seat_score));
    row["created_at"] = json!(end_of(id - 1));
    row["finalized_at"] = json!(end_of(id));
    reply
}

pub fn server() -> Server {
    let server = subnet::v6();
    (10..=15).for_each(|id| server.set(&epoch_path(id), Answer::new(404, "")));
    ENDED.for_each(|id| server.set(&epoch_path(id), epoch(id)));
    set_newest(&server, *ENDED.end());
    server
}

/// Has every reply but the epochs' tell of the time when `newest` had just ended.
pub fn set_newest(server: &Server, newest: u64) {
    let holding = |id| {
        let (won_in, uid, score) = seat_after(id);
        json!({
            "epoch_id": id, "winner_uid": uid, "winner_hotkey": hotkey(uid), "winner_score": score,
            "winner_pack_hash": hash(won_in), "changed_from_prev": id == won_in,
            "recorded_at": end_of(id),
        })
    };
    let held = (101..=newest).rev().filter(|id| has_quorum(*id));
    let history: Vec<_> = held.take(200).map(holding).collect();
    server.set("/api/winner/history", json!({"history": history}));

    let takeover = |id| {
        let (_, uid, score) = seat_after(id);
        json!({
            "epoch_id": id, "winner_hotkey": hotkey(uid), "winner_uid": uid, "winner_score": score,
            "spec_number": spec_of(id), "finalized_at": end_of(id),
        })
    };
    let takeovers = [takeover(FIRST_OF_SPEC_26), takeover(101)];
    server.set("/api/winners", json!({"takeovers": takeovers}));

    let running = json!({
        "id": newest + 1, "status": "in_progress", "spec_number": 26,
        "challenger_hotkey": hotkey(8), "challenger_pack_hash": hash(newest + 1),
        "created_at": subnet::hours_ago(0.2),
    });
    server.edit("/api/challenge/state", move |state| {
        state["current_epoch"] = running.clone()
    });
}

/// The ids of the epochs that have been asked for, in order.
pub fn epochs_asked_for(server: &Server) -> Vec<u64> {
    let requests = server.requests("/api/epoch/");
    let ids = requests
        .iter()
        .filter_map(|request| request.path().rsplit('/').next()?.parse().ok());
    ids.collect()
}
