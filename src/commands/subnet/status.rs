use super::arguments::FindingArgs;
use super::views::findings;
use super::views::listings::{self, Detail};
use crate::analysis::liveness::StatusSummary;
use crate::commands::provider::ProviderArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::status::{self, Status};
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

/// Show whether validators are at work, and how recent submissions fared
///
/// A validator is alive if it was heard from in the last 30 minutes, and scoring if it has also
/// evaluated a pack in the last 6 hours and the audit finds its scores sound. Findings do not
/// change the exit code, as they do in `audit`.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet status",
    "trajrl subnet status --jq .summary",
))]
pub struct Args {
    #[command(flatten)]
    provider: ProviderArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let wanted = FindingArgs::default().wanted(context)?;
    let mut report = status::load(context.api()?, &wanted).await?;
    args.provider.add_statement(&mut report, context).await;
    context.show_report(report)
}

impl View for Status {
    fn render(&self, page: &mut Page) {
        // Any other state has had its notice.
        if self.contest.is_running() {
            let last_epoch = match self.contest.last_epoch_at {
                Some(at) => format!("; the last epoch ended {}", cell::ago(at, page.now)),
                None => String::new(),
            };
            page.line(format!("The contest is running{last_epoch}."));
        }

        let StatusSummary {
            states,
            validators,
            alive,
            scoring,
            submissions: counts,
            ..
        } = &self.summary;
        page.section(
            "validators",
            format!(
                "{}: {alive} alive, {scoring} scoring",
                plural(*validators, "validator")
            ),
        );
        listings::validators(page, &self.validators, states, Detail::Brief);
        findings::brief(page, self.findings.as_deref());

        let total = self.submissions.len();
        let oldest = self
            .submissions
            .iter()
            .filter_map(|submission| submission.submitted_at)
            .min();
        let since = oldest
            .map(|at| format!(", the oldest {}", cell::ago(at, page.now)))
            .unwrap_or_default();
        page.section(
            "submissions",
            format!("{}{since}", plural(total, "recent submission")),
        );
        page.table(
            Table::of(counts)
                .left("Status", |row| cell::status(&row.status))
                .right("Count", |row| row.count)
                .left("", |row| cell::bar(row.count as f64 / total as f64, 30))
                .optional(),
        );
    }
}
