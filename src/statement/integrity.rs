//! Whether the figures that a statement claims are the ones that follow from its inputs.

use std::collections::{HashMap, HashSet};

use super::derivation::{FULL_WEIGHT, Settlement};
use super::failure::{Difference, Failure, Failures};
use super::stated::{Claim, Statement, WeightRow};
use crate::address::abbreviate;

/// One wrong price changes every figure after it, and the first few tell the story.
const MOST_DIFFERENCES: usize = 10;
const BONUS_FIELDS: usize = 3;

pub fn check(stated: &Statement, derived: &Settlement, failures: &mut Failures) {
    let payout = &derived.payout;

    let mut emission = Differences::default();
    let value = stated.emission.value_uusd;
    emission.compare(None, "value_uusd", value, payout.value_uusd);
    emission.report("emission", failures);

    let mut recycle = Differences::default();
    let owner = Some(stated.recycle.hotkey.as_str());
    let recycled = stated.recycle.alloc_uusd;
    recycle.compare(owner, "alloc_uusd", recycled, payout.recycled_uusd);
    recycle.report("recycle", failures);

    check_bonus(stated, derived, failures);
    check_accounts(stated, derived, failures);
    match &stated.weights {
        Some(weights) => check_weights(weights, &derived.weights, failures),
        None => {
            let detail = "`weights` is not a list of [hotkey, uid, weight] rows";
            failures.add("integrity:weights", detail);
            failures.add("integrity:weights-sum", detail);
        }
    }
}

fn check_bonus(stated: &Statement, derived: &Settlement, failures: &mut Failures) {
    let stated = &stated.bonus;
    let derived = &derived.bonus;

    let mut found = Differences::default();
    for (field, stated, derived) in [
        ("base_uusd", stated.base_uusd, derived.base_uusd),
        ("eligible_uusd", stated.eligible_uusd, derived.eligible_uusd),
        ("b_eff_ppm", stated.b_eff_ppm, derived.b_eff_ppm),
    ] {
        found.compare(None, field, stated, derived);
    }
    found.report("bonus", failures);

    if stated.field_count > BONUS_FIELDS {
        failures.add("integrity:bonus", "`bonus` has a field that it should not");
    }
}

fn check_accounts(stated: &Statement, derived: &Settlement, failures: &mut Failures) {
    let mut found = Differences::default();
    for (stated, derived) in stated.accounts.iter().zip(&derived.accounts) {
        for (stated, derived) in stated.hotkeys.iter().zip(&derived.hotkeys) {
            let key = Some(stated.hotkey.as_str());
            found.compare(key, "base_uusd", stated.base_uusd, derived.base_uusd);
            found.compare(key, "bonus_uusd", stated.bonus_uusd, derived.bonus_uusd);
            found.compare(key, "gross_uusd", stated.gross_uusd, derived.gross_uusd);
            found.compare(key, "alloc_uusd", stated.alloc_uusd, derived.alloc_uusd);
        }

        let key = Some(stated.coldkey.as_str());
        let closing = stated.closing_uusd;
        found.compare(key, "gross_uusd", stated.gross_uusd, derived.gross_uusd);
        found.compare(key, "net_uusd", stated.net_uusd, derived.net_uusd);
        found.compare(key, "closing_uusd", closing, derived.closing_uusd);
    }
    found.report("accounts", failures);
}

fn check_weights(stated: &[WeightRow], derived: &[WeightRow], failures: &mut Failures) {
    let total: u128 = stated.iter().map(|row| u128::from(row.weight)).sum();
    if total != FULL_WEIGHT.into() {
        let detail = format!("the weights add up to {total}, not {FULL_WEIGHT}");
        failures.add("integrity:weights-sum", detail);
    }
    if stated == derived {
        return;
    }

    let stated_rows: HashMap<_, _> = stated.iter().map(|row| (&row.hotkey, row)).collect();
    let mut found = Differences::default();
    for row in derived {
        let key = Some(row.hotkey.as_str());
        let stated = stated_rows.get(&row.hotkey);
        found.compare(key, "weight", stated.map(|it| it.weight), row.weight);
        if let Some(stated) = stated {
            found.compare(key, "uid", Some(stated.uid), row.uid);
        }
    }

    let payees: HashSet<_> = derived.iter().map(|row| &row.hotkey).collect();
    for row in stated.iter().filter(|row| !payees.contains(&row.hotkey)) {
        found.0.push(Difference {
            key: Some(row.hotkey.to_string()),
            field: "weight",
            stated: Some(row.weight),
            derived: None,
        });
    }
    found.report("weights", failures);

    // This is kept only if no figure differs.
    failures.add("integrity:weights", "its rows are out of order, or repeat");
}

#[derive(Default)]
struct Differences(Vec<Difference>);

impl Differences {
    fn compare(&mut self, key: Option<&str>, field: &'static str, stated: Claim, derived: u64) {
        if stated != Some(derived) {
            self.0.push(Difference {
                key: key.map(str::to_owned),
                field,
                stated,
                derived: Some(derived),
            });
        }
    }

    fn report(self, part: &str, failures: &mut Failures) {
        let Some(first) = self.0.first() else {
            return;
        };

        let mut detail = describe(first);
        if self.0.len() > 1 {
            detail += &format!("; {} figures differ in all", self.0.len());
        }
        failures.push(Failure {
            rail: format!("integrity:{part}"),
            detail,
            differences: self.0.iter().take(MOST_DIFFERENCES).cloned().collect(),
        });
    }
}

fn describe(difference: &Difference) -> String {
    let figure = |figure: Option<u64>| figure.map_or("none".to_owned(), |it| it.to_string());
    let owner = match &difference.key {
        Some(key) => format!(" of {}", abbreviate(key)),
        None => String::new(),
    };
    format!(
        "{}{owner}: stated {}, derived {}",
        difference.field,
        figure(difference.stated),
        figure(difference.derived)
    )
}
