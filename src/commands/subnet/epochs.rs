use super::arguments;
use super::views::tables;
use crate::analysis::seat::EpochSummary;
use crate::analysis::votes::miner_label;
use crate::api::statuses::EpochOutcome;
use crate::api::window::Span;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::epochs::{self, EpochList};
use crate::ui::chart::{Chart, Scale};
use crate::ui::{Page, Table, View, cell};

/// List recent epochs: each challenger, its score, and who held the seat
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet epochs", "trajrl subnet epochs --limit 60"))]
pub struct Args {
    /// How many of the newest ended epochs
    #[arg(short, long, value_name = "N", default_value = "20")]
    #[arg(value_parser = arguments::epoch_count)]
    limit: u64,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.show_report(epochs::load(context.api()?, Span::Epochs(args.limit)).await?)
}

impl View for EpochList {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        let Some(newest) = self.epochs.first() else {
            return page.note("No epoch has ended yet.");
        };

        let comparable = self.epochs.iter().take_while(|row| row.spec == newest.spec);
        let mut rows: Vec<&EpochSummary> = comparable.collect();
        rows.reverse();
        let took_the_seat = |row: &&EpochSummary| row.outcome == Some(EpochOutcome::Taken);
        let bars = rows.iter().map(|row| row.bar.filter(|bar| *bar > 0.0));
        page.heading(format!("Scores up to epoch {}", newest.epoch));
        page.chart(
            Chart::over("Epoch", Scale::Score, rows.iter().map(|row| row.epoch))
                .dots("challenger", rows.iter().map(|row| row.score))
                .highlight("took the seat", rows.iter().map(took_the_seat))
                .line("the bar, by the operators' published rule", bars),
        );

        page.gap();
        page.table(
            Table::of(&self.epochs)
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
                .optional(),
        );
    }
}
