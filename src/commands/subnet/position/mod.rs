mod view;
mod wait;

use super::arguments::DEMO_MINER;
use crate::api::lookup::Who;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::interrupt;
use crate::reports::position::{self, NamedMiner, PositionOptions};

/// Show whether your packs got in, when they run, and how they did
///
/// Without hotkeys, those listed as `hotkeys` in config.toml, or else those in your wallet folder.
/// No key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet position",
    "trajrl subnet position 63 104",
    "trajrl subnet position --wait",
))]
pub struct Args {
    /// Hotkeys or UIDs
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<Who>,
    /// A UID, in place of a hotkey
    #[arg(short, long, value_name = "N")]
    uid: Vec<u16>,
    /// Wait until the pack is scored; exit 0 if it took the seat, and 4 if not
    ///
    /// Of several packs it waits for all, and exits 0 if any took the seat. If none is waiting, the
    /// one that was sent last decides. It exits 3 if the contest stops, or the server gives no
    /// clear answer for half an hour.
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    wallet: WalletArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let options = PositionOptions {
        miners: miners(&args, context)?,
        // This machine's records say nothing of a recorded or made-up subnet.
        data_folder: context.settings.data_folder().filter(|_| context.is_live()),
    };

    if args.wait {
        interrupt::end_with_reader();
        return wait::run(&options, context).await;
    }
    let report = position::load(context.api()?, &options);
    context.show_report(report.await?)
}

fn miners(args: &Args, context: &Context<'_>) -> Result<Vec<NamedMiner>> {
    let mut named = args.hotkeys.clone();
    named.extend(args.uid.iter().copied().map(Who::Uid));
    if named.is_empty() && context.global.demo {
        named.push(DEMO_MINER);
    }
    if !named.is_empty() {
        let without_wallet = |who| NamedMiner { who, wallet: None };
        return Ok(named.into_iter().map(without_wallet).collect());
    }

    let own = args.wallet.own_hotkeys_by_name(context)?;
    if own.is_empty() {
        return Err(args.wallet.no_own_hotkey(context));
    }
    let miners = own.into_iter().map(|hotkey| NamedMiner {
        who: Who::Hotkey(hotkey.address),
        wallet: hotkey.name,
    });
    Ok(miners.collect())
}
