//! Keeping the dashboard fed: with refreshes, and with the reports that the user opens.

mod details;
mod panes;
mod running_epoch;
mod tabs;
#[cfg(test)]
mod tests;

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::sync::Notify;
use tokio::sync::mpsc::{self, UnboundedReceiver};

use super::watcher::Watcher;
use crate::commands::Exit;
use crate::error::{Error, Result};
use crate::reports::snapshot::Snapshot;
use crate::ui::dashboard::{Activity, Feed, Order, Screen};

/// The least time between two looks, however often a refresh is asked for.
const SHORTEST_PAUSE: Duration = Duration::from_secs(5);

pub async fn run(watcher: Watcher<'_>) -> Result<Exit> {
    let context = watcher.context;
    context.ui.require_screen()?;
    let reports = details::Reports::new(&watcher)?;

    let global = &context.global;
    let sources = [(global.demo, "demo"), (global.replay.is_some(), "replay")];
    let caveat = sources
        .into_iter()
        .find_map(|(is_used, name)| is_used.then_some(name));

    let (orders, ordered) = mpsc::unbounded_channel();
    let (screen, left) = Screen::open(Feed::new(watcher.interval, caveat), orders)?;

    let hurry = Notify::new();
    tokio::select! {
        outcome = left => outcome.map(|()| Exit::Done),
        mistake = keep_refreshing(watcher, &screen, &hurry) => Err(mistake),
        never = take_orders(ordered, &reports, &screen, &hurry) => match never {},
    }
}

/// It returns only for a mistake of the user's, which the first data to come shows.
async fn keep_refreshing(
    mut watcher: Watcher<'_>,
    screen: &Screen<Snapshot>,
    hurry: &Notify,
) -> Error {
    let mut shown: Option<Arc<Snapshot>> = None;
    let mut refresh = watcher.look_first().await;

    loop {
        if shown.is_none()
            && let Some(mistake) = watcher.mistake_in(&refresh)
        {
            return mistake;
        }

        let update = refresh.outcome.clone().map(|fresh| match &shown {
            Some(earlier) => Arc::new(fresh.or_earlier(earlier)),
            None => Arc::new(fresh),
        });
        shown = update.as_ref().ok().cloned().or(shown);
        screen.update(|feed| feed.take(update));

        let undelivered = watcher.deliver(&refresh).await.pop();
        screen.update(|feed| feed.undelivered = undelivered);

        pause(watcher.interval, screen, hurry).await;
        let since = Instant::now();
        screen.update(|feed| feed.activity = Activity::Loading { since });
        refresh = watcher.look_again().await;
    }
}

async fn pause(interval: Duration, screen: &Screen<Snapshot>, hurry: &Notify) {
    let began = Instant::now();
    let wait_for = async |length| {
        let until = began + length;
        screen.update(|feed| feed.activity = Activity::Waiting { until });
        tokio::time::sleep_until(until.into()).await;
    };

    tokio::select! {
        () = wait_for(interval) => {}
        () = hurry.notified() => wait_for(SHORTEST_PAUSE.min(interval)).await,
    }
}

async fn take_orders(
    mut orders: UnboundedReceiver<Order>,
    reports: &details::Reports<'_>,
    screen: &Screen<Snapshot>,
    hurry: &Notify,
) -> Infallible {
    let mut loads = FuturesUnordered::new();
    loop {
        let order = tokio::select! {
            Some(order) = orders.recv() => order,
            Some(()) = loads.next() => continue,
            else => std::future::pending().await,
        };

        let Order::Load(request, mut answer) = order else {
            hurry.notify_waiters();
            continue;
        };
        loads.push(async move {
            let outcome = tokio::select! {
                outcome = Box::pin(reports.load(request)) => outcome,
                () = answer.closed() => return,
            };
            let _ = answer.send(outcome);
            screen.redraw();
        });
    }
}
