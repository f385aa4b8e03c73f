//! Who was paid what over many tempos, and why one miner got what it did.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::Serialize;

use crate::ids::Coldkey;
use crate::statement::derivation::{Payout, SettledAccount, SettledHotkey, Settlement};
use crate::statement::trust;

#[derive(Serialize, JsonSchema)]
pub struct ColdkeyEarnings {
    /// The coldkey that was paid.
    pub coldkey: Coldkey,
    /// What its hotkeys were paid in all, in millionths of a US dollar.
    pub alloc_uusd: u128,
    /// What its hotkeys were paid in all, in billionths of an alpha, at each tempo's own price.
    pub alloc_rao: u128,
    /// The penalties charged to it in all, in millionths of a US dollar.
    pub penalties_uusd: u128,
}

#[derive(Default)]
pub(super) struct EarningsTally(BTreeMap<Coldkey, ColdkeyEarnings>);

impl EarningsTally {
    pub fn add(&mut self, settlement: &Settlement) {
        for account in &settlement.accounts {
            let entry = self.0.entry(account.coldkey.clone());
            let total = entry.or_insert_with_key(|coldkey| ColdkeyEarnings {
                coldkey: coldkey.clone(),
                alloc_uusd: 0,
                alloc_rao: 0,
                penalties_uusd: 0,
            });

            let paid = account.alloc_uusd;
            total.alloc_uusd += u128::from(paid);
            total.alloc_rao += settlement.payout.rao(paid);
            total.penalties_uusd += u128::from(account.penalties_uusd);
        }
    }

    pub fn largest_first(self) -> Vec<ColdkeyEarnings> {
        let mut rows: Vec<_> = self.0.into_values().collect();
        rows.sort_by_key(|row| Reverse(row.alloc_uusd));
        rows
    }
}

#[derive(Clone)]
pub enum MinerKey {
    /// A hotkey or a coldkey.
    Key(String),
    Uid(u16),
}

impl FromStr for MinerKey {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().parse() {
            Ok(uid) => Ok(Self::Uid(uid)),
            Err(_) => trust::parse_key(text).map(Self::Key),
        }
    }
}

/// One hotkey or coldkey, over the statements that did not fail.
#[derive(Serialize, JsonSchema)]
pub struct MinerHistory {
    /// The hotkey or coldkey that was asked for; for a UID, the last hotkey to have held it. Null
    /// for a UID that no statement lists.
    pub key: Option<String>,
    #[serde(skip)]
    uid: Option<u16>,
    /// Its figures summed over all of `tempos`.
    pub total: Takings,
    /// Its figures in each statement that lists it and does not fail, newest first.
    pub tempos: Vec<MinerTempo>,
}

#[derive(Serialize, JsonSchema)]
pub struct MinerTempo {
    /// The number of the statement's tempo.
    pub tempo: u64,
    /// The coldkey whose account the miner is in.
    pub coldkey: Coldkey,
    /// The whole coldkey's debt before this tempo, in millionths of a US dollar.
    pub opening_uusd: u128,
    /// The whole coldkey's debt after this tempo, in millionths of a US dollar.
    pub closing_uusd: u128,
    #[serde(flatten)]
    pub takings: Takings,
}

/// `gross_uusd`, less `withheld_uusd` and the three losses, is `alloc_uusd`.
#[derive(Default, Serialize, JsonSchema)]
pub struct Takings {
    /// The compute that it supplied, in thousandths of a unit-hour, by machine spec.
    pub supply_muh: BTreeMap<String, u128>,
    /// The new penalties charged to the whole coldkey, in millionths of a US dollar.
    pub penalties_uusd: u128,
    /// What it earned before debts, penalties and caps, in millionths of a US dollar.
    pub gross_uusd: u128,
    /// What was kept back to pay off penalties and debt, in millionths of a US dollar.
    pub withheld_uusd: u128,
    /// What was lost because a hotkey held no UID, in millionths of a US dollar.
    pub lost_unregistered_uusd: u128,
    /// What was lost to the cap on one coldkey's pay, in millionths of a US dollar.
    pub lost_to_concentration_uusd: u128,
    /// What was lost because miners together were owed more than the emission was worth, in
    /// millionths of a US dollar.
    pub lost_to_payout_cap_uusd: u128,
    /// What it was paid, in millionths of a US dollar: the gross, less what was withheld or lost.
    pub alloc_uusd: u128,
    /// What it was paid, in billionths of an alpha, at each tempo's own price.
    pub alloc_rao: u128,
}

impl Takings {
    fn add(&mut self, account: &SettledAccount, hotkeys: &[&SettledHotkey], payout: &Payout) {
        self.penalties_uusd += u128::from(account.penalties_uusd);

        let mut paid = 0;
        for row in hotkeys {
            for line in &row.supply {
                *self.supply_muh.entry(line.spec.clone()).or_default() += u128::from(line.muh);
            }
            self.gross_uusd += u128::from(row.gross_uusd);
            self.withheld_uusd += u128::from(row.gross_uusd - row.net_uusd);

            let lost = u128::from(row.net_uusd - row.capped_uusd);
            match row.uid {
                Some(_) => self.lost_to_concentration_uusd += lost,
                None => self.lost_unregistered_uusd += lost,
            }
            self.lost_to_payout_cap_uusd += u128::from(row.capped_uusd - row.alloc_uusd);
            paid += row.alloc_uusd;
        }

        self.alloc_uusd += u128::from(paid);
        self.alloc_rao += payout.rao(paid);
    }

    pub fn lost_to_caps_uusd(&self) -> u128 {
        self.lost_to_concentration_uusd + self.lost_to_payout_cap_uusd
    }
}

impl MinerHistory {
    pub(super) fn new(miner: MinerKey) -> Self {
        let (key, uid) = match miner {
            MinerKey::Key(key) => (Some(key), None),
            MinerKey::Uid(uid) => (None, Some(uid)),
        };
        Self {
            key,
            uid,
            total: Takings::default(),
            tempos: Vec::new(),
        }
    }

    /// Tempos come newest first, so a UID stands for the last hotkey to have held it.
    pub(super) fn add(&mut self, tempo: u64, settlement: &Settlement) {
        if self.key.is_none() {
            let mut everyone = settlement.accounts.iter().flat_map(|row| &row.hotkeys);
            let holder = everyone.find(|row| row.uid == self.uid.map(u64::from));
            self.key = holder.map(|row| row.hotkey.to_string());
        }
        let Some(key) = &self.key else { return };

        let mut entry = None;
        for account in &settlement.accounts {
            let is_whole_account = account.coldkey.as_str() == key;
            let is_own = |row: &&SettledHotkey| is_whole_account || row.hotkey.as_str() == key;
            let hotkeys: Vec<_> = account.hotkeys.iter().filter(is_own).collect();
            if hotkeys.is_empty() && !is_whole_account {
                continue;
            }

            let entry = entry.get_or_insert_with(|| MinerTempo {
                tempo,
                coldkey: account.coldkey.clone(),
                opening_uusd: 0,
                closing_uusd: 0,
                takings: Takings::default(),
            });
            entry.opening_uusd += u128::from(account.opening_uusd);
            entry.closing_uusd += u128::from(account.closing_uusd);
            entry.takings.add(account, &hotkeys, &settlement.payout);
            self.total.add(account, &hotkeys, &settlement.payout);
        }
        self.tempos.extend(entry);
    }
}
