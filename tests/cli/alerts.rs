//! Delivery: each event once, again if it failed, and never the address.

use std::process::Stdio;
use std::sync::mpsc;

use crate::support::hook::{Hook, SECRET};
use crate::support::*;

#[test]
fn a_test_alert_proves_the_wiring_without_the_api() {
    let hook = Hook::new();
    let user = User::new().with("TRAJRL_WEBHOOK", hook.url());
    let run = user.run("watch --test-alert --on outage");
    assert_eq!(run.json()["delivered_to"], json!(["the webhook"]));
    assert_eq!(hook.names(), ["test_alert"]);

    for line in ["watch --test-alert", "watch --once --on outage"] {
        User::new().run(line).fails("usage", "--webhook");
    }
    user.run("watch --once --on outages")
        .fails("usage", "finding_opened");
    user.run("watch --once --demo --on outage")
        .fails("usage", "--demo");

    // The setting does not make the demo's findings anyone's alerts.
    user.run("watch --once --demo").json();
    assert!(hook.names().is_empty());
}

#[test]
fn open_findings_are_told_on_the_first_run_and_not_again() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);

    let snapshot = user.run("watch --once").json();
    let told = hook.take();
    assert!(!told.is_empty() && told.iter().all(|it| it["event"] == "finding_opened"));
    assert_eq!(
        column(&json!(told), "detail"),
        column(&snapshot["findings"], "detail")
    );

    user.run("watch --once").json();
    assert!(hook.names().is_empty());
}

#[test]
fn an_outage_at_the_start_is_told_once_and_so_is_its_end() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    // Even the UID cannot be looked up.
    let line = "watch 8 --once --on outage,recovered";

    for expected in [&[][..], &["outage"], &[]] {
        server.once("/api/miners", Answer::new(403, ""));
        user.run(line).fails("unavailable", "403");
        assert_eq!(hook.names(), expected);
    }
    for expected in [&[][..], &["recovered"], &[]] {
        user.run(line).json();
        assert_eq!(hook.names(), expected);
    }

    user.run("watch 999 --once").fails("not_found", "999");
    assert!(hook.names().is_empty());
}

#[test]
fn a_failed_delivery_is_tried_again_in_order() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);

    hook.answer_once(Answer::new(204, ""));
    hook.answer_once(Answer::new(503, ""));
    let run = user.run("watch --once");
    let findings = column(&run.document(3)["findings"], "detail");
    assert_says(&run.stderr, &["could not deliver", "the webhook", "503"]);
    let tried = hook.take();
    assert_eq!(tried.len(), 2);

    user.run("watch --once").json();
    let rest = hook.take();
    assert_eq!(rest[0], tried[1]);
    let arrived = [&tried[..1], &rest].concat();
    assert_eq!(column(&json!(arrived), "detail"), findings);
}

#[test]
fn a_rate_limit_is_waited_out() {
    let hook = Hook::new();
    hook.answer_once(Answer::new(429, ""));
    let user = User::new().with("TRAJRL_WEBHOOK", hook.url());
    user.run("watch --test-alert").json();
    assert_eq!(hook.names(), ["test_alert"; 2]);
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be hurried")]
fn a_lasting_watch_outlasts_an_outage_at_its_start_and_a_webhook_that_hangs() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server).with("TRAJRL_TEST_INTERVAL_MS", 50);
    server.once("/api/miners", Answer::new(403, ""));
    server.once("/api/miners", Answer::new(403, ""));
    hook.answer_once(Answer::stalled());
    let (arrived, arrivals) = mpsc::channel();
    hook.route(move |_| {
        let _ = arrived.send(());
        Answer::new(204, "")
    });

    let mut command = user.command("watch 8 --on outage,recovered --timeout 3");
    let command = command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let wait = || arrivals.recv_timeout(std::time::Duration::from_secs(120));
    let _ = wait().and_then(|()| wait());
    child.kill().unwrap();
    child.wait().unwrap();

    assert_eq!(hook.names(), ["outage", "outage", "recovered"]);
}

#[test]
fn an_event_that_is_always_refused_stops_holding_up_the_rest() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);

    let mut counts = Vec::new();
    for _ in 0..5 {
        hook.answer_once(Answer::new(400, ""));
        user.run("watch --once").document(3);
        counts.push(hook.take().len());
    }
    assert!(matches!(counts[..], [1, 1, 1, (2..), 1]), "{counts:?}");
}

#[test]
fn the_oldest_events_are_given_up_when_too_many_or_too_large_wait() {
    for (count, length, kept) in [(1001, 1, 1000), (20, 1_000_000, 8)] {
        let (server, hook) = (subnet::v6(), Hook::new());
        let user = hook.user(&server);
        user.run("watch --once").json();
        hook.take();

        let path = hook::record_of(&user);
        let mut record: Value = serde_json::from_str(&user.read(&path)).unwrap();
        let event = |n| json!({"event": "outage", "n": n, "error": "x".repeat(length)});
        record["pending"] = (0..count)
            .map(|n| json!({"event": event(n), "refusals": 0}))
            .collect();
        user.write(&path, record.to_string());

        hook.answer_once(Answer::new(403, ""));
        let dropped = count - kept;
        let words = [
            format!("deliver {kept} events"),
            format!("gave up on {dropped} more"),
        ];
        assert_says(&user.run("watch --once").stderr, &[&words[0], &words[1]]);
        assert_eq!(hook.take()[0]["n"], dropped);
    }
}

