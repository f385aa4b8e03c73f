//! Requests that do not depend on one another are made together.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use crate::support::subnet;
use crate::support::*;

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
fn challenge_asks_for_the_history_with_its_first_requests() {
    let server = subnet::v6();
    let was_asked_first = hold_back_until(&server, "/api/challenge/state", "/api/winner/history");

    User::of(&server).run("challenge").json();
    assert!(*was_asked_first.lock().unwrap());
}
