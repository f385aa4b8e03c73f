use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::views::listings::{self, Detail};
use crate::analysis::liveness::ValidatorState;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::{self, Wanted};
use crate::reports::status::ValidatorList;
use crate::reports::{Report, status};
use crate::schema::Prints;
use crate::subnet::span::Span;
use crate::ui::{Page, View};

/// List the validators
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet validators", "trajrl subnet validators --detail"))]
#[command(add = Prints::json::<Validators>().with_contest().sections("validators"))]
#[command(arg = raw_flag())]
pub struct Args {
    /// Show every detail of each validator, however narrow the terminal is
    #[arg(long)]
    detail: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
struct Validators {
    reply: ValidatorList,
    #[serde(skip)]
    states: Vec<ValidatorState>,
    #[serde(skip)]
    detail: Detail,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let sources = context.sources()?;
    let reply = sources.validators().await.verbatim(sources)?;
    let states = match context.ui.is_raw() {
        true => Report::with_gaps(Vec::new(), context.gaps()),
        false => {
            let subnet = load::subnet(sources, Wanted::audit(Span::Recent)).await;
            status::validator_states(&subnet, reply)
        }
    };
    context.show_report(states.map(|states| Validators {
        reply: status::with_states(reply.clone(), &states, context.now()),
        states,
        detail: Detail::full_if(args.detail),
    }))
}

impl View for Validators {
    fn render(&self, page: &mut Page) {
        listings::validators(page, &self.reply, &self.states, self.detail);
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
