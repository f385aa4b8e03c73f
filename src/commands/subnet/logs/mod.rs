mod view;

use std::path::PathBuf;

use jiff::Timestamp;
use serde::Serialize;
use serde_json::Value;

use super::arguments;
use super::views::{names, tables};
use crate::analysis::votes::Names;
use crate::api::Reply;
use crate::api::logs::LogEntry;
use crate::api::lookup::{HashPrefix, WhichValidator, Who};
use crate::api::statuses::LogKind;
use crate::archive::evaluation;
use crate::archive::{self, LogText};
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::files::Existing;
use crate::reports::logs::{self, LogSearch};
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
    /// Only this validator's, by name, UID or hotkey
    #[arg(short, long, visible_short_alias = 'V', value_name = "HOTKEY")]
    validator: Option<WhichValidator>,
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
#[serde(transparent)]
struct LogList {
    reply: Reply<Vec<LogEntry>>,
    #[serde(skip)]
    names: Names,
}

#[derive(Serialize)]
struct Opened<T> {
    log_entry: Value,
    #[serde(skip)]
    entry: LogEntry,
    #[serde(skip)]
    names: Names,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize)]
struct CycleText {
    text: LogText,
}

#[derive(Serialize)]
struct Extracted {
    extracted_to: String,
    files: usize,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let search = LogSearch {
        validator: args.validator,
        miner: args.miner,
        kind: args.kind.as_deref().map(LogKind::from),
        eval_id: args.eval_id,
        pack: args.pack_hash,
        from: args.from,
        to: args.to,
        limit: args.limit,
    };
    let api = context.api()?;
    if !args.show && args.dump_to.is_none() {
        let (reply, names) = names::beside(context, logs::list(api, &search)).await?;
        return context.show(&LogList { reply, names });
    }

    let ((log_entry, entry), names) = names::beside(context, logs::newest(api, &search)).await?;
    let source = api.archive(&entry).await?;

    if let Some(folder) = &args.dump_to {
        let files = archive::extract(source, folder, Existing::replace_if(args.force))?;
        let content = Extracted {
            extracted_to: folder.display().to_string(),
            files,
        };
        return context.show(&Opened {
            log_entry,
            entry,
            names,
            content,
        });
    }
    if entry.log_type != Some(LogKind::Cycle) {
        let content = evaluation::read(source)?;
        return context.show(&Opened {
            log_entry,
            entry,
            names,
            content,
        });
    }

    let content = CycleText {
        text: LogText::read(source)?,
    };
    let opened = Opened {
        log_entry,
        entry,
        names,
        content,
    };
    let exit = context.show(&opened)?;
    if !context.ui.is_json() {
        context.ui.print_literal(&opened.content.text)?;
    }
    Ok(exit)
}

impl View for LogList {
    fn render(&self, page: &mut Page) {
        page.table(tables::logs(&self.reply, &self.names, page.now));
    }
}
