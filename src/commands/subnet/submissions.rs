use serde::Serialize;

use super::tables;
use crate::api::Reply;
use crate::api::miners::{Roster, Submission};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, Table, View, cell};

/// List the 100 newest submissions, with the reason for each refusal
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet submissions", "trajrl subnet submissions --failed"))]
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
    let api = context.api()?;
    let roster = async {
        Ok(if context.ui.is_json() {
            None
        } else {
            Some(api.roster_if_available().await)
        })
    };
    let (mut reply, roster) = tokio::try_join!(api.submissions(), roster)?;
    if args.failed {
        reply.retain("submissions", |submission| {
            submission.eval_status.as_deref() == Some("failed")
        });
    }
    context.show(&Submissions { reply, roster })
}

impl View for Submissions<'_> {
    fn render(&self, page: &mut Page) {
        render(page, &self.reply, self.roster, true);
    }
}

pub fn render(
    page: &mut Page,
    rows: &[Submission],
    roster: Option<&Roster>,
    has_whole_reasons: bool,
) {
    let now = page.now;
    let reason = |row: &Submission| match &row.eval_reason {
        Some(long) if !has_whole_reasons && long.chars().count() > 20 => {
            format!("{long:.19}…").into()
        }
        reason => tables::reason(reason),
    };
    page.table(
        Table::of(rows)
            .right("UID", |row| roster?.uid(&row.miner_hotkey))
            .unless_empty()
            .left("Miner", |row| cell::hotkey(&row.miner_hotkey))
            .optional()
            .left("Pack", |row| cell::hash(&row.pack_hash))
            .right("Submitted", |row| cell::ago(row.submitted_at, now))
            .left("Status", |row| cell::status(&row.eval_status))
            .prose("Reason", reason)
            .unless_empty()
            .or_say("No submissions match."),
    );
}
