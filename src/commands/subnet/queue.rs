use super::arguments;
use super::views::contest::UnderContest;
use crate::api::Reply;
use crate::api::submissions::Queued;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Link, Page, Table, View, cell};

/// List the packs that are waiting for an epoch, in order
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet queue", "trajrl subnet queue --eligible-only"))]
pub struct Args {
    /// Ask the server for at most this many; it may send more
    #[arg(short, long, value_name = "N", value_parser = arguments::positive)]
    limit: Option<usize>,
    /// Only those that could be picked now
    #[arg(long)]
    eligible_only: bool,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.verbatim_api()?;
    let reply = async {
        match args.limit {
            Some(_) => api.queue(args.limit).await,
            None => api.whole_queue().await.cloned(),
        }
    };

    let mut queue = UnderContest::load(context, reply).await?;
    if args.eligible_only {
        queue
            .reply
            .retain("queue", |row| row.eligible_now == Some(true));
    }
    context.show(&queue)
}

impl View for Reply<Vec<Queued>> {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        let rows: Vec<(usize, &Queued)> = (1..).zip(self.iter()).collect();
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
                .or_say("No pack is waiting."),
        );
    }
}
