use serde::Serialize;

use crate::analysis::liveness::State;
use crate::api::Reply;
use crate::api::validators::Validator;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::ui::{Cell, Page, Table, View, cell};

/// List the validators
#[derive(clap::Args)]
#[command(after_help = examples!("trajrl subnet validators", "trajrl subnet validators --detail"))]
pub struct Args {
    /// Show everything about each, whatever the terminal's width
    #[arg(long)]
    detail: bool,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Validators<'a> {
    reply: &'a Reply<Vec<Validator>>,
    #[serde(skip)]
    detail: bool,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    context.show(&Validators {
        reply: context.api()?.validators().await?,
        detail: args.detail,
    })
}

impl View for Validators<'_> {
    fn render(&self, page: &mut Page) {
        render(page, self.reply, self.detail);
    }
}

fn targets(validator: &Validator) -> Cell {
    validator
        .targets()
        .iter()
        .map(u16::to_string)
        .collect::<Vec<_>>()
        .join(", ")
        .into()
}

pub fn render(page: &mut Page, validators: &[Validator], detail: bool) {
    let now = page.now;
    let table = Table::of(validators)
        .right("UID", |row| row.uid)
        .prose("Validator", |row| cell::named(&row.name, &row.hotkey))
        .left("State", |row| cell::status(State::of(row, now).word()))
        .right("Stake", |row| cell::amount(row.stake, 0))
        .right("Seen", |row| cell::ago(row.last_seen, now))
        .right("Scored", |row| cell::ago(row.last_scored(), now))
        .prose("Backs", targets)
        .optional()
        .left("Version", |row| &row.version)
        .optional()
        .left("Hotkey", |row| cell::hotkey(&row.hotkey))
        .optional()
        .left("Model", |row| &row.llm_model)
        .optional()
        .or_say("No validators are listed.");
    if detail {
        let table = table.right("Weights set", |row| cell::ago(row.last_set_weights_at, now));
        page.records(table.left("Bench", |row| &row.bench_version));
    } else {
        page.table(table);
    }
}
