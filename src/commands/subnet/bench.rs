use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::bench::Bench;
use crate::ui::{Cell, Page, ReplyView, Table, cell};

/// List the scenarios of a spec, and who does best on each
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet bench", "trajrl subnet bench --spec 23"))]
#[command(add = Prints::json::<Reply<Bench>>().sections("scenarios"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// The spec [default: the latest]
    #[arg(long, value_name = "N")]
    spec: Option<u64>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    context.show(
        &load::scores::bench(sources, args.spec)
            .await
            .verbatim(sources)?,
    )
}

impl ReplyView for Bench {
    fn render(&self, page: &mut Page) {
        let spec = Cell::from(self.spec_number);
        page.section(
            "scenarios",
            format!("Who is best at each scenario of spec {spec}"),
        );
        page.table(
            Table::of(&self.scenarios)
                .left("Scenario", |row| &row.scenario)
                .right("Best UID", |row| row.best_holder_uid)
                .left("Miner", |row| cell::hotkey(&row.best_holder_hotkey))
                .optional()
                .right("Epoch", |row| row.best_epoch_id)
                .left("First error in", |row| &row.common_first_error_tool)
                .optional()
                .right("At turn", |row| cell::decimal(row.avg_first_error_turn, 1))
                .optional()
                .or_say("There are no results for this spec."),
        );

        let mut rows = self.scenarios.iter();
        if rows.any(|row| row.common_first_error_tool.is_some()) {
            page.note(
                "First error: the tool whose call most often fails first, and the mean turn.",
            );
        }

        let specs = self.available_specs.iter().flatten();
        let specs: Vec<_> = specs.map(u64::to_string).collect();
        if !specs.is_empty() {
            page.note(format!("Specs with results: {}", specs.join(", ")));
        }
    }
}
