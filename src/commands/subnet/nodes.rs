use super::views::contest::under_contest;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::network::Nodes;
use crate::ui::{Cell, Page, ReplyView, Table, cell};

/// List the nodes that send the platform heartbeats
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet nodes --type validator"))]
#[command(add = Prints::json::<Reply<Nodes>>().with_contest().sections("nodes"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// Only miners, or only validators
    #[arg(short = 't', long = "type", value_name = "TYPE", value_parser = ["miner", "validator"])]
    kind: Option<String>,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let request = sources.ask(|api| api.nodes(args.kind.as_deref()));
    context.show_report(under_contest(context, async { request.await.verbatim(sources) }).await?)
}

impl ReplyView for Nodes {
    fn render(&self, page: &mut Page) {
        let now = page.now;
        let online = |online: Option<u64>, total: Option<u64>| {
            Cell::from(
                online
                    .zip(total)
                    .map(|(online, total)| format!("{online} of {total} online")),
            )
        };
        page.fields([
            (
                "Validators",
                online(self.online_validators, self.total_validators),
            ),
            ("Miners", online(self.online_miners, self.total_miners)),
        ]);
        page.gap();
        page.table(
            Table::of(&self.nodes)
                .right("UID", |node| node.uid)
                .prose("Name", |node| &node.name)
                .optional()
                .left("Hotkey", |node| cell::hotkey(&node.hotkey))
                .left("Type", |node| &node.node_type)
                .left("Version", |node| &node.version)
                .right("Seen", |node| cell::ago(node.last_seen, now))
                .or_say("No nodes match."),
        );
    }
}
