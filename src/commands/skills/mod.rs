//! `trajrl skills`: skills from the hub or the subnet, installed for coding agents.

mod add;
mod list;
mod remove;
mod show;
mod sync;

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::{Context, Exit};
use crate::error::Result;
use crate::skills::agents::{self, AGENTS, InstallScope};
use crate::skills::change::SkillChange;
use crate::skills::release::Release;
use crate::skills::slot::Slot;
use crate::ui::{Page, Table, cell};

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum SkillsCommand {
    List(list::Args),
    Search(list::SearchArgs),
    Show(show::Args),
    Add(add::Args),
    Sync(sync::Args),
    Remove(remove::Args),
}

impl SkillsCommand {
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
    fn scope(&self) -> InstallScope<'_> {
        match &self.target {
            Some(folder) => InstallScope::Folder(folder),
            None if self.project => InstallScope::Project,
            None => InstallScope::User,
        }
    }

    fn installed(&self, agents: &[String]) -> Result<Vec<Slot>> {
        let folders = agents::searched(self.scope(), agents)?;
        Ok(folders.iter().flat_map(Slot::all_in).collect())
    }
}

#[derive(clap::Args)]
struct PlaceArgs {
    /// Only for this agent; repeat it for several [default: those on this machine]
    #[arg(
        long = "agent",
        value_name = "AGENT",
        value_parser = PossibleValuesParser::new(AGENTS.map(|agent| agent.name))
    )]
    agents: Vec<String>,
    #[command(flatten)]
    scope: ScopeArgs,
}

fn warn_of_powers(release: &Release, context: &Context) {
    for key in &release.untrusted_powers {
        context.ui.warn(format_args!(
            "its front matter has `{key}`, which an agent will act on; a miner wrote it, so read \
             it first"
        ));
    }
}

fn render_changes(changes: &[SkillChange], page: &mut Page) {
    page.table(
        Table::of(changes)
            .left("Agent", |row| row.agent)
            .left("Status", |row| cell::status(cell::word(row.status)))
            .prose("File", |row| &row.target)
            .prose("Reason", |row| &row.reason)
            .unless_empty(),
    );
}
