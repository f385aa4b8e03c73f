use crate::api::Api;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::validators::CycleProgress;
use crate::ui::{Page, ReplyView, Table, cell};

/// Show how far each validator is through its cycle
///
/// Cycles are from the v5 era; `trajrl subnet challenge` shows the epoch in progress.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet progress"))]
#[command(add = Prints::json::<Reply<Vec<CycleProgress>>>().sections("progress=validators"))]
#[command(arg = raw_flag())]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    context.show(&sources.ask(Api::progress).await.verbatim(sources)?)
}

impl ReplyView for Vec<CycleProgress> {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(self.iter())
                .right("UID", |row| row.uid)
                .prose("Validator", |row| cell::named(&row.name, &row.hotkey))
                .right("Evaluated", |row| row.evaluated_in_cycle)
                .right("Of miners", |row| row.total_active_miners)
                .right("Cycle began", |row| cell::ago(row.cycle_started_at, now))
                .unless_empty()
                .right("Last UID", |row| row.latest_miner_uid)
                .optional()
                .right("Scored", |row| {
                    cell::ago(row.latest_miner_evaluated_at, now)
                })
                .optional()
                .left("Version", |row| &row.version)
                .optional(),
        );
    }
}
