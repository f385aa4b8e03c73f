use super::arguments::WindowArgs;
use super::views::tables;
use crate::analysis::audit::quorum::Headroom;
use crate::analysis::audit::validators::Conduct;
use crate::analysis::audit::{Audit, Finding};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::audit;
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

/// Replay each epoch's consensus, and judge each validator
///
/// It exits 4 if it finds anything, so that cron can raise the alarm, and 3 if it finds nothing but could not load
/// all that it checks.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet audit", "trajrl subnet audit --epochs 200 --json | jq .findings"))]
pub struct Args {
    #[command(flatten)]
    window: WindowArgs,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let report = audit::load(context.api()?, args.window.span()).await?;
    let has_findings = !report.body.findings.is_empty();
    let is_whole = report.gaps.missing.is_empty();
    context.show_report(report)?;

    // Unlike other reports, an audit with a gap cannot pass: it might have found something there.
    let exit = if is_whole {
        Exit::Done
    } else {
        Exit::Incomplete
    };
    Ok(exit.or_findings(has_findings))
}

impl View for Audit {
    fn render(&self, page: &mut Page) {
        let findings = plural(self.findings.len(), "finding");
        let epochs = plural(self.epochs, "epoch");
        let range = match (self.first_epoch, self.last_epoch) {
            (Some(first), Some(last)) => format!(", {first} to {last}"),
            _ => String::new(),
        };
        page.heading(format!("{findings} in {epochs}{range}"));

        for finding in &self.findings {
            page.line(cell::styled(title(finding, &self.validators), cell::BAD));
            page.indented(2, &finding.detail);
        }
        for note in &self.notes {
            page.note(note);
        }

        validators(page, &self.validators);
        quorum(page, &self.quorum);
    }
}

fn title(finding: &Finding, validators: &[Conduct]) -> String {
    let mut about = Vec::new();
    if let Some(hotkey) = &finding.hotkey {
        let known = validators
            .iter()
            .find(|row| row.validator.hotkey == *hotkey);
        about.push(known.map_or(hotkey.to_string(), |row| row.validator.label()));
    }
    if let Some(epoch) = finding.epoch {
        about.push(format!("epoch {epoch}"));
    }
    format!("{}: {}", finding.kind, about.join(", "))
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
