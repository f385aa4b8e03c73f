use crate::commands::provider::ProviderArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::history::{History, Mark};
use crate::reports::Report;
use crate::sync::{self, Progress, Syncer, status};
use crate::{http, interrupt};

/// Store whatever the local history lacks
///
/// That is every ended epoch, submissions, takeovers, the validators' heartbeats, the list of logs,
/// and statements if there is a provider. It is safe to kill, and to run from cron. It exits 3 if
/// something could not be fetched, which the next sync then tries again. With --no-cache it asks
/// for every stored epoch again too.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl history sync", "trajrl history sync --packs"))]
pub struct Args {
    /// Also store the contents of every revealed pack
    #[arg(long)]
    packs: bool,
    #[command(flatten)]
    provider: ProviderArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("the server in a sync")?;
    let trust = args.provider.trust(context, None)?;
    let path = context.history_path()?;

    interrupt::end_with_reader();
    let ui = context.ui;
    let _busy = ui.busy("Asking the API");
    let _lock = sync::take_lock(&path, || ui.note("waiting for another sync to finish")).await?;
    let history = History::create(&path)?;
    history.set_mark(Mark::Api, http::public(&context.base_url()?.value))?;

    let syncer = Syncer {
        sources: context.sources()?,
        history: &history,
        provider: args.provider.provider(context, trust)?,
        wants_packs: args.packs,
        asks_again: context.global.no_cache,
        on_progress: &|progress| ui.progress(&describe(&progress)),
    };
    let before = history.row_counts()?;
    syncer.run().await?;

    let mut status = status::status(&history)?;
    status.added = Some(status.rows.since(&before));
    let mut report = Report::with_gaps(status, syncer.sources.caveats());
    if let Some(provider) = &syncer.provider {
        provider.remember_digests(&mut report.gaps);
    }

    let is_whole = report.gaps.missing.is_empty();
    context.show_report(report)?;
    Ok(if is_whole {
        Exit::Done
    } else {
        Exit::Incomplete
    })
}

fn describe(progress: &Progress) -> String {
    let Progress { things, done, .. } = progress;
    match progress.total {
        Some(total) => format!("Fetching {things}: {done} of {total}"),
        None => format!("Fetching {things}: {done}"),
    }
}
