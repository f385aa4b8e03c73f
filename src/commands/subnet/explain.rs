use super::arguments::PackSubject;
use super::views::tables;
use crate::analysis::explain::ScenarioAccount;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::reports::explain::{self, Explanation};
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

const FAILURES_SHOWN: usize = 12;

/// Explain why a pack won or lost
///
/// It sets the pack's scenarios beside the seated winner's, and gathers the tests that failed from
/// every validator's log. For a pack that never ran, it gives the reason.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet explain --uid 63",
    "trajrl subnet explain 4bf2aa2b04e2",
))]
pub struct Args {
    #[command(flatten)]
    pack: PackSubject,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.show_report(explain::load(context.api()?, &args.pack.which()?).await?)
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

        if !self.votes.is_empty() {
            page.gap();
            page.table(tables::votes(&self.votes));
        }
        if !self.scenarios.is_empty() {
            self.render_scenarios(page);
        }
        if self.archives_read > 0 {
            self.render_failures(page);
        } else if self.epoch.is_some() {
            page.gap();
            page.note(
                "No validator's log of it could be read, so the tests that failed are not known.",
            );
        }
    }
}

impl Explanation {
    fn render_scenarios(&self, page: &mut Page) {
        let has_winner = self.scenarios.iter().any(|row| row.winner_score.is_some());
        page.heading(format!(
            "Scenarios, by points lost to {}",
            if has_winner {
                "the winner"
            } else {
                "full marks"
            }
        ));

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
                cell::heat_percent(row.votes.given_by(&vote.validator.hotkey))
            };
            table = table
                .right(
                    format!("{:.4}", tables::column_name(&vote.validator)),
                    score,
                )
                .one_of_many();
        }
        page.table(table);
        page.note(
            "Own and Winner count the votes as consensus does; each validator's is out of 100.",
        );
        if let Some(rest) = self.unaccounted {
            page.line(cell::styled(
                format!(
                    "The parts do not make the whole: {}",
                    tables::unaccounted(rest)
                ),
                cell::CAUTION,
            ));
        }
    }

    fn render_failures(&self, page: &mut Page) {
        page.heading(format!(
            "Failed tests, from {}",
            plural(self.archives_read, "log")
        ));
        for failure in self.failed_tests.iter().take(FAILURES_SHOWN) {
            let name = failure.name.rsplit("::").next().unwrap_or_default();
            page.line(format!(
                "{} of {}  {}: {name}",
                failure.count, self.archives_read, failure.scenario
            ));
            page.indented(8, cell::styled(&failure.message, cell::BAD));
        }

        match self.failed_tests.len() {
            0 => page.note("None."),
            count if count > FAILURES_SHOWN => page.note(format!(
                "and {} more; --json has all",
                count - FAILURES_SHOWN
            )),
            _ => {}
        }
    }
}
