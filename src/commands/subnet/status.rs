use serde_json::{Value, json};

use super::arguments::FindingArgs;
use super::views::listings::{self, Detail};
use super::views::{chain, findings};
use crate::analysis::standing::Standing;
use crate::commands::output::raw_flag;
use crate::commands::provider::ProviderArgs;
use crate::commands::sources::SourceArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load;
use crate::reports::chain_overview::ChainOverview;
use crate::reports::status::{self, Listed, Status};
use crate::schema::Prints;
use crate::subnet::source::SourceState;
use crate::text::plural;
use crate::ui::{Page, Table, View, cell};

/// Show who is paid, and whether the validators are at work
///
/// On chain, a validator is active while it sets weights, late after three tempos without setting
/// any, and inactive once consensus ignores it. In the API, a validator is alive if it was heard
/// from in the last 30 minutes, and scoring if it has also sent usable scores in the last 6 hours.
///
/// Unlike in `audit`, findings do not change the exit code.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet status",
    "trajrl subnet status --netuid 114",
    "trajrl subnet status --jq .chain.paid",
))]
#[command(add = prints())]
#[command(arg = raw_flag())]
pub struct Args {
    #[command(flatten)]
    sources: SourceArgs,
    #[command(flatten)]
    provider: ProviderArgs,
}

fn prints() -> Prints {
    Prints::json::<Status>().with_statement().sections(
        "validators=validators.validators chain-validators=chain.validators paid=chain.paid \
         findings finding-kinds=findings submissions=summary.submissions",
    )
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let wanted = FindingArgs::default().wanted(context)?;
    let (subnet, lists) = load::status(args.sources.open(context)?).await?;
    let mut report = status::status(&subnet, lists, &wanted);
    if subnet.sources().chain != SourceState::Off {
        context.ui.make_main("chain-validators");
    }
    args.provider
        .add_statement_if_wanted(&mut report, context)
        .await;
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

        match (&self.chain, &self.listed) {
            (Some(chain), _) => self.render_chain(page, chain),
            (None, Some(listed)) => listed.render_validators(page),
            (None, None) => {}
        }
        if self
            .listed
            .as_ref()
            .is_some_and(|it| it.are_scores_unaudited)
        {
            let caution = "No epoch was read, so a validator shown as scoring may still be faulty.";
            page.line(cell::styled(caution, cell::CAUTION));
        }

        match self.chain {
            Some(_) => findings::one_line_each(page, self.findings.as_deref()),
            None => findings::brief(page, self.findings.as_deref()),
        }
        if let Some(listed) = &self.listed {
            listed.render_submissions(page);
        }
    }

    fn raw(&self) -> Option<Value> {
        let listed = self.listed.as_ref()?;
        Some(json!({"validators": listed.validators.raw, "submissions": listed.submissions.raw}))
    }
}

impl Status {
    fn render_chain(&self, page: &mut Page, overview: &ChainOverview) {
        // Once the contest is closed, validators need tell the API nothing.
        let listed = self.listed.as_ref().filter(|_| !self.contest.is_closed());
        let by_api = |row: &Standing| {
            let mut states = listed.iter().flat_map(|listed| &listed.summary.states);
            let own = states.find(|state| state.validator.hotkey == row.validator.hotkey);
            own.map_or_else(cell::blank, |own| cell::status(own.state.word()))
        };

        let rows = &overview.validators;
        page.section("chain-validators", chain::count_of_validators(rows));
        page.table(chain::validators(rows, by_api));
        if let Some(listed) = self.listed.as_ref().filter(|_| !page.is_brief()) {
            listed.render_validators(page);
        }

        // The opening has said all that there is to say of one.
        let payout = &overview.summary.payout;
        if !page.is_brief() || payout.paid.as_ref().is_some_and(|paid| paid.len() > 1) {
            page.section("paid", "Miners that are paid");
            chain::payees(page, payout);
        }
    }
}

impl Listed {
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
