use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::arguments;
use super::views::{names, tables};
use crate::analysis::votes::{self, Names};
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::validators::ScoreEvent;
use crate::subnet::{Extended, RowKeys};
use crate::ui::{Page, Table, View, cell};

/// List validators' newest score reports
///
/// This feed is from the v5 era, and the server may no longer add to it; `trajrl subnet epochs` is
/// current.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet events --limit 20",
    "trajrl subnet events --since 2026-05-21T00:00:00Z",
))]
#[command(add = Prints::json::<ScoreEvents>().sections("events"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// Only reports from this time on
    #[arg(long, value_name = "TIME", value_parser = arguments::timestamp)]
    since: Option<Timestamp>,
    /// List at most this many
    #[arg(short, long, value_name = "N", default_value = "100", value_parser = arguments::positive)]
    limit: usize,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let request = sources.ask(|api| api.score_events(args.since, args.limit));
    let (reply, names) =
        names::with_names(context, async { request.await.verbatim(sources) }).await?;
    let reply = Extended::new(reply, |row: &ScoreEvent| Reporter {
        validator_name: names::name_of(&names, &row.validator_hotkey),
    });
    context.show(&ScoreEvents { reply, names })
}

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
struct ScoreEvents {
    reply: Extended<Vec<ScoreEvent>, Reporter>,
    #[serde(skip)]
    names: Names,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Reporter {
    /// The validator's name, from the API's list of validators.
    validator_name: Option<String>,
}

impl RowKeys for Reporter {
    type Row = ScoreEvent;
    const LIST: &str = "events";
}

impl View for ScoreEvents {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        let rejection =
            |row: &ScoreEvent| votes::rejection(row.rejected, &row.rejection_stage, &None);

        page.table(
            Table::of(self.reply.iter())
                .right("When", |row| cell::ago(row.created_at, now))
                .right("Epoch", |row| row.epoch_number)
                .optional()
                .left("Validator", |row| {
                    names::validator(&self.names, &row.validator_hotkey)
                })
                .right("UID", |row| row.miner_uid)
                .left("Miner", |row| cell::hotkey(&row.miner_hotkey))
                .optional()
                .right("Score", |row| {
                    cell::score(row.score.filter(|_| rejection(row).is_none()))
                })
                .prose("Verdict", |row| {
                    tables::verdict(row.qualified, rejection(row).as_deref())
                })
                .or_say("No reports match."),
        );
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
