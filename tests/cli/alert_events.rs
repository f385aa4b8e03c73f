//! What is news from one run of `watch --once` to the next. Data that is missing never is.

use crate::support::hook::{self, Hook};
use crate::support::subnet::{self, hotkey, hours_ago};
use crate::support::*;

const CEDAR: usize = 2;

/// A user whose first run is behind them.
struct Cron {
    server: Server,
    hook: Hook,
    user: User,
    line: String,
}

impl Cron {
    fn start(flags: &str) -> Self {
        Self::of(subnet::v6(), flags)
    }

    fn of(server: Server, flags: &str) -> Self {
        let hook = Hook::new();
        let cron = Self {
            user: hook.user(&server),
            line: format!("watch --once {flags}"),
            server,
            hook,
        };
        cron.run();
        cron
    }

    fn run(&self) -> Vec<Value> {
        self.user.run(&self.line).json();
        self.hook.take()
    }

    /// Each event's name, with its finding's kind or else its source.
    fn news(&self) -> Vec<String> {
        let in_words = |it: Value| {
            let detail = it["kind"].as_str().or(it["source"].as_str());
            format!(
                "{} {}",
                it["event"].as_str().unwrap(),
                detail.unwrap_or("-")
            )
        };
        self.run().into_iter().map(in_words).collect()
    }

    #[track_caller]
    fn assert_no_news(&self) {
        assert_eq!(json!(self.run()), json!([]));
    }

    fn set_cedars(&self, key: &'static str, value: Value) {
        self.server.edit("/api/validators", move |reply| {
            reply["validators"][CEDAR][key] = value.clone();
        });
    }

    fn edit_roster(&self, change: fn(&mut Vec<Value>)) {
        self.server.edit("/api/miners", move |reply| {
            change(reply["miners"].as_array_mut().unwrap());
        });
    }
}

#[test]
fn a_finding_closes_only_on_evidence_and_can_open_again() {
    let cron = Cron::start("--on finding_opened,finding_closed");

    // Each of these hides Cedar's weights_off_seat from one audit.
    for path in ["/api/validators", "/api/v2/winner/current"] {
        cron.server.once(path, Answer::new(403, ""));
        cron.assert_no_news();
    }
    let seat = json!({"winner": {"hotkey": hotkey(7), "uid": null}});
    cron.server.once("/api/v2/winner/current", seat);
    cron.assert_no_news();
    let short_list = json!({"validators": [{"hotkey": hotkey(0), "lastSeen": hours_ago(0.1)}]});
    cron.server.once("/api/validators", short_list);
    let news = cron.run();
    assert!(news.iter().all(|event| event["event"] != "finding_closed"));
    cron.run();
    cron.set_cedars("weightTargets", Value::Null);
    cron.assert_no_news();

    for (uid, name) in [(7, "finding_closed"), (74, "finding_opened")] {
        cron.set_cedars("weightTargets", json!([uid]));
        let news = json!(cron.run());
        assert_eq!(column(&news, "event"), json!([name]));
        assert_eq!(news[0]["kind"], "weights_off_seat");
        assert_eq!(news[0]["hotkey"], hotkey(6));
        cron.assert_no_news();
    }
}

#[test]
fn an_epochs_finding_that_leaves_the_window_is_no_news() {
    let cron = Cron::start("--no-cache --on finding_opened,finding_closed");
    let has_missed_quorum = || {
        let snapshot = User::of(&cron.server).run("watch --once").json();
        snapshot["findings"].to_string().contains("quorum_missed")
    };
    assert!(has_missed_quorum());

    let votes = subnet::VALIDATORS.map(|uid| subnet::vote(uid, 15, Some([0.5, 0.5])));
    let newer = subnet::epoch(15, 0.1, 8, Some(1.0), "winner_held", votes.to_vec());
    cron.server.set("/api/epoch/15", newer);
    cron.server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["id"] = json!(16);
    });
    for id in 11..=14 {
        cron.server.edit(&format!("/api/epoch/{id}"), |reply| {
            reply["epoch"]["finalized_at"] = json!(hours_ago(25.0));
        });
    }
    cron.server.edit("/api/winner/history", |reply| {
        for row in reply["history"].as_array_mut().unwrap() {
            row["recorded_at"] = json!(hours_ago(25.0));
        }
    });
    assert!(!has_missed_quorum());
    let news = cron.run();
    assert!(news.iter().all(|event| event["kind"] != "quorum_missed"));
}

