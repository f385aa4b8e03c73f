//! `statement` against a provider, well or sick, and the other commands that mention statements.

use crate::support::miner::Miner;
use crate::support::neurons::Metagraph;
use crate::support::statements::*;
use crate::support::*;

fn user_of(provider: &Server) -> User {
    trusting(User::new(), provider)
}

fn warning_kinds(run: &Run) -> Value {
    column(&run.json()["warnings"], "kind")
}

#[test]
fn the_latest_is_checked_against_the_tempo_before_and_can_be_saved() {
    let provider = provider([99, 100]);
    let user = user_of(&provider);
    let report = user.run("statement --save s.json").json();
    assert_eq!(report["tempo"], 100);
    assert_eq!(report["unchecked"], json!(["owner:recycle"]));
    assert_eq!(report["is_stale"], false);
    user.run("statement --save s.json")
        .fails("invalid_input", "already exists");

    let asked = provider.requests("/").len();
    assert_eq!(
        user.run("statement s.json").json()["digest"],
        report["digest"]
    );
    assert_eq!(provider.requests("/").len(), asked);
}

#[test]
fn a_debt_lost_across_a_gap_is_warned_of() {
    let provider = provider([97]);
    let changes = json!({"/accounts/2/opening_uusd": 0, "/accounts/2/closing_uusd": 0});
    publish_latest(&provider, sealed(&changed(statement(100), &changes)));

    for line in ["statement", "statements --tempos 4"] {
        let run = user_of(&provider).run(line);
        assert_eq!(warning_kinds(&run), json!(["debt_across_gap"]));
    }
}

#[test]
fn only_the_latest_can_be_stale() {
    let user = user_of(&provider([96, 97]));
    for line in ["statement", "statements --tempos 2"] {
        assert_eq!(warning_kinds(&user.run(line)), json!(["stale_statement"]));
    }
    assert_eq!(warning_kinds(&user.run("statement 97")), json!([]));
}

#[test]
fn a_latest_that_is_older_than_one_already_seen_is_named() {
    let provider = provider([97, 98, 99, 100]);
    let user = trusting(User::of(&stopped_contest()), &provider);
    let first = user.run("statement").json();
    assert_eq!(first["newer_tempo_seen"], Value::Null);

    let served = user.run("statement 99 --save 99.json");
    assert_eq!(warning_kinds(&served), json!([]));
    provider.set(&path("latest"), Answer::new(200, user.read("99.json")));
    for line in ["statement", "statements --tempos 2"] {
        let run = user.run(line);
        assert_eq!(warning_kinds(&run), json!(["older_statement"]));
        assert_eq!(run.json()["newer_tempo_seen"], 100);
        assert_eq!(run.json()["is_stale"], true);
    }
    let words = ["of tempo 99, is older than one already seen, of tempo 100"];
    assert_says(&user.run("status --table").stderr, &words);
}

#[test]
fn stored_digests_tell_the_newest_tempo_but_not_an_unpinned_one_to_a_pinned_run() {
    let provider = provider([99, 100]);
    let good = sealed(&statement(100));
    publish_latest(&provider, by_a_stranger(&statement(5000)));
    let user = User::new().with("TRAJRL_API", &provider.url);
    user.run("statement").json();

    publish_latest(&provider, good);
    assert_eq!(user.run("statement").json()["newer_tempo_seen"], 5000);
    let user = trusting(user, &provider);
    assert_eq!(warning_kinds(&user.run("statement")), json!([]));

    let folder = user.place("data_folder").join("statement-digests");
    let stored = json!({
        "version": 1, "provider": provider.url, "netuid": 11, "digests": {"101": "ab"},
    });
    user.write(folder.join(&user.list(&folder)[0]), stored.to_string());
    assert_eq!(user.run("statement").json()["newer_tempo_seen"], 101);
}

