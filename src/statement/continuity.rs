//! What one statement hands on to the next: debts and prices.

use std::collections::{BTreeMap, HashSet};

use serde_json::Value;

use super::envelope::Envelope;
use super::failure::{Failure, Failures};
use super::stated::Statement;
use super::{dollars, read};
use crate::address::abbreviate;
use crate::gaps::{Warning, WarningKind};
use crate::ids::Coldkey;

pub struct Handover {
    pub tempo: u64,
    debts: BTreeMap<Coldkey, u64>,
    prices: BTreeMap<String, u64>,
}

/// What is known of the time before a statement.
pub enum Earlier {
    /// The last statement before it. Any tempos between the two have none.
    Known(Handover),
    /// With the reason.
    Unknown(String),
}

impl Earlier {
    /// A statement need not pass its rails to hand on its debts: the next builds on it regardless.
    pub fn from_envelope(envelope: &Envelope) -> Self {
        match (&envelope.content, envelope.tempo) {
            (Ok(statement), Some(tempo)) => Self::Known(Handover::read(tempo, statement)),
            (Ok(_), None) => Self::Unknown("the previous statement names no tempo".to_owned()),
            (Err(failure), _) => {
                Self::Unknown(format!("the previous statement fails on {}", failure.rail))
            }
        }
    }
}

impl Handover {
    fn read(tempo: u64, statement: &Value) -> Self {
        let debt = |row: &Value| {
            let coldkey = Coldkey::new(row["coldkey"].as_str()?);
            Some((coldkey, read::whole(&row["closing_uusd"])?))
        };
        let price = |row: &Value| {
            let spec = row["spec"].as_str()?.to_owned();
            Some((spec, read::whole(&row["price_uusd"])?))
        };

        let accounts = read::any_rows(statement, "accounts");
        let prices = read::any_rows(statement, "prices");
        Self {
            tempo,
            debts: accounts.iter().filter_map(debt).collect(),
            prices: prices.iter().filter_map(price).collect(),
        }
    }

    pub(super) fn is_just_before(&self, tempo: u64) -> bool {
        self.tempo.checked_add(1) == Some(tempo)
    }

    pub(super) fn check(&self, next: &Statement, failures: &mut Failures) {
        for (_, failure) in self.broken_debts(next) {
            failures.push(failure);
        }
    }

    /// The reference checks nothing across a gap, though debts should pass over it unchanged.
    pub(super) fn doubts_across_gap(&self, next: &Statement) -> Vec<Warning> {
        let warn = |(coldkey, failure): (&Coldkey, Failure)| {
            let message = format!(
                "the debt of {} changes across a gap: {}",
                abbreviate(coldkey.as_str()),
                failure.detail
            );
            Warning::new(WarningKind::DebtAcrossGap, message)
        };
        self.broken_debts(next).into_iter().map(warn).collect()
    }

    /// The reference believes `prev_price_uusd`, so a false one lets a price move any distance.
    pub(super) fn doubts_of_prices(&self, next: &Statement) -> Vec<Warning> {
        let mut doubts = Vec::new();
        for price in &next.prices {
            if let Some(&before) = self.prices.get(&price.spec)
                && price.prev_price_uusd != Some(before)
            {
                let message = format!(
                    "the previous price of {} is given as {}, but in tempo {} it was {}",
                    price.spec,
                    price.prev_price_uusd.map_or("none".to_owned(), dollars),
                    self.tempo,
                    dollars(before)
                );
                doubts.push(Warning::new(WarningKind::FalsePreviousPrice, message));
            }
        }
        doubts
    }

    fn broken_debts<'a>(&'a self, next: &'a Statement) -> Vec<(&'a Coldkey, Failure)> {
        let mut broken = Vec::new();
        for account in &next.accounts {
            let coldkey = &account.coldkey;
            let owed = self.debts.get(coldkey).copied().unwrap_or(0);
            if account.opening_uusd != owed {
                let detail = format!(
                    "it opens owing {}, but closed tempo {} owing {}",
                    dollars(account.opening_uusd),
                    self.tempo,
                    dollars(owed)
                );
                let rail = format!("continuity:{coldkey}");
                broken.push((coldkey, Failure::new(rail, detail)));
            }
        }

        let listed: HashSet<_> = next.accounts.iter().map(|row| &row.coldkey).collect();
        for (coldkey, &owed) in &self.debts {
            if owed > 0 && !listed.contains(coldkey) {
                let detail = format!(
                    "it is not listed, but closed tempo {} owing {}",
                    self.tempo,
                    dollars(owed)
                );
                let rail = format!("continuity:dropped:{coldkey}");
                broken.push((coldkey, Failure::new(rail, detail)));
            }
        }
        broken
    }
}
