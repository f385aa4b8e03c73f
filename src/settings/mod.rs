//! Settings: a flag, then the environment, then `config.toml`, then btcli's own, then a default.

mod keys;

use std::cell::OnceCell;
use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;
pub use keys::*;
use url::Url;

use crate::error::{Absent, Error, Kind, OrNone, Result};
use crate::files::{self, MIB};

const FORMAT_VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Flag(&'static str),
    Variable(&'static str),
    File(PathBuf),
    Default,
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Source::Flag(name) | Source::Variable(name) => f.write_str(name),
            Source::File(path) => write!(f, "{}", path.display()),
            Source::Default => f.write_str("default"),
        }
    }
}

pub struct Setting<T = String> {
    pub value: T,
    pub source: Source,
}

pub struct Settings {
    folders: Option<ProjectDirs>,
    /// Read on first use, so that a broken file cannot stop a command that needs nothing from it.
    file: OnceCell<Result<toml::Table>>,
}

/// An environment variable; an empty one counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
    (!value.is_empty()).then_some(value)
}

impl Settings {
    pub fn new() -> Self {
        Self {
            folders: ProjectDirs::from("", "", "trajrl"),
            file: OnceCell::new(),
        }
    }

    pub fn file_path(&self) -> Option<PathBuf> {
        Some(self.folders.as_ref()?.config_dir().join("config.toml"))
    }

    pub fn cache_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(ProjectDirs::cache_dir)
    }

    pub fn data_folder(&self) -> Option<&Path> {
        self.folders.as_ref().map(ProjectDirs::data_local_dir)
    }

    pub fn lookup(&self, key: &Key, flag: Option<&str>) -> Result<Option<Setting>> {
        let given = flag.map(|value| Setting {
            value: value.trim().to_owned(),
            source: Source::Flag(key.flag),
        });
        let in_environment = |&name| {
            Some(Setting {
                value: variable(name)?,
                source: Source::Variable(name),
            })
        };
        if let Some(setting) = given.or_else(|| key.variables.iter().find_map(in_environment)) {
            return Ok(Some(setting));
        }
        let default = || {
            Some(Setting {
                value: key.default?.to_owned(),
                source: Source::Default,
            })
        };
        Ok(self
            .in_file(key)?
            .or_else(|| in_btcli(key))
            .or_else(default))
    }

    /// A setting that has a default, read by `parse`. A bad value is reported with where it came from.
    pub fn get<T>(
        &self,
        key: &Key,
        flag: Option<&str>,
        parse: fn(&str) -> Result<T, String>,
    ) -> Result<Setting<T>> {
        self.optional(key, flag, parse)?
            .ok_or_else(|| Error::usage(format!("{} is needed", key.flag)))
    }

    pub fn optional<T>(
        &self,
        key: &Key,
        flag: Option<&str>,
        parse: fn(&str) -> Result<T, String>,
    ) -> Result<Option<Setting<T>>> {
        self.lookup(key, flag)?
            .map(|setting| setting.parse(key, parse))
            .transpose()
    }

    /// Names in the file that mean nothing to this release: typos, most likely.
    pub fn unknown_names(&self) -> Vec<String> {
        let Some(Ok(table)) = self.file.get() else {
            return Vec::new();
        };
        let names = table
            .iter()
            .flat_map(|(name, value)| match value.as_table() {
                Some(inner) => inner
                    .keys()
                    .map(|inner| format!("{name}.{inner}"))
                    .collect(),
                None => vec![name.clone()],
            });
        names
            .filter(|name| name != "version" && ALL.iter().all(|key| key.name != name))
            .collect()
    }

    fn in_file(&self, key: &Key) -> Result<Option<Setting>> {
        let Some(path) = self.file_path() else {
            return Ok(None);
        };
        let table = self
            .file
            .get_or_init(|| read_file(&path))
            .as_ref()
            .map_err(Error::clone)?;
        let value = match key.name.split_once('.') {
            Some((outer, inner)) => table.get(outer).and_then(|outer| outer.get(inner)),
            None => table.get(key.name),
        };
        // As with a variable, an empty value counts as unset.
        Ok(value
            .map(as_typed)
            .filter(|value| !value.is_empty())
            .map(|value| Setting {
                value,
                source: Source::File(path),
            }))
    }
}

impl Setting {
    pub fn parse<T>(self, key: &Key, parse: fn(&str) -> Result<T, String>) -> Result<Setting<T>> {
        let Setting { value, source } = self;
        let kind = if matches!(source, Source::Flag(_)) {
            Kind::Usage
        } else {
            Kind::InvalidInput
        };
        match parse(&value) {
            Ok(value) => Ok(Setting { value, source }),
            Err(problem) => Err(Error::new(
                kind,
                format!("{} from {source} is not valid: {problem}", key.name),
            )
            .hint(format!("correct it in {source}"))),
        }
    }
}

/// So that a set-up that works with btcli works here. Its file is btcli's to complain of.
fn in_btcli(key: &Key) -> Option<Setting> {
    let name = key.btcli?;
    let path =
        parse_path(&variable("BTCLI_CONFIG").unwrap_or("~/.bittensor/btcli.json".to_owned()))
            .ok()?;
    let settings: serde_json::Value =
        serde_json::from_str(&files::read_text(&path, MIB).ok()?).ok()?;
    Some(Setting {
        value: settings[name]
            .as_str()
            .filter(|value| !value.is_empty())?
            .to_owned(),
        source: Source::File(path),
    })
}

/// A value of the file as it would be typed after a flag.
fn as_typed(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.trim().to_owned(),
        toml::Value::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn read_file(path: &Path) -> Result<toml::Table> {
    let text = files::read_text(path, MIB)
        .or_none(Absent::LocalFile)?
        .unwrap_or_default();
    let table: toml::Table = text.parse().map_err(|error: toml::de::Error| {
        let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
        Error::invalid(format!("{}, line {}: {}", path.display(), before.matches('\n').count() + 1, error.message()))
            .hint("correct that line; it needs plain spaces and straight quotes, and a Windows path needs single ones")
    })?;
    match table.get("version").map(as_typed).as_deref() {
        None | Some(FORMAT_VERSION) => Ok(table),
        Some(version) => {
            Err(
                Error::invalid(format!("{} has format version {version}", path.display())).hint(
                    format!("this release reads version {FORMAT_VERSION}; upgrade trajrl"),
                ),
            )
        }
    }
}

pub fn parse_http_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or_else(|| "expected an address that starts with https:// or http://".to_owned())
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| format!("`{text}` is not a number of seconds, up to a day"))
}

/// No shell expands the `~` of a path that comes from a file, or after `=`.
pub fn parse_path(text: &str) -> Result<PathBuf, String> {
    match Path::new(text).strip_prefix("~") {
        Ok(rest) => std::env::home_dir()
            .map(|home| home.join(rest))
            .ok_or_else(|| "there is no home folder".to_owned()),
        Err(_) => Ok(text.into()),
    }
}
