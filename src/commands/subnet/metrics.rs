use std::cell::RefCell;
use std::net::SocketAddr;
use std::time::Duration;

use jiff::Timestamp;
use tokio::sync::Notify;

use super::refresh::{self, RefreshArgs};
use crate::commands::provider::latest_statement;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::UserPath;
use crate::gaps::{Gaps, Subject};
use crate::interrupt;
use crate::load::{self, Sources, Wanted};
use crate::metrics::exporter::{Exporter, Scrape};
use crate::metrics::listener::{self, Listener};
use crate::metrics::textfile::Textfile;
use crate::reports::Report;
use crate::reports::metrics::{self, Readings};
use crate::reports::statement::latest::{self, LatestStatement, StatementOutcome};
use crate::schema::{Effect, Prints};
use crate::subnet::Fact;

/// The first scrape waits this long for the first look, which is under a scrape's usual timeout.
const WAIT_FOR_FIRST_LOOK: Duration = Duration::from_secs(5);

/// Print the subnet's health as Prometheus metrics
///
/// It prints Prometheus text, even in a pipe. A figure that could not be loaded is left out. If the
/// API or the chain cannot be read, it prints `trajrl_up 0` or `trajrl_chain_up 0`, and does not
/// fail unless --strict is given.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet metrics",
    "trajrl subnet metrics --listen",
    "trajrl subnet metrics --output /var/lib/prometheus/node-exporter/trajrl.prom",
))]
#[command(mut_arg("interval", |arg| arg.requires("listen")))]
#[command(add = Prints::text())]
pub struct Args {
    /// Replace this file in one step, for node_exporter's textfile collector
    #[arg(short, long, value_name = "FILE")]
    #[arg(add = Effect::Writes)]
    output: Option<UserPath>,
    /// Serve /metrics on this port or address [default: 127.0.0.1:10911]
    #[arg(
        long,
        value_name = "ADDR",
        num_args = 0..=1,
        default_missing_value = "10911",
        value_parser = listener::parse_address,
        conflicts_with = "output"
    )]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    refresh: RefreshArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if context.global.output.asks_for_json() {
        let hint = "`trajrl audit --json` and `watch --once --json` have the same figures";
        return Err(Error::usage("metrics come only as Prometheus text").hint(hint));
    }
    match args.listen {
        Some(address) => serve(address, &args, context).await,
        None => write_once(&args, context).await,
    }
}

/// A source that fails gives no readings, and is no error.
async fn read(sources: &Sources, args: &Args, context: &Context<'_>) -> Result<Scrape> {
    let wanted = args.refresh.findings.wanted(context)?;
    let subnet = load::subnet(sources, Wanted::metrics()).await;

    let readings = metrics::readings(&subnet, &wanted);
    let mut gaps = readings
        .as_ref()
        .map_or(subnet.gaps(), |it| it.gaps.clone());
    let readings = Fact::of(Subject::EveryFigure, readings).or_note(&mut gaps);
    sources.add_caveats(gaps);
    Ok(Scrape {
        readings,
        block_time: subnet.block_time,
    })
}

/// The statement if it could be checked. What it lacks or doubts is said along with the API's gaps.
fn statement_or_note(sources: &Sources, outcome: StatementOutcome) -> Option<LatestStatement> {
    let mut gaps = Gaps::default();
    latest::note_gaps(&outcome, &mut gaps);
    sources.add_caveats(gaps);
    outcome.ok().map(|report| report.body)
}

fn fail_on_mistake(readings: Option<&Report<Readings>>) -> Result<()> {
    readings
        .and_then(|it| it.body.mistake.clone())
        .map_or(Ok(()), Err)
}

async fn write_once(args: &Args, context: &Context<'_>) -> Result<Exit> {
    let file = args.output.as_deref().map(Textfile::open).transpose()?;
    let sources = args.refresh.sources.open(context)?;
    let last_success = file.as_ref().and_then(|file| file.last_success);
    let mut exporter = Exporter::once(sources.choice(), last_success);

    let provider = args.refresh.provider.pinned_provider(context)?;
    let (scrape, statement) = tokio::join!(
        read(sources, args, context),
        latest_statement(provider.as_ref())
    );

    let scrape = scrape?;
    let now = context.now();
    exporter.take(&scrape, now);
    if let Some(statement) = statement {
        exporter.take_statement(statement_or_note(sources, statement), now);
    }

    let page = exporter.page(now);
    if let Some(file) = &file {
        // Even if a validator's name no longer fits, the last run's figures must not stay.
        file.write(&page)?;
    }
    fail_on_mistake(scrape.readings.as_ref())?;
    if file.is_none() {
        context.ui.print_raw(page.as_bytes())?;
    }

    context.warn_of_gaps();
    Ok(context.exit_status())
}

async fn serve(address: SocketAddr, args: &Args, context: &Context<'_>) -> Result<Exit> {
    refresh::refuse_recording(context, "leave out --listen")?;
    let sources = args.refresh.sources.open(context)?;
    let interval = args.refresh.interval(context);
    // A bad setting should fail before anything is served.
    args.refresh.findings.wanted(context)?;
    let provider = args.refresh.provider.pinned_provider(context)?;
    let listener = Listener::bind(address).await?;
    interrupt::end_with_reader();

    context.ui.stop_spinner();
    let address = listener.address;
    context
        .ui
        .note(format_args!("serving http://{address}/metrics"));
    context.warn_of_gaps();

    let exporter = RefCell::new(Exporter::every(
        sources.choice(),
        interval,
        Timestamp::now(),
    ));
    let looked = Notify::new();
    let scrapes = async {
        let _ = tokio::time::timeout(WAIT_FOR_FIRST_LOOK, looked.notified()).await;
        let page = || exporter.borrow_mut().shared_page(Timestamp::now());
        listener.serve(page).await;
    };
    let refreshes = async {
        let mut was_whole = true;
        let mut is_first_look = true;
        loop {
            let sources = sources.renewed();
            let (scrape, statement) = tokio::join!(
                read(&sources, args, context),
                latest_statement(provider.as_ref())
            );
            let scrape = scrape?;
            if std::mem::take(&mut is_first_look) {
                fail_on_mistake(scrape.readings.as_ref())?;
            }
            exporter.borrow_mut().take(&scrape, Timestamp::now());
            if let Some(statement) = statement {
                let latest = statement_or_note(&sources, statement);
                exporter
                    .borrow_mut()
                    .take_statement(latest, Timestamp::now());
            }
            looked.notify_one();

            was_whole = log_change(&sources, was_whole, context);
            tokio::time::sleep(interval).await;
        }
    };

    tokio::select! {
        () = scrapes => Ok(Exit::Done),
        failure = refreshes => failure,
    }
}

/// Says when looks stop being whole, and when they are again. Returns whether this one is.
fn log_change(sources: &Sources, was_whole: bool, context: &Context) -> bool {
    let missing = sources.caveats().missing;
    match missing.first() {
        Some(gap) if was_whole => context
            .ui
            .warn(format_args!("missing {}: {}", gap.what, gap.error)),
        None if !was_whole => context.ui.note("nothing is missing any more"),
        _ => {}
    }
    missing.is_empty()
}