#[test]
fn a_run_that_overlaps_another_delivers_nothing() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    let (arrived, arrival) = mpsc::channel();
    let (release, released) = mpsc::channel::<()>();
    let released = std::sync::Mutex::new(released);
    hook.route(move |_| {
        let _ = arrived.send(());
        let _ = released.lock().unwrap().recv();
        Answer::new(204, "")
    });

    let mut first = user.command("watch --once");
    let mut first = first.stdout(Stdio::null()).spawn().unwrap();
    arrival.recv().unwrap();
    let findings = user.run("watch --once").json()["findings"].clone();
    drop(release);

    assert!(first.wait().unwrap().success());
    assert_eq!(
        column(&json!(hook.take()), "detail"),
        column(&findings, "detail")
    );
}

#[test]
fn the_address_reaches_no_output_and_no_file() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    let elsewhere = Server::new();

    let mut runs = vec![user.run("config"), user.run("config --table")];
    for answer in [
        Answer::json(404, json!({"error": format!("no {}", hook.url())})),
        Answer::new(307, "").header("Location", format!("{}/{SECRET}", elsewhere.url)),
        Answer::dropped(),
        Answer::stalled(),
    ] {
        hook.answer_once(answer);
        let run = user.run("watch --test-alert --timeout 0.5");
        run.fails("unavailable", "could not deliver to the webhook");
        runs.push(run);
    }
    for address in [
        format!("http://{NOWHERE}/{SECRET}"),
        format!("ftp://{NOWHERE}/{SECRET}"),
        format!("{},{}", hook.url(), hook.url()),
    ] {
        let run = user.run(&format!("watch --test-alert --webhook {address}"));
        assert_ne!(run.code, Some(0));
        runs.push(run);
    }
    let misplaced = user.run(&format!("watch --test-alert {}", hook.url()));
    misplaced.fails("usage", "put --webhook before");
    runs.push(misplaced);
    hook.answer_once(Answer::dropped());
    runs.push(user.run("watch --once --record run.json"));

    let folder = user.place("data_folder").join("alerts");
    let mut texts = vec![user.read("run.json")];
    for name in user.list(&folder) {
        texts.extend([user.read(folder.join(&name)), name]);
    }
    texts.extend(runs.into_iter().flat_map(|run| [run.stdout, run.stderr]));
    for text in texts {
        assert!(!text.contains(SECRET) && !text.contains(hook.origin()));
    }
    assert_eq!(elsewhere.connections(), 0);
}

#[test]
fn settings_give_the_address_however_the_file_was_saved() {
    let hook = Hook::new();
    let user = User::new();
    let settings = format!(
        "[watch]\nwebhook = \"{}\"\non = [\"outage\", \"recovered\"]\n",
        hook.url()
    );

    for bytes in as_saved(&settings) {
        user.write(user.place("config_file"), bytes);
        user.run("watch --once").fails("unavailable", "could not");
    }
    assert_eq!(hook.names(), ["outage"]);
}

#[test]
fn a_record_that_cannot_be_read_is_left_as_it_is() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    user.run("watch --once").json();
    hook.take();
    let path = hook::record_of(&user);

    for (content, advice) in [(r#"{"version": 3}"#, "upgrade"), ("{", "delete it")] {
        user.write(&path, content);
        let run = user.run("watch --once");
        assert_eq!(run.code, Some(3));
        assert_says(&run.stderr, &[advice]);
        assert_eq!(user.read(&path), content);
    }
    assert!(hook.names().is_empty());
}

#[test]
fn a_record_of_version_1_opens_whole() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    user.run("watch --once").json();
    hook.take();

    let path = hook::record_of(&user);
    user.write(path, include_str!("../data/deliveries-v1.json"));
    user.run("watch --once").json();
    let told = hook.take();
    assert_eq!(told[0]["event"], "recovered");

    let summaries = column(&json!(told), "summary").to_string();
    assert_says(
        &summaries,
        &["The seat went from UID 9 to UID 7.", "backs UID 7."],
    );
    let about_weights = told.iter().filter(|it| it["kind"] == "weights_off_seat");
    assert_eq!(
        column(&about_weights.cloned().collect(), "event"),
        json!(["finding_closed"])
    );
}

#[test]
fn a_record_is_found_under_the_name_that_version_1_gave_it() {
    use sha2::{Digest, Sha256};

    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    user.run("watch --once").json();

    let kinds = "finding_opened,finding_closed,validator_silent,weights_changed,\
        hotkey_deregistered,submission_changed,seat_changed,spec_changed,epoch_ended,quorum_missed,\
        statement_failed,statement_stale,statement_unavailable,outage,recovered";
    let key = format!("{}\n{kinds}\n{}\n", hook.url(), server.url);
    let name = hex::encode(&Sha256::digest(key)[..16]) + ".json";
    assert!(hook::record_of(&user).ends_with(name));
}

