use super::arguments::{self, ValidatorSubject};
use super::views::contest::under_contest;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::schema::Prints;
use crate::stats;
use crate::subnet::Reply;
use crate::subnet::validators::Attendance;
use crate::ui::{Page, ReplyView, Table, cell};

/// Show which recent epochs a validator took part in
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet activity --uid 0",
    "trajrl subnet activity 5 --limit 200",
))]
#[command(add = Prints::json::<Reply<Vec<Attendance>>>().with_contest().sections("activity"))]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    validator: ValidatorSubject,
    /// List at most this many
    #[arg(short, long, value_name = "N", default_value = "50", value_parser = arguments::positive)]
    limit: usize,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let Some(which) = args.validator.which() else {
        return Err(
            Error::usage("no validator was named").hint("give its name, its hotkey, or --uid N")
        );
    };
    let hotkey = sources.validator_hotkey(&which).await?;
    let reply = async {
        sources
            .ask(|api| api.activity(&hotkey, args.limit))
            .await
            .verbatim(sources)
    };
    context.show_report(under_contest(context, reply).await?)
}

impl ReplyView for Vec<Attendance> {
    fn render(&self, page: &mut Page) {
        let present = self
            .iter()
            .filter(|row| row.participated == Some(true))
            .count();
        let known = self.iter().filter(|row| row.participated.is_some()).count();
        if let Some(share) = stats::ratio(present, known) {
            page.section(
                "activity",
                format!(
                    "Took part in {present} of the last {known} epochs ({})",
                    cell::percent(share)
                ),
            );
        }

        let runs: Vec<&[Attendance]> = self
            .chunk_by(|a, b| a.participated == b.participated)
            .collect();
        page.table(
            Table::of(&runs)
                .right("From epoch", |run| run.last()?.epoch_id)
                .right("To", |run| run.first()?.epoch_id)
                .right("Epochs", |run| run.len())
                .left("Took part", |run| {
                    cell::yes_no(run.first().and_then(|row| row.participated))
                })
                .or_say("No epoch has ended yet."),
        );
    }
}
