//! No fee is paid while it would buy nothing, or while an earlier one may still be usable.

use crate::support::miner::*;
use crate::support::neurons::Metagraph;
use crate::support::node::{FIRST_HEIGHT, Wrapper};
use crate::support::subnet::{hotkey, hours_ago, sha256, submission};
use crate::support::*;

/// `//Bob`, as a second hotkey of the wallet.
const SECOND: &str = COLDKEY;

#[track_caller]
fn assert_stopped_by(miner: &Miner, flags: &str, kind: &str, words: &str) {
    let before = (miner.server.requests(SUBMIT).len(), miner.sent());
    let run = miner.upload(flags);
    run.fails("refused", &format!("--allow {kind}"));
    run.fails("refused", words);

    let plan = miner.upload(&format!("{flags} --dry-run")).json();
    assert_eq!(plan["dangers"][0]["kind"], kind);
    assert_eq!((miner.server.requests(SUBMIT).len(), miner.sent()), before);
}

fn end_last_epoch(miner: &Miner, hours: f64) {
    miner.server.edit("/api/epoch/14", move |reply| {
        reply["epoch"]["finalized_at"] = hours_ago(hours).into();
    });
}

fn halt(miner: &Miner) {
    end_last_epoch(miner, 73.0);
    miner.server.edit("/api/challenge/state", |state| {
        state["current_epoch"]["created_at"] = hours_ago(72.0).into();
    });
}

fn leave_idle(miner: &Miner, hours: f64) {
    end_last_epoch(miner, hours);
    miner.server.edit("/api/challenge/state", |state| {
        state["current_epoch"] = Value::Null;
    });
}

fn set_weights(miner: &Miner, stakes_and_targets: &[(u64, u16)]) {
    let mut rows = Vec::new();
    for ((stake, target), uid) in stakes_and_targets.iter().zip(0..) {
        rows.push(json!({"hotkey": hotkey(uid), "stake": stake, "weightTargets": [target]}));
    }
    miner
        .server
        .set("/api/validators", json!({"validators": rows}));
}

/// The validators go on telling the API that they back the seat.
fn burn_on_chain(miner: &Miner) {
    let mut subnet = Metagraph::healthy();
    subnet.pay(3);
    subnet.miner_burned = Some(1.0);
    subnet.put_on(&miner.node);
}

fn with_second_hotkey(miner: Miner) -> Miner {
    let file = key_file("w4/hotkeys/uri");
    miner.user.write(".bittensor/wallets/mine/hotkeys/b", file);
    miner.node.state().register(3, key(SECOND), key(COLDKEY));
    miner
}

#[test]
fn no_fee_is_paid_while_the_contest_has_stopped_or_the_seat_earns_nothing() {
    type Arrange = fn(&Miner);
    let cases: [(Arrange, &str); 7] = [
        (halt, "the contest is halted"),
        (|miner| leave_idle(miner, 1000.0), "the contest has stopped"),
        (|miner| leave_idle(miner, 73.0), "the contest has stopped"),
        (|miner| set_weights(miner, &[(5, 74)]), "earns nothing"),
        (|it| set_weights(it, &[(6, 74), (4, 7)]), "earns nothing"),
        (burn_on_chain, "the chain burns all of the miners' emission"),
        (
            |it| it.node.state().fails_on = Some("SubnetInfoRuntimeApi_get_metagraph"),
            "whether the chain pays any miner",
        ),
    ];
    for (arrange, words) in cases {
        let miner = Miner::new();
        arrange(&miner);
        assert_stopped_by(&miner, "", "stopped", words);
        assert_queued_for_one_fee(&miner, "--allow stopped");
    }
}

#[test]
fn an_idle_day_or_a_minority_that_burns_is_no_danger() {
    let miner = Miner::new();
    leave_idle(&miner, 30.0);
    set_weights(&miner, &[(4, 74), (6, 7)]);
    assert_eq!(assert_queued_for_one_fee(&miner, "")["dangers"], json!([]));
}

#[test]
fn a_burn_on_a_chain_without_the_platforms_validators_is_no_danger() {
    let miner = Miner::new();
    burn_on_chain(&miner);
    let strangers = json!([{"hotkey": hotkey(99), "weightTargets": [7]}]);
    miner
        .server
        .set("/api/validators", json!({"validators": strangers}));
    assert_eq!(assert_queued_for_one_fee(&miner, "")["dangers"], json!([]));
}

