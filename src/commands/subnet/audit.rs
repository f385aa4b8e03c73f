use super::arguments::WindowArgs;
use super::{gather, tables};
use crate::analysis::audit::{self, Audit, Finding, Inputs};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::rules::consensus::QUORUM;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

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
    let api = context.api()?;
    let (epochs, validators, roster, winner, seats) = tokio::join!(
        api.window(args.window.span()),
        api.validators_if_available(),
        api.roster_if_available(),
        api.winner(),
        gather::seat_history(api)
    );
    let report = audit::audit(&Inputs {
        epochs: &epochs?,
        validators,
        roster,
        seat: api
            .tolerate("the seated winner", winner)
            .and_then(|reply| reply.winner.as_ref()),
        changes: seats.changes_before(u64::MAX),
        quorum_fraction: api
            .challenge()
            .await
            .ok()
            .and_then(|state| state.config.quorum_fraction)
            .unwrap_or(QUORUM),
        now: api.now(),
    });
    let exit = match api.missing().is_empty() {
        true => Exit::Done,
        false => Exit::Incomplete,
    };
    context.show_with_missing(&report)?;
    Ok(exit.or_findings(!report.findings.is_empty()))
}

impl View for Audit {
    fn render(&self, page: &mut Page) {
        let range = self
            .first_epoch
            .zip(self.last_epoch)
            .map(|(first, last)| format!(", {first} to {last}"))
            .unwrap_or_default();
        page.heading(format!(
            "{} in {}{range}",
            plural(self.findings.len(), "finding"),
            plural(self.epochs, "epoch")
        ));
        for finding in &self.findings {
            page.line(cell::styled(self.title(finding), cell::BAD));
            page.indented(2, &finding.detail);
        }
        self.notes.iter().for_each(|note| page.note(note));
        page.heading("Validators");
        page.table(
            Table::of(&self.validators)
                .right("UID", |row| row.validator.uid)
                .prose("Validator", |row| tables::validator(&row.validator))
                .left("State", |row| {
                    cell::status(row.state.map(|state| state.word()))
                })
                .right("Votes", |row| row.votes)
                .right("Rejected", |row| row.rejected)
                .right("Bias", |row| {
                    row.bias.map(|bias| format!("{:+.1}%", bias * 100.0))
                })
                .right("Std. error", |row| cell::percent(row.standard_error))
                .optional(),
        );
        page.note("Bias is from the peers' median, as a share of the ceiling.");
        let quorum = &self.quorum;
        page.heading("Quorum, by today's stakes");
        page.fields([
            ("Required", cell::percent(quorum.required)),
            ("Last epoch", cell::percent(quorum.latest)),
            (
                "Headroom",
                quorum
                    .headroom
                    .map(|headroom| format!("{:.1} points", headroom * 100.0))
                    .into(),
            ),
            (
                "Could lose",
                quorum
                    .largest_voters_to_spare
                    .map(|count| format!("its {}", plural(count, "largest voter")))
                    .into(),
            ),
            ("Lowest that passed", cell::percent(quorum.lowest)),
        ]);
    }
}

impl Audit {
    fn title(&self, finding: &Finding) -> Cell {
        let kind = cell::word(finding.kind);
        let known = self
            .validators
            .iter()
            .find(|row| Some(&row.validator.hotkey) == finding.hotkey.as_ref());
        let who = known
            .map(|row| row.validator.label())
            .or(finding.hotkey.clone());
        let about: Vec<String> = who
            .into_iter()
            .chain(finding.epoch.map(|epoch| format!("epoch {epoch}")))
            .collect();
        format!("{kind}: {}", about.join(", ")).into()
    }
}
