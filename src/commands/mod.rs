//! The command tree. Each file holds one command: its flags, and how its result is shown.

mod chain;
mod completions;
mod config;
mod context;
mod dangers;
mod doctor;
mod exit;
mod external;
mod help;
mod history;
mod local_history;
mod options;
mod output;
mod pack;
mod provider;
mod qualified;
mod schema;
mod skills;
mod soma;
mod sources;
mod submit;
mod subnet;
mod wallet;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{ArgAction, ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
pub use completions::answer_shell;
use context::{Context, Global};
use exit::Exit;

use crate::error::{Error, Kind, Result};
use crate::interrupt;
use crate::ui::{Format, Output, Ui};

const NAME: &str = "trajrl";
const VERSION: &str = concat!("version ", env!("CARGO_PKG_VERSION"));
/// Threads that parse epochs, compress statements, search logs and look up hosts. Each holds the
/// memory of its work, and 64 MiB of address space.
const MOST_WORKERS: usize = 4;

/// The `after_help` of a command. A test parses every line.
macro_rules! examples {
    ($($line:literal),+ $(,)?) => { concat!("Examples:", $("\n  ", $line),+) };
}
use examples;

/// Mine, validate and follow TrajectoryRL, Bittensor's subnet 11
///
/// A terminal gets tables and a pipe gets JSON. You can leave out the word `subnet` before any
/// subnet command, and `trajrl NAME` runs a program called trajrl-NAME from your PATH.
#[derive(Parser)]
#[command(name = NAME, version = VERSION)]
#[command(disable_version_flag = true)]
#[command(max_term_width = 100, arg_required_else_help = true)]
#[command(after_help = examples!(
    "trajrl subnet analyze --deep --demo",
    "trajrl status",
    "trajrl miner 63 --json",
))]
struct Cli {
    /// Print the version
    #[arg(short, long, short_alias = 'V', action = ArgAction::Version)]
    version: (),
    #[command(flatten)]
    global: Global,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Read the subnet: validators, miners, scores, logs and reports
    #[command(subcommand, after_help = examples!(
        "trajrl subnet status",
        "trajrl subnet analyze --deep",
    ))]
    Subnet(subnet::SubnetCommand),
    /// Build, check, compare and host packs
    #[command(subcommand, after_help = examples!(
        "trajrl pack check SKILL.md",
        "trajrl pack build SKILL.md",
    ))]
    Pack(pack::PackCommand),
    Submit(Box<submit::Args>),
    /// Read a subnet from the chain itself
    #[command(subcommand, after_help = examples!("trajrl chain commitments --mine"))]
    Chain(chain::ChainCommand),
    /// Keep the subnet's history in SQLite, for any period and for --offline
    #[command(subcommand, after_help = examples!(
        "trajrl history sync",
        "trajrl analyze --spec 26 --offline",
    ))]
    History(history::HistoryCommand),
    /// Install winning skills for your own coding agents
    #[command(subcommand, after_help = examples!(
        "trajrl skills add --winner",
        "trajrl skills list --installed",
    ))]
    Skills(skills::SkillsCommand),
    /// Enter and follow SOMA, subnet 114
    #[command(after_help = examples!("trajrl soma leaderboard", "trajrl soma upload solution.py"))]
    Soma(soma::Args),
    Doctor(doctor::Args),
    Config(config::Args),
    Schema(schema::Args),
    Completions(completions::Args),
    #[command(flatten)]
    Bare(subnet::SubnetCommand),
}

/// The whole command line. To start quickly, a command's flags and description are filled in only
/// when it is chosen, or by `build`.
pub fn command() -> clap::Command {
    Cli::command().mut_subcommands(|command| {
        let is_bare = subnet::SubnetCommand::has_subcommand(command.get_name());
        command.hide(is_bare)
    })
}

pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(answer) = answer_shell(&arguments) {
        let ui = Ui::new(Output::of(Format::Table), clap::ColorChoice::Never);
        return exit_code(&ui, ui.print_raw(answer.as_bytes()).map(|()| Exit::Done));
    }

    let (cli, root, matches) = match parse(&arguments) {
        Ok(parsed) => parsed,
        Err(error) => return answer_without_a_command(&error, &arguments),
    };

    let color = cli.global.color;
    match cli.global.output.resolve(&root, &matches) {
        Ok(output) => {
            let ui = Ui::new(output, color);
            exit_code(&ui, execute(cli, &ui))
        }
        Err(error) => {
            let output = Output::of(output::format_among(&arguments));
            exit_code(&Ui::new(output, color), Err(error))
        }
    }
}

/// The arguments, the command tree that read them, and what it matched.
type Parsed = (Cli, clap::Command, ArgMatches);

fn parse(arguments: &[OsString]) -> Result<Parsed, clap::Error> {
    let error = match parse_as_given(arguments) {
        Ok(cli) => return Ok(cli),
        Err(error) => error,
    };
    match with_pack_show(arguments, &error) {
        Some(mended) => parse_as_given(&mended),
        None => Err(error),
    }
}

