use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::arguments;
use super::views::contest::under_contest;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::submissions::Queued;
use crate::subnet::{Extended, Reply, RowKeys};
use crate::text::plural;
use crate::ui::{Link, Page, Table, View, cell};

/// List the packs that are waiting for an epoch, in order
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet queue", "trajrl subnet queue --eligible-only"))]
#[command(add = Prints::json::<Queue>().with_contest().sections("queue"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// Ask the server for at most this many; it may send more
    #[arg(short, long, value_name = "N", value_parser = arguments::positive)]
    limit: Option<usize>,
    /// Only packs that could be picked for an epoch now
    #[arg(long)]
    eligible_only: bool,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let reply = async {
        match args.limit {
            Some(_) => sources
                .ask(|api| api.queue(args.limit))
                .await
                .verbatim(sources),
            None => sources.queue().await.verbatim(sources).cloned(),
        }
    };

    let queue = async {
        let reply = reply.await?;
        Ok(Queue::of(reply, args.eligible_only))
    };
    context.show_report(under_contest(context, queue).await?)
}

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
pub(super) struct Queue {
    reply: Extended<Vec<Queued>, Place>,
    /// In the whole queue, of each row of `reply`.
    #[serde(skip)]
    places: Vec<usize>,
    #[serde(skip)]
    left_out: usize,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Place {
    /// Its place in the whole queue, where 1 runs next.
    queue_position: Option<usize>,
}

impl RowKeys for Place {
    type Row = Queued;
    const LIST: &str = "queue";
}

impl Queue {
    pub(super) fn of(mut reply: Reply<Vec<Queued>>, only_eligible: bool) -> Self {
        let is_wanted = |row: &Queued| !only_eligible || row.eligible_now == Some(true);
        let all = reply.len();
        let places: Vec<_> = (1..=all).filter(|it| is_wanted(&reply[it - 1])).collect();
        if only_eligible {
            reply.retain("queue", is_wanted);
        }

        let mut each_place = places.iter().copied();
        Self {
            reply: Extended::new(reply, |_| Place {
                queue_position: each_place.next(),
            }),
            left_out: all - places.len(),
            places,
        }
    }
}

impl View for Queue {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        let rows: Vec<_> = self.places.iter().copied().zip(self.reply.iter()).collect();
        let when_empty = match self.left_out {
            0 => "No pack is waiting.",
            _ => "No pack could be picked now.",
        };

        page.table(
            Table::of(&rows)
                .right("#", |(place, _)| *place)
                .right("UID", |(_, row)| row.miner_uid)
                .left("Miner", |(_, row)| cell::hotkey(&row.miner_hotkey))
                .left("Pack", |(_, row)| cell::hash(&row.pack_hash))
                .right("Submitted", |(_, row)| cell::ago(row.submitted_at, now))
                .left("Eligible", |(_, row)| cell::yes_no(row.eligible_now))
                .opens(|(_, row)| Link::miner(&row.miner_hotkey))
                .opens(|(_, row)| Link::pack(&row.miner_hotkey, &row.pack_hash))
                .or_say(when_empty),
        );
        if self.left_out > 0 {
            page.note(format!(
                "Left out by --eligible-only: {}.",
                plural(self.left_out, "pack")
            ));
        }
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
