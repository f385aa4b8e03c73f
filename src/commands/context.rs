//! The flags that every command takes, and what they resolve to. Nothing is opened before its first
//! use.

use std::cell::{Cell, OnceCell};
use std::convert::Infallible;
use std::rc::Rc;
use std::time::Duration;

use jiff::Timestamp;

use url::Url;

use super::Exit;
use super::output::OutputArgs;
use super::qualified::Qualified;
use crate::cache::Cache;
use crate::error::{Error, Result};
use crate::files::{self, UserPath};
use crate::gaps::{Gaps, WarningKind};
use crate::http::{Http, Recording};
use crate::load::choice::SourceChoice;
use crate::load::{LocalHistory, Sources};
use crate::pack::kept::KeptPacks;
use crate::reports::Report;
use crate::schema::Effect;
use crate::settings::{self, Setting, SettingSource, Settings};
use crate::text::plural;
use crate::ui::{Ui, View};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(250);

#[derive(clap::Args)]
#[command(next_help_heading = super::help::GLOBAL_HEADING)]
pub struct Global {
    #[command(flatten)]
    pub output: OutputArgs,
    /// When to use colour
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        hide_short_help = true
    )]
    pub color: clap::ColorChoice,
    /// The API to read [default: https://trajrl.com]
    #[arg(long, global = true, value_name = "URL")]
    pub base_url: Option<String>,
    /// How long to wait for each request [default: 30]
    #[arg(long, global = true, value_name = "SECONDS", hide_short_help = true)]
    pub timeout: Option<String>,
    /// Exit 3 if any part of a report could not be loaded
    #[arg(long, global = true, hide_short_help = true)]
    pub strict: bool,
    /// Download again whatever would have been read from the cache
    #[arg(long, global = true, hide_short_help = true)]
    pub no_cache: bool,
    /// Save this run's replies and clock to a new file
    #[arg(long, global = true, value_name = "FILE", hide_short_help = true)]
    #[arg(add = Effect::Writes)]
    pub record: Option<UserPath>,
    /// Repeat a recorded run, offline
    #[arg(long, global = true, value_name = "FILE", hide_short_help = true)]
    pub replay: Option<UserPath>,
    /// Answer from the local history alone, as of its last sync
    #[arg(long, global = true)]
    pub offline: bool,
    /// Use built-in, made-up data in place of the API and the chain
    #[arg(long, global = true)]
    pub demo: bool,
}

struct Connection {
    http: Rc<Http>,
    base: Url,
    history: LocalHistory,
}

pub struct Context<'a> {
    pub ui: &'a Ui,
    pub global: Global,
    pub settings: Settings,
    connection: OnceCell<Connection>,
    sources: OnceCell<Sources>,
    has_warned: Cell<bool>,
}

impl<'a> Context<'a> {
    pub fn new(global: Global, ui: &'a Ui) -> Result<Self> {
        // clap sees no conflict between global flags on either side of a subcommand.
        if [
            global.record.is_some(),
            global.replay.is_some(),
            global.demo,
            global.offline,
        ]
        .iter()
        .filter(|given| **given)
        .count()
            > 1
        {
            return Err(Error::usage(
                "--offline, --record, --replay and --demo cannot be combined",
            )
            .hint("give one of them"));
        }
        if let Some(path) = &global.record {
            if path.symlink_metadata().is_ok() {
                return Err(files::already_exists(path));
            }
            files::folder_of(path)
                .read_dir()
                .map_err(|error| Error::io("write", path, error))?;
        }
        let (connection, sources) = Default::default();
        Ok(Self {
            ui,
            global,
            settings: Settings::new(),
            connection,
            sources,
            has_warned: Cell::new(false),
        })
    }

    pub fn base_url(&self) -> Result<Setting<Url>> {
        self.settings.get(
            &settings::BASE_URL,
            self.global.base_url.as_deref(),
            settings::parse_http_url,
        )
    }

