//! `statement FILE`: each way in which a statement can fail, under the reference validator's name.

use crate::support::statements::*;
use crate::support::subnet::hotkey;
use crate::support::*;

fn pinned() -> User {
    User::new().with("TRAJRL_MASTER_HOTKEY", MASTER)
}

fn check(user: &User, envelope: &Value, flags: &str) -> Run {
    user.write("s.json", envelope.to_string());
    user.run(&format!("statement s.json {flags}"))
}

fn with(changes: Value) -> Value {
    sealed(&changed(statement(LATEST), &changes))
}

#[track_caller]
fn assert_fails(run: &Run, rails: &str) {
    let report = run.document(4);
    let expected: Vec<_> = rails.split(", ").collect();
    assert_eq!(column(&report["failures"], "rail"), json!(expected));
    assert_eq!(report["valid"], false);
}

#[test]
fn a_good_statement_is_valid_and_says_what_was_not_checked() {
    let signed = statement(LATEST);
    let envelope = sealed(&signed);
    let report = check(&pinned(), &envelope, "--strict").json();

    assert_eq!(report["tempo"], LATEST);
    assert_eq!(report["digest"], envelope["digest"]);
    assert_eq!(report["signature"], "verified");
    assert_eq!(report["valid"], true);
    assert_eq!(report["unchecked"], json!(["owner:recycle", "continuity"]));
    assert_eq!(report["warnings"], json!([]));
    assert_eq!(report["result"], signed);

    assert_says(
        check(&pinned(), &envelope, "--table").text(),
        &[
            "$100.00: 100.000 alpha at $1.0000",
            "Paid $28.00 (28.0%)",
            "Recycled $72.00 (72.0%)",
            "whale $20.00 20.0%",
            "no --prev FILE",
        ],
    );
}

#[test]
fn without_a_pinned_signer_nothing_is_valid_but_all_else_is_checked() {
    let user = User::new();
    let run = check(&user, &by_a_stranger(&statement(LATEST)), "");
    assert_eq!(run.json()["signature"], "unpinned");
    assert_eq!(run.json()["valid"], Value::Null);
    assert_says(&run.stderr, &["--master-hotkey"]);

    let run = check(&user, &forged(&statement(LATEST)), "");
    assert_fails(&run, "signature");
    assert_eq!(run.document(4)["signature"], "invalid");

    for signer in [MASTER, "the operators"] {
        let envelope = changed(sealed(&statement(LATEST)), &json!({"/signer": signer}));
        assert_eq!(check(&user, &envelope, "").json()["valid"], Value::Null);
    }

    let wrong = with(json!({"/recycle/alloc_uusd": 1}));
    assert_fails(&check(&user, &wrong, ""), "integrity:recycle");
}

#[test]
fn the_first_check_that_an_envelope_fails_names_the_failure() {
    let good = sealed(&statement(LATEST));
    let wrapped = signature("//Alice", &format!("<Bytes>{}</Bytes>", message(&good)));
    let mut renumbered = changed(good.clone(), &json!({"/tempo": 7}));
    renumbered["signature"] = signature("//Alice", &message(&renumbered)).into();

    for (changes, rail) in [
        (json!({"": []}), "version"),
        (json!({"/v": 2, "/netuid": 12}), "version"),
        (json!({"/netuid": 12, "/digest": ""}), "netuid"),
        (json!({"/result_json": {}}), "malformed"),
        (json!({"/result_json": "{}", "/tempo": -1}), "digest"),
        (json!({"/tempo": -1}), "malformed"),
        (json!({"/tempo": 7}), "signature"),
        (json!({"/signature": "abc"}), "signature"),
        (json!({"/signature": wrapped}), "signature"),
        (json!({"": forged(&statement(LATEST))}), "signature"),
        (json!({"": renumbered}), "malformed"),
    ] {
        let run = check(&pinned(), &changed(good.clone(), &changes), "");
        assert_fails(&run, rail);
        assert_eq!(run.document(4)["result"], Value::Null);
    }

    let prefixed = format!("0x{}", good["signature"].as_str().unwrap());
    let relabelled = changed(good, &json!({"/signature": prefixed, "/signer": "anyone"}));
    assert_eq!(check(&pinned(), &relabelled, "").json()["valid"], true);
}

