//! The chain's refusals, by name and in plain words.

use subxt::error::DispatchError;
use subxt::rpcs::UserError;

use super::connection::words;
use crate::error::Error;

const CHECK_HOTKEY: &str = "`trajrl chain metagraph --mine` lists your registered hotkeys";
const ADD_STAKE: &str = "stake more alpha to this hotkey with `btcli stake add`";
const CHECK_SUBNET: &str = "check --netuid and --network";

/// The meaning of a pallet's error, and what to do about it.
fn explained(name: &str) -> Option<(&'static str, &'static str)> {
    Some(match name {
        "AccountNotAllowedCommit" | "HotKeyAccountNotExists" => {
            ("the hotkey is not registered on this subnet", CHECK_HOTKEY)
        }
        "SpaceLimitExceeded" => (
            "the hotkey has used up its space for commitments",
            "wait for the subnet's next epoch",
        ),
        "FreeCommitmentDisabled" => (
            "this subnet takes no free commitments",
            "use `trajrl submit --web`",
        ),
        "NotEnoughStakeToWithdraw" => ("the stake is less than the amount", ADD_STAKE),
        "StakeUnavailable" => ("the stake is locked", ADD_STAKE),
        "InsufficientLiquidity" => (
            "the subnet has too little alpha outstanding",
            "try again later",
        ),
        "SubtokenDisabled" => ("the subnet's token is not enabled yet", CHECK_SUBNET),
        "SubnetNotExists" | "CannotBurnOrRecycleOnRootSubnet" => {
            ("that cannot be done on this subnet", CHECK_SUBNET)
        }
        _ => return None,
    })
}

/// A call that was put in a block and failed there.
pub fn of_dispatch(error: &DispatchError) -> Error {
    let details = match error {
        DispatchError::Module(module) => module.details().ok(),
        _ => None,
    };
    let Some(details) = details else {
        return Error::refused(format!("the chain refused the call: {error}"))
            .hint("nothing was changed; try again later");
    };

    let (pallet, name) = (details.pallet.name(), &details.variant.name);
    let mut refusal = Error::refused(format!("the chain refused the call: {pallet}.{name}"));
    if let Some((meaning, hint)) = explained(name) {
        return refusal.cause(meaning).hint(hint);
    }

    if !details.variant.docs.is_empty() {
        refusal = refusal.cause(details.variant.docs.join(" "));
    }
    refusal.hint("nothing was changed; look that name up in Bittensor's documentation")
}

/// Bad format, failed verification, invalid, and of unknown validity.
const REFUSAL_CODES: [i32; 4] = [1001, 1002, 1010, 1011];

/// The refusal in a node's answer to a submission, if it finds fault with the extrinsic itself.
pub fn of_submission(answer: &UserError) -> Option<Error> {
    let words = words(answer);
    // A spent nonce is also what a node says of an extrinsic that it has just put in a block.
    let is_stale = words.contains("outdated") || words.contains("Stale");
    if !REFUSAL_CODES.contains(&answer.code) || is_stale {
        return None;
    }

    let refusal = Error::refused(format!("the node refused the extrinsic: {words}"));
    let (meaning, hint) = match words.split_once("Custom error: ") {
        Some((_, "19")) => ("the hotkey is not registered on this subnet", CHECK_HOTKEY),
        Some((_, "3")) => ("there is no such subnet", CHECK_SUBNET),
        Some((_, "0")) => (
            "a swap of the coldkey is pending",
            "wait until the swap is complete",
        ),
        Some((_, "6")) => (
            "the key is over its rate limit",
            "wait a few blocks, then try again",
        ),
        _ => return Some(refusal.hint("check the key's TAO balance, then try again")),
    };
    Some(refusal.cause(meaning).hint(hint))
}