fn parse_as_given(arguments: &[OsString]) -> Result<Parsed, clap::Error> {
    let mut root = narrowed_to(arguments);
    let matches = match root.try_get_matches_from_mut(arguments) {
        Ok(matches) => matches,
        Err(error) if error.kind() == ErrorKind::DisplayVersion => return Err(error),
        Err(_) => {
            // Help that lists commands needs their descriptions.
            let mut whole = command();
            whole.build();
            let is_brief = !arguments.iter().any(|it| it == "--help" || it == "help");
            root = help::with_groups(whole, is_brief);
            root.try_get_matches_from_mut(arguments)?
        }
    };
    Ok((Cli::from_arg_matches(&matches)?, root, matches))
}

/// Without the commands that `arguments` do not name. clap copies every global flag into each
/// command, which took a third of a start.
fn narrowed_to(arguments: &[OsString]) -> clap::Command {
    let whole = command();
    let is_named = |command: &&clap::Command| arguments.iter().any(|it| it == command.get_name());

    clap::Command::new(NAME)
        .version(VERSION)
        .disable_version_flag(true)
        .subcommand_required(true)
        .args(whole.get_arguments())
        .groups(whole.get_groups())
        .subcommands(whole.get_subcommands().filter(is_named))
}

/// `pack HOTKEY PACK_HASH` is how Python 3.0.0 spells `pack show`.
fn with_pack_show(arguments: &[OsString], error: &clap::Error) -> Option<Vec<OsString>> {
    let word = error.get(ContextKind::InvalidSubcommand)?.to_string();
    let place = arguments.iter().position(|argument| *argument == *word)?;
    let (before, after) = arguments.split_at(place);

    let is_miner = word.len() > 40 || word.parse::<u16>().is_ok();
    let follows_pack = before.iter().any(|argument| argument == "pack");
    (is_miner && follows_pack).then(|| [before, &["show".into()], after].concat())
}

fn execute(cli: Cli, ui: &Ui) -> Result<Exit> {
    let context = Context::new(cli.global, ui)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(MOST_WORKERS)
        .enable_all()
        .build();
    let runtime = runtime.map_err(|error| Error::new(Kind::Io, "could not start").cause(error))?;

    let outcome = runtime.block_on(async {
        tokio::select! {
            // Boxed, since it holds the state of every command, and some stacks are small.
            outcome = Box::pin(dispatch(cli.command, &context)) => outcome,
            never = context.show_slowdowns() => match never {},
            stop = interrupt::noticed() => Err(stop.obey()),
        }
    });

    let outcome = outcome.map_err(|error| match error.kind {
        Kind::Io => interrupt::hang_up().map_or(error, interrupt::Stop::obey),
        _ => error,
    });

    // A name lookup that hangs must not hold up the exit.
    runtime.shutdown_background();
    context.finish(outcome)
}

async fn dispatch(command: Command, context: &Context<'_>) -> Result<Exit> {
    match command {
        Command::Subnet(command) => command.run(context, subnet::Picker::Offered).await,
        Command::Bare(command) => command.run(context, subnet::Picker::Never).await,
        Command::Pack(command) => command.run(context).await,
        Command::Submit(args) => submit::run(*args, context).await,
        Command::Chain(command) => command.run(context).await,
        Command::History(command) => command.run(context).await,
        Command::Skills(command) => command.run(context).await,
        Command::Soma(args) => soma::run(args, context).await,
        Command::Doctor(args) => doctor::run(args, context).await,
        Command::Config(args) => config::run(args, context),
        Command::Schema(args) => schema::run(args, context),
        Command::Completions(args) => completions::run(args, context),
    }
}

fn exit_code(ui: &Ui, outcome: Result<Exit>) -> ExitCode {
    match ui.finish(outcome) {
        Ok(exit) => exit.code().into(),
        Err(error) => {
            ui.report(&error);
            error.kind.exit_code().into()
        }
    }
}

/// Help, the version, an external command, or bad arguments.
fn answer_without_a_command(error: &clap::Error, arguments: &[OsString]) -> ExitCode {
    if !error.use_stderr() {
        let text = help::with_global_flags_in_brief(&error.render());
        let _ = Ui::new(Output::of(Format::Table), clap::ColorChoice::Auto).print_help(&text);
        return ExitCode::SUCCESS;
    }

    let output = Output::of(output::format_among(arguments));
    let ui = Ui::new(output, clap::ColorChoice::Auto);

    if error.kind() == ErrorKind::InvalidSubcommand
        && let Some(outcome) = external::run(arguments)
    {
        return outcome.unwrap_or_else(|error| exit_code(&ui, Err(error)));
    }
    ui.report_usage(error);
    Kind::Usage.exit_code().into()
}
