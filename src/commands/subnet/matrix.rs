use super::arguments;
use super::views::tables;
use super::window::WindowArgs;
use crate::analysis::evidence::EvidenceSource;
use crate::analysis::matrix::{Matrix, MatrixRow};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::matrix;
use crate::schema::Prints;
use crate::stats;
use crate::ui::{Cell, Link, Page, Table, View, cell};

const SHORTEST_NAME: usize = 6;

/// Show each top miner's score from each validator
///
/// Miners are ranked by consensus score. A miner with several packs in these epochs gets the mean
/// of their scores.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet matrix",
    "trajrl subnet matrix --top 10 --epochs 100",
))]
#[command(add = prints())]
pub struct Args {
    /// How many miners to show
    #[arg(long, value_name = "N", default_value = "30", value_parser = arguments::positive)]
    top: usize,
    #[command(flatten)]
    window: WindowArgs,
}

fn prints() -> Prints {
    Prints::json::<Matrix>()
        .with_contest()
        .sections("matrix=rows scores=rows.scores validators")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let subnet = load::subnet(context.sources()?, Wanted::matrix(args.window.span()?)).await;
    context.show_report(matrix::matrix(&subnet, args.top)?)
}

impl View for Matrix {
    fn render(&self, page: &mut Page) {
        page.section("matrix", "Each miner's score from each validator");
        if let Some(window) = &self.window {
            tables::describe_window(page, window);
        }

        let scores = stats::sorted(self.rows.iter().flat_map(|row| row.scores.known()));
        // One stuck validator should not press everyone else into the same colour.
        let coldest = stats::quantile(&scores, 0.1).unwrap_or_default();
        let hottest = scores.last().copied().unwrap_or_default();

        let has_consensus = self.source == EvidenceSource::Epochs;
        let mut table = Table::of(&self.rows)
            .right("UID", |row| row.uid)
            .right(if has_consensus { "Score" } else { "Mean" }, |row| {
                cell::decimal(
                    if has_consensus {
                        row.consensus
                    } else {
                        row.mean
                    },
                    2,
                )
            })
            .right("Spread", |row| cell::decimal(row.spread, 2));
        for validator in &self.validators {
            let score =
                |row: &MatrixRow| heat(row.scores.given_by(&validator.hotkey), coldest, hottest);
            table = table
                .right(validator.label(), score)
                .header_cut_to(SHORTEST_NAME)
                .one_of_many();
        }
        page.table(
            table
                .left("Miner", |row| cell::hotkey(&row.hotkey))
                .optional()
                .opens(|row| Link::miner(&row.hotkey))
                .or_say("No miner was scored in this window."),
        );
        if !self.rows.is_empty() {
            page.note("Spread is a miner's highest score minus its lowest.");
        }
    }
}

fn heat(score: Option<f64>, coldest: f64, hottest: f64) -> Cell {
    let range = hottest - coldest;
    let warmth = score.map(|score| {
        if range > 0.0 {
            (score - coldest) / range
        } else {
            1.0
        }
    });
    cell::heat(cell::decimal(score, 2), warmth)
}
