mod follow;
mod view;
mod wait;

use super::arguments::DEMO_MINER;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::gaps::Subject;
use crate::interrupt;
use crate::load::{self, Sources};
use crate::reports::Report;
use crate::reports::position::{self, LocalRecord, Positions};
use crate::schema::Prints;
use crate::submit::journal::JournalFolder;
use crate::submit::unspent;
use crate::subnet::lookup::Who;

/// Show whether your packs got in, when they run, and how they did
///
/// If you name no hotkeys, it uses those listed as `hotkeys` in config.toml, or else those in your
/// wallet folder. No key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet position",
    "trajrl subnet position 63 104",
    "trajrl subnet position --wait",
))]
#[command(add = Prints::json::<Positions>().with_contest().sections("position=hotkeys receipts"))]
pub struct Args {
    /// Hotkeys or UIDs
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<Who>,
    /// A UID, in place of a hotkey
    #[arg(short, long, value_name = "N")]
    uid: Vec<u16>,
    /// Wait until the pack is scored; exit 0 if it took the seat, and 4 if not
    ///
    /// With several packs, it waits for all of them, and exits 0 if any took the seat. If no pack
    /// is waiting, the result of the last one sent decides the exit code. It exits 3 if the contest
    /// stops, or the server gives no clear answer for half an hour.
    #[arg(long)]
    wait: bool,
    #[command(flatten)]
    wallet: WalletArgs,
}

struct NamedMiner {
    who: Who,
    /// `WALLET/HOTKEY`, if it was found in a wallet.
    wallet: Option<String>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let miners = miners(&args, context)?;
    if args.wait {
        interrupt::end_with_reader();
        return wait::run(&miners, context).await;
    }
    context.show_report(report(context.sources()?, &miners, context).await?)
}

/// The miners' positions, with what this machine's journals and kept packs say of each.
async fn report(
    sources: &Sources,
    miners: &[NamedMiner],
    context: &Context<'_>,
) -> Result<Report<Positions>> {
    let who: Vec<_> = miners.iter().map(|miner| miner.who).collect();
    let (subnet, last_epochs) = load::miners::position(sources, &who).await?;

    // This machine's records say nothing of a recorded or made-up subnet.
    let journals = JournalFolder::new(context.settings.data_folder().filter(|_| context.is_live()));
    let kept = context.kept_packs();
    let mut records = Vec::new();
    for (position, miner) in position::of_own_miners(&subnet)?.iter().zip(miners) {
        let hotkey = &position.hotkey;
        let pack = position.submission.pack_hash.as_ref().and_then(|hash| {
            sources.optional(Subject::Note(hash.clone()), kept.get(hotkey, hash))?
        });
        records.push(LocalRecord {
            wallet: miner.wallet.clone(),
            note: pack.and_then(|pack| pack.note),
            fees_paid: unspent::total_paid(&journals, hotkey),
            receipts: unspent::unspent(&journals, hotkey, sources).await,
        });
    }
    position::positions(&sources.finish(subnet), &last_epochs, records)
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
