//! `trajrl skills`: skills from the hub or the subnet, installed for coding agents.

mod add;
mod list;
mod releases;
mod remove;
mod show;
mod sync;

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use serde::Serialize;

use super::{Context, Exit};
use crate::error::Result;
use crate::skills::agents::{self, AGENTS, Scope};
use crate::skills::install::Slot;
use crate::ui::{Page, Table, cell};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    List(list::Args),
    Search(list::SearchArgs),
    Show(show::Args),
    Add(add::Args),
    Sync(sync::Args),
    Remove(remove::Args),
}

impl Command {
    pub async fn run(self, context: &Context<'_>) -> Result<Exit> {
        let _busy = context.ui.busy("Looking for skills");
        match self {
            Self::List(args) => list::run(args, context).await,
            Self::Search(args) => list::search(args, context).await,
            Self::Show(args) => show::run(args, context).await,
            Self::Add(args) => add::run(args, context).await,
            Self::Sync(args) => sync::run(args, context).await,
            Self::Remove(args) => remove::run(args, context),
        }
    }
}

#[derive(clap::Args)]
struct ScopeArgs {
    /// The agents' folders in this project, not in your home
    #[arg(long)]
    project: bool,
    /// This folder of skills, in place of the agents'
    #[arg(long, value_name = "DIR", conflicts_with = "project")]
    target: Option<PathBuf>,
}

impl ScopeArgs {
    fn scope(&self) -> Scope<'_> {
        self.target.as_deref().map_or(
            if self.project {
                Scope::Project
            } else {
                Scope::User
            },
            Scope::Folder,
        )
    }

    fn installed(&self, agents: &[String]) -> Result<Vec<Slot>> {
        Ok(agents::searched(&self.scope(), agents)?
            .iter()
            .flat_map(Slot::all_in)
            .collect())
    }
}

#[derive(clap::Args)]
struct Where {
    /// Only for this agent; repeat it for several [default: those on this machine]
    #[arg(long = "agent", value_name = "AGENT", value_parser = PossibleValuesParser::new(AGENTS.map(|agent| agent.name)))]
    agents: Vec<String>,
    #[command(flatten)]
    scope: ScopeArgs,
}

/// What was done in one folder.
#[derive(Serialize)]
struct Outcome {
    agent: &'static str,
    target: String,
    status: &'static str,
    reason: Option<String>,
}

/// The status of a file that is the user's, and was left alone.
const REFUSED: &str = "refused";

impl Outcome {
    fn new(slot: &Slot, status: &'static str, reason: Option<String>) -> Self {
        Self {
            agent: slot.agent,
            target: slot.file().display().to_string(),
            status,
            reason,
        }
    }

    fn render(outcomes: &[Self], page: &mut Page) {
        let table = Table::of(outcomes)
            .left("Agent", |row| row.agent)
            .left("Status", |row| cell::status(row.status));
        page.table(
            table
                .prose("File", |row| &row.target)
                .prose("Reason", |row| &row.reason)
                .unless_empty(),
        );
    }
}
