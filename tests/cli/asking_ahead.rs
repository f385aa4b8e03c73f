//! A command that is run again asks at once for what it came to want last time.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::support::subnet::{self, hash, hotkey};
use crate::support::*;

fn record_of(uid: u8) -> String {
    format!("/api/miners/{}", hotkey(uid))
}

fn roster_with(holder_of_uid_8: u8) -> Value {
    json!({"miners": [{"uid": 8, "hotkey": hotkey(holder_of_uid_8)}]})
}

/// Answers `held` only once `awaited` has been asked for anew. The flag says whether it was.
fn hold_back_until(server: &Server, held: &str, awaited: &str) -> Arc<Mutex<bool>> {
    let asked_before = server.requests(awaited).len();
    let was_asked = Arc::new(Mutex::new(false));
    let (observer, seen, awaited) = (server.clone(), was_asked.clone(), awaited.to_owned());
    server.tamper(held, move |answer| {
        let deadline = Instant::now() + Duration::from_secs(10);
        while observer.requests(&awaited).len() == asked_before && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(10));
        }
        *seen.lock().unwrap() = Instant::now() < deadline;
        answer
    });
    was_asked
}

#[test]
fn a_second_run_does_not_wait_for_the_roster() {
    let server = subnet::v6();
    let user = User::of(&server);
    let first = user.run("explain 8").json();

    // The roster is held back until the pack's record, two steps after it, has been asked for.
    let record = format!("{}/packs/{}", record_of(8), hash(13));
    let asked_before = server.requests(&record).len();
    let was_asked_ahead = hold_back_until(&server, "/api/miners", &record);

    assert_eq!(user.run("explain 8").json(), first);
    assert!(*was_asked_ahead.lock().unwrap());
    assert_eq!(server.requests(&record).len(), asked_before + 1);
}

#[test]
fn a_wrong_guess_is_neither_shown_nor_missed_nor_made_again() {
    let server = subnet::v6();
    let user = User::of(&server);
    server.set("/api/miners", roster_with(8));
    assert_eq!(user.run("explain 8").json()["hotkey"], hotkey(8));

    server.set("/api/miners", roster_with(7));
    server.set(&record_of(8), Answer::new(403, ""));
    let report = user.run("explain 8").json();
    assert_eq!(report["hotkey"], hotkey(7));
    assert_eq!(report, User::of(&server).run("explain 8").json());

    let asked = server.requests(&record_of(8)).len();
    user.run("explain 8").json();
    assert_eq!(server.requests(&record_of(8)).len(), asked);
}

#[test]
fn what_is_asked_ahead_is_this_runs_reply() {
    let server = subnet::v6();
    let user = User::of(&server);
    assert_eq!(user.run("explain 8").json()["status"], "completed");

    let record = format!("{}/packs/{}", record_of(8), hash(13));
    server.edit(&record, |pack| pack["evalStatus"] = json!("exhausted"));
    assert_eq!(user.run("explain 8").json()["status"], "exhausted");
}

#[test]
fn a_damaged_hint_is_only_a_miss() {
    let (server, other) = (subnet::v6(), Server::new());
    let user = User::of(&server);
    let first = user.run("explain 8").json();

    let folder = user.place("cache_folder").join("hints-v1");
    let elsewhere = format!("{0}/x\n//{0}\n@{0}\n", other.url);
    let names = user.list(&folder);
    assert_eq!(names.len(), 1);
    for damage in [b"\xff\0\xfe".as_slice(), elsewhere.as_bytes()] {
        user.write(folder.join(&names[0]), damage);
        assert_eq!(user.run("explain 8").json(), first);
    }
    assert_eq!(other.connections(), 0);
}

#[test]
fn challenge_asks_for_the_history_with_its_first_requests() {
    let server = subnet::v6();
    let was_asked_ahead = hold_back_until(&server, "/api/challenge/state", "/api/winner/history");

    User::of(&server).run("challenge").json();
    assert!(*was_asked_ahead.lock().unwrap());
}
