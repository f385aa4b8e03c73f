//! `statements`: the audit of a stretch.

use crate::support::statements::*;
use crate::support::subnet::hotkey;
use crate::support::*;

/// Of tempos 95 to 100, 98 has no statement and 96 is forged.
fn spoilt() -> Server {
    let provider = provider([94, 95, 97, 99, 100]);
    publish(&provider, forged(&statement(96)));
    provider
}

fn user_of(provider: &Server) -> User {
    trusting(User::new(), provider)
}

#[test]
fn earnings_are_summed_over_the_valid_statements() {
    let user = user_of(&spoilt());
    let report = user.run("statements --tempos 6").document(4);
    let statements = &report["statements"];
    assert_eq!(column(statements, "tempo"), json!([100, 99, 97, 96, 95]));
    assert_eq!(
        column(statements, "valid"),
        json!([true, true, true, false, true])
    );
    assert_eq!(statements[4]["unchecked"], json!(["owner:recycle"]));
    assert_eq!(report["gaps"], json!([98]));
    assert_eq!(
        report["accounts"][1],
        json!({
            "coldkey": "pair", "alloc_uusd": 32_000_000, "alloc_rao": 32_000_000_000_u64,
            "penalties_uusd": 16_000_000,
        })
    );

    assert_says(
        &user.run("statements --tempos 6 --table").stdout,
        &[
            "5 statements up to tempo 100: 4 valid, 1 failed",
            "1 tempo had no statement: 98",
            "whale $80.00 80.000",
            "Tempo 96 failed signature",
        ],
    );
}

#[test]
fn unpinned_earnings_are_kept_apart_and_a_forgery_does_not_stay_in_the_cache() {
    let provider = spoilt();
    let user = User::new().with("TRAJRL_API", &provider.url);
    let report = user.run("statements --tempos 6").document(4);
    assert_eq!(report["statements"][3]["failures"][0]["rail"], "signature");
    assert_eq!(report["unpinned_accounts"][0]["alloc_uusd"], 80_000_000);

    publish(&provider, by_a_stranger(&statement(96)));
    let report = user.run("statements --tempos 6").json();
    assert_eq!(report["accounts"], json!([]));
    assert_eq!(report["unpinned_accounts"][0]["alloc_uusd"], 100_000_000);

    publish(&provider, sealed(&statement(96)));
    let asked = provider.requests("/").len();
    let report = trusting(user, &provider)
        .run("statements --tempos 6")
        .json();
    assert_eq!(report["accounts"][0]["alloc_uusd"], 100_000_000);

    let again = provider.requests("/").split_off(asked);
    let mut paths: Vec<_> = again.iter().map(|request| request.path()).collect();
    paths.sort();
    assert_eq!(paths, [path(96), path(98), path("latest")]);
}

#[test]
fn a_length_of_time_goes_by_the_statements_own_windows() {
    let user = user_of(&provider(90..=100));
    for (length, count) in [("3", 3), ("4h", 4), ("0.25d", 5), ("1w", 11)] {
        let report = user.run(&format!("statements --last {length}")).json();
        assert_eq!(report["statements"].as_array().unwrap().len(), count);
        assert_eq!(report["gaps"], json!([]));
    }

    let report = user.run("statements --last 0.1h").document(3);
    assert_says(&report["missing"].to_string(), &["older than that"]);
    user.run("statements --last 7y")
        .fails("usage", "such as 12h");
    user.run("statements --tempos 5001").fails("usage", "5000");
}

#[test]
fn the_time_before_the_first_statement_is_no_gap() {
    let user = user_of(&provider([97, 100]));
    let report = user.run("statements").json();
    assert_eq!(report["gaps"], json!([99, 98]));
    assert_says(&report["warnings"].to_string(), &["start at tempo 97"]);

    assert_eq!(
        user.run("statements --tempos 2").json()["gaps"],
        json!([99])
    );
}

#[test]
fn a_tempo_that_cannot_be_loaded_or_checked_is_missing_and_no_gap() {
    let provider = provider(95..=100);
    provider.set(&path(99), Answer::new(403, ""));
    let huge = changed(
        statement(97),
        &json!({"/emission/alpha_price_uusd": u64::MAX}),
    );
    publish(&provider, sealed(&huge));

    let report = user_of(&provider).run("statements --tempos 5").document(3);
    assert_eq!(
        column(&report["missing"], "what"),
        json!(["tempo 99", "tempo 97"])
    );
    assert_eq!(report["gaps"], json!([]));
}

#[test]
fn a_provider_that_keeps_failing_is_given_up_on() {
    let provider = provider([100]);
    for tempo in 0..100 {
        provider.set(&path(tempo), Answer::new(403, ""));
    }
    let report = user_of(&provider)
        .run("statements --tempos 100")
        .document(3);
    assert_eq!(report["missing"][16]["what"], "the tempos before 84");
    assert!(provider.requests("/").len() < 40);
}

#[test]
fn one_miner_is_followed_from_what_it_earned_to_what_it_was_paid() {
    let user = user_of(&provider([99, 100]));
    let follow = |key: &str| user.run(&format!("statements --tempos 2 --miner {key}"));

    assert_eq!(
        follow("pair").json()["miner"]["total"],
        json!({
            "supply_muh": {"box": 40_000}, "penalties_uusd": 8_000_000, "gross_uusd": 40_000_000,
            "withheld_uusd": 8_000_000, "lost_unregistered_uusd": 16_000_000,
            "lost_to_concentration_uusd": 0, "lost_to_payout_cap_uusd": 0,
            "alloc_uusd": 16_000_000, "alloc_rao": 16_000_000_000_u64,
        })
    );
    assert_eq!(
        follow("debtor").json()["miner"]["tempos"][0]["closing_uusd"],
        5_000_000
    );
    assert_eq!(
        follow("1").json()["miner"],
        follow(&hotkey(1)).json()["miner"]
    );
    assert_says(
        follow("1 --table").text(),
        &["Lost to coldkey cap $20.00", "60.0 of box"],
    );

    follow(&hotkey(9)).fails("not_found", "lists that miner");
    follow(&MASTER.replace('Q', "R")).fails("usage", "bad checksum");
}

#[test]
fn a_warning_that_many_tempos_raise_is_given_once() {
    let provider = Server::new();
    for tempo in 98..=100 {
        let with_bonus = changed(statement(tempo), &json!({"/rails/bonus_enabled": true}));
        publish_latest(&provider, sealed(&with_bonus));
    }
    let run = user_of(&provider).run("statements --tempos 3");
    assert_eq!(
        column(&run.json()["warnings"], "kind"),
        json!(["bonus_enabled"])
    );
    assert_says(&run.stderr, &["3 tempos from 98 to 100"]);
}
