//! The chain's refusals, by name and in plain words.

use subxt::error::DispatchError;
use subxt::rpcs::UserError;

use crate::error::Error;

const REGISTER: &str = "register the hotkey with `btcli subnet register`";
const ADD_STAKE: &str = "stake more alpha to this hotkey with `btcli stake add`";
const CHECK_SUBNET: &str = "check --netuid and --network";

fn explained(name: &str) -> Option<(&'static str, &'static str)> {
    Some(match name {
        "AccountNotAllowedCommit" | "HotKeyAccountNotExists" => {
            ("the hotkey is not registered on this subnet", REGISTER)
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
    let details = if let DispatchError::Module(module) = error {
        module.details().ok()
    } else {
        None
    };
    let Some(details) = details else {
        return Error::refused(format!("the chain refused the call: {error}"))
            .hint("nothing was changed; try again later");
    };
    let refusal = Error::refused(format!(
        "the chain refused the call: {}.{}",
        details.pallet.name(),
        details.variant.name
    ));
    match explained(&details.variant.name) {
        Some((meaning, hint)) => refusal.cause(meaning).hint(hint),
        None => {
            let own_words = Some(details.variant.docs.join(" ")).filter(|docs| !docs.is_empty());
            own_words
                .into_iter()
                .fold(refusal, Error::cause)
                .hint("nothing was changed; look that name up in Bittensor's documentation")
        }
    }
}

/// The refusal in a node's answer to a submission, if it is one: other errors leave open whether it took the extrinsic.
pub fn of_submission(error: &UserError) -> Option<Error> {
    // Bad format, failed verification, invalid, of unknown validity, and outbid by one with the same nonce.
    if ![1001, 1002, 1010, 1011, 1014].contains(&error.code) {
        return None;
    }
    let data = error
        .data
        .as_ref()
        .map(|data| data.get().trim_matches('"'))
        .unwrap_or_default();
    let refusal = Error::refused(format!(
        "the node refused the extrinsic: {:.300}",
        format!("{} {data}", error.message).trim()
    ));
    Some(match (error.code, data.strip_prefix("Custom error: ")) {
        (_, Some("19")) => refusal
            .cause("the hotkey is not registered on this subnet")
            .hint(REGISTER),
        (_, Some("3")) => refusal.cause("there is no such subnet").hint(CHECK_SUBNET),
        (_, Some("0")) => refusal
            .cause("a swap of the coldkey is pending")
            .hint("wait until the swap is complete"),
        (_, Some("6")) => refusal
            .cause("the key is over its rate limit")
            .hint("wait a few blocks, then try again"),
        (1014, _) => refusal
            .hint("another transaction of this key is pending; wait a minute, then try again"),
        _ => refusal.hint("nothing was sent on; check the key's TAO balance, then try again"),
    })
}
