//! What the user asks for, and what they are told before agreeing.

use std::time::Duration;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::fee::Fee;
use super::guard::Route;
use super::receipts::Receipt;
use crate::address::Address;
use crate::chain::Alpha;
use crate::chain::send::ChainPosition;
use crate::danger::Danger;
use crate::error::Error;
use crate::gaps::Warning;
use crate::ids::{Hotkey, PackHash};
use crate::schema::Time;
use crate::time;

pub struct Instructions {
    pub fee: Fee,
    /// Only then is an amount paid that the platform has put in doubt.
    pub is_fee_from_flag: bool,
    pub pack_hash: PackHash,
    pub route: Route,
    /// A fee that the user says is paid.
    pub receipt: Option<ChainPosition>,
    /// Fees that the user gives up.
    pub pay_again: Vec<ChainPosition>,
    pub is_dry_run: bool,
    /// Whether a fee may be paid though the copy check could not be made.
    pub is_copy_allowed: bool,
    /// The rest of the wallet's hotkeys, whose packs may show that the fee has changed.
    pub other_hotkeys: Vec<Hotkey>,
    /// How long to wait for an extrinsic to be final.
    pub finality: Duration,
}

#[derive(Default, Serialize, JsonSchema)]
pub struct Plan {
    /// The chain and the subnet of the fee, in words. Null if the chain was not consulted.
    pub network: Option<String>,
    /// The coldkey that would pay. Null if this run will not pay.
    pub coldkey: Option<Address>,
    /// What will be done about the fee, in words.
    pub payment: String,
    /// Why this run could not pay a fee, such as too little stake. The pack is still offered, and
    /// the run fails if the platform then asks for a fee. Null if nothing is in the way.
    #[serde(serialize_with = "in_words")]
    #[schemars(with = "Option<String>")]
    pub obstacle: Option<Error>,
    /// The most that this run can burn, in alpha, and not what it did burn. It is 0 if an earlier
    /// receipt is used, with `--fee 0`, or if there is an `obstacle`.
    pub may_burn: Alpha,
    /// What `may_burn` is worth, in US dollars. Null if that is 0, or the platform has no price.
    pub may_burn_usd: Option<f64>,
    /// The coldkey's stake on the hotkey, before and after the fee. Null if no new fee is planned.
    pub stake: Option<StakeChange>,
    /// How far back the chain was searched for a fee that is already paid. Null if it was not.
    pub searched: Option<SearchReach>,
    /// When trajrl stops using the earlier receipt, ten minutes before its 24 hours end. Null if
    /// none is used, or it is not known to be unspent.
    #[schemars(with = "Option<Time>")]
    pub receipt_expires_at: Option<Timestamp>,
    #[serde(skip)]
    pub receipt: Option<UsedReceipt>,
    /// Whether the platform's demand would be met with a new fee, paid here or elsewhere.
    #[serde(skip)]
    pub needs_a_fee: bool,
    #[serde(skip)]
    pub dangers: Vec<Danger>,
    #[serde(skip)]
    pub warnings: Vec<Warning>,
}

fn in_words<S: Serializer>(error: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    error.as_ref().map(Error::to_string).serialize(serializer)
}

/// The stake that the coldkey has on the hotkey, before and after the fee.
#[derive(Serialize, JsonSchema)]
pub struct StakeChange {
    /// The stake before the fee is paid, in alpha.
    pub before: Alpha,
    /// The stake that is left if the fee is paid, in alpha.
    pub after: Alpha,
}

/// How far back the chain was searched for a fee that is already paid.
#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct SearchReach {
    /// The block that the search went back to. Every later block was covered.
    pub after_block: u64,
    /// The length of time that the search covered, in seconds.
    pub seconds: f64,
    /// Whether the search went back as far as a receipt lasts, which is about a day.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct UsedReceipt {
    #[serde(flatten)]
    pub position: ChainPosition,
    /// Whether the fee was paid before this run. False if this run paid it.
    pub reused: bool,
    /// `None` unless it is known to be unspent.
    #[serde(skip)]
    pub expires_at: Option<Timestamp>,
}

impl UsedReceipt {
    pub(super) fn earlier(position: ChainPosition, expires_at: Option<Timestamp>) -> Self {
        Self {
            position,
            reused: true,
            expires_at,
        }
    }

    /// As "until 2026-09-21 12:00 UTC (in 20m)", if it is known to last beyond `now`.
    pub(super) fn lasts(self, now: Timestamp) -> Option<String> {
        let end = self.expires_at.filter(|end| now < *end)?;
        let (moment, distance) = (time::to_minute(end), time::relative(end, now));
        Some(format!("until {moment} ({distance})"))
    }
}

impl From<Receipt> for UsedReceipt {
    fn from(receipt: Receipt) -> Self {
        let expires_at = (!receipt.seems_spent).then_some(receipt.expires_at);
        Self::earlier(receipt.position, expires_at)
    }
}

impl Plan {
    /// A plan that pays nothing, whatever the platform says of `receipt`.
    pub(super) fn with_receipt(receipt: UsedReceipt) -> Self {
        let mut payment = format!("none now: receipt {} is used", receipt.position);
        if let Some(end) = receipt.expires_at {
            payment += &format!(", and is good until {}", time::to_minute(end));
        }
        Self {
            payment,
            receipt: Some(receipt),
            receipt_expires_at: receipt.expires_at,
            ..Self::default()
        }
    }

    pub fn price(&mut self, usd_per_alpha: Option<f64>) {
        if self.may_burn > Alpha::ZERO {
            let cents = usd_per_alpha.map(|price| (price * self.may_burn.whole() * 100.0).round());
            self.may_burn_usd = cents.map(|cents| cents / 100.0);
        }
    }

    pub fn question(&self) -> String {
        match self.may_burn {
            Alpha::ZERO => "Submit?".to_owned(),
            amount => format!("Submit, and burn {amount} alpha?"),
        }
    }
}
