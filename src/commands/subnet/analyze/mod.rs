mod dump;
mod load;
mod view;

use super::Picker;
use super::arguments::{self, Subject, WindowArgs};
use crate::address;
use crate::analysis::liveness::State;
use crate::api::Api;
use crate::api::lookup::Who;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;

/// Report on the whole subnet, or on one validator
///
/// The report comes from recent epochs, or from per-validator scores where the server still has them. Without a
/// validator, `trajrl subnet analyze` offers a list in a terminal; in a pipe, and as plain `trajrl analyze`, it covers
/// the whole subnet.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet analyze --deep",
    "trajrl subnet analyze --uid 0 --deep --logs",
    "trajrl analyze --last 6 --scenario fix-git",
    "trajrl analyze --epochs 100 --json | jq .leaderboard",
))]
pub struct Args {
    #[command(flatten)]
    validator: Subject,
    #[command(flatten)]
    window: WindowArgs,
    /// Add a closer look at each of the top miners
    #[arg(long)]
    deep: bool,
    /// How many miners to look at; implies --deep [default: 5]
    #[arg(long, value_name = "N", value_parser = arguments::positive)]
    deep_n: Option<usize>,
    /// Add the newest evaluation logs
    #[arg(long)]
    logs: bool,
    /// Narrow the scenario tables to this scenario, or to those whose names contain it
    #[arg(long, value_name = "NAME")]
    scenario: Option<String>,
    /// Leave out the validators' distances from each other
    #[arg(long)]
    no_compare: bool,
    /// In place of the report, write the API's replies to dump_*.json, over any earlier dump
    #[arg(long)]
    dump: bool,
}

pub async fn run(args: Args, context: &Context<'_>, picker: Picker) -> Result<Exit> {
    let api = context.api()?;
    // The demo is there to be looked at, so it asks nothing.
    let may_ask = picker == Picker::Offered
        && context.ui.can_pick()
        && !context.ui.is_json()
        && !context.global.demo;
    let who = match args.validator.who() {
        None if may_ask => pick(api, context).await?,
        given => given,
    };
    let _busy = context.ui.busy("Loading scores");
    if args.dump {
        return context.show(&dump::write(api, who, args.window.span()).await?);
    }
    let report = load::report(api, who, &args).await?;
    args.window.warn_if_unused(report.source, context);
    context.show(&report)
}

async fn pick(api: &Api, context: &Context<'_>) -> Result<Option<Who>> {
    let validators = api.validators_if_available().await;
    if validators.is_empty() {
        return Ok(None);
    }
    let choices = validators.iter().map(|validator| {
        let uid = validator
            .uid
            .map(|uid| format!("UID {uid}, "))
            .unwrap_or_default();
        let name = validator
            .name
            .clone()
            .unwrap_or_else(|| address::abbreviate(&validator.hotkey));
        format!("{name} ({uid}{})", State::of(validator, api.now()).word())
    });
    let choices: Vec<String> = ["The whole subnet".to_owned()]
        .into_iter()
        .chain(choices)
        .collect();
    let chosen = context
        .ui
        .pick("Analyze", &choices)?
        .checked_sub(1)
        .map(|index| &validators[index]);
    Ok(chosen.and_then(|validator| {
        validator
            .hotkey
            .parse()
            .ok()
            .or(validator.uid.map(Who::Uid))
    }))
}