#[test]
fn a_halt_is_only_a_warning_where_no_fee_would_be_paid() {
    let free = Miner::new();
    free.platform().is_free = true;

    for (miner, flags) in [(free, "--fee 0"), (with_unspent_receipt(), "")] {
        halt(&miner);
        let result = miner.upload(&format!("{flags} --no-cache")).json();
        let kinds = column(&result["warnings"], "kind");
        assert_eq!(kinds, json!(["contest_stopped"]));
    }
}

#[test]
fn a_stop_that_comes_after_the_plan_still_prevents_the_payment() {
    let miner = Miner::new();
    set_weights(&miner, &[(5, 74)]);
    let paying = json!({"validators": [{"hotkey": hotkey(0), "weightTargets": [7]}]});
    miner.server.once("/api/validators", paying);

    miner.upload("").fails("refused", "--allow stopped");
    assert_eq!((miner.server.requests(SUBMIT).len(), miner.sent()), (1, 0));
}

#[test]
fn no_fee_is_paid_while_an_outage_hides_a_danger() {
    for (path, words) in [
        (
            "/api/validators",
            "whether the contest is running and paying",
        ),
        ("/storage/pack-12", "whether this pack is a copy"),
    ] {
        let miner = Miner::new();
        miner.server.set(path, Answer::new(503, ""));
        miner.upload("").fails("unavailable", words);
        assert_eq!(miner.sent(), 0);
    }
}

#[test]
fn no_hint_sends_anyone_to_pay_for_a_contest_that_has_stopped() {
    let miner = Miner::new();
    leave_idle(&miner, 1000.0);
    miner.node.state().stake = 0;
    let without_stake = miner.upload("--dry-run");
    std::fs::remove_file(miner.user.path(".bittensor/wallets/mine/coldkey")).unwrap();
    let without_coldkey = miner.upload("");

    let unknown = Answer::json(403, json!({"error": "no"}));
    miner.server.set("/api/v2/miners/pre-eval", unknown);
    let unregistered = miner.upload("--dry-run");
    unregistered.fails("refused", "do not pay for a UID now");

    let said = format!("{without_stake:?}{without_coldkey:?}{unregistered:?}");
    assert!(!said.contains("btcli"), "{said}");
}

#[test]
fn no_fee_is_paid_for_a_copy_of_the_winner() {
    let miner = Miner::new();
    miner.user.write("SKILL.md", "## CAFÉ  12\n");
    assert_stopped_by(&miner, "", "copy", "to the seated winner's is 0.8");
    assert_queued_for_one_fee(&miner, "--allow copy");
}

#[test]
fn a_burn_that_is_passed_over_is_named_with_the_reason() {
    for (alpha, wrapper, reason) in [
        (25, Wrapper::None, "less than the fee of 50"),
        (50, Wrapper::Batch, "a batch or a proxy's call"),
    ] {
        let miner = Miner::new();
        let block = miner.pay_elsewhere(alpha, wrapper, 100);
        assert_stopped_by(&miner, "", "earlier-fee", reason);
        let named = format!("{alpha} alpha at {block}-1");
        assert_stopped_by(&miner, "", "earlier-fee", &named);

        miner.upload("--allow earlier-fee").json();
        assert_eq!(miner.burned(), alpha + 50);
    }
}

#[test]
fn a_smaller_fee_that_a_pack_has_spent_is_no_danger() {
    let miner = Miner::new();
    miner.pay_elsewhere(25, Wrapper::None, 1500);
    let row = submission(HOTKEY, &sha256("other"), "completed", None, 4.9);
    miner.platform().rows.push(row);
    assert_eq!(miner.upload("").json()["dangers"], json!([]));
}

#[test]
fn another_hotkeys_unspent_fee_is_named_with_or_without_a_journal() {
    let miner = with_second_hotkey(with_unspent_receipt());
    let named = format!("hotkey {HOTKEY} has an unspent fee of 50 alpha");
    assert_stopped_by(&miner, "-H b", "earlier-fee", &named);
    assert_stopped_by(&miner, "-H b", "earlier-fee", "for this very pack");
    miner.lose_journal();
    assert_stopped_by(&miner, "-H b", "earlier-fee", &named);

    assert_queued_for_one_fee(&miner, "");
    miner.user.write("SKILL.md", "# Another\n");
    let plan = miner.upload("-H b --dry-run").json();
    assert_eq!(plan["dangers"], json!([]));
}

