mod machine;
mod servers;

use schemars::JsonSchema;
use serde::Serialize;

use super::provider::ProviderArgs;
use super::sources::SourceArgs;
use super::{Context, Exit, examples};
use crate::error::{Error, Kind, Result};
use crate::gaps::Gaps;
use crate::reports::Report;
use crate::schema::Prints;
use crate::ui::{Page, Table, View, cell};

/// Check the servers, the clock, the settings and the wallets
///
/// It unlocks no key and sends no alert. Its output holds no secret and no key of yours, so you can
/// paste it into a bug report. It exits 4 if any check reports an error.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl doctor", "trajrl doctor --network archive"))]
#[command(add = Prints::json::<Diagnosis>().sections("checks"))]
pub struct Args {
    #[command(flatten)]
    sources: SourceArgs,
    #[command(flatten)]
    provider: ProviderArgs,
}

#[derive(Serialize, JsonSchema)]
struct Diagnosis {
    /// The version of trajrl.
    version: &'static str,
    /// The result of each check: first the servers, then this machine.
    checks: Vec<Check>,
}

#[derive(Serialize, JsonSchema)]
struct Check {
    /// What was checked, such as `api` or `chain`.
    name: &'static str,
    /// How the check came out.
    status: Status,
    /// What was found, in words.
    detail: String,
    /// What to do about it. Null if there is no advice.
    next_step: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Status {
    /// Nothing is wrong.
    Ok,
    /// Something needs attention, but the command does not fail for it.
    Warning,
    /// Something is wrong, and the command exits 4.
    Error,
    /// It was not checked, since it is not in use or not there.
    Off,
}

impl Check {
    fn new(name: &'static str, status: Status, detail: impl ToString) -> Self {
        Self {
            name,
            status,
            detail: detail.to_string(),
            next_step: None,
        }
    }

    fn failed(name: &'static str, status: Status, error: &Error) -> Self {
        let check = Self::new(name, status, error);
        // The usual advice for a server that is down is to run this very command.
        if error.kind == Kind::Unavailable && !error.has_own_hint() {
            return check.then("check that address and this machine's network, or try again later");
        }
        check.then(error.next_step())
    }

    fn then(self, next_step: impl Into<String>) -> Self {
        let next_step = Some(next_step.into());
        Self { next_step, ..self }
    }
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("the servers that `doctor` checks")?;
    let _busy = context.ui.busy("Checking");
    let mut checks = servers::check(&args, context).await;
    checks.extend(machine::check(context));

    // A home folder's path often holds its user's name.
    let home = directories::BaseDirs::new().map(|it| it.home_dir().display().to_string());
    if let Some(home) = home.filter(|home| home.len() > 1) {
        for check in &mut checks {
            check.detail = check.detail.replace(&home, "~");
            check.next_step = check.next_step.take().map(|it| it.replace(&home, "~"));
        }
    }

    let has_error = checks.iter().any(|check| check.status == Status::Error);
    let version = env!("CARGO_PKG_VERSION");
    // Whatever is missing or in doubt is one of the checks.
    context.ui.show(
        &Report::with_gaps(Diagnosis { version, checks }, Gaps::default()),
        context.now(),
    )?;
    Ok(Exit::Done.or_findings(has_error))
}

impl View for Diagnosis {
    fn render(&self, page: &mut Page) {
        let status = |check: &Check| {
            cell::word(check.status).styled(match check.status {
                Status::Ok => cell::GOOD,
                Status::Warning => cell::CAUTION,
                Status::Error => cell::BAD,
                Status::Off => cell::DIM,
            })
        };
        page.section(
            "checks",
            format!("trajrl {} on {}", self.version, std::env::consts::OS),
        );
        page.table(
            Table::of(&self.checks)
                .left("Check", |check| check.name)
                .left("Status", status)
                .prose("Detail", |check| &check.detail),
        );

        page.gap();
        for check in &self.checks {
            if let Some(next_step) = &check.next_step {
                page.line(format!("For {}: {next_step}", check.name));
            }
        }
    }
}
