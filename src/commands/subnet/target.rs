use super::arguments::Subject;
use super::own;
use super::views::standing;
use crate::analysis::target::Target;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::target;
use crate::schema::Prints;
use crate::ui::{Page, Table, View, cell};

/// Show the score that takes the seat, now and as the seat ages
///
/// For a pack in the queue, it also shows the score to beat in the epoch in which that pack should
/// run. It uses the pack of the miner that you name, or else your own first pack in the queue. No
/// key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet target", "trajrl subnet target --uid 63"))]
#[command(add = Prints::json::<Target>().with_contest().sections("values schedule"))]
pub struct Args {
    #[command(flatten)]
    miner: Subject,
    #[command(flatten)]
    wallet: WalletArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let miner = args.miner.who();
    let miners = match miner {
        Some(who) => vec![who],
        None => own::miners_if_any(&args.wallet, context)?,
    };
    let sources = context.sources()?;
    let hotkeys = sources.miner_hotkeys(&miners);
    let (subnet, hotkeys) = load::subnet_with(sources, Wanted::target(), hotkeys).await?;
    let report = target::target(&subnet, &hotkeys)?;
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
            page.section("schedule", "If the seat does not change hands");
            let stride = if page.is_brief() { 5 } else { 1 };
            let sampled = self
                .schedule
                .iter()
                .filter(|step| step.epoch == first.epoch || step.age % stride == 0);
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
