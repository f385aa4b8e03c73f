use super::arguments::Subject;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::bench::MinerBench;
use crate::ui::{Cell, Page, ReplyView, Table, cell};

/// Show a miner's best score on each scenario
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet bench-miner --uid 63",
    "trajrl subnet bench-miner 63 --spec 23",
))]
#[command(add = Prints::json::<Reply<MinerBench>>().sections("scenarios"))]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    miner: Subject,
    /// The spec [default: the latest]
    #[arg(long, value_name = "N")]
    spec: Option<u64>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let who = args.miner.required("miner")?;
    context.show(&load::scores::miner_bench(context.sources()?, who, args.spec).await?)
}

impl ReplyView for MinerBench {
    fn render(&self, page: &mut Page) {
        page.section(
            "scenarios",
            format!("Best scores at spec {}", Cell::from(self.spec_number)),
        );
        page.table(
            Table::of(&self.scenarios)
                .left("Scenario", |row| &row.scenario)
                .right("Best", |row| cell::score(row.score))
                .right("Epoch", |row| row.best_epoch_id)
                .left("", |row| cell::bar(row.score, 30))
                .optional()
                .or_say("This miner has no result at this spec."),
        );
    }
}
