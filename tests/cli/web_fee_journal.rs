//! The journal of fees, and receipts that are given by hand.

use crate::support::miner::*;
use crate::support::node::FIRST_HEIGHT;
use crate::support::subnet::{hours_ago, sha256, submission};
use crate::support::*;

fn edit_journal(miner: &Miner, change: impl Fn(&mut Value)) {
    let mut journal = serde_json::from_str(&miner.user.read(miner.journal())).unwrap();
    change(&mut journal);
    miner.user.write(miner.journal(), journal.to_string());
}

#[test]
fn a_damaged_journal_stops_payment_and_is_left_as_it_is() {
    let miner = with_unspent_receipt();
    let whole = miner.user.read(miner.journal());
    let give_up = format!("--pay-again {}-1", FIRST_HEIGHT + 1);
    for damaged in [
        "",
        "{}",
        &whole[..whole.len() / 2],
        &whole.replace("payments", "paymentz"),
        &whole.replace(HOTKEY, COLDKEY),
    ] {
        miner.user.write(miner.journal(), damaged);
        miner.upload(&give_up).fails("refused", "is damaged");
        assert_eq!(miner.user.read(miner.journal()), damaged);
    }

    miner.user.write(miner.journal(), "{");
    assert_queued_for_one_fee(&miner, "");
    assert_eq!(miner.user.read(miner.journal()), "{");
}

#[test]
fn a_fee_that_is_paid_is_used_though_the_journal_cannot_be_written() {
    for flags in [String::new(), format!("--receipt {}-1", FIRST_HEIGHT + 1)] {
        let miner = with_unspent_receipt();
        let folder = miner.user.place("data_folder");
        std::fs::remove_dir_all(&folder).unwrap();
        miner.user.write(folder, "a file in the way");

        let run = miner.upload(&flags);
        assert_eq!(run.json()["receipt"]["block"], FIRST_HEIGHT + 1);
        assert_says(&run.stderr, &["the journal cannot record that"]);
        assert_eq!(miner.burned(), 50);
    }
}

#[test]
fn what_is_said_of_a_receipt_comes_from_its_state() {
    let miner = with_unspent_receipt();
    miner.age_payments(23.49);
    let refusal = Answer::json(403, json!({"error": "no"}));
    miner.platform().mishaps.push((refusal, false));
    miner.upload("").fails("refused", "UTC (in 20m)");

    let failed = json!({"submission_id": 1, "pre_eval_status": "failed"});
    miner.platform().mishaps.push((failed.into(), false));
    let run = miner.upload("");
    run.fails("refused", "is free again, and will be used until");
    run.fails("refused", "(in 20m)");

    for (reason, hours) in [("hardcoded", 48.0), ("insufficient submission fee", 1.0)] {
        let row = submission(HOTKEY, &sha256(PACK), "failed", Some(reason), hours);
        miner.platform().rows = vec![row];
        let run = miner.upload("");
        run.fails("refused", reason);
        assert!(!run.stderr.contains("free again"));
    }
}

#[test]
fn a_receipt_that_another_machine_has_spent_is_not_listed() {
    let miner = with_unspent_receipt();
    let row = submission(HOTKEY, &sha256("other"), "pending_eval", None, 0.0);
    miner.platform().rows.push(row);
    assert_eq!(miner.user.run("position").json()["receipts"], json!([]));
}

#[test]
fn no_fee_is_paid_where_it_cannot_be_recorded() {
    let miner = Miner::new();
    miner
        .user
        .write(miner.user.place("data_folder"), "a file in the way");
    miner.upload("").fails("io", "without a journal");
    assert_eq!(miner.burned(), 0);
}

#[test]
fn a_given_receipt_is_checked_and_never_followed_by_a_payment() {
    let miner = with_unspent_receipt();
    let paid = FIRST_HEIGHT + 1;
    miner
        .upload(&format!("--receipt {paid}-0"))
        .fails("refused", "not a recycle_alpha");
    miner
        .upload(&format!("--receipt {}-1", paid + 1))
        .fails("refused", "not in a final block");
    miner
        .upload(&format!("--receipt {paid}-1 --fee 60"))
        .fails("refused", "less than the fee of 60");
    miner
        .upload(&format!("--receipt {}-1", paid - 7200))
        .fails("refused", "24 hours old");
    miner.platform().spent.push(json!([paid, 1]));
    miner
        .upload(&format!("--receipt {paid}-1"))
        .fails("refused", "no new fee was paid");
    assert_eq!(miner.burned(), 50);
}

#[test]
fn an_unspent_receipt_is_listed_until_it_expires() {
    let miner = with_unspent_receipt();
    let listed = &miner.user.run("position").json()["receipts"][0];
    assert_eq!(
        [&listed["block"], &listed["index"], &listed["amount"]],
        [FIRST_HEIGHT + 1, 1, 50]
    );
    miner.age_payments(24.0);
    miner.node.state().height += 7200;
    assert_eq!(miner.user.run("position").json()["receipts"], json!([]));
    assert_eq!(miner.upload("").json()["receipt"]["reused"], false);

    let position = miner.user.run("position").json();
    assert_eq!(position["receipts"], json!([]));
    assert_eq!(position["hotkeys"][0]["fees_paid"], miner.burned());
}

#[test]
fn a_journal_of_version_1_opens() {
    let miner = Miner::new();
    miner
        .user
        .write(miner.journal(), include_str!("../data/journal-v1.json"));
    edit_journal(&miner, |journal| {
        journal["payments"][2]["signed_at"] = hours_ago(1.0).into()
    });
    assert_eq!(
        miner.upload("").json()["receipt"],
        json!({"block": 299_950, "index": 4, "reused": true})
    );
    assert_eq!(miner.burned(), 0);
}
