use super::arguments::PackSubject;
use super::own;
use super::views::{losses, tables};
use crate::analysis::explain::ScenarioAccount;
use crate::analysis::votes::VoteRow;
use crate::archive::causes::CauseKind;
use crate::commands::wallet::WalletArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::explain::{self, Explanation};
use crate::schema::Prints;
use crate::stats;
use crate::subnet::lookup::WhichPack;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

/// As wide as the scores under it.
const SHORTEST_NAME: usize = 4;
const FAILURES_SHOWN: usize = 12;
/// So that one scenario with many tests does not fill the list.
const FAILURES_PER_SCENARIO: usize = 3;

/// Explain why a pack won or lost
///
/// It gives the causes, largest loss first: a crash, a syntax error, a timeout, no output, the
/// spending cap, a stall, and only then failed tests. It compares the pack's scenario scores and
/// costs with the seated winner's, and marks the validators that the audit distrusts. For a pack
/// that never ran, it gives the reason.
///
/// If you name no miner, it explains your own hotkey's current pack. No key is unlocked.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet explain",
    "trajrl subnet explain --uid 63",
    "trajrl subnet explain 4bf2aa2b04e2",
))]
#[command(add = prints())]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
    #[command(flatten)]
    wallet: WalletArgs,
}

fn prints() -> Prints {
    Prints::json::<Explanation>().with_contest().sections(
        "scenarios causes votes scores=scenarios.votes failed-tests=failed_tests \
         cost-by-model=cost_by_model",
    )
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let which = if args.pack.is_given() {
        args.pack.which()?
    } else {
        WhichPack::Current(own::miner(&args.wallet, context).await?)
    };
    let (subnet, pack) = load::explain::dossier(context.sources()?, &which).await?;
    context.show_report(explain::explanation(&subnet, pack))
}

impl View for Explanation {
    fn render(&self, page: &mut Page) {
        page.heading(format!(
            "Pack {} of {}",
            cell::hash(&self.pack_hash),
            self.hotkey.label(self.uid)
        ));
        page.line(cell::styled(&self.summary, cell::BOLD));
        page.gap();
        page.fields([
            ("Status", cell::status(&self.status)),
            ("Reason", (&self.reason).into()),
            ("Epoch", self.epoch.into()),
            ("Score", cell::score(self.score)),
            ("Bar", cell::score(self.bar)),
            (
                "Against",
                self.winner_hotkey
                    .as_ref()
                    .map(|hotkey| hotkey.label(self.winner_uid))
                    .into(),
            ),
            ("Rule", cell::styled(&self.rule, cell::DIM)),
        ]);

        self.render_causes(page);
        if !self.votes.is_empty() {
            self.render_votes(page);
        }
        if !self.scenarios.is_empty() {
            self.render_scenarios(page);
        }
        if !self.cost_by_model.is_empty() {
            self.render_costs(page);
        }
        if self.archives_read > 0 {
            self.render_failures(page);
        } else if self.epoch.is_some() {
            page.gap();
            page.note(
                "No log with its results could be read, so the tests that failed are not known.",
            );
        } else if self.is_waiting {
            page.gap();
            page.note(
                "`trajrl position` says when it should run; add --wait to wait for the result.",
            );
        }
    }
}

impl Explanation {
    fn render_causes(&self, page: &mut Page) {
        losses::render(page, &self.causes, self.votes.len());

        if let Some(command) = self.command_to_read_more() {
            page.note("To read more:");
            page.indented(2, command);
        }
    }

    /// For the first cause's worst scenario, in the log of a validator that met it.
    fn command_to_read_more(&self) -> Option<String> {
        let loss = self.causes.first()?;
        let scenario = loss.scenarios.first()?;
        let hotkey = scenario.logged_by.as_ref()?;
        let vote = self.votes.iter().find(|it| it.validator.hotkey == *hotkey);
        let uid = vote?.validator.uid?;

        // After a crash the transcript is empty, and the reason is in the files beside it.
        let files = match loss.kind {
            CauseKind::Crash => " --file '*'",
            _ => "",
        };
        let epoch = self.epoch?;
        let name = &scenario.name;
        let command = format!("trajrl logs --epoch {epoch} -v {uid} --scenario {name}{files}");
        is_plain_word(name).then_some(command)
    }

