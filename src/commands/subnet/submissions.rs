use serde_json::Value;

use super::views::contest::under_contest;
use super::views::listings::{self, Detail};
use super::whose::WhoseArgs;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::submissions::{self, Submissions};
use crate::schema::Prints;
use crate::subnet::miners::Submission;
use crate::subnet::statuses::SubmissionStatus;
use crate::ui::{Page, View};

/// List the 100 newest submissions, with the reason for each refusal
///
/// With --miner or --mine it lists every submission of those miners, including any in the local
/// history.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet submissions",
    "trajrl subnet submissions --failed",
    "trajrl subnet submissions --mine",
))]
#[command(add = Prints::json::<Submissions>().with_contest().sections("submissions"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// Only submissions with the status `failed`
    #[arg(long)]
    failed: bool,
    #[command(flatten)]
    whose: WhoseArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let is_wanted =
        |row: &Submission| !args.failed || row.eval_status == Some(SubmissionStatus::Failed);
    let sources = context.sources()?;
    let miners = args.whose.hotkeys(context).await?;

    let list = async {
        if let Some(miners) = miners {
            let (subnet, rows) = load::miners::all_submissions(sources, &miners).await?;
            sources.add_caveats(subnet.gaps());
            return Ok(submissions::of_miners(&subnet, rows, &miners, is_wanted));
        }

        let wanted = Wanted {
            roster: !context.ui.is_raw(),
            ..Wanted::default()
        };
        let reply = async { sources.submissions().await.verbatim(sources).cloned() };
        let (subnet, mut reply) = load::subnet_with(sources, wanted, reply).await?;
        sources.add_caveats(subnet.gaps());
        if args.failed {
            reply.retain("submissions", is_wanted);
        }
        Ok(Submissions::of(&subnet, reply))
    };
    context.show_report(under_contest(context, list).await?)
}

impl View for Submissions {
    fn render(&self, page: &mut Page) {
        listings::submissions(page, &self.reply, Some(&self.roster), Detail::Full);
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
