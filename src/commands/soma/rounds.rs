use std::collections::HashSet;

use futures_util::stream::{self, StreamExt};
use serde::Serialize;

use super::Servers;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::soma::page::Round;
use crate::soma::standings::{self, Summary};
use crate::ui::{Page, Table, View, cell};

/// Each round's page can be megabytes, and the dashboard's rate limit is not known.
const PAGES_AT_ONCE: usize = 3;

/// List the rounds, and how each went
///
/// They are read from SOMA's dashboard page, which is unofficial and can change without notice.
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl soma rounds"))]
pub struct Args {}

#[derive(Serialize)]
struct Rounds {
    rounds: Vec<Row>,
    /// Over all rounds; unknown if any could not be read.
    distinct_miners: Option<usize>,
}

#[derive(Serialize)]
struct Row {
    #[serde(flatten)]
    round: Round,
    summary: Option<Summary>,
}

pub async fn run(servers: &Servers, context: &Context<'_>) -> Result<Exit> {
    let (_busy, api) = (context.ui.busy("Reading the dashboard"), context.api()?);
    let listed = servers.page(None, context).await?.rounds()?;
    let mut pages = stream::iter(listed)
        .map(async |round| {
            (
                servers
                    .page(Some(round.id), context)
                    .await
                    .and_then(|page| page.entries()),
                round,
            )
        })
        .buffered(PAGES_AT_ONCE);
    let (mut rounds, mut hotkeys) = (Vec::new(), HashSet::new());
    while let Some((entries, round)) = pages.next().await {
        let entries = api.tolerate(format!("round {}", round.id), entries);
        rounds.push(Row {
            round,
            summary: entries.as_deref().map(standings::summary),
        });
        hotkeys.extend(entries.into_iter().flatten().map(|entry| entry.hotkey));
    }
    let distinct_miners = rounds
        .iter()
        .all(|row| row.summary.is_some())
        .then_some(hotkeys.len());
    context.show_with_missing(&Rounds {
        rounds,
        distinct_miners,
    })
}

impl View for Rounds {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        page.table(
            Table::of(&self.rounds)
                .right("ID", |row| row.round.id)
                .prose("Round", |row| &row.round.name)
                .right("Miners", |row| {
                    row.summary.as_ref().map(|summary| summary.miners)
                })
                .right("Qualified", |row| {
                    row.summary.as_ref().map(|summary| summary.qualified)
                })
                .right("Top", |row| {
                    cell::decimal(
                        row.summary.as_ref().and_then(|summary| summary.top_score),
                        2,
                    )
                })
                .right("Average", |row| {
                    cell::decimal(
                        row.summary
                            .as_ref()
                            .and_then(|summary| summary.average_score),
                        2,
                    )
                })
                .right("Uploads end", |row| cell::ago(row.round.upload_end, now))
                .optional()
                .left("State", |row| &row.round.state)
                .optional(),
        );
        page.gap();
        page.fields([("Distinct miners, all time", self.distinct_miners.into())]);
    }
}
