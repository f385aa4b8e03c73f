//! The chain is the journal of last resort: a fee that it shows is used before another is paid.

use crate::support::miner::*;
use crate::support::node::{FIRST_HEIGHT, Wrapper};
use crate::support::subnet::{hours_ago, sha256, submission};
use crate::support::*;

/// An earlier pack of the hotkey, which spent the receipt in `block`.
fn spend(miner: &Miner, block: u64, hours_ago: f64) {
    let row = submission(
        HOTKEY,
        &sha256(&block.to_string()),
        "completed",
        None,
        hours_ago,
    );
    miner.platform().rows.push(row);
    miner.platform().spent.push(json!([block, 1]));
}

fn uploads(miner: &Miner) -> Vec<Value> {
    let requests = miner.server.requests(SUBMIT);
    let bodies = requests
        .iter()
        .map(|request| serde_json::from_slice(&request.body));
    bodies
        .map(|body: Result<Value, _>| body.unwrap()["recycle_block"].clone())
        .collect()
}

#[test]
fn a_fee_is_found_when_the_journal_is_lost() {
    let miner = with_unspent_receipt();
    miner.lose_journal();
    miner.node.state().height += 5000;

    let result = assert_queued_for_one_fee(&miner, "");
    let receipt = json!({"block": FIRST_HEIGHT + 1, "index": 1, "reused": true});
    assert_eq!(result["receipt"], receipt);
}

#[test]
fn a_second_machine_does_not_pay_during_a_slow_upload() {
    let miner = Miner::new();
    miner.platform().mishaps.push((Answer::stalled(), false));

    let is_uploading = || miner.platform().mishaps.is_empty();
    miner.upload_until(is_uploading, || {
        let mut command = miner.user.command("submit SKILL.md --web --yes");
        command.env("XDG_DATA_HOME", miner.user.path("elsewhere"));
        let run = Run::of("submit", command.output().unwrap());
        assert_eq!(run.json()["receipt"]["reused"], true);
    });
    assert_eq!(miner.burned(), 50);
}

#[test]
fn a_payment_that_a_journal_wrongly_calls_void_is_found() {
    let miner = with_unspent_receipt();
    let mut journal: Value = serde_json::from_str(&miner.user.read(miner.journal())).unwrap();
    journal["payments"][0]["state"] = json!("void");
    miner.user.write(miner.journal(), journal.to_string());
    assert_queued_for_one_fee(&miner, "");
}

fn without_coldkey() -> Miner {
    let miner = Miner::new();
    std::fs::remove_file(miner.user.path(".bittensor/wallets/mine/coldkey")).unwrap();
    let public = json!({"ss58Address": COLDKEY}).to_string();
    miner
        .user
        .write(".bittensor/wallets/mine/coldkeypub.txt", public);

    miner
}

#[test]
fn nobody_is_told_to_pay_elsewhere_before_the_platform_asks_and_the_checks_pass() {
    let miner = without_coldkey();
    let plan = miner.upload("--dry-run");
    assert_says(&plan.stdout, &["cannot sign here", "pay nothing yet"]);

    let block = miner.pay_elsewhere(50, Wrapper::None, 100);
    miner.platform().spent.push(json!([block, 1]));
    let doubted = miner.upload("");
    doubted.fails("refused", "--pay-again");

    assert!(!format!("{plan:?}{doubted:?}").contains("btcli call"));
}

#[test]
fn without_the_coldkey_the_fee_is_paid_elsewhere_and_the_same_command_carries_on() {
    let miner = without_coldkey();
    let error = miner.upload("").document(1);
    let call = format!(
        "btcli call SubtensorModule.recycle_alpha --args \
         '{{\"hotkey\":\"{HOTKEY}\",\"amount\":50000000000,\"netuid\":11}}' \
         -w WALLET --proxy-for self --no-mev-shield"
    );
    let advice = [
        &call,
        "btcli 11",
        "run the same command",
        "--receipt BLOCK-INDEX",
    ];
    assert_says(error["hint"].as_str().unwrap(), &advice);

    miner.pay_elsewhere(50, Wrapper::None, 20);
    let plan = &miner.upload("--dry-run --strict").json()["plan"];
    assert_eq!(plan["may_burn"], 0);
    assert_queued_for_one_fee(&miner, "");
}

#[test]
fn a_fee_that_a_queued_pack_has_used_is_replaced_once_the_platform_confirms_it() {
    let miner = Miner::new();
    let block = miner.pay_elsewhere(50, Wrapper::None, 1500);
    spend(&miner, block, 4.9);

    assert_eq!(miner.upload("").json()["receipt"]["reused"], false);
    assert_eq!(
        uploads(&miner),
        [Value::Null, json!(block), json!(block + 1501)]
    );
}

#[test]
fn of_two_fees_for_one_pack_the_unspent_one_is_used() {
    for is_older_spent in [true, false] {
        let miner = Miner::new();
        let older = miner.pay_elsewhere(50, Wrapper::None, 30);
        let newer = miner.pay_elsewhere(50, Wrapper::None, 1500);
        let (spent, free) = if is_older_spent {
            (older, newer)
        } else {
            (newer, older)
        };
        spend(&miner, spent, 4.9);

        assert_eq!(miner.upload("").json()["receipt"]["block"], free);
        assert_eq!(miner.sent(), 0);
    }
}