#[test]
fn a_receipt_whose_pack_went_in_without_it_is_offered_first() {
    let miner = with_unspent_receipt();
    miner.platform().is_free = true;
    miner.upload("--fee 0").json();
    miner.platform().is_free = false;
    miner.write_another_pack("completed");
    miner.node.state().stake = 0;

    let result = assert_queued_for_one_fee(&miner, "");
    let receipt = json!({"block": FIRST_HEIGHT + 1, "index": 1, "reused": true});
    assert_eq!(result["receipt"], receipt);
}

#[test]
fn a_fee_is_not_replaced_on_account_of_a_pack_that_spent_another() {
    let miner = Miner::new();
    miner.upload("").json();
    miner.write_another_pack("completed");
    let block = miner.pay_elsewhere(50, Wrapper::None, 10);
    miner.platform().spent.push(json!([block, 1]));
    miner.node.state().stake = 50 * node::ALPHA;

    let give_up = format!("--pay-again {block}-1");
    miner.upload("").fails("refused", &give_up);
    assert_eq!(miner.sent(), 1);
    miner.upload(&give_up).json();
    assert_eq!(miner.sent(), 2);
}

#[test]
fn an_amount_that_was_too_small_is_paid_again_only_if_fee_names_it() {
    for reason in ["recycled amount below fee", "Insufficient submission fee"] {
        let miner = with_second_hotkey(Miner::new());
        let row = submission(HOTKEY, &sha256("other"), "failed", Some(reason), 25.0);
        miner.platform().rows.push(row);

        for flags in ["", "-H b"] {
            let run = miner.upload(flags);
            run.fails("refused", reason);
            run.fails("refused", "--fee ALPHA");
        }
        assert_eq!(miner.sent(), 0);
        assert_queued_for_one_fee(&miner, "--fee 50");
    }
}

#[test]
fn new_words_are_shown_and_only_an_amount_that_fee_names_is_paid() {
    const RAISED: &str = "recycle receipt required: the submission fee is now 75 alpha";
    let miner = Miner::new();
    miner.platform().demand = Some(RAISED);
    for flags in ["", "--fee 50"] {
        miner.upload(flags).fails("refused", RAISED);
    }
    assert_eq!(miner.sent(), 0);
    miner.upload("--fee 75").json();
    assert_eq!(miner.burned(), 75);

    let miner = Miner::new();
    miner.platform().demand = Some("A recycle receipt is wanted");
    miner.upload("").fails("refused", "receipt is wanted");
    assert_queued_for_one_fee(&miner, "--fee 50");
}

#[test]
fn a_receipt_that_cannot_be_checked_or_has_ended_a_pack_is_a_danger() {
    let miner = Miner::new();
    let block = miner.pay_elsewhere(50, Wrapper::None, 1000);
    let flags = format!("--receipt {block}-1");

    let reason = Some("recycled amount below fee");
    miner.platform().rows = vec![submission(HOTKEY, "ab", "failed", reason, 1.0)];
    assert_stopped_by(&miner, &flags, "earlier-fee", "why the last pack failed");
    miner.platform().rows.clear();

    let without_chain = format!("{flags} --fee 0");
    assert_stopped_by(&miner, &without_chain, "earlier-fee", "not be checked");
    miner.node.state().pruned_below = block + 700;
    assert_stopped_by(&miner, &flags, "earlier-fee", "not be checked");
    assert_queued_for_one_fee(&miner, &format!("{flags} --allow earlier-fee"));
}

#[test]
fn a_search_that_a_pruned_node_cuts_short_is_a_danger() {
    let miner = Miner::new();
    miner.pay_elsewhere(0, Wrapper::None, 1000);
    miner.node.state().pruned_below = FIRST_HEIGHT + 701;

    let reach = json!({"after_block": FIRST_HEIGHT + 701, "seconds": 3600.0, "is_complete": false});
    assert_eq!(miner.upload("--dry-run").json()["plan"]["searched"], reach);
    assert_stopped_by(&miner, "", "earlier-fee", "covers only the last 1h");
    assert_queued_for_one_fee(&miner, "--allow earlier-fee");
}
