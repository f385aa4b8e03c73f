use super::arguments::{DEMO_VALIDATOR, IgnoreArg, JudgementArgs, ValidatorSubject};
use super::views::{chain, tables};
use super::window::WindowArgs;
use crate::analysis::audit::checks::{Check, CheckStatus};
use crate::analysis::workload::{ScenarioAgreement, Spend};
use crate::commands::sources::SourceArgs;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::validator::{self, ValidatorChoice, ValidatorHealth, VersionInUse};
use crate::schema::Prints;
use crate::stats;
use crate::ui::{Cell, Page, Table, View, cell};

/// To keep to one screen.
const SCENARIOS_SHOWN: usize = 5;

/// Check that one validator is healthy
///
/// If you name no validator, it checks the one among your own hotkeys. It exits 4 if a check gives
/// an error or a warning, and 3 if a source answered but gave too little data for a check.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet validator",
    "trajrl subnet validator Aster",
    "trajrl subnet validator 250 --ignore silent_validator",
))]
#[command(add = prints())]
pub struct Args {
    #[command(flatten)]
    validator: ValidatorSubject,
    #[command(flatten)]
    window: WindowArgs,
    #[command(flatten)]
    ignore: IgnoreArg,
    #[command(flatten)]
    judgement: JudgementArgs,
    #[command(flatten)]
    sources: SourceArgs,
    #[command(flatten)]
    wallet: WalletArgs,
}

fn prints() -> Prints {
    Prints::json::<ValidatorHealth>()
        .with_sources()
        .sections("checks findings scenarios")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let fail_on = args.judgement.fail_on(context)?;
    let choice = match args.validator.which() {
        Some(which) => ValidatorChoice::Named(which),
        None if context.global.demo => ValidatorChoice::Named(DEMO_VALIDATOR),
        None => {
            let own = args.wallet.require_own_hotkeys(context)?;
            ValidatorChoice::AmongOwn(own.into_iter().map(Into::into).collect())
        }
    };
    let wanted = Wanted::audit(args.window.span()?);
    let ignored = args.ignore.kinds(context)?;
    let subnet = load::subnet(args.sources.open(context)?, wanted).await;
    let report = validator::health(&subnet, &choice, &ignored)?;

    let health = &report.body;
    let has_failed = health
        .findings
        .iter()
        .any(|finding| finding.severity <= fail_on);
    let is_unsure = health
        .checks
        .iter()
        .any(|check| check.status == CheckStatus::Unknown && !check.is_unanswered);
    let exit = context.show_report(report)?;
    Ok(if is_unsure { Exit::Incomplete } else { exit }.or_findings(has_failed))
}

impl View for ValidatorHealth {
    fn render(&self, page: &mut Page) {
        let label = self.validator.label();
        let mut answered = self.checks.iter().filter(|check| !check.is_unanswered);
        let is_sound_on_chain =
            self.chain.is_some() && answered.all(|check| check.status == CheckStatus::Ok);
        let verdict = match (self.healthy, self.is_of_the_past) {
            (Some(true), false) if self.is_without_chain => {
                format!("{label} is healthy, according to the API alone")
            }
            (Some(true), false) => format!("{label} is healthy"),
            (None, false) if is_sound_on_chain => format!("{label} is healthy on chain"),
            (Some(false), false) => format!("{label} needs attention"),
            (None, false) => format!("There is too little data to tell whether {label} is healthy"),
            (Some(true), true) => format!("{label} voted without faults in this past period"),
            (Some(false), true) => format!("{label} had faults in this past period"),
            (None, true) => {
                format!("There is too little data to tell how {label} voted in this past period")
            }
        };
        page.section("checks", verdict);
        let window = self.work.as_ref().and_then(|work| work.window.as_ref());
        if let Some(window) = window.filter(|_| self.is_of_the_past) {
            tables::describe_window(page, window);
        }
        page.table(
            Table::of(&self.checks)
                .left("Check", |check| cell::word(check.name))
                .left("Status", status)
                .prose("Detail", |check| &check.detail),
        );
        if self.is_without_chain && !self.is_of_the_past {
            page.note(
                "The chain was not read, so its permit and vtrust were not checked; see --chain.",
            );
        }

        // What to do about a missed quorum is to look at its absentees, as is being done.
        let own = self
            .findings
            .iter()
            .filter(|finding| finding.absent.is_empty());
        let next_steps = stats::distinct(own.map(|finding| &finding.next_step));
        if !next_steps.is_empty() {
            page.gap();
        }
        for next_step in next_steps {
            page.line(format!("Next: {next_step}"));
        }

        page.gap();
        facts(page, self);
        if let Some(work) = &self.work {
            scenarios(page, &work.scenarios);
        }
    }
}

fn status(check: &Check) -> Cell {
    let tone = match check.status {
        CheckStatus::Ok => cell::GOOD,
        CheckStatus::Warning => cell::CAUTION,
        CheckStatus::Error => cell::BAD,
        CheckStatus::Unknown => cell::DIM,
    };
    cell::word(check.status).styled(tone)
}

fn facts(page: &mut Page, health: &ValidatorHealth) {
    let share = cell::percent(health.stake_share);
    let stake = health.stake.map(|stake| {
        format!(
            "{}, which is {share} of all validators' stake",
            cell::amount(stake, 0)
        )
    });
    let mut fields = vec![
        ("Hotkey", (&health.validator.hotkey).into()),
        ("UID", health.validator.uid.into()),
        ("Stake", stake.into()),
    ];
    if let Some(standing) = &health.chain {
        fields.push(("Alpha a day", chain::alpha(standing.alpha_per_day, 1)));
    }
    let Some(work) = &health.work else {
        return page.fields(fields);
    };

    let versions: Vec<_> = work.versions.iter().filter_map(version).collect();
    let votes = work.participation.as_ref().map(|row| {
        format!(
            "{} in {} epochs, {} of them rejections",
            row.votes, row.epochs, row.rejected
        )
    });

    fields.extend([
        ("Runs", versions.join(", ").into()),
        ("Votes", votes.into()),
        ("Model spend", spend(&work.spend).into()),
    ]);
    page.fields(fields);
}

fn version(version: &VersionInUse) -> Option<String> {
    Some(format!("{} {}", version.name, version.own.as_ref()?))
}

fn spend(spend: &Spend) -> Option<String> {
    let total = cell::usd(spend.total_usd?);
    let own = cell::usd(spend.per_vote_usd);
    let peers = cell::usd(spend.peers_per_vote_usd);
    Some(format!(
        "{total} in all; {own} a vote, against its peers' {peers}"
    ))
}

fn scenarios(page: &mut Page, rows: &[ScenarioAgreement]) {
    if rows.is_empty() {
        return;
    }
    page.section("scenarios", "Scenarios, by how far it is from its peers");
    page.table(
        Table::of(rows)
            .left("Scenario", |row| &row.name)
            .right("Own", |row| cell::score(row.own))
            .right("Peers", |row| cell::score(row.peers))
            .right("Difference", |row| cell::signed(row.difference))
            .named("scenarios")
            .at_most(SCENARIOS_SHOWN),
    );
}
