use jiff::Timestamp;

use crate::commands::options::{ChainArgs, also_called_chain};
use crate::commands::subnet::window::hours;
use crate::commands::{Context, Exit, examples, sources};
use crate::error::Result;
use crate::load::changes::{Moment, outline_at};
use crate::load::{self, Wanted};
use crate::reports::chain_changes::{self, ChainChanges};
use crate::schema::Prints;
use crate::text::{grouped, plural};
use crate::time::{self, HOUR};
use crate::ui::{Page, Table, View, cell};

/// A day on a busy subnet has hundreds of registrations, which come after what matters more.
const CHANGES_SHOWN: usize = 40;

/// Show what has changed on a subnet: registrations, who is paid, weights and settings
///
/// It compares two blocks, so it does not see what changed and changed back between them. The
/// earlier block comes from the local history, or else from an archive node. A change of weights or
/// stake is listed once a tenth has moved, and a change of stake only from 1,000 alpha.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl chain changes",
    "trajrl chain changes --last 7d",
    "trajrl chain changes --from 9600000 --to 9607200",
))]
#[command(mut_arg("network", also_called_chain))]
#[command(add = Prints::json::<ChainChanges>().sections("changes"))]
pub struct Args {
    /// How far back to look: 36h, 7d, 2w, or a number of hours
    #[arg(long, value_name = "DURATION", value_parser = hours)]
    #[arg(default_value = "24h", conflicts_with = "from")]
    last: f64,
    /// Start at this block, or this time in UTC
    #[arg(long, value_name = "TIME", value_parser = moment)]
    from: Option<Moment>,
    /// End at this block or time [default: now]
    #[arg(long, value_name = "TIME", value_parser = moment)]
    to: Option<Moment>,
    #[command(flatten)]
    chain: ChainArgs,
}

fn moment(text: &str) -> Result<Moment, &'static str> {
    let block = text.replace(',', "").parse().ok().map(Moment::Block);
    let moment = block.or(time::parse(text).map(Moment::Time));
    moment.ok_or("expected a block's number, or a time such as 2026-11-01 or 2026-11-01T14:30Z")
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.require_live("an earlier block")?;
    let sources = sources::about_settings(&args.chain, true, context)?;
    let subnet = load::subnet(sources, Wanted::validators()).await;
    let present = subnet.chain.require()?;

    let to = outline_at(
        sources,
        present,
        args.to.unwrap_or(Moment::Block(present.block)),
    )
    .await?;
    let start = time::shift(to.made_at.unwrap_or(subnet.now), -args.last * HOUR);
    let from = outline_at(sources, present, args.from.unwrap_or(Moment::Time(start))).await?;
    context.show_report(chain_changes::changes(&sources.finish(subnet), &from, &to)?)
}

impl View for ChainChanges {
    fn render(&self, page: &mut Page) {
        let count = plural(self.changes.len(), "change");
        page.section("changes", format!("{count} on subnet {}", self.netuid));
        let end = |block: u64, at: Option<Timestamp>| {
            format!(
                "block {} ({})",
                grouped(block as f64, 0),
                cell::ago(at, page.now)
            )
        };
        let (from, to) = (
            end(self.from_block, self.from_time),
            end(self.to_block, self.to_time),
        );
        page.line(cell::styled(format!("From {from} to {to}."), cell::DIM));

        let mut rows: Vec<_> = self.changes.iter().collect();
        rows.sort_by_key(|it| it.is_turnover);
        let when_empty = match self.is_whole {
            true => "Nothing that this command compares has changed between the two blocks.",
            false => "Unknown: some figures of those blocks could not be read.",
        };
        page.table(
            Table::of(rows)
                .left("Change", |row| cell::word(row.kind))
                .right("UID", |row| row.uid.map_or(cell::blank(), Into::into))
                .left("Who", |row| match row.hotkey {
                    Some(hotkey) => cell::named(&row.name, hotkey.to_string()),
                    None => cell::blank(),
                })
                .prose("Detail", |row| &row.detail)
                .or_say(when_empty)
                .at_most(CHANGES_SHOWN),
        );
    }
}
