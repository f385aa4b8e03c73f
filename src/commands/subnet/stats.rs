use super::views::tables;
use crate::api::Reply;
use crate::api::network::Stats;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Page, View};

/// Show the network's totals of reports, tokens and cost
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet stats"))]
pub struct Args {}

pub async fn run(_: Args, context: &Context<'_>) -> Result<Exit> {
    context.show(&context.verbatim_api()?.stats().await?)
}

impl View for Reply<Stats> {
    fn render(&self, page: &mut Page) {
        tables::totals(page, self);
    }
}
