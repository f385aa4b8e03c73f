mod grep;
mod open;
mod search;
mod tree;
mod view;

use self::open::{Chosen, Opened, Opening};
use jiff::Timestamp;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use self::grep::GrepArgs;
use super::views::{names, tables};
use super::{arguments, window};
use crate::analysis::votes::Names;
use crate::archive::selection::FileSelection;
use crate::commands::output::raw_flag;
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::{Existing, UserPath};
use crate::load::logs::{self, LogSearch};
use crate::schema::{Effect, Prints};
use crate::subnet::logs::LogEntry;
use crate::subnet::lookup::{HashPrefix, WhichValidator, Who};
use crate::subnet::statuses::LogKind;
use crate::subnet::{Extended, RowKeys};
use crate::ui::{Page, View};

const FILTERS: [&str; 10] = [
    "validator",
    "miner",
    "kind",
    "eval_id",
    "epoch",
    "pack_hash",
    "last",
    "from",
    "to",
    "limit",
];

/// List evaluation logs, search them, or open the newest that matches
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet logs --miner 63",
    "trajrl subnet logs --miner 63 --show",
    "trajrl subnet logs --miner 63 --scenario fix-git",
    "trajrl subnet logs --validator 0 --grep 'HTTP 402|timed out' -i",
    "trajrl subnet logs --epoch 1190 --grep Traceback --file '*.log' -C 3",
    "trajrl subnet logs --validator 0 --type cycle --show",
    "trajrl subnet logs --pack-hash 4bf2aa2b04e2 --dump-to debug",
    "trajrl subnet logs debug --show",
))]
#[command(add = prints())]
#[command(arg = raw_flag().conflicts_with_all([
    "paths", "show", "globs", "scenario", "dump_to", "grep",
]))]
pub struct Args {
    /// A log archive or folder on this machine, to read in place of the subnet's logs; with --grep
    /// you can give several
    #[arg(value_name = "PATH", conflicts_with_all = FILTERS)]
    paths: Vec<UserPath>,
    /// Only this validator's logs, by name, UID or hotkey
    #[arg(short, long, visible_short_alias = 'V', value_name = "HOTKEY")]
    validator: Option<WhichValidator>,
    /// Only this miner's logs, by hotkey or UID
    #[arg(short, long, value_name = "HOTKEY")]
    miner: Option<Who>,
    /// Only logs of one pack's evaluation, or only of a validator's whole cycle
    #[arg(short = 't', long = "type", value_name = "TYPE", value_parser = ["miner", "cycle"])]
    kind: Option<String>,
    /// Only logs of this evaluation
    #[arg(long, value_name = "ID")]
    eval_id: Option<String>,
    /// Only logs of this epoch
    #[arg(long, value_name = "N")]
    epoch: Option<u64>,
    /// Only this pack's logs, by its hash or the start of it
    #[arg(long, value_name = "HASH")]
    pack_hash: Option<HashPrefix>,
    /// Only logs made within this length of time before now, or before --to: 36h, 7d, 2w, or a
    /// number of hours
    #[arg(long, value_name = "DURATION", value_parser = window::hours, conflicts_with = "from")]
    last: Option<f64>,
    /// Only logs made at this time or later
    #[arg(long, value_name = "TIME", value_parser = arguments::timestamp)]
    from: Option<Timestamp>,
    /// Only logs made at this time or earlier
    #[arg(long, value_name = "TIME", value_parser = arguments::timestamp)]
    to: Option<Timestamp>,
    /// List or search at most this many
    #[arg(short, long, value_name = "N", default_value = "50", value_parser = arguments::positive)]
    limit: usize,
    /// Summarise the newest matching log, starting with what went wrong
    #[arg(short, long, conflicts_with = "grep")]
    show: bool,
    /// Print the files that match, or search only them; `!GLOB` leaves files out
    #[arg(long = "file", value_name = "GLOB")]
    globs: Vec<String>,
    /// Print the transcript of the scenario whose name contains this text, or search only its files
    #[arg(long, value_name = "NAME")]
    scenario: Option<String>,
    /// Unpack the newest matching log into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["grep", "globs", "scenario"])]
    #[arg(add = Effect::Writes)]
    dump_to: Option<UserPath>,
    /// Let --dump-to replace files that are already there
    #[arg(long, requires = "dump_to")]
    force: bool,
    #[command(flatten)]
    search: GrepArgs,
}

