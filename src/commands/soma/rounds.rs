use super::ServerArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::gaps::Subject;
use crate::reports::Report;
use crate::schema::Prints;
use crate::soma::dashboard::RoundHistory;
use crate::ui::{Page, Table, View, cell};

/// List the rounds, and how each went
///
/// They are read from SOMA's dashboard page, which is unofficial and can change without notice.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl soma rounds"))]
#[command(add = Prints::json::<RoundHistory>().sections("rounds"))]
pub struct Args {}

pub async fn run(servers: &ServerArgs, context: &Context<'_>) -> Result<Exit> {
    let _busy = context.ui.busy("Reading the dashboard");
    let sources = context.sources()?;
    let dashboard = servers.dashboard(context)?;

    let history = dashboard
        .history(|round, entrants| sources.optional(Subject::SomaRound(round.id), entrants))
        .await?;
    context.show_report(Report::with_gaps(history, sources.caveats()))
}

impl View for RoundHistory {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(&self.rounds)
                .right("ID", |row| row.round.id)
                .prose("Round", |row| &row.round.name)
                .right("Miners", |row| row.summary.map(|it| it.miners))
                .right("Qualified", |row| row.summary.map(|it| it.qualified))
                .right("Top", |row| {
                    cell::decimal(row.summary.and_then(|it| it.top_score), 2)
                })
                .right("Average", |row| {
                    cell::decimal(row.summary.and_then(|it| it.average_score), 2)
                })
                .right("Uploads end", |row| cell::ago(row.round.upload_end, now))
                .optional()
                .left("State", |row| &row.round.state)
                .optional(),
        );

        page.gap();
        page.fields([("Distinct miners, all time", self.distinct_miners.into())]);
    }
}
