use super::arguments::{FindingArgs, JudgementArgs};
use super::views::{chain, findings, tables};
use super::window::WindowArgs;
use crate::analysis::audit::quorum::Headroom;
use crate::analysis::audit::{Audit, Conduct};
use crate::commands::sources::SourceArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::audit;
use crate::schema::Prints;
use crate::text::plural;
use crate::ui::{Link, Page, Table, View, cell};

/// List what is wrong with the validators, and what to do about it
///
/// It checks each validator against the chain and the API, and recomputes each epoch's consensus
/// from the votes. It exits 4 if it finds anything, so that cron can raise the alarm, and 3 if it
/// finds nothing but a source answered with only part of the data.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet audit",
    "trajrl subnet audit --validator Aster --fail-on error",
    "trajrl subnet audit --epochs 200 --jq .findings",
))]
#[command(add = prints())]
pub struct Args {
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    findings: FindingArgs,
    #[command(flatten)]
    judgement: JudgementArgs,
    #[command(flatten)]
    sources: SourceArgs,
}

fn prints() -> Prints {
    Prints::json::<Audit>()
        .with_sources()
        .sections("findings validators chain-validators=chain_validators quorum")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let fail_on = args.judgement.fail_on(context)?;
    let filter = args.findings.wanted(context)?;
    let wanted = Wanted::audit(args.window.span()?);
    let subnet = load::subnet(args.sources.open(context)?, wanted).await;
    let report = audit::audit(&subnet, &filter)?;

    // Unlike other reports, an audit with a gap cannot pass: it might have found something there.
    let has_gap = report.gaps.partial().next().is_some();
    let has_failed = report
        .body
        .findings
        .iter()
        .any(|finding| finding.severity <= fail_on);
    let exit = context.show_report(report)?;
    Ok(if has_gap { Exit::Incomplete } else { exit }.or_findings(has_failed))
}

impl View for Audit {
    fn render(&self, page: &mut Page) {
        let mut title = plural(self.findings.len(), "finding");
        if let Some(window) = &self.window {
            title += &format!(" in {}", plural(window.epochs, "epoch"));
            if let Some((first, last)) = window.first_epoch.zip(window.last_epoch) {
                title += &format!(", {first} to {last}");
            }
        }
        page.section("findings", title);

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

        if let Some(rows) = &self.chain_validators {
            page.section("chain-validators", "Validators on chain");
            page.table(chain::validators(rows, |_| cell::blank()));
        }
        if let Some(window) = &self.window {
            validators(page, &self.validators);
            quorum(page, &window.quorum);
        }
    }
}

fn validators(page: &mut Page, rows: &[Conduct]) {
    page.heading("Validators");
    page.table(
        Table::of(rows)
            .opens(|row| Link::validator(&row.validator.hotkey))
            .right("UID", |row| row.validator.uid)
            .prose("Validator", |row| tables::validator(&row.validator))
            .left("State", |row| {
                cell::status(row.state.map(|state| state.word()))
            })
            .unless_empty()
            .right("Votes", |row| row.votes)
            .right("Rejected", |row| row.rejected)
            .right("Bias", |row| cell::signed_percent(row.bias))
            .right("Std. error", |row| cell::percent(row.standard_error))
            .optional(),
    );
    page.note(
        "Bias is how far a validator scores above its peers' median, as a share of full marks.",
    );
}

fn quorum(page: &mut Page, quorum: &Headroom) {
    let required = format!(
        "{} of active stake must vote",
        cell::percent(quorum.required)
    );
    let latest = quorum
        .latest
        .map(|share| format!("{} voted", cell::percent(share)));
    let lowest = quorum.lowest.map(|share| {
        format!(
            "{} voted, in an epoch that still met quorum",
            cell::percent(share)
        )
    });
    let has_passed = quorum.headroom.is_some_and(|headroom| headroom >= 0.0);
    let margin = quorum.largest_voters_to_spare.map(|count| match count {
        0 if !has_passed => cell::styled("none: too little stake voted", cell::BAD),
        0 => cell::styled(
            "none: quorum would be missed if the largest validator had not voted",
            cell::CAUTION,
        ),
        1 => "quorum would still be met if the largest validator had not voted".into(),
        _ => format!("quorum would still be met if the {count} largest validators had not voted")
            .into(),
    });

    page.heading("Quorum, by today's stakes");
    page.fields([
        ("Required", required.into()),
        ("Last epoch", latest.into()),
        ("Margin", margin.into()),
        ("Closest call", lowest.into()),
    ]);
}
