//! What is news from one run of `watch --once` to the next. Data that is missing never is.

use crate::support::hook::Hook;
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
        let (server, hook) = (subnet::v6(), Hook::new());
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
    cron.user.run(&cron.line).fails("not_found", "birch");
    assert_eq!(cron.hook.names(), ["outage"]);
}

#[test]
fn a_chain_that_cannot_be_reached_is_an_outage() {
    let (server, hook) = (subnet::v6(), Hook::new());
    let user = hook.user(&server);
    user.run("watch --once --chain --on outage").json();
    assert_eq!(hook.names(), ["outage"]);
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
    cron.server
        .once("/api/v2/winner/current", Answer::new(403, ""));
    assert_eq!(column(&json!(cron.run()), "event"), json!(["outage"]));

    let news = json!(cron.run());
    assert_eq!(column(&news, "event"), json!(["recovered", "seat_changed"]));
    assert_eq!(news[1]["from"]["hotkey"], hotkey(7));
}
