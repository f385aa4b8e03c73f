use jiff::Timestamp;

use crate::own_hotkey::add_hotkey;
use crate::support::miner::*;
use crate::support::subnet::{self, hash, hotkey, submission};
use crate::support::*;

#[test]
fn a_queued_pack_gets_its_place_and_a_time() {
    let miner = Miner::new();
    let queued = |hotkey: &str, epoch| json!({"miner_hotkey": hotkey, "pack_hash": hash(epoch), "submitted_at": subnet::hours_ago(2.0)});
    miner.server.set(
        "/api/queue",
        json!({"queue": [queued(&hotkey(8), 15), queued(&hotkey(9), 16), queued(HOTKEY, 17)]}),
    );
    miner.platform().rows.push(submission(
        HOTKEY,
        &hash(18),
        "skipped",
        Some("queue cooldown"),
        0.1,
    ));
    let report = miner
        .user
        .run(&format!("position {HOTKEY} 8 --uid 7"))
        .json();
    let [own, running, seated] = [0, 1, 2].map(|index| &report["hotkeys"][index]);
    assert_eq!(
        (&own["uid"], &own["status"], &own["queue_position"]),
        (&json!(1), &json!("pending_eval"), &json!(2))
    );
    // 18 minutes of this epoch are left, and one of 30 comes first.
    let minutes = |key: &str| {
        own[key]
            .as_str()
            .unwrap()
            .parse::<Timestamp>()
            .unwrap()
            .duration_since(Timestamp::now())
            .as_mins()
    };
    assert!(
        (46..=48).contains(&minutes("eta")) && (12..=14).contains(&minutes("cooldown_until")),
        "{own}"
    );
    assert_eq!(own["later_submission"]["reason"], "queue cooldown");
    assert_eq!(
        (&running["is_running"], &running["queue_position"]),
        (&json!(true), &Value::Null)
    );
    assert_eq!(
        (&seated["is_winner"], &seated["last_score"]),
        (&json!(true), &json!(1.6))
    );
}

#[test]
fn the_hotkeys_are_the_settings_or_the_wallets_and_none_is_unlocked() {
    let user = User::of(&subnet::v6());
    user.run("position")
        .fails("not_found", "no hotkey of yours");
    user.write(
        ".bittensor/wallets/w/hotkeys/hot",
        key_file("w4/hotkeys/encrypted"),
    );
    user.write(
        ".bittensor/wallets/w/hotkeys/hotpub.txt",
        key_file("w4/hotkeys/encryptedpub.txt"),
    );
    assert_eq!(
        column(&user.run("position").json()["hotkeys"], "hotkey"),
        json!([HOTKEY])
    );
    user.write(
        user.place("config_file"),
        format!("hotkeys = ['{}']", hotkey(3)),
    );
    assert_says(
        user.run("position --table").text(),
        &["failed", "UID 3: integrity review", "on db-wal-recovery"],
    );
}

#[test]
fn one_table_has_each_wallet_and_how_its_pack_did() {
    let server = healthy::server();
    let user = User::of(&server).with("COLUMNS", 120);
    for (name, uid) in [("a", 7), ("b", 8), ("c", 9), ("d", 3)] {
        add_hotkey(&user, "w", name, &hotkey(uid));
    }

    let rows = &user.run("position").json()["hotkeys"];
    assert_eq!(column(rows, "wallet"), json!(["w/a", "w/b", "w/c", "w/d"]));
    // The bar is 1.9 and a premium of 3% that has begun to fade.
    assert_eq!(
        rows[1]["last_result"],
        json!({
            "epoch": 31, "pack_hash": hash(31), "outcome": "lost", "score": 1.34375,
            "bar": 1.937457, "gap": -0.593707,
        })
    );
    assert_eq!(rows[1]["fees_paid"], Value::Null);
    assert_says(
        user.run("position --table").text(),
        &[
            "completed 1.900 won",
            "lost by 0.594",
            "number 1 in the queue",
            "none submitted",
            "w/a holds the seat",
        ],
    );
}

#[test]
fn a_pack_that_was_sent_from_here_has_its_note_and_its_fee() {
    let miner = Miner::new();
    miner.upload("--note terser").json();

    let row = &miner.user.run("position").json()["hotkeys"][0];
    assert_eq!(row["note"], "terser");
    assert_eq!(row["fees_paid"], 50);
    assert_says(miner.user.run("position --table").text(), &["50.0 terser"]);
}

#[test]
fn hotkeys_that_are_off_the_roster_share_one_line() {
    let miner = Miner::new();
    let strangers = [hotkey(200), hotkey(201)];
    for stranger in &strangers {
        let path = format!("/api/miners/{stranger}");
        miner.server.set(&path, Answer::new(404, ""));
    }

    let line = format!("position {HOTKEY} {} --table", strangers.join(" "));
    let run = miner.user.run(&line);
    let (_, remark) = run.text().split_once("platform's roster:").unwrap();
    assert_eq!(remark.split(',').count(), 2, "{remark}");
    assert!(strangers.iter().all(|key| remark.contains(&key[..6])));
}
