use serde::Serialize;

use super::views::listings::{self, Detail};
use crate::analysis::liveness::ValidatorState;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::status;
use crate::subnet::Reply;
use crate::subnet::span::Span;
use crate::subnet::validators::Validator;
use crate::ui::{Page, View};

/// List the validators
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet validators", "trajrl subnet validators --detail"))]
pub struct Args {
    /// Show every detail of each validator, however narrow the terminal is
    #[arg(long)]
    detail: bool,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Validators<'a> {
    reply: &'a Reply<Vec<Validator>>,
    #[serde(skip)]
    states: Vec<ValidatorState>,
    #[serde(skip)]
    detail: Detail,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let reply = sources.validators().await.verbatim(sources)?;

    // Only the table has states.
    let mut states = Vec::new();
    if !context.ui.is_json() {
        let subnet = load::subnet(sources, Wanted::audit(Span::Recent)).await;
        let report = status::validator_states(&subnet, reply);
        sources.add_caveats(report.gaps);
        states = report.body;
    }
    context.show(&Validators {
        reply,
        states,
        detail: Detail::full_if(args.detail),
    })
}

impl View for Validators<'_> {
    fn render(&self, page: &mut Page) {
        listings::validators(page, self.reply, &self.states, self.detail);
    }
}
