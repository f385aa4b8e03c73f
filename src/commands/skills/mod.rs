//! `trajrl skills`: skills from the hub or the subnet, installed for coding agents.

mod add;
mod list;
mod remove;
mod show;
mod sync;

use clap::builder::PossibleValuesParser;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Context, Exit};
use crate::error::{Kind, Result};
use crate::files::UserPath;
use crate::skills::SkillName;
use crate::skills::agents::{self, AGENTS, InstallScope};
use crate::skills::change::SkillChange;
use crate::skills::release::{Remarks, listed};
use crate::skills::slot::Slot;
use crate::text::plural;
use crate::ui::{Cell, Page, Table, View, cell};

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
    /// Use the agents' folders in this project, not those in your home folder
    #[arg(long)]
    project: bool,
    /// Use this folder of skills in place of the agents' folders
    #[arg(long, value_name = "DIR", conflicts_with = "project")]
    target: Option<UserPath>,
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

fn tell_of(name: &SkillName, remarks: &Remarks, context: &Context) {
    if !remarks.dropped_keys.is_empty() {
        let keys = listed(&remarks.dropped_keys);
        context.ui.warn(format_args!(
            "{name}: dropped {keys} from its front matter, as an agent may act on such keys; \
             `skills add --trust` keeps them"
        ));
    }
    if remarks.inert_commands > 0 {
        let commands = plural(remarks.inert_commands, "command");
        context.ui.warn(format_args!(
            "{name}: {commands} marked with `!` made inert, as an agent may run such commands on \
             loading a skill; `skills add --trust` keeps them"
        ));
    }
    if !remarks.left_out.is_empty() {
        let files = listed(&remarks.left_out);
        context.ui.note(format_args!(
            "{name}: left out {files}, as only SKILL.md is installed"
        ));
    }
    for note in &remarks.notes {
        context.ui.note(format_args!("{name}: {note}"));
    }
}

/// What was done in the agents' folders. If one failed, `error`, `kind` and `hint` are there too.
#[derive(Serialize, JsonSchema)]
struct Account<'a, T> {
    #[serde(flatten)]
    view: &'a T,
    #[serde(flatten)]
    failure: Option<FolderFailure<'a>>,
}

#[derive(Serialize, JsonSchema)]
struct FolderFailure<'a> {
    /// What went wrong in the first folder that could not be changed. Absent if none failed.
    error: String,
    /// The kind of that failure, as in any error's JSON. Absent if no folder failed.
    kind: Kind,
    /// What to do about that failure. Absent if no folder failed.
    hint: &'a str,
}

impl<T: View> View for Account<'_, T> {
    fn render(&self, page: &mut Page) {
        self.view.render(page);
    }
}

/// Shows `view`, which tells of `changes`, and exits 1 if any of them failed.
fn show_changes<'a>(
    view: &impl View,
    changes: impl IntoIterator<Item = &'a SkillChange>,
    context: &Context,
) -> Result<Exit> {
    let changes = changes.into_iter();
    let errors: Vec<_> = changes.flat_map(|change| &change.failure).collect();
    let failure = errors.first().map(|error| FolderFailure {
        error: error.to_string(),
        kind: error.kind,
        hint: error.next_step(),
    });
    let exit = context.show(&Account { view, failure })?;

    if errors.is_empty() {
        return Ok(exit);
    }
    for error in errors {
        context.ui.warn(format!("{error}; {}", error.next_step()));
    }
    Ok(Exit::PartlyFailed)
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

/// A pack's hash is shortened, and the hub's version is not: two may differ only at the end.
fn version_cell(version: Option<&str>) -> Cell {
    match version {
        Some(hash) if hash.len() == 64 => cell::hash(hash),
        version => version.into(),
    }
}
