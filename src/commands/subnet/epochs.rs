use jiff::Timestamp;

use super::views::tables;
use super::whose::WhoseArgs;
use super::window::{PeriodArgs, epoch_count};
use crate::analysis::seat::EpochSummary;
use crate::analysis::votes::miner_label;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::epochs::{self, EpochList};
use crate::schema::Prints;
use crate::subnet::statuses::EpochOutcome;
use crate::ui::chart::{Chart, Scale};
use crate::ui::{Link, Page, Table, View, cell};

const USUAL_LIMIT: u64 = 20;

/// List recent epochs: each challenger, its score, and who held the seat
///
/// With --miner or --mine it lists every epoch of those miners. The API cannot list epochs by
/// miner, so every epoch that the local history lacks is downloaded.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet epochs",
    "trajrl subnet epochs --from 2026-10-01 --to 2026-10-08",
    "trajrl subnet epochs --mine",
))]
#[command(add = Prints::json::<EpochList>().with_contest().sections("epochs"))]
pub struct Args {
    /// List at most this many of the newest epochs [default: 20, or all for a period or a miner]
    #[arg(short, long, value_name = "N", value_parser = epoch_count, alias = "epochs")]
    limit: Option<u64>,
    #[command(flatten)]
    period: PeriodArgs,
    #[command(flatten)]
    whose: WhoseArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let Some(miners) = args.whose.hotkeys(context).await? else {
        let usual = (!args.period.is_given()).then_some(USUAL_LIMIT);
        let span = args.period.span(args.limit.or(usual))?;
        let subnet = load::subnet(sources, Wanted::epochs(span)).await;
        return context.show_report(epochs::list(&subnet)?);
    };

    let span = args.period.span(None)?;
    if !sources.has_local_history() && !args.period.is_given() && context.is_live() {
        context
            .ui
            .progress("Reading every epoch; after `trajrl history sync` this is instant");
    }
    let subnet = load::miners::with_their_epochs(sources, span, &miners).await?;
    let mut report = epochs::list(&subnet)?;
    if let Some(limit) = args.limit {
        report.body.epochs.truncate(limit as usize);
    }
    context.show_report(report)
}

impl View for EpochList {
    fn render(&self, page: &mut Page) {
        let Some(newest) = self.epochs.first() else {
            page.section("epochs", "Epochs");
            return page.table(self.table(page.now).or_say("No ended epoch matches."));
        };

        let comparable = self.epochs.iter().take_while(|row| row.spec == newest.spec);
        let mut rows: Vec<&EpochSummary> = comparable.collect();
        rows.reverse();
        let took_the_seat = |row: &&EpochSummary| row.outcome == Some(EpochOutcome::Taken);
        let bars = rows.iter().map(|row| row.bar.filter(|bar| *bar > 0.0));
        page.section("epochs", format!("Scores up to epoch {}", newest.epoch));
        page.chart(
            Chart::over("Epoch", Scale::Score, rows.iter().map(|row| row.epoch))
                .dots("challenger", rows.iter().map(|row| row.score))
                .highlight("took the seat", rows.iter().map(took_the_seat))
                .line("the bar, by the operators' published rule", bars),
        );

        page.gap();
        page.table(self.table(page.now));
    }
}

impl EpochList {
    fn table(&self, now: Timestamp) -> Table<'_, EpochSummary> {
        Table::of(&self.epochs)
            .opens(|row| Link::epoch(row.epoch))
            .opens(|row| Link::miner(&row.hotkey))
            .opens(|row| Link::pack(&row.hotkey, &row.pack_hash))
            .right("Epoch", |row| row.epoch)
            .left("Challenger", |row| {
                miner_label(row.hotkey.as_ref(), row.uid)
            })
            .right("Score", |row| cell::score(row.score))
            .right("Bar", |row| cell::score(row.bar))
            .left("Outcome", |row| tables::outcome(row.outcome.as_ref()))
            .prose("Seat", |row| match row.burned {
                Some(true) => cell::styled("nobody; burned", cell::CAUTION),
                _ => row
                    .seat_hotkey
                    .as_ref()
                    .map(|hotkey| hotkey.label(row.seat_uid))
                    .into(),
            })
            .right("Ended", |row| cell::ago(row.ended_at, now))
            .optional()
            .left("Pack", |row| cell::hash(&row.pack_hash))
            .optional()
            .right("Spec", |row| row.spec)
            .optional()
    }
}
