use super::arguments::{FindingArgs, JudgementArgs};
use super::views::{findings, tables};
use super::window::WindowArgs;
use crate::analysis::audit::quorum::Headroom;
use crate::analysis::audit::{Audit, Conduct};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::audit::{self, AuditOptions};
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

/// Replay each epoch's consensus, and judge each validator
///
/// It exits 4 if it finds anything, so that cron can raise the alarm, and 3 if it finds nothing but
/// could not load all that it checks.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet audit",
    "trajrl subnet audit --validator Aster --chain --fail-on error",
    "trajrl subnet audit --epochs 200 --json | jq .findings",
))]
pub struct Args {
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    findings: FindingArgs,
    #[command(flatten)]
    judgement: JudgementArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let fail_on = args.judgement.fail_on(context)?;
    let filter = args.findings.wanted(context)?;
    let chain = args.judgement.chain.connect(context).await?;
    let options = AuditOptions {
        span: args.window.span()?,
        filter: &filter,
        chain: chain.as_ref(),
    };
    let report = audit::load(context.api()?, &options).await?;

    // Unlike other reports, an audit with a gap cannot pass: it might have found something there.
    let exit = if report.gaps.missing.is_empty() {
        Exit::Done
    } else {
        Exit::Incomplete
    };
    let has_failed = report
        .body
        .findings
        .iter()
        .any(|finding| finding.severity <= fail_on);
    context.show_report(report)?;
    Ok(exit.or_findings(has_failed))
}

impl View for Audit {
    fn render(&self, page: &mut Page) {
        let count = plural(self.findings.len(), "finding");
        let epochs = plural(self.epochs, "epoch");
        let range = match (self.first_epoch, self.last_epoch) {
            (Some(first), Some(last)) => format!(", {first} to {last}"),
            _ => String::new(),
        };
        page.heading(format!("{count} in {epochs}{range}"));

        findings::full(page, &self.findings);
        if self.filtered_out > 0 {
            page.note(format!(
                "Left out by --validator or --ignore: {}.",
                plural(self.filtered_out, "finding")
            ));
        }
        for note in &self.notes {
            page.note(note);
        }

        validators(page, &self.validators);
        quorum(page, &self.quorum);
    }
}

fn validators(page: &mut Page, rows: &[Conduct]) {
    page.heading("Validators");
    page.table(
        Table::of(rows)
            .right("UID", |row| row.validator.uid)
            .prose("Validator", |row| tables::validator(&row.validator))
            .left("State", |row| {
                cell::status(row.state.map(|state| state.word()))
            })
            .right("Votes", |row| row.votes)
            .right("Rejected", |row| row.rejected)
            .right("Bias", |row| cell::signed_percent(row.bias))
            .right("Std. error", |row| cell::percent(row.standard_error))
            .optional(),
    );
    page.note("Bias is from the peers' median, as a share of the ceiling.");
}

fn quorum(page: &mut Page, quorum: &Headroom) {
    let headroom = quorum
        .headroom
        .map(|headroom| format!("{:.1} points", headroom * 100.0));
    let to_spare = quorum
        .largest_voters_to_spare
        .map(|count| format!("its {}", plural(count, "largest voter")));

    page.heading("Quorum, by today's stakes");
    page.fields([
        ("Required", cell::percent(quorum.required)),
        ("Last epoch", cell::percent(quorum.latest)),
        ("Headroom", headroom.into()),
        ("Could lose", to_spare.into()),
        ("Lowest that passed", cell::percent(quorum.lowest)),
    ]);
}
