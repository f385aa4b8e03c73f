//! A first script is right: one value stands behind every rendering, and `schema` describes it.

use crate::support::*;

fn demo(line: &str) -> Run {
    User::new().run(&format!("{line} --demo"))
}

#[test]
fn the_highest_score_is_found_by_number() {
    let best = demo("leaderboard --jq '.miners | max_by(.last_score).last_score'").json();
    let as_it_came = demo("leaderboard --raw").json();
    let quoted = column(&as_it_came["miners"], "last_score");
    let scores = quoted.as_array().unwrap().iter().filter_map(Value::as_str);
    let highest = scores.map(|it| it.parse().unwrap()).reduce(f64::max);
    assert_eq!(best.as_f64(), highest);
    assert!(as_it_came.get("missing").is_none());
}

#[test]
fn the_json_has_what_only_the_table_had() {
    for (line, list, key) in [
        ("winners", "takeovers", "pack_hash"),
        ("submissions", "submissions", "uid"),
        ("validators", "validators", "state"),
        ("queue", "queue", "queue_position"),
    ] {
        let result = demo(line).json();
        let values = column(&result[list], key);
        assert!(values.as_array().unwrap().iter().any(|it| !it.is_null()));
        assert_eq!(result["contest"]["state"], "running", "{line}");
        assert_eq!(result["missing"], json!([]), "{line}");
        assert!(result["warnings"].is_array(), "{line}");

        let csv = demo(&format!("{line} --format csv"));
        let header = csv.text().lines().next().unwrap();
        assert!(header.ends_with(key), "{header}");
        assert_eq!(
            csv.text().lines().count(),
            1 + values.as_array().unwrap().len()
        );
    }
}

#[test]
fn the_headers_of_csv_are_the_keys_of_json() {
    let row = &demo("winners").json()["takeovers"][0];
    let mut keys: Vec<_> = row.as_object().unwrap().keys().collect();
    let csv = demo("winners --format csv");
    let mut header: Vec<_> = csv.text().lines().next().unwrap().split(',').collect();
    keys.sort();
    header.sort_unstable();
    assert_eq!(keys, header);
}

#[test]
fn a_section_in_a_pipe_is_that_part_of_the_json() {
    let user = User::of(&healthy::server());
    let whole = user.run("analyze").json();
    assert_eq!(
        user.run("analyze --section scenarios").json(),
        whole["scenarios"]
    );
    assert_eq!(user.run("analyze --section paid").json(), Value::Null);

    let scores = user.run("matrix --section scores").json();
    assert!(scores[0]["rows"]["hotkey"].is_string() && scores[0]["value"].is_number());
}

#[test]
fn a_section_exists_in_every_format_whatever_the_data() {
    let user = User::of(&healthy::server());
    for format in ["json", "table", "csv", "markdown", "html"] {
        for (section, code) in [
            ("paid", 0),
            ("findings", 0),
            ("missing", 0),
            ("nonsense", 2),
        ] {
            let run = user.run(&format!("status --section {section} --format {format}"));
            assert_eq!(run.code, Some(code), "{run:#?}");
        }
    }
}

#[test]
fn raw_is_only_ever_the_whole_reply() {
    demo("winners --raw --section winners").fails("usage", "--raw");
    demo("logs --raw --show").fails("usage", "--raw");
    demo("audit --raw").fails("usage", "--raw");
    demo("status --raw --no-api").fails("unavailable", "--raw");
}

#[test]
fn schema_says_which_commands_write_or_pay() {
    let catalogue = User::new().run("schema").json();
    let commands = catalogue["commands"].as_array().unwrap();
    let those_that = |key: &str| -> Vec<_> {
        let found = commands.iter().filter(|it| it[key] == true);
        found.map(|it| it["name"].as_str().unwrap()).collect()
    };
    assert_eq!(those_that("pays"), ["submit"]);
    assert_eq!(
        those_that("writes").join(", "),
        "download, pack build, pack upload, submit, history sync, skills add, skills sync, \
         skills remove, soma upload, soma key add, soma key update, soma key delete"
    );

    let statement = commands.iter().find(|it| it["name"] == "statement");
    let flags = statement.unwrap()["flags"].as_array().unwrap();
    let save = flags.iter().find(|it| it["name"] == "--save").unwrap();
    assert_eq!(
        (&save["writes"], &save["value"]),
        (&json!(true), &json!("FILE"))
    );
}

#[test]
fn schema_describes_one_command_by_either_of_its_names() {
    let user = User::new();
    let schema = user.run("schema winners").json();
    assert_eq!(user.run("schema subnet winners --table").json(), schema);
    let row = &schema["properties"]["takeovers"]["items"]["properties"];
    assert_eq!(row["winner_score"]["type"], json!(["number", "null"]));

    user.run("schema pack").fails("usage", "pack check");
    user.run("schema nonsense").fails("usage", "no command");
}

#[test]
fn a_column_with_no_room_is_named() {
    assert_says(
        demo("validators --table").text(),
        &["lack of room: Hotkey, Model."],
    );
}

#[test]
fn a_section_has_the_same_rows_in_a_table_as_in_json() {
    for line in [
        "statements --section earnings",
        "statements --section unpinned-earnings",
        "explain 63 --section failed-tests",
        "epoch 1067 --section votes",
        "logs --miner 63 --show --section files",
        "logs --miner 63 --grep missing --scenario heap --section matches",
    ] {
        let rows: Value = demo(line).stdout.parse().unwrap();
        let markdown = demo(&format!("{line} --format markdown")).stdout;
        let drawn = markdown.lines().filter(|it| it.starts_with('|')).skip(2);
        assert_eq!(drawn.count(), rows.as_array().unwrap().len(), "{line}");
    }
}

#[test]
fn an_account_has_its_pay_and_an_audit_has_its_opening() {
    let account = &demo("statement --section accounts").json()[0];
    let hotkeys = column(&account["hotkeys"], "alloc_uusd");
    let paid = hotkeys.as_array().unwrap().iter().flat_map(Value::as_u64);
    assert_eq!(account["alloc_uusd"], paid.sum::<u64>());

    assert_eq!(demo("audit").document(4)["subnet"]["paid"][0]["uid"], 131);
}

#[test]
fn the_server_cannot_speak_for_our_keys() {
    let server = Server::new();
    server.set("/api/stats", json!({"totalReports": "1", "missing": "a"}));
    let run = User::of(&server).run("stats");
    assert_eq!(run.text().matches("missing").count(), 1, "{run:?}");
}
