use schemars::JsonSchema;
use serde::Serialize;

use super::{PlaceArgs, show_changes, tell_of, version_cell};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::gaps::{Gaps, Subject};
use crate::schema::{Effect, Prints};
use crate::skills::sync::{self, SkillUpdate, SyncOptions, SyncedSkill};
use crate::ui::{Page, Table, View, cell};

const NONE_INSTALLED: &str = "No installed skills found.";

/// Update installed skills to the hub's version, the seated winner's pack, or this trajrl's own
///
/// A skill installed with --uid or from disk keeps its version, and a skill that you have edited
/// stays as it is. Front matter keys and shell commands that were installed without --trust are
/// made harmless.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills sync --dry-run", "trajrl skills sync"))]
#[command(add = Prints::json::<super::Account<Synced>>().and(Effect::Writes).sections("synced"))]
pub struct Args {
    #[command(flatten)]
    place: PlaceArgs,
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Also update skills that you have edited
    #[arg(long)]
    force: bool,
    /// Let skills keep their shell commands, and keys such as allowed-tools and hooks
    #[arg(long)]
    trust: bool,
}

#[derive(Serialize, JsonSchema)]
struct Synced {
    /// Whether this was a dry run, which writes nothing.
    dry_run: bool,
    /// What became of each installed skill, with a row for each folder that holds it. A row's
    /// `dropped_keys`, `inert_commands`, `left_out` and `notes` are filled only for an update.
    synced: Vec<SyncedSkill>,
    /// A note that no skill is installed. Absent if any is.
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'static str>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let Args {
        place,
        dry_run,
        force,
        trust,
    } = args;
    if !dry_run {
        context.require_live("a skill's source")?;
    }
    let slots = place.scope.installed(&place.agents)?;

    let mut synced = Vec::new();
    let updates = sync::look_for_updates(slots, trust, || context.sources()).await;
    for update in &updates {
        let rows = update.apply(SyncOptions {
            dry_run,
            force,
            trust,
        });
        if let Some(row) = rows.iter().find(|row| row.change.is_update()) {
            tell_of(&row.slug, &row.remarks, context);
        }
        synced.extend(rows);
    }

    // Only now, so that skills are made safe even with no network.
    if let Some(error) = updates.iter().find_map(SkillUpdate::silence) {
        return Err(error.clone());
    }
    let mut gaps = Gaps::default();
    for error in updates.iter().filter_map(|it| it.latest.as_ref().err()) {
        context.ui.warn(format!("{error}; {}", error.next_step()));
        gaps.add_missing(Subject::SkillVersion, error);
    }

    let account = Synced {
        dry_run,
        message: synced.is_empty().then_some(NONE_INSTALLED),
        synced,
    };
    let changes = account.synced.iter().map(|row| &row.change);
    match show_changes(&account, changes, context)? {
        Exit::Done => Ok(context.exit_status_with(&gaps)),
        failure => Ok(failure),
    }
}

impl View for Synced {
    fn render(&self, page: &mut Page) {
        page.table(
            Table::of(&self.synced)
                .left("Skill", |row| row.slug.as_str())
                .left("Agent", |row| row.change.agent)
                .left("Status", |row| cell::status(cell::word(row.change.status)))
                .left("From", |row| version_cell(row.from.as_deref()))
                .left("To", |row| version_cell(row.to.as_deref()))
                .prose("Reason", |row| &row.change.reason)
                .unless_empty()
                .or_say(NONE_INSTALLED),
        );
    }
}
