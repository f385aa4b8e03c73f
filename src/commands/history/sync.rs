use jiff::Timestamp;

use crate::commands::provider::ProviderArgs;
use crate::commands::sources::SourceArgs;
use crate::commands::subnet::arguments::timestamp;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::gaps::Subject;
use crate::history::{History, Mark};
use crate::reports::Report;
use crate::schema::{Effect, Prints};
use crate::sync::{self, Progress, Syncer, status};
use crate::{http, interrupt, rules, time};

/// Download and store whatever the local history lacks
///
/// From the chain, it stores the newest tempo. From the API, it stores every ended epoch,
/// submissions, takeovers, heartbeats and the list of logs. It stores statements too, if there is a
/// provider.
///
/// It is safe to kill, and to run from cron. It exits 3 if no source answers, or if a source leaves
/// something out; the next sync asks for that part again. With --no-cache it also downloads every
/// stored epoch again.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl history sync", "trajrl history sync --from 30d"))]
#[command(add = prints())]
pub struct Args {
    /// Also store the chain's tempos back to this time, or for this long, from an archive node
    #[arg(long, value_name = "TIME", value_parser = time_or_length)]
    from: Option<Timestamp>,
    /// Also store the contents of every revealed pack
    #[arg(long)]
    packs: bool,
    #[command(flatten)]
    sources: SourceArgs,
    #[command(flatten)]
    provider: ProviderArgs,
}

fn prints() -> Prints {
    Prints::json::<crate::sync::status::HistoryStatus>()
        .and(Effect::Writes)
        .sections("values specs gaps subnets")
}

fn time_or_length(text: &str) -> Result<Timestamp, &'static str> {
    // A bare number may be meant as a year or a block, and not as hours.
    let length = time::parse_length(text).filter(|_| text.ends_with(char::is_alphabetic));
    let ago = length.map(|seconds| time::shift(Timestamp::now(), -seconds));
    let at = ago.or(timestamp(text).ok());
    at.ok_or("expected a time such as 2026-11-01, or a length such as 30d")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("the server in a sync")?;
    let trust = args.provider.trust(context, None)?;
    let path = context.history_path()?;
    let choice = args.sources.choice(context)?.with_hyperparameters();
    if args.from.is_some() && choice.chain.is_none() {
        let error = Error::usage("--from is for the chain's tempos, and the chain is not read");
        return Err(error.hint("add --chain, or leave out --from"));
    }
    let netuid = choice.chain.as_ref().map_or(rules::NETUID, |it| it.netuid);

    interrupt::end_with_reader();
    let ui = context.ui;
    let _busy = ui.busy("Syncing");
    let _lock = sync::take_lock(&path, || ui.note("waiting for another sync to finish")).await?;
    let history = History::create(&path)?;
    let damaged = history.check()?;
    let was_damaged = damaged.describe().is_some();
    history.set_mark(Mark::Api, http::public(&context.base_url()?.value))?;

    let provider = args.provider.provider(context, trust)?;
    let syncer = Syncer {
        sources: context.choose_sources(choice)?,
        history: &history,
        provider: provider.filter(|_| netuid == rules::NETUID),
        wants_packs: args.packs,
        asks_again: context.global.no_cache,
        from: args.from,
        damaged,
        on_progress: &|Progress {
                           things,
                           done,
                           total,
                       }| match total {
            Some(total) => ui.progress_bar(&format!("Fetching {things}"), done, total),
            None => ui.progress(&format!("Fetching {things}: {done}")),
        },
    };
    let before = history.row_counts()?;
    let (sources, mut gaps) = syncer.run().await?;
    if was_damaged && let Some(damage) = history.check()?.describe() {
        gaps.add_missing(Subject::PartsOfHistory, damage);
    }

    let mut status = status::status(&history)?;
    status.added = Some(status.rows.since(&before));
    let mut report = Report::with_gaps(status, gaps.sorted());
    report.sources = Some(sources);
    if let Some(provider) = &syncer.provider {
        provider.remember_digests(&mut report.gaps);
    }

    let is_whole = report.gaps.partial().next().is_none();
    let exit = context.show_report(report)?;
    Ok(if is_whole { exit } else { Exit::Incomplete })
}