    fn render_votes(&self, page: &mut Page) {
        let findings = || self.distrusted.iter().flatten();
        let mark = |vote: &VoteRow| {
            let hotkey = Some(&vote.validator.hotkey);
            let is_distrusted = findings().any(|finding| finding.hotkey.as_ref() == hotkey);
            cell::mark(is_distrusted, "distrusted", cell::CAUTION)
        };

        page.heading("Votes");
        page.table(
            tables::votes(&self.votes)
                .left("Audit", mark)
                .unless_empty(),
        );
        for finding in findings() {
            let reason = format!(
                "{} ({}): {}",
                finding.subject(),
                finding.kind,
                finding.detail
            );
            page.line(cell::styled(reason, cell::CAUTION));
        }
    }

    fn render_costs(&self, page: &mut Page) {
        let mut rows = Vec::new();
        for cost in &self.cost_by_model {
            rows.push((Cell::from(&cost.model), cost.cost_usd, cost.winner_cost_usd));
        }
        let whole = cell::styled("whole run", cell::BOLD);
        rows.push((whole, self.cost_usd, self.winner_cost_usd));

        page.heading("Cost by model, for one run");
        page.table(
            Table::of(&rows)
                .left("Model", |(model, ..)| model.clone())
                .right("Own", |(_, own, _)| cell::usd(*own))
                .right("Winner", |(.., winners)| cell::usd(*winners))
                .unless_empty(),
        );
    }

    fn render_scenarios(&self, page: &mut Page) {
        let has_winner = self.scenarios.iter().any(|row| row.winner_score.is_some());
        page.section(
            "scenarios",
            format!(
                "Scenarios, by points lost to {}",
                if has_winner {
                    "the winner"
                } else {
                    "full marks"
                }
            ),
        );

        let mut table = Table::of(&self.scenarios)
            .left("Scenario", |row| &row.name)
            .right("Lost", |row| {
                cell::decimal(row.points_lost, 2).styled_if(row.points_lost < 0.0, cell::GOOD)
            })
            .right("Own", |row| cell::decimal(row.score, 2))
            .right("Winner", |row| cell::decimal(row.winner_score, 2))
            .unless_empty();
        for vote in &self.votes {
            let score = |row: &ScenarioAccount| {
                cell::heat_score(row.votes.given_by(&vote.validator.hotkey))
            };
            table = table
                .right(vote.validator.label(), score)
                .header_cut_to(SHORTEST_NAME)
                .one_of_many();
        }
        page.table(table);
        page.note("Scores run from 0 to 1. Own and Winner are the consensus of all the votes.");
        if let Some(rest) = self.unaccounted {
            page.line(cell::styled(
                format!("The figures do not add up: {}", tables::unaccounted(rest)),
                cell::CAUTION,
            ));
        }
    }

    fn render_failures(&self, page: &mut Page) {
        let logs = plural(self.archives_read, "log");
        page.heading(format!("Failed tests, by points lost, from {logs}"));
        if !page.is_brief() && !self.failed_tests.is_empty() {
            return page.table(
                Table::of(&self.failed_tests)
                    .left("Scenario", |row| &row.scenario)
                    .prose("Test", |row| &row.name)
                    .right("Logs", |row| row.count)
                    .prose("Message", |row| &row.message),
            );
        }

        let by_scenario = stats::group(self.failed_tests.iter().map(|it| (&it.scenario, it)));
        let first_of_each = by_scenario
            .iter()
            .flat_map(|(_, failures)| failures.iter().take(FAILURES_PER_SCENARIO));
        let shown: Vec<_> = first_of_each.take(FAILURES_SHOWN).collect();
        for failure in &shown {
            let name = failure.name.rsplit("::").next().unwrap_or_default();
            page.line(format!(
                "{} of {}  {}: {name}",
                failure.count, self.archives_read, failure.scenario
            ));
            page.indented(8, cell::styled(&failure.message, cell::BAD));
        }

        let rest = self.failed_tests.len() - shown.len();
        if rest > 0 {
            page.note(format!("and {rest} more; --json has all"));
        } else if shown.is_empty() && self.causes.is_empty() {
            page.note("None.");
        } else if shown.is_empty() {
            page.note("The logs name no failed test: the points were lost to the causes above.");
        }
    }
}

/// Whether it is safe to paste into a shell, whatever a validator calls a scenario.
fn is_plain_word(word: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    word.starts_with(|c: char| c.is_ascii_alphanumeric()) && word.chars().all(is_plain)
}