    pub fn timeout(&self) -> Result<Setting<Duration>> {
        self.settings.get(
            &settings::TIMEOUT,
            self.global.timeout.as_deref(),
            settings::parse_seconds,
        )
    }

    pub fn is_usual_api(&self) -> Result<bool> {
        let base = self.base_url()?.value;
        Ok(settings::BASE_URL.default == base.as_str().strip_suffix('/'))
    }

    pub fn is_timeout_given(&self) -> Result<bool> {
        Ok(self.timeout()?.source != SettingSource::Default)
    }

    fn connection(&self) -> Result<&Connection> {
        if let Some(connection) = self.connection.get() {
            return Ok(connection);
        }
        let history = self.local_history();
        let (http, base) = if let Some(recording) = self.recording()? {
            let base = recording.base_url()?;
            (Http::replay(recording), base)
        } else if self.global.offline {
            (
                Http::offline(self.offline_api(&history)?, self.cache()),
                self.base_url()?.value,
            )
        } else {
            let base = self.base_url()?.value;

            let recorder = self
                .global
                .record
                .is_some()
                .then(|| Recording::start(&base));
            (
                Http::live(self.timeout()?.value, self.cache(), recorder),
                base,
            )
        };
        let http = Rc::new(http);
        Ok(self.connection.get_or_init(|| Connection {
            http,
            base,
            history,
        }))
    }

    pub fn cache(&self) -> Option<Cache> {
        let folder = self.settings.cache_folder()?;
        Some(Cache::new(folder, self.global.no_cache))
    }

    /// The names that were seen cannot be asked for again, so --no-cache leaves them.
    pub fn cache_of_names(&self) -> Option<Cache> {
        let folder = self.settings.cache_folder().filter(|_| self.is_live())?;
        Some(Cache::new(folder, false))
    }

    fn recording(&self) -> Result<Option<Recording>> {
        if self.global.demo {
            self.ui.note("this is the demo: all of its data is made up");
            return Recording::demo().map(Some);
        }
        self.global
            .replay
            .as_deref()
            .map(Recording::open)
            .transpose()
    }

    /// The API alone, unless others have been chosen.
    pub fn sources(&self) -> Result<&Sources> {
        self.choose_sources(SourceChoice::default())
    }

    /// The first choice of a run stands.
    pub fn choose_sources(&self, choice: SourceChoice) -> Result<&Sources> {
        let Connection {
            http,
            base,
            history,
        } = self.connection()?;
        let open = || Sources::new(http.clone(), base.clone(), history.clone(), choice);
        Ok(self.sources.get_or_init(open))
    }

    pub fn http(&self) -> Result<&Http> {
        Ok(&self.connection()?.http)
    }

    /// None under --demo or --replay, which must give the same on every machine.
    pub fn kept_packs(&self) -> KeptPacks {
        KeptPacks::new(self.settings.data_folder().filter(|_| self.is_live()))
    }

    pub fn is_live(&self) -> bool {
        !self.is_replay() && !self.global.offline
    }

    pub fn is_replay(&self) -> bool {
        self.global.demo || self.global.replay.is_some()
    }

    /// For `what` the local history cannot stand in.
    pub fn require_online(&self, what: &str) -> Result<()> {
        if self.global.offline {
            return Err(
                Error::usage(format!("this needs {what}, which --offline does not read"))
                    .hint("leave that flag out"),
            );
        }
        Ok(())
    }

    /// For `what` neither that nor a recording can stand in.
    pub fn require_live(&self, what: &str) -> Result<()> {
        self.require_online(what)?;
        if !self.is_live() {
            return Err(Error::usage(format!(
                "this needs {what}, which --demo and --replay do not read"
            ))
            .hint("leave that flag out"));
        }
        Ok(())
    }

    pub fn now(&self) -> Timestamp {
        self.connection
            .get()
            .map_or_else(Timestamp::now, |connection| connection.http.now())
    }

    /// Shows a result, with whatever this run has found missing or in doubt.
    pub fn show(&self, view: &impl View) -> Result<Exit> {
        self.show_report(Report::with_gaps(view, self.gaps()))
    }

