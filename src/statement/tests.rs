//! What must hold of every statement. `tests/cli` has the worked examples.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::continuity::Earlier;
use super::derivation::{self, FULL_WEIGHT, Settlement, basis_points};
use super::envelope::{Envelope, SignatureState};
use super::failure::Underivable;
use super::stated::Statement;
use super::trust::Trust;
use super::verdict;

/// Nothing, an everyday figure, or one of any size up to `most`.
fn figure(most: u64) -> impl Strategy<Value = u64> + Clone {
    prop_oneof![Just(0), 0..1000_u64, 0..50_000_000_u64, 0..=most]
}

/// Only the inputs.
fn inputs(most: u64) -> impl Strategy<Value = Value> {
    let hotkey = (
        prop::bool::weighted(0.9),
        [figure(most), figure(most), figure(most)],
    );
    let hotkeys = prop::collection::vec(hotkey, 0..4);
    let accounts = prop::collection::vec((figure(most), hotkeys), 0..8);
    let market = [figure(most), figure(most), figure(most)];

    (accounts, market, 0..12_000_u64).prop_map(|(accounts, [price, budget, alpha], bps)| {
        let mut uid = 0;
        let mut rows = Vec::new();
        for (debt, hotkeys) in accounts {
            let mut members = Vec::new();
            for (is_registered, [muh, eligible, orders]) in hotkeys {
                uid += 1;
                members.push(json!({
                    "hotkey": format!("hot{uid}"),
                    "uid": is_registered.then_some(uid),
                    "supply": [{"spec": "box", "muh": muh, "eligible_muh": eligible.min(muh)}],
                    "orders_uusd": orders,
                }));
            }
            rows.push(json!({
                "coldkey": format!("cold{}", rows.len()),
                "opening_uusd": debt / 2,
                "penalties_uusd": debt / 3,
                "hotkeys": members,
            }));
        }

        json!({
            "rails": {
                "band_bps": 2500, "max_move_bps": 1000, "concentration_bps": bps,
                "bonus_cap_ppm": 200_000, "bonus_budget_ppm": 100_000, "bonus_enabled": true,
            },
            "prices": [{"spec": "box", "price_uusd": price, "sources": [{"value_uusd": price}]}],
            "emission": {"alpha_budget_rao": budget, "alpha_price_uusd": alpha},
            "accounts": rows,
            "recycle": {"hotkey": "owner", "uid": 0},
        })
    })
}

fn settle(inputs: &Value) -> Result<Settlement, Underivable> {
    derivation::derive(&Statement::read(inputs)?)
}

fn assert_within_limits(inputs: &Value, settlement: &Settlement) {
    let weights = &settlement.weights;
    assert_eq!(
        weights.iter().map(|row| row.weight).sum::<u64>(),
        FULL_WEIGHT
    );
    assert!(weights.is_sorted_by_key(|row| row.uid));

    let payout = settlement.payout;
    assert_eq!(payout.paid_uusd + payout.recycled_uusd, payout.value_uusd);

    let bps = inputs["rails"]["concentration_bps"].as_u64().unwrap();
    for account in &settlement.accounts {
        assert!(u128::from(account.alloc_uusd) <= basis_points(payout.value_uusd, bps));
        assert!(account.alloc_uusd <= account.net_uusd);
        for row in &account.hotkeys {
            let stages = [
                row.alloc_uusd,
                row.capped_uusd,
                row.net_uusd,
                row.gross_uusd,
            ];
            assert!(stages.is_sorted());
            assert!(row.uid.is_some() || row.alloc_uusd == 0);
        }
    }
}

/// Every value in a document, by JSON pointer.
fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    for (key, member) in value.as_object().into_iter().flatten() {
        pointers(member, format!("{here}/{key}"), found);
    }
    for (index, item) in value.as_array().into_iter().flatten().enumerate() {
        pointers(item, format!("{here}/{index}"), found);
    }
    found.push(here);
}

/// Takes `statement` for signed, so that what is inside gets tested.
fn opened(tempo: u64, statement: Value) -> Envelope {
    Envelope {
        tempo: Some(tempo),
        digest: None,
        signature: SignatureState::Unpinned,
        content: Ok(statement),
    }
}

const ODD_VALUES: &[&str] = &[
    "null",
    "true",
    "-1",
    "0.5",
    "1e400",
    "18446744073709551615",
    "18446744073709551616",
    "\"7\"",
    "\"hot1\"",
    "[]",
    "[[]]",
    "{}",
];

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn weights_sum_to_65535_and_no_cap_is_passed(inputs in inputs(1 << 34)) {
        assert_within_limits(&inputs, &settle(&inputs).unwrap());
    }

    #[test]
    fn huge_figures_are_refused_or_right(inputs in inputs(u64::MAX)) {
        match settle(&inputs) {
            Ok(settlement) => assert_within_limits(&inputs, &settlement),
            Err(fault) => assert_eq!(fault, Underivable::Overflow),
        }
    }

    #[test]
    fn no_input_panics_and_none_without_its_figures_passes(
        mut statement in inputs(u64::MAX),
        changes in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(ODD_VALUES)),
            0..4,
        ),
    ) {
        for (place, odd) in changes {
            let mut all = Vec::new();
            pointers(&statement, String::new(), &mut all);
            *statement.pointer_mut(place.get::<String>(&all)).unwrap() = odd.parse().unwrap();
        }

        let trust = Trust { netuid: 11, master: None, owner: None, team: Vec::new(), rails: None };
        assert!(Envelope::open(&statement, &trust).content.is_err());

        let earlier = Earlier::from_envelope(&opened(1, statement.clone()));
        if let Ok(checked) = verdict::check(&opened(2, statement), &earlier, &trust) {
            assert_eq!(checked.verdict.valid, Some(false));
        }
    }
}
