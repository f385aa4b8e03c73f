//! The copy check, in `submit` and in `pack diff`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::support::miner::{HOTKEY, Miner};
use crate::support::subnet::{hash, hotkey, hours_ago, sha256};
use crate::support::*;

fn steps(count: usize) -> String {
    let step = |index: usize| format!("Step {index}: check item {}.\n", index * index);
    (0..count).map(step).collect()
}

/// Has the platform serve a pack of `miner`'s, and returns its hash. The names must be in order.
fn publish(server: &Server, miner: &str, files: &[(&str, &str)]) -> String {
    let member = |(name, text): &(&str, &str)| format!("{}: {}", json!(name), json!(text));
    let members: Vec<_> = files.iter().map(member).collect();
    let pack = format!(
        r#"{{"files": {{{}}}, "schema_version": 1}}"#,
        members.join(", ")
    );

    let hash = sha256(&pack);
    let record = json!({
        "evalStatus": "completed",
        "submittedAt": hours_ago(60.0),
        "gcsPackUrl": format!("{}/{hash}", server.url),
    });
    server.set(&format!("/api/miners/{miner}/packs/{hash}"), record);
    server.set(&format!("/{hash}"), Answer::new(200, pack));
    hash
}

fn seat(server: &Server, files: &[(&str, &str)]) {
    let hash = publish(server, &hotkey(7), files);
    server.edit("/api/v2/winner/current", move |reply| {
        reply["winner"]["pack_hash"] = json!(hash);
    });
}

/// The messages of a dry run's dangers and warnings of one kind.
fn warnings(miner: &Miner, flags: &str, kind: &str) -> Vec<String> {
    let plan = miner.upload(&format!("--dry-run {flags}")).json();
    let lists = ["dangers", "warnings"].map(|key| plan[key].as_array().unwrap());
    let wanted = lists.into_iter().flatten().filter(|it| it["kind"] == kind);
    wanted.map(|it| it["message"].to_string()).collect()
}

#[test]
fn the_winners_policy_is_named_under_other_prose_or_another_name() {
    let miner = Miner::new();
    let helper = format!("STEPS = {}\n", json!(steps(30)));
    let files = [
        ("SKILL.md", "Bake bread at high heat until it is brown."),
        ("policy.json", "{}"),
        ("policy.py", "serve()\n"),
        ("tools.py", &helper),
    ];
    seat(&miner.server, &files);
    miner.user.write("mine/SKILL.md", "# Hi\n");
    miner.user.write("mine/policy.json", "{}");
    miner.user.write("mine/policy.py", "serve()\n");
    miner.user.write("mine/mine.py", format!("{helper}x = 1\n"));

    let told = warnings(&miner, "--policy mine", "copy").concat();
    assert_says(&told, &["1.00 in policy.py", "mine.py", "may be refused"]);

    let diff = miner.user.run("pack diff --winner mine").json();
    assert_eq!(diff["is_copy"], true);
    let originals = column(&diff["copied_files"], "original");
    assert_eq!(originals, json!(["policy.py", "tools.py"]));
    assert_says(
        miner.user.run("pack diff --winner mine --table").text(),
        &["1.000 in policy.py", "may be refused"],
    );
}

#[test]
fn the_later_pack_comes_first_whichever_way_it_is_typed() {
    let miner = Miner::new();
    seat(&miner.server, &[("SKILL.md", &steps(100))]);
    miner.user.write("old.md", steps(100));
    miner.user.write("SKILL.md", steps(100) + "Then stop.\n");

    for (sides, similarity) in [
        ("--winner SKILL.md", 0.920664),
        ("SKILL.md --winner", 0.920664),
        ("old.md SKILL.md", 0.920664),
        ("SKILL.md old.md", 0.918819),
    ] {
        let diff = miner.user.run(&format!("pack diff {sides}")).json();
        assert_eq!(diff["similarity"], similarity, "{sides}");
    }
}