fn prints() -> Prints {
    Prints::json::<LogList>()
        .or::<grep::GrepView>()
        .or::<Opened<open::Evaluated>>()
        .or::<Opened<open::CycleText>>()
        .or::<Opened<open::Printed>>()
        .or::<Opened<open::Extracted>>()
        .sections(
            "logs matches scenarios=episodes causes failed-tests=episodes.failed_tests \
         files=members text texts=files",
        )
}

impl Args {
    fn filters(&self) -> LogSearch {
        // A cycle's log has no scenarios, and would only use up the limit.
        let needs_kind =
            self.scenario.is_some() && self.miner.is_none() && self.pack_hash.is_none();
        let kind = self.kind.as_deref().map(LogKind::from);

        LogSearch {
            validator: self.validator.clone(),
            miner: self.miner,
            kind: kind.or(needs_kind.then_some(LogKind::Miner)),
            eval_id: self.eval_id.clone(),
            epoch: self.epoch,
            pack: self.pack_hash.clone(),
            hours: self.last,
            from: self.from,
            to: self.to,
            limit: self.limit,
        }
    }

    fn selection(&self) -> Result<FileSelection> {
        FileSelection::new(&self.globs, self.scenario.as_deref())
    }

    /// `None` if only a list is wanted.
    fn opening(&self) -> Result<Option<Opening>> {
        if let Some(folder) = &self.dump_to {
            let existing = Existing::replace_if(self.force);
            return Ok(Some(Opening::Unpack(folder.to_path_buf(), existing)));
        }
        if !self.globs.is_empty() {
            return Ok(Some(Opening::Print(self.selection()?)));
        }
        if let Some(scenario) = &self.scenario {
            let transcript = FileSelection::transcript_of(scenario)?;
            return Ok(Some(Opening::Print(transcript)));
        }
        Ok((self.show || !self.paths.is_empty()).then_some(Opening::Show))
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(transparent)]
struct LogList {
    reply: Extended<Vec<LogEntry>, Uploader>,
    #[serde(skip)]
    names: Names,
}

#[derive(Clone, Serialize, JsonSchema)]
struct Uploader {
    /// The validator's name, from the API's list of validators.
    validator_name: Option<String>,
}

impl RowKeys for Uploader {
    type Row = LogEntry;
    const LIST: &str = "logs";
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let filters = args.filters();
    if let Some(query) = args.search.query(args.selection()?)? {
        context.ui.make_main("matches");
        if args.paths.is_empty() {
            return grep::stored(&filters, query, context).await;
        }
        return grep::local(args.paths, query, context).await;
    }

    let Some(opening) = args.opening()? else {
        let sources = context.sources()?;
        let reply = async { logs::search(sources, &filters).await?.verbatim(sources) };
        let (reply, names) = names::with_names(context, reply).await?;
        let reply = Extended::new(reply, |row: &LogEntry| Uploader {
            validator_name: names::name_of(&names, &row.validator_hotkey),
        });
        return context.show(&LogList { reply, names });
    };
    context.ui.make_main(match opening {
        Opening::Show => "scenarios",
        Opening::Print(_) => "texts",
        Opening::Unpack(..) => "values",
    });
    let chosen = match &args.paths[..] {
        [] => Chosen::newest(&filters, context).await?,
        [path] => Chosen::local(path),
        _ => {
            return Err(Error::usage("only one log can be opened at a time")
                .hint("give one path, or search them all with --grep"));
        }
    };
    open::run(chosen, opening, context).await
}

impl View for LogList {
    fn render(&self, page: &mut Page) {
        page.table(tables::logs(&self.reply, &self.names, page.now));
    }

    fn raw(&self) -> Option<Value> {
        Some(self.reply.as_it_came())
    }
}
