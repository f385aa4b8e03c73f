//! Each way in which a server can fail, and what the client does to spare it.

use std::time::{Duration, Instant};

use crate::support::subnet::{self, gzip};
use crate::support::*;

const PATH: &str = "/api/validators";

#[test]
fn a_passing_failure_is_tried_again() {
    let fallback = json!({"validators": []});
    for fault in [
        Answer::dropped(),
        Answer::from(fallback.clone()).cut(),
        Answer::json(502, fallback),
        Answer::new(429, ""),
    ] {
        let server = subnet::v6();
        server.once(PATH, fault);
        assert_eq!(
            User::of(&server).run("validators").json()["validators"][0]["name"],
            "Aster"
        );
        assert_eq!(server.requests(PATH).len(), 2);
    }
}

#[test]
fn a_read_is_tried_three_times_and_a_refusal_once() {
    for (answer, kind, words, tries) in [
        (
            Answer::json(500, json!({"error": "Internal server error"})),
            "unavailable",
            "Internal server error",
            3,
        ),
        (Answer::stalled(), "unavailable", "within 0.3 s", 3),
        (
            Answer::new(429, "").header("Retry-After", 3600),
            "unavailable",
            "try again in 1h",
            1,
        ),
        (Answer::new(403, "<html>"), "unavailable", "403", 1),
        (
            Answer::new(403, "<html>").header("cf-mitigated", "challenge"),
            "unavailable",
            "the site is blocking programs",
            1,
        ),
        (
            Answer::json(400, json!({"error": "bad type"})),
            "refused",
            "bad type",
            1,
        ),
        (Answer::new(404, "<html>"), "not_found", "404", 1),
    ] {
        let server = Server::new();
        server.set(PATH, answer);
        User::of(&server)
            .run("validators --timeout 0.3")
            .fails(kind, words);
        assert_eq!(server.requests(PATH).len(), tries, "{words}");
    }
}

#[test]
fn retry_after_is_obeyed() {
    let server = subnet::v6();
    server.once(PATH, Answer::new(429, "").header("Retry-After", 1));
    let started = Instant::now();
    User::of(&server).run("validators").json();
    assert!(started.elapsed() >= Duration::from_secs(1));
}

#[test]
fn a_reply_over_the_limit_is_refused_even_when_it_comes_compressed() {
    let server = Server::new();
    server.set(
        PATH,
        Answer::new(200, gzip(&vec![b' '; 9 << 20])).header("Content-Encoding", "gzip"),
    );
    User::of(&server)
        .run("validators")
        .fails("unavailable", "limit of 8 MiB");
    assert_eq!(server.requests(PATH).len(), 1);
}

#[test]
fn requests_name_us_take_gzip_and_follow_redirects() {
    let server = Server::new();
    server.set(
        "/under/api/validators",
        Answer::new(302, "").header("Location", "/moved"),
    );
    server.set(
        "/moved",
        Answer::new(200, gzip(br#"{"validators": []}"#)).header("Content-Encoding", "gzip"),
    );
    assert_eq!(
        User::new()
            .run(&format!(
                "validators --raw --base-url {}/under/",
                server.url
            ))
            .json(),
        json!({"validators": []})
    );
    let request = &server.requests("/moved")[0];
    assert_eq!((request.method.as_str(), request.body.len()), ("GET", 0));
    assert_eq!(
        request.headers["user-agent"],
        format!("trajrl/{}", env!("CARGO_PKG_VERSION"))
    );
    assert_eq!(request.headers["accept-encoding"], "gzip");
}

#[test]
fn proxy_variables_are_honoured() {
    let proxy = Server::new();
    proxy.set(
        &format!("http://{NOWHERE}{PATH}"),
        json!({"validators": []}),
    );
    assert_eq!(
        User::new()
            .with("HTTP_PROXY", &proxy.url)
            .run("validators --raw")
            .json(),
        json!({"validators": []})
    );
}

#[test]
fn ended_epochs_are_cached_for_each_server() {
    let (server, other) = (subnet::v6(), subnet::v6());
    let user = User::of(&server);
    let asked = |server: &Server| server.requests("/api/epoch/").len();
    let cold = user.run("analyze").json();
    assert_eq!(
        (user.run("analyze").json(), asked(&server)),
        (cold.clone(), 4)
    );
    user.run("analyze --no-cache").json();
    user.run(&format!("analyze --base-url {}", other.url))
        .json();
    assert_eq!((asked(&server), asked(&other)), (8, 4));

    let folder = user.place("cache_folder").join("replies-v1");
    for name in user.list(&folder) {
        let mut bytes = std::fs::read(folder.join(&name)).unwrap();
        bytes[40] ^= 1;
        user.write(folder.join(name), bytes);
    }
    assert_eq!((user.run("analyze").json(), asked(&server)), (cold, 12));
}

#[test]
fn a_running_epoch_is_not_cached() {
    let server = subnet::v6();
    server.once("/api/epoch/14", json!({"epoch": {"status": "in_progress"}}));
    let user = User::of(&server);
    assert_eq!(
        [13, 14].map(|_| user.run("analyze").json()["window"]["last_epoch"].clone()),
        [13, 14]
    );
}

#[test]
fn a_cache_that_cannot_be_written_is_only_a_miss() {
    let user = User::of(&subnet::v6());
    user.write(user.place("cache_folder"), "a file in the way");
    let run = user.run("analyze");
    assert_eq!(
        (&run.json()["summary"]["evaluated"], run.stderr.as_str()),
        (&json!(7), "")
    );
}
