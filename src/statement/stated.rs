//! A statement as it was signed: its inputs, and the figures that it claims follow from them.

use std::collections::HashSet;
use std::hash::Hash;

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::failure::Underivable;
use super::read::{self, integer, optional_integer, part, rows, text, whole};
use crate::ids::{Coldkey, Hotkey};

/// A figure that should follow from the inputs. `None` if it is absent, or no whole number.
pub type Claim = Option<u64>;

pub struct Statement {
    pub rails: Rails,
    pub prices: Vec<SpecPrice>,
    pub emission: StatedEmission,
    pub bonus: StatedBonus,
    pub accounts: Vec<StatedAccount>,
    pub recycle: StatedRecycle,
    /// `None` unless every row is a hotkey and two whole numbers.
    pub weights: Option<Vec<WeightRow>>,
}

pub struct Rails {
    pub band_bps: u64,
    pub max_move_bps: u64,
    pub concentration_bps: u64,
    pub bonus_cap_ppm: u64,
    pub bonus_budget_ppm: u64,
    pub bonus_enabled: bool,
}

/// The price of one unit-hour of a machine spec.
#[derive(Clone, Serialize, JsonSchema)]
pub struct SpecPrice {
    /// The machine spec: the kind of compute, such as `tdx.c3-4`.
    pub spec: String,
    /// The spec's status, such as `live` or `planned`. Only a live one may be supplied.
    pub status: Option<String>,
    /// The price of one unit-hour, in millionths of a US dollar.
    pub price_uusd: u64,
    /// The previous price as this statement gives it, in millionths of a US dollar. Null if it
    /// gives none, as for a new spec.
    pub prev_price_uusd: Option<u64>,
    /// The stated median of the reference sources' prices, in millionths of a US dollar.
    pub ref_median_uusd: Claim,
    /// Those that are usable.
    #[serde(skip)]
    pub sources: Vec<u64>,
}

pub struct StatedEmission {
    pub alpha_budget_rao: u64,
    pub alpha_price_uusd: u64,
    pub value_uusd: Claim,
}

pub struct StatedBonus {
    pub base_uusd: Claim,
    pub eligible_uusd: Claim,
    pub b_eff_ppm: Claim,
    pub field_count: usize,
}

pub struct StatedAccount {
    pub coldkey: Coldkey,
    pub opening_uusd: u64,
    pub penalties_uusd: u64,
    pub gross_uusd: Claim,
    pub net_uusd: Claim,
    pub closing_uusd: Claim,
    pub hotkeys: Vec<StatedHotkey>,
}

pub struct StatedHotkey {
    pub hotkey: Hotkey,
    /// `None` if it is not registered, and so cannot be paid.
    pub uid: Option<u64>,
    pub supply: Vec<SupplyLine>,
    pub orders_uusd: u64,
    pub base_uusd: Claim,
    pub bonus_uusd: Claim,
    pub gross_uusd: Claim,
    pub alloc_uusd: Claim,
}

/// The compute that a hotkey supplied of one machine spec.
#[derive(Clone, Serialize, JsonSchema)]
pub struct SupplyLine {
    /// The machine spec: the kind of compute, such as `tdx.c3-4`.
    pub spec: String,
    /// How much was supplied, in thousandths of a unit-hour.
    pub muh: u64,
    /// The part of that supply that earns the bonus, in thousandths of a unit-hour.
    pub eligible_muh: u64,
}

pub struct StatedRecycle {
    pub hotkey: Hotkey,
    pub uid: u64,
    pub alloc_uusd: Claim,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct WeightRow {
    /// The hotkey that gets the weight.
    pub hotkey: Hotkey,
    /// Its UID, as the statement gives it. Validators ignore this, and look the hotkey up on chain.
    pub uid: u64,
    /// Its weight, out of a total of 65535.
    pub weight: u64,
}

impl Statement {
    pub(super) fn read(statement: &Value) -> Result<Self, Underivable> {
        let statement = Self {
            rails: part(statement, "rails", read_rails)?,
            prices: rows(statement, "prices", read_price)?,
            emission: part(statement, "emission", read_emission)?,
            bonus: read_bonus(&statement["bonus"]),
            accounts: rows(statement, "accounts", read_account)?,
            recycle: part(statement, "recycle", read_recycle)?,
            weights: read_weights(&statement["weights"]),
        };
        statement.refuse_repeats()?;
        Ok(statement)
    }

    pub fn hotkeys(&self) -> impl Iterator<Item = &StatedHotkey> {
        self.accounts.iter().flat_map(|account| &account.hotkeys)
    }

    fn refuse_repeats(&self) -> Result<(), Underivable> {
        if let Some(spec) = first_repeat(self.prices.iter().map(|price| &price.spec)) {
            return Err(Underivable::input(spec, "is priced twice"));
        }
        if let Some(hotkey) = first_repeat(self.hotkeys().map(|row| &row.hotkey)) {
            return Err(Underivable::input(hotkey.as_str(), "is listed twice"));
        }
        if let Some(uid) = first_repeat(self.hotkeys().filter_map(|row| row.uid)) {
            return Err(Underivable::input(format!("UID {uid}"), "is listed twice"));
        }
        Ok(())
    }
}

pub(super) fn first_repeat<T: Copy + Eq + Hash>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let mut seen = HashSet::new();
    items.find(|item| !seen.insert(*item))
}

