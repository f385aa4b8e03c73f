mod view;

use jiff::Timestamp;

use super::arguments::{DEMO_MINER, DEMO_VALIDATOR_UID, IgnoreArg};
use super::window::hours;
use crate::analysis::lineup::Lineup;
use crate::analysis::tempos::TempoFigures;
use crate::commands::provider::ProviderArgs;
use crate::commands::sources::SourceArgs;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::history::{History, SubnetId};
use crate::ids::Hotkey;
use crate::load::{self, Sources, Wanted};
use crate::reports::me::{self, LocalKey};
use crate::rules;
use crate::schema::Prints;
use crate::submit::journal::JournalFolder;
use crate::submit::unspent;
use crate::subnet::Subnet;
use crate::subnet::lookup::Who;
use crate::time::{self, HOUR};

/// Show how your hotkeys stand, what they earn, and what needs action
///
/// If you name no hotkeys, it uses those listed as `hotkeys` in config.toml, or else those in your
/// wallet folder. No key is unlocked. Unlike in `audit`, findings do not change the exit code.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet me",
    "trajrl subnet me 5 63",
    "trajrl subnet me --last 30d --format csv",
))]
#[command(add = prints())]
pub struct Args {
    /// Hotkeys or UIDs
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<Who>,
    /// Add what the hotkeys earned over this length of time, from the tempos that `history sync`
    /// has stored
    #[arg(long, value_name = "DURATION", value_parser = hours)]
    last: Option<f64>,
    #[command(flatten)]
    ignore: IgnoreArg,
    #[command(flatten)]
    sources: SourceArgs,
    #[command(flatten)]
    provider: ProviderArgs,
    #[command(flatten)]
    wallet: WalletArgs,
}

fn prints() -> Prints {
    Prints::json::<crate::reports::me::Me>()
        .with_statement()
        .sections(
            "hotkeys findings=hotkeys.findings days=hotkeys.days details=hotkeys earned=hotkeys",
        )
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let ignored = args.ignore.kinds(context)?;
    let (who, wallets): (Vec<_>, Vec<_>) = named(&args, context)?.into_iter().unzip();
    let mut choice = args.sources.choice(context)?;
    let netuid = choice.chain.as_ref().map_or(rules::NETUID, |it| it.netuid);
    if let Some(chain) = &mut choice.chain {
        chain.holders.clone_from(&who);
    }
    let sources = context.choose_sources(choice)?;

    let hotkeys = sources.miner_hotkeys(&who).await?;
    let subnet = load::miners::with_own(sources, Wanted::me(), &hotkeys).await;
    let since = args
        .last
        .map(|hours| time::shift(subnet.now, -hours * HOUR));

    // This machine's journals say nothing of a recorded or made-up subnet.
    let journals = JournalFolder::new(context.settings.data_folder().filter(|_| context.is_live()));
    let mut keys: Vec<LocalKey> = Vec::new();
    for (hotkey, wallet) in hotkeys.iter().zip(wallets) {
        let address = hotkey.as_str().parse().ok();
        let Some(address) = address.filter(|it| keys.iter().all(|key| key.hotkey != *it)) else {
            continue;
        };
        let mut unspent_fees = unspent::unspent(&journals, hotkey, sources).await;
        unspent_fees.retain(|fee| fee.netuid == netuid);
        let tempos = since.and_then(|since| {
            stored_tempos(hotkey, since, &subnet, sources, |history| {
                match subnet.chain() {
                    Some(chain) => history.subnet_of(chain),
                    None => Ok(args
                        .sources
                        .node
                        .stored_subnet(history, context)?
                        .map(|it| it.id)),
                }
            })
        });
        keys.push(LocalKey {
            hotkey: address,
            wallet,
            unspent_fees,
            tempos: tempos.unwrap_or_default(),
        });
    }

    let mut report = me::me(&sources.finish(subnet), keys, since, &ignored)?;
    let is_running = report.contest.as_ref().is_some_and(|it| it.is_running());
    if netuid == rules::NETUID && !is_running {
        args.provider.add_statement(&mut report, context).await;
    }
    if let Some(latest) = &report.statement {
        report.body.add_allocations(latest);
    }
    if report.body.period.is_some() {
        context.ui.make_main("days");
    }
    context.show_report(report)
}

/// Each hotkey, and `WALLET/HOTKEY` if it was found in a wallet.
fn named(args: &Args, context: &Context) -> Result<Vec<(Who, Option<String>)>> {
    let demo = [Who::Uid(DEMO_VALIDATOR_UID), DEMO_MINER];
    let given = match &args.hotkeys[..] {
        [] if context.global.demo => &demo,
        given => given,
    };
    if !given.is_empty() {
        return Ok(given.iter().map(|who| (*who, None)).collect());
    }

    let own = args.wallet.own_hotkeys_by_name(context)?;
    if own.is_empty() {
        return Err(args.wallet.no_own_hotkey(context));
    }
    Ok(own
        .into_iter()
        .map(|it| (Who::Hotkey(it.address), it.name))
        .collect())
}

/// What the history has of `hotkey`, and of those that it had before a swap.
fn stored_tempos(
    hotkey: &Hotkey,
    since: Timestamp,
    subnet: &Subnet,
    sources: &Sources,
    which: impl FnOnce(&History) -> Result<Option<SubnetId>>,
) -> Option<Vec<TempoFigures>> {
    let lineup = Lineup::of(subnet);
    let former = lineup
        .find(hotkey)
        .into_iter()
        .flat_map(|it| &it.former_hotkeys);
    let all = former
        .chain([hotkey])
        .filter_map(|it| it.as_str().parse().ok());
    let all: Vec<_> = all.collect();

    sources.read_history(|history| match which(history)? {
        Some(id) => history.neuron_figures(id, &all, &(since..Timestamp::MAX)),
        None => Ok(Vec::new()),
    })
}