    /// The same, for a report that has worked out its own gaps.
    pub fn show_report<T: View>(&self, mut report: Report<T>) -> Result<Exit> {
        self.add_own_warnings(&mut report.gaps);
        self.show_with(&report, &report.gaps)
    }

    /// The same, for a result whose JSON lists `gaps` already.
    pub fn show_with(&self, view: &impl View, gaps: &Gaps) -> Result<Exit> {
        self.ui.show(&Qualified::by(gaps, view), self.now())?;
        self.warn_of(gaps);
        Ok(self.exit_status_with(gaps))
    }

    /// For a command that has shown its result.
    pub fn exit_status(&self) -> Exit {
        self.exit_status_with(&self.gaps())
    }

    pub fn exit_status_with(&self, gaps: &Gaps) -> Exit {
        if self.global.strict && !gaps.missing.is_empty() {
            return Exit::Incomplete;
        }
        Exit::Done
    }

    /// What is missing or in doubt so far.
    pub fn gaps(&self) -> Gaps {
        let mut gaps = self.sources.get().map(Sources::caveats).unwrap_or_default();
        self.add_own_warnings(&mut gaps);
        gaps
    }

    fn add_own_warnings(&self, gaps: &mut Gaps) {
        let connection = self.connection.get();
        if let Some(offline) = connection.and_then(|connection| connection.http.offline_warning()) {
            // It gives an age, so an earlier one may be worded otherwise.
            gaps.warnings.retain(|earlier| earlier.kind != offline.kind);
            gaps.add_warning(offline.kind, offline.message);
        }

        for name in self.settings.unknown_names() {
            let message =
                format!("config.toml has no setting called `{name}`; `trajrl config` lists them");
            gaps.add_warning(WarningKind::UnknownSetting, message);
        }
    }

    pub fn warn_of_gaps(&self) {
        self.warn_of(&self.gaps());
    }

    /// Once in a run, and after the result, where a long report does not scroll them away.
    fn warn_of(&self, gaps: &Gaps) {
        if !self.has_warned.replace(true) {
            self.ui.warn_of(gaps);
        }
    }

    /// Tells the user for as long as a rate limit keeps the command waiting. It never returns.
    pub async fn show_slowdowns(&self) -> Infallible {
        let mut has_told = false;
        loop {
            tokio::time::sleep(PROGRESS_INTERVAL).await;
            let held_back = self
                .connection
                .get()
                .and_then(|connection| connection.http.reads_held_back());
            let Some(count @ 1..) = held_back else {
                continue;
            };

            let news = "The server limits how fast it may be asked";
            self.ui
                .progress(&format!("{news}: {} to go", plural(count, "request")));
            if !has_told && !self.ui.shows_progress() {
                self.ui
                    .note(format_args!("{}; slowing down", news.to_lowercase()));
            }
            has_told = true;
        }
    }

    /// Saves the recording whatever the outcome: a failure is what one most wants to reproduce.
    pub fn finish(self, outcome: Result<Exit>) -> Result<Exit> {
        if let (Some(sources), Some(cache)) = (self.sources.get(), self.cache_of_names()) {
            sources.keep_names(&cache);
        }

        // A report has this among its warnings, and it may be why there is no report.
        let warnings = self.gaps().warnings.into_iter();
        for warning in warnings.filter(|it| it.kind == WarningKind::SourceLeftOut) {
            if outcome.is_err() {
                self.ui.warn(warning.message);
            }
        }

        let Some(path) = &self.global.record else {
            return outcome;
        };
        let Some(recording) = self
            .connection
            .get()
            .and_then(|connection| connection.http.take_recording())
        else {
            self.ui
                .warn("nothing was recorded, since no request was made");
            return outcome;
        };
        match recording.save(path) {
            Ok(()) => self.ui.note(format_args!("recorded to {}", path.display())),
            Err(error) if outcome.is_ok() => return Err(error),
            Err(error) => self.ui.warn(error),
        }
        outcome
    }
}
