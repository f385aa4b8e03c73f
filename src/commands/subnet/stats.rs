use super::views::tables;
use crate::api::Api;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::schema::Prints;
use crate::subnet::Reply;
use crate::subnet::network::Stats;
use crate::ui::{Page, ReplyView};

/// Show the network's totals of reports, tokens and cost
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet stats"))]
#[command(add = Prints::json::<Reply<Stats>>())]
#[command(arg = raw_flag())]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    context.show(&sources.ask(Api::totals).await.verbatim(sources)?)
}

impl ReplyView for Stats {
    fn render(&self, page: &mut Page) {
        tables::totals(page, self);
    }
}