#[test]
fn weights_change_only_from_known_to_newer() {
    let cron = Cron::start("--on weights_changed");
    for unknown in [json!([]), json!([7, "x"]), json!([74])] {
        cron.set_cedars("weightTargets", unknown);
        cron.assert_no_news();
    }

    cron.set_cedars("weightTargets", json!([8, 7]));
    cron.set_cedars("lastSetWeightsAt", json!(hours_ago(0.1)));
    let news = json!(cron.run());
    assert_eq!(column(&news, "from"), json!([[74]]));
    assert_eq!(
        news[0]["summary"],
        "Cedar moved its weight from UID 74 to UID 7, 8."
    );

    cron.set_cedars("weightTargets", json!([74]));
    cron.set_cedars("lastSetWeightsAt", json!(hours_ago(2.0)));
    cron.assert_no_news();
}

#[test]
fn a_hotkey_is_deregistered_once_another_has_its_uid() {
    for own in ["8".to_owned(), hotkey(8)] {
        let cron = Cron::start(&format!("{own} --on hotkey_deregistered"));
        if own != "8" {
            cron.server.once("/api/miners", Answer::new(403, ""));
            cron.assert_no_news();
            let short_list = json!({"miners": [{"uid": 0, "hotkey": hotkey(0)}]});
            cron.server.once("/api/miners", short_list);
            cron.assert_no_news();
        }

        cron.edit_roster(|rows| rows[3]["hotkey"] = json!(hotkey(103)));
        cron.assert_no_news();

        cron.edit_roster(|rows| rows[8]["hotkey"] = json!(hotkey(108)));
        let news = json!(cron.run());
        assert_eq!(column(&news, "hotkey"), json!([hotkey(8)]));
        assert_eq!(news[0]["replaced_by"], hotkey(108));
        cron.assert_no_news();
    }
}

#[test]
fn a_validator_narrows_the_events_and_its_loss_is_told() {
    let cron = Cron::start("--validator birch");
    cron.set_cedars("weightTargets", json!([8]));
    cron.set_cedars("lastSeen", json!(hours_ago(9.0)));
    cron.assert_no_news();

    cron.user
        .run("watch --once --validator birhc")
        .fails("not_found", "birhc");
    assert!(cron.hook.names().is_empty());

    cron.server.edit("/api/validators", |reply| {
        reply["validators"].as_array_mut().unwrap().remove(1);
    });
    assert_eq!(cron.news(), ["finding_opened unlisted_validator"]);
    cron.assert_no_news();
}

#[test]
fn a_validator_that_is_absent_is_named_and_the_others_are_still_watched() {
    let (server, hook) = (healthy::server(), Hook::new());
    let user = hook.user(&server);
    let line = format!("watch --once --validator {} --validator Cedar", hotkey(200));
    user.run(&line).json();
    assert_says(&hook.take()[0]["summary"].to_string(), &[&hotkey(200)]);

    server.edit("/api/validators", |reply| {
        reply["validators"][CEDAR]["lastSeen"] = json!(hours_ago(2.0));
        reply["validators"][CEDAR]["lastEvalAt"] = json!(hours_ago(2.0));
    });
    user.run(&line).json();
    assert_eq!(
        column(&json!(hook.take()), "kind"),
        json!(["offline_validator"])
    );
}

#[test]
fn a_validator_whose_row_has_gone_is_a_finding_though_its_votes_remain() {
    let server = healthy::server();
    server.edit("/api/validators", |reply| {
        reply["validators"].as_array_mut().unwrap().remove(1);
    });
    let (user, flag) = (User::of(&server), format!("--validator {}", hotkey(1)));

    let audit = user.run(&format!("audit {flag}")).document(4);
    assert_eq!(
        column(&audit["findings"], "kind"),
        json!(["unlisted_validator"])
    );
    assert_says(
        user.run(&format!("metrics {flag}")).text(),
        &["trajrl_audit_findings 1"],
    );
}