#[test]
fn each_rail_has_its_name() {
    let whale = "/accounts/0/hotkeys/0";
    let swapped = json!([
        [hotkey(1), 1, 13107],
        [hotkey(0), 0, 47185],
        [hotkey(2), 2, 5243]
    ]);

    for (pointer, value, rails) in [
        ("/bonus/base_uusd", json!(null), "integrity:bonus"),
        ("/accounts/2/closing_uusd", json!(0), "integrity:accounts"),
        ("/weights", swapped, "integrity:weights"),
        ("/weights/2/1", json!(3), "integrity:weights"),
        (
            "/weights/2/2",
            json!(5242),
            "integrity:weights, integrity:weights-sum",
        ),
        ("/rails/band_bps", json!(9000), "constitution:band_bps"),
        ("/prices/0/status", json!("planned"), "catalog:box"),
        ("/prices/0/sources", json!([]), "price_band:box:sources"),
        (
            "/prices/0/ref_median_uusd",
            json!(1_000_001),
            "price_band:box:median",
        ),
        (
            "/prices/0/prev_price_uusd",
            json!(909_090),
            "price_band:box:move",
        ),
        (
            "/prices/0/sources",
            json!([{"value_uusd": 799_999}]),
            "price_band:box:band, price_band:box:median",
        ),
        (
            &format!("{whale}/alloc_uusd"),
            json!(30_000_001),
            "concentration:whale, integrity:accounts, payout_cap:whale",
        ),
        (
            "/emission/value_uusd",
            json!(27_000_000),
            "concentration:pair, concentration:whale, integrity:emission, payout_cap:total",
        ),
    ] {
        assert_fails(&check(&pinned(), &with(json!({pointer: value})), ""), rails);
    }

    let idle = with(json!({"/accounts/1/hotkeys/1": {"hotkey": "idle", "alloc_uusd": 1}}));
    let failures = &check(&pinned(), &idle, "").document(4)["failures"];
    assert_says(&failures.to_string(), &["verified_only:idle"]);

    let at_the_limit = with(json!({"/prices/0/prev_price_uusd": 909_091}));
    assert_eq!(check(&pinned(), &at_the_limit, "").json()["valid"], true);
}

#[test]
fn a_bad_input_is_named_and_stops_the_other_rails() {
    let line = "/accounts/0/hotkeys/0/supply/0";
    for (pointer, value, words) in [
        (
            "/accounts/1/opening_uusd",
            json!(-1),
            "accounts[1].opening_uusd",
        ),
        (
            "/emission/alpha_price_uusd",
            json!(1.5),
            "emission.alpha_price_uusd",
        ),
        (
            "/accounts/1/hotkeys/1/uid",
            json!(1),
            "UID 1 is listed twice",
        ),
        (
            "/accounts/1/hotkeys/1/hotkey",
            json!(hotkey(1)),
            "is listed twice",
        ),
        (
            &format!("{line}/spec"),
            json!("crate"),
            "crate is supplied but has no price",
        ),
        (
            &format!("{line}/eligible_muh"),
            json!(1),
            "the bonus is off",
        ),
        (
            &format!("{line}/eligible_muh"),
            json!(30_001),
            "more than muh",
        ),
    ] {
        let envelope = with(json!({pointer: value, "/rails/band_bps": 1}));
        let failures = &check(&pinned(), &envelope, "").document(4)["failures"];
        assert_eq!(failures.as_array().unwrap().len(), 1);
        assert_says(
            &failures[0]["rail"].to_string(),
            &["integrity:derive:", words],
        );
    }
}

#[test]
fn stated_and_derived_figures_stand_side_by_side() {
    let envelope = with(json!({"/accounts/1/net_uusd": 17_000_000, "/accounts/1/gross_uusd": "x"}));
    assert_eq!(
        check(&pinned(), &envelope, "").document(4)["failures"][0]["differences"],
        json!([
            {"key": "pair", "field": "gross_uusd", "stated": null, "derived": 20_000_000},
            {"key": "pair", "field": "net_uusd", "stated": 17_000_000, "derived": 16_000_000},
        ])
    );
    let page = check(&pinned(), &envelope, "--table").stdout;
    assert_says(&page, &["FAILED", "pair net_uusd 17000000 16000000"]);
}

#[test]
fn the_reference_validators_variables_are_taken_as_they_are() {
    let good = with(json!({}));
    let team = format!("{}, pair ,debtor,", hotkey(1));
    let paid_team = format!("self_payment:{}, self_payment:pair", hotkey(1));
    for (name, value, rails) in [
        ("TRAJRL_OWNER_HOTKEY", MASTER, "owner:recycle"),
        ("TRAJRL_NETUID", "12", "netuid"),
        ("TRAJRL_TEAM_KEYS", &team, &paid_team),
        (
            "TRAJRL_PINNED_RAILS",
            r#"{"bonus_enabled": true}"#,
            "constitution:bonus_enabled",
        ),
    ] {
        assert_fails(&check(&pinned().with(name, value), &good, ""), rails);
    }

    let unpinned_rails = pinned().with("TRAJRL_PINNED_RAILS", "off");
    let report = check(&unpinned_rails, &with(json!({"/rails/band_bps": 1})), "").json();
    assert_eq!(report["unchecked"][1], "constitution");

    let mistyped = MASTER.replace('Q', "R");
    for name in [
        "TRAJRL_MASTER_HOTKEY",
        "TRAJRL_TEAM_KEYS",
        "TRAJRL_PINNED_RAILS",
    ] {
        check(&pinned().with(name, &mistyped), &good, "").fails("invalid_input", name);
    }
}

