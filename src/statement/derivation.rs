//! From a statement's inputs to each hotkey's pay and weight, in checked integers.
//!
//! Every division rounds down, and where it happens decides the last digit: none may be moved.

use std::cmp::Reverse;
use std::collections::HashMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::failure::Underivable;
use super::stated::{StatedAccount, StatedHotkey, Statement, SupplyLine, WeightRow};
use crate::ids::{Coldkey, Hotkey};

pub const FULL_WEIGHT: u64 = 65_535;
pub const RAO_PER_ALPHA: u64 = 1_000_000_000;
pub const MUH_PER_HOUR: u64 = 1000;
const BPS: u128 = 10_000;
const PPM: u64 = 1_000_000;

/// A tempo's accounts, as they follow from its statement's inputs.
#[derive(Serialize, JsonSchema)]
pub struct Settlement {
    #[serde(flatten)]
    pub payout: Payout,
    /// The bonus rate, and the totals that it follows from.
    pub bonus: BonusPool,
    /// Each coldkey's earnings, debts and pay, in the statement's order.
    pub accounts: Vec<SettledAccount>,
    /// The hotkey that gets the weight that no miner earned. It should be the subnet owner's.
    pub recycle_hotkey: Hotkey,
    /// The weights that validators should set, by rising UID. They add up to 65535.
    pub weights: Vec<WeightRow>,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct Payout {
    /// The miners' emission in this tempo, in billionths of an alpha.
    pub alpha_budget_rao: u64,
    /// The price of one whole alpha, in millionths of a US dollar.
    pub alpha_price_uusd: u64,
    /// What the miners' emission is worth at that price, in millionths of a US dollar.
    pub value_uusd: u64,
    /// What all miners are paid together, in millionths of a US dollar.
    pub paid_uusd: u64,
    /// The part of the emission's value that no miner is paid, in millionths of a US dollar.
    pub recycled_uusd: u64,
    /// The share of the emission's value that miners are paid, from 0 to 1. Null if that value is
    /// 0.
    pub paid_share: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct BonusPool {
    /// What all hotkeys' supply is worth before any bonus, in millionths of a US dollar.
    pub base_uusd: u64,
    /// What the supply that earns the bonus is worth, in millionths of a US dollar.
    pub eligible_uusd: u64,
    /// The bonus rate on eligible supply, in parts per million. It is 0 while the bonus is off.
    pub b_eff_ppm: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct SettledAccount {
    /// The coldkey whose account this is.
    pub coldkey: Coldkey,
    /// What its hotkeys are paid together, in millionths of a US dollar.
    pub alloc_uusd: u64,
    /// The same in billionths of an alpha.
    pub alloc_rao: u128,
    /// Its debt from earlier tempos, in millionths of a US dollar.
    pub opening_uusd: u64,
    /// Its new penalties in this tempo, in millionths of a US dollar.
    pub penalties_uusd: u64,
    /// What its hotkeys earned before debts, penalties and caps, in millionths of a US dollar.
    pub gross_uusd: u64,
    /// What is left after its debt and penalties, before any cap, in millionths of a US dollar.
    pub net_uusd: u64,
    /// The debt that it carries to the next tempo, in millionths of a US dollar.
    pub closing_uusd: u64,
    /// What each of its hotkeys earned and is paid, in the statement's order.
    pub hotkeys: Vec<SettledHotkey>,
}

#[derive(Serialize, JsonSchema)]
pub struct SettledHotkey {
    /// The miner's hotkey.
    pub hotkey: Hotkey,
    /// Its UID, as the statement gives it. Null if it is not registered, and so cannot be paid.
    pub uid: Option<u64>,
    /// The compute that it supplied in this tempo.
    pub supply: Vec<SupplyLine>,
    /// What its supply is worth at the statement's prices, in millionths of a US dollar.
    pub base_uusd: u64,
    /// Its bonus on eligible supply, in millionths of a US dollar.
    pub bonus_uusd: u64,
    /// Its base, its bonus and its filled orders together, in millionths of a US dollar.
    pub gross_uusd: u64,
    /// Its part of what its coldkey has left after debt and penalties, in millionths of a US
    /// dollar.
    pub net_uusd: u64,
    /// Its net after the cap on one coldkey, in millionths of a US dollar. It is 0 with no UID.
    pub capped_uusd: u64,
    /// What it is paid, after the cap on all miners together too, in millionths of a US dollar.
    pub alloc_uusd: u64,
}

impl Payout {
    /// The alpha that an allocation stands for.
    pub fn rao(&self, uusd: u64) -> u128 {
        let product = u128::from(uusd) * u128::from(self.alpha_budget_rao);
        product.checked_div(self.value_uusd.into()).unwrap_or(0)
    }
}

impl Settlement {
    /// An account's pay is known only once every cap has been applied.
    fn with_each_accounts_pay(mut self) -> Self {
        for account in &mut self.accounts {
            // No more than its `net_uusd`, so the sum fits.
            account.alloc_uusd = account.hotkeys.iter().map(|row| row.alloc_uusd).sum();
            account.alloc_rao = self.payout.rao(account.alloc_uusd);
        }
        self
    }
}

pub(super) fn derive(statement: &Statement) -> Result<Settlement, Underivable> {
    let emission = &statement.emission;
    let value = scale(
        emission.alpha_budget_rao,
        emission.alpha_price_uusd,
        RAO_PER_ALPHA,
    )?;
    let prices = PriceList::of(statement);
    let bonus = bonus_pool(statement, &prices)?;

    let cap = basis_points(value, statement.rails.concentration_bps);
    let mut accounts = Vec::with_capacity(statement.accounts.len());
    for stated in &statement.accounts {
        let mut account = settle_account(stated, &prices, bonus.b_eff_ppm)?;
        shrink_to(cap, account.hotkeys.iter_mut().collect())?;
        for row in &mut account.hotkeys {
            row.capped_uusd = row.alloc_uusd;
        }
        accounts.push(account);
    }

    let everyone = accounts.iter_mut().flat_map(|account| &mut account.hotkeys);
    shrink_to(value.into(), everyone.collect())?;

    let hotkeys = accounts.iter().flat_map(|account| &account.hotkeys);
    let paid = sum(hotkeys.map(|row| row.alloc_uusd))?;
    let payout = Payout {
        alpha_budget_rao: emission.alpha_budget_rao,
        alpha_price_uusd: emission.alpha_price_uusd,
        value_uusd: value,
        paid_uusd: paid,
        recycled_uusd: value - paid,
        paid_share: (value > 0).then(|| paid as f64 / value as f64),
    };
    Ok(Settlement {
        weights: weights(statement, &accounts, &payout),
        recycle_hotkey: statement.recycle.hotkey.clone(),
        payout,
        bonus,
        accounts,
    }
    .with_each_accounts_pay())
}

pub(super) fn basis_points(amount: u64, bps: u64) -> u128 {
    u128::from(amount) * u128::from(bps) / BPS
}

/// `amount × by / over`, or 0 if `over` is 0.
fn scale(amount: u64, by: u64, over: u64) -> Result<u64, Underivable> {
    let product = u128::from(amount) * u128::from(by);
    let quotient = product.checked_div(over.into()).unwrap_or(0);
    quotient.try_into().map_err(|_| Underivable::Overflow)
}

fn sum(amounts: impl IntoIterator<Item = u64>) -> Result<u64, Underivable> {
    let total = amounts.into_iter().try_fold(0, u64::checked_add);
    total.ok_or(Underivable::Overflow)
}

struct PriceList<'a>(HashMap<&'a str, u64>);

/// What a hotkey's hours are worth: all of them, and those that earn the bonus.
#[derive(Default)]
struct SupplyValue {
    base: u64,
    eligible: u64,
}

impl<'a> PriceList<'a> {
    fn of(statement: &'a Statement) -> Self {
        let prices = statement.prices.iter();
        Self(prices.map(|row| (&*row.spec, row.price_uusd)).collect())
    }

    fn value_of(&self, row: &StatedHotkey) -> Result<SupplyValue, Underivable> {
        let mut value = SupplyValue::default();
        for line in &row.supply {
            let Some(&price) = self.0.get(&*line.spec) else {
                let problem = "is supplied but has no price";
                return Err(Underivable::input(&line.spec, problem));
            };
            let base = scale(price, line.muh, MUH_PER_HOUR)?;
            let eligible = scale(price, line.eligible_muh, MUH_PER_HOUR)?;
            value.base = sum([value.base, base])?;
            value.eligible = sum([value.eligible, eligible])?;
        }
        Ok(value)
    }
}

fn bonus_pool(statement: &Statement, prices: &PriceList) -> Result<BonusPool, Underivable> {
    let rails = &statement.rails;
    let mut total = SupplyValue::default();
    for row in statement.hotkeys() {
        if !rails.bonus_enabled && row.supply.iter().any(|line| line.eligible_muh > 0) {
            let problem = "has eligible hours while the bonus is off";
            return Err(Underivable::input(row.hotkey.as_str(), problem));
        }
        let value = prices.value_of(row)?;
        total.base = sum([total.base, value.base])?;
        total.eligible = sum([total.eligible, value.eligible])?;
    }

    // A rate too large to hold is certainly over the cap.
    let affordable = scale(rails.bonus_budget_ppm, total.base, total.eligible).unwrap_or(u64::MAX);
    Ok(BonusPool {
        base_uusd: total.base,
        eligible_uusd: total.eligible,
        b_eff_ppm: affordable.min(rails.bonus_cap_ppm),
    })
}

/// Before either cap.
fn settle_account(
    account: &StatedAccount,
    prices: &PriceList,
    bonus_ppm: u64,
) -> Result<SettledAccount, Underivable> {
    let mut hotkeys = Vec::with_capacity(account.hotkeys.len());
    for row in &account.hotkeys {
        let value = prices.value_of(row)?;
        let bonus = scale(value.eligible, bonus_ppm, PPM)?;
        hotkeys.push(SettledHotkey {
            hotkey: row.hotkey.clone(),
            uid: row.uid,
            supply: row.supply.clone(),
            base_uusd: value.base,
            bonus_uusd: bonus,
            gross_uusd: sum([value.base, bonus, row.orders_uusd])?,
            net_uusd: 0,
            capped_uusd: 0,
            alloc_uusd: 0,
        });
    }

    let gross = sum(hotkeys.iter().map(|row| row.gross_uusd))?;
    let owed = sum([account.opening_uusd, account.penalties_uusd])?;
    let net = gross.saturating_sub(owed);
    for row in &mut hotkeys {
        row.net_uusd = scale(net, row.gross_uusd, gross)?;
        // An unregistered hotkey's part is lost; its siblings do not inherit it.
        if row.uid.is_some() {
            row.alloc_uusd = row.net_uusd;
        }
    }

    Ok(SettledAccount {
        coldkey: account.coldkey.clone(),
        alloc_uusd: 0,
        alloc_rao: 0,
        opening_uusd: account.opening_uusd,
        penalties_uusd: account.penalties_uusd,
        gross_uusd: gross,
        net_uusd: net,
        closing_uusd: owed.saturating_sub(gross),
        hotkeys,
    })
}

/// Scales these allocations down in proportion, if together they pass `ceiling`.
fn shrink_to(ceiling: u128, hotkeys: Vec<&mut SettledHotkey>) -> Result<(), Underivable> {
    let total = sum(hotkeys.iter().map(|row| row.alloc_uusd))?;
    if let Ok(ceiling) = u64::try_from(ceiling)
        && total > ceiling
    {
        for row in hotkeys {
            row.alloc_uusd = scale(row.alloc_uusd, ceiling, total)?;
        }
    }
    Ok(())
}

/// Shares out [`FULL_WEIGHT`] by largest remainder.
fn weights(statement: &Statement, accounts: &[SettledAccount], payout: &Payout) -> Vec<WeightRow> {
    let recycle = &statement.recycle;
    if payout.value_uusd == 0 {
        return vec![WeightRow {
            hotkey: recycle.hotkey.clone(),
            uid: recycle.uid,
            weight: FULL_WEIGHT,
        }];
    }

    let miners = accounts.iter().flat_map(|account| &account.hotkeys);
    let mut payees: Vec<_> = miners
        .filter_map(|row| Some((&row.hotkey, row.uid?, row.alloc_uusd)))
        .collect();
    payees.push((&recycle.hotkey, recycle.uid, payout.recycled_uusd));
    payees.retain(|&(_, _, alloc)| alloc > 0);
    payees.sort_by_key(|&(_, uid, _)| uid);

    let value = u128::from(payout.value_uusd);
    let mut rows = Vec::with_capacity(payees.len());
    let mut remainders = Vec::with_capacity(payees.len());
    for (hotkey, uid, alloc) in payees {
        let product = u128::from(alloc) * u128::from(FULL_WEIGHT);
        remainders.push((Reverse(product % value), rows.len()));
        rows.push(WeightRow {
            hotkey: hotkey.clone(),
            uid,
            // No allocation is more than the value, so this is at most the full weight.
            weight: (product / value) as u64,
        });
    }

    // On a tie the earlier row, which has the lower UID, comes first.
    remainders.sort();
    let spare = FULL_WEIGHT - rows.iter().map(|row| row.weight).sum::<u64>();
    for (_, place) in remainders.into_iter().take(spare as usize) {
        rows[place].weight += 1;
    }
    rows
}
