//! `position --wait`.

use std::time::Duration;

use super::NamedMiner;
use super::follow::{self, Progress};
use crate::commands::subnet::refresh;
use crate::commands::{Context, Exit};
use crate::error::{Error, Result};
use crate::reports::Report;
use crate::reports::position::Positions;
use crate::subnet::lookup::PackId;

/// The API asks for no less.
const INTERVAL: Duration = Duration::from_secs(30);
/// Half an hour of them in a row.
const MOST_FAILURES: usize = 60;
/// A server that has never answered may be the wrong one.
const MOST_FAILURES_AT_START: usize = 3;

enum Poll {
    /// Where each pack that has no result yet stands.
    Waiting(String),
    /// Waiting longer would not help.
    Hopeless(Error),
    Done(Box<Report<Positions>>),
}

pub(super) async fn run(miners: &[NamedMiner], context: &Context<'_>) -> Result<Exit> {
    context.require_live("waiting")?;
    refresh::refuse_recording(context, "leave out --wait or --record")?;
    let interval = refresh::hurried(context).unwrap_or(INTERVAL);

    let mut packs = Vec::new();
    let mut last_news = String::new();
    let mut failures = 0;
    loop {
        match poll(miners, &mut packs, context).await {
            Ok(Poll::Done(report)) => return finish(*report, context),
            Ok(Poll::Hopeless(error)) => return Err(error),
            Ok(Poll::Waiting(news)) => {
                failures = 0;
                context.ui.progress("Waiting for the result");
                if news != last_news {
                    context.ui.note(&news);
                    last_news = news;
                }
            }
            Err(error) if packs.is_empty() && refresh::is_users_mistake(&error) => {
                return Err(error);
            }
            Err(error) => {
                failures += 1;
                let is_at_start = packs.is_empty();
                if failures == MOST_FAILURES || (is_at_start && failures == MOST_FAILURES_AT_START)
                {
                    return Err(gave_up(error));
                }
                if failures == 1 {
                    context.ui.warn(format_args!("{error}; trying again"));
                }
            }
        }
        tokio::time::sleep(interval).await;
    }
}

/// The first that succeeds chooses the `packs`, so that no later one takes their place.
async fn poll(
    miners: &[NamedMiner],
    packs: &mut Vec<PackId>,
    context: &Context<'_>,
) -> Result<Poll> {
    let sources = &context.sources()?.renewed();
    if packs.is_empty() {
        let who: Vec<_> = miners.iter().map(|miner| miner.who).collect();
        let hotkeys = sources.miner_hotkeys(&who).await?;
        *packs = follow::packs_to_follow(sources, &hotkeys).await?;
    }

    let mut settled = Vec::new();
    let mut news = Vec::new();
    for id in packs.iter() {
        let pack = format!("pack {:.12}", id.hash);
        match Box::pin(follow::progress(sources, id)).await? {
            Progress::Checking => news.push(format!("{pack} is being checked")),
            Progress::Queued(place) => news.push(format!("{pack} is number {place} in the queue")),
            Progress::BeingScored => news.push(format!("{pack} is being scored")),
            Progress::Stranded(contest) => {
                let error = Error::unavailable(format!("{pack} has no result, and none is coming"))
                    .cause(contest.notice(sources.now()).unwrap_or_default())
                    .hint("wait again once `trajrl status` shows that epochs are ending");
                return Ok(Poll::Hopeless(error));
            }
            Progress::Settled(pack) => settled.push(pack),
        }
    }
    if !news.is_empty() {
        return Ok(Poll::Waiting(news.join("; ")));
    }

    let mut report = Box::pin(super::report(sources, miners, context)).await?;
    report.body.add_awaited(settled);
    Ok(Poll::Done(Box::new(report)))
}

fn finish(report: Report<Positions>, context: &Context<'_>) -> Result<Exit> {
    let took_seat = report.body.awaited.iter().any(|pack| pack.took_seat);
    Ok(context.show_report(report)?.or_findings(!took_seat))
}

/// Whatever the last failure was, the exit code must not pass for a result.
fn gave_up(last: Error) -> Error {
    Error::unavailable("gave up waiting, with the result unknown")
        .cause(last)
        .hint("run the same command again later; nothing was sent or changed")
}
