//! The user's own SQL.

use std::fs;

use crate::support::history::{self, query, synced};
use crate::support::*;

#[test]
fn rows_are_objects_and_no_column_is_lost() {
    let user = synced(&subnet::v6());
    let result = user
        .run("history query \"SELECT 1 AS n, -2.5 AS n, NULL AS none, x'00ff' AS b;\"")
        .json();

    assert_eq!(result["columns"], json!(["n", "n_2", "none", "b"]));
    assert_eq!(
        result["rows"],
        json!([{"n": 1, "n_2": -2.5, "none": null, "b": "00ff"}])
    );
    assert_eq!(
        query(&user, "SELECT id FROM epochs WHERE id < 0"),
        json!([])
    );
    assert_eq!(
        query(&user, "SELECT name FROM pragma_table_info('packs')"),
        json!([["pack_hash"], ["json"]])
    );
    assert_eq!(
        query(
            &user,
            "SELECT value FROM heartbeats, json_each(weight_targets) WHERE uid = 6"
        ),
        json!([[74]])
    );
}

#[test]
fn a_table_shortens_keys_and_shows_text_as_text() {
    let user = synced(&subnet::v6());
    let sql = "SELECT id, challenger, pack_hash, score, char(27) || '[2J' AS text FROM epochs";
    let run = user.run(&format!("history query --table \"{sql}\""));
    insta::assert_snapshot!(run.text());
}

#[test]
fn a_query_can_only_read() {
    let user = synced(&subnet::v6());
    let before = fs::read(history::file(&user)).unwrap();

    for sql in [
        "DELETE FROM epochs",
        "WITH one AS (SELECT 1) UPDATE epochs SET score = 0 RETURNING id",
        "DROP TABLE votes",
        "CREATE TEMP TABLE copy AS SELECT 1",
        "ATTACH 'other.db' AS other",
        "VACUUM INTO 'other.db'",
        "PRAGMA user_version = 9",
        "PRAGMA journal_mode = DELETE",
        "PRAGMA query_only = OFF",
        "BEGIN EXCLUSIVE",
    ] {
        user.run(&format!("history query \"{sql}\""))
            .fails("refused", "only read");
    }
    user.run("history query 'SELECT 1; SELECT 2'")
        .fails("usage", "one statement");
    assert_eq!(
        user.run("history query \"SELECT load_extension('x')\"")
            .code,
        Some(1)
    );

    assert_eq!(fs::read(history::file(&user)).unwrap(), before);
    assert!(!user.path("other.db").exists());
}

#[test]
fn a_runaway_query_meets_a_limit() {
    let user = synced(&subnet::v6());
    let endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)";

    user.run(&format!(
        "history query --timeout 0.2 '{endless} SELECT max(i) FROM n'"
    ))
    .fails("refused", "limit of 0.2 s");
    // SQLite would spend minutes in this one call.
    let search = "SELECT instr(hex(zeroblob(4e6)), hex(zeroblob(5e5)) || 1)";
    user.run(&format!("history query --timeout 0.5 '{search}'"))
        .fails("refused", "limit of 0.5 s");

    let long_name = "n".repeat(10_000);
    for sql in [
        "SELECT zeroblob(1e9)",
        "SELECT hex(zeroblob(3e6))",
        &format!("{endless} SELECT i, i, i, i, i FROM n"),
        &format!("{endless} SELECT i AS {long_name} FROM n LIMIT 2000"),
    ] {
        user.run(&format!("history query '{sql}'"))
            .fails("refused", "the result is over the limit");
    }

    let wide_row = Vec::from_iter((0..40).map(|more| format!("zeroblob(1e7 + {more}) || 1")));
    user.run(&format!("history query 'SELECT {}'", wide_row.join(", ")))
        .fails("refused", "256 MiB of working memory");
}

#[test]
fn a_mistake_is_quoted_with_a_next_step() {
    let user = synced(&subnet::v6());
    user.run("history query 'SELECT * FROM epoch'")
        .fails("invalid_input", "no such table: epoch");
    user.run("history query 'SELEKT'")
        .fails("invalid_input", "--help");
    user.run("history query ' '")
        .fails("invalid_input", "empty");
    User::new()
        .run("history query 'SELECT 1'")
        .fails("not_found", "trajrl history sync");
}

#[test]
fn the_manuals_queries_run() {
    let server = long::server();
    let user = synced(&server);
    let blocks = include_str!("../../docs/history.md")
        .split("```sql\n")
        .skip(1);
    let results: Vec<_> = blocks
        .map(|block| query(&user, block.split("```").next().unwrap()))
        .collect();

    let (seven, nine) = (subnet::hotkey(7), subnet::hotkey(9));
    assert_eq!(results.len(), 5);
    assert_eq!([&results[0][0][1], &results[0][1][1]], [&seven, &nine]);
    assert_eq!(column_at(&results[1], 0), json!(["alpha", "beta"]));
    assert_eq!(results[2][0], json!(["Cedar", 258, -1.0]));
    assert_eq!(results[3][0][1], 3);
    assert_eq!(
        results[4][0],
        json!(["Aster", "0.7.4", results[4][0][2], results[4][0][2]])
    );
}

fn column_at(rows: &Value, place: usize) -> Value {
    rows.as_array()
        .unwrap()
        .iter()
        .map(|row| row[place].clone())
        .collect()
}

#[test]
fn the_manual_names_every_table_and_column() {
    let user = synced(&subnet::v6());
    let manual = include_str!("../../docs/history.md");
    let sql = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type IN ('table', 'view')";

    for row in query(&user, sql).as_array().unwrap() {
        let [table, column] = [0, 1].map(|place| format!("`{}`", row[place].as_str().unwrap()));
        let is_its_line = |line: &&str| line.starts_with(&format!("| {table}"));
        let line = manual.lines().find(is_its_line);
        assert!(
            line.is_some_and(|line| line.contains(&column)),
            "{table} {column}"
        );
    }
}

#[test]
fn a_mistyped_name_in_double_quotes_is_no_text() {
    let user = synced(&subnet::v6());
    user.run(r#"history query 'SELECT avg("scoer") FROM epochs'"#)
        .fails("invalid_input", "no such column");
}

#[test]
fn times_compare_as_times_in_either_spelling() {
    let user = synced(&subnet::v6());
    let newest = "(SELECT max(ended_at) FROM epochs)";
    for (condition, count) in [
        (format!("ended_at > datetime({newest}, '+1 second')"), 0),
        (format!("datetime({newest}, '-1 second') < ended_at"), 1),
        (format!("ended_at >= {newest}"), 1),
    ] {
        let sql = format!("SELECT sum({condition}) FROM epochs");
        assert_eq!(history::value(&user, &sql), count, "{sql}");
    }
}

#[test]
fn the_latest_sync_names_a_validator_whatever_its_date() {
    let server = healthy::server();
    let user = synced(&server);
    let file = rusqlite::Connection::open(history::file(&user)).unwrap();
    let ahead = "UPDATE heartbeats SET synced_at = '2099-01-01T00:00:00.000Z', name = 'Old'";
    file.execute_batch(ahead).unwrap();

    user.run("history sync").json();
    assert_eq!(
        history::value(&user, "SELECT name FROM validators WHERE uid = 0"),
        "Aster"
    );
}
