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
    pub network: Option<String>,
    pub coldkey: Option<Address>,
    /// What will be done about the fee, in words.
    pub payment: String,
    /// Why the fee could not be paid, should the platform ask for it.
    #[serde(serialize_with = "in_words")]
    #[schemars(with = "Option<String>")]
    pub obstacle: Option<Error>,
    /// The most that agreeing to this plan can burn.
    pub may_burn: Alpha,
    /// What that is worth, if the platform has a price.
    pub may_burn_usd: Option<f64>,
    pub stake: Option<StakeChange>,
    pub searched: Option<SearchReach>,
    /// When the receipt that is used can no longer be.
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

/// Of the alpha that the coldkey has on the hotkey, if the fee is paid.
#[derive(Serialize, JsonSchema)]
pub struct StakeChange {
    pub before: Alpha,
    pub after: Alpha,
}

/// How far back the chain was searched for a fee that is already paid.
#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct SearchReach {
    pub after_block: u64,
    pub seconds: f64,
    /// Whether that is as long as a receipt lasts.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Serialize, JsonSchema)]
pub struct UsedReceipt {
    #[serde(flatten)]
    pub position: ChainPosition,
    /// False if this run paid for it.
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
