use serde::Serialize;

use super::views::listings::{self, Detail};
use super::whose::WhoseArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::submissions::{self, MinersSubmissions};
use crate::subnet::Reply;
use crate::subnet::miners::{Roster, Submission};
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
pub struct Args {
    /// Only submissions with the status `failed`
    #[arg(long)]
    failed: bool,
    #[command(flatten)]
    whose: WhoseArgs,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Submissions<'a> {
    reply: Reply<Vec<Submission>>,
    #[serde(skip)]
    roster: &'a Roster,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let is_wanted =
        |row: &Submission| !args.failed || row.eval_status == Some(SubmissionStatus::Failed);
    let sources = context.sources()?;
    if let Some(miners) = args.whose.hotkeys(context).await? {
        let (subnet, rows) = load::miners::all_submissions(sources, &miners).await?;
        return context.show_report(submissions::of_miners(&subnet, rows, &miners, is_wanted));
    }

    // Only the table has UIDs.
    let wanted = Wanted {
        roster: !context.ui.is_json(),
        ..Wanted::default()
    };
    let reply = async { sources.submissions().await.verbatim(sources).cloned() };
    let (subnet, mut reply) = load::subnet_with(sources, wanted, reply).await?;
    sources.add_caveats(subnet.gaps());

    if args.failed {
        reply.retain("submissions", is_wanted);
    }
    context.show(&Submissions {
        reply,
        roster: subnet.roster(),
    })
}

impl View for Submissions<'_> {
    fn render(&self, page: &mut Page) {
        listings::submissions(page, &self.reply, Some(self.roster), Detail::Full);
    }
}

impl View for MinersSubmissions<'_> {
    fn render(&self, page: &mut Page) {
        listings::submissions(page, &self.rows, Some(self.roster), Detail::Full);
    }
}
