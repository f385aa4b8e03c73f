use super::arguments::Subject;
use super::views::standing;
use crate::analysis::target::Target;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::target;
use crate::ui::{Page, Table, View, cell};

/// Show the score that takes the seat, now and as the seat ages
///
/// With a miner, it adds the bar for the epoch in which that miner's queued pack should run.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet target", "trajrl subnet target --uid 63"))]
pub struct Args {
    #[command(flatten)]
    miner: Subject,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let miner = args.miner.who();
    let report = target::load(context.api()?, miner).await?;
    let is_known_absent = report.body.if_submitted_now.is_some() && report.body.queued.is_none();

    let exit = context.show_report(report)?;
    if miner.is_some() && is_known_absent {
        context
            .ui
            .note("that miner has no pack waiting in the queue");
    }
    Ok(exit)
}

impl View for Target {
    fn render(&self, page: &mut Page) {
        standing::bar(page, self);

        if let [first, .., last] = &self.schedule[..] {
            page.heading("If the seat does not change hands");
            let sampled = self
                .schedule
                .iter()
                .filter(|step| step.epoch == first.epoch || step.age % 5 == 0);
            let table = Table::of(sampled)
                .right("Epoch", |step| step.epoch)
                .right("Age", |step| step.age)
                .right("Bar", |step| cell::score(step.bar));
            page.table(
                table
                    .left("", |step| {
                        cell::bar((step.bar - last.bar) / (first.bar - last.bar), 30)
                    })
                    .optional(),
            );
        }

        page.gap();
        page.fields([("Rule", cell::styled(&self.rule, cell::DIM))]);
    }
}
