mod view;

use std::path::Path;

use schemars::JsonSchema;
use serde::Serialize;

use super::Picker;
use super::arguments::{self, FindingArgs, ValidatorSubject};
use super::window::WindowArgs;
use crate::address;
use crate::analysis::liveness::Liveness;
use crate::commands::provider::ProviderArgs;
use crate::commands::sources::SourceArgs;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::files::{self, Existing};
use crate::load::analysis::{self, AnalysisRequest};
use crate::load::{self, Sources, Wanted, dump};
use crate::reports::analyze::{self, AnalysisOptions, on_chain};
use crate::schema::{Effect, Prints};
use crate::subnet::lookup::{WhichValidator, Who};
use crate::subnet::source::SourceState;
use crate::subnet::validators::Validator;
use crate::ui::{Page, View};

const USUAL_DEPTH: usize = 5;

/// Report on the whole subnet, or on one validator
///
/// It opens with who the chain pays. The rest comes from the API's recent epochs, or from
/// per-validator scores where the server still has them.
///
/// If you name no validator, `trajrl subnet analyze` in a terminal lets you choose one from a list.
/// In a pipe, or when run as plain `trajrl analyze`, it covers the whole subnet.
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet analyze --deep",
    "trajrl subnet analyze --uid 0 --deep --logs",
    "trajrl analyze --last 6 --scenario fix-git",
    "trajrl analyze --deep --format html > report.html",
    "trajrl analyze --epochs 100 --format csv --section scenarios",
))]
#[command(add = prints())]
pub struct Args {
    #[command(flatten)]
    validator: ValidatorSubject,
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
    /// Narrow the scenario tables to this scenario, or to those whose names contain this text
    #[arg(long, value_name = "NAME")]
    scenario: Option<String>,
    /// Leave out the comparison of the validators' scores with each other
    #[arg(long)]
    no_compare: bool,
    /// In place of the report, write the API's replies to dump_*.json, replacing any earlier dump
    #[arg(long)]
    #[arg(add = Effect::Writes)]
    dump: bool,
    #[command(flatten)]
    sources: SourceArgs,
    #[command(flatten)]
    provider: ProviderArgs,
}

fn prints() -> Prints {
    Prints::json::<analyze::Analysis>()
        .or::<on_chain::ChainAnalysis>()
        .or::<Dumped>()
        .with_statement()
        .sections(
            "leaderboard headlines findings timeline summary distribution=distribution.histogram \
         scenarios validators=validator_sync audit=findings chain-validators=chain.validators \
         paid=chain.paid weights=weights.rows rejections winners=winner_changes \
         miners=miner_pool deep votes=deep.validators submissions=deep.recent_submissions \
         logs",
        )
}

pub async fn run(args: Args, context: &Context<'_>, picker: Picker) -> Result<Exit> {
    let sources = match args.dump {
        true => context.sources()?,
        false => args.sources.open(context)?,
    };
    // The demo is there to be looked at, so it asks nothing.
    let may_ask = picker == Picker::Offered
        && context.ui.can_pick()
        && !context.ui.is_json()
        && !context.global.demo;
    let validator = match args.validator.which() {
        None if may_ask => pick(sources, context).await?.map(WhichValidator::Exactly),
        given => given,
    };

    let _busy = context.ui.busy("Loading scores");
    if args.dump {
        let dump = dump::load(sources, validator.as_ref(), args.window.span()?).await?;
        let name = dump.file_name();
        files::write(
            Path::new(&name),
            &files::pretty_json(&dump)?,
            Existing::Replace,
        )?;
        context.ui.make_main("values");
        return context.show(&Dumped { dumped_to: name });
    }

    let request = AnalysisRequest {
        validator: validator.as_ref(),
        span: args.window.span()?,
        depth: args
            .deep_n
            .unwrap_or(if args.deep { USUAL_DEPTH } else { 0 }),
        with_logs: args.logs,
    };
    let options = AnalysisOptions {
        findings: &FindingArgs::default().wanted(context)?,
        with_comparison: !args.no_compare,
        scenario: args.scenario.as_deref(),
    };
    let (subnet, dossier) = analysis::dossier(sources, &request).await?;
    if subnet.sources().api == SourceState::Off {
        context.ui.make_main("chain-validators");
    }
    if let Some(mut report) =
        on_chain::analysis(&subnet, dossier.validator.as_ref(), options.findings)?
    {
        args.provider
            .add_statement_if_wanted(&mut report, context)
            .await;
        return context.show_report(report);
    }

    let mut report = analyze::analysis(&subnet, dossier, &options)?;
    args.provider
        .add_statement_if_wanted(&mut report, context)
        .await;
    context.show_report(report)
}

/// `None` for the whole subnet.
async fn pick(sources: &Sources, context: &Context<'_>) -> Result<Option<Who>> {
    let subnet = load::subnet(sources, Wanted::validators()).await;
    let validators = subnet.validators();
    if validators.is_empty() {
        return Ok(None);
    }

    let mut choices = vec!["The whole subnet".to_owned()];
    choices.extend(
        validators
            .iter()
            .map(|validator| describe(validator, sources)),
    );
    let chosen = match context.ui.pick("Analyze", &choices)? {
        0 => return Ok(None),
        place => &validators[place - 1],
    };

    let by_hotkey = chosen.hotkey.as_str().parse().ok();
    Ok(by_hotkey.or(chosen.uid.map(Who::Uid)))
}

fn describe(validator: &Validator, sources: &Sources) -> String {
    let name = validator
        .name
        .clone()
        .unwrap_or_else(|| address::abbreviate(validator.hotkey.as_str()));
    let uid = validator
        .uid
        .map(|uid| format!("UID {uid}, "))
        .unwrap_or_default();
    let seen = match Liveness::of(validator, sources.now()) {
        Liveness::Offline => "offline",
        _ => "alive",
    };
    format!("{name} ({uid}{seen})")
}

#[derive(Serialize, JsonSchema)]
struct Dumped {
    /// The name of the file that `--dump` wrote, in the current folder.
    dumped_to: String,
}

impl View for Dumped {
    fn render(&self, page: &mut Page) {
        page.line(format!("Wrote {}", self.dumped_to));
    }
}
