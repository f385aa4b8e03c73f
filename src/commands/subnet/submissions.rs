use serde::Serialize;

use super::views::listings::{self, Detail};
use super::whose::WhoseArgs;
use crate::api::Reply;
use crate::api::miners::{Roster, Submission};
use crate::api::statuses::SubmissionStatus;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::submissions::{self, MinersSubmissions};
use crate::ui::{Page, View};

/// List the 100 newest submissions, with the reason for each refusal
///
/// With --miner or --mine it lists their whole record, from the local history too.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet submissions",
    "trajrl subnet submissions --failed",
    "trajrl subnet submissions --mine",
))]
pub struct Args {
    /// Only those with the status `failed`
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
    roster: Option<&'a Roster>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let is_wanted =
        |row: &Submission| !args.failed || row.eval_status == Some(SubmissionStatus::Failed);
    if let Some(miners) = args.whose.hotkeys(context).await? {
        return context.show_report(submissions::load(context.api()?, &miners, is_wanted).await?);
    }

    let api = context.verbatim_api()?;
    // Only the table has UIDs.
    let roster = async {
        if context.ui.is_json() {
            None
        } else {
            Some(api.roster_if_available().await)
        }
    };
    let (reply, roster) = tokio::join!(api.newest_submissions(), roster);

    let mut reply = reply?.clone();
    if args.failed {
        reply.retain("submissions", is_wanted);
    }
    context.show(&Submissions { reply, roster })
}

impl View for Submissions<'_> {
    fn render(&self, page: &mut Page) {
        listings::submissions(page, &self.reply, self.roster, Detail::Full);
    }
}

impl View for MinersSubmissions<'_> {
    fn render(&self, page: &mut Page) {
        listings::submissions(page, &self.rows, Some(self.roster), Detail::Full);
    }
}