#[test]
fn a_found_fee_may_have_been_spent_a_little_before_its_blocks_say_it_was_paid() {
    let miner = Miner::new();
    let block = miner.pay_elsewhere(50, Wrapper::None, 100);
    spend(&miner, block, 0.5);

    let run = miner.upload("");
    assert_says(&run.stderr, &["seems spent, but is offered first"]);
    assert_eq!(run.json()["receipt"]["reused"], false);
    assert_eq!(uploads(&miner)[1..], [block, block + 101]);
}

#[test]
fn a_fee_called_spent_by_a_pack_that_no_list_has_is_not_replaced_unasked() {
    let miner = Miner::new();
    let block = miner.pay_elsewhere(50, Wrapper::None, 100);
    miner.platform().spent.push(json!([block, 1]));

    miner.upload("").fails("refused", "--pay-again");
    assert_eq!(miner.sent(), 0);
    miner.upload(&format!("--pay-again {block}-1")).json();
    assert_eq!(miner.burned(), 100);
}

#[test]
fn a_found_fee_that_ended_a_pack_does_not_end_another() {
    let miner = Miner::new();
    miner.pay_elsewhere(50, Wrapper::None, 1500);
    let reason = "recycled amount below fee (recycled 50000000000 rao)";
    let row = submission(HOTKEY, &sha256("other"), "failed", Some(reason), 4.9);
    miner.platform().rows.push(row);

    miner
        .upload("")
        .fails("refused", "is why the last pack failed");
    assert_eq!(uploads(&miner).len() + miner.sent(), 0);
}

#[test]
fn a_burn_that_the_platform_would_not_take_is_no_receipt() {
    for (alpha, wrapper, blocks_ago, words) in [
        (50, Wrapper::Batch, 10, "a batch or a proxy's call"),
        (50, Wrapper::Proxy, 10, "a batch or a proxy's call"),
        (49, Wrapper::None, 10, "less than the fee"),
        (50, Wrapper::None, 7160, "24 hours old"),
    ] {
        let miner = Miner::new();
        let block = miner.pay_elsewhere(alpha, wrapper, blocks_ago);
        miner
            .upload(&format!("--receipt {block}-1"))
            .fails("refused", words);

        let result = miner.upload("--allow earlier-fee").json();
        assert_eq!(result["receipt"]["reused"], false);
        assert!(!uploads(&miner).contains(&json!(block)));
    }
}

#[test]
fn the_search_costs_little_and_is_bounded() {
    let reads = |extrinsics: u64, blocks_apart: u64| {
        let miner = Miner::new();
        for _ in 0..extrinsics {
            miner.pay_elsewhere(0, Wrapper::None, blocks_apart);
        }
        let plan = miner.upload("--dry-run").json()["plan"].clone();
        let reads = miner.node.state().nonce_reads.len();
        (reads, plan["searched"]["is_complete"] == true)
    };

    assert_eq!(reads(0, 0), (2, true));
    assert_eq!(reads(3, 8000), (2, true));
    assert_eq!(reads(1, 1000), (15, true));
    assert_eq!(reads(400, 17), (1500, false));
}

#[test]
fn a_fee_is_found_behind_a_busy_day_and_whatever_kind_of_key_paid_it() {
    for (wrapper, extrinsics) in [(Wrapper::None, 30), (Wrapper::RawSender, 0)] {
        let miner = Miner::new();
        let block = miner.pay_elsewhere(50, wrapper, 20);
        for _ in 0..extrinsics {
            miner.pay_elsewhere(0, Wrapper::None, 150);
        }
        let result = assert_queued_for_one_fee(&miner, "");
        assert_eq!(result["receipt"]["block"], block);
    }
}

#[test]
fn a_search_that_fails_permits_no_payment() {
    let miner = Miner::new();
    miner.node.state().fails_on = Some("AccountNonceApi_account_nonce");
    miner
        .upload("")
        .fails("unavailable", "whether a fee is already paid");
    assert_eq!(miner.sent(), 0);
}

#[test]
fn a_pack_whose_own_fee_has_expired_is_not_charged_to_another() {
    let miner = Miner::new();
    miner.upload("").json();
    miner.write_another_pack("completed");
    miner.platform().rows[0]["submittedAt"] = json!(hours_ago(4.9));
    miner.age_payments(25.0);
    miner.node.state().height += 6000;
    let spare = miner.pay_elsewhere(50, Wrapper::None, 1500);

    assert_eq!(miner.upload("").json()["receipt"]["block"], spare);
    assert_eq!(miner.sent(), 1);
}

#[test]
fn several_blamed_fees_can_be_given_up_together() {
    let miner = Miner::new();
    let older = miner.pay_elsewhere(50, Wrapper::None, 30);
    let newer = miner.pay_elsewhere(50, Wrapper::None, 1500);
    let reason = Some("recycled amount below fee");
    let row = submission(HOTKEY, &sha256("other"), "failed", reason, 4.9);
    miner.platform().rows.push(row);

    let both = format!("--pay-again {older}-1 --pay-again {newer}-1");
    miner
        .upload(&format!("--pay-again {older}-1"))
        .fails("refused", &both);
    miner.upload(&format!("{both} --fee 50")).json();
    assert_eq!(miner.sent(), 1);
}
