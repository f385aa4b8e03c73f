//! What the reference validator lets through in one statement, though its specification does not.

use serde_json::Value;

use super::derivation::Settlement;
use super::read;
use super::stated::{Statement, first_repeat};
use crate::address::abbreviate;
use crate::gaps::{Warning, WarningKind};

const RULE_VERSION: &str = "baseline-v1";
const UNCHECKED_FIELDS: [&str; 4] = ["window", "rule_version", "catalog_version", "inputs_digest"];

pub fn of(raw: &Value, statement: &Statement, settlement: &Settlement) -> Vec<Warning> {
    let mut doubts = Vec::new();
    if let Some(coldkey) = first_repeat(statement.accounts.iter().map(|row| &row.coldkey)) {
        let coldkey = abbreviate(coldkey.as_str());
        let message = format!("coldkey {coldkey} is listed twice, which doubles its cap");
        doubts.push(Warning::new(WarningKind::RepeatedColdkey, message));
    }
    if statement.rails.bonus_enabled {
        let message = "the bonus is switched on, which the default pins do not notice";
        doubts.push(Warning::new(WarningKind::BonusEnabled, message));
    }

    let oddities = [odd_uids(statement), odd_fields(raw, settlement)].concat();
    for message in oddities {
        doubts.push(Warning::new(WarningKind::IrregularStatement, message));
    }
    doubts
}

fn odd_uids(statement: &Statement) -> Vec<String> {
    let owner = statement.recycle.uid;
    let miners = || statement.hotkeys().filter_map(|row| row.uid);

    let mut oddities = Vec::new();
    if miners().any(|uid| uid == owner) {
        oddities.push(format!("UID {owner} is both the owner's and a miner's"));
    }
    if let Some(uid) = miners().chain([owner]).find(|uid| *uid > u16::MAX.into()) {
        oddities.push(format!("UID {uid} is too large to exist"));
    }
    oddities
}

fn odd_fields(raw: &Value, settlement: &Settlement) -> Vec<String> {
    let mut oddities = Vec::new();
    for field in UNCHECKED_FIELDS {
        if raw[field].is_null() {
            oddities.push(format!("`{field}` is absent"));
        }
    }
    if let Some(rule) = raw["rule_version"].as_str()
        && rule != RULE_VERSION
    {
        oddities.push(format!(
            "its rule is {rule:.80}, but it was checked by {RULE_VERSION}"
        ));
    }

    let exceptions = read::any_rows(raw, "exceptions");
    let claims_no_emission = exceptions.iter().any(|name| name == "zero-emission");
    if claims_no_emission != (settlement.payout.value_uusd == 0) {
        oddities.push("`exceptions` is wrong about zero-emission".to_owned());
    }

    let prices = read::any_rows(raw, "prices").iter();
    let mut sources = prices.flat_map(|price| read::any_rows(price, "sources"));
    if has_fraction(raw) || sources.any(|source| !source["value_uusd"].is_u64()) {
        oddities.push("a figure is not written as an integer".to_owned());
    }
    oddities
}

fn has_fraction(value: &Value) -> bool {
    match value {
        Value::Number(number) => number.as_str().contains(['.', 'e', 'E']),
        Value::Array(items) => items.iter().any(has_fraction),
        Value::Object(members) => members.values().any(has_fraction),
        _ => false,
    }
}
