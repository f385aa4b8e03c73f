//! Opening one log: to sum it up, to print its files, or to unpack it.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::view;
use crate::analysis::losses::{self, Loss};
use crate::analysis::votes::Names;
use crate::archive::evaluation::{self, Evaluation};
use crate::archive::records::LogWarnings;
use crate::archive::selection::FileSelection;
use crate::archive::{self, FileText, LogArchive, LogText};
use crate::commands::subnet::views::names;
use crate::commands::{Context, Exit};
use crate::error::{Error, Result};
use crate::files::{Existing, MIB};
use crate::gaps::Gaps;
use crate::lenient::FromJson;
use crate::load::logs::{self, LogSearch};
use crate::reports;
use crate::subnet::Reply;
use crate::subnet::logs::LogEntry;
use crate::subnet::statuses::LogKind;
use crate::text::{self, plural};
use crate::ui::{Cell, MarkedText, Page, View, cell};

/// Of text that cannot be streamed. A spreadsheet has a row for each line.
const MOST_BYTES_HELD: u64 = 32 * MIB;
const MOST_LINES_HELD: usize = 1_000_000;

pub enum Opening {
    Show,
    Print(FileSelection),
    Unpack(PathBuf, Existing),
}

/// The log that is opened.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Chosen {
    Newest(Box<NewestLog>),
    Local {
        /// Always null, since a log on this machine has no entry in the API's list.
        log_entry: (),
        /// The path of the archive or folder, as it was given.
        #[serde(serialize_with = "lossily")]
        #[schemars(with = "String")]
        path: PathBuf,
    },
}

#[derive(Serialize, JsonSchema)]
pub struct NewestLog {
    /// The API's entry for the log that was opened, which is the newest that matches.
    #[schemars(with = "Reply<LogEntry>")]
    log_entry: Value,
    /// The name of the validator that uploaded it.
    validator_name: Option<String>,
    /// How many logs the filters matched, up to `--limit`.
    matching_logs: usize,
    #[serde(skip)]
    is_at_limit: bool,
    #[serde(skip)]
    entry: LogEntry,
    #[serde(skip)]
    names: Names,
}

fn lossily<S: serde::Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

impl Chosen {
    pub async fn newest(filters: &LogSearch, context: &Context<'_>) -> Result<Self> {
        let rows = logs::newest_first(context.sources()?, filters);
        let (mut rows, names) = names::with_names(context, rows).await?;

        let matching_logs = rows.len();
        let (mut log_entry, entry) = rows.swap_remove(0);
        LogEntry::shape().impose(&mut log_entry);
        Ok(Self::Newest(Box::new(NewestLog {
            log_entry,
            validator_name: names::name_of(&names, &entry.validator_hotkey),
            matching_logs,
            is_at_limit: matching_logs >= filters.limit,
            entry,
            names,
        })))
    }

    pub fn local(path: &Path) -> Self {
        Self::Local {
            log_entry: (),
            path: path.to_owned(),
        }
    }

    async fn archive(&self, context: &Context<'_>) -> Result<LogArchive> {
        match self {
            Self::Newest(log) => Ok(LogArchive::Stored(
                logs::archive(context.sources()?, &log.entry).await?,
            )),
            Self::Local { path, .. } => LogArchive::at(path),
        }
    }

    fn render(&self, page: &mut Page) {
        match self {
            Self::Newest(log) => log.render(page),
            Self::Local { path, .. } => page.heading(format!("Log {}", path.display())),
        }
        page.gap();
    }
}

impl NewestLog {
    /// `None` if there was no other.
    fn choice(&self) -> Option<String> {
        let or_more = if self.is_at_limit { " or more" } else { "" };
        let choice = format!("the newest of {}{or_more} that match", self.matching_logs);
        (self.matching_logs > 1).then_some(choice)
    }

