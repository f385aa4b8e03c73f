//! Each form that a reply may take.

use crate::support::subnet::{self, hotkey};
use crate::support::*;

fn validators(body: &str) -> User {
    let server = Server::new();
    server.set("/api/validators", Answer::new(200, body));
    User::of(&server)
}

#[test]
fn every_field_and_value_is_passed_on() {
    let body = r#"{"z":1,"validators":[{"new":{"big":123456789012345678901234567890,"exact":0.10},"name":"北辰"}],"a":null}"#;
    let printed = validators(body).run("validators --raw");
    assert_eq!(printed.text().split_whitespace().collect::<String>(), body);
    assert!(printed.text().starts_with("{\n  \"z\": 1,"));
}

#[test]
fn numbers_may_be_strings_and_fields_null_or_absent() {
    let rows = json!({"validators": [
        {"uid": "0", "name": "Aster", "stake": "1234.5", "weightTargets": ["7", null], "lastSeen": "soon"},
        {"uid": null, "name": "Birch", "stake": "lots", "weightTargets": null}, {}, null,
    ]});
    let page = validators(&rows.to_string()).run("validators --table");
    assert_says(
        page.text(),
        &["0 Aster offline 1,234 - - 7", "- Birch offline - - -"],
    );
}

#[test]
fn a_report_is_the_same_with_every_number_a_string() {
    fn stringify(value: &mut Value) {
        match value {
            Value::Number(number) => *value = number.to_string().into(),
            Value::Array(items) => items.iter_mut().for_each(stringify),
            Value::Object(members) => members.values_mut().for_each(stringify),
            _ => {}
        }
    }
    let server = subnet::v6();
    let user = User::of(&server);
    let before = user.run("analyze --no-cache").json();
    let epochs = (10..15).map(|id| format!("epoch/{id}"));
    for path in ["validators", "miners", "winner/history", "winners"]
        .map(String::from)
        .into_iter()
        .chain(epochs)
    {
        server.edit(&format!("/api/{path}"), stringify);
    }
    assert_eq!(user.run("analyze --no-cache").json(), before);
}

#[test]
fn an_unknown_status_is_counted_as_it_is() {
    let server = subnet::v6();
    server.set(
        "/api/submissions",
        json!({"submissions": [{"evalStatus": "on_hold"}, {"minerHotkey": hotkey(1)}]}),
    );
    let counts = &User::of(&server).run("status").json()["summary"]["submissions"];
    assert_eq!(column(counts, "status"), json!([null, "on_hold"]));
}

#[test]
fn a_fallbacks_message_is_passed_on() {
    let run = validators(r#"{"validators": [], "message": "Database unavailable"}"#)
        .run("validators --table");
    assert_says(run.text(), &["is not reliable"]);
    assert_says(&run.stderr, &["the server says: Database unavailable"]);
}

#[test]
fn a_very_long_name_is_cut_in_a_report() {
    let server = subnet::v6();
    server.edit("/api/validators", |reply| {
        reply["validators"][0]["name"] = json!("é".repeat(1 << 20))
    });
    let report = User::of(&server).run("validator 0").stdout;
    assert!(report.contains(&"é".repeat(128)) && !report.contains(&"é".repeat(129)));
}

#[test]
fn nonsense_is_never_an_empty_result() {
    for (body, words) in [
        ("<!DOCTYPE html>", "a web page"),
        ("", "not JSON"),
        (r#"{"validators": [{"#, "not JSON"),
        (&format!("[{}0]", "0,".repeat(100_000)), "100,000 values"),
        ("[]", "not a JSON object"),
        ("{}", "no `validators`"),
        (r#"{"validators": "none"}"#, "expected a list"),
        (r#"{"validators": [7]}"#, "expected an object"),
        (r#"{"error": "db down", "validators": []}"#, "db down"),
        (
            r#"{"success": false, "validators": []}"#,
            "reports a failure",
        ),
    ] {
        validators(body)
            .run("validators")
            .fails("unavailable", words);
    }
}

#[test]
fn text_from_outside_cannot_steer_the_terminal() {
    let user = validators(
        r#"{"validators": [{"name": "a\u001b[2J\u009b\n\u202e\ud800"}], "message": "\u001b]0;x\u0007"}"#,
    );
    let (page, json) = (
        user.run("validators --detail --table --color always"),
        user.run("validators"),
    );
    assert_says(page.text(), &[r"a\x1b[2J\x9b\n\u{202e}"]);
    assert_says(&page.stderr, &[r"\x1b]0;x\x07"]);
    assert_says(json.text(), &[r"a\u001b[2J\u009b\n\u202e"]);
}

#[test]
fn a_list_of_validators_has_a_limit() {
    let server = subnet::v6();
    let rows = Vec::from_iter((0..1025).map(|uid| json!({"hotkey": format!("h{uid}")})));
    server.set("/api/validators", json!({"validators": rows}));

    User::of(&server)
        .run("validators")
        .fails("unavailable", "limit of 1024 validators");
}