#[test]
fn the_closest_of_your_own_packs_is_named_wherever_it_was_sent_from() {
    let miner = Miner::new();
    miner.user.write("SKILL.md", steps(100));
    let first = miner.upload("").json()["pack_hash"].clone();
    miner.write_another_pack("completed");
    miner.user.write("SKILL.md", steps(105));

    let told = warnings(&miner, "", "near_copy");
    let name = format!("your own earlier pack {:.12}", first.as_str().unwrap());
    assert_says(&told.concat(), &[&name]);

    let closer = publish(&miner.server, HOTKEY, &[("SKILL.md", &steps(104))]);
    let record = json!({"uid": 1, "packHash": closer});
    miner.server.set(&format!("/api/miners/{HOTKEY}"), record);
    let told = warnings(&miner, "", "near_copy");
    assert_eq!(told.len(), 1);
    assert_says(&told[0], &[&closer[..12]]);
}

#[test]
fn a_seated_winner_is_not_stopped_for_copying_itself() {
    let miner = Miner::new();
    let hash = publish(&miner.server, HOTKEY, &[("SKILL.md", &steps(100))]);
    miner.server.edit("/api/v2/winner/current", move |reply| {
        reply["winner"]["hotkey"] = json!(HOTKEY);
        reply["winner"]["pack_hash"] = json!(hash);
    });
    miner.server.edit("/api/challenge/state", |state| {
        state["winner"]["hotkey"] = json!(HOTKEY);
    });

    miner.user.write("SKILL.md", steps(101));
    assert_eq!(warnings(&miner, "", "copy"), [""; 0]);
    assert_says(&warnings(&miner, "", "near_copy").concat(), &["your own"]);
}

#[test]
fn a_former_winner_is_compared_too() {
    let miner = Miner::new();
    let former = publish(&miner.server, &hotkey(9), &[("SKILL.md", &steps(100))]);
    let name = format!("a former winner's pack {former:.12}");
    miner.server.edit("/api/winner/history", move |reply| {
        let row = json!({
            "epoch_id": 2,
            "winner_hotkey": hotkey(9),
            "winner_pack_hash": former,
            "winner_score": 1,
            "changed_from_prev": true,
            "recorded_at": hours_ago(90.0),
        });
        reply["history"].as_array_mut().unwrap().push(row);
    });

    miner.user.write("SKILL.md", steps(101));
    assert_says(&warnings(&miner, "", "copy").concat(), &[&name]);
}

#[test]
fn a_hidden_pack_is_not_fetched_and_the_check_says_so() {
    let miner = Miner::new();
    let address = format!("{}/storage/pack-12", miner.server.url);
    let was_fetched = Arc::new(AtomicBool::new(false));
    let flag = was_fetched.clone();
    miner.server.route("/storage/pack-12", move |_| {
        flag.store(true, Ordering::SeqCst);
        Answer::new(404, "")
    });
    let leaked = json!(address);
    miner.server.edit("/api/v2/winner/current", move |reply| {
        reply["winner"]["pack_url"] = leaked.clone();
    });

    let record = format!("/api/miners/{}/packs/{}", hotkey(7), hash(12));
    for (shown, hours, reason) in [
        ("", 30.0, "not revealed yet"),
        (&address, 2.0, "not revealed yet"),
        (&address, 60.0, "no longer served"),
    ] {
        assert!(!was_fetched.load(Ordering::SeqCst));
        let shown = json!(shown);
        miner.server.edit(&record, move |record| {
            record["gcsPackUrl"] = shown.clone();
            record["submittedAt"] = json!(hours_ago(hours));
        });
        let told = warnings(&miner, "--strict", "copy_unchecked").concat();
        assert_says(&told, &["against the seated winner's pack", reason]);
    }
}

#[test]
fn huge_files_get_a_coarse_diff_and_no_similarity() {
    let user = User::new();
    let lines = |pair: &str| format!("same\n{}same\n", pair.repeat(200_000));
    user.write("a.md", lines("a\nb\n"));
    user.write("b.md", lines("b\na\n"));

    let diff = user.run("pack diff a.md b.md").json();
    assert_eq!([&diff["similarity"], &diff["is_copy"]], [&Value::Null; 2]);
    let text = diff["files"][0]["diff"].as_str().unwrap();
    assert!(text.starts_with("@@ -2,400000 +2,400000 @@\n-a\n-b\n"));
    assert_eq!(text.lines().count(), 800_001);
}
