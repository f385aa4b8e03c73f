//! The fee: whether it can be paid in full, and whether a burn will pass for it.

use crate::address::Address;
use crate::chain::send::ChainPosition;
use crate::chain::stake::{Recycling, Stake};
use crate::chain::{Alpha, Tao};
use crate::error::{Error, Result};

/// What is burned, and from the stake on which hotkey and subnet.
#[derive(Clone, Copy)]
pub struct Fee {
    pub amount: Alpha,
    pub hotkey: Address,
    pub netuid: u16,
}

/// What a coldkey has to pay a fee with.
#[derive(Clone, Copy)]
pub struct Funds {
    pub stake: Stake,
    pub spendable: Tao,
    pub transaction_cost: Tao,
}

impl Fee {
    /// Confirms that the chain would burn all of the fee. It would not refuse otherwise, but burn
    /// less: what the stake holds, and after taking the transaction's cost from it if TAO is short.
    pub fn check_funds(self, funds: Funds, coldkey: Address) -> Result<()> {
        if funds.stake.available < self.amount {
            return Err(Error::refused(format!(
                "the fee is {} alpha, but only {} is available on this hotkey",
                self.amount, funds.stake.available
            ))
            .hint(format!(
                "nothing was paid; stake more to it with `btcli stake add --netuid {}`",
                self.netuid
            )));
        }

        if funds.spendable < funds.transaction_cost {
            return Err(Error::refused(format!(
                "the transaction costs {} TAO, but coldkey {coldkey} can spend {}",
                funds.transaction_cost, funds.spendable
            ))
            .hint("nothing was paid; send the coldkey a little TAO"));
        }
        Ok(())
    }

    /// Why the platform would not take `burn` for this fee, if it would not.
    pub fn fault_in(self, burn: &Recycling, owner: Address) -> Option<String> {
        if burn.payer != owner {
            let payer = burn.payer;
            return Some(format!(
                "was paid by {payer}, which does not own the hotkey"
            ));
        }
        if !burn.is_direct {
            return Some(
                "is a batch or a proxy's call, and the platform takes only a recycle_alpha that \
                 the owner signed by itself"
                    .to_owned(),
            );
        }
        if burn.amount < self.amount {
            let (burned, fee) = (burn.amount, self.amount);
            return Some(format!("burned {burned} alpha, less than the fee of {fee}"));
        }
        None
    }

    pub fn underpaid(self, position: ChainPosition, burned: Alpha) -> Error {
        Error::refused(format!(
            "the payment at {position} burned {burned} alpha, less than the fee of {}",
            self.amount
        ))
        .cause(
            "the pack was not uploaded, since the platform would fail it for too small a fee, and \
             never evaluate that hash again",
        )
        .hint(format!(
            "if the platform's fee is no more than that, run with --fee {burned}; to pay a whole \
             new fee, add --pay-again {position}"
        ))
    }

    /// For a machine that does not have the coldkey.
    pub fn how_to_pay_elsewhere(self) -> String {
        let arguments = serde_json::json!({
            "hotkey": self.hotkey,
            "amount": self.amount.0,
            "netuid": self.netuid,
        });
        format!(
            "pay once, where the coldkey or its Ledger is, with btcli 11: `btcli call \
             SubtensorModule.recycle_alpha --args '{arguments}' -w WALLET --proxy-for self \
             --no-mev-shield`. Without the last two flags, btcli may burn the alpha in a way that \
             the platform refuses. Within the hour, run the same command here, which finds that \
             fee and carries on, or give it as --receipt BLOCK-INDEX"
        )
    }
}

pub fn not_the_owner(coldkey: Address, owner: Address) -> Error {
    Error::refused(format!(
        "the wallet's coldkey is {coldkey}, but the hotkey belongs to {owner}"
    ))
    .hint(
        "nothing was paid; the platform accepts a fee only from the hotkey's owner, so use that \
         wallet",
    )
}
