use serde::Serialize;

use super::{PlaceArgs, show_changes, tell_of, version_cell};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::gaps::Gaps;
use crate::skills::sync::{self, SyncOptions, SyncedSkill};
use crate::ui::{Page, Table, View, cell};

const NONE_INSTALLED: &str = "No installed skills found.";

/// Update installed skills to the hub's version, the seated winner's pack, or this trajrl's own
///
/// One from --uid or from disk stays as it is, and so does one that you have edited.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills sync --dry-run", "trajrl skills sync"))]
pub struct Args {
    #[command(flatten)]
    place: PlaceArgs,
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Update those that you have edited too
    #[arg(long)]
    force: bool,
    /// Keep every key of the winner's front matter, even allowed-tools and hooks
    #[arg(long)]
    trust: bool,
}

#[derive(Serialize)]
struct Synced {
    dry_run: bool,
    synced: Vec<SyncedSkill>,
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
    let mut gaps = Gaps::default();
    for update in sync::look_for_updates(slots, trust, || context.api()).await {
        let rows = update.apply(SyncOptions { dry_run, force })?;
        if let Some(row) = rows.iter().find(|row| row.change.is_update()) {
            tell_of(&row.slug, &row.remarks, context);
        }
        synced.extend(rows);
        if let Err(error) = &update.latest {
            context.ui.warn(format!("{error}; {}", error.next_step()));
            gaps.add_missing("a skill's newest version", error);
        }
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