    fn render(&self, page: &mut Page) {
        let entry = &self.entry;
        let validator = entry.validator_hotkey.as_ref();
        let validator = validator.map(|hotkey| match self.names.get(hotkey) {
            Some(name) => format!("{name} ({hotkey})"),
            None => hotkey.to_string(),
        });

        page.heading(format!("Log {}", Cell::from(&entry.eval_id)));
        page.fields([
            ("Type", (&entry.log_type).into()),
            ("Validator", validator.into()),
            ("Miner", (&entry.miner_hotkey).into()),
            ("Pack", (&entry.pack_hash).into()),
            ("Created", cell::moment(entry.created_at, page.now)),
            ("Chosen as", self.choice().into()),
        ]);
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Opened<T> {
    #[serde(flatten)]
    log: Chosen,
    #[serde(flatten)]
    content: T,
}

#[derive(Serialize, JsonSchema)]
pub struct Evaluated {
    #[serde(flatten)]
    evaluation: Evaluation,
    /// Why the pack missed points, by kind: faults such as crashes first, then failed tests.
    causes: Vec<Loss>,
}

#[derive(Serialize, JsonSchema)]
pub struct CycleText {
    #[serde(flatten)]
    warnings: LogWarnings,
    /// The whole text of the cycle's validator.log. Empty if the archive has none.
    text: LogText,
}

#[derive(Serialize, JsonSchema)]
pub struct Printed {
    /// The files that `--file` or `--scenario` chose, in order of name.
    files: Vec<FileText>,
}

#[derive(Serialize, JsonSchema)]
pub struct Extracted {
    /// The folder into which the log was unpacked.
    extracted_to: String,
    /// How many files were unpacked.
    files: usize,
}

pub async fn run(log: Chosen, opening: Opening, context: &Context<'_>) -> Result<Exit> {
    match opening {
        Opening::Show => show(log, context).await,
        Opening::Print(selection) => print(log, &selection, context).await,
        Opening::Unpack(folder, existing) => unpack(log, &folder, existing, context).await,
    }
}

async fn show(log: Chosen, context: &Context<'_>) -> Result<Exit> {
    let content = match &log {
        Chosen::Newest(newest) if newest.entry.log_type == Some(LogKind::Cycle) => {
            return show_cycle(log, context).await;
        }
        Chosen::Newest(newest) => stored_evaluation(&newest.entry, context).await?,
        Chosen::Local { path, .. } => {
            let evaluation = evaluation::read(LogArchive::at(path)?)?;
            // A pipe cannot be read a second time.
            if evaluation.is_only_a_validator_log() && (path.is_file() || path.is_dir()) {
                return show_cycle(log, context).await;
            }
            let causes = losses::of_logs(&[&evaluation], None);
            Evaluated { evaluation, causes }
        }
    };
    context.show(&Opened { log, content })
}

async fn stored_evaluation(entry: &LogEntry, context: &Context<'_>) -> Result<Evaluated> {
    let sources = context.sources()?;
    let (mut evaluation, epoch) = logs::evaluation(sources, entry).await?;

    let mut gaps = Gaps::default();
    let causes = reports::logs::losses(entry, epoch.as_ref(), &mut evaluation, &mut gaps);
    sources.add_caveats(gaps);
    Ok(Evaluated { evaluation, causes })
}

async fn show_cycle(log: Chosen, context: &Context<'_>) -> Result<Exit> {
    let text = LogText::read(log.archive(context).await?)?;
    require_room_for(&[&text], context)?;
    let warnings = text.warnings()?;
    let content = CycleText { warnings, text };
    let opened = Opened { log, content };

    let exit = context.show(&opened)?;
    if !context.ui.is_json() {
        context.ui.print_literal(&opened.content.text)?;
    }
    Ok(exit)
}

async fn print(log: Chosen, selection: &FileSelection, context: &Context<'_>) -> Result<Exit> {
    let files = FileText::read_all(log.archive(context).await?, selection)?;
    let texts: Vec<_> = files.iter().map(|file| &file.text).collect();
    require_room_for(&texts, context)?;

    let content = Printed { files };
    let opened = Opened { log, content };

    let exit = context.show(&opened)?;
    if context.ui.is_json() {
        return Ok(exit);
    }

    for (place, file) in opened.content.files.iter().enumerate() {
        let mut heading = MarkedText::default();
        if place > 0 {
            heading.end_line();
        }
        heading.add(cell::ACCENT, &file.name);
        if file.size == 0 {
            heading.add(cell::DIM, " is empty");
        }
        heading.end_line();

        context.ui.print_marked(&heading)?;
        context.ui.print_literal(&WholeLines(&file.text))?;
    }
    Ok(exit)
}

fn require_room_for(texts: &[&LogText], context: &Context<'_>) -> Result<()> {
    if !context.ui.holds_whole_result() {
        return Ok(());
    }

    let bytes: u64 = texts.iter().map(|text| text.size()).sum();
    let lines = || texts.iter().map(|text| text.line_count()).sum::<usize>();
    if bytes <= MOST_BYTES_HELD && lines() <= MOST_LINES_HELD {
        return Ok(());
    }

    let message = format!(
        "the text is over the limit of {} or {} lines for a document or --jq",
        text::size(MOST_BYTES_HELD),
        text::grouped(MOST_LINES_HELD as f64, 0)
    );
    Err(Error::refused(message).hint("use plain --table or --json, which stream it, or --dump-to"))
}

/// A text whose last line is ended, so that what follows starts its own.
struct WholeLines<'a>(&'a LogText);

impl Display for WholeLines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut is_ended = true;
        self.0.each_block(|block| {
            is_ended = block.ends_with('\n');
            f.write_str(block)
        })?;
        if is_ended { Ok(()) } else { f.write_str("\n") }
    }
}

async fn unpack(
    log: Chosen,
    folder: &Path,
    existing: Existing,
    context: &Context<'_>,
) -> Result<Exit> {
    let content = Extracted {
        files: archive::extract(log.archive(context).await?, folder, existing)?,
        extracted_to: folder.display().to_string(),
    };
    let opened = Opened { log, content };
    let exit = context.show(&opened)?;

    if let Chosen::Newest(newest) = &opened.log
        && let Some(choice) = newest.choice()
    {
        let id = Cell::from(&newest.entry.eval_id);
        let validator = names::validator(&newest.names, &newest.entry.validator_hotkey);
        context.ui.note(format_args!(
            "unpacked only log {id} of {validator}, {choice}; \
             --validator and --eval-id choose another"
        ));
    }
    Ok(exit)
}

impl View for Opened<Evaluated> {
    fn render(&self, page: &mut Page) {
        self.log.render(page);
        view::render_evaluation(page, &self.content.evaluation, &self.content.causes);
    }
}

impl View for Opened<CycleText> {
    fn render(&self, page: &mut Page) {
        self.log.render(page);
        view::render_warnings(page, &self.content.warnings, false);
        page.gap();
    }
}

impl View for Opened<Printed> {
    fn render(&self, page: &mut Page) {
        self.log.render(page);
    }
}

impl View for Opened<Extracted> {
    fn render(&self, page: &mut Page) {
        self.log.render(page);
        let files = plural(self.content.files, "file");
        page.line(format!(
            "Unpacked {files} into {}",
            self.content.extracted_to
        ));
    }
}
