use serde::Serialize;

use super::views::listings::{self, Detail};
use crate::api::Reply;
use crate::api::miners::{Roster, Submission};
use crate::api::statuses::SubmissionStatus;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, View};

/// List the 100 newest submissions, with the reason for each refusal
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet submissions",
    "trajrl subnet submissions --failed",
))]
pub struct Args {
    /// Only those with the status `failed`
    #[arg(long)]
    failed: bool,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Submissions<'a> {
    reply: Reply<Vec<Submission>>,
    #[serde(skip)]
    roster: Option<&'a Roster>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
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
        reply.retain("submissions", |row| {
            row.eval_status == Some(SubmissionStatus::Failed)
        });
    }
    context.show(&Submissions { reply, roster })
}

impl View for Submissions<'_> {
    fn render(&self, page: &mut Page) {
        listings::submissions(page, &self.reply, self.roster, Detail::Full);
    }
}
