//! The user's own hotkey, for a report that was given no miner. No key is unlocked.

use super::arguments::DEMO_MINER;
use crate::commands::Context;
use crate::commands::wallet::{OwnHotkey, WalletArgs};
use crate::error::{Error, Kind, Result};
use crate::gaps::Subject;
use crate::subnet::lookup::Who;

/// For a report on one miner. It says on stderr which hotkey it took.
pub async fn miner(wallet: &WalletArgs, context: &Context<'_>) -> Result<Who> {
    if context.global.demo {
        return Ok(DEMO_MINER);
    }

    let mut own = wallet.own_hotkeys_by_name(context)?;
    if own.len() > 1 {
        own = those_on_the_subnet(own, context).await?;
    }

    let chosen = match &own[..] {
        [] => return Err(none_found(wallet, context)),
        [only] => only,
        several => pick(several, context)?,
    };
    let note = format!("using your hotkey {}", label(chosen));
    context.ui.note(note);
    Ok(Who::Hotkey(chosen.address))
}

/// For a report that is whole without them. It fails only if a flag names a wallet in vain.
pub fn miners_if_any(wallet: &WalletArgs, context: &Context<'_>) -> Result<Vec<Who>> {
    if context.global.demo {
        return Ok(vec![DEMO_MINER]);
    }

    let own = if wallet.is_given() {
        wallet.require_own_hotkeys(context)?
    } else {
        // As on a server whose account has no home folder.
        wallet.own_hotkeys(context).unwrap_or_default()
    };
    Ok(own.into_iter().map(Who::Hotkey).collect())
}

/// One wallet folder serves every subnet. If none is known to be on this one, all remain.
async fn those_on_the_subnet(
    mut own: Vec<OwnHotkey>,
    context: &Context<'_>,
) -> Result<Vec<OwnHotkey>> {
    let sources = context.sources()?;
    let Some(roster) = sources.optional(Subject::Roster, sources.roster().await.believed()) else {
        return Ok(own);
    };
    let is_listed = |hotkey: &OwnHotkey| roster.holds(&hotkey.address.into()) == Some(true);
    if own.iter().any(is_listed) {
        own.retain(is_listed);
    }
    Ok(own)
}

fn pick<'a>(several: &'a [OwnHotkey], context: &Context<'_>) -> Result<&'a OwnHotkey> {
    let labels: Vec<_> = several.iter().map(label).collect();
    if context.ui.can_pick() {
        return Ok(&several[context.ui.pick("Which hotkey?", &labels)?]);
    }

    let way = if several.iter().all(|hotkey| hotkey.name.is_some()) {
        "a UID, or --wallet.name as one of"
    } else {
        "a UID, or one of"
    };
    let error = Error::usage("no miner was named, and you have several hotkeys");
    Err(error.hint(format!("give {way}: {}", labels.join(", "))))
}

fn label(hotkey: &OwnHotkey) -> String {
    let address = || hotkey.address.to_string();
    hotkey.name.clone().unwrap_or_else(address)
}

fn none_found(wallet: &WalletArgs, context: &Context<'_>) -> Error {
    let hint = "give its hotkey or --uid N; for your own, check --wallet.name and --wallet.path";
    let error = wallet.no_own_hotkey(context).hint(hint);
    error.context("no miner was named").with_kind(Kind::Usage)
}