#[test]
fn debts_must_carry_over_from_the_tempo_before() {
    let user = pinned();
    user.write("prev.json", sealed(&statement(LATEST - 1)).to_string());
    let report = check(&user, &with(json!({})), "--prev prev.json").json();
    assert_eq!(report["unchecked"], json!(["owner:recycle"]));

    let forgiven = with(json!({"/accounts/2/opening_uusd": 0, "/accounts/2/closing_uusd": 0}));
    assert_fails(
        &check(&user, &forgiven, "--prev prev.json"),
        "continuity:debtor",
    );
    let mut dropped = statement(LATEST);
    dropped["accounts"].as_array_mut().unwrap().pop();
    let run = check(&user, &sealed(&dropped), "--prev prev.json");
    assert_fails(&run, "continuity:dropped:debtor");

    for unusable in [forged(&statement(LATEST - 1)), sealed(&statement(LATEST))] {
        user.write("prev.json", unusable.to_string());
        let report = check(&user, &forgiven, "--prev prev.json --strict").document(3);
        assert_eq!(report["unchecked"][1], "continuity");
    }
}

#[test]
fn what_validators_let_through_is_valid_with_a_warning() {
    let user = pinned();
    user.write("prev.json", sealed(&statement(LATEST - 1)).to_string());

    for (changes, kind) in [
        (json!({"/accounts/1/coldkey": "whale"}), "repeated_coldkey"),
        (json!({"/rails/bonus_enabled": true}), "bonus_enabled"),
        (
            json!({"/prices/0/prev_price_uusd": 990_000}),
            "false_previous_price",
        ),
        (
            json!({"/prices/0/prev_price_uusd": null}),
            "false_previous_price",
        ),
        (json!({"/weights/2/2": 5243.0}), "irregular_statement"),
        (
            json!({"/prices/0/sources/0/value_uusd": "900000"}),
            "irregular_statement",
        ),
        (json!({"/window": null}), "irregular_statement"),
        (
            json!({"/exceptions": ["zero-emission"]}),
            "irregular_statement",
        ),
        (
            json!({"/accounts/1/hotkeys/0/uid": 70_000, "/weights/2/1": 70_000}),
            "irregular_statement",
        ),
    ] {
        let report = check(&user, &with(changes), "--prev prev.json").json();
        assert_eq!(column(&report["warnings"], "kind"), json!([kind]));
        assert_eq!(report["valid"], true);
    }
}

#[test]
fn with_no_emission_all_weight_goes_to_the_owner() {
    let envelope = with(json!({
        "/emission/alpha_budget_rao": 0, "/emission/value_uusd": 0, "/recycle/alloc_uusd": 0,
        "/accounts/0/hotkeys/0/alloc_uusd": 0, "/accounts/1/hotkeys/0/alloc_uusd": 0,
        "/weights": [[hotkey(0), 0, 65535]], "/exceptions": ["zero-emission"],
    }));
    let report = check(&pinned(), &envelope, "").json();
    assert_eq!(report["derived"]["paid_share"], Value::Null);
    assert_eq!(report["warnings"], json!([]));
}

#[test]
fn a_second_statement_inside_is_checked_too_and_preferred() {
    let report = check(
        &pinned(),
        &with(json!({"/allocation": statement(LATEST)})),
        "",
    )
    .json();
    assert_eq!(report["applies"], "allocation");

    let wrong = changed(statement(LATEST), &json!({"/recycle/alloc_uusd": 1}));
    let run = check(&pinned(), &with(json!({"/allocation": wrong})), "");
    assert_fails(&run, "allocation:integrity:recycle");
    assert_eq!(run.document(4)["applies"], "baseline");
}

#[test]
fn figures_that_overflow_are_refused() {
    let beyond: Value = "18446744073709551616".parse().unwrap();
    for changes in [
        json!({"/emission/alpha_price_uusd": u64::MAX}),
        json!({"/accounts/0/hotkeys/0/orders_uusd": u64::MAX}),
        json!({"/accounts/0/opening_uusd": beyond}),
    ] {
        check(&pinned(), &with(changes), "").fails("refused", "overflows");
    }
}

#[test]
fn a_file_is_read_however_it_was_saved_or_is_refused_with_a_reason() {
    let user = pinned();
    for bytes in as_saved(&format!("{:#}\n", with(json!({})))) {
        user.write("s.json", bytes);
        assert_eq!(user.run("statement s.json").json()["valid"], true);
    }

    for (content, words) in [
        (
            user.run("statement s.json").stdout,
            "a report on a statement",
        ),
        ("<html>".to_owned(), "--save"),
        (" ".repeat((4 << 20) + 1), "4 MiB"),
    ] {
        user.write("s.json", content);
        user.run("statement s.json").fails("invalid_input", words);
    }
    user.run("statement none.json")
        .fails("not_found", "none.json");
}

#[test]
fn a_statements_text_stays_text() {
    let envelope = with(json!({"/accounts/0/coldkey": "\u{1b}[2J", "/prices/0/status": "\u{1b}]"}));
    let run = check(&pinned(), &envelope, "--table");
    assert_eq!(run.code, Some(4));
    assert!(!format!("{}{}", run.stdout, run.stderr).contains('\u{1b}'));
}
