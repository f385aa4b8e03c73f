mod dashboard;
mod delivery;
mod headlines;
mod summary;
mod watcher;

use delivery::DeliveryArgs;
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use watcher::Watcher;

use super::arguments::DEMO_MINER;
use super::refresh::{self, RefreshArgs};
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::interrupt;
use crate::reports::snapshot::Snapshot;
use crate::schema::{Prints, Time};
use crate::subnet::lookup::Who;
use crate::watch::memory::{Look, Memory};

/// Follow the subnet on a full-screen dashboard, and send alerts
///
/// Press ? to list the keyboard shortcuts. In a pipe it prints JSON Lines: a snapshot, and then an
/// event for each change. It finds your own hotkeys in the same way as `position`.
///
/// With --webhook or --exec it also delivers the events. It remembers what it has delivered, so
/// each event is sent once, even across restarts and from one run of --once to the next.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet watch",
    "trajrl subnet watch 63 --json | jq .event",
    "trajrl subnet watch --exec ./page-me --test-alert",
    "trajrl subnet watch --once --exec ./page-me --on finding_opened,outage",
))]
#[command(add = prints())]
pub struct Args {
    /// Hotkeys or UIDs to follow as your own
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<String>,
    /// Print one snapshot, deliver what is new, and exit
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    refresh: RefreshArgs,
    #[command(flatten)]
    delivery: DeliveryArgs,
    #[command(flatten)]
    wallet: WalletArgs,
}

fn prints() -> Prints {
    Prints::json::<SnapshotLine>()
        .or::<delivery::TestResult>()
        .with_events()
        .sections("values chain-validators=chain.validators yours=own_keys findings")
}

#[derive(Serialize, JsonSchema)]
struct SnapshotLine<'a> {
    /// The kind of line: always `snapshot` for this one, which comes first.
    event: &'static str,
    #[serde(flatten)]
    snapshot: &'a Snapshot,
    /// When the snapshot was taken.
    #[schemars(with = "Time")]
    at: Timestamp,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let named = named_miners(&args.hotkeys)?;
    if args.delivery.test_alert {
        return args.delivery.send_test(context).await;
    }
    if !args.once {
        refresh::refuse_recording(context, "add --once")?;
    }

    let miners = own_miners(named, &args.wallet, context)?;
    let mut watcher = Watcher::new(miners, &args.refresh, &args.delivery, context)?;
    if !args.once && !context.ui.is_json() {
        return dashboard::run(watcher).await;
    }
    if !args.once {
        interrupt::end_with_reader();
    }

    let refresh = watcher.first_answer(args.once).await?;
    let first = refresh.outcome.as_ref().map_err(Error::clone)?;

    if args.once {
        // Before printing, which ends the run if nobody is reading.
        watcher.deliver_and_log(&refresh).await;
        let exit = show(first, context)?;
        return Ok(if watcher.is_undelivered {
            Exit::Incomplete
        } else {
            exit
        });
    }
    show(first, context)?;
    stream(watcher, refresh).await
}

/// Not left to clap, which would quote a webhook's address that has lost its flag.
fn named_miners(words: &[String]) -> Result<Vec<Who>> {
    let parse = |word: &String| {
        if word.contains('/') {
            let hint = "put --webhook before an address, or --exec before a program";
            return Err(Error::usage("an address or a path is not a hotkey").hint(hint));
        }
        let invalid = |problem| Error::usage(format!("invalid value '{word}': {problem}"));
        word.parse().map_err(invalid)
    };
    words.iter().map(parse).collect()
}

fn own_miners(named: Vec<Who>, wallet: &WalletArgs, context: &Context<'_>) -> Result<Vec<Who>> {
    if !named.is_empty() {
        return Ok(named);
    }
    if context.global.demo {
        return Ok(vec![DEMO_MINER]);
    }
    let own = wallet.own_hotkeys(context)?;
    Ok(own.into_iter().map(Who::Hotkey).collect())
}

fn show(snapshot: &Snapshot, context: &Context) -> Result<Exit> {
    if !context.ui.is_json() {
        return context.show_with(snapshot, &context.gaps());
    }

    context.ui.print_json_line(&SnapshotLine {
        event: "snapshot",
        snapshot,
        at: snapshot.at,
    })?;
    context.warn_of_gaps();
    Ok(context.exit_status())
}

async fn stream(mut watcher: Watcher<'_>, mut refresh: Look) -> Result<Exit> {
    let context = watcher.context;

    // The snapshot has said all that there is to say of the first look.
    let mut memory = Memory::default();
    memory.learn(&refresh);

    loop {
        watcher.deliver_and_log(&refresh).await;
        refresh = watcher.wait_and_look().await;
        for event in memory.learn(&refresh) {
            context.ui.print_json_line(&event.to_json(context.now()))?;
        }
    }
}
