//! The limits that every statement must keep to. They test the figures as stated, so one wrong
//! figure can trip several.

use std::collections::HashSet;

use serde_json::Value;

use super::derivation::basis_points;
use super::failure::Failures;
use super::stated::{Rails, SpecPrice, StatedAccount, Statement};
use super::trust::Trust;
use super::{dollars, read};

pub fn check(raw: &Value, statement: &Statement, trust: &Trust, failures: &mut Failures) {
    let recycled_to = &statement.recycle.hotkey;
    if let Some(owner) = &trust.owner
        && owner != recycled_to.as_str()
    {
        let detail = format!("it recycles to {recycled_to}, not to the owner, {owner}");
        failures.add("owner:recycle", detail);
    }

    check_constitution(&raw["rails"], trust, failures);
    check_catalog(statement, failures);
    for price in &statement.prices {
        check_price(price, &statement.rails, failures);
    }
    check_caps(statement, failures);
    for account in &statement.accounts {
        check_payees(account, &trust.team, failures);
    }
}

fn check_constitution(rails: &Value, trust: &Trust, failures: &mut Failures) {
    for (key, pinned) in trust.rails.iter().flatten() {
        let stated = &rails[key];
        let is_same_number = read::whole(stated).is_some_and(|it| Some(it) == read::whole(pinned));
        if stated != pinned && !is_same_number {
            let detail = format!("it is {}, but pinned at {pinned}", read::shown(stated));
            failures.add(format!("constitution:{key}"), detail);
        }
    }
}

fn check_catalog(statement: &Statement, failures: &mut Failures) {
    let lines = statement.hotkeys().flat_map(|row| &row.supply);
    let supplied: HashSet<_> = lines.map(|line| &line.spec).collect();

    for price in &statement.prices {
        let status = price.status.as_deref().unwrap_or("unknown");
        if status != "live" && supplied.contains(&price.spec) {
            let detail = format!("it is supplied, but its status is {status}, not live");
            failures.add(format!("catalog:{}", price.spec), detail);
        }
    }
}

fn check_price(price: &SpecPrice, rails: &Rails, failures: &mut Failures) {
    let mut fail = |test: &str, detail: String| {
        failures.add(format!("price_band:{}:{test}", price.spec), detail);
    };
    let Some(median) = median(&price.sources) else {
        return fail("sources", "the price has no usable source".to_owned());
    };

    if price.ref_median_uusd != Some(median) {
        let stated = price.ref_median_uusd.map_or("none".to_owned(), dollars);
        fail(
            "median",
            format!("stated {stated}, derived {}", dollars(median)),
        );
    }

    for (test, anchor, name, bps) in [
        ("band", Some(median), "sources' median", rails.band_bps),
        (
            "move",
            price.prev_price_uusd,
            "previous price",
            rails.max_move_bps,
        ),
    ] {
        let Some(anchor) = anchor else { continue };
        let allowed = basis_points(anchor, bps);
        if u128::from(price.price_uusd.abs_diff(anchor)) > allowed {
            let detail = format!(
                "the price, {}, is over {} from the {name}, {}",
                dollars(price.price_uusd),
                dollars(allowed),
                dollars(anchor)
            );
            fail(test, detail);
        }
    }
}

fn median(values: &[u64]) -> Option<u64> {
    let mut sorted = values.to_vec();
    sorted.sort_unstable();

    let upper = *sorted.get(sorted.len() / 2)?;
    let lower = sorted[(sorted.len() - 1) / 2];
    Some(lower.midpoint(upper))
}

/// A figure that cannot be read has already failed the test of integrity.
fn stated_pay(account: &StatedAccount) -> u128 {
    let allocations = account.hotkeys.iter().filter_map(|row| row.alloc_uusd);
    allocations.map(u128::from).sum()
}

fn check_caps(statement: &Statement, failures: &mut Failures) {
    let value = statement.emission.value_uusd;
    let cap = value.map(|value| basis_points(value, statement.rails.concentration_bps));
    let over = |paid: u128, name: &str, limit: u128| {
        format!("{} is paid, over {name}, {}", dollars(paid), dollars(limit))
    };

    for account in &statement.accounts {
        let coldkey = &account.coldkey;
        let paid = stated_pay(account);
        if let Some(cap) = cap.filter(|cap| paid > *cap) {
            let detail = over(paid, "the cap on one coldkey", cap);
            failures.add(format!("concentration:{coldkey}"), detail);
        }
        if let Some(net) = account.net_uusd.map(u128::from).filter(|net| paid > *net) {
            let detail = over(paid, "its net earnings", net);
            failures.add(format!("payout_cap:{coldkey}"), detail);
        }
    }

    let paid: u128 = statement.accounts.iter().map(stated_pay).sum();
    if let Some(value) = value.map(u128::from).filter(|value| paid > *value) {
        let detail = over(paid, "the emission's value", value);
        failures.add("payout_cap:total", detail);
    }
}

fn check_payees(account: &StatedAccount, team: &[String], failures: &mut Failures) {
    for row in &account.hotkeys {
        let Some(paid) = row.alloc_uusd.filter(|paid| *paid > 0) else {
            continue;
        };

        for key in [row.hotkey.as_str(), account.coldkey.as_str()] {
            if team.iter().any(|member| member == key) {
                failures.add(format!("self_payment:{key}"), "a key of the team is paid");
            }
        }
        if row.supply.is_empty() && row.orders_uusd == 0 {
            let detail = format!("it is paid {} with no supply or orders", dollars(paid));
            failures.add(format!("verified_only:{}", row.hotkey), detail);
        }
    }
}