#[test]
fn a_webhook_that_asks_for_a_pause_gets_no_post_until_it_is_over() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    hook.answer_once(Answer::new(429, "").header("Retry-After", "2"));
    let began = std::time::Instant::now();
    user.run("watch --test-alert").json();
    assert!(began.elapsed().as_secs() >= 2 && hook.names().len() == 2);

    hook.answer_once(Answer::new(429, "").header("Retry-After", "600"));
    for posts in [1, 0] {
        user.run("watch --once").document(3);
        assert_eq!(hook.names().len(), posts);
    }
}

#[test]
fn events_for_a_webhook_that_was_deleted_are_given_up_after_a_week() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    hook.route(|_| Answer::new(404, ""));
    for _ in 0..5 {
        user.run("watch --once").document(3);
        assert_eq!(hook.names().len(), 1);
    }

    let path = hook::record_of(&user);
    let mut record: Value = serde_json::from_str(&user.read(&path)).unwrap();
    for pending in record["pending"].as_array_mut().unwrap() {
        pending["event"]["at"] = json!(subnet::hours_ago(8.0 * 24.0));
    }
    user.write(&path, record.to_string());
    assert_says(&user.run("watch --once").stderr, &["gave up"]);
    user.run("watch --once").json();
    assert!(hook.names().is_empty());
}

#[test]
fn the_ping_follows_each_look_that_worked_and_stays_secret() {
    let (api, service) = (subnet::v6(), Server::new());
    let path = format!("/{SECRET}");
    service.set(&path, Answer::new(200, "OK"));
    let ping = format!("{}{path}", service.url);
    let user = User::of(&api).with("TRAJRL_PING", &ping);

    let mut runs = vec![
        user.run("watch --once"),
        user.run("config"),
        user.run("watch --once --demo"),
    ];
    runs.push(User::new().run(&format!("watch --once --ping {ping}")));
    assert_eq!(service.requests(&path).len(), 1);

    service.set(&path, Answer::new(404, &*ping));
    runs.push(user.run("watch --once --record run.json"));
    assert_says(&runs[4].stderr, &["could not call the address of --ping"]);
    assert_eq!(runs[4].code, Some(3));
    assert!(
        !(format!(
            "{:?}",
            runs.iter()
                .map(|it| [&it.stdout, &it.stderr])
                .collect::<Vec<_>>()
        ) + &user.read("run.json"))
            .contains(SECRET)
    );
}

#[cfg(unix)]
mod programs {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    fn write_script(user: &User, body: &str) {
        user.write(
            "my hook",
            format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{body}\n"),
        );
        std::fs::set_permissions(user.path("my hook"), PermissionsExt::from_mode(0o755)).unwrap();
    }

    #[test]
    fn a_program_gets_the_event_on_stdin_and_nothing_else() {
        const NAME: &str = "$(touch pwned); `touch pwned`";
        let (server, hook) = (subnet::v6(), Hook::new());
        server.edit("/api/validators", |reply| {
            reply["validators"][2]["name"] = json!(NAME);
        });
        let user = hook.user(&server);
        write_script(
            &user,
            "cat >> events; echo \"$#$TRAJRL_WEBHOOK\" > got; echo noise; echo noise >&2",
        );

        let run = user.run("watch --once --exec './my hook'");
        assert_eq!(run.json()["event"], "snapshot");
        assert!(!run.stderr.contains("noise"));

        let events = user.read("events");
        let events = events.lines().map(|it| serde_json::from_str(it).unwrap());
        let events: Vec<Value> = events.collect();
        assert_eq!(events, hook.take());
        assert!(events.iter().any(|event| event["name"] == NAME));
        assert_eq!(user.read("got"), "0\n");
        assert!(!user.path("pwned").exists());
    }

    #[test]
    fn a_program_that_is_absent_fails_or_hangs_is_reported() {
        let user = User::new();
        let line = "watch --test-alert --exec './my hook'";
        user.run(line).fails("usage", "executable");

        write_script(&user, "echo starting >&2; echo no mail server >&2; exit 7");
        user.run(line).fails("unavailable", "7: no mail server");
        let mut by_name = user.command("watch --test-alert --exec 'my hook'");
        let output = by_name.env("PATH", "/nowhere").output().unwrap();
        Run::of("by its name", output).fails("usage", "put ./ before its name");

        write_script(&user, "sleep 600");
        user.run(&format!("{line} --timeout 0.2"))
            .fails("unavailable", "stopped after 0.2 s");
    }

    #[test]
    fn the_dashboard_shows_a_failing_delivery_and_not_the_programs_output() {
        let user = User::of(&subnet::v6());
        write_script(&user, "echo noise; exit 1");

        let mut terminal = terminal::Terminal::start(&user, "watch --exec './my hook'", 80);
        let (code, screen) = terminal.wait_for("failing:").press("q").finish();
        assert_eq!(code, Some(0));
        assert!(!screen.contains("noise"));
    }
}
