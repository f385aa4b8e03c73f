use serde::Serialize;

use super::arguments;
use super::views::contest::UnderContest;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::subnet::Reply;
use crate::subnet::submissions::Queued;
use crate::text::plural;
use crate::ui::{Link, Page, Table, View, cell};

/// List the packs that are waiting for an epoch, in order
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet queue", "trajrl subnet queue --eligible-only"))]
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

    let UnderContest { reply, contest } = UnderContest::load(context, reply).await?;
    let mut queue = Queue::whole(reply);
    if args.eligible_only {
        queue.keep_eligible();
    }
    context.show(&UnderContest {
        reply: queue,
        contest,
    })
}

#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Queue {
    reply: Reply<Vec<Queued>>,
    /// In the whole queue, of each row of `reply`.
    #[serde(skip)]
    places: Vec<usize>,
    #[serde(skip)]
    left_out: usize,
}

impl Queue {
    pub(super) fn whole(reply: Reply<Vec<Queued>>) -> Self {
        Self {
            places: (1..=reply.len()).collect(),
            reply,
            left_out: 0,
        }
    }

    fn keep_eligible(&mut self) {
        let is_eligible = |row: &Queued| row.eligible_now == Some(true);
        self.places
            .retain(|place| is_eligible(&self.reply[place - 1]));
        self.left_out = self.reply.len() - self.places.len();
        self.reply.retain("queue", is_eligible);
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
}
