use super::arguments::{self, WindowArgs};
use super::{gather, tables};
use crate::analysis::matrix::{Matrix, Row, matrix};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::stats;
use crate::ui::{Page, Table, View, cell};

/// Show each top miner's score from each validator
///
/// A miner with several packs in the window has the mean of each validator's scores for them.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet matrix", "trajrl subnet matrix --top 10 --epochs 100"))]
pub struct Args {
    /// How many miners to show
    #[arg(long, value_name = "N", default_value = "30", value_parser = arguments::positive)]
    top: usize,
    #[command(flatten)]
    window: WindowArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let (evidence, validators, roster) = tokio::join!(
        gather::of_subnet(api, args.window.span()),
        api.validators_if_available(),
        api.roster_if_available()
    );
    let matrix = matrix(&evidence?, validators, roster, args.top);
    args.window.warn_if_unused(matrix.source, context);
    context.show_with_missing(&matrix)
}

impl View for Matrix {
    fn render(&self, page: &mut Page) {
        page.heading("Miners by validators");
        self.window
            .iter()
            .for_each(|window| tables::describe_window(page, window));
        let all = stats::sorted(
            self.rows
                .iter()
                .flat_map(|row| row.scores.values())
                .filter_map(|score| score.as_f64()),
        );
        // One stuck validator should not press everyone else into the same colour.
        let (low, high) = stats::quantile(&all, 0.1)
            .zip(all.last().copied())
            .unwrap_or_default();
        let mut table = Table::of(&self.rows)
            .right("UID", |row| row.uid)
            .right("Mean", |row| cell::decimal(row.mean, 2))
            .right("Spread", |row| cell::decimal(row.spread, 2));
        for validator in &self.validators {
            let heat = |row: &Row| {
                let score = row
                    .scores
                    .get(&validator.hotkey)
                    .and_then(|score| score.as_f64());
                cell::heat(
                    cell::decimal(score, 2),
                    score.map(|score| {
                        if high > low {
                            (score - low) / (high - low)
                        } else {
                            1.0
                        }
                    }),
                )
            };
            table = table
                .right(tables::column_name(validator), heat)
                .one_of_many();
        }
        page.table(
            table
                .left("Miner", |row| cell::hotkey(&row.hotkey))
                .optional()
                .or_say("No miner was scored in this window."),
        );
    }
}
