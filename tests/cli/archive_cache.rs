//! An archive is downloaded once, whichever command wants it.

use std::fs;
use std::path::PathBuf;

use crate::support::healthy;
use crate::support::subnet::{self, archive, set_logs};
use crate::support::*;

const STORED_AT: &str = "/storage/31-0-miner";

fn downloads(server: &Server) -> usize {
    server.requests(STORED_AT).len()
}

fn entries(user: &User) -> Vec<PathBuf> {
    let folder = user.place("cache_folder").join("archives-v1");
    let names = user.list(&folder);
    names.iter().map(|name| folder.join(name)).collect()
}

#[test]
fn every_command_shares_one_download_whatever_the_signature() {
    let server = healthy::server();
    let user = User::of(&server);
    let explained = user.run("explain 8").json();

    server.edit("/api/eval-logs", |reply| {
        let address = reply["logs"][0]["gcsUrl"].as_str().unwrap();
        reply["logs"][0]["gcsUrl"] = json!(address.replace("cret", "cond"));
    });
    server.set(STORED_AT, Answer::new(403, ""));
    assert_eq!(user.run("explain 8").json(), explained);
    for flags in ["--show", "--grep test_a", "--file ctrf.json", "--dump-to d"] {
        user.run(&format!("logs {flags} --strict")).json();
    }
    assert_eq!(downloads(&server), 1);
}

#[test]
fn a_later_upload_to_the_same_address_is_another_archive() {
    let server = healthy::server();
    let user = User::of(&server);
    user.run("logs --show").json();

    set_logs(&server, vec![subnet::log(&server, 31, 0, Some(8))]);
    server.set(STORED_AT, Answer::new(200, archive(&[("later.txt", "")])));
    assert_eq!(
        user.run("logs -s").json()["members"][0]["name"],
        "later.txt"
    );
}

#[test]
fn a_damaged_entry_is_a_miss_and_is_mended() {
    let server = healthy::server();
    let user = User::of(&server);
    let found = user.run("logs --grep test_a").json();
    let [entry] = &entries(&user)[..] else {
        panic!("expected one entry");
    };

    let whole = fs::read(entry).unwrap();
    let mut flipped = whole.clone();
    flipped[40] ^= 1;
    let damages = [
        flipped,
        whole[..whole.len() - 1].to_vec(),
        vec![0; 4],
        vec![],
    ];
    for (earlier, damaged) in damages.iter().enumerate() {
        fs::write(entry, damaged).unwrap();
        assert_eq!(user.run("logs --grep test_a").json(), found);
        assert_eq!(downloads(&server), earlier + 2);
        assert_eq!(fs::read(entry).unwrap(), whole);
    }
}

#[test]
fn a_bad_download_is_not_kept_and_no_cache_replaces_a_good_one() {
    let server = healthy::server();
    let user = User::of(&server);
    server.once(STORED_AT, Answer::new(200, "<html>"));
    user.run("logs -s")
        .fails("unavailable", "not a gzipped tar");
    assert_eq!(entries(&user).len(), 0);
    user.run("logs -s").json();

    server.set(STORED_AT, Answer::new(200, archive(&[("new.txt", "")])));
    for line in ["logs -s --no-cache", "logs -s"] {
        assert_eq!(user.run(line).json()["members"][0]["name"], "new.txt");
    }
    assert_eq!(downloads(&server), 3);
}

#[test]
fn a_cached_archive_is_recorded_and_a_replay_leaves_the_cache_alone() {
    let server = healthy::server();
    let user = User::of(&server);
    user.run("logs -s").json();
    let live = user.run("logs --grep test_a --record run.json").json();
    assert_eq!(downloads(&server), 1);

    let reader = User::new();
    reader.write("run.json", user.read("run.json"));
    assert_eq!(
        reader.run("logs --grep test_a --replay run.json").json(),
        live
    );
    assert_eq!(reader.list(""), ["run.json"]);
}

#[test]
fn a_cache_that_cannot_be_written_stops_nothing() {
    let server = healthy::server();
    let user = User::of(&server);
    user.write(user.place("cache_folder").join("archives-v1"), "a file");

    let run = user.run("logs --grep test_a");
    assert_eq!(run.json()["match_count"], 1);
    assert_eq!(run.stderr, "");
}
