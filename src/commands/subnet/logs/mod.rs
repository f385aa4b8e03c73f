mod view;

use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use super::{arguments, tables};
use crate::api::logs::{LogEntry, LogFilter, take_rows};
use crate::api::lookup::{HashPrefix, Who};
use crate::api::{Api, Reply};
use crate::archive::evaluation::{self, Evaluation};
use crate::archive::{self, LogText};
use crate::commands::{Context, Exit, examples};
use crate::error::{Error, Result};
use crate::files::Existing;
use crate::ui::{Page, View};

/// List evaluation logs, or open the newest that matches
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl subnet logs --miner 63",
    "trajrl subnet logs --miner 63 --show",
    "trajrl subnet logs --validator 0 --type cycle --show",
    "trajrl subnet logs --pack-hash 4bf2aa2b04e2 --dump-to debug",
))]
pub struct Args {
    /// Only this validator's, by hotkey or UID
    #[arg(short, long, visible_short_alias = 'V', value_name = "HOTKEY")]
    validator: Option<Who>,
    /// Only this miner's, by hotkey or UID
    #[arg(short, long, value_name = "HOTKEY")]
    miner: Option<Who>,
    /// Only logs of one pack's evaluation, or only of a validator's whole cycle
    #[arg(short = 't', long = "type", value_name = "TYPE", value_parser = ["miner", "cycle"])]
    kind: Option<String>,
    /// Only those of this evaluation
    #[arg(long, value_name = "ID")]
    eval_id: Option<String>,
    /// Only this pack's, by its hash or the start of it
    #[arg(long, value_name = "HASH")]
    pack_hash: Option<HashPrefix>,
    /// Only those made at this time or later
    #[arg(long, value_name = "TIME", value_parser = arguments::timestamp)]
    from: Option<Timestamp>,
    /// Only those made at this time or earlier
    #[arg(long, value_name = "TIME", value_parser = arguments::timestamp)]
    to: Option<Timestamp>,
    /// List at most this many
    #[arg(short, long, value_name = "N", default_value = "50", value_parser = arguments::positive)]
    limit: usize,
    /// Show what the newest match holds
    #[arg(short, long)]
    show: bool,
    /// Unpack the newest match into this folder
    #[arg(long, value_name = "DIR")]
    dump_to: Option<PathBuf>,
    /// Let --dump-to replace files that are already there
    #[arg(long, requires = "dump_to")]
    force: bool,
}

#[derive(Serialize)]
struct Opened<T> {
    log_entry: Value,
    #[serde(skip)]
    entry: LogEntry,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize)]
struct Cycle {
    text: LogText,
}

#[derive(Serialize)]
struct Extracted {
    extracted_to: String,
    files: usize,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let api = context.api()?;
    let mut reply = list(&args, api).await?;
    if !args.show && args.dump_to.is_none() {
        return context.show(&reply);
    }
    // Newest first is the server's habit, not its promise.
    let newest = take_rows(&mut reply)
        .into_iter()
        .rev()
        .max_by_key(|(_, entry)| entry.created_at);
    let (log_entry, entry) = newest.ok_or_else(|| {
        Error::not_found("no log matches")
            .hint("give fewer filters; `trajrl subnet logs` lists the newest logs")
    })?;
    let source = api.archive(&entry).await?;
    if let Some(folder) = &args.dump_to {
        let files = archive::extract(source, folder, Existing::replace_if(args.force))?;
        let content = Extracted {
            extracted_to: folder.display().to_string(),
            files,
        };
        context.show(&Opened {
            log_entry,
            entry,
            content,
        })
    } else if entry.log_type.as_deref() == Some("cycle") {
        let opened = Opened {
            log_entry,
            entry,
            content: Cycle {
                text: LogText::read(source)?,
            },
        };
        context.show(&opened)?;
        if !context.ui.is_json() {
            context.ui.print_literal(&opened.content.text)?;
        }
        Ok(Exit::Done)
    } else {
        let content: Evaluation = evaluation::read(source)?;
        context.show(&Opened {
            log_entry,
            entry,
            content,
        })
    }
}

async fn list(args: &Args, api: &Api) -> Result<Reply<Vec<LogEntry>>> {
    let validator = async { Some(api.validator_hotkey(args.validator?).await) };
    let miner = async { Some(api.miner_hotkey(args.miner?).await) };
    let (validator, miner) = tokio::join!(validator, miner);
    let (validator, miner) = (validator.transpose()?, miner.transpose()?);
    let pack_hash = async {
        Some(
            api.whole_hash(args.pack_hash.as_ref()?, miner.as_deref())
                .await,
        )
    }
    .await
    .transpose()?;
    let filter = LogFilter {
        validator: validator.as_deref(),
        miner: miner.as_deref(),
        kind: args.kind.as_deref(),
        eval_id: args.eval_id.as_deref(),
        pack_hash: pack_hash.as_deref(),
        from: args.from,
        to: args.to,
    };
    api.logs(filter, args.limit).await
}

impl View for Reply<Vec<LogEntry>> {
    fn render(&self, page: &mut Page) {
        page.table(tables::logs(self, page.now));
    }
}