fn read_rails(rails: &Value) -> Result<Rails, Underivable> {
    let bonus_enabled = match rails["bonus_enabled"] {
        Value::Null => false,
        Value::Bool(is_enabled) => is_enabled,
        _ => return Err(Underivable::input("bonus_enabled", "is not true or false")),
    };

    Ok(Rails {
        band_bps: integer(rails, "band_bps")?,
        max_move_bps: integer(rails, "max_move_bps")?,
        concentration_bps: integer(rails, "concentration_bps")?,
        bonus_cap_ppm: integer(rails, "bonus_cap_ppm")?,
        bonus_budget_ppm: integer(rails, "bonus_budget_ppm")?,
        bonus_enabled,
    })
}

fn read_price(price: &Value) -> Result<SpecPrice, Underivable> {
    let mut sources = Vec::new();
    for source in read::any_rows(price, "sources") {
        let value = &source["value_uusd"];
        if read::is_too_large(value) {
            return Err(Underivable::Overflow);
        }
        // The reference takes a number in quotes here, and only here.
        sources.extend(whole(value).or_else(|| value.as_str()?.trim().parse().ok()));
    }

    Ok(SpecPrice {
        spec: text(price, "spec")?,
        status: price["status"].as_str().map(str::to_owned),
        price_uusd: integer(price, "price_uusd")?,
        prev_price_uusd: optional_integer(price, "prev_price_uusd")?,
        ref_median_uusd: whole(&price["ref_median_uusd"]),
        sources,
    })
}

fn read_emission(emission: &Value) -> Result<StatedEmission, Underivable> {
    Ok(StatedEmission {
        alpha_budget_rao: integer(emission, "alpha_budget_rao")?,
        alpha_price_uusd: integer(emission, "alpha_price_uusd")?,
        value_uusd: whole(&emission["value_uusd"]),
    })
}

fn read_bonus(bonus: &Value) -> StatedBonus {
    StatedBonus {
        base_uusd: whole(&bonus["base_uusd"]),
        eligible_uusd: whole(&bonus["eligible_uusd"]),
        b_eff_ppm: whole(&bonus["b_eff_ppm"]),
        field_count: bonus.as_object().map_or(0, |fields| fields.len()),
    }
}

fn read_account(account: &Value) -> Result<StatedAccount, Underivable> {
    Ok(StatedAccount {
        coldkey: Coldkey::new(text(account, "coldkey")?),
        opening_uusd: integer(account, "opening_uusd")?,
        penalties_uusd: integer(account, "penalties_uusd")?,
        gross_uusd: whole(&account["gross_uusd"]),
        net_uusd: whole(&account["net_uusd"]),
        closing_uusd: whole(&account["closing_uusd"]),
        hotkeys: rows(account, "hotkeys", read_hotkey)?,
    })
}

fn read_hotkey(row: &Value) -> Result<StatedHotkey, Underivable> {
    let supply = match row["supply"] {
        Value::Null => Vec::new(),
        _ => rows(row, "supply", read_supply)?,
    };

    Ok(StatedHotkey {
        hotkey: Hotkey::new(text(row, "hotkey")?),
        uid: optional_integer(row, "uid")?,
        supply,
        orders_uusd: optional_integer(row, "orders_uusd")?.unwrap_or(0),
        base_uusd: whole(&row["base_uusd"]),
        bonus_uusd: whole(&row["bonus_uusd"]),
        gross_uusd: whole(&row["gross_uusd"]),
        alloc_uusd: whole(&row["alloc_uusd"]),
    })
}

fn read_supply(line: &Value) -> Result<SupplyLine, Underivable> {
    let line = SupplyLine {
        spec: text(line, "spec")?,
        muh: integer(line, "muh")?,
        eligible_muh: optional_integer(line, "eligible_muh")?.unwrap_or(0),
    };
    if line.eligible_muh > line.muh {
        return Err(Underivable::input("eligible_muh", "is more than muh"));
    }
    Ok(line)
}

fn read_recycle(recycle: &Value) -> Result<StatedRecycle, Underivable> {
    Ok(StatedRecycle {
        hotkey: Hotkey::new(text(recycle, "hotkey")?),
        uid: integer(recycle, "uid")?,
        alloc_uusd: whole(&recycle["alloc_uusd"]),
    })
}

fn read_weights(weights: &Value) -> Option<Vec<WeightRow>> {
    let read_row = |row: &Value| {
        let [hotkey, uid, weight] = row.as_array()?.as_slice() else {
            return None;
        };
        Some(WeightRow {
            hotkey: Hotkey::new(hotkey.as_str()?),
            uid: whole(uid)?,
            weight: whole(weight)?,
        })
    };
    weights.as_array()?.iter().map(read_row).collect()
}
