mod panels;

use std::sync::mpsc;
use std::time::Duration;

use crate::ids::Hotkey;
use crate::reports::position;
use crate::reports::watch::events::{self, Event, ToldEpochs};
use crate::reports::watch::snapshot::{self, Snapshot};

use super::arguments::DEMO_MINER;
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
    hotkeys: Vec<Hotkey>,
    interval: Duration,
    last: Snapshot,
}

impl Watcher<'_> {
    /// Waits, and loads again. Returns the snapshot before.
    async fn refresh(&mut self) -> Result<Snapshot> {
        tokio::time::sleep(self.interval).await;
        let api = self.context.api()?.afresh();
        let fresh = snapshot::load(&api, &self.hotkeys)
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
    let hotkeys = position::hotkeys_of(api, &own_miners(&args, context)?).await?;
    let first = snapshot::load(api, &hotkeys).await?;
    if args.once && !context.ui.is_json() {
        return context.show(&first);
    }

    if context.ui.is_json() {
        context
            .ui
            .print_json_line(&Event::Snapshot(&first).at(first.at))?;
        context.warn_of_gaps();
    }
    if args.once {
        return Ok(context.exit_status());
    }

    let watcher = Watcher {
        context,
        hotkeys,
        interval: interval(args.interval, context),
        last: first,
    };
    if context.ui.is_json() {
        stream(watcher).await
    } else {
        dashboard(watcher).await
    }
}

fn own_miners(args: &Args, context: &Context<'_>) -> Result<Vec<Who>> {
    if !args.hotkeys.is_empty() {
        return Ok(args.hotkeys.clone());
    }
    if context.global.demo {
        return Ok(vec![DEMO_MINER]);
    }
    let own = args.wallet.own_hotkeys(context)?;
    Ok(own.into_iter().map(Who::Hotkey).collect())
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
    let mut was_down = false;
    let mut told = ToldEpochs::as_of(&watcher.last);
    loop {
        let refreshed = watcher.refresh().await;
        let outage = match &refreshed {
            Ok(_) => watcher.last.outage().map(str::to_owned),
            Err(error) => Some(error.to_string()),
        };

        let mut events = Vec::new();
        let is_down = outage.is_some();
        match outage {
            Some(error) if !was_down => events.push(Event::Outage { error }),
            None if was_down => events.push(Event::Recovered),
            _ => {}
        }
        was_down = is_down;
        if let Ok(before) = &refreshed {
            events.extend(told.news(&watcher.last));
            events.extend(events::between(before, &watcher.last));
        }

        let context = watcher.context;
        for event in events {
            context.ui.print_json_line(&event.at(context.now()))?;
        }
    }
}

async fn dashboard(mut watcher: Watcher<'_>) -> Result<Exit> {
    watcher.context.ui.require_screen()?;

    // Bounded, so that refreshes cannot pile up behind a terminal that has stopped reading.
    let (refreshes, received) = mpsc::sync_channel(1);
    let first = watcher.last.clone();
    let mut screen = tokio::task::spawn_blocking(move || Dashboard::new(first).run(&received));

    let ending = loop {
        tokio::select! {
            ending = &mut screen => break ending,
            refreshed = watcher.refresh() => {
                let _ = refreshes.try_send(refreshed.map(|_| watcher.last.clone()));
            }
        }
    };
    match ending {
        Ok(outcome) => outcome.map(|()| Exit::Done),
        Err(panic) => Err(Error::new(Kind::Io, "the dashboard failed").cause(panic)),
    }
}