#[test]
fn a_second_statement_for_one_tempo_is_noticed() {
    let provider = provider([99, 100]);
    let user = user_of(&provider);
    assert_eq!(warning_kinds(&user.run("statement")), json!([]));

    let second = sealed(&changed(statement(99), &json!({"/catalog_version": 2})));
    user.write("theirs.json", second.to_string());
    publish(&provider, second);
    for line in [
        "statement theirs.json",
        "statements --tempos 2 --no-cache",
        "statement 99",
    ] {
        assert_eq!(warning_kinds(&user.run(line)), json!(["digest_changed"]));
    }

    let folder = user.place("data_folder").join("statement-digests");
    let file = folder.join(&user.list(&folder)[0]);
    user.write(&file, r#"{"version": 2}"#);
    assert_eq!(
        warning_kinds(&user.run("statement")),
        json!(["digests_not_kept"])
    );
    assert_eq!(user.read(&file), r#"{"version": 2}"#);
}

#[test]
fn a_sick_provider_is_not_a_failed_statement() {
    for (answer, kind, words) in [
        (
            Answer::new(404, ""),
            "not_found",
            "no statement for tempo 100",
        ),
        (Answer::new(503, ""), "unavailable", "provider's own check"),
        (Answer::new(403, ""), "unavailable", "403"),
        (Answer::new(200, "<html>"), "unavailable", "a web page"),
        (
            json!({"error": "no database"}).into(),
            "unavailable",
            "no database",
        ),
        (
            sealed(&statement(99)).into(),
            "unavailable",
            "tempo 99 instead",
        ),
        (
            Answer::new(200, " ".repeat((4 << 20) + 1)),
            "refused",
            "4 MiB",
        ),
    ] {
        let provider = Server::new();
        provider.set(&path(100), answer);
        user_of(&provider).run("statement 100").fails(kind, words);
    }

    let provider = provider([100]);
    provider.set(&path(99), Answer::new(403, ""));
    let report = user_of(&provider).run("statement --strict").document(3);
    assert_eq!(report["unchecked"][1], "continuity");
}

#[test]
fn with_an_api_of_ones_own_no_provider_is_assumed() {
    let user = User::new().with("TRAJRL_API", "");
    let provider_in = |config: Value| {
        let mut rows = config["settings"].as_array().unwrap().iter();
        rows.find(|row| row["name"] == "provider_url").unwrap()["value"].clone()
    };
    // Only `config` is run, as it asks no server whatever it finds.
    assert_eq!(provider_in(user.run("config").json()), Value::Null);
    let usual = user.run("config --base-url https://trajrl.com").json();
    assert_eq!(provider_in(usual), "https://provider.trajrl.com");
}

#[test]
fn a_recorded_run_is_replayed_without_its_provider() {
    let provider = provider([96, 98, 99, 100]);
    let user = user_of(&provider);
    user.run("statement").json();
    let recorded = user.run("statements --last 4h --record run.json").json();
    user.run("status --record none.json");

    let user = user.with("TRAJRL_API", format!("http://{NOWHERE}"));
    assert_eq!(
        user.run("statements --last 4h --replay run.json").json(),
        recorded
    );
    user.run("statement --replay none.json")
        .fails("unavailable", "holds no statement");
}

#[test]
fn validators_weights_are_matched_to_recent_statements() {
    let provider = provider([100]);
    // In tempo 99 the whale's hotkey was one that has since left, so its weight goes to the owner.
    let changes = json!({"/accounts/0/hotkeys/0/hotkey": "left", "/weights/1/0": "left"});
    publish(&provider, sealed(&changed(statement(99), &changes)));

    let mut subnet = Metagraph::of(10);
    subnet.validator(5, 500, &[(0, 65535), (1, 18204), (2, 7282)]);
    subnet.validator(6, 400, &[(0, 65535), (2, 5699)]);
    subnet.validator(7, 300, &[(0, 65535)]);
    subnet.validator(8, 200, &[(0, 65535), (1, 18204), (2, 7300)]);
    subnet.validator(9, 100, &[]).dividends = 0.1;
    let miner = Miner::new();
    subnet.put_on(&miner.node);
    let user = trusting(User::of(&subnet::v6()), &provider).with("TRAJRL_NETWORK", &miner.node.url);

    for line in ["statement --chain", "statements --chain"] {
        let validators = &user.run(line).json()["chain"]["validators"];
        assert_eq!(
            column(validators, "follows"),
            json!([100, 99, null, null, null])
        );
        assert_eq!(
            column(validators, "state"),
            json!(["follows", "follows", "recycles", "differs", "no_weights"])
        );
    }
    assert_says(
        user.run("statement 99 --chain --table").text(),
        &[
            "Birch follow no statement 20.0%",
            "Cedar follow tempo 99 0.0%",
            "all to the owner 8.0%",
        ],
    );

    publish(&provider, forged(&statement(99)));
    let report = user.run("statement 99 --chain").document(4);
    assert_eq!(report["chain"]["validators"][0]["state"], "unknown");
}

/// No epoch runs, and no pack waits.
fn stopped_contest() -> Server {
    let api = subnet::v6();
    api.edit("/api/challenge/state", |state| {
        state["current_epoch"] = Value::Null
    });
    api
}

#[test]
fn status_and_analyze_add_the_statement_only_when_the_contest_has_stopped() {
    let provider = provider([99, 100]);
    for line in ["status", "analyze"] {
        let report = trusting(User::of(&subnet::v6()), &provider)
            .run(line)
            .json();
        assert_eq!(report["contest"]["state"], "running");
    }
    assert!(provider.requests("/").is_empty());

    let user = trusting(User::of(&stopped_contest()), &provider);
    for line in ["status", "analyze"] {
        assert_eq!(user.run(line).json()["statement"]["valid"], true);
        assert_says(
            user.run(&format!("{line} --table")).text(),
            &["of tempo 100, is valid", "$28.00", "`trajrl statements`"],
        );
    }

    publish_latest(&provider, forged(&statement(100)));
    assert_says(user.run("status --table").text(), &["FAILS on signature"]);
}

#[test]
fn status_does_without_a_provider_that_is_absent_or_slow() {
    for answer in [Answer::new(404, ""), Answer::stalled()] {
        let provider = Server::new();
        provider.set(&path("latest"), answer);
        let run = trusting(User::of(&stopped_contest()), &provider).run("status --strict");
        assert_eq!(run.json()["statement"], Value::Null);
        assert_eq!(run.stderr, "");
        assert_eq!(provider.requests("/").len(), 1);
    }
}
