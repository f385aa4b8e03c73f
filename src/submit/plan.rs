//! What the user asks for, and what they are told before agreeing.

use std::time::Duration;

use serde::Serialize;

use super::fee::Fee;
use super::guard::Route;
use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::gaps::Warning;
use crate::ids::PackHash;

pub struct Instructions {
    pub fee: Fee,
    /// Only then is an amount paid that the platform has found too small.
    pub is_fee_from_flag: bool,
    pub pack_hash: PackHash,
    pub route: Route,
    /// A fee that the user says is paid.
    pub receipt: Option<ChainPosition>,
    /// Fees that the user gives up.
    pub pay_again: Vec<ChainPosition>,
    pub is_dry_run: bool,
    /// Whether to stop where the chain can show only a part of what was wanted.
    pub is_strict: bool,
    /// How long to wait for an extrinsic to be final.
    pub finality: Duration,
}

#[derive(Default, Serialize)]
pub struct Plan {
    pub network: Option<String>,
    pub coldkey: Option<Address>,
    /// What will be done about the fee, in words.
    pub payment: String,
    /// Why the fee could not be paid, should the platform ask for it.
    pub obstacle: Option<String>,
    /// The most that agreeing to this plan can burn.
    pub may_burn: Alpha,
    /// What that is worth, if the platform has a price.
    pub may_burn_usd: Option<f64>,
    pub stake: Option<StakeChange>,
    pub searched: Option<SearchReach>,
    #[serde(skip)]
    pub receipt: Option<UsedReceipt>,
    #[serde(skip)]
    pub warnings: Vec<Warning>,
}

/// Of the alpha that the coldkey has on the hotkey, if the fee is paid.
#[derive(Serialize)]
pub struct StakeChange {
    pub before: Alpha,
    pub after: Alpha,
}

/// How far back the chain was searched for a fee that is already paid.
#[derive(Clone, Copy, Serialize)]
pub struct SearchReach {
    pub after_block: u64,
    pub seconds: f64,
    /// Whether that is as long as a receipt lasts.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Serialize)]
pub struct UsedReceipt {
    #[serde(flatten)]
    pub position: ChainPosition,
    /// False if this run paid for it.
    pub reused: bool,
}

impl UsedReceipt {
    pub(super) fn earlier(position: ChainPosition) -> Self {
        Self {
            position,
            reused: true,
        }
    }
}

impl Plan {
    pub fn price(&mut self, usd_per_alpha: Option<f64>) {
        if self.may_burn > Alpha::ZERO {
            let cents = usd_per_alpha.map(|price| (price * self.may_burn.whole() * 100.0).round());
            self.may_burn_usd = cents.map(|cents| cents / 100.0);
        }
    }

    pub fn question(&self) -> String {
        let amount = self.may_burn;
        match self.receipt {
            _ if amount == Alpha::ZERO => "Submit?".to_owned(),
            Some(_) => format!("Submit, and burn {amount} alpha if that receipt is spent?"),
            None => format!("Submit, and burn {amount} alpha?"),
        }
    }
}