#[test]
fn an_incident_ends_whatever_else_is_unknown_and_the_next_is_told() {
    let cron = Cron::of(healthy::server(), "");
    for (seen, news) in [
        (2.0, "opened"),
        (0.1, "closed"),
        (2.0, "opened"),
        (0.1, "closed"),
    ] {
        cron.set_cedars("lastSeen", json!(hours_ago(seen)));
        cron.set_cedars("lastEvalAt", json!(hours_ago(seen)));
        assert_eq!(cron.news(), [format!("finding_{news} offline_validator")]);
        cron.set_cedars("llmModel", Value::Null);
        cron.assert_no_news();
    }

    for (set, news) in [(120.0, "opened"), (0.1, "closed"), (30.0, "opened")] {
        cron.set_cedars("lastSetWeightsAt", json!(hours_ago(set)));
        assert_eq!(cron.news(), [format!("finding_{news} stale_weights")]);
        cron.server.edit("/api/validators", |reply| {
            reply["validators"].as_array_mut().unwrap().truncate(4);
        });
    }
}

#[test]
fn an_endpoint_that_flaps_has_one_outage() {
    let cron = Cron::of(healthy::server(), "");
    let mut news = Vec::new();
    for has_failed in [
        true, false, true, false, true, false, true, false, false, false,
    ] {
        if has_failed {
            cron.server.once("/api/queue", Answer::new(403, ""));
        }
        news.push(cron.news().concat());
    }
    assert_eq!(
        news,
        [
            "",
            "",
            "outage api",
            "",
            "",
            "",
            "",
            "",
            "recovered api",
            ""
        ]
    );
}

#[test]
fn a_dead_node_does_not_silence_the_api() {
    let cron = Cron::of(healthy::server(), "--chain");
    assert_eq!(cron.news(), ["outage chain"]);

    for (set, news) in [(120.0, "opened"), (0.1, "closed")] {
        cron.set_cedars("lastSetWeightsAt", json!(hours_ago(set)));
        assert_eq!(cron.news(), [format!("finding_{news} stale_weights")]);
    }
}

#[test]
fn epochs_that_have_left_the_window_are_counted() {
    let cron = Cron::of(healthy::server(), "--on epoch_ended");
    let path = hook::record_of(&cron.user);
    let mut record: Value = serde_json::from_str(&cron.user.read(&path)).unwrap();
    record["memory"]["contest"]["told_up_to"] = json!(9);
    cron.user.write(path, record.to_string());

    let news = cron.run();
    assert_eq!((news.len(), &news[0]["passed_over"]), (12, &json!(10)));
}

#[test]
fn a_halt_is_one_event_and_closes_nothing() {
    let cron = Cron::start("");
    cron.server.edit("/api/validators", |reply| {
        for row in reply["validators"].as_array_mut().unwrap() {
            row["lastSeen"] = json!(hours_ago(1.0));
        }
    });
    let news = json!(cron.run());
    assert_eq!(column(&news, "kind"), json!(["subnet_halted"]));
}

#[test]
fn a_look_at_an_earlier_time_is_no_news() {
    let cron = Cron::start("");
    cron.server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["id"] = json!(13);
    });
    cron.set_cedars("weightTargets", json!([7]));
    cron.assert_no_news();
}

#[test]
fn a_change_during_an_outage_is_told_after_it() {
    let cron = Cron::start("--on outage,recovered,seat_changed");
    cron.server.edit("/api/v2/winner/current", |reply| {
        reply["winner"]["hotkey"] = json!(hotkey(9));
    });
    for expected in [&[][..], &["outage api"]] {
        cron.server
            .once("/api/v2/winner/current", Answer::new(403, ""));
        assert_eq!(cron.news(), expected);
    }

    assert_eq!(cron.run()[0]["from"]["hotkey"], hotkey(7));
    assert_eq!(cron.news(), ["recovered api"]);
}
