use super::arguments::FindingArgs;
use super::views::findings;
use super::views::listings::{self, Detail};
use crate::commands::provider::ProviderArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::status::{self, Status};
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

/// Show whether validators are at work, and how recent submissions fared
///
/// A validator is alive if it was heard from in the last 30 minutes, and scoring if it has also
/// evaluated a pack in the last 6 hours and the audit finds no fault in its scores. Findings do
/// not change the exit code, as they do in `audit`.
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
    let (subnet, lists) = load::status(context.sources()?).await?;
    let mut report = status::status(&subnet, lists, &wanted);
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

        self.render_validators(page);
        self.render_submissions(page);
    }
}

impl Status {
    fn render_validators(&self, page: &mut Page) {
        let summary = &self.summary;
        let title = match (summary.validators, summary.alive, summary.scoring) {
            (Some(listed), Some(alive), Some(scoring)) => {
                format!(
                    "{}: {alive} alive, {scoring} scoring",
                    plural(listed, "validator")
                )
            }
            _ => "Validators".to_owned(),
        };
        page.section("validators", title);
        listings::validators(page, &self.validators, &summary.states, Detail::Brief);

        if self.are_scores_unaudited {
            let caution = "No epoch was read, so a validator that is scoring may yet be faulty.";
            page.line(cell::styled(caution, cell::CAUTION));
        }
        findings::brief(page, self.findings.as_deref());
    }

    fn render_submissions(&self, page: &mut Page) {
        let total = self.submissions.len();
        let times = self.submissions.iter().filter_map(|row| row.submitted_at);
        let count = plural(total, "recent submission");
        let title = match times.min() {
            Some(oldest) => format!("{count}, the oldest {}", cell::ago(oldest, page.now)),
            None if total == 0 => "Recent submissions".to_owned(),
            None => count,
        };

        page.section("submissions", title);
        page.table(
            Table::of(&self.summary.submissions)
                .left("Status", |row| cell::status(&row.status))
                .right("Count", |row| row.count)
                .left("", |row| cell::bar(row.count as f64 / total as f64, 30))
                .optional(),
        );
    }
}
