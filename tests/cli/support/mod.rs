mod contract;
pub mod front;
pub mod healthy;
pub mod history;
pub mod hook;
pub mod long;
mod metadata;
pub mod miner;
pub mod neurons;
pub mod node;
pub mod proxy;
pub mod scene;
#[cfg(unix)]
pub mod screen;
pub mod server;
pub mod statements;
pub mod subnet;
#[cfg(unix)]
pub mod terminal;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub use contract::assert_contract;
pub use serde_json::{Value, json};
pub use server::{Answer, Server};
use tempfile::TempDir;

/// Nothing listens here, so a test that forgets its server fails and never reaches a real one.
pub const NOWHERE: &str = "127.0.0.1:1";

/// A user with an empty home, which is also their working folder, and no environment but what the
/// test gives.
pub struct User {
    home: TempDir,
    variables: Vec<(String, String)>,
}

impl User {
    pub fn new() -> Self {
        let user = Self {
            home: TempDir::new().unwrap(),
            variables: Vec::new(),
        };
        let servers = [
            "TRAJRL_BASE_URL",
            "TRAJRL_API",
            "SOMA_PLATFORM_URL",
            "SOMA_DASHBOARD_URL",
            "S3_ENDPOINT_URL",
        ];
        servers
            .iter()
            .fold(user, |user, name| {
                user.with(name, format!("http://{NOWHERE}"))
            })
            .with("BT_NETWORK", format!("ws://{NOWHERE}"))
    }

    pub fn of(server: &Server) -> Self {
        Self::new().with("TRAJRL_BASE_URL", &server.url)
    }

    pub fn with(mut self, name: &str, value: impl ToString) -> Self {
        self.variables.push((name.to_owned(), value.to_string()));
        self
    }

    pub fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(relative)
    }

    pub fn write(&self, relative: impl AsRef<Path>, content: impl AsRef<[u8]>) {
        let path = self.path(relative);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, relative: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(relative)).unwrap()
    }

    /// The names in a folder, sorted; none if it does not exist.
    pub fn list(&self, relative: impl AsRef<Path>) -> Vec<String> {
        let entries = fs::read_dir(self.path(relative)).into_iter().flatten();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Where `trajrl config` says that `config_file`, `cache_folder` or `data_folder` is.
    pub fn place(&self, key: &str) -> PathBuf {
        self.run("config").json()[key].as_str().unwrap().into()
    }

    pub fn command(&self, line: &str) -> Command {
        heed_signals();
        let mut command = Command::new(env!("CARGO_BIN_EXE_trajrl"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.home.path())
            .stdin(Stdio::null());
        command
            .env_clear()
            .env("HOME", self.home.path())
            .env("COLUMNS", "80")
            .envs(self.variables.clone());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(line, self.command(line).output().unwrap())
    }
}

/// Under `nohup` or `&` the tests ignore some signals, and their children would too. A signal that
/// has a handler is not handed down in that way.
fn heed_signals() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGINT};

        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| {
            for signal in [SIGHUP, SIGINT] {
                let always = std::sync::Arc::new(true.into());
                signal_hook::flag::register_conditional_default(signal, always).unwrap();
            }
        });
    }
}

#[derive(Debug)]
pub struct Run {
    pub line: String,
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(line: &str, output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        keep_for_schema_check(line, &stdout);
        Self {
            line: line.to_owned(),
            code: output.status.code(),
            stdout,
            stderr,
        }
    }

    /// The one JSON document of a run that exited with `code`.
    #[track_caller]
    pub fn document(&self, code: i32) -> Value {
        assert_eq!(
            self.code,
            Some(code),
            "`{}`\n{}{}",
            self.line,
            self.stdout,
            self.stderr
        );
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error} in {self:#?}"))
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        self.document(0)
    }

    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(
            self.code,
            Some(0),
            "`{}`\n{}{}",
            self.line,
            self.stdout,
            self.stderr
        );
        &self.stdout
    }

    /// Checks the whole contract of a failure in a pipe, and that its cause or next step holds
    /// `words`.
    #[track_caller]
    pub fn fails(&self, kind: &str, words: &str) {
        let codes = [
            ("usage", 2),
            ("unavailable", 3),
            ("refused", 4),
            ("outcome_unknown", 5),
        ];
        let error = self.document(
            codes
                .iter()
                .find(|(name, _)| *name == kind)
                .map_or(1, |(_, code)| *code),
        );
        assert_eq!(error["kind"], kind, "{self:#?}");
        assert!(
            error["hint"].as_str().is_some_and(|hint| !hint.is_empty()),
            "{self:#?}"
        );
        assert!(
            format!("{} {}", error["error"], error["hint"]).contains(words),
            "no `{words}` in {self:#?}"
        );
        assert!(!self.stderr.is_empty());
    }
}

/// Saves JSON output where `.ci/check_schema.py` will find it, if a folder is named for that.
fn keep_for_schema_check(line: &str, stdout: &str) {
    const LONGEST: usize = 1 << 20;
    if let Some(folder) = std::env::var_os("TRAJRL_TEST_OUTPUTS")
        && stdout.starts_with('{')
        && stdout.len() < LONGEST
    {
        let file = tempfile::NamedTempFile::new_in(folder).unwrap();
        fs::write(file.keep().unwrap().1, json!([line, stdout]).to_string()).unwrap();
    }
}

/// One key of each row of a list.
#[track_caller]
pub fn column(rows: &Value, key: &str) -> Value {
    rows.as_array()
        .unwrap_or_else(|| panic!("not a list: {rows}"))
        .iter()
        .map(|row| row[key].clone())
        .collect()
}

/// Checks that `text` holds each of `parts`, however it is wrapped and padded.
#[track_caller]
pub fn assert_says(text: &str, parts: &[&str]) {
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for part in parts {
        assert!(flat.contains(part), "no `{part}` in:\n{text}");
    }
}

/// `text` as Windows and various editors save it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let little = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = windows.encode_utf16().flat_map(u16::to_be_bytes).collect();
    vec![
        text.into(),
        text.replace('\n', "\r\n").into(),
        windows.into(),
        little,
        big,
    ]
}
