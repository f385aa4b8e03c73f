//! A failed or stale statement, in `metrics` and `watch`.

use crate::support::hook::Hook;
use crate::support::statements::*;
use crate::support::*;

#[track_caller]
fn assert_samples(user: &User, expected: &[&str]) {
    let run = user.run("metrics");
    let lines = run.text().lines();
    let samples = lines.filter_map(|line| line.strip_prefix("trajrl_statement_"));
    assert_eq!(samples.collect::<Vec<_>>(), expected);
}

#[test]
fn with_no_signer_pinned_the_provider_is_left_alone() {
    let provider = provider([100]);
    let user = User::of(&subnet::v6()).with("TRAJRL_API", &provider.url);
    assert_samples(&user, &[]);
    assert_eq!(user.run("watch --once").json().get("statement"), None);
    assert!(provider.requests("/").is_empty());

    for line in ["metrics", "watch --once"] {
        let run = user.run(&format!("{line} --master-hotkey 5Grw"));
        assert_eq!(run.code, Some(2), "{run:?}");
    }
}

#[test]
fn metrics_follow_the_latest_statement_even_when_the_api_is_gone() {
    let provider = provider([99, 100]);
    let user = trusting(User::of(&Server::new()), &provider);
    assert_samples(&user, &["stale 0", "tempo 100", "up 1", "valid 1"]);

    publish_latest(&provider, forged(&statement(100)));
    assert_samples(&user, &["tempo 100", "up 1", "valid 0"]);
    publish_latest(&provider, sealed(&statement(90)));
    assert_samples(&user, &["stale 1", "tempo 90", "up 1", "valid 1"]);

    provider.set(&path("latest"), Answer::new(403, ""));
    assert_samples(&user, &["up 0"]);
    let run = trusting(User::of(&subnet::v6()), &provider).run("metrics --strict");
    assert_eq!(run.code, Some(3));
    assert_says(&run.stderr, &["missing the latest statement"]);
}

#[test]
fn watch_tells_each_trouble_once() {
    let provider = provider([99, 100]);
    let hook = Hook::new();
    let user = trusting(hook.user(&subnet::v6()), &provider);
    assert_eq!(user.run("watch --once").json()["statement"]["valid"], true);
    assert_says(
        user.run("watch --once --table").text(),
        &["of tempo 100, is valid"],
    );
    assert!(
        hook.names()
            .iter()
            .all(|name| !name.starts_with("statement"))
    );

    let failed = Answer::from(forged(&statement(101)));
    for (answer, news) in [
        (failed.clone(), vec!["statement_failed"]),
        (Answer::new(403, ""), vec!["statement_unavailable"]),
        (failed, vec!["recovered"]),
        (forged(&statement(102)).into(), vec!["statement_failed"]),
        (sealed(&statement(90)).into(), vec!["statement_stale"]),
    ] {
        provider.set(&path("latest"), answer);
        user.run("watch --once").json();
        user.run("watch --once").json();
        assert_eq!(hook.names(), news);
    }
}

#[test]
fn a_provider_that_goes_back_one_tempo_raises_the_alarm() {
    let provider = provider([98, 99, 100]);
    let hook = Hook::new();
    let user = trusting(hook.user(&subnet::v6()), &provider);
    user.run("watch --once").json();
    hook.take();

    publish_latest(&provider, sealed(&statement(99)));
    assert_samples(&user, &["stale 1", "tempo 99", "up 1", "valid 1"]);
    user.run("watch --once").json();
    let events = json!(hook.take());
    assert_eq!(column(&events, "event"), json!(["statement_stale"]));
    assert_eq!(events[0]["newer_tempo_seen"], 100);
}

#[test]
fn watch_tells_of_a_failed_statement_even_when_the_api_is_gone() {
    let provider = Server::new();
    publish_latest(&provider, forged(&statement(100)));
    let hook = Hook::new();
    trusting(hook.user(&Server::new()), &provider).run("watch --once");

    let events = json!(hook.take());
    assert_eq!(column(&events, "event"), json!(["statement_failed"]));
    assert_eq!(events[0]["failures"][0]["rail"], "signature");
    assert_eq!(
        events[0]["summary"],
        "The statement of tempo 100 fails on signature."
    );
}
