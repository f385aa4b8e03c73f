mod events;
mod panels;
mod snapshot;

use std::sync::mpsc;
use std::time::Duration;

use events::Event;
use futures_util::future::try_join_all;
use snapshot::Snapshot;

use super::position::DEMO_MINER;
use crate::api::lookup::Who;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Kind, Result};
use crate::ui::dashboard::Dashboard;

/// Follow the subnet on a full-screen dashboard
///
/// Press ? for the keys. In a pipe it prints JSON Lines: a snapshot, and then an event for each change. Your own
/// hotkeys are found as for `position`.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet watch", "trajrl subnet watch 63 --json | jq .event"))]
pub struct Args {
    /// Hotkeys or UIDs to follow as your own
    #[arg(value_name = "HOTKEY")]
    hotkeys: Vec<Who>,
    /// How often to refresh; the API asks for 30 or more
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = clap::value_parser!(u64).range(30..=86_400))]
    interval: u64,
    /// Print one snapshot and exit
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    wallet: WalletArgs,
}

struct Watcher<'a> {
    context: &'a Context<'a>,
    hotkeys: Vec<String>,
    interval: Duration,
    last: Snapshot,
}

impl Watcher<'_> {
    /// Waits, and loads again. Returns the snapshot before.
    async fn refresh(&mut self) -> Result<Snapshot> {
        tokio::time::sleep(self.interval).await;
        let fresh = Snapshot::load(&self.context.fresh_api()?, &self.hotkeys)
            .await?
            .or_earlier(&self.last);
        Ok(std::mem::replace(&mut self.last, fresh))
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if context.global.record.is_some() && !args.once {
        return Err(Error::usage("a recording holds one look at the API").hint("add --once"));
    }
    let api = context.api()?;
    let named = match args.hotkeys {
        none if none.is_empty() && context.global.demo => vec![DEMO_MINER],
        none if none.is_empty() => args
            .wallet
            .own_hotkeys(context)?
            .into_iter()
            .map(Who::Hotkey)
            .collect(),
        named => named,
    };
    let hotkeys = try_join_all(named.into_iter().map(|who| api.miner_hotkey(who))).await?;
    let last = Snapshot::load(api, &hotkeys).await?;
    if context.ui.is_json() {
        context
            .ui
            .print_json_line(&Event::Snapshot(&last).at(last.at))?;
        context.warn_of_gaps();
    } else if args.once {
        context.show(&last)?;
    }
    if args.once {
        return Ok(Exit::Done);
    }
    let watcher = Watcher {
        context,
        hotkeys,
        interval: interval(args.interval, context),
        last,
    };
    if context.ui.is_json() {
        stream(watcher).await
    } else {
        dashboard(watcher).await
    }
}

/// Tests cannot wait half a minute for each refresh, so a debug build can be hurried, though only
/// against a server on this machine.
#[cfg(debug_assertions)]
fn interval(seconds: u64, context: &Context) -> Duration {
    let is_local = context
        .base_url()
        .is_ok_and(|url| url.value.host_str() == Some("127.0.0.1"));
    let hurried = crate::settings::variable("TRAJRL_TEST_INTERVAL_MS");

    match hurried.and_then(|text| text.parse().ok()) {
        Some(milliseconds) if is_local => Duration::from_millis(milliseconds),
        _ => Duration::from_secs(seconds),
    }
}

#[cfg(not(debug_assertions))]
fn interval(seconds: u64, _: &Context) -> Duration {
    Duration::from_secs(seconds)
}

async fn stream(mut watcher: Watcher<'_>) -> Result<Exit> {
    let mut is_down = false;
    loop {
        let refreshed = watcher.refresh().await;
        let outage = refreshed.as_ref().map_or_else(
            |error| Some(error.to_string()),
            |_| watcher.last.outage().map(str::to_owned),
        );
        let news = match (std::mem::replace(&mut is_down, outage.is_some()), outage) {
            (false, Some(error)) => Some(Event::Outage { error }),
            (true, None) => Some(Event::Recovered),
            _ => None,
        };
        for event in news.into_iter().chain(
            refreshed
                .iter()
                .flat_map(|before| events::between(before, &watcher.last)),
        ) {
            watcher
                .context
                .ui
                .print_json_line(&event.at(watcher.context.now()))?;
        }
    }
}

async fn dashboard(mut watcher: Watcher<'_>) -> Result<Exit> {
    watcher.context.ui.require_screen()?;
    // Bounded, so that refreshes cannot pile up behind a terminal that has stopped reading.
    let ((refreshes, received), first) = (mpsc::sync_channel(1), watcher.last.clone());
    let mut screen = tokio::task::spawn_blocking(move || Dashboard::new(first).run(&received));
    loop {
        tokio::select! {
            left = &mut screen => return left.map_err(|error| Error::new(Kind::Io, "the dashboard failed").cause(error))?.map(|()| Exit::Done),
            refreshed = watcher.refresh() => drop(refreshes.try_send(refreshed.map(|_| watcher.last.clone()))),
        }
    }
}
