use futures_util::future::join_all;
use serde::Serialize;

use super::{Outcome, REFUSED, Where, releases};
use crate::commands::{Context, Exit, examples};
use crate::error::{Kind, Result};
use crate::skills::install::{Origin, Release, Slot};
use crate::stats;
use crate::ui::{Page, Table, View, cell};

/// Update installed skills to the hub's version, or the seated winner's pack
///
/// One from --uid or from disk stays as it is, and so does one that you have edited.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl skills sync --dry-run", "trajrl skills sync"))]
pub struct Args {
    #[command(flatten)]
    place: Where,
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Update those that you have edited too
    #[arg(long)]
    force: bool,
}

#[derive(Serialize)]
struct Synced {
    dry_run: bool,
    synced: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'static str>,
}

#[derive(Serialize)]
struct Row {
    slug: String,
    #[serde(flatten)]
    outcome: Outcome,
    /// What is installed now.
    version: Option<String>,
    from: Option<String>,
    to: Option<String>,
}

const NOTHING: &str = "No installed skills found.";

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    if !args.dry_run {
        context.require_live("a skill's source")?;
    }
    let slots = args.place.scope.installed(&args.place.agents)?;
    let origin = |slot: &Slot| {
        slot.record
            .as_ref()
            .map(|record| record.origin)
            .unwrap_or_default()
    };
    let skills = stats::group(
        slots
            .iter()
            .map(|slot| ((slot.name.to_string(), origin(slot) as u8), slot)),
    );
    let latest = join_all(skills.iter().map(async |(_, slots)| {
        match origin(slots[0]) {
            Origin::Hub => releases::from_hub(context.api()?, &slots[0].name)
                .await
                .map(Some),
            Origin::Winner => releases::from_winner(slots[0].name.clone(), context)
                .await
                .map(Some),
            Origin::Miner | Origin::Local => Ok(None),
        }
    }))
    .await;
    let mut synced = Vec::new();
    for ((_, slots), latest) in skills.iter().zip(latest) {
        if let Err(error) = &latest {
            // With no answer at all there is nothing to report.
            if error.kind == Kind::Unavailable && error.http_status.is_none() {
                return Err(error.clone());
            }
            context
                .ui
                .warn(format_args!("{error}; {}", error.next_step()));
        }
        for slot in slots {
            synced.push(update(slot, &latest, &args)?);
        }
    }
    context.show(&Synced {
        dry_run: args.dry_run,
        message: synced.is_empty().then_some(NOTHING),
        synced,
    })
}

fn update(slot: &Slot, latest: &Result<Option<Release>>, args: &Args) -> Result<Row> {
    let to = latest
        .as_ref()
        .ok()
        .and_then(|release| release.as_ref()?.version.clone());
    let (status, reason) = match (latest, slot.condition.protection().filter(|_| !args.force)) {
        (Err(error), _) => (
            "error",
            Some(
                error
                    .http_status
                    .map_or_else(|| error.to_string(), |status| status.to_string()),
            ),
        ),
        (Ok(None), _) => ("skipped", Some("it is one particular pack".to_owned())),
        (Ok(Some(release)), _) if slot.has(release) => ("up-to-date", None),
        (_, Some(reason)) => (REFUSED, Some(reason.to_owned())),
        _ if args.dry_run => ("would-update", None),
        (Ok(Some(release)), None) => slot.write(release).map(|()| ("synced", None))?,
    };
    let version = if status == "synced" {
        to.clone()
    } else {
        slot.version()
    };
    Ok(Row {
        slug: slot.name.to_string(),
        outcome: Outcome::new(slot, status, reason),
        version,
        from: slot.version(),
        to,
    })
}

impl View for Synced {
    fn render(&self, page: &mut Page) {
        page.table(
            Table::of(&self.synced)
                .left("Skill", |row| &row.slug)
                .left("Agent", |row| row.outcome.agent)
                .left("Status", |row| cell::status(row.outcome.status))
                .left("From", |row| cell::hash(&row.from))
                .left("To", |row| cell::hash(&row.to))
                .prose("Reason", |row| &row.outcome.reason)
                .unless_empty()
                .or_say(NOTHING),
        );
    }
}
